//! JSON as short text: deflated, in base 32. That has no letter case to lose, and takes little room in a QR code.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const LEVEL: u8 = 6;
/// So many bytes make so many letters.
const GROUP: (usize, usize) = (5, 8);

pub fn pack(json: &str) -> String {
    let mut bytes = compress_to_vec_zlib(json.as_bytes(), LEVEL);
    bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
    BASE32_NOPAD.encode(&bytes)
}

/// `None` if it is cut short or changed, or holds more than `most_bytes`. It has its own end and checksum, so whatever
/// follows it does no harm.
pub fn unpack(text: &str, most_bytes: usize) -> Option<Vec<u8>> {
    let length = text.find(|letter| !matches!(letter, 'A'..='Z' | '2'..='7')).unwrap_or(text.len());
    let bytes = BASE32_NOPAD.decode(&text.as_bytes()[..length - length % GROUP.1]).ok()?;
    decompress_to_vec_zlib_with_limit(&bytes, most_bytes).ok()
}
