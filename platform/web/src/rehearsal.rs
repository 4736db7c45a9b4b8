//! Gives the app the idle time that it wants for getting its next moves ready.

use crate::dom::{Outcome, after, window};
use crate::with_shell;
use connect_it::App;

/// From the last frame. A player who goes on sooner leaves no time to spare.
const PAUSE_MILLISECONDS: i32 = 60;

#[derive(Default)]
pub struct Rehearsal {
    timer: Option<i32>,
}

impl Rehearsal {
    /// Whenever a frame is on its way.
    pub fn pause(&mut self) {
        if let Some(timer) = self.timer.take() {
            window().clear_timeout_with_handle(timer);
        }
    }

    /// For when nothing moves.
    pub fn resume(&mut self, app: &App) -> Outcome {
        self.go_on_in(PAUSE_MILLISECONDS, app)
    }

    fn go_on_in(&mut self, milliseconds: i32, app: &App) -> Outcome {
        if self.timer.is_none() && app.can_rehearse() {
            self.timer = Some(after(milliseconds, play_a_slice)?);
        }
        Ok(())
    }
}

/// Input gets its turn between two slices.
fn play_a_slice() {
    with_shell(|shell| {
        shell.rehearsal.timer = None;
        shell.app.rehearse();
        shell.rehearsal.go_on_in(0, &shell.app)
    });
}
