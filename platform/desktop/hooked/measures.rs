//! The arithmetic of the calls to Windows and macOS, where it can be tested on any system.

use connect_it::Viewport;

/// For a window of this `size` in minifb's units, which are points on a Mac and pixels on Windows.
pub fn viewport(size: (usize, usize), pixels_a_unit: f32, units_a_css_pixel: f32) -> Viewport {
    let [width, height] = [size.0, size.1].map(|side| (side as f32 * pixels_a_unit).round() as u32);
    Viewport::new(width, height, pixels_a_unit * units_a_css_pixel)
}

/// For a waitable timer: negative, which means from now, and in tenths of a microsecond. Zero would be a date.
#[cfg(any(windows, test))]
pub fn due_time(wait: std::time::Duration) -> i64 {
    -i64::try_from(wait.as_nanos() / 100).unwrap_or(i64::MAX).max(1)
}

/// The start and length of a window along one axis, so that it lies within the work area and moves no further than it must.
#[cfg(any(windows, test))]
pub fn fitted((start, end): (i32, i32), (work_start, work_end): (i32, i32)) -> (i32, i32) {
    let length = (end - start).min(work_end - work_start);
    (start.min(work_end - length).max(work_start), length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_frame_has_the_pixels_of_the_screen_that_it_is_on() {
        assert_eq!(viewport((900, 620), 2.0, 1.0), Viewport::new(1800, 1240, 2.0));
        assert_eq!(viewport((900, 620), 1.0, 1.0), Viewport::new(900, 620, 1.0));
        assert_eq!(viewport((1350, 930), 1.0, 1.5), Viewport::new(1350, 930, 1.5));
    }

    #[test]
    fn a_wait_is_always_from_now() {
        let waits = [Duration::from_micros(16_667), Duration::ZERO, Duration::MAX];
        assert_eq!(waits.map(due_time), [-166_670, -1, -i64::MAX]);
    }

    #[test]
    fn a_window_moves_and_shrinks_out_from_under_the_taskbar() {
        assert_eq!(fitted((52, 711), (0, 1040)), (52, 659));
        assert_eq!(fitted((78, 1066), (0, 1020)), (32, 988));
        assert_eq!(fitted((104, 1422), (0, 1000)), (0, 1000));
        assert_eq!(fitted((-1900, -1000), (-1860, 0)), (-1860, 900));
    }
}
