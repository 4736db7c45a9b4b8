use ::connect_it::{Event, Key, MemoryStore};
use connect_it_kit::Player;
use connect_it_kit::screens::EASY_FIFTEEN;

const CENTRED: &str = "game=fifteen&board=1,2,3,4,0,5,7,8,6";

/// On the home screen, having tapped these in Fifteen's settings.
fn with_settings(store: &MemoryStore, taps: &[&str]) -> Player {
    let mut player = Player::start(store);
    player.tap(&["Menu", "Settings", "Fifteen settings"]).tap(taps).tap(&["Back", "Back"]);
    player
}

#[test]
fn swipes_and_arrows_move_the_stone_beside_the_gap_their_way() {
    let mut player = Player::open(CENTRED);
    assert_eq!(player.swipe((200.0, 840.0), (0.0, -80.0)).board(), "1 2 3 4 8 5 7 _ 6");
    assert_eq!(player.key(Key::Up).expect("Moves 1").key(Key::Right).board(), "1 2 3 4 8 5 _ 7 6");
    assert_eq!(player.swipe(player.cell(8), (0.0, 50.0)).expect("Moves 3").board(), "1 2 3 _ 8 5 4 7 6");
}

#[test]
fn a_tap_slides_all_stones_up_to_the_gap_as_one_step_of_undo() {
    let mut player = Player::open("game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15");
    let start = player.board();
    assert_eq!(player.tap_at(player.cell(0)).board(), start);
    assert_eq!(player.tap_at(player.cell(2)).expect("Moves 3").board(), "1 2 _ 4 5 6 3 8 9 10 7 12 13 14 11 15");
    assert_eq!(player.tap(&["Undo"]).expect("Moves 0").board(), start);
}

#[test]
fn fast_input_is_never_dropped() {
    let mut player = Player::open(CENTRED);
    for key in [Key::Right, Key::Down, Key::Left, Key::Up].into_iter().cycle().take(200) {
        player.post(Event::Key(key));
    }
    assert!(!player.frame().expect("Moves 200").wait(500.0).is_animating());
}

#[test]
fn solving_offers_another_game_the_menu_or_exit() {
    let solved = || {
        let mut player = Player::open(EASY_FIFTEEN);
        player.key(Key::Down).key(Key::Up).wait(7000.0).keys(&[Key::Left, Key::Left]).wait(9000.0);
        player.expect("4 moves in 0:07").expect("can be solved in 2 moves, and no fewer").expect_heard("Solved!");
        player
    };
    assert_eq!(solved().tap(&["Another game"]).expect("Moves 0").expect("Best –").cells().len(), 9);
    assert!(!solved().tap(&["Menu"]).expect("Start 5x5").sees("Continue"));
    solved().tap(&["Exit"]).expect("Pick a puzzle");
}

#[test]
fn the_menu_continues_starts_tells_and_exits() {
    let mut player = Player::open(CENTRED);
    let board = player.key(Key::Up).board();
    assert_eq!(player.tap(&["Menu", "About"]).expect("About Fifteen").tap(&["Back", "Continue"]).board(), board);
    for (label, cells) in [("Start 3x3", 9), ("Start 4x4", 16), ("Start 5x5", 25)] {
        assert_eq!(player.tap(&["Menu", label]).expect("Moves 0").expect("Best –").cells().len(), cells);
    }
    player.tap(&["Menu", "Exit"]).expect("Pick a puzzle");
}

#[test]
fn the_splash_lasts_as_set_and_a_tap_or_key_skips_it() {
    for (taps, milliseconds) in [(&[][..], 2000.0), (&["Previous splash"], 5000.0)] {
        let mut player = with_settings(&MemoryStore::default(), taps);
        player.tap_at(connect_it_kit::player::center(player.control("Fifteen").rect));
        player.wait(milliseconds - 50.0).expect("14 and 15 swapped").wait(100.0).expect("Moves 0");
    }
    with_settings(&MemoryStore::default(), &["Next splash"]).tap(&["Fifteen"]).expect("Moves 0");
    with_settings(&MemoryStore::default(), &[]).tap(&["Fifteen"]).tap_at((9.0, 700.0)).expect("Moves 0");
    for key in [Key::Char('x'), Key::Enter, Key::Left] {
        with_settings(&MemoryStore::default(), &[]).tap(&["Fifteen"]).key(key).expect("Moves 0");
    }
}

#[test]
fn it_starts_with_what_is_set() {
    for (steps, cells) in [(0, 16), (1, 25), (2, 0), (3, 9)] {
        let mut player = with_settings(&MemoryStore::default(), &vec!["Next start with"; steps]);
        assert_eq!(player.tap(&["Fifteen", "Skip"]).cells().len(), cells);
        assert_eq!(player.sees("Start 3x3"), cells == 0);
    }
}

#[test]
fn an_open_game_is_resumed_with_its_time_and_undo() {
    let store = MemoryStore::default();
    let mut player = Player::open_in(&store, CENTRED);
    let (start, board) = (player.board(), player.key(Key::Up).wait(4500.0).board());
    player.tap(&["Menu", "Settings", "Next start with"]).wait(60_000.0);
    let mut player = Player::start(&store);
    assert_eq!(player.tap(&["Skip"]).expect("Moves 1").expect("Time 0:04").board(), board);
    assert_eq!(player.tap(&["Undo"]).board(), start);
}

