//! The parts of a play screen that follow from the session alone.

use crate::format::duration;
use crate::session::Session;
use crate::session::rules::Rules;
use crate::ui::action::Action;
use crate::ui::play_screen::PlayScreen;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;

/// The play time as a figure. The scene is woken for its next second.
pub fn clock<R: Rules>(session: &Session<R>, scene: &mut Scene) -> (String, String) {
    if session.is_timed() {
        scene.wake_in((1000 - session.play_time() % 1000) as f32);
    }
    ("Time".into(), duration(session.play_time()))
}

pub fn undo_button<R: Rules>(session: &Session<R>) -> Button {
    Button::new("Undo", Action::Undo).key('u').enabled(session.ledger().can_undo())
}

/// With Undo, Redo, Hint and, after them, the game's own button to start again.
pub fn play_screen<R: Rules>(session: &Session<R>, again: Button) -> PlayScreen {
    let redo = Button::new("Redo", Action::Redo).key('r').enabled(session.ledger().can_redo());
    let hint = Button::new("Hint", Action::Hint).key('h').enabled(session.mode.hints && session.is_open());
    PlayScreen {
        title: session.mode.name,
        buttons: vec![undo_button(session), redo, hint, again],
        hint_progress: session.hint.progress(),
        ..PlayScreen::default()
    }
}
