use ::connect_it::{Event, Key, MemoryStore, Phase, Platform, Request, Role};
use connect_it_kit::player::{FRAME, center};
use connect_it_kit::{Player, SHOWCASE, all_equal, snake};

const CHAIN: [usize; 5] = [1, 6, 12, 13, 18];

#[test]
fn a_chain_merges_into_its_last_cell_and_the_rest_falls() {
    let mut player = Player::open(SHOWCASE);
    assert_eq!(player.hold(&CHAIN).selected(), CHAIN);
    player.pointer(Phase::Up, player.cell(18)).expect("Score 32").expect_heard("Made 32. Score 32.");
    // The new tiles pin the seeded sequence, which links and the daily game depend on.
    assert_eq!(player.board(), "2 2 16 8 16 4 32 32 4 2 16 64 2 32 4 128 256 2 32 32 512K 2K 1K 512 2M");
    assert!(player.selected().is_empty());
}

#[test]
fn a_seed_gives_the_same_deal_for_ever() {
    assert_eq!(
        Player::open("game=connect-it&seed=7").board(),
        "2 16 8 32 8 16 4 32 2 2 2 16 2 8 2 2 2 2 16 16 8 16 8 32 2"
    );
    assert_eq!(Player::open("game=2048&seed=7").board(), "_ _ 2 _ _ _ _ 2 _ _ _ _ _ _ _ _");
    assert_eq!(Player::open("game=fifteen&seed=7").board(), "9 11 12 _ 2 3 1 10 8 6 4 5 13 7 15 14");
}

#[test]
fn one_cell_does_nothing_and_other_values_do_not_join() {
    let mut player = Player::open(SHOWCASE);
    let before = player.board();
    assert_eq!(player.drag(&[1]).drag(&[1, 0]).drag(&[1, 2]).board(), before);
    assert!(player.selected().is_empty() && !player.control("Undo").enabled);
}

#[test]
fn a_press_in_a_cells_corner_starts_a_chain() {
    let mut player = Player::open(SHOWCASE);
    let cell = player.cell_rect(6);
    assert_eq!(player.pointer(Phase::Down, (cell.x + 1.0, cell.y + 1.0)).selected(), [6]);
}

#[test]
fn a_sloppy_diagonal_misses_the_side_cells() {
    let mut player = Player::open(&all_equal(2));
    let ((x, y), pitch) = (player.cell(6), player.cell_rect(6).width);
    player.hold(&[6]).pointer(Phase::Move, (x + 0.68 * pitch, y + 0.3 * pitch));
    assert_eq!(player.pointer(Phase::Move, (x + pitch, y + pitch)).selected(), [6, 12]);
    assert_eq!(player.pointer(Phase::Move, (x + 1.6 * pitch, y + pitch)).selected(), [6, 12]);
    assert_eq!(player.pointer(Phase::Move, (x + 1.64 * pitch, y + pitch)).selected(), [6, 12, 13]);
}

#[test]
fn a_flick_takes_every_cell_on_its_way_there_and_back() {
    let mut player = Player::open(&all_equal(2));
    assert_eq!(player.hold(&[14, 10]).selected(), [10, 11, 12, 13, 14]);
    assert_eq!(player.pointer(Phase::Move, player.cell(14)).selected(), [14]);
    let (start, end) = (player.cell(0), player.cell(24));
    player.key(Key::Escape).pointer(Phase::Down, start).pointer(Phase::Up, end).expect("Score 8");
}

#[test]
fn only_the_previous_cell_takes_a_step_back() {
    let mut player = Player::open(&all_equal(2));
    assert_eq!(player.hold(&[0, 1, 6, 5, 0]).selected(), [0, 1, 5, 6]);
    assert_eq!(player.pointer(Phase::Move, player.cell(6)).selected(), [0, 1, 6]);
}

#[test]
fn a_release_outside_moves_and_a_cancel_or_escape_does_not() {
    let mut player = Player::open(SHOWCASE);
    let end = player.cell(6);
    player.hold(&[1, 6]).pointer(Phase::Cancel, end).pointer(Phase::Up, end).expect("Score 0");
    player.hold(&[1, 6]).key(Key::Escape).pointer(Phase::Move, end).pointer(Phase::Up, end).expect("Score 0");
    player.hold(&[1, 6]).pointer(Phase::Up, (-500.0, end.1)).expect("Score 16");
}

#[test]
fn a_second_finger_is_ignored() {
    let mut player = Player::open(SHOWCASE);
    let (x, y) = center(player.control("Reset").rect);
    player.hold(&[1, 6]);
    for phase in [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel] {
        player.send(Event::Pointer { id: 2, phase, x, y });
    }
    assert_eq!(player.selected(), [1, 6]);
    player.pointer(Phase::Up, player.cell(6)).expect("Score 16");
}

#[test]
fn a_drag_within_one_frame_counts() {
    let mut player = Player::open(SHOWCASE);
    for (phase, (x, y)) in [(Phase::Down, player.cell(1)), (Phase::Up, player.cell(6))] {
        player.post(Event::Pointer { id: 1, phase, x, y });
    }
    player.frame().expect("Score 16");
}

#[test]
fn a_move_takes_half_a_second_at_any_frame_rate() {
    let at_rate = |step: f64| {
        let mut player = Player::open(&all_equal(2));
        player.drag(&snake());
        (0..(480.0 / step) as usize).for_each(|_| _ = player.skip(step));
        assert!(player.is_animating());
        let picture = player.screen.clone();
        assert_eq!(player.skip(20.0).wake_in(), None);
        picture
    };
    assert!(at_rate(8.0) == at_rate(160.0));
}