#[test]
fn following_hints_solves_every_size_and_is_marked() {
    for start in ["Start 3x3", "Start 4x4", "Start 5x5"] {
        let mut player = Player::open("game=fifteen");
        player.tap(&["Menu", start]).resize(320, 540, 0.5);
        let solution = ::connect_it::solve(player.tap(&["Share board"]).copied()).unwrap();
        for letter in solution.chars() {
            let (key, name) = [(Key::Up, "up"), (Key::Down, "down"), (Key::Left, "left"), (Key::Right, "right")]
                ["UDLR".find(letter).unwrap()];
            assert!(player.typing("h").heard.last().unwrap().ends_with(&format!("{name}.")));
            player.key(key);
        }
        player.resize(390, 844, 1.0).settle().expect("Solved!").expect(&format!("Best (hints) {}", solution.len()));
    }
}

#[test]
fn an_aided_result_never_pushes_out_the_players_own_best() {
    let mut player = Player::open("game=fifteen");
    let moves = player.solve_fifteen();
    player.send(Event::Link("game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15".into())).settle();
    assert_eq!(player.keys(&[Key::Left]).expect("Solved!").figure("Best"), moves.to_string());
}

#[test]
fn korfs_hundred_are_solved_nearly_optimally_and_refused_with_two_stones_swapped() {
    let boards = connect_it_kit::korf_boards();
    assert_eq!((boards.len(), boards.iter().map(|board| board.1).sum()), (100, 5305));
    let mut total = 0;
    for (board, optimum) in boards {
        let length = ::connect_it::solve(&format!("game=fifteen&board={board}")).unwrap().len();
        assert!(length >= optimum && length % 2 == optimum % 2, "{board}");
        total += length;

        let stones: Vec<&str> = board.split(',').collect();
        let pairs = (0..16).flat_map(|a| (0..a).map(move |b| (a, b)));
        for (a, b) in pairs.filter(|&(a, b)| stones[a] != "0" && stones[b] != "0") {
            let mut swapped = stones.clone();
            swapped.swap(a, b);
            let link = format!("game=fifteen&board={}", swapped.join(","));
            assert!(::connect_it::App::check_link(&link).unwrap_err().contains("unsolvable"));
        }
    }
    assert!(total <= 5835, "{total} is over a tenth above the optimum");
}

#[test]
fn a_dropped_or_untouched_game_gives_way_to_the_setting() {
    for (steps, cells) in [(0, 16), (1, 25)] {
        let store = MemoryStore::default();
        let mut player = Player::open_in(&store, "game=fifteen&seed=7");
        player.keys(&[Key::Up]).tap(&["Menu", "Start 3x3", "Menu", "Settings"]).tap(&vec!["Next start with"; steps]);
        player.tap(&["Back", "About", "Back"]);
        assert_eq!(Player::start(&store).tap(&["Skip"]).expect("Moves 0").cells().len(), cells);
    }
    let store = MemoryStore::default();
    Player::open_in(&store, CENTRED).tap(&["Menu", "Settings", "Next start with"]);
    assert_eq!(Player::start(&store).tap(&["Skip"]).cells().len(), 25);
}

#[test]
fn a_link_of_another_size_asks_first_but_not_over_a_finished_game() {
    let mut player = Player::open("game=fifteen&seed=7");
    let board = player.keys(&[Key::Up]).board();
    player
        .send(Event::Link(EASY_FIFTEEN.into()))
        .settle()
        .expect("a 3x3 board in place of your game of Fifteen on 4x4");
    assert_eq!(player.tap(&["Cancel"]).board(), board);
    player.solve_fifteen();
    assert_eq!(player.send(Event::Link(CENTRED.into())).board(), "1 2 3 4 _ 5 7 8 6");
    assert!(!player.sees("Open this link?"));
}

#[test]
fn any_size_ends_with_the_solvers_count_and_practice_sets_no_record() {
    for size in ["4x4", "5x5"] {
        let store = MemoryStore::default();
        let mut player = Player::start(&store);
        let deal = player.tap(&["Menu", "Fifteen", "Skip", "Menu", &format!("Start {size}")]).board();
        let fewest = ::connect_it::solve(player.tap(&["Share board"]).copied()).unwrap().len();
        player.keys(&[Key::Up, Key::Down, Key::Down, Key::Up].repeat(20)).solve_fifteen();
        let own = player.expect(&format!("The solver needs {fewest} moves.")).figure("Moves");
        assert_ne!(own, fewest.to_string());

        assert_eq!(player.tap(&["Same deal"]).expect("practice").board(), deal);
        player.solve_fifteen();
        player.expect("(practice)").expect(&format!("Best {own}")).tap(&["Another game", "Statistics"]);
        player.expect(&format!("{size}: {own}")).expect(&format!("From oldest to latest: {own}"));
        assert_eq!(player.figure("Solved, ").matches(": 1").count(), 1);
    }
}

#[test]
fn a_blocked_move_says_so() {
    let mut player = Player::open(connect_it_kit::screens::EASY_FIFTEEN);
    assert_eq!(player.keys(&[Key::Right]).heard, ["Blocked: no stone can move there."]);
}
