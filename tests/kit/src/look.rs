//! Looks with random values.

use rand::RngExt;
use serde_json::{Map, Value};

const COLOURS: &str = "tile_2 tile_4 tile_8 tile_16 tile_32 tile_64 tile_128 tile_256 tile_512 tile_1024 \
                       numbers rim stones board background text accent";
const NUMBERS: [(&str, u32, u32); 10] = [
    ("circle_size", 60, 110),
    ("line_size", 25, 250),
    ("rim_size", 0, 200),
    ("number_size", 60, 140),
    ("text_size", 100, 200),
    ("line_ms", 10, 800),
    ("collapse_ms", 10, 800),
    ("fall_ms", 10, 800),
    ("growth_ms", 10, 800),
    ("slide_ms", 10, 800),
];

/// As JSON. Half of its numbers are at an end of their range.
pub fn random_look(random: &mut impl RngExt) -> String {
    let mut look = Map::new();
    let starts = ["warm", "dark", "contrast", "colour-blind", "lagoon"];
    look.insert("start_from".into(), starts[random.random_range(0..5)].into());
    for key in COLOURS.split(' ') {
        look.insert(key.into(), format!("{:06x}", random.random_range(0..1 << 24)).into());
    }
    for (key, least, most) in NUMBERS {
        let within = random.random_range(least..=most);
        look.insert(key.into(), [least, most, within, within][random.random_range(0..4)].into());
    }
    Value::Object(look).to_string()
}
