//! How the Daily's record of an older version becomes one of the next.

use crate::session::migration::{numbers_to_ids, turns_to_logs};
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

/// In version 2 the days were among the records: a list of `results`, and all that version 1 had known as `earlier`.
pub fn days_to_the_shelf(data: &Value) -> Option<Value> {
    let mut data = numbers_to_ids(data)?;
    let days = data.get_mut("records")?.take();
    let (earlier, results) = (&days["days"]["earlier"], days["days"]["results"].as_array());
    let mut best = earlier["best"].as_str().map_or(Some(0), |digits| digits.parse::<u128>().ok())?;
    let mut words = Vec::new();
    for result in results.into_iter().flatten() {
        let score = result["score"].as_str()?;
        let par = if result["par"].is_null() { String::new() } else { format!("/{}", result["par"]) };
        words.push(format!("{}={score}{par}{}", result["day"], if result["late"] == true { "L" } else { "" }));
        best = best.max(score.parse().ok()?);
    }
    let mut diary = json!({ "results": words.join(" "), "best": best.to_string() });
    if let Some(last) = earlier["last_day"].as_i64() {
        let streak = earlier["streak"].as_i64()?;
        diary["runs"] = if streak > 0 { json!([[last.checked_sub(streak - 1)?, last]]) } else { json!([]) };
        diary["counts"] = json!([[last, earlier["finished"]]]);
        diary["longest_streak"] = earlier["longest_streak"].clone();
    }
    data["records"] = json!({});
    data["shelf"]["diary"] = diary;
    Some(data)
}
