//! What the player has chosen for the whole app.

use crate::games::Games;
use crate::save::record::Contents;
use crate::ui::action::GameId;
use crate::ui::look::Look;
use crate::ui::motion::Speed;
use crate::ui::theme::{Theme, ThemeChoice};
use serde::{Deserialize, Serialize};

pub const FULL_VOLUME: u32 = 10;
const FIRST_VOLUME: u32 = 5;
/// The saved name of the player's own theme.
const OWN: &str = "own";
const MOST_EARLIER: usize = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the system, and so does one that this release lacks.
    pub theme: Option<String>,
    /// Its tag. `None` follows the system, and so does one that this release lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// `None` follows the system.
    pub speed: Option<Speed>,
    pub vibration: bool,
    #[serde(default)]
    pub muted: bool,
    /// `None` until the player has chosen one.
    pub volume: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_clocks: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_landing: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_tips: bool,
    /// The names of those that the player has had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<String>,
    /// The game last played.
    pub game: Option<String>,
    /// The last day on which a game was opened while Home had something new for the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub greeted_on: Option<i32>,
    /// `None` until something of it has been changed.
    pub own: Option<Look>,
    /// `theme` and `own` as they were before each change of the look, for Undo.
    #[serde(default)]
    earlier: Vec<(Option<String>, Option<Look>)>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            theme: None,
            language: None,
            speed: None,
            vibration: true,
            muted: false,
            volume: None,
            hides_clocks: false,
            hides_landing: false,
            hides_tips: false,
            lessons: Vec::new(),
            game: None,
            greeted_on: None,
            own: None,
            earlier: Vec::new(),
        }
    }
}

impl Settings {
    /// Before any was played, or if this release lacks that game, the main one.
    pub fn last_game(&self, games: &Games) -> GameId {
        self.game.as_deref().and_then(|key| games.by_key(key)).unwrap_or(Games::MAIN)
    }

    pub fn theme_choice(&self) -> ThemeChoice {
        match self.theme.as_deref() {
            Some(OWN) => ThemeChoice::Own,
            id => id.and_then(Theme::by_id).map_or(ThemeChoice::System, ThemeChoice::BuiltIn),
        }
    }

    pub fn choose_theme(&mut self, choice: ThemeChoice) {
        self.theme = match choice {
            ThemeChoice::System => None,
            ThemeChoice::BuiltIn(theme) => Some(theme.id.into()),
            ThemeChoice::Own => Some(OWN.into()),
        };
    }

    /// Before a change that Undo is to take back.
    pub fn remember_look(&mut self) {
        if self.earlier.len() >= MOST_EARLIER {
            self.earlier.remove(0);
        }
        self.earlier.push((self.theme.clone(), self.own));
    }

    pub fn can_undo_look(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo_look(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.theme, self.own) = earlier;
        }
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

    fn keep_notes_of(&mut self, blank: &Settings) {
        self.lessons.retain(|lesson| !blank.lessons.contains(lesson));
        self.lessons.extend_from_slice(&blank.lessons);
    }

    fn is_blank(&self) -> bool {
        let (game, lessons) = (self.game.clone(), self.lessons.clone());
        *self == Settings { game, lessons, greeted_on: self.greeted_on, ..Settings::default() }
    }
}
