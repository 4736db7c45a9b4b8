//! Why one chain is better than another, in a sentence that the board bears out.

use crate::games::connect_it::board::{Board, NEIGHBOURS, cells_in, merged, set_of};
use crate::games::connect_it::chains::for_each_chain;
use crate::games::connect_it::landing::Landing;
use crate::games::connect_it::outlook::foresee;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::words::format::short_label;
use crate::words::{Text, text};

/// What a player can see of a chain. Tiles are exponents.
struct Effect {
    joined: u8,
    length: usize,
    made: u8,
    moves_left: u32,
    is_beside_a_twin: bool,
    is_beside_its_double: bool,
    /// The largest tile that the next move can make without any new one.
    next: u8,
}

fn largest_to_make(board: &Board) -> u8 {
    let mut largest = 0;
    for_each_chain(board, 48, &mut |chain, _| largest = largest.max(merged(board.0[chain[0]], chain.len())));
    largest
}

impl Effect {
    fn of<S: ModeRules>(chain: &[usize], position: &Position<S>) -> Effect {
        let (board, state, made) = foresee(&position.board, &position.state, chain, set_of(chain));
        let moves_left = state.moves_left().unwrap_or(u32::MAX);
        let landing = Landing::of(chain, position).filter(|_| moves_left > 0);
        let touches_its_double = |it: &Landing| cells_in(NEIGHBOURS[it.cell]).any(|cell| board.0[cell] == made + 1);
        Effect {
            joined: position.board.0[chain[0]],
            length: chain.len(),
            made,
            moves_left,
            is_beside_a_twin: landing.as_ref().is_some_and(Landing::is_beside_a_twin),
            is_beside_its_double: landing.as_ref().is_some_and(touches_its_double),
            next: if moves_left > 0 { largest_to_make(&board) } else { 0 },
        }
    }
}

/// The first of the differences that a player would care about.
pub fn reason<S: ModeRules>(better: &[usize], played: &[usize], position: &Position<S>) -> Text {
    let (own, other) = (Effect::of(better, position), Effect::of(played, position));
    let (tile, joined) = (short_label(own.made), short_label(own.joined));
    let has_lost_its_twin = !other.is_beside_a_twin || other.made < own.made;
    if own.moves_left > other.moves_left {
        text!(reason_earns, tile, count = own.moves_left + 1 - position.state.moves_left().unwrap_or(0))
    } else if own.is_beside_a_twin && has_lost_its_twin {
        text!(reason_twin, tile)
    } else if own.made > other.made {
        text!(reason_larger, tile, other = short_label(other.made))
    } else if own.next > other.next.max(other.made) {
        text!(reason_prepares, tile = short_label(own.next))
    } else if (own.joined, own.made) == (other.joined, other.made) && own.length < other.length {
        text!(reason_saves, tile, joined, count = other.length - own.length)
    } else if own.is_beside_its_double && !other.is_beside_its_double {
        text!(reason_double, tile, double = short_label(own.made + 1))
    } else if own.next >= other.made && own.joined != other.joined {
        text!(reason_waits, joined, tile = short_label(own.next))
    } else if own.length > other.length {
        text!(reason_room, count = own.length - 1)
    } else {
        text!(reason_placed, tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::climb::rules::ClimbState;
    use crate::words::Language;

    /// On a board without other pairs, and without tiles above 16.
    fn sentence(tiles: &[(usize, u8)], better: &[usize], played: &[usize]) -> String {
        let mut board =
            Board(std::array::from_fn(|cell| if cell < 15 { 0 } else { 1 + (cell % 2 + 2 * (cell / 5 % 2)) as u8 }));
        tiles.iter().for_each(|&(cell, exponent)| board.0[cell] = exponent);
        let position = Position { board, score: 0, state: ClimbState { left: 9, top: 7, ..Default::default() } };
        Language::ENGLISH.words(&reason(better, played, &position))
    }

    #[test]
    fn it_names_what_sets_the_better_chain_apart() {
        let row = |exponents: [u8; 5]| Vec::from_iter((20..).zip(exponents));
        for (tiles, better, played, expected) in [
            (row([7, 7, 1, 5, 5]), &[20, 21][..], &[23, 24][..], "It makes 256, which earns 15 moves."),
            (row([7, 6, 6, 5, 1]), &[22, 21], &[21, 22], "It lands beside another 128."),
            (row([6, 6, 1, 5, 5]), &[20, 21], &[24, 23], "It makes 128, where yours made 64."),
            (row([5, 5, 5, 2, 1]), &[20, 21], &[20, 21, 22], "It makes 64 too, and spares one of the 32s."),
            (row([7, 5, 5, 2, 1]), &[22, 21], &[21, 22], "Its 64 lands beside the 128, ready for later."),
        ] {
            assert_eq!(sentence(&tiles, better, played), expected);
        }
    }
}
