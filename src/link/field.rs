//! The fields that a link can have besides its game. A game lists those that it takes, and may define its own.

use super::board::{format_values, parse_board};
use super::error::LinkError;
use super::pasted::unbroken;

pub struct Field {
    pub name: &'static str,
    /// Checks a value as it was pasted, and gives it as the app would write it.
    pub clean: fn(&str) -> Result<String, LinkError>,
    /// Whether it says what is on the board.
    pub gives_a_game: bool,
}

pub const BOARD: Field =
    Field { name: "board", clean: |value| Ok(format_values(&parse_board(value)?)), gives_a_game: true };
pub const SEED: Field = Field { name: "seed", clean: clean_seed, gives_a_game: true };
/// Those of the player who sent the link. It comes last, so that a link that is cut short loses nothing else, and no
/// value of it is refused: whether the moves replay is for the game to say.
pub const MOVES: Field = Field { name: "moves", clean: |value| Ok(unbroken(value)), gives_a_game: false };

fn clean_seed(value: &str) -> Result<String, LinkError> {
    let value = unbroken(value);
    value.parse::<u64>().map(|seed| seed.to_string()).map_err(|_| LinkError::BadSeed(value))
}
