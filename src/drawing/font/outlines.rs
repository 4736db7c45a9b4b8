//! Reads glyphs' outlines from the streams that the build script makes. Like goes with like, so that they compress well.

/// A piece of an outline, in ems, with y pointing down from the baseline.
#[derive(Debug, PartialEq)]
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Quad([f32; 2], [f32; 2]),
}

pub(super) struct Outlines {
    pub units_per_em: f32,
    /// How many of `points` and of `steps` each glyph has.
    pub lengths: &'static [[u16; 2]],
    /// Each is three digits in base three: its kind, and which way it lies from the point before in x and in y.
    pub points: &'static [u8],
    /// How far, for each way that is not `NOWHERE`. After a 255 the next is added.
    pub steps: &'static [u8],
    /// For each step, how far its end lies from there in the bold weight. Empty if that has outlines of its own.
    pub bolder: &'static [i8],
}

/// The kinds of point. Any other is a corner on the outline.
const CONTROL: u8 = 0;
const START: u8 = 2;
/// The ways. The third is forwards.
const NOWHERE: u8 = 0;
const BACKWARDS: u8 = 2;

impl Outlines {
    /// With their kinds.
    fn points(&self, index: usize, is_bold: bool) -> Vec<(u8, [f32; 2])> {
        let before = |stream: usize| self.lengths[..index].iter().map(|it| usize::from(it[stream])).sum::<usize>();
        let (mut points, mut step) = (Vec::new(), before(1));
        let (mut at, mut shift) = ([0; 2], [0; 2]);
        for point in &self.points[before(0)..][..self.lengths[index][0].into()] {
            for (axis, way) in [point / 3 % 3, point % 3].into_iter().enumerate().filter(|&(_, way)| way != NOWHERE) {
                let mut is_long = true;
                while is_long {
                    let length = i16::from(self.steps[step]);
                    at[axis] += if way == BACKWARDS { -length } else { length };
                    shift[axis] = if is_bold { self.bolder[step].into() } else { 0 };
                    is_long = self.steps[step] == u8::MAX;
                    step += 1;
                }
            }
            let place = [at[0] + shift[0], -(at[1] + shift[1])];
            points.push((point / 9, place.map(|units| f32::from(units) / self.units_per_em)));
        }
        points
    }

    /// As in TrueType, a curve that is followed by another control point ends halfway to that.
    pub fn segments(&self, index: usize, is_bold: bool) -> Vec<Segment> {
        let mut segments = Vec::new();
        for contour in self.points(index, is_bold).chunk_by(|_, next| next.0 != START) {
            segments.push(Segment::Move(contour[0].1));
            for (place, &(kind, at)) in contour.iter().enumerate().skip(1) {
                let (next_kind, next) = contour[(place + 1) % contour.len()];
                let halfway = [0, 1].map(|axis| (at[axis] + next[axis]) / 2.0);
                if kind == CONTROL {
                    segments.push(Segment::Quad(at, if next_kind == CONTROL { halfway } else { next }));
                } else if contour[place - 1].0 != CONTROL {
                    segments.push(Segment::Line(at));
                }
            }
        }
        segments
    }
}
