//! The two clocks that the app asks for.

use connect_it::Time;
use std::sync::LazyLock;
use std::time::Instant;

pub fn now() -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let local = jiff::ZonedDateTime::now();
    let wall = local.timestamp().as_millisecond() + i64::from(local.offset().seconds()) * 1000;
    Time { monotonic: START.elapsed().as_secs_f64() * 1000.0, wall: Some(wall) }
}
