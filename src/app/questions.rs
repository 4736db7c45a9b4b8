//! The app's own dialogs.

use crate::games::Games;
use crate::link::Link;
use crate::save::archive::Archive;
use crate::session::AnySession;
use crate::ui::action::{Action, GameId};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::widgets::Button;
use crate::words::format::{duration, lines, square};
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
    /// Which of the games played so far to turn to.
    History(GameId),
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
                confirmation(DialogKind::Import, text!(import_question), archive.summary(), text!(import))
            }
            Question::History(id) => history(games[*id].session()),
        }
    }
}

fn confirmation(kind: DialogKind, title: Text, text: Text, yes: Text) -> Dialog {
    let buttons = vec![Button::new(text!(cancel), Action::Back), Button::new(yes, Action::Confirm)];
    Dialog::new(kind, title, vec![Item::Message(text), Item::Row(buttons)])
}

fn history(session: &dyn AnySession) -> Dialog {
    let mut items = Vec::new();
    for game in session.left_games() {
        let label =
            if game.is_previous { text!(history_previous) } else { text!(history_continue, size = square(game.size)) };
        let detail = text!(moves_in_time, count = game.moves, time = duration(game.milliseconds));
        items.push(Item::Button(Button::new(label, Action::Recall(game.size)).detail(detail)));
    }
    if items.is_empty() {
        items.push(Item::Message(text!(history_empty)));
    }
    let watch = Button::new(text!(watch), Action::Watch).enabled(session.can_watch());
    items.push(Item::Row(vec![Button::new(text!(close), Action::Back), watch]));
    Dialog::new(DialogKind::History, text!(history), items)
}
