//! How long each stage of a move takes to show.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Line,
    Collapse,
    Fall,
    Growth,
    Slide,
}

/// Milliseconds for each stage, at normal speed. None is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times([u32; 5]);

impl Times {
    /// Those of Connect-it!, and 2048's slide. Other stages of the same name are stretched in step with them.
    pub const USUAL: Times = Times([110, 190, 170, 140, 120]);

    pub fn of(self, stage: Stage) -> f32 {
        self.0[stage as usize] as f32
    }

    pub fn of_mut(&mut self, stage: Stage) -> &mut u32 {
        &mut self.0[stage as usize]
    }

    fn stretch(self, stage: Stage) -> f32 {
        self.of(stage) / Times::USUAL.of(stage)
    }
}

/// An animation, which is drawn by its share from zero to one.
#[derive(Clone, Copy)]
pub struct Timing {
    /// With the usual times.
    pub milliseconds: f32,
    /// Each with the share at which it ends.
    pub stages: &'static [(Stage, f32)],
}

impl Timing {
    /// Each stage's usual start and length in milliseconds, and how much it is stretched.
    fn spans(self, times: Times) -> impl Iterator<Item = (f32, f32, f32)> {
        let starts = [0.0].into_iter().chain(self.stages.iter().map(|&(_, end)| end));
        starts.zip(self.stages).map(move |(start, &(stage, end))| {
            (start * self.milliseconds, (end - start) * self.milliseconds, times.stretch(stage))
        })
    }

    pub fn time_at(self, share: f32, times: Times) -> f32 {
        let usual = share * self.milliseconds;
        let extra = |(start, length, stretch): (f32, f32, f32)| (usual - start).clamp(0.0, length) * (stretch - 1.0);
        usual + self.spans(times).map(extra).sum::<f32>()
    }

    pub fn share_at(self, milliseconds: f32, times: Times) -> f32 {
        let mut usual = milliseconds;
        for (start, length, stretch) in self.spans(times) {
            usual -= ((usual - start) / stretch).clamp(0.0, length) * (stretch - 1.0);
        }
        usual / self.milliseconds
    }

    pub fn duration(self, times: Times) -> f32 {
        self.time_at(1.0, times)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_is_stretched_alone() {
        let timing = Timing {
            milliseconds: 400.0,
            stages: &[(Stage::Collapse, 0.25), (Stage::Fall, 0.5), (Stage::Growth, 1.0)],
        };
        let times = Times([110, 95, 510, 140, 120]);
        for (share, time) in [(0.0, 0.0), (0.125, 25.0), (0.25, 50.0), (0.375, 200.0), (0.5, 350.0), (1.0, 550.0)] {
            assert_eq!((timing.time_at(share, times), timing.share_at(time, times)), (time, share));
        }
    }
}
