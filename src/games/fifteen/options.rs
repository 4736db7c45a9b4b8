//! What the player has chosen for all sizes.

use super::board::SIZES;
use crate::games::lobby::SizeChoice;
use crate::save::damage::Damage;
use crate::save::record::Contents;
use crate::words::{Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Splash {
    Long,
    Short,
    Off,
}

impl Splash {
    pub const ALL: [Splash; 3] = [Splash::Long, Splash::Short, Splash::Off];

    pub fn milliseconds(self) -> f32 {
        match self {
            Splash::Long => 5000.0,
            Splash::Short => 2000.0,
            Splash::Off => 0.0,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Splash::Long => text!(fifteen_splash_long),
            Splash::Short => text!(fifteen_splash_short),
            Splash::Off => text!(fifteen_splash_off),
        }
    }
}

pub const STARTS: [Option<usize>; 4] = [Some(3), Some(4), Some(5), None];

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub splash: Splash,
    /// A size, or `None` for the menu.
    pub start: Option<usize>,
    /// The size last played.
    pub size: usize,
    /// Whether the game last started came from a link, and `start` has not been changed since.
    #[serde(default)]
    pub follows_link: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options { splash: Splash::Short, start: Some(4), size: 4, follows_link: false }
    }
}

impl SizeChoice for Options {
    fn size(&self) -> usize {
        self.size
    }

    fn set_size(&mut self, size: usize) {
        self.size = size;
    }
}

impl Contents for Options {
    type Context = ();

    fn is_blank(&self) -> bool {
        *self == Options { size: self.size, follows_link: self.follows_link, ..Options::default() }
    }

    fn check(&self, (): &()) -> Result<(), Damage> {
        Damage::unless(SIZES.contains(&self.size) && STARTS.contains(&self.start), text!(damage_fifteen_settings))
    }
}
