//! Seeded properties of the whole app. `RANDOM_EVENTS=1000000` makes the long run.

use connect_it::{Event, Key, KeyPlace, Keystroke, MemoryStore, Phase, PixelRect, Platform, Role, Store, Viewport};
use connect_it_kit::look::random_look;
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, LOSING_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE, all_equal};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

const EXPORT: &str = include_str!("fixtures/version-1.json");
const LINKS: [&str; 7] =
    [SHOWCASE, BUSY_2048, WINNING_2048, LOSING_2048, EASY_FIFTEEN, "game=fifteen&board=1,2,3,4,5,6,7,0,8", "game=2048"];

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())].clone()
}

/// With one number swapped for an awkward one, or a few characters changed.
fn mutated(text: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let start = random.random_range(0..characters.len());
    if let Some(first) =
        (start..characters.len()).find(|&at| characters[at].is_ascii_digit()).filter(|_| random.random_ratio(3, 4))
    {
        let length = characters[first..].iter().take_while(|c| c.is_ascii_digit()).count();
        let awkward = [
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
        characters.splice(first..first + length, pick(random, &awkward).chars());
    } else {
        let end = characters.len().min(start + random.random_range(0..4));
        characters
            .splice(start..end, pick(random, &["", ",", "%", "&", "=", "#", "\"", "{", "]", "é😀", "\0"]).chars());
    }
    characters.into_iter().collect()
}

/// A few events that make sense together, or none at all.
fn random_events(player: &Player, random: &mut Random) -> Vec<Event> {
    let pointer = |phase, (x, y): (f32, f32)| Event::Pointer { id: 1, phase, x, y };
    let node = pick(random, &player.tree);
    let buttons: Vec<_> = player.tree.iter().filter(|node| node.enabled && node.role != Role::Cell).collect();
    let anywhere = (random.random_range(-50.0..900.0), random.random_range(-50.0..900.0));
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Tab, Key::BackTab, Key::Backspace];
    match random.random_range(0..100) {
        0..14 if !buttons.is_empty() => {
            let at = center(pick(random, &buttons).rect);
            vec![pointer(Phase::Down, at), pointer(Phase::Up, at)]
        }
        14..34
            if player.sees("Score") && player.cells().len() == 25 && !player.sees("Time") && !player.sees("Reset.") =>
        {
            let [from, to] = connect_it_kit::first_pair(&player.cells()).map(|cell| player.cell(cell));
            vec![pointer(Phase::Down, from), pointer(Phase::Move, to), pointer(Phase::Up, to)]
        }
        0..55 => vec![Event::Key(pick(random, &keys))],
        55..62 => vec![Event::Key(Key::Char(pick(random, &['u', 'h', 'q', 'e', ' ', 'w', '3', 'é', '\u{301}', '😀'])))],
        62..80 => vec![pointer(pick(random, &[Phase::Down, Phase::Move, Phase::Move, Phase::Up]), center(node.rect))],
        80..86 => {
            let (x, y) = pick(random, &[anywhere, anywhere, (f32::NAN, 0.0), (1e30, -1e30), (1e15, 3.0)]);
            vec![Event::Pointer {
                id: random.random_range(1..3),
                phase: pick(random, &[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]),
                x,
                y,
            }]
        }
        86..90 => vec![pick(random, &[Event::Activate, Event::Focus])(random.random_range(0..45))],
        90..93 => vec![pick(random, &[Event::Back, Event::Key(Key::Escape)])],
        93 if random.random_ratio(2, 3) => {
            let link = pick(random, &LINKS);
            let choices = [link.to_owned(), link.to_owned(), mutated(link, random), all_equal(1 << 69)];
            vec![Event::Link(pick(random, &choices))]
        }
        94 if random.random_ratio(1, 8) => vec![Event::Import(mutated(EXPORT, random).into())],
        95 => vec![Event::Visible(random.random_ratio(5, 6)), Event::Focused(random.random())],
        96 => vec![Event::Text(mutated("A name of 20 letters", random))],
        97 => {
            let key = pick(random, &[None, Some(Key::Char('я')), Some(Key::Undo), Some(Key::Redo), Some(Key::End)]);
            let places = [KeyPlace::Letter('a'), KeyPlace::Letter('u'), KeyPlace::Pad('7'), KeyPlace::Elsewhere];
            let stroke = Keystroke::new(key, pick(random, &places), random.random());
            vec![Event::Touchscreen(random.random()), Event::Keystroke(stroke), Event::Typed(Key::Char('я'))]
        }
        98 => vec![Event::System { dark: random.random(), reduced_motion: random.random_ratio(1, 4) }],
        _ => vec![Event::StoreChanged],
    }
}

fn pause(random: &mut Random) -> f64 {
    pick(random, &[0.0, 3.0, 16.7, 16.7, 16.7, 40.0, 90.0, 700.0])
}

