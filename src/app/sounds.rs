//! Hands the games' cues to the shell, when they may be heard.

use super::App;
use crate::output::Sound;

impl App {
    /// The sounds that start with the last frame. Call it after each.
    pub fn sounds(&mut self) -> Vec<Sound> {
        self.drop_unheard_cues();
        let loudness = self.settings.loudness();
        self.services.cues.take().into_iter().map(|cue| self.mixer.start(cue, loudness)).collect()
    }

    /// False before the first input, while hidden and while muted. A shell then fades out whatever still sounds.
    pub fn is_audible(&self) -> bool {
        self.conditions.has_had_input && self.conditions.visible && self.settings.loudness() > 0.0
    }

    pub(super) fn drop_unheard_cues(&mut self) {
        if !self.is_audible() {
            self.services.cues.take();
        }
    }
}
