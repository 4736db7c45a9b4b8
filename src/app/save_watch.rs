//! Whether saving works, and when to try again if it does not.

use crate::save::storage::WriteError;
use crate::services::notices::Notices;
use crate::words::text;

const RETRY_MILLISECONDS: f32 = 2000.0;

#[derive(Default)]
pub struct SaveWatch {
    /// Why the latest change is not saved, as last told to the player.
    trouble: Option<WriteError>,
    since_try: f32,
}

impl SaveWatch {
    pub fn trouble(&self) -> Option<&WriteError> {
        self.trouble.as_ref()
    }

    pub fn advance(&mut self, milliseconds: f32) {
        self.since_try = if self.trouble.is_some() { self.since_try + milliseconds } else { 0.0 };
    }

    pub fn retry_in(&self) -> Option<f32> {
        self.trouble.as_ref().map(|_| RETRY_MILLISECONDS - self.since_try)
    }

    /// Whether it is time to try again. The wait for the next try starts if it is.
    pub fn take_retry(&mut self) -> bool {
        let is_due = self.since_try >= RETRY_MILLISECONDS;
        if is_due {
            self.since_try = 0.0;
        }
        is_due
    }

    /// Tells the player when saving stops or resumes.
    pub fn note(&mut self, trouble: Option<WriteError>, notices: &mut Notices) {
        match (&self.trouble, &trouble) {
            (None, Some(cause)) => notices.show(text!(not_saved_play_on, cause = cause.clone())),
            (Some(_), None) => notices.reply(text!(saving_resumed)),
            _ => {}
        }
        self.trouble = trouble;
    }
}
