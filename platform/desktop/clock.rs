//! The two clocks that the app asks for.

use connect_it::Time;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

pub fn now() -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Time { monotonic: START.elapsed().as_secs_f64() * 1000.0, wall: wall(SystemTime::now()) }
}

/// `None` if the clock is set beyond the calendar.
fn wall(moment: SystemTime) -> Option<i64> {
    let local = jiff::ZonedDateTime::try_from(moment).ok()?;
    Some(local.timestamp().as_millisecond() + i64::from(local.offset().seconds()) * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_clock_past_the_year_9999_gives_no_date() {
        let years_after_1970 = |years: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(years * 31_556_952);
        assert!(wall(years_after_1970(8000)).is_some());
        assert_eq!(wall(years_after_1970(8100)), None);
    }
}
