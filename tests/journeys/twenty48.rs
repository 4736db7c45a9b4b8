use ::connect_it::{Event, Key, MemoryStore, Platform, Request, Role};
use connect_it_kit::Player;
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, LOSING_2048, WINNING_2048};

fn moves(player: &Player) -> usize {
    player.times_heard("Moved")
}

fn automatic_moves(player: &Player) -> usize {
    player.times_heard("Automatic move")
}

fn name_field(player: &Player) -> &str {
    &player.control("Name").value
}

#[test]
fn logo_menu_play_and_back_by_keys() {
    let mut player = Player::start(&MemoryStore::default());
    player
        .keys(&[Key::Escape])
        .keys(&[Key::Down, Key::Down, Key::Enter])
        .expect("Press Enter or tap")
        .keys(&[Key::Enter]);
    assert!(!player.expect("Mode: Classic 4x4").control("Resume").enabled);
    player.keys(&[Key::Left]).expect("Small 3x3").keys(&[Key::Left]).expect("Big 5x5").keys(&[
        Key::Down,
        Key::Up,
        Key::Right,
        Key::Enter,
    ]);
    let board = player.expect("512 to win on 3x3").expect("14 Mar 2026, 09:26").expect("Time 0:00").board();
    assert_eq!(player.cells().iter().filter(|cell| !cell.is_empty()).count(), 2);
    assert_eq!(player.typing("q").keys(&[Key::Enter]).board(), board);
}

#[test]
fn quit_closes_the_desktop_program_and_goes_home_on_the_web() {
    Player::open(BUSY_2048).tap(&["Menu", "Quit"]).expect("Pick a puzzle");
    let mut platform = Platform::default();
    platform.can_quit = true;
    let mut player = Player::unstarted(MemoryStore::default(), platform);
    assert_eq!(player.send(Event::Link(BUSY_2048.into())).tap(&["Menu", "Quit"]).requests, [Request::Quit]);
}

#[test]
fn arrows_letters_swipes_and_screen_readers_make_the_same_moves() {
    let expected = Player::open(BUSY_2048).keys(&[Key::Left, Key::Up, Key::Right, Key::Down]).board();
    assert_eq!(Player::open(BUSY_2048).typing("aWds").board(), expected);
    let (mut swiper, mut listener) = (Player::open(BUSY_2048), Player::open(BUSY_2048));
    let starts = [(200.0, 400.0), (5.0, 830.0), center(swiper.control("New Game").rect), (200.0, 5.0)];
    for (from, (by, name)) in starts.into_iter().zip([
        ((-40.0, 9.0), "left"),
        ((5.0, -60.0), "up"),
        ((30.0, 0.0), "right"),
        ((0.0, 300.0), "down"),
    ]) {
        swiper.swipe(from, by);
        let index = listener.tree.iter().position(|node| node.label == format!("Move {name}")).unwrap();
        listener.send(Event::Activate(index));
    }
    assert_eq!([swiper.board(), listener.board()], [expected.clone(), expected]);
}

#[test]
fn ten_keys_twenty_milliseconds_apart_are_ten_moves_and_the_picture_keeps_up() {
    let mut player = Player::open("game=2048&seed=7");
    for key in [Key::Left, Key::Down, Key::Right, Key::Up].into_iter().cycle().take(10) {
        player.key(key).wait(20.0);
    }
    assert_eq!(moves(&player), 10);
    let faces = |player: &Player| {
        let face = |cell: usize| (player.cell(cell).0 + 30.0, player.cell(cell).1 + 20.0);
        (0..16).map(face).map(|(x, y)| player.screen.at(x, y)).collect::<Vec<_>>()
    };
    let caught_up = faces(player.wait(500.0));
    // The last points float on a little longer.
    assert!(!player.wait(200.0).is_animating());
    assert_eq!(faces(&player), caught_up);
}

