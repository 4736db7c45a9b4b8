//! The wall clock, and the nights when it changes.

use connect_it::{Event, Time};
use js_sys::Date;

const MINUTE: f64 = 60_000.0;
const DAY: f64 = 1440.0 * MINUTE;

fn wall_of(date: &Date) -> f64 {
    date.get_time() - date.get_timezone_offset() * MINUTE
}

pub fn time_at(monotonic: f64) -> Time {
    Time { monotonic, wall: Some(wall_of(&Date::new_0()) as i64) }
}

#[derive(Default)]
pub struct ClockChange {
    /// The wall's minute when it was last worked out.
    checked: Option<i64>,
    minutes: i32,
}

impl ClockChange {
    /// What to tell the app, if the change that is to come before midnight is another than it knows.
    pub fn news(&mut self, time: Time) -> Option<Event> {
        let minute = time.wall.map(|wall| wall / MINUTE as i64);
        if std::mem::replace(&mut self.checked, minute) == minute {
            return None;
        }
        let now = Date::new_0();
        let tomorrow =
            Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
        let skipped = DAY - wall_of(&now).rem_euclid(DAY) - (tomorrow.get_time() - now.get_time());
        let minutes = (skipped / MINUTE).round() as i32;
        (std::mem::replace(&mut self.minutes, minutes) != minutes).then_some(Event::ClockChange(minutes))
    }
}
