//! No events, link, look or save make the app panic, or write what it cannot read.

use crate::events::{can_merge, pause, random_events, stroke};
use crate::samples::{EXPORTS, LINKS, mutated, pick, records_of, store_of, with_a_mutated_field};
use connect_it::{Event, Key, MemoryStore, Platform, Role, Store, Viewport};
use connect_it_kit::look::random_look;
use connect_it_kit::screens::{BUSY_2048, CLIMB_CHALLENGE, DAILY_CHALLENGE, EASY_FIFTEEN, LOSING_2048};
use connect_it_kit::{Player, SHOWCASE, first_pair};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, BTreeSet};

fn link(text: &str) -> Event {
    Event::Link(text.into())
}

#[test]
fn no_sequence_of_events_panics_or_writes_a_bad_save() {
    let total: usize = std::env::var("RANDOM_EVENTS").map_or(40_000, |count| count.parse().unwrap());
    let (mut headings, mut sent) = (BTreeSet::new(), 0);
    for seed in 0.. {
        let random = &mut Random::seed_from_u64(seed);
        // From each release's saves in turn, and as often from none.
        let store =
            EXPORTS.get(seed as usize % (2 * EXPORTS.len())).map_or_else(MemoryStore::default, |it| store_of(it));
        let mut windows = [0, 1].map(|_| Player::unstarted(store.clone(), Platform::default()));
        // Chance seldom leads to these, so two of the runs without saves start there.
        match (seed as usize).checked_sub(EXPORTS.len()) {
            Some(0) => _ = windows[0].send(link(LOSING_2048)).settle().keys(&[Key::Left]).tap(&["Enter name"]),
            Some(1) => _ = windows[0].send(link(EASY_FIFTEEN)).settle().keys(&[Key::Left; 2]),
            _ => {}
        }
        windows.iter_mut().for_each(|player| _ = player.resize(96, 160, 1.0));
        for _ in 0..2000 {
            let player = &mut windows[usize::from(random.random_ratio(1, 12))];
            for event in random_events(player, random) {
                player.post(event);
                sent += 1;
            }
            if random.random_ratio(1, 100) {
                player.post(Event::Resize(Viewport::new(
                    random.random_range(0..200),
                    random.random_range(0..200),
                    random.random_range(0.1..3.0),
                )));
                player.epoch += pick(random, &[0, 0, 0, 86_400_000, -86_400_000, i64::MAX >> 16]);
            }
            // Most runs stay in English, in which their headings and warnings are looked for.
            if seed % 5 != 4 {
                player.app.set_language("en").unwrap();
            }
            let pause = pause(random);
            headings.extend(
                player.skip(pause).tree.iter().filter(|node| node.role == Role::Heading).map(|node| node.label.clone()),
            );
        }
        assert_eq!(
            windows
                .iter()
                .chain([&Player::open_in(&store, "lang=en")])
                .map(|player| player.times_heard("the save was damaged"))
                .sum::<usize>(),
            0,
            "seed {seed}"
        );
        if sent >= total {
            break;
        }
    }
    for screen in [
        "Theme",
        "Customise",
        "Calendar",
        "Climb",
        "Climb statistics",
        "Replay",
        "About",
        "How to play",
        "Daily statistics",
        "2048 settings",
        "Your name",
        "You win!",
        "Solved!",
        "Import this file?",
    ] {
        assert!(headings.contains(screen), "{screen} is not among {headings:?}");
    }
    println!("{sent} events reached {headings:?}");
}

#[test]
fn no_events_in_a_review_panic_or_change_a_save() {
    let mut replies = 0;
    for (seed, link) in (0..24).zip([DAILY_CHALLENGE, CLIMB_CHALLENGE, BUSY_2048].into_iter().cycle()) {
        let (random, mut player) = (&mut Random::seed_from_u64(seed), Player::open(link));
        if link == BUSY_2048 { player.lose().settle() } else { player.use_up_moves() }.tap(&["Review my game"]);
        let games = |player: &mut Player| records_of(&player.app.export()).into_iter().filter(|it| it.0 != "settings");
        let before = Vec::from_iter(games(player.resize(96, 160, 1.0)));
        for _ in 0..300 {
            let stays = |event: &Event| !matches!(event, Event::Link(_) | Event::Paste(_) | Event::Import(_));
            for event in random_events(&player, random).into_iter().filter(stays) {
                if player.labels().contains(&"Review") {
                    player.send(event);
                }
            }
            if !player.skip(pause(random)).labels().contains(&"Review") {
                activate(player.settle(), "Review my game");
                // The other times, events come while it is still judging.
                if random.random_ratio(3, 4) {
                    player.settle();
                }
            }
        }
        replies += player.times_heard("Yes!") + player.times_heard("Try a");
        assert!(games(&mut player).eq(before), "seed {seed}");
    }
    assert!(replies > 20, "{replies}");
}

