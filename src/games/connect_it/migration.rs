//! How the Daily's record of an older version becomes one of the next.

use crate::session::migration::turns_to_logs;
use serde_json::{Value, json};

/// In version 1 the Daily had a position and records of its own kind. Its par is left out: that follows from the day.
pub fn daily_turns_to_logs(data: &Value) -> Option<Value> {
    let mut data = data.clone();
    for turn in data.get_mut("turns")?.as_array_mut()? {
        let old = turn.get_mut("position")?;
        let game = &old["game"];
        *old = json!({ "board": game["board"], "score": game["score"], "left": old["left"], "day": old["day"] });
    }
    let records = data.get_mut("records")?;
    *records = json!({ "days": records });
    turns_to_logs(&data)
}
