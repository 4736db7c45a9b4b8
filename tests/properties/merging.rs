//! Merging is idempotent, commutative and associative in all progress, and loses no finished day and no best.

use crate::samples::{EXPORTS, pick, records_of};
use connect_it::{App, Event, Key, MemoryStore, Platform};
use connect_it_kit::Player;
use connect_it_kit::player::{DAY, MORNING};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const GAMES: [&str; 6] = ["connect-it", "climb", "daily", "puzzle", "2048", "fifteen"];

fn press(player: &mut Player, label: &str) {
    if let Some(index) = player.tree.iter().position(|node| node.enabled && node.label == label) {
        player.send(Event::Activate(index)).settle();
    }
}

fn make_a_move(player: &mut Player, game: &str, random: &mut Random) {
    if game == "2048" || game == "fifteen" {
        player.key(pick(random, &[Key::Left, Key::Up, Key::Right, Key::Down]));
        return;
    }
    let cells = player.cells();
    let touch = |a: usize, b: usize| a != b && (a % 5).abs_diff(b % 5) <= 1 && (a / 5).abs_diff(b / 5) <= 1;
    let pairs = (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| [a, b]));
    let pairs = Vec::from_iter(pairs.filter(|&[a, b]| touch(a, b) && cells[a] == cells[b]));
    if !pairs.is_empty() && !player.sees("Moves left 0") {
        player.drag(&pick(random, &pairs));
    }
}

/// Some moves in one game: the one on the board, a new one, one from a link or one from History.
fn play_a_while(player: &mut Player, random: &mut Random) {
    let game = pick(random, &GAMES);
    player.epoch = MORNING + random.random_range(0..4) * DAY;
    player.send(Event::Link(format!("game={game}"))).settle();
    match random.random_range(0..6) {
        0 if game == "2048" => ["Menu", "Previous mode", "New Game"].into_iter().for_each(|it| press(player, it)),
        0 | 1 => ["Reset", "New Game", "Another game", "Next level", "Calendar", "14 Mar 2026"]
            .into_iter()
            .for_each(|it| press(player, it)),
        2 => ["History", "Continue"].into_iter().for_each(|label| press(player, label)),
        3 => press(player.send(Event::Link(format!("game={game}&seed={}", random.random_range(0..3)))), "Replace"),
        _ => {}
    }
    for _ in 0..pick(random, &[1, 3, 30, 90]) {
        make_a_move(player, game, random);
    }
    if game == "puzzle" && player.settle().sees("Restart") && random.random() {
        press(player, "Restart");
        player.solve_puzzle();
    }
    if game == "fifteen" && player.settle().sees("Share board") && random.random() {
        player.solve_fifteen();
    }
    press(player.settle(), pick(random, &["Undo", "Hint", "Enter name", "Menu"]));
    press(player, "Save");
}

/// Exports of three devices that now and then take in each other's, at several times, and those of earlier releases.
fn exports(random: &mut Random) -> Vec<String> {
    let mut devices = [(); 3].map(|()| Player::device(random.random(), &MemoryStore::default()));
    devices.iter_mut().for_each(|player| _ = player.resize(390, 844, 0.06));
    let mut files = Vec::from(EXPORTS.map(str::to_owned));
    for _ in 0..60 {
        let player = &mut devices[random.random_range(0..3)];
        let file = pick(random, &files);
        match random.random_range(0..10) {
            0 | 1 => player.app.merge(file.as_bytes(), |_| true).unwrap(),
            2 if random.random_ratio(1, 3) => player.app.import(file.as_bytes(), |_| true).unwrap(),
            _ => {}
        }
        play_a_while(player, random);
        files.push(player.go_home().app.export());
    }
    files
}

/// `others` merged in turn on a device that has `first`.
fn merged(first: &str, others: &[&str]) -> String {
    let mut app = App::new(0, Box::<MemoryStore>::default(), Platform::default());
    app.import(first.as_bytes(), |_| true).unwrap();
    others.iter().for_each(|file| app.merge(file.as_bytes(), |_| true).unwrap());
    app.export()
}

