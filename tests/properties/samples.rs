//! Links and saves of every mode and release, and ways to spoil them.

use connect_it::{MemoryStore, Store};
use connect_it_kit::SHOWCASE;
use connect_it_kit::screens::{
    BUSY_2048, CLIMB, CLIMB_CHALLENGE, DAILY_CHALLENGE, EASY_FIFTEEN, LOSING_2048, ROW_PUZZLE, WINNING_2048,
};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub const EXPORTS: [&str; 7] = [
    include_str!("../fixtures/version-1.json"),
    include_str!("../fixtures/version-2.json"),
    include_str!("../fixtures/version-3.json"),
    include_str!("../fixtures/puzzles.json"),
    include_str!("../fixtures/challenges.json"),
    include_str!("../released/saves.json"),
    include_str!("../released/second/saves.json"),
];
pub const LINKS: [&str; 18] = [
    include_str!("../fixtures/version-3.link"),
    SHOWCASE,
    BUSY_2048,
    WINNING_2048,
    LOSING_2048,
    EASY_FIFTEEN,
    CLIMB,
    CLIMB_CHALLENGE,
    DAILY_CHALLENGE,
    ROW_PUZZLE,
    "game=puzzle",
    "game=puzzle&level=47",
    "game=puzzle&seed=4",
    "game=daily",
    "game=climb",
    "game=fifteen&board=1,2,3,4,5,6,7,0,8",
    "1 2 3/4 5 6/7 0 8",
    "game=2048",
];
const AWKWARD: [&str; 16] = [
    "0",
    "1",
    "2",
    "3",
    "5",
    "69",
    "70",
    "255",
    "-1",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "590295810358705651712",
    "340282366920938463463374607431768211455",
    "null",
];

pub fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())].clone()
}

/// With one number swapped for an awkward one, or a few characters changed.
pub fn mutated(text: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let start = random.random_range(0..characters.len());
    if let Some(first) =
        (start..characters.len()).find(|&at| characters[at].is_ascii_digit()).filter(|_| random.random_ratio(3, 4))
    {
        let length = characters[first..].iter().take_while(|c| c.is_ascii_digit()).count();

        characters.splice(first..first + length, pick(random, &AWKWARD).chars());
    } else {
        let end = characters.len().min(start + random.random_range(0..4));
        characters
            .splice(start..end, pick(random, &["", ",", "%", "&", "=", "#", "\"", "{", "]", "é😀", "\0"]).chars());
    }
    characters.into_iter().collect()
}

/// Notes where each value lies, under its path without the indices of lists.
fn note_fields(value: &Value, path: &str, field: &str, found: &mut BTreeMap<String, Vec<String>>) {
    match value {
        Value::Object(entries) => {
            for (key, inner) in entries {
                note_fields(inner, &format!("{path}/{key}"), &format!("{field}/{key}"), found);
            }
        }
        Value::Array(items) => {
            for (index, inner) in items.iter().enumerate() {
                note_fields(inner, &format!("{path}/{index}"), field, found);
            }
        }
        _ => found.entry(field.into()).or_default().push(path.into()),
    }
}

/// With one value spoilt. Each field is as likely as any other, though boards and moves make up most of the text.
pub fn with_a_mutated_field(record: &Value, random: &mut Random) -> Value {
    let mut fields = BTreeMap::new();
    note_fields(record, "", "", &mut fields);
    let paths = pick(random, &Vec::from_iter(fields.values()));
    let mut record = record.clone();
    let value = record.pointer_mut(&pick(random, paths)).unwrap();
    *value = match value.as_str().filter(|text| !text.is_empty()) {
        Some(text) => mutated(text, random).into(),
        None => serde_json::from_str(pick(random, &AWKWARD)).unwrap(),
    };
    record
}

pub fn records_of(export: &str) -> Map<String, Value> {
    serde_json::from_str::<Value>(export).unwrap()["records"].as_object().unwrap().clone()
}

pub fn store_of(export: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    for (key, record) in records_of(export) {
        store.write(&key, &record.to_string()).unwrap();
    }
    store
}
