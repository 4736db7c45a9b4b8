//! The wall clock as dates.

use jiff::civil::DateTime;
use jiff::{Timestamp, tz::Offset};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// A local moment, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wall(pub i64);

impl Wall {
    pub fn of_day(day: i32) -> Wall {
        Wall(i64::from(day) * DAY)
    }

    /// Days since 1970.
    pub fn day(self) -> i32 {
        self.0.div_euclid(DAY) as i32
    }

    pub fn until_next_minute(self) -> f32 {
        (MINUTE - self.0.rem_euclid(MINUTE)) as f32
    }

    pub fn until_tomorrow(self) -> f32 {
        (DAY - self.0.rem_euclid(DAY)) as f32
    }

    fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp::from_millisecond(self.0).unwrap_or_default())
    }

    /// `2026-12-25`
    pub fn iso_date(self) -> String {
        let civil = self.civil();
        format!("{}-{:02}-{:02}", civil.year(), civil.month(), civil.day())
    }

    /// `25 Dec 2026`
    pub fn date(self) -> String {
        const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
        let civil = self.civil();
        format!("{} {} {}", civil.day(), MONTHS[civil.month() as usize - 1], civil.year())
    }

    /// `25 Dec 2026, 08:05`
    pub fn date_and_time(self) -> String {
        format!("{}, {:02}:{:02}", self.date(), self.civil().hour(), self.civil().minute())
    }
}
