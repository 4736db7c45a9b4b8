//! A move in words, for a player who cannot see the tiles slide.

use super::board::Board;
use super::position::Position;
use super::tile;
use crate::basics::direction::Direction;
use crate::words::format::sentences;
use crate::words::{Text, text};

/// The way and the score, what merged, and where the new tile is.
pub fn slide(before: &Board, after: &Position, direction: Direction, is_automatic: bool) -> Text {
    let Position { board, score, .. } = after;
    let mut said = vec![match is_automatic {
        true => text!(twenty48_slid_automatically, direction, score = *score),
        false => text!(twenty48_slid, direction, score = *score),
    }];
    if let Some((slid, slide)) = before.slide(direction) {
        let at = |cell: usize| (tile::label(board.0[cell]), cell / board.size() + 1, cell % board.size() + 1);
        let merged = slide.merged.into_iter().map(at);
        said.extend(merged.map(|(tile, row, column)| text!(twenty48_merged, tile, row, column)));
        let appeared = (0..board.0.len()).find(|&cell| slid.0[cell] != board.0[cell]).map(at);
        said.extend(appeared.map(|(tile, row, column)| text!(twenty48_appeared, tile, row, column)));
    }
    sentences(said)
}