#[test]
fn no_text_of_a_look_panics() {
    let (random, mut player) = (&mut Random::seed_from_u64(4), Player::open(SHOWCASE));
    player.resize(64, 108, 1.0);
    let mut refused = 0;
    for _ in 0..2000 {
        refused += usize::from(player.app.set_look(mutated(&random_look(random), random).as_bytes()).is_err());
        player.frame();
    }
    assert!((500..1950).contains(&refused), "both valid and invalid looks are tried: {refused}");
}

#[test]
fn no_link_panics() {
    let (random, mut player) = (&mut Random::seed_from_u64(1), Player::open(SHOWCASE));
    player.resize(64, 108, 1.0);
    for _ in 0..5000 {
        let link = pick(random, &LINKS);
        player
            .send(Event::Link(mutated(link, random)))
            .send(stroke(Key::Tab))
            .send(stroke(Key::Enter))
            .send(stroke(Key::Left))
            .skip(50.0);
    }
    let refused = player.times_heard("The link is invalid");
    assert!((1000..4750).contains(&refused), "both valid and invalid links are tried: {refused}");
}

fn activate(player: &mut Player, label: &str) {
    if let Some(index) = player.tree.iter().position(|node| node.enabled && node.label == label) {
        player.send(Event::Activate(index));
    }
}

/// Opens the game, takes back, moves, asks for a hint, and looks at all that shows its records.
fn try_out(game: &str, player: &mut Player) {
    player.send(Event::Link(format!("game={game}")));
    let has_a_rival = player.sees("Watch theirs");
    for key in [Key::Char('u'), Key::Char('r'), Key::Char('h'), Key::Left, Key::Up, Key::Right] {
        player.send(stroke(key));
    }
    if can_merge(player) {
        let [from, to] = first_pair(&player.cells());
        for cell in [from, to, to] {
            let first = player.tree.iter().position(|node| node.role == Role::Cell).unwrap();
            player.send(Event::Activate(first + cell));
        }
    }
    for label in ["Watch theirs", "Back", "Review my game", "Back"].into_iter().filter(|_| has_a_rival) {
        activate(player.skip(700.0), label);
    }
    for label in ["Statistics", "Back", "History", "Continue", "History", "Watch", "Step", "Back", "Back", "Calendar"] {
        activate(player.skip(700.0), label);
    }
    player.send(Event::Back).send(Event::Back).send(Event::Back);
}

#[test]
fn no_save_of_any_mode_or_release_panics() {
    const ROUNDS: usize = 120;
    let random = &mut Random::seed_from_u64(2);
    // For each game, how often its save was refused, and how often a move was made in it.
    let mut counts: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    for (key, record) in EXPORTS.into_iter().flat_map(records_of) {
        let games = ["connect-it", "climb", "daily", "2048", "fifteen"];
        let game = games.into_iter().find(|game| key.starts_with(game)).unwrap_or(games[0]);
        for round in 0..ROUNDS {
            let spoilt = match round % 4 {
                0 => mutated(&record.to_string(), random),
                _ => with_a_mutated_field(&record, random).to_string(),
            };
            let mut store = MemoryStore::default();
            store.write(&key, &spoilt).unwrap();
            let mut player = Player::unstarted(store.clone(), Platform::default());
            let is_refused = player.resize(32, 54, 1.0).times_heard("damaged") > 0;
            try_out(game, &mut player);
            let has_moved = player.times_heard("Made ") + player.times_heard("Move") > 0;
            let [refused, played] = counts.entry(game).or_default();
            *refused += usize::from(is_refused);
            *played += usize::from(has_moved && !is_refused);
            assert_eq!(Player::unstarted(store, Platform::default()).resize(1, 1, 1.0).times_heard("damaged"), 0);
        }
    }
    assert!(counts.len() == 5 && counts.values().flatten().all(|&count| count >= 40), "{counts:?}");
}