#[test]
fn a_press_during_the_animation_is_on_the_settled_board_and_hurries_it() {
    let mut player = Player::open(SHOWCASE);
    assert_eq!(player.drag(&CHAIN).skip(FRAME).hold(&[6, 7]).selected(), [6, 7]);
    // Unhurried, the new tile in this cell would not have begun to grow.
    let (x, y) = player.cell(1);
    let edge = player.wait(260.0).screen.at(x - 24.0, y);
    assert_eq!(player.settle().screen.at(x - 24.0, y), edge);
    player.pointer(Phase::Up, player.cell(7)).expect("Score 96");
}

#[test]
fn the_first_board_and_each_move_are_saved_before_any_animation() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    let restarted = || {
        let mut other = Player::unstarted(store.clone(), Platform::default());
        other.app = ::connect_it::App::new(99, Box::new(store.clone()), Platform::default());
        other.resize(390, 844, 1.0).board()
    };
    assert_eq!(restarted(), player.board());
    assert_eq!(player.merge_a_pair().board(), restarted());
    assert!(player.is_animating());
}

#[test]
fn undo_goes_back_a_hundred_moves_or_resets_across_a_restart() {
    let store = MemoryStore::default();
    let (mut player, mut seen) = (Player::start(&store), Vec::new());
    for turn in 0..105 {
        seen.push((player.board(), player.figure("Score")));
        if turn % 10 == 9 {
            player.tap(&["Reset"]).expect("Score 0")
        } else {
            player.merge_a_pair()
        };
    }
    let (mut player, best) = (Player::start(&store), player.figure("Best"));
    for expected in seen[5..].iter().rev() {
        assert_eq!(&(player.key(Key::Char('u')).board(), player.figure("Score")), expected);
    }
    assert!(!player.control("Undo").enabled);
    assert_eq!(player.figure("Best"), best);
    assert_eq!(player.merge_a_pair().board(), seen[6].0, "the random state is restored too");
}

#[test]
fn keys_alone_play_in_eight_directions() {
    for (key, target) in "qweadzsc78946123".chars().zip([6, 7, 8, 11, 13, 16, 17, 18].repeat(2)) {
        let mut player = Player::open(&all_equal(2));
        let mut expected = [12, target];
        expected.sort();
        assert_eq!(player.keys(&[Key::Enter, Key::Char(key)]).selected(), expected, "{key}");
    }
    let mut player = Player::open(&all_equal(2));
    assert_eq!(player.keys(&[Key::Char(' '), Key::Up, Key::Left, Key::Right]).selected(), [7, 12]);
    assert!(player.keys(&[Key::Escape]).expect("Score 0").selected().is_empty());
    player.keys(&[Key::Enter, Key::Down, Key::Down, Key::Backspace, Key::Enter]).expect("Score 4");
    assert!(player.keys(&[Key::Tab]).control("Undo").focused);
    player.keys(&[Key::Enter]).expect("Score 0");
}

#[test]
fn a_screen_reader_plays_by_activating_cells() {
    let mut player = Player::open(SHOWCASE);
    let first = player.tree.iter().position(|node| node.role == Role::Cell).unwrap();
    for cell in [0, 1, 6, 12, 6, 6] {
        player.send(Event::Activate(first + cell));
    }
    player.settle().expect("Score 16").expect_heard("Chain of 3 makes 16").expect_heard("Made 16");
}

#[test]
fn a_newcomer_is_shown_how_until_the_first_move() {
    let store = MemoryStore::default();
    assert_eq!(Player::start(&store).expect("Drag through equal numbers").wake_in(), None);
    Player::start(&store).tap(&["Reset"]).expect("Drag through equal numbers").merge_a_pair();
    assert!(!Player::start(&store).tap(&["Undo"]).sees("Drag through"));
}

#[test]
fn the_largest_tiles_overflow_nothing() {
    assert_eq!(Player::open(&all_equal(1 << 63)).drag(&snake()).expect("Score 1.47e20").cells()[24], "128E");
    assert_eq!(Player::open(&all_equal(1 << 69)).drag(&snake()).settle().cells()[24], "512E");
}

#[test]
fn a_hint_shows_a_move_without_making_it_and_marks_the_record() {
    let mut player = Player::open("game=connect-it");
    let (board, picture) = (player.board(), player.screen.clone());
    assert_eq!(player.typing("h").expect_heard("Hint: join row").board(), board);
    assert!(player.screen != picture);
    let chain = player.hinted_chain();
    player.expect_heard(&format!("join row {} column {}", chain[0] / 5 + 1, chain[0] % 5 + 1));
    player.drag(&chain).expect("Best (hints)").tap(&["Statistics"]).expect("Hints, 1");
}

#[test]
fn it_vibrates_as_a_chain_grows_and_merges_unless_switched_off() {
    let mut platform = Platform::default();
    platform.can_vibrate = true;
    let mut player = Player::unstarted(MemoryStore::default(), platform);
    player.send(Event::Link(all_equal(2))).drag(&[20, 21, 22]);
    assert_eq!(std::mem::take(&mut player.requests), [8, 8, 24].map(Request::Vibrate));
    player.tap(&["Menu", "Settings", "Vibration", "Back", "Connect-it!"]).merge_a_pair();
    assert_eq!(player.requests, []);
    assert!(!Player::open(SHOWCASE).tap(&["Menu", "Settings"]).sees("Vibration"));
}

#[test]
fn keys_too_shorten_a_chain_that_they_pass_back_over() {
    let mut player = Player::open(&all_equal(2));
    assert_eq!(player.typing("z edwz").selected(), [8, 12, 13, 16]);
    assert_eq!(player.typing("z").selected(), [16]);
}
