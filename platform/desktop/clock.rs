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

/// For `Event::ClockChange`.
pub fn change_before_midnight() -> i32 {
    jiff::ZonedDateTime::try_from(SystemTime::now()).ok().and_then(|now| minutes_skipped(&now)).unwrap_or(0)
}

fn minutes_skipped(now: &jiff::ZonedDateTime) -> Option<i32> {
    let midnight = now.date().tomorrow().ok()?.at(0, 0, 0, 0);
    let tomorrow = midnight.to_zoned_datetime(now.time_zone().clone()).ok()?;
    let skipped = now.datetime().duration_until(midnight) - now.duration_until(&tomorrow);
    skipped.as_mins().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_nights_when_clocks_change_are_shorter_and_longer() {
        let skipped = |zone: &str, time: &str| {
            let zone = jiff::tz::TimeZone::posix(zone).unwrap();
            minutes_skipped(&time.parse::<jiff::civil::DateTime>().unwrap().to_zoned_datetime(zone).unwrap())
        };
        let times = ["2026-03-28 23:00", "2026-03-29 01:00", "2026-03-29 03:30", "2026-10-25 01:00"];
        assert_eq!(times.map(|time| skipped("CET-1CEST,M3.5.0,M10.5.0/3", time)), [0, 60, 0, -60].map(Some));
        // In Chile the hour after midnight is skipped, so that day is as long as any.
        assert_eq!(skipped("<-04>4<-03>,M9.1.6/24,M4.1.6/24", "2026-09-05 20:00"), Some(0));
    }

    #[test]
    fn a_clock_past_the_year_9999_gives_no_date() {
        let years_after_1970 = |years: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(years * 31_556_952);
        assert!(wall(years_after_1970(8000)).is_some());
        assert_eq!(wall(years_after_1970(8100)), None);
    }
}
