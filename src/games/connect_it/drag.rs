//! The chain being dragged, by pointer, keys or a screen reader.

use super::board::{Board, CELLS, Chain, SIZE, merged};
use crate::basics::direction::neighbour;
use crate::basics::geometry::{Point, cell_at, cell_center};
use crate::protocol::event::Key;
use crate::ui::gesture::Input;
use crate::words::format::{sentences, short_label};
use crate::words::{Text, text};

/// How near its centre the pointer must come for a cell to join, in cell pitches. A diagonal passes the side cells at
/// 0.71, so even a sloppy one misses them.
const CATCH_RADIUS: f32 = 0.38;
/// How near a retracing pointer must pass a corner of the chain for it to count as gone back over.
const CORNER_RADIUS: f32 = 0.55;

pub enum Response {
    Ignored,
    Taken,
    /// Taken, and made by keys or a screen reader, which should hear of it.
    Stepped,
    Commit(Chain),
}

pub struct Drag {
    pub chain: Chain,
    pub cursor: usize,
    /// Whether the chain ends with the pointer's release.
    by_pointer: bool,
    /// How many cells before the chain's last the pointer has passed, in order, since it last entered a cell.
    passed: usize,
    /// The place in the chain of the earlier cell that was last entered without shortening it, as a loop does.
    revisited: Option<usize>,
}

impl Default for Drag {
    fn default() -> Self {
        Drag { chain: Vec::new(), cursor: CELLS / 2, by_pointer: false, passed: 0, revisited: None }
    }
}

/// The share of the way at which the segment is nearest to the cell's centre, and how near that is.
fn approach(from: Point, to: Point, cell: usize) -> (f32, f32) {
    let way = to - from;
    let center = cell_center(cell, SIZE) - from;
    let share = (center.dot(way) / way.dot(way).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
    (share, (center - way * share).length())
}

/// The cells whose catch circle the segment enters, in that order and each with its share of the way. One that it
/// starts in was entered before.
fn cells_entered(from: Point, to: Point) -> Vec<(f32, usize)> {
    let mut entered: Vec<(f32, usize)> = Vec::new();
    for cell in (0..CELLS).filter(|&cell| (cell_center(cell, SIZE) - from).length() > CATCH_RADIUS) {
        let (share, distance) = approach(from, to, cell);
        if distance <= CATCH_RADIUS {
            entered.insert(entered.partition_point(|earlier| earlier.0 <= share), (share, cell));
        }
    }
    entered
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

/// `cell`, unless it is empty.
fn start(cell: usize, board: &Board) -> Option<usize> {
    (board.0[cell] != 0).then_some(cell)
}

impl Drag {
    pub fn handle(&mut self, input: &Input, board: &Board) -> Response {
        match *input {
            Input::Press(at) => {
                self.chain = Vec::from_iter(cell_at(at, SIZE).and_then(|cell| start(cell, board)));
                self.by_pointer = true;
                self.passed = 0;
                self.revisited = None;
                self.cursor = cell_at(at, SIZE).unwrap_or(self.cursor);
            }
            Input::Drag { from, to } if self.by_pointer => self.follow(from, to, board),
            Input::Release if self.by_pointer => return self.commit(),
            Input::Cancel => drop(self.commit()),
            Input::Key(Key::Escape) if !self.chain.is_empty() => drop(self.commit()),
            Input::Key(_) | Input::Cell(_) if !self.by_pointer => return self.step(input, board),
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn follow(&mut self, from: Point, to: Point, board: &Board) {
        let mut at = from;
        for (share, cell) in cells_entered(from, to) {
            let entry = from.towards(to, share);
            self.pass(at, entry);
            self.enter(cell, board);
            self.passed = 0;
            at = entry;
        }
        self.pass(at, to);
    }

    /// An earlier cell shortens the chain if the pointer or the cursor has come back to it over the cells after it.
    fn enter(&mut self, cell: usize, board: &Board) {
        let length = self.chain.len();
        match self.chain.iter().position(|&earlier| earlier == cell) {
            Some(place) if place + self.passed + 2 >= length || Some(place) < self.revisited => {
                self.chain.truncate(place + 1);
                self.revisited = None;
            }
            Some(place) => self.revisited = Some(place),
            None => {
                self.touch(cell, board);
                self.revisited.take_if(|_| self.chain.len() > length);
            }
        }
    }

    fn pass(&mut self, from: Point, to: Point) {
        let earlier = self.chain.iter().rev().skip(1 + self.passed);
        self.passed += earlier.take_while(|&&cell| approach(from, to, cell).1 <= CORNER_RADIUS).count();
    }

    fn step(&mut self, input: &Input, board: &Board) -> Response {
        match (input, self.chain.last().copied()) {
            (Input::Key(Key::Enter | Key::Char(' ')), None) => self.chain.extend(start(self.cursor, board)),
            (Input::Key(Key::Enter | Key::Char(' ')), Some(_)) => return self.commit(),
            (Input::Key(Key::Backspace), Some(_)) => {
                self.chain.pop();
                self.revisited = None;
                self.cursor = self.chain.last().copied().unwrap_or(self.cursor);
            }
            (&Input::Cell(cell), Some(end)) if cell == end => return self.commit(),
            (&Input::Cell(cell), end) => {
                if end.is_some_and(|end| board.joins(end, cell)) {
                    self.touch(cell, board);
                } else {
                    self.chain = Vec::from_iter(start(cell, board));
                }
                self.revisited = None;
                self.cursor = cell;
            }
            _ => {
                let Some(step) = key_step(input) else { return Response::Ignored };
                self.cursor = neighbour(self.cursor, step, SIZE).unwrap_or(self.cursor);
                self.enter(self.cursor, board);
            }
        }
        Response::Stepped
    }

    fn touch(&mut self, cell: usize, board: &Board) {
        match self.chain[..] {
            [.., previous, _] if previous == cell => drop(self.chain.pop()),
            [.., end] if board.joins(end, cell) && !self.chain.contains(&cell) => self.chain.push(cell),
            _ => {}
        }
    }

    fn commit(&mut self) -> Response {
        self.by_pointer = false;
        self.passed = 0;
        self.revisited = None;
        Response::Commit(std::mem::take(&mut self.chain))
    }

    /// The cursor's cell and the chain, in words, with the sentence about its `landing`.
    pub fn describe(&self, board: &Board, landing: Option<Text>) -> Text {
        let (row, column) = (self.cursor / SIZE + 1, self.cursor % SIZE + 1);
        let cell = match board.0[self.cursor] {
            0 => text!(chain_cursor_empty, row, column),
            exponent => text!(chain_cursor, tile = short_label(exponent), row, column),
        };
        match self.chain[..] {
            [] => cell,
            [_] => sentences([cell, text!(chain_started)]),
            [first, ..] => {
                let count = self.chain.len();
                let held = text!(chain_held, count, tile = short_label(merged(board.0[first], count)));
                sentences([cell, held].into_iter().chain(landing))
            }
        }
    }
}
