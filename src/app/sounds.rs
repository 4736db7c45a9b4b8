//! Hands the games' cues to the shell when they may be heard, and lets the player choose how loud.

use super::App;
use super::settings::FULL_VOLUME;
use crate::protocol::output::Sound;
use crate::sound::cue::Cue;
use crate::words::{Text, text};

/// To hear a new volume by.
const SAMPLE: Cue = Cue::Link(4);

impl App {
    /// The sounds that start with the last frame. Call it after each.
    pub fn sounds(&mut self) -> Vec<Sound> {
        self.drop_unheard_cues();
        let loudness = self.settings.loudness();
        self.services.cues.take().into_iter().map(|cue| self.mixer.start(cue, loudness)).collect()
    }

    /// Whether the player wants sound, so that a shell can get its device ready.
    pub fn is_sound_on(&self) -> bool {
        self.settings.is_sound_on()
    }

    /// False before the first input, while hidden and while muted. A shell then fades out whatever still sounds.
    pub fn is_audible(&self) -> bool {
        self.conditions.has_had_input && self.conditions.visible && self.settings.is_sound_on()
    }

    /// What is switched on must be heard, so a volume of zero goes back to the first.
    pub(super) fn toggle_sound(&mut self) {
        self.set(|settings| {
            settings.muted = settings.is_sound_on();
            settings.volume.take_if(|volume| *volume == 0);
        });
        self.services.cues.play(SAMPLE);
    }

    pub(super) fn toggle_sound_by_key(&mut self) {
        self.toggle_sound();
        let state = Text::verbatim(if self.settings.is_sound_on() { "on" } else { "off" });
        self.services.notices.report(text!(sound_switched, state));
    }

    pub(super) fn set_volume(&mut self, volume: u32) {
        let volume = volume.min(FULL_VOLUME);
        if volume != self.settings.volume() {
            self.set(|settings| {
                settings.volume = Some(volume);
                settings.muted = false;
            });
            self.services.cues.play(SAMPLE);
        }
    }

    pub(super) fn drop_unheard_cues(&mut self) {
        if !self.is_audible() {
            self.services.cues.take();
        }
    }
}
