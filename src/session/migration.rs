//! How a game's record of an older version becomes one of the next.

use super::id::{Fingerprint, LogId};
use super::moves::Moves;
use super::totals::EARLIER;
use serde_json::{Value, json};
use std::collections::BTreeMap;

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

/// Before there were ids a game had only a number, and totals were not kept by device.
pub fn numbers_to_ids(data: &Value) -> Option<Value> {
    let mut data = data.clone();
    data.get("undos")?;
    let dealt = data.get("totals")?.get("games")?.clone();
    let salts = salts_of(&data);
    give_ids(&mut data, &salts);

    let mut shelved = Vec::new();
    let games = data.get_mut("games")?.as_array_mut()?;
    let present = games.len().saturating_sub(1);
    for (index, game) in games.iter_mut().enumerate() {
        let fingerprint = rewrite_log(game)?;
        if index < present && game["now"]["moves"] != 0 {
            shelved.push(game.clone());
            game["shelved_as"] = fingerprint.0.into();
        }
    }
    for game in data.get_mut("undone").and_then(Value::as_array_mut).into_iter().flatten() {
        rewrite_log(game)?;
    }
    data["totals"] = totals_by_device(&data)?;
    data["shelf"] = json!({ "games": shelved });
    data["clock"] = dealt.clone();
    data["dealt"] = dealt;
    Some(data)
}

/// For each game's number. Two files of one device should give a result the same id, so its salt is its score, which
/// outlasts its log. A win of 2048 that was played on between two files so gets two entries, but no device's is lost.
fn salts_of(data: &Value) -> BTreeMap<u64, u64> {
    let all = |path: &str| data.pointer(path).and_then(Value::as_array).into_iter().flatten();
    let found = (all("/records/top").map(|entry| (&entry["result"]["game"], &entry["result"]["score"])))
        .chain(all("/records/ascents").map(|ascent| (&ascent["game"], &ascent["score"])))
        .chain(all("/records/outcomes/recent").map(|outcome| (&outcome["game"], &outcome["figure"])))
        .chain(all("/games").chain(all("/undone")).map(|game| (&game["now"]["game"], &game["start"]["seed"])));
    let mut salts = BTreeMap::new();
    for (number, digits) in found {
        if let (Some(number), Some(Ok(salt))) = (number.as_u64(), digits.as_str().map(str::parse::<u128>)) {
            salts.entry(number).or_insert(salt as u64);
        }
    }
    salts
}

/// Also moves Fifteen's `practice` from the position to the turn's aid.
fn give_ids(value: &mut Value, salts: &BTreeMap<u64, u64>) {
    if value["position"]["practice"] == true {
        value["aid"] = "practice".into();
    }
    // Of outcomes and top scores, the latest had the greatest number.
    if let Some(number) = value["game"].as_u64().or(value["result"]["game"].as_u64()) {
        value["order"] = number.into();
    }
    if let Some(number) = value["game"].as_u64() {
        value["game"] = format!("{number}-{:x}", salts.get(&number).unwrap_or(&0)).into();
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| give_ids(field, salts)),
        Value::Array(items) => items.iter_mut().for_each(|item| give_ids(item, salts)),
        _ => {}
    }
}

/// Its moves had spaces between them.
fn rewrite_log(game: &mut Value) -> Option<Fingerprint> {
    let mut moves = Moves::default();
    game["moves"].as_str()?.split(' ').for_each(|word| moves.push(word));
    let id = LogId::try_from(game["now"]["game"].as_str()?.to_owned()).ok()?;
    let made = game["made"].as_u64()?;
    let is_played = moves.count() > 0 || game["now"]["moves"] != 0;
    game["order"] = if is_played { id.number } else { 0 }.into();
    game["moves"] = moves.text().into();
    game["undos"] = made.into();
    Some(Fingerprint::of(id, moves.text(), made))
}

/// Nothing tells whether two such saves are of one device, so they share a tally, and a merge takes the greater counts.
fn totals_by_device(data: &Value) -> Option<Value> {
    let (totals, records) = (&data["totals"], &data["records"]);
    let logs = ["games", "undone"].into_iter().filter_map(|list| data[list].as_array()).flatten();
    // Deals without a move were counted too. Only those that are still here can be told.
    let unplayed = logs.filter(|game| game["order"] == 0).count() as u64;
    let games = totals["games"].as_u64()?.saturating_sub(unplayed).min(totals["moves"].as_u64()?);
    let list = |name: &str| records["outcomes"].get(name).cloned().unwrap_or(json!([]));
    let tally = json!({
        "moves": totals["moves"], "milliseconds": totals["milliseconds"], "hints": totals["hints"], "games": games,
        "wins": records.get("wins").or(records.get("solved")).unwrap_or(&json!(0)), "ended": list("ended"),
    });
    Some(json!({ "devices": { EARLIER: tally }, "recent": list("recent") }))
}
