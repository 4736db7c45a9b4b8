//! Writes outlines as `src/drawing/font/outlines.rs` reads them, which also says how.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Control,
    Corner,
    Start,
}

/// Where it lies in the face that is written, and in one that is kept as changes to that.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub kind: Kind,
    pub at: [i16; 2],
    pub in_bold: [i16; 2],
}

#[derive(Default)]
pub struct Streams {
    pub lengths: Vec<[u16; 2]>,
    pub points: Vec<u8>,
    pub steps: Vec<u8>,
    pub bolder: Vec<i16>,
}

impl Streams {
    pub fn add_glyph(&mut self, points: &[Point]) {
        let (first_step, mut last, mut last_in_bold) = (self.steps.len(), [0; 2], [0; 2]);
        for point in points {
            let [x, y] = [0, 1].map(|axis| {
                let has_moved = (point.at[axis], point.in_bold[axis]) != (last[axis], last_in_bold[axis]);
                let (step, shift) = (point.at[axis] - last[axis], point.in_bold[axis] - point.at[axis]);
                if has_moved { self.add_step(step, shift) } else { 0 }
            });
            self.points.push(point.kind as u8 * 9 + x * 3 + y);
            (last, last_in_bold) = (point.at, point.in_bold);
        }
        self.lengths.push([points.len() as u16, (self.steps.len() - first_step) as u16]);
    }

    /// Gives its direction.
    fn add_step(&mut self, step: i16, shift: i16) -> u8 {
        let mut length = step.unsigned_abs();
        while length >= u8::MAX.into() {
            self.steps.push(u8::MAX);
            self.bolder.push(0);
            length -= u16::from(u8::MAX);
        }
        self.steps.push(length as u8);
        self.bolder.push(shift);
        if step < 0 { 2 } else { 1 }
    }

    /// As the fields of an `Outlines`.
    pub fn source(&self) -> String {
        format!("lengths: &{:?}, points: &{:?}, steps: &{:?}", self.lengths, self.points, self.steps)
    }
}
