//! The wall clock as dates.

use jiff::civil::{Date, DateTime};
use jiff::{Timestamp, tz::Offset};
use std::ops::Range;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// The calendar ends about here, and arithmetic on such days cannot overflow.
const MOST_DAYS: i64 = 2_900_000;

/// From zero for Monday. 1970 began on a Thursday.
pub fn weekday(day: i32) -> usize {
    (day + 3).rem_euclid(7) as usize
}

/// The day since 1970 that is written like `2026-12-25`, with all its digits.
pub fn day_of_iso_date(text: &str) -> Option<i32> {
    let [year, month, day] = Vec::from_iter(text.split('-'))[..] else { return None };
    let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
    let wall = Wall(Offset::UTC.to_timestamp(date.into()).ok()?.as_millisecond());
    (wall.iso_date() == text).then(|| wall.day())
}

/// A local moment, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wall(pub i64);

impl Wall {
    pub fn of_day(day: i32) -> Wall {
        Wall(i64::from(day) * DAY)
    }

    /// Days since 1970.
    pub fn day(self) -> i32 {
        self.0.div_euclid(DAY).clamp(-MOST_DAYS, MOST_DAYS) as i32
    }

    pub fn until_next_minute(self) -> f32 {
        (MINUTE - self.0.rem_euclid(MINUTE)) as f32
    }

    /// As the clock reads, whether or not it changes on the way.
    pub fn until_midnight(self) -> f32 {
        (DAY - self.0.rem_euclid(DAY)) as f32
    }

    pub fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp::from_millisecond(self.0).unwrap_or_default())
    }

    /// `2026-12-25`
    pub fn iso_date(self) -> String {
        let civil = self.civil();
        format!("{:04}-{:02}-{:02}", civil.year(), civil.month(), civil.day())
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Month {
    first_day: i32,
}

impl Month {
    pub fn of(day: i32) -> Month {
        Month { first_day: day + 1 - i32::from(Wall::of_day(day).civil().day()) }
    }

    pub fn days(self) -> Range<i32> {
        self.first_day..self.first_day + i32::from(Wall::of_day(self.first_day).civil().days_in_month())
    }

    pub fn previous(self) -> Month {
        Month::of(self.first_day - 1)
    }

    pub fn next(self) -> Month {
        Month::of(self.days().end)
    }
}
