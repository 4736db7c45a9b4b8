//! A board that knows a lower bound on the moves it needs: Manhattan distance plus linear conflicts.

use super::board::Board;

#[derive(Clone, Copy)]
pub struct Estimated {
    stones: [u8; 25],
    pub gap: u8,
    /// Never more than the moves needed, and zero only when solved.
    pub bound: u8,
    /// The sum of squared distances. Of boards with one bound, those with no stone far from home tend to be nearer.
    pub spread: u16,
    pub hash: u64,
}

/// What does not change during a search.
pub struct Geometry {
    size: usize,
    /// Each cell's column and row.
    places: [[u8; 2]; 25],
}

fn hash_of(stone: u8, cell: usize) -> u64 {
    let bits = (u64::from(stone) << 5 | cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(31)
}

impl Geometry {
    pub fn new(size: usize) -> Geometry {
        Geometry { size, places: std::array::from_fn(|cell| [(cell % size) as u8, (cell / size) as u8]) }
    }

    fn home(&self, stone: u8) -> [u8; 2] {
        self.places[usize::from(stone) - 1]
    }

    fn distance(&self, stone: u8, cell: usize) -> u8 {
        let (home, place) = (self.home(stone), self.places[cell]);
        home[0].abs_diff(place[0]) + home[1].abs_diff(place[1])
    }

    /// Two moves for each stone that must leave its home line to let others pass. `axis` 0 is a column, 1 a row.
    fn conflicts(&self, stones: &[u8; 25], axis: usize, line: u8) -> u8 {
        let (first, step) = if axis == 0 { (usize::from(line), self.size) } else { (usize::from(line) * self.size, 1) };
        // The bits are the least ends of rising runs of each length; every stone that replaces one is out of order.
        let (mut ends, mut out_of_order) = (0u32, 0);
        for index in 0..self.size {
            let stone = stones[first + index * step];
            if stone != 0 && self.home(stone)[axis] == line {
                let place = self.home(stone)[1 - axis];
                let later = ends >> place << place;
                out_of_order += u8::from(later != 0);
                ends = ends ^ (later & later.wrapping_neg()) | 1 << place;
            }
        }
        2 * out_of_order
    }

    pub fn estimate(&self, board: &Board) -> Estimated {
        let mut result = Estimated { stones: [0; 25], gap: board.cell_of(0) as u8, bound: 0, spread: 0, hash: 0 };
        result.stones[..board.0.len()].copy_from_slice(&board.0);
        for (cell, &stone) in board.0.iter().enumerate().filter(|&(_, &stone)| stone != 0) {
            let distance = self.distance(stone, cell);
            result.bound += distance;
            result.spread += u16::from(distance * distance);
            result.hash ^= hash_of(stone, cell);
        }
        for line in 0..self.size as u8 {
            result.bound += self.conflicts(&result.stones, 0, line) + self.conflicts(&result.stones, 1, line);
        }
        result
    }

    /// After the stone in `from` has moved into the gap.
    pub fn moved(&self, before: &Estimated, from: usize) -> Estimated {
        let (mut after, stone, to) = (*before, before.stones[from], usize::from(before.gap));
        (after.stones[to], after.stones[from], after.gap) = (stone, 0, from as u8);
        let (old, new) = (self.distance(stone, from), self.distance(stone, to));
        after.bound = after.bound + new - old;
        after.spread = after.spread + u16::from(new * new) - u16::from(old * old);
        after.hash ^= hash_of(stone, from) ^ hash_of(stone, to);
        // Only the stone's home line across the move can gain or lose a conflict.
        let axis = usize::from(from.abs_diff(to) != 1);
        let line = self.home(stone)[axis];
        if line == self.places[from][axis] || line == self.places[to][axis] {
            after.bound =
                after.bound + self.conflicts(&after.stones, axis, line) - self.conflicts(&before.stones, axis, line);
        }
        after
    }
}
