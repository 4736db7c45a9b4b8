//! Frames, compared exactly with those in `golden/`. `cargo xtask golden --update` writes them.

use connect_it::{Event, Key, MemoryStore, Phase};
use connect_it_kit::animation::to_apng;
use connect_it_kit::player::{DAY, FRAME, MORNING, center};
use connect_it_kit::screens::{self, every_screen};
use connect_it_kit::{Picture, Player, SHOWCASE, puzzle, root};

const CHAIN: [usize; 5] = [1, 6, 12, 13, 18];
/// Its hint crosses itself.
const CROSSING: &str = "game=connect-it&board=32,32,32,16,32,32,32,2,4,16,32,2,32,2,32,16,64,32,64,64,64,4,2,32,64";
const THEMES: [&str; 5] = ["Warm", "Dark", "High contrast", "Colour-blind safe", "Lagoon"];
/// Each with whether it is dark.
const ON_A_LAPTOP: [(&str, bool); 13] = [
    ("home", false),
    ("connect-it-hint", true),
    ("climb", false),
    ("climb-statistics", true),
    ("daily", true),
    ("daily-done", false),
    ("daily-rival", false),
    ("review", true),
    ("puzzles", false),
    ("puzzle", true),
    ("2048-automatic", false),
    ("2048-menu-with-scores", true),
    ("help-connect-it", false),
];

type Frames = Vec<(String, Picture)>;

fn keep(frames: &mut Frames, name: &str, player: &Player) {
    frames.push((name.to_owned(), player.screen.clone()));
}

/// Frames side by side.
fn strip(pictures: &[Picture]) -> Picture {
    let Picture { width, height, .. } = pictures[0];
    let row =
        |y: usize| pictures.iter().flat_map(move |picture| picture.rgba.chunks(width as usize * 4).nth(y).unwrap());
    Picture {
        width: width * pictures.len() as u32,
        height,
        rgba: (0..height as usize).flat_map(row).copied().collect(),
    }
}

fn film(frames: &mut Frames, name: &str, player: &mut Player, steps: &[f64]) {
    let pictures: Vec<Picture> = steps.iter().map(|&step| player.skip(step).screen.clone()).collect();
    frames.push((name.to_owned(), strip(&pictures)));
}

fn connect_it(frames: &mut Frames) {
    for (name, width, height, scale) in [
        ("upright", 390, 844, 1.0),
        ("upright-x3", 390, 844, 3.0),
        ("sideways", 844, 390, 1.0),
        ("desktop", 900, 620, 1.0),
    ] {
        keep(
            frames,
            &format!("connect-it-drag-{name}"),
            Player::open(SHOWCASE).resize(width, height, scale).hold(&CHAIN).settle(),
        );
    }
    let plain = (1..=10).chain(11..=20).chain([21, 29, 30, 50, 69]).map(|exponent| (1u128 << exponent).to_string());
    let colours = format!("game=connect-it&board={}", plain.collect::<Vec<_>>().join(","));
    keep(frames, "connect-it-colours", &Player::open(&colours));
    keep(frames, "connect-it-colours-x3", Player::open(&colours).resize(568, 320, 3.0));
    let millions =
        (21..=30).chain(1..=15).map(|exponent| (1u128 << exponent).to_string()).collect::<Vec<_>>().join(",");
    keep(frames, "connect-it-colours-m", &Player::open(&format!("game=connect-it&board={millions}")));
    keep(frames, "connect-it-keyboard", Player::open(SHOWCASE).keys(&[Key::Enter, Key::Right, Key::Down]));

    keep(frames, "connect-it-crossing-hint", Player::open(CROSSING).typing("h").keys(&[Key::Left]));

    let mut player = Player::open(SHOWCASE);
    player.resize(320, 568, 1.0).hold(&CHAIN[..2]).settle().pointer(Phase::Move, (160.0, 282.0));
    film(frames, "motion-line", &mut player, &[0.0, 40.0, 40.0, 40.0]);
    player.key(Key::Escape).settle().hold(&CHAIN).settle();
    let end = player.cell(18);
    film(frames, "motion-collapse", player.pointer(Phase::Up, end), &[40.0, 40.0, 40.0, 40.0]);
    film(frames, "motion-fall", &mut player, &[50.0, 40.0, 40.0, 40.0]);
    film(frames, "motion-grow", &mut player, &[40.0, 40.0, 40.0, 50.0]);
    let reset = center(player.control("Reset").rect);
    film(frames, "motion-reset", player.tap_at(reset), &[70.0, 70.0, 70.0, 70.0]);
    film(frames, "motion-screen", player.settle().key(Key::Escape), &[60.0, 50.0, 50.0, 50.0]);
}

