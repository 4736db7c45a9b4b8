//! How a game's record of an older version becomes one of the next.

use serde_json::{Value, json};

/// Version 1 had `turns`: those that Undo led back to, and the present one. Each game among them becomes a log.
pub fn turns_to_logs(data: &Value) -> Option<Value> {
    let turns = data["turns"].as_array()?;
    let log = |game: &[Value]| {
        let made = game.len() - 1;
        json!({ "start": game[0], "jumps": game[1..], "moves": "", "made": made, "now": game[made] })
    };
    let games: Vec<Value> = turns.chunk_by(|a, b| a["game"] == b["game"]).map(log).collect();
    let undos = turns.len().saturating_sub(1);
    Some(json!({ "games": games, "undos": undos, "totals": data["totals"], "records": data["records"] }))
}

/// Version 1 also took every game up to the one numbered by the record `last_won` as won.
pub fn turns_to_logs_with_wins(data: &Value, last_won: &str) -> Option<Value> {
    let last_won = data["records"][last_won].as_u64()?;
    let mut data = turns_to_logs(data)?;
    for game in data["games"].as_array_mut()? {
        let now = game["now"].as_object_mut()?;
        now.insert("has_won".into(), (now.get("game")?.as_u64()? <= last_won).into());
    }
    Some(data)
}