#[test]
fn a_blocked_move_adds_no_tile() {
    let mut player = Player::open("game=2048&board=2,0,0,4,0,0,8,0,0");
    assert_eq!(player.keys(&[Key::Left, Key::Up]).board(), "2 _ _ 4 _ _ 8 _ _");
    assert!(!player.control("Undo").enabled);
}

#[test]
fn undo_takes_back_exactly_one_move_a_loss_or_a_new_game() {
    let mut player = Player::open(BUSY_2048);
    let after_one = player.keys(&[Key::Left]).board();
    assert_eq!(player.keys(&[Key::Left]).expect("Score 28").typing("uu").expect("Score 12").board(), after_one);
    player.keys(&[Key::Left]).wait(3000.0);
    let (board, time) = (player.board(), player.figure("Time"));
    assert_eq!(
        player.tap(&["New Game", "New Game"]).expect("Score 0").expect("Time 0:00").key(Key::Char('u')).board(),
        board
    );
    assert_eq!(player.figure("Time"), time);

    let mut player = Player::open(LOSING_2048);
    let start = player.board();
    assert_eq!(player.keys(&[Key::Left]).expect("You lose").typing("u").board(), start);
    player.keys(&[Key::Left]).tap(&["Menu", "Top Scores"]).expect("1, Name: –, Score: 16");
    assert!(!player.sees("2, Name"), "a game enters once");
}

#[test]
fn the_winner_may_keep_going_or_finish() {
    let store = MemoryStore::default();
    Player::open_in(&store, WINNING_2048).keys(&[Key::Left, Key::Right]).expect_heard("You win!");
    let mut player = Player::start(&store);
    assert!(!player.expect("You made 2048").tap(&["Keep going"]).keys(&[Key::Down, Key::Right]).sees("You win"));
    assert_eq!(moves(&player), 2);

    let mut player = Player::open("game=2048&board=256,256,0,0,0,0,0,0,0");
    player
        .keys(&[Key::Left])
        .expect("You made 512")
        .tap(&["Finish"])
        .expect("New top score: place 1")
        .tap(&["Enter name", "Save"]);
    player.expect("Top Scores: Small 3x3").expect("Score: 512, Time: 0:00, Result: Win (link)");
}

#[test]
fn names_are_limited_kept_intact_and_offered_again() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, WINNING_2048);
    player.keys(&[Key::Left]).tap(&["Finish"]).typing("wasd").keys(&[Key::Enter]);
    assert_eq!(name_field(player.typing("qu hx").keys(&[Key::Backspace])), "qu h");
    assert_eq!(name_field(player.send(Event::Text("<b>\"Zoë\"\n李😀 and so on".into()))), "<b>\"Zoë\"李😀 and s");
    player.keys(&[Key::Enter]);

    let mut player = Player::open_in(&store, LOSING_2048);
    player.keys(&[Key::Left]).expect("New top score: place 2").tap(&["Enter name"]);
    assert_eq!(name_field(&player), "<b>\"Zoë\"李😀 and s");
    assert_eq!(name_field(player.typing("Al")), "Al");
    player
        .tap(&["Save"])
        .expect("1, Name: <b>\"Zoë\"李😀 and s, Score: 2,048")
        .expect("2, Name: Al, Score: 16, Time: 0:00, Result: Loss");
    assert!(
        player
            .tap(&["Back", "Resume"])
            .tree
            .iter()
            .all(|node| node.label != "Enter name" && !matches!(node.role, Role::Textbox(_)))
    );
}

#[test]
fn each_mode_keeps_its_own_game_and_scores_across_restarts() {
    let store = MemoryStore::default();
    let classic = Player::open_in(&store, BUSY_2048).keys(&[Key::Left]).board();
    let small = Player::open_in(&store, "game=2048&board=2,2,0,0,0,0,0,0,0").keys(&[Key::Left]).board();
    let mut player = Player::start(&store);
    assert_eq!(player.expect("High score (link) 4").board(), small);
    assert_eq!(player.tap(&["Menu", "Next mode", "Resume"]).expect("High score (link) 12").board(), classic);
    assert!(!player.tap(&["Menu", "Next mode"]).control("Resume").enabled);
}

