//! A link that carries progress: `progress=` and a small export, deflated, in base 32. That has no letter case to lose,
//! and in capitals takes the least room in a QR code.

use super::error::LinkError;
use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub const FIELD: &str = "progress=";
/// Far more than any that the app makes.
const MOST_BYTES: usize = 100_000;
/// So many bytes make so many letters.
const GROUP: (usize, usize) = (5, 8);

/// What follows [`FIELD`].
pub fn pack(file: &str) -> String {
    let mut bytes = compress_to_vec_zlib(file.as_bytes(), 9);
    bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
    BASE32_NOPAD.encode(&bytes)
}

/// The export in a [`plain`](super::plain) text, or `None` if that is no such link.
pub fn unpack(text: &str) -> Option<Result<Vec<u8>, LinkError>> {
    let text = super::pasted::unbroken(text).to_ascii_uppercase();
    let (_, rest) = text.split_once(&FIELD.to_ascii_uppercase())?;
    // The stream has its own end and checksum, so words that follow it do no harm.
    let length = rest.find(|letter| !matches!(letter, 'A'..='Z' | '2'..='7')).unwrap_or(rest.len());
    let bytes = BASE32_NOPAD.decode(&rest.as_bytes()[..length - length % GROUP.1]).unwrap_or_default();
    Some(decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|_| LinkError::BadProgress))
}