fn review(frames: &mut Frames) {
    let mut player = Player::open(screens::DAILY_CHALLENGE);
    player.use_up_moves().resize(320, 568, 1.0).tap(&["Review my game"]);
    let button = center(player.control("Show me").rect);
    film(frames, "motion-review", player.tap_at(button), &[700.0, 700.0, 150.0, 150.0, 600.0]);

    let mut player = Player::open(screens::DAILY_CHALLENGE);
    let mut pictures = vec![player.send(Event::TextScale(2.0)).resize(360, 640, 1.0).settle().screen.clone()];
    pictures.push(player.use_up_moves().send(Event::Wheel(230.0)).screen.clone());
    pictures.push(player.tap(&["Review my game"]).screen.clone());
    pictures.push(player.send(Event::Wheel(9999.0)).screen.clone());
    pictures.push(player.go_home().tap(&["History"]).screen.clone());
    frames.push(("enlarged-review".into(), strip(&pictures)));
}

fn puzzles(frames: &mut Frames) {
    // The chain ends at the top, and its tile will fall between the 8s.
    let link = puzzle(&[0, 0, 4, 0, 0, 0, 16, 4, 32, 0, 0, 8, 4, 8, 0]);
    let held =
        |(width, height)| Player::open(&link).resize(width, height, 1.0).hold(&[22, 17, 12]).settle().screen.clone();
    for (name, size) in [("upright", (390, 844)), ("small-sideways", (568, 320)), ("laptop", (1366, 650))] {
        frames.push((format!("landing-{name}"), held(size)));
    }
    let mut player = Player::open(screens::ROW_PUZZLE);
    player.resize(320, 568, 1.0).drag(&[20, 21]).drag(&[21, 22]).settle();
    film(frames, "motion-puzzle", player.drag(&[24, 23, 22]), &[100.0, 150.0, 200.0, 200.0, 400.0]);

    let mut player = Player::open("game=puzzle&level=27");
    player.go_home().tap(&["Settings", "Tips", "Back", "Puzzles", "Play 27"]);
    player.send(Event::TextScale(2.0)).resize(360, 640, 1.0).settle();
    let mut pictures = vec![player.screen.clone(), player.solve_puzzle().screen.clone()];
    pictures.push(player.send(Event::Back).settle().screen.clone());
    player.send(Event::Link(screens::ROW_PUZZLE.into())).settle().drag(&[21, 20]).drag(&[23, 24]).wait(900.0);
    pictures.push(player.screen.clone());
    frames.push(("enlarged-puzzles".into(), strip(&pictures)));
}

fn other_games(frames: &mut Frames) {
    film(
        frames,
        "motion-2048",
        Player::open(screens::BUSY_2048).resize(320, 568, 1.0).key(Key::Left),
        &[FRAME, 50.0, 70.0, 40.0],
    );
    let mut player = Player::open("game=fifteen&seed=7");
    film(frames, "motion-fifteen", player.resize(320, 568, 1.0).tap_at((50.0, 180.0)), &[FRAME, 30.0, 30.0, 70.0]);
    let mut player = Player::open(screens::WINNING_2048);
    film(frames, "motion-win", player.resize(320, 568, 1.0).key(Key::Left), &[180.0, 130.0, 250.0, 400.0]);
    let large = "game=2048&board=2,4,8,16,32,64,128,256,512,1024,2048,4096,8192,16384,32768,65536,131072,524288,1048576,0,0,0,0,0,0";
    keep(frames, "2048-large-labels", &Player::open(large));
}

