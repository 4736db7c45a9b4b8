use ::connect_it::{Event, Key, MemoryStore, Rect, Viewport};
use connect_it_kit::player::FRAME;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, every_screen};
use connect_it_kit::{Player, SHOWCASE};

fn background(player: &Player) -> &str {
    &player.last.as_ref().unwrap().background
}

fn depth(player: &Player) -> u32 {
    player.last.as_ref().unwrap().depth
}

#[test]
fn it_opens_in_connect_it_and_reopens_in_the_game_last_played() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    let board = player.expect("Connect-it!").tap(&["Menu", "2048", "Continue", "New Game"]).board();
    assert_eq!(Player::start(&store).expect("2048").board(), board);
}

#[test]
fn home_cards_say_where_the_player_stands() {
    let mut player = Player::open(SHOWCASE);
    assert_eq!(player.drag(&[1, 6]).keys(&[Key::Escape]).control("Connect-it!").value, "Score 16");
    player.keys(&[Key::Escape]).expect("Score 16");
}

#[test]
fn back_goes_up_one_screen_at_a_time() {
    let mut player = Player::open(BUSY_2048);
    player.tap(&["Statistics"]);
    for (level, text) in
        [(3, "2048 statistics"), (2, "Hint"), (1, "Top Scores"), (0, "Pick a puzzle"), (0, "Pick a puzzle")]
    {
        assert_eq!(depth(player.expect(text)), level);
        player.send(Event::Back);
    }
}

#[test]
fn a_screen_changes_gradually_and_is_never_blank() {
    let mut player = Player::open(SHOWCASE);
    let (blank, mut frames) = (player.screen.at(0.0, 0.0), 0);
    player.key(Key::Escape);
    while player.is_animating() {
        let covered = player.skip(FRAME).screen.pixels().iter().filter(|&&pixel| pixel != blank).count();
        assert!(covered > 390 * 844 / 3);
        frames += 1;
    }
    assert!((10..=20).contains(&frames), "{frames}");
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let store = MemoryStore::default();
    let (mut player, dark) = (Player::start(&store), Event::System { dark: true, reduced_motion: false });
    assert_eq!(background(&player), "#fbf8ef");
    assert_eq!(background(player.send(dark.clone())), "#17161b");
    player.tap(&["Menu", "Settings", "Theme", "Warm"]);
    let mut player = Player::start(&store);
    assert_eq!(background(player.send(dark).send(Event::MoreContrast(true))), "#fbf8ef");
    assert_eq!(background(player.tap(&["Menu", "Settings", "Theme", "System"])), "#ffffff");
    assert_eq!(background(player.send(Event::MoreContrast(false))), "#17161b");
}

#[test]
fn arrows_preview_a_theme_and_only_enter_keeps_it() {
    let mut player = Player::open(SHOWCASE);
    assert_eq!(background(player.tap(&["Menu", "Settings", "Theme"]).keys(&[Key::Down; 2])), "#17161b");
    assert_eq!(background(player.keys(&[Key::Escape])), "#fbf8ef");
    assert_eq!(
        background(player.keys(&[Key::Down, Key::Enter]).keys(&[Key::Down; 3]).keys(&[Key::Enter, Key::Escape])),
        "#ffffff"
    );
}

#[test]
fn animation_speed_is_a_setting_that_starts_from_the_systems() {
    let frames = |player: &mut Player| {
        let before = player.merge_a_pair().frames;
        player.settle().frames - before
    };
    let mut player = Player::open(SHOWCASE);
    assert_eq!(frames(&mut player), 30);
    assert_eq!(frames(player.send(Event::System { dark: false, reduced_motion: true })), 5);
    player.tap(&["Menu", "Settings"]).expect("Animation: System").tap(&["Next animation"; 2]);
    assert_eq!(frames(player.expect("Animation: Fast").tap(&["Back", "Connect-it!"])), 15);
    player.tap(&["Menu", "Settings"]).tap(&["Next animation"; 2]).expect("Animation: System");
    assert_eq!(frames(player.tap(&["Back", "Connect-it!"])), 5);
}

#[test]
fn every_screen_survives_any_size() {
    every_screen(|_, player| {
        for (width, height, scale) in
            [(0, 0, 1.0), (1, 1, 1.0), (0, 500, 2.0), (3, 2000, 1.0), (2000, 2, 3.0), (90, 90, 0.0), (64, 64, f32::NAN)]
        {
            player.send(Event::Resize(Viewport::new(width, height, scale)));
            assert_eq!(player.app.pixels().len(), (width * height * 4) as usize);
        }
        player.resize(390, 844, 1.0);
    });
}

#[test]
fn the_board_grows_with_the_screen_and_keeps_clear_of_insets() {
    let mut player = Player::open(SHOWCASE);
    assert!(player.resize(3840, 2160, 1.0).cell_rect(0).width * 5.0 > 2160.0 * 0.7);
    player.send(Event::Resize(Viewport { insets: [0.0, 47.0, 21.0, 47.0], ..Viewport::new(844, 390, 1.0) }));
    for Rect { x, y, width, height } in player.tree.iter().map(|node| node.rect) {
        assert!(x >= 47.0 && x + width <= 797.0 && y + height <= 369.0);
    }
}