#[test]
fn play_time_stands_still_in_menus_and_ten_hidden_minutes_change_nothing() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, BUSY_2048);
    player.key(Key::Left).wait(3200.0).send(Event::Visible(false));
    Player::start(&store).expect("Time 0:03");
    assert_eq!(player.wake_in(), None);
    player.skip(300_000.0).now += 300_000.0;
    player.send(Event::Visible(true)).wait(100.0).expect("Time 0:03");
    assert_eq!(automatic_moves(&player), 0);
    player.typing("q").wait(90_000.0).tap(&["Resume"]).expect("Time 0:03");
}

#[test]
fn the_automatic_move_counts_down_from_the_first_move_and_frees_most_cells() {
    let mut player = Player::open("game=2048&seed=1&board=0,0,0,64,8,16,32,128,8,16,32,256,512,1024,512,1024");
    assert_eq!(automatic_moves(player.wait(60_000.0)), 0);
    assert_eq!(player.key(Key::Left).wait(950.0).control("Auto move").value, "Auto move in 5");
    assert_eq!(player.wait(4000.0).control("Auto move").value, "Auto move in 1");
    assert_eq!(automatic_moves(&player), 0);
    player.wait(100.0).expect_heard("Automatic move down. Score 112.");
    assert_eq!(automatic_moves(player.tap(&["Go on"]).wait(5100.0)), 2);
    assert_eq!(automatic_moves(player.wait(5000.0)), 3);
}

#[test]
fn the_automatic_move_waits() {
    let interruptions: [&dyn Fn(&mut Player); 8] = [
        &|player| _ = player.typing("u"),
        &|player| _ = player.typing("h"),
        &|player| _ = player.tap(&["Menu"]),
        &|player| _ = player.tap(&["Menu", "Resume"]),
        &|player| _ = player.tap(&["Statistics"]),
        &|player| _ = player.tap(&["New Game"]),
        &|player| _ = player.tap(&["Auto move"]),
        &|player| _ = player.send(Event::Focused(false)),
    ];
    for (index, interrupt) in interruptions.into_iter().enumerate() {
        let mut player = Player::open(BUSY_2048);
        interrupt(player.keys(&[Key::Left, Key::Up]).wait(4000.0));
        assert_eq!(automatic_moves(player.wait(60_000.0)), 0, "interruption {index}");
    }
    let mut player = Player::open(BUSY_2048);
    player.key(Key::Left).wait(4500.0).send(Event::Focused(false)).wait(9500.0).send(Event::Focused(true));
    assert_eq!(automatic_moves(player.wait(4900.0)), 0, "the countdown starts afresh");
    assert_eq!(automatic_moves(player.wait(200.0)), 1);
}

#[test]
fn its_wait_is_settable_from_1_to_99_seconds() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, BUSY_2048);
    player
        .tap(&["Menu", "Settings"])
        .expect("Wait: 5 s")
        .tap(&["10 s more"; 11])
        .tap(&["Next wait"])
        .expect("Wait: 99 s");
    player.tap(&["10 s less"; 11]).tap(&["Previous wait"]).expect("Wait: 1 s");
    assert_eq!(automatic_moves(Player::start(&store).key(Key::Left).wait(1100.0)), 1);
}

#[test]
fn a_hint_moves_nothing_ignores_the_seed_and_marks_the_score() {
    let mut player = Player::open(LOSING_2048);
    let board = player.board();
    assert_eq!(player.tap(&["Hint"]).expect_heard("Hint: move").board(), board);
    player.keys(&[Key::Left]).tap(&["Menu", "Top Scores"]).expect("Loss (link, hints)");
    assert!((0..5).all(|seed| ::connect_it::solve(&BUSY_2048.replace("seed=7", &format!("seed={seed}")))
        == ::connect_it::solve(BUSY_2048)));
}