/// With text at 200%, and on a large screen.
fn sizes(frames: &mut Frames) {
    let walks: [(&str, &[&str]); 5] = [
        (SHOWCASE, &[]),
        (screens::BUSY_2048, &[]),
        (screens::CLIMB, &["Menu"]),
        (SHOWCASE, &["Menu", "Settings"]),
        (SHOWCASE, &["Menu", "Settings", "Customise", "Sizes"]),
    ];
    for (name, width, height) in [("enlarged-upright", 390, 844), ("enlarged-sideways", 844, 390)] {
        let picture = |(link, labels): (&str, &[&str])| {
            let mut player = Player::open(link);
            player.tap(labels).app.set_look(br#"{"text_size": 200}"#).unwrap();
            player.resize(width, height, 1.0).screen.clone()
        };
        frames.push((name.into(), strip(&walks.map(picture))));
    }
    let mut player = Player::open(screens::CLIMB);
    player.send(Event::TextScale(2.0)).resize(360, 640, 1.0);
    let mut pictures = vec![player.screen.clone()];
    player.send(Event::Link(SHOWCASE.into())).settle().merge_a_pair().settle();
    pictures.push(player.screen.clone());
    pictures.push(player.go_home().tap(&["Daily"]).screen.clone());
    pictures.push(player.use_up_moves().screen.clone());
    pictures.push(player.send(Event::Notice("Copied.".into())).wait(400.0).screen.clone());
    pictures.push(player.wait(4000.0).tap(&["Calendar"]).screen.clone());
    frames.push(("enlarged-small".into(), strip(&pictures)));
    keep(frames, "large-screen", Player::open(screens::CLIMB).resize(1920, 950, 1.0));
}

fn help(frames: &mut Frames) {
    let mut player = Player::open(SHOWCASE);
    let button = center(player.resize(320, 568, 1.0).tap(&["Menu"]).control("How to play").rect);
    film(frames, "motion-help", player.tap_at(button), &[700.0, 600.0, 300.0, 250.0, 500.0]);
    player.resize(390, 844, 1.0).send(Event::System { dark: false, reduced_motion: true }).settle();
    let mut pictures = vec![player.screen.clone()];
    pictures.extend((0..5).map(|_| player.tap(&["Next game"]).screen.clone()));
    frames.push(("help-stills".into(), strip(&pictures)));
}

fn themes(frames: &mut Frames) {
    for (index, theme) in THEMES.into_iter().enumerate() {
        let mut player = Player::start(&MemoryStore::default());
        let mut pictures = vec![player.resize(360, 640, 1.0).tap(&["Menu", "Settings", "Theme", theme]).screen.clone()];
        for link in [screens::BUSY_2048, "game=fifteen&seed=7", SHOWCASE] {
            pictures.push(player.send(Event::Link(link.into())).settle().screen.clone());
        }
        pictures[3] = player.hold(&CHAIN).settle().screen.clone();
        frames.push((format!("theme-{}", index + 1), strip(&pictures)));
    }
}

/// A few screens for each script, and for the Latin one with its longest words and most accents.
fn languages(frames: &mut Frames) {
    const SCREENS: [&str; 5] = ["help-climb", "daily-done", "review-shown", "calendar", "home-week"];
    let mut strips = ["de", "vi", "ru", "zh-Hans", "ja"].map(|tag| (tag, Vec::new()));
    every_screen(|name, player| {
        for (tag, pictures) in strips.iter_mut().filter(|_| SCREENS.contains(&name)) {
            player.app.set_language(tag).unwrap();
            pictures.push(player.resize(360, 700, 1.5).screen.clone());
            player.app.set_language("en").unwrap();
            player.resize(390, 844, 1.0);
        }
    });
    frames.extend(strips.map(|(tag, pictures)| (format!("language-{tag}"), strip(&pictures))));
}

/// The README's picture.
fn cover(frames: &mut Frames) {
    let store = MemoryStore::default();
    for (day, goal) in [(-3, "3 stars"), (-2, "2 stars"), (-1, "3 stars")] {
        let mut player = Player::on_date(&store, MORNING / DAY + day);
        player.go_home().tap(&["Daily"]).play_well(|player| player.sees(goal) || player.sees("Moves left 0"));
        player.use_up_moves();
    }
    let mut player = Player::start(&store);
    player.resize(360, 740, 2.0).go_home();
    let mut pictures = vec![player.screen.clone()];

    let chain = player
        .send(Event::Link(screens::SHORT_CLIMB.into()))
        .settle()
        .play_well(|player| player.sees("Next tile 2K"))
        .good_chain();
    pictures.push(player.settle().hold(&chain).settle().screen.clone());
    player.key(Key::Escape).go_home().tap(&["Daily"]).play_well(|player| player.sees("2 stars"));
    pictures.push(player.settle().screen.clone());
    pictures.push(player.use_up_moves().wait(2000.0).screen.clone());
    player.send(Event::System { dark: true, reduced_motion: false }).send(Event::Link("game=2048&seed=3".into()));
    pictures.push(player.typing(&"asasasds".repeat(16)).wait(1200.0).screen.clone());
    frames.push(("cover".into(), strip(&pictures)));
}

#[test]
fn frames_equal_the_golden_ones() {
    let mut frames = Frames::new();
    connect_it(&mut frames);
    puzzles(&mut frames);
    review(&mut frames);
    other_games(&mut frames);
    themes(&mut frames);
    sizes(&mut frames);
    help(&mut frames);
    languages(&mut frames);
    cover(&mut frames);
    every_screen(|name, player| {
        keep(&mut frames, &format!("{name}-upright"), player.resize(390, 844, 1.0));
        keep(&mut frames, &format!("{name}-small-sideways"), player.resize(568, 320, 1.0));
        if let Some(&(_, dark)) = ON_A_LAPTOP.iter().find(|(wanted, _)| *wanted == name) {
            player.send(Event::System { dark, reduced_motion: false });
            keep(&mut frames, &format!("{name}-laptop"), player.resize(1366, 650, 1.0));
            player.send(Event::System { dark: false, reduced_motion: false });
        }
        player.resize(390, 844, 1.0);
    });

    let folder = root().join("golden");
    let path = |name: &str| folder.join(format!("{name}.png"));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::remove_dir_all(&folder).unwrap();
        frames.iter().for_each(|(name, picture)| picture.save(&path(name)));
    }
    let compare = |(name, picture): &(String, Picture)| match std::fs::read(path(name)) {
        Ok(file) => picture.compare(&Picture::from_png(&file), name).err(),
        Err(error) => Some(format!("{name}: {error}")),
    };
    let failures: Vec<String> = frames.iter().filter_map(compare).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(folder.read_dir().unwrap().count(), frames.len(), "golden/ holds a file that nothing checks");
}

