//! The About page, and the licences behind it.

use crate::protocol::event::Platform;
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::scene::Scene;
use crate::words::{Text, text};

/// Each with its name in the first line.
pub fn licences(platform: &Platform) -> Vec<&str> {
    platform.licences.split_terminator("\n\n").collect()
}

pub fn menu(platform: &Platform) -> Menu {
    let mut items = vec![Item::Highlight(text!(about_version, version = Text::verbatim(env!("CARGO_PKG_VERSION"))))];
    items.extend(
        [text!(about_privacy), text!(about_origins), text!(about_translations), text!(about_licence)]
            .map(Item::Paragraph),
    );
    if !licences(platform).is_empty() {
        items.push(Item::link(text!(licences), Action::Show(Page::Licence(0))));
    }
    Menu::new(text!(about), items)
}

pub fn draw_licence(index: usize, platform: &Platform, scene: &mut Scene) {
    let licences = licences(platform);
    let (name, text) = licences[index].split_once('\n').unwrap_or_default();
    let numbered = text!(licence_numbered, name = Text::verbatim(name), number = index + 1, count = licences.len());
    let choice = Item::choice(choice_name!(choice_licence), numbered, Action::TurnPage);
    // One paragraph, since a long text in two columns would have to be scrolled through twice.
    scene.page_with_chooser(
        &Menu::new(text!(licences), vec![Item::Paragraph(text.replace('\n', "\n \n").into())]),
        &choice,
    );
}