#[test]
fn a_swipe_across_a_dialog_presses_nothing() {
    let mut player = Player::open(LOSING_2048);
    let (x, y) = center(player.keys(&[Key::Left]).control("Enter name").rect);
    player.swipe((x + 40.0, y), (-80.0, 0.0)).settle().expect("You lose");
}

#[test]
fn a_win_that_was_given_up_can_be_named_in_the_table() {
    let mut player = Player::open(WINNING_2048);
    player.keys(&[Key::Left]).tap(&["Keep going"]).keys(&[Key::Down]).tap(&[
        "New Game",
        "Menu",
        "Top Scores",
        "Enter name",
    ]);
    assert!(!player.send(Event::Paste("Eva".into())).tap(&["Save"]).expect("1, Name: Eva").sees("Enter name"));
}

#[test]
fn the_first_automatic_move_is_the_only_one_until_the_player_says_go_on() {
    let (store, question) = (MemoryStore::default(), "Shall it go on?");
    let mut player = Player::open_in(&store, "game=2048&seed=7");
    assert_eq!(player.control("Auto move").value, "Auto move waits for you");
    let board = player.keys(&[Key::Left, Key::Down]).cell_rect(0);
    assert!(!player.sees(question));
    assert_eq!(automatic_moves(player.wait(60_000.0).expect(question).expect_heard(question)), 1);
    assert!(player.cell_rect(0) == board && player.tree.iter().all(|node| node.role != Role::Dialog));

    // Playing on is no answer.
    assert!(!player.keys(&[Key::Up, Key::Right]).sees(question));
    assert_eq!(automatic_moves(player.wait(60_000.0).expect(question)), 2);
    player.tap(&["Go on"]);

    let mut player = Player::start(&store);
    assert_eq!(automatic_moves(player.keys(&[Key::Left, Key::Down, Key::Right]).wait(16_000.0)), 3);
    assert!(!player.sees(question));
}

#[test]
fn the_answer_may_turn_the_automatic_move_off() {
    for answer in ["Turn off", "Auto move"] {
        let mut player = Player::open("game=2048&seed=7");
        player.keys(&[Key::Left, Key::Down]).wait(6000.0).tap(&[answer]);
        assert!(!player.control("Auto move").on);
        assert_eq!(automatic_moves(player.keys(&[Key::Up, Key::Right]).wait(60_000.0)), 1);
    }
}

#[test]
fn a_move_says_what_merged_and_where_the_new_tile_is_and_a_blocked_one_says_so() {
    let mut player = Player::open("game=2048&seed=7&board=4,4,0,0,0,0,8,8,0");
    let new = player.keys(&[Key::Left]).cells().iter().position(|label| label == "2").unwrap();
    let merges = "Merged into 8 at row 1, column 1. Merged into 16 at row 3, column 1.";
    let said = format!("Moved left. Score 24. {merges} New 2 at row {}, column {}.", new / 3 + 1, new % 3 + 1);
    assert_eq!(player.heard, [said]);
    let mut player = Player::open("game=2048&board=2,0,0,0,0,0,0,0,0");
    assert_eq!(player.keys(&[Key::Up]).heard, ["Blocked: no tile can move up."]);
}

#[test]
fn a_size_is_chosen_on_its_small_board_or_by_the_buttons_that_step_it() {
    let mut player = Player::open(BUSY_2048);
    player.tap(&["Menu", "Big 5x5"]).expect("Mode: Big 5x5").tap(&["Mode: Big 5x5"]).expect("Mode: Big 5x5");
    player.tap(&["Next mode"]).expect("Mode: Small 3x3").tap(&["Previous mode"]).expect("Mode: Big 5x5");
    player.choose("Previous mode", "").expect("Mode: Classic 4x4");
    assert!(player.control("Resume").rect.y < player.control("New Game").rect.y);
}
