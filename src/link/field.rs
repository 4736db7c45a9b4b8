//! The fields that a link can have besides its game. A game lists those that it takes, and may define its own.

use super::board::{format_values, parse_board};
use super::error::LinkError;
use super::pasted::unbroken;

pub struct Field {
    pub name: &'static str,
    /// Checks a value as it was pasted, and gives it as the app would write it.
    pub clean: fn(&str) -> Result<String, LinkError>,
}

pub const BOARD: Field = Field { name: "board", clean: |value| Ok(format_values(&parse_board(value)?)) };
pub const SEED: Field = Field { name: "seed", clean: clean_seed };

fn clean_seed(value: &str) -> Result<String, LinkError> {
    let value = unbroken(value);
    value.parse::<u64>().map(|seed| seed.to_string()).map_err(|_| LinkError::BadSeed(value))
}
