//! Parsed JSON can take a hundred times the memory of its text, so a file is weighed before it is parsed.

/// In values, of about 100 bytes each once parsed. A game weighs about 55, and all shelves hold some 1,100 at most.
const MOST_WEIGHT: usize = 140_000;
/// A map's first node has room for eleven entries.
const OBJECT_WEIGHT: usize = 6;
/// Here the parser gives up by itself.
const MOST_DEPTH: usize = 128;

pub fn is_too_bulky(json: &[u8]) -> bool {
    let (mut weight, mut depth) = (0, 0usize);
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next().filter(|_| depth <= MOST_DEPTH && weight <= MOST_WEIGHT) {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b',', false) => weight += 1,
            (b'[' | b'{', false) => {
                weight += if *byte == b'{' { OBJECT_WEIGHT } else { 2 };
                depth += 1;
            }
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    weight > MOST_WEIGHT
}
