//! Numbers, and other people's text, as the player reads them.

/// `12,480`, and from a million millions on `1.84e19`.
pub fn number<T: Into<u128>>(value: T) -> String {
    let digits = value.into().to_string();
    if digits.len() > 12 {
        return format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1);
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// In about three digits, rounded down: `940`, `2.3K`, `20K`, `1.2M`.
pub fn compact(value: u128) -> String {
    let thousands = value.checked_ilog10().unwrap_or(0) / 3;
    let Some(unit) = ["", "K", "M", "G", "T", "P", "E"].get(thousands as usize) else { return number(value) };
    let tenths = value * 10 / 1000u128.pow(thousands);
    if tenths < 100 && thousands > 0 {
        format!("{}.{}{unit}", tenths / 10, tenths % 10)
    } else {
        format!("{}{unit}", tenths / 10)
    }
}

/// `1 move`, `1,200 moves`
pub fn count(value: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// `3:07`, `1:03:07`
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `7 h 12 min`, rounded up.
pub fn wait(milliseconds: f32) -> String {
    let minutes = (milliseconds / 60_000.0).ceil() as u32;
    match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {} min", minutes % 60),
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
pub fn square(size: usize) -> String {
    format!("{size}x{size}")
}

/// Someone's text in a message: quoted, short, and without control characters.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().filter(|c| !c.is_control()).take(24).collect();
    format!("\"{start}{}\"", if text.chars().nth(24).is_some() { "…" } else { "" })
}

/// Stands for a record that has not been set.
pub const NO_VALUE: &str = "–";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times() {
        assert_eq!([0, 999, 1000, 12_480, 1 << 64].map(number::<u128>), ["0", "999", "1,000", "12,480", "1.84e19"]);
        assert_eq!([999, 187_000, 3_787_000].map(duration), ["0:00", "3:07", "1:03:07"]);
    }
}