#[test]
fn the_readmes_animation_is_what_the_game_draws() {
    const RATE: u16 = 30;
    const BOARD: &str = "4,2,16,32,8,8,32,4,2,16,2,4,32,32,4,16,8,2,32,8,64,16,8,4,2";
    let mut player = Player::open(&format!("game=connect-it&seed=7&board={BOARD}"));
    player.resize(568, 320, 1.25).settle();
    let mut frames = Vec::new();
    let mut record = |player: &mut Player, count: usize| {
        frames.extend((0..count).map(|_| player.skip(1000.0 / f64::from(RATE)).screen.clone()));
    };
    record(&mut player, 15);
    for (step, cell) in [6, 12, 13, 18].into_iter().enumerate() {
        record(player.pointer(if step == 0 { Phase::Down } else { Phase::Move }, player.cell(cell)), 12);
    }
    record(player.pointer(Phase::Up, player.cell(18)), 60);
    player.expect("Score 128");

    let (path, file) = (root().join("docs/move.png"), to_apng(&frames, RATE));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, &file).unwrap();
    }
    assert!(std::fs::read(path).unwrap() == file, "docs/move.png is out of date");
}

#[test]
fn one_step_in_one_pixel_fails_and_leaves_both_pictures() {
    let golden = Picture::from_png(&Player::open(SHOWCASE).screen.to_png());
    let (mut actual, folder) = (Player::open(SHOWCASE).screen, root().join("target/mismatches"));
    assert_eq!(actual.compare(&golden, "self-test"), Ok(()));
    actual.rgba[4 * 1234] ^= 1;
    assert!(actual.compare(&golden, "self-test").unwrap_err().contains("1 pixels differ"));
    let [written, diff] = ["actual", "diff"].map(|kind| {
        let path = folder.join(format!("self-test.{kind}.png"));
        let picture = Picture::from_png(&std::fs::read(&path).unwrap());
        std::fs::remove_file(path).unwrap();
        picture
    });
    assert!(written == actual);
    assert_eq!(diff.pixels().iter().position(|&pixel| pixel == [255, 0, 0, 255]), Some(1234));
}
