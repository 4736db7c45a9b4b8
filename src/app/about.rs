//! The About page, and the licences behind it.

use super::App;
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::scene::Scene;
use crate::words::{Text, text};

impl App {
    pub(super) fn licences(&self) -> Vec<&str> {
        self.services.platform.licences.split_terminator("\n\n").collect()
    }

    pub(super) fn about_menu(&self) -> Menu {
        let mut items =
            vec![Item::Highlight(text!(about_version, version = Text::verbatim(env!("CARGO_PKG_VERSION"))))];
        items.extend([text!(about_privacy), text!(about_origins), text!(about_licence)].map(Item::Paragraph));
        if !self.licences().is_empty() {
            items.push(Item::button(text!(licences), Action::Show(Page::Licence(0))));
        }
        Menu::new(text!(about), items)
    }

    pub(super) fn draw_licence(&self, index: usize, scene: &mut Scene) {
        let licences = self.licences();
        let (name, text) = licences[index].split_once('\n').unwrap_or_default();
        let numbered = text!(licence_numbered, name = Text::verbatim(name), number = index + 1, count = licences.len());
        let choice = Item::choice(choice_name!(choice_licence), numbered, Action::TurnPage);
        // One paragraph, since a long text in two columns would have to be scrolled through twice.
        scene.page_with_chooser(
            &Menu::new(text!(licences), vec![Item::Paragraph(text.replace('\n', "\n \n").into())]),
            &choice,
        );
    }
}
