//! What tells one game from another, and one state of a game from another.

use crate::save::damage::Rejection;
use crate::words::text;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::Hasher;

/// A game's id, on every device that it comes to. It is saved like `17-9f3a07c2e1b4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct LogId {
    /// Which deal of its ledger it was, from one.
    pub number: u32,
    /// Random, since other devices have the same numbers.
    pub salt: u64,
}

impl fmt::Display for LogId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:x}", self.number, self.salt)
    }
}

impl From<LogId> for String {
    fn from(id: LogId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for LogId {
    type Error = Rejection;

    fn try_from(text: String) -> Result<LogId, Rejection> {
        let read = |(number, salt): (&str, &str)| {
            Some(LogId { number: number.parse().ok()?, salt: u64::from_str_radix(salt, 16).ok()? })
        };
        text.split_once('-').and_then(read).ok_or_else(|| Rejection::new(text!(damage_game_number)))
    }
}

/// Of a game as it stands. A game that went on differently on two devices has one id, and two of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// `made` of the `moves` stand.
    pub fn of(id: LogId, moves: &str, made: u64) -> Fingerprint {
        let mut hasher = fnv::FnvHasher::default();
        for number in [id.number.into(), id.salt, made] {
            hasher.write(&number.to_le_bytes());
        }
        hasher.write(moves.as_bytes());
        let hash = hasher.finish();
        Fingerprint((hash ^ hash >> 32) as u32)
    }
}
