//! Numbers, dates, lists and other people's text, as the player reads them.

use super::{Language, Text, text};
use crate::basics::calendar::{Month, Wall, weekday};

/// 512E, the last label of a tile.
pub const MAX_EXPONENT: u8 = 69;

pub fn number(value: impl Into<u128>) -> Text {
    Text::Number(value.into())
}

/// In about three digits, rounded: `940`, `2.3K`, `7K`, `20K`, `1.2M`.
pub fn compact(value: u128) -> Text {
    let thousands = value.checked_ilog10().unwrap_or(0) / 3;
    let Some(unit) = ["", "K", "M", "G", "T", "P", "E"].get(thousands as usize) else { return number(value) };
    let whole = 1000u128.pow(thousands);
    let tenths = (value * 10 + whole / 2) / whole;
    if tenths < 100 && !tenths.is_multiple_of(10) {
        text!(decimal, whole = tenths / 10, fraction = format!("{}{unit}", tenths % 10))
    } else {
        format!("{}{unit}", (value + whole / 2) / whole).into()
    }
}

/// `512`, `1K`, `2M`, … and nothing for an empty cell.
pub fn short_label(exponent: u8) -> String {
    match exponent {
        0 => String::new(),
        _ => format!("{}{}", 1 << (exponent % 10), ["", "K", "M", "G", "T", "P", "E"][usize::from(exponent / 10)]),
    }
}

/// `4x4`
pub fn square(side: usize) -> Text {
    text!(size, side)
}

/// `3:07`, `1:03:07`
pub fn duration(milliseconds: u64) -> Text {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60).into(),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60).into(),
    }
}

/// `7 h 12 min`, rounded up.
pub fn wait(milliseconds: f32) -> Text {
    let minutes = (milliseconds / 60_000.0).ceil() as u32;
    match minutes / 60 {
        0 => text!(wait_minutes, minutes),
        hours => text!(wait_hours, hours, minutes = minutes % 60),
    }
}

/// `25 Dec 2026`, of a day since 1970.
pub fn date(day: i32) -> Text {
    let civil = Wall::of_day(day).civil();
    text!(date, day = civil.day() as u8, month = civil.month() as u8, year = Text::verbatim(civil.year()))
}

/// `25 Dec 2026, 08:05`
pub fn date_and_time(wall: Wall) -> Text {
    let (hour, minutes) = (wall.civil().hour() as u8, format!("{:02}", wall.civil().minute()));
    text!(date_and_time, date = date(wall.day()), hour, minutes)
}

/// `March 2026`
pub fn month(month: Month) -> Text {
    let civil = Wall::of_day(month.days().start).civil();
    text!(month_and_year, month = civil.month() as u8, year = Text::verbatim(civil.year()))
}

pub fn weekday_name(day: i32) -> Text {
    text!(weekday_name, weekday = weekday(day))
}

/// Someone's text in a message: quoted, short, and without control characters.
pub fn quoted(text: &str) -> Text {
    let start: String = text.chars().filter(|c| !c.is_control()).take(24).collect();
    text!(quoted, text = start + if text.chars().nth(24).is_some() { "…" } else { "" })
}

/// The one of the `known` texts that this is the English of, or else this as it is.
pub fn recognised(english: String, known: &[Text]) -> Text {
    known.iter().find(|text| Language::ENGLISH.words(text) == english).cloned().unwrap_or(english.into())
}

/// Why a file could not be used, as Rust or a library says it. The commonest causes are translated.
pub fn system_cause(cause: String) -> Text {
    recognised(cause, &[text!(cause_denied), text!(cause_read_only), text!(cause_not_found)])
}

fn join(texts: impl IntoIterator<Item = Text>, pair: fn(Text, Text) -> Text) -> Text {
    texts.into_iter().reduce(pair).unwrap_or_default()
}

pub fn sentences(texts: impl IntoIterator<Item = Text>) -> Text {
    join(texts, |first, second| text!(join_sentences, first, second))
}

pub fn lines(texts: impl IntoIterator<Item = Text>) -> Text {
    join(texts, |first, second| text!(join_lines, first, second))
}

/// `a, b, c`
pub fn list(texts: impl IntoIterator<Item = Text>) -> Text {
    join(texts, |first, second| text!(join_items, first, second))
}

/// `a, b and c`
pub fn all_of(mut texts: Vec<Text>) -> Text {
    match texts.pop() {
        Some(last) if !texts.is_empty() => text!(join_last, others = list(texts), last),
        only => only.unwrap_or_default(),
    }
}

/// `a, b; c, d`
pub fn groups(texts: impl IntoIterator<Item = Text>) -> Text {
    join(texts, |first, second| text!(join_groups, first, second))
}

/// `a or b or c`
pub fn alternatives(texts: impl IntoIterator<Item = Text>) -> Text {
    join(texts, |first, second| text!(join_alternatives, first, second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_numbers_are_rounded() {
        let shown = [0, 940, 2349, 6990, 13_816, 1_250_000].map(|value| Language::ENGLISH.words(&compact(value)));
        assert_eq!(shown, ["0", "940", "2.3K", "7K", "14K", "1.3M"]);
    }

    #[test]
    fn times_and_dates() {
        let english = |text| Language::ENGLISH.words(&text);
        assert_eq!([999, 187_000, 3_787_000].map(duration).map(english), ["0:00", "3:07", "1:03:07"]);
        assert_eq!(english(date_and_time(Wall(1_798_185_900_000))), "25 Dec 2026, 08:05");
        assert_eq!([month(Month::of(20_526)), weekday_name(20_526)].map(english), ["March 2026", "Saturday"]);
    }

    #[test]
    fn dates_have_each_languages_order_and_cases() {
        let written = |tag| {
            let texts = [date_and_time(Wall(1_798_185_900_000)), month(Month::of(20_526)), weekday_name(20_526)];
            texts.map(|text| Language::asked_for(tag).unwrap().words(&text).replace('\u{202f}', " "))
        };
        assert_eq!(written("ru"), ["25 дек. 2026 г., 08:05", "март 2026 г.", "суббота"]);
        assert_eq!(written("pt"), ["25 de dez. de 2026 08:05", "março de 2026", "sábado"]);
        assert_eq!(written("ja"), ["2026年12月25日 8:05", "2026年3月", "土曜日"]);
    }
}
