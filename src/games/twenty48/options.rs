//! What the player has chosen for all modes.

use super::board::SIZES;
use super::scores::check_name;
use crate::games::lobby::SizeChoice;
use crate::save::damage::Damage;
use crate::save::record::Contents;
use crate::words::text;
use serde::{Deserialize, Serialize};

pub const MOST_SECONDS: u8 = 99;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The mode last shown.
    pub size: usize,
    pub automatic: bool,
    /// Of inactivity before an automatic move.
    pub seconds: u8,
    /// The last name given.
    pub name: String,
    /// Whether the player has said whether moves may be played for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_automatic: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options { size: 4, automatic: true, seconds: 5, name: String::new(), knows_automatic: false }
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
        *self == Options { size: self.size, knows_automatic: self.knows_automatic, ..Options::default() }
    }

    fn check(&self, (): &()) -> Result<(), Damage> {
        let is_in_range = SIZES.contains(&self.size) && (1..=MOST_SECONDS).contains(&self.seconds);
        Damage::unless(is_in_range, text!(damage_twenty48_settings))?;
        check_name(&self.name)
    }
}
