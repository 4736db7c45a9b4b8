//! The app's own dialogs.

use crate::games::Games;
use crate::link::Link;
use crate::save::archive::Archive;
use crate::save::entry::Way;
use crate::save::gains::Gains;
use crate::ui::action::{Action, GameId};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::widgets::Button;
use crate::words::format::{lines, sentences, square};
use crate::words::{Text, text};

/// Something that waits for the player's answer.
pub enum Question {
    /// With the sizes of its board and of the game that it would replace.
    OpenLink {
        id: GameId,
        link: Link,
        size: usize,
        at_stake: usize,
    },
    Import(Archive),
    /// From another device's link.
    Progress(Archive),
    /// The last import, with what goes with it.
    TakeBack(Gains),
    ResetStatistics(GameId),
}

impl Question {
    pub fn dialog(&self, games: &Games) -> Dialog {
        match self {
            &Question::OpenLink { id, size, at_stake, .. } => {
                let game = games[id].session().name();
                let what = match games[id].session().has_sizes() {
                    false => text!(link_replaces, game),
                    true => text!(link_replaces_size, size = square(size), game, replaced = square(at_stake)),
                };
                let text = lines([what, text!(link_way_back)]);
                confirmation(DialogKind::OpenLink, text!(link_question), text, text!(link_replace))
            }
            Question::Import(archive) => {
                let mut items = vec![Item::Paragraph(archive.summary(Way::Merge))];
                items.extend(archive.warning().map(Item::Paragraph));
                items.push(Item::Row(vec![
                    cancel(),
                    Button::new(text!(import_replace), Action::Replace),
                    Button::new(text!(import_merge), Action::Confirm).main(),
                ]));
                Dialog::new(DialogKind::Import, text!(import_question), items)
            }
            Question::Progress(archive) => {
                let buttons = vec![cancel(), Button::new(text!(import_merge), Action::Confirm).main()];
                let text = lines([archive.summary(Way::Merge), text!(handover_loses_nothing)]);
                Dialog::new(
                    DialogKind::Progress,
                    text!(handover_question),
                    vec![Item::Paragraph(text), Item::Row(buttons)],
                )
            }
            Question::TakeBack(losses) => {
                let text = sentences([text!(take_back_explained)].into_iter().chain(losses.as_losses()));
                confirmation(DialogKind::TakeBack, text!(take_back_question), text, text!(take_back))
            }
            &Question::ResetStatistics(id) => {
                let text = text!(statistics_reset_explained, game = games[id].session().name());
                confirmation(
                    DialogKind::ResetStatistics,
                    text!(statistics_reset_question),
                    text,
                    text!(statistics_reset_yes),
                )
            }
        }
    }
}

fn confirmation(kind: DialogKind, title: Text, text: Text, yes: Text) -> Dialog {
    // A stray Enter must not say yes.
    let buttons = vec![cancel().focused(), Button::new(yes, Action::Confirm).main()];
    Dialog::new(kind, title, vec![Item::Paragraph(text), Item::Row(buttons)])
}

fn cancel() -> Button {
    Button::new(text!(cancel), Action::Back)
}
