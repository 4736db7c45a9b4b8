//! The first mouse button, from the system's own events. minifb keeps only its latest state, and so misses a tap.

use connect_it::{Event, Phase};

#[derive(Default)]
pub struct Mouse {
    is_held: bool,
}

impl Mouse {
    /// In CSS pixels. Only what follows a press on the window's content counts.
    pub fn event(&mut self, phase: Phase, (x, y): (f32, f32)) -> Option<Event> {
        let counts = self.is_held || phase == Phase::Down;
        self.is_held = counts && matches!(phase, Phase::Down | Phase::Move);
        counts.then_some(Event::Pointer { id: 0, phase, x, y })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Phase::{Cancel, Down, Move, Up};

    fn passed(phases: &[Phase]) -> Vec<Phase> {
        let mut mouse = Mouse::default();
        phases.iter().copied().filter(|&phase| mouse.event(phase, (1.0, 2.0)).is_some()).collect()
    }

    #[test]
    fn taps_within_one_update_all_count() {
        assert_eq!(passed(&[Down, Up, Down, Up]), [Down, Up, Down, Up]);
    }

    #[test]
    fn hovering_and_a_drag_of_the_title_bar_do_not() {
        assert_eq!(passed(&[Move, Move, Up, Down, Move, Up, Move]), [Down, Move, Up]);
    }

    #[test]
    fn losing_the_capture_cancels_only_while_the_button_is_down() {
        assert_eq!(passed(&[Down, Up, Cancel, Down, Cancel, Move, Up]), [Down, Up, Down, Cancel]);
    }
}