#[test]
fn idle_screens_ask_for_no_frames() {
    every_screen(|name, player| {
        let is_timed = ["notice", "fifteen-splash", "daily-done", "daily-rival-done"].contains(&name)
            || name.starts_with("2048") && player.sees("2026");
        let waits_for_midnight = |delay: f32| delay > 14.0 * 3_600_000.0;
        assert_eq!(player.wake_in().is_some_and(|delay| !waits_for_midnight(delay)), is_timed, "{name}");
        assert!(player.frame().last.as_ref().unwrap().damage.is_empty(), "{name}");
    });
}

#[test]
fn a_running_clock_wakes_once_a_second_and_repaints_only_its_digits() {
    let mut player = Player::open("game=fifteen&seed=7");
    player.resize(390, 844, 3.0).keys(&[Key::Up, Key::Down]).wait(1000.0);
    let (frames, pixels) = (player.frames, player.damaged_pixels);
    assert_eq!(player.wait(60_000.0).frames - frames, 60);
    assert!((player.damaged_pixels - pixels) / 60 < 9000, "{}", (player.damaged_pixels - pixels) / 60);
}

#[test]
fn a_move_repaints_little_and_changes_the_tree_once() {
    let mut player = Player::open(SHOWCASE);
    player.resize(390, 844, 3.0).drag(&[22, 23]).hold(&[1, 6, 12, 13]).settle();
    let (frames, pixels, changes) = (player.frames, player.damaged_pixels, player.tree_changes);
    player.pointer(::connect_it::Phase::Up, player.cell(13)).settle();
    let per_frame = (player.damaged_pixels - pixels) / (player.frames - frames) as u64;
    assert!(per_frame < 1170 * 2532 / 14, "{per_frame}");
    assert_eq!(player.tree_changes - changes, 1);
}

#[test]
fn the_frame_after_an_input_shows_it() {
    let changes = |player: &mut Player, input: &dyn Fn(&mut Player)| {
        let before = player.settle().screen.clone();
        input(player);
        assert!(player.screen != before);
    };
    let mut player = Player::open(SHOWCASE);
    changes(player.drag(&[3, 9]).merge_a_pair(), &|player| _ = player.hold(&[20]));
    changes(&mut Player::open(BUSY_2048), &|player| _ = player.key(Key::Up));
    changes(&mut Player::open(SHOWCASE), &|player| _ = player.key(Key::Escape));
    // This hint takes one slice of search.
    changes(&mut Player::open(EASY_FIFTEEN), &|player| {
        _ = player.key(Key::Char('h')).expect_heard("Hint: move 7 left")
    });
}

#[test]
fn the_arrows_of_how_to_play_stay_in_place() {
    let mut player = Player::open(SHOWCASE);
    player.tap(&["Menu", "How to play"]);
    for (width, height) in [(320, 568), (568, 320), (844, 390), (1366, 768)] {
        let places = |player: &Player| ["Previous game", "Next game", "Back"].map(|label| player.control(label).rect);
        let first = places(player.resize(width, height, 1.0));
        for _ in 0..5 {
            assert_eq!(places(player.tap(&["Next game"])), first, "{width}x{height}");
        }
    }
}

#[test]
fn about_leads_through_every_licence() {
    for (licences, library) in [
        (include_str!("../../platform/licences/web.txt"), "wasm-bindgen"),
        (include_str!("../../platform/licences/desktop.txt"), "minifb"),
    ] {
        let mut platform = connect_it::Platform::default();
        platform.licences = licences.into();
        let mut player = Player::unstarted(MemoryStore::default(), platform);
        player.frame().tap(&["Menu", "About", "Licences"]);
        let count = licences.split("\n\n").count();
        let shown: String = (0..count).map(|_| player.tap(&["Next licence"]).labels().concat()).collect();
        player.expect(&format!("MIT (1 of {count})"));
        for words in
            [library, "tiny-skia", "Copyright (c) 2011 Google Inc.", "Neither the name", "Nunito", "SIL OPEN FONT"]
        {
            assert!(shown.contains(words), "{words}");
        }
    }
}

#[test]
fn on_every_screen_the_depth_is_the_number_of_backs_to_the_home_screen() {
    every_screen(|name, original| {
        let mut player = original.twin();
        for left in (0..player.frame().last.as_ref().unwrap().depth).rev() {
            assert_eq!(player.send(Event::Back).last.as_ref().unwrap().depth, left, "from {name}");
        }
        player.expect("Pick a puzzle");
    });
}

#[test]
fn hidden_clocks_show_in_no_game_and_still_time_the_result() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    player.tap(&["Menu", "Settings", "Show clocks"]).go_home().tap(&["Daily"]).use_up_moves();
    assert!(!player.sees("Next board in"));
    player.send(Event::Link("game=2048&seed=7".into())).settle().expect("14 Mar 2026");
    assert!(!player.sees("Time") && !player.sees("09:2"));

    let mut player = Player::open_in(&store, connect_it_kit::screens::EASY_FIFTEEN);
    assert!(!player.keys(&[Key::Left]).sees("Time"));
    let frames = player.frames;
    assert_eq!(player.wait(3000.0).frames, frames);
    player.keys(&[Key::Left]).expect("0:03");
}
