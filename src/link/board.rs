//! A board as a list of values, which is how links and saves give it.

use crate::words::format::{alternatives, quoted};
use crate::words::{Text, text};
use std::ops::RangeInclusive;

/// Why some values are no board.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardError {
    UnevenRows {
        rows: usize,
    },
    NotANumber(String),
    ValueTooLarge(String),
    WrongCount {
        count: usize,
        sizes: RangeInclusive<usize>,
    },
    NotATile(u128),
    TileTooLarge(u128),
    EmptyCell,
    /// Counted from one.
    FloatingTile {
        row: usize,
        column: usize,
    },
    NoTiles,
    MissingNumber {
        missing: u128,
        most: usize,
    },
    Unsolvable,
}

impl From<BoardError> for Text {
    fn from(error: BoardError) -> Text {
        match error {
            BoardError::UnevenRows { rows } => text!(board_uneven_rows, count = rows),
            BoardError::NotANumber(value) => text!(board_not_a_number, value = quoted(&value)),
            BoardError::ValueTooLarge(value) => text!(board_value_too_large, value = quoted(&value)),
            BoardError::WrongCount { count, sizes } => {
                text!(board_wrong_count, needed = alternatives(sizes.map(|size| (size * size).into())), count)
            }
            BoardError::NotATile(value) => text!(board_not_a_tile, value = value.to_string()),
            BoardError::TileTooLarge(value) => text!(board_tile_too_large, value = value.to_string()),
            BoardError::EmptyCell => text!(board_empty_cell),
            BoardError::FloatingTile { row, column } => text!(board_floating_tile, row, column),
            BoardError::NoTiles => text!(board_no_tiles),
            BoardError::MissingNumber { missing, most } => text!(board_missing_number, most, missing),
            BoardError::Unsolvable => text!(board_unsolvable),
        }
    }
}

/// A board as people write it: commas or else spaces between the values, and maybe slashes between the rows.
pub fn parse_board(text: &str) -> Result<Vec<u128>, BoardError> {
    let between_words = if text.contains(',') { "" } else { "," };
    let parse_row = |row: &str| parse_values(&Vec::from_iter(row.split_whitespace()).join(between_words));
    let rows: Vec<Vec<u128>> = text.split('/').map(parse_row).collect::<Result<_, _>>()?;
    if rows.len() > 1 && rows.iter().any(|row| row.len() != rows.len()) {
        return Err(BoardError::UnevenRows { rows: rows.len() });
    }
    Ok(rows.concat())
}

/// A board as the app writes it.
pub fn parse_values(text: &str) -> Result<Vec<u128>, BoardError> {
    let value = |text: &str| {
        let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let error = if digits { BoardError::ValueTooLarge } else { BoardError::NotANumber };
        text.parse().map_err(|_| error(text.into()))
    };
    text.trim_end_matches(',').split(',').map(value).collect()
}

pub fn format_values(values: &[u128]) -> String {
    use std::fmt::Write;
    let mut text = String::with_capacity(values.len() * 4);
    for value in values {
        let _ = write!(text, "{value},");
    }
    text.pop();
    text
}

/// The side of a square board of `count` cells.
pub fn side_of(count: usize, sizes: RangeInclusive<usize>) -> Result<usize, BoardError> {
    sizes.clone().find(|size| size * size == count).ok_or(BoardError::WrongCount { count, sizes })
}