/// All of each mode and size but which game is on the board, and what Undo reaches from there.
fn progress(export: &str) -> BTreeMap<String, Value> {
    let of_ledger = |data: &Value| {
        let is_begun_puzzle = |game: &Value| {
            game["now"]["position"].get("origin").is_some() && (game["order"] != 0 || game["now"]["aid"] == "hints")
        };
        let present =
            data["games"].as_array()?.last().filter(|game| game["now"]["moves"] != 0 || is_begun_puzzle(game));
        let games = present.into_iter().chain(data["shelf"]["games"].as_array().into_iter().flatten());
        let games = BTreeSet::from_iter(games.map(|game| format!("{} {} {}", game["now"], game["moves"], game["day"])));
        Some(json!([games, data["totals"], data["records"], data["shelf"]["diary"]]))
    };
    records_of(export).into_iter().filter_map(|(key, record)| Some((key, of_ledger(&record["data"])?))).collect()
}

#[track_caller]
fn assert_same_progress(first: &str, second: &str, law: &str) {
    let (first, second) = (progress(first), progress(second));
    assert!(first.keys().eq(second.keys()), "{law}");
    first.iter().for_each(|(key, value)| assert_eq!(*value, second[key], "{law}, in {key}"));
}

fn finished_days(export: &str) -> BTreeSet<i64> {
    let records = records_of(export);
    let diary = records.get("daily").map_or(&Value::Null, |record| &record["data"]["shelf"]["diary"]);
    let (mut days, mut day) = (BTreeSet::new(), 0);
    for word in diary["results"].as_str().unwrap_or_default().split_terminator(' ') {
        day = word.split_once('=').map_or(day + 1, |(day, _)| day.parse().unwrap());
        days.insert(day);
    }
    let runs = diary["runs"].as_array().into_iter().flatten();
    days.extend(runs.flat_map(|run| run[0].as_i64().unwrap()..=run[1].as_i64().unwrap()));
    days
}

/// By record and path. The greater is the better.
fn bests(export: &str) -> BTreeMap<String, i128> {
    let mut bests = BTreeMap::new();
    for (key, record) in records_of(export) {
        let records = &record["data"]["records"];
        let paths = ["/best/dealt/score", "/best/linked/score", "/high/dealt/score", "/largest", "/longest_chain"];
        let mut found = Vec::from_iter(paths.map(|path| (path.to_owned(), records.pointer(path), 1)));
        found.push(("days".into(), record.pointer("/data/shelf/diary/best"), 1));
        for best in records["bests"].as_array().into_iter().flatten() {
            found.extend(["moves", "milliseconds"].map(|name| (format!("{} {name}", best["aid"]), best.get(name), -1)));
        }
        let stars = records["stars"].as_str().unwrap_or_default().bytes().enumerate();
        bests.extend(stars.map(|(level, digit)| (format!("level {level}"), digit.into())));
        let ascent = records["ascents"].as_array().into_iter().flatten().find(|ascent| ascent["aid"] == "none");
        found.push(("climb".into(), ascent.map(|ascent| &ascent["tile"]), 1));
        for (name, value, sign) in found {
            let number = value.map(|value| value.to_string().trim_matches('"').parse::<i128>().unwrap());
            bests.extend(number.map(|number| (format!("{key} {name}"), sign * number)));
        }
    }
    bests
}

#[test]
fn the_order_of_merges_does_not_matter_and_none_loses_a_day_or_a_best() {
    let (mut days, mut changes) = (0, 0);
    for seed in 0..3 {
        let random = &mut Random::seed_from_u64(seed);
        let files = exports(random);
        for _ in 0..60 {
            let [a, b, c] = &[(); 3].map(|()| merged(&pick(random, &files), &[]));
            let both = merged(a, &[b]);
            assert_same_progress(&merged(a, &[a]), a, "idempotent");
            assert_eq!(merged(&both, &[a, b]), both, "a second merge changes nothing");
            assert_same_progress(&merged(b, &[a]), &both, "commutative");
            assert_same_progress(&merged(&both, &[c]), &merged(a, &[&merged(b, &[c])]), "associative");

            assert_eq!(finished_days(&both), &finished_days(a) | &finished_days(b));
            let kept = bests(&both);
            assert!(bests(a).into_iter().chain(bests(b)).all(|(name, best)| kept[&name] >= best));
            days += finished_days(&both).len() - finished_days(a).len();
            changes += usize::from(progress(&both) != progress(a));
        }
    }
    assert!(days > 100 && changes > 100, "the merges were no trifles: {days} days in {changes} changes");
}
