//! What the player has chosen for the whole app.

use crate::save::record::Contents;
use crate::ui::motion::Speed;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the system, and so does one that this release lacks.
    pub theme: Option<String>,
    /// `None` follows the system.
    pub speed: Option<Speed>,
    pub vibration: bool,
    /// The game last played.
    pub game: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { theme: None, speed: None, vibration: true, game: None }
    }
}

impl Contents for Settings {
    type Context = ();

    fn is_blank(&self) -> bool {
        matches!(self, Settings { theme: None, speed: None, vibration: true, game: _ })
    }
}