#[test]
fn painting_the_difference_equals_painting_everything() {
    for (seed, scale) in [1.0, 1.25, 2.0, 2.625, 0.8].into_iter().enumerate() {
        let random = &mut Random::seed_from_u64(seed as u64);
        let [mut patched, mut whole] = [0, 1].map(|_| Player::open(LINKS[seed]));
        let (width, height) = pick(random, &[(320, 568), (571, 323)]);
        patched.resize(width, height, scale);
        whole.resize(width, height, scale);
        for round in 0..500 {
            let (events, pause) = (random_events(&patched, random), pause(random));
            for event in events {
                patched.post(event.clone());
                whole.post(event);
            }
            whole.post(Event::Resize(whole.viewport)).skip(pause);
            assert!(patched.skip(pause).screen.rgba == whole.screen.rgba, "scale {scale}, round {round}");
            assert!(patched.screen.rgba == whole.app.pixels(), "the reported rectangles, scale {scale}, round {round}");
        }
    }
}

#[test]
fn with_any_look_painting_the_difference_equals_painting_everything() {
    for seed in 0..24 {
        let random = &mut Random::seed_from_u64(seed);
        let mut player = Player::open(LINKS[seed as usize % LINKS.len()]);
        if seed % 3 == 0 {
            player.go_home().tap(&["Settings", "Customise"]);
        }
        let (width, height) = pick(random, &[(320, 568), (571, 323)]);
        player.resize(width, height, pick(random, &[1.0, 1.25]));
        for round in 0..120 {
            if round % 40 == 0 {
                player.app.set_look(random_look(random).as_bytes()).unwrap();
            }
            random_events(&player, random).into_iter().for_each(|event| _ = player.post(event));
            player.skip(pause(random));
            assert!(player.screen.rgba == player.app.pixels(), "seed {seed}, round {round}");
        }
    }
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
fn any_area_is_painted_as_in_the_whole_frame_and_cut_to_the_screen() {
    let (random, mut player) = (&mut Random::seed_from_u64(3), Player::open(SHOWCASE));
    player.resize(390, 844, 2.0).hold(&[1, 6, 12]).wait(50.0);
    for _ in 0..200 {
        let [x, y, width, height] = [900, 1800, 900, 1800]
            .map(|most| if random.random_ratio(1, 12) { u32::MAX } else { random.random_range(0..most) });
        let mut painted = Vec::new();
        player.app.paint(&[PixelRect { x, y, width, height }], |patch, rgba| {
            assert_eq!((patch.x, patch.y), (x, y + painted.len() as u32 / patch.width / 4));
            painted.extend_from_slice(rgba);
        });
        let rows = player.screen.pixels().chunks(780).skip(y as usize).take(height as usize);
        let expected = rows.flat_map(|row| row.iter().skip(x as usize).take(width as usize)).flatten();
        assert!(painted.iter().eq(expected), "{width}x{height} at {x}, {y}");
    }
}

#[test]
fn no_sequence_of_events_panics_or_writes_a_bad_save() {
    let total: usize = std::env::var("RANDOM_EVENTS").map_or(40_000, |count| count.parse().unwrap());
    let (mut headings, mut sent) = (BTreeSet::new(), 0);
    for seed in 0.. {
        let (random, store) = (&mut Random::seed_from_u64(seed), MemoryStore::default());
        let mut windows = [0, 1].map(|_| Player::unstarted(store.clone(), Platform::default()));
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
            let pause = pause(random);
            headings.extend(
                player.skip(pause).tree.iter().filter(|node| node.role == Role::Heading).map(|node| node.label.clone()),
            );
        }
        assert_eq!(
            windows
                .iter()
                .chain([&Player::start(&store)])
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
fn no_link_panics() {
    let (random, mut player) = (&mut Random::seed_from_u64(1), Player::open(SHOWCASE));
    player.resize(64, 108, 1.0);
    for _ in 0..5000 {
        let link = pick(random, &LINKS);
        player.send(Event::Link(mutated(link, random))).key(Key::Tab).key(Key::Enter).key(Key::Left).skip(50.0);
    }
    let refused = player.times_heard("The link is invalid");
    assert!((1000..4750).contains(&refused), "both valid and invalid links are tried: {refused}");
}

#[test]
fn no_save_panics() {
    let (random, file) = (&mut Random::seed_from_u64(2), serde_json::from_str::<serde_json::Value>(EXPORT).unwrap());
    let (records, mut refused) = (Vec::from_iter(file["records"].as_object().unwrap()), 0);
    for round in 0..1500 {
        let mut store = MemoryStore::default();
        for (index, (key, record)) in records.iter().enumerate() {
            let text = record.to_string();
            store.write(key, &if index == round % records.len() { mutated(&text, random) } else { text }).unwrap();
        }
        let mut player = Player::unstarted(store.clone(), Platform::default());
        refused += player.resize(32, 54, 1.0).times_heard("damaged");
        for game in ["connect-it", "2048", "fifteen"] {
            player
                .send(Event::Link(format!("game={game}")))
                .key(Key::Char('u'))
                .key(Key::Left)
                .skip(1500.0)
                .key(Key::Up);
        }
        player.key(Key::Escape).key(Key::Escape).tap(&["Daily"]);
        assert_eq!(Player::unstarted(store, Platform::default()).resize(1, 1, 1.0).times_heard("damaged"), 0);
    }
    assert!((300..1400).contains(&refused), "{refused}");
}
