//! What the player has chosen for the whole app.

use crate::save::record::Contents;
use crate::ui::motion::Speed;
use crate::ui::theme::{Theme, ThemeChoice};
use serde::{Deserialize, Serialize};

pub const FULL_VOLUME: u32 = 10;
const FIRST_VOLUME: u32 = 5;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the system, and so does one that this release lacks.
    pub theme: Option<String>,
    /// `None` follows the system.
    pub speed: Option<Speed>,
    pub vibration: bool,
    #[serde(default)]
    pub muted: bool,
    /// `None` until the player has chosen one.
    pub volume: Option<u32>,
    /// The game last played.
    pub game: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { theme: None, speed: None, vibration: true, muted: false, volume: None, game: None }
    }
}

impl Settings {
    pub fn theme_choice(&self) -> ThemeChoice {
        self.theme.as_deref().and_then(Theme::by_id).map_or(ThemeChoice::System, ThemeChoice::BuiltIn)
    }

    pub fn choose_theme(&mut self, choice: ThemeChoice) {
        self.theme = match choice {
            ThemeChoice::System => None,
            ThemeChoice::BuiltIn(theme) => Some(theme.id.into()),
        };
    }

    pub fn volume(&self) -> u32 {
        self.volume.unwrap_or(FIRST_VOLUME).min(FULL_VOLUME)
    }

    pub fn is_sound_on(&self) -> bool {
        self.loudness() > 0.0
    }

    /// From zero to one. The square makes the volume's steps sound about even.
    pub fn loudness(&self) -> f32 {
        let share = self.volume() as f32 / FULL_VOLUME as f32;
        if self.muted { 0.0 } else { share * share }
    }
}

impl Contents for Settings {
    type Context = ();

    fn is_blank(&self) -> bool {
        matches!(self, Settings { theme: None, speed: None, vibration: true, muted: false, volume: None, game: _ })
    }
}
