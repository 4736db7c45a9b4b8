//! How the Daily's record of an older version becomes one of the next.

use crate::session::migration::turns_to_logs;
use serde_json::{Value, json};

/// In version 1 the Daily had a position and records of its own kind.
pub fn daily_turns_to_logs(data: &Value) -> Option<Value> {
    let mut data = data.clone();
    let mut results = Vec::new();
    for turn in data.get_mut("turns")?.as_array_mut()? {
        let old = turn.get_mut("position")?;
        let game = &old["game"];
        if old["left"] == 0 {
            results = vec![json!({ "day": old["day"], "score": game["score"], "par": old["par"] })];
        }
        *old = json!({ "board": game["board"], "score": game["score"], "left": old["left"], "day": old["day"] });
    }
    let records = data.get_mut("records")?;
    *records = json!({ "days": { "earlier": records, "results": results } });
    turns_to_logs(&data)
}
