//! The chain in the player's hand, made by pointer, keys or a screen reader.

use super::board::{Board, CELLS, Chain, SIZE, merged};
use crate::direction::neighbour;
use crate::event::Key;
use crate::games::tiles::short_label;
use crate::geometry::{Point, cell_at, cell_center};
use crate::ui::gesture::Input;

/// How near its centre the pointer must come for a cell to join, in cell pitches. A diagonal passes the side cells at
/// 0.71, so even a sloppy one misses them.
const CATCH_RADIUS: f32 = 0.38;

pub enum Outcome {
    Ignored,
    Taken,
    /// Taken, and made by keys or a screen reader, which should hear of it.
    Stepped,
    Commit(Chain),
}

pub struct Hand {
    pub chain: Chain,
    pub cursor: usize,
    /// Whether the chain ends with the pointer's release.
    dragging: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Hand { chain: Vec::new(), cursor: CELLS / 2, dragging: false }
    }
}

/// The cells whose catch circle the segment enters, in that order. One that it starts in was entered before.
fn cells_entered(from: Point, to: Point) -> Vec<usize> {
    let way = to - from;
    let entry = |cell: usize| {
        let center = cell_center(cell, SIZE) - from;
        let share = (center.dot(way) / way.dot(way)).min(1.0);
        (center.length() > CATCH_RADIUS && share > 0.0 && (center - way * share).length() <= CATCH_RADIUS)
            .then_some(share)
    };
    let mut entered: Vec<(f32, usize)> = Vec::new();
    for (share, cell) in (0..CELLS).filter_map(|cell| Some((entry(cell)?, cell))) {
        entered.insert(entered.partition_point(|earlier| earlier.0 <= share), (share, cell));
    }
    entered.into_iter().map(|(_, cell)| cell).collect()
}

/// Arrows and WASD, the letters at their corners, and the number pad.
fn key_step(input: &Input) -> Option<(isize, isize)> {
    let Input::Key(key) = input else { return None };
    input.direction().map(|direction| direction.step()).or(match key {
        Key::Char('q' | 'Q') => Some((-1, -1)),
        Key::Char('e' | 'E') => Some((1, -1)),
        Key::Char('z' | 'Z' | 'y' | 'Y') => Some((-1, 1)),
        Key::Char('c' | 'C') => Some((1, 1)),
        &Key::Char(digit @ ('1'..='4' | '6'..='9')) => {
            Some(digit as isize - '1' as isize).map(|n| (n % 3 - 1, 1 - n / 3))
        }
        _ => None,
    })
}

impl Hand {
    pub fn handle(&mut self, input: &Input, board: &Board) -> Outcome {
        match *input {
            Input::Press(at) => {
                self.chain = cell_at(at, SIZE).into_iter().collect();
                self.dragging = true;
                self.cursor = cell_at(at, SIZE).unwrap_or(self.cursor);
            }
            Input::Drag { from, to } if self.dragging => {
                cells_entered(from, to).into_iter().for_each(|cell| self.touch(cell, board))
            }
            Input::Release if self.dragging => return self.commit(),
            Input::Cancel => drop(self.commit()),
            Input::Key(Key::Escape) if !self.chain.is_empty() => drop(self.commit()),
            Input::Key(_) | Input::Cell(_) if !self.dragging => return self.step(input, board),
            _ => return Outcome::Ignored,
        }
        Outcome::Taken
    }

    fn step(&mut self, input: &Input, board: &Board) -> Outcome {
        match (input, self.chain.last().copied()) {
            (Input::Key(Key::Enter | Key::Char(' ')), None) => self.chain.push(self.cursor),
            (Input::Key(Key::Enter | Key::Char(' ')), Some(_)) => return self.commit(),
            (Input::Key(Key::Backspace), Some(_)) => {
                self.chain.pop();
                self.cursor = self.chain.last().copied().unwrap_or(self.cursor);
            }
            (&Input::Cell(cell), Some(end)) if cell == end => return self.commit(),
            (&Input::Cell(cell), end) => {
                if end.is_some_and(|end| board.joins(end, cell)) {
                    self.touch(cell, board);
                } else {
                    self.chain = vec![cell];
                }
                self.cursor = cell;
            }
            _ => {
                let Some(step) = key_step(input) else { return Outcome::Ignored };
                self.cursor = neighbour(self.cursor, step, SIZE).unwrap_or(self.cursor);
                self.touch(self.cursor, board);
            }
        }
        Outcome::Stepped
    }

    fn touch(&mut self, cell: usize, board: &Board) {
        match self.chain[..] {
            [.., previous, _] if previous == cell => drop(self.chain.pop()),
            [.., end] if board.joins(end, cell) && !self.chain.contains(&cell) => self.chain.push(cell),
            _ => {}
        }
    }

    fn commit(&mut self) -> Outcome {
        self.dragging = false;
        Outcome::Commit(std::mem::take(&mut self.chain))
    }

    /// The cursor's cell and the chain, in words.
    pub fn describe(&self, board: &Board) -> String {
        let cell = format!(
            "{}, row {} column {}.",
            short_label(board.0[self.cursor]),
            self.cursor / SIZE + 1,
            self.cursor % SIZE + 1
        );
        match self.chain[..] {
            [] => cell,
            [_] => format!("{cell} Chain started."),
            [first, ..] => {
                let made = short_label(merged(board.0[first], self.chain.len()));
                format!("{cell} Chain of {} makes {made}. Activate its last cell again to merge.", self.chain.len())
            }
        }
    }
}
