//! The About page, and the licences behind it.

use super::App;
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Item, Menu};
use crate::ui::scene::Scene;

const PARAGRAPHS: [&str; 3] = [
    "Three number puzzles. They need no account and no network, and your games stay on this device.",
    "2048 was devised by Gabriele Cirulli. The fifteen puzzle dates from the 1870s.",
    "Free software under the MIT or Apache 2.0 licence. The typeface is Nunito, © The Nunito Project Authors, under \
     the SIL Open Font License.",
];

impl App {
    pub(super) fn licences(&self) -> Vec<&str> {
        self.services.platform.licences.split_terminator("\n\n").collect()
    }

    pub(super) fn about_menu(&self) -> Menu {
        let mut items = vec![Item::Highlight(concat!("Connect-it! ", env!("CARGO_PKG_VERSION")).into())];
        items.extend(PARAGRAPHS.map(|text| Item::Paragraph(text.into())));
        if !self.licences().is_empty() {
            items.push(Item::button("Licences", Action::Show(Page::Licence(0))));
        }
        Menu::new("About", items)
    }

    pub(super) fn draw_licence(&self, index: usize, scene: &mut Scene) {
        let licences = self.licences();
        let (name, text) = licences[index].split_once('\n').unwrap_or_default();
        let choice = Item::choice("Licence", format!("{name} ({} of {})", index + 1, licences.len()), Action::TurnPage);
        // One paragraph, since a long text in two columns would have to be scrolled through twice.
        scene.page_with_chooser(&Menu::new("Licences", vec![Item::Paragraph(text.replace('\n', "\n \n"))]), &choice);
    }
}
