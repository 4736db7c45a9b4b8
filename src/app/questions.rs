//! The app's own dialogs.

use super::App;
use super::navigation::Question;
use crate::session::AnySession;
use crate::ui::action::{Action, Command};
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::widgets::Button;
use crate::words::format::{count, duration, square};

impl App {
    pub(super) fn question_dialog(&self) -> Option<Dialog> {
        Some(match self.navigation.question.as_ref()? {
            &Question::OpenLink { id, size, at_stake, .. } => {
                let name = self.games[id].session().name();
                let what = match self.games[id].session().has_sizes() {
                    false => format!("It replaces your {name} game."),
                    true => format!("Its {} board replaces your {name} {} game.", square(size), square(at_stake)),
                };
                let text = format!("{what}\nHistory, the button with the clock, brings that back.");
                confirmation(DialogKind::OpenLink, "Open this link?", text, "Replace")
            }
            Question::Import(archive) => {
                confirmation(DialogKind::Import, "Import this file?", archive.summary.clone(), "Import")
            }
            Question::History(id) => history(self.games[*id].session()),
        })
    }
}

fn confirmation(kind: DialogKind, title: &str, text: String, yes: &str) -> Dialog {
    let buttons = vec![Button::new("Cancel", Action::Back), Button::new(yes, Action::Confirm)];
    Dialog::new(kind, title, vec![Item::Message(text), Item::Row(buttons)])
}

fn history(session: &dyn AnySession) -> Dialog {
    let mut items = Vec::new();
    for game in session.left_games() {
        let label = if game.is_previous { "Previous game".into() } else { format!("Continue {}", square(game.size)) };
        let detail = format!("{} in {}", count(game.moves, "move"), duration(game.milliseconds));
        items.push(Item::Button(Button::new(&label, Command::Recall(game.size)).detail(detail)));
    }
    if items.is_empty() {
        items.push(Item::Message("A game that you leave unfinished is kept here.".into()));
    }
    let watch = Button::new("Watch", Action::Watch).enabled(session.can_watch());
    items.push(Item::Row(vec![Button::new("Close", Action::Back), watch]));
    Dialog::new(DialogKind::History, "History", items)
}
