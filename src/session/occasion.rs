//! What a change to a ledger needs of the world outside.

use crate::basics::calendar::Wall;
use crate::services::Services;
use rand::Rng;

#[derive(Clone, Copy, Default)]
pub struct Occasion {
    pub wall: Option<Wall>,
    /// For a new id.
    pub salt: u64,
}

impl Occasion {
    pub fn now(services: &mut Services) -> Occasion {
        // With the time in it, even a shell whose seed never changes gets new ids.
        let time = services.wall.unwrap_or_default().0 as u64;
        Occasion { wall: services.wall, salt: (services.salts.next_u64() >> 16) ^ (time & 0xffff_ffff_ffff) }
    }

    /// Since 1970, or zero.
    pub fn seconds(self) -> u64 {
        self.wall.map_or(0, |wall| wall.0 / 1000).try_into().unwrap_or(0)
    }
}
