//! Powers of two, kept as their exponents, with zero for an empty cell.

use crate::link::board::{BoardError, format_values};
use crate::save::damage::Damage;
pub use crate::words::format::MAX_EXPONENT;
use crate::words::text;

pub fn value(exponent: u8) -> u128 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

pub fn values(exponents: &[u8]) -> Vec<u128> {
    exponents.iter().map(|&exponent| value(exponent)).collect()
}

pub fn text(exponents: &[u8]) -> String {
    format_values(&values(exponents))
}

pub fn exponents(values: &[u128]) -> Result<Vec<u8>, BoardError> {
    let exponent = |&value: &u128| match value {
        0 => Ok(0),
        _ if value == 1 || !value.is_power_of_two() => Err(BoardError::NotATile(value)),
        _ if value.ilog2() > MAX_EXPONENT.into() => Err(BoardError::TileTooLarge(value)),
        _ => Ok(value.ilog2() as u8),
    };
    values.iter().map(exponent).collect()
}

/// For a loaded record.
pub fn check_exponent(exponent: u8) -> Result<(), Damage> {
    Damage::unless(exponent <= MAX_EXPONENT, text!(damage_largest_tile))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::format::short_label;

    #[test]
    fn labels_go_on_by_thousands() {
        let labels = [0, 1, 9, 10, 11, 19, 20, 21, 30, 40, 50, 60, 69].map(short_label);
        assert_eq!(labels, ["", "2", "512", "1K", "2K", "512K", "1M", "2M", "1G", "1T", "1P", "1E", "512E"]);
    }

    #[test]
    fn only_powers_of_two_in_range_are_tiles() {
        assert_eq!(exponents(&[0, 2, 1 << 69]), Ok(vec![0, 1, 69]));
        assert!([1, 3, 12, 1 << 70].iter().all(|&value| exponents(&[value]).is_err()));
    }
}
