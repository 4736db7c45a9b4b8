use connect_it::{Event, Key, MemoryStore, Phase, Role};
use connect_it_kit::{Player, board_with};

fn says_it_lands(player: &Player) -> bool {
    player.sees("Lands beside")
}

#[test]
fn the_preview_goes_by_the_board_after_the_fall() {
    // Ended in cell 11 the tile falls by one, to the 256 at the bottom, and away from the one above.
    let mut player = Player::open(&board_with(&[(11, 128), (16, 128), (22, 256)]));
    assert!(!says_it_lands(player.hold(&[16])));
    player.pointer(Phase::Move, player.cell(11)).expect("Lands beside a 256");
    assert!(!says_it_lands(player.pointer(Phase::Up, player.cell(11))));
    assert_eq!([&player.cells()[16], &player.cells()[22]], ["256", "256"]);

    let falls_away = board_with(&[(11, 128), (16, 128), (7, 256)]);
    assert!(!says_it_lands(Player::open(&falls_away).hold(&[16, 11])));
    // The twin falls too.
    let falls_near = board_with(&[(11, 4), (12, 4), (1, 8)]);
    Player::open(&falls_near).hold(&[11, 12]).expect("Lands beside an 8");
    assert!(!says_it_lands(Player::open(&falls_near).hold(&[12])));
}

#[test]
fn what_the_preview_says_comes_true_and_never_rests_on_a_new_tile() {
    let (mut promised, mut by_luck) = (0, 0);
    for seed in 0..12 {
        let mut player = Player::open(&format!("game=climb&seed={seed}"));
        player.resize(390, 844, 0.25);
        for _ in 0..45 {
            let chain = player.good_chain();
            let end = chain[chain.len() - 1];
            let (before, is_promised) = (player.cells(), says_it_lands(player.hold(&chain)));
            let after = player.pointer(Phase::Up, player.cell(end)).cells();
            let made = player.heard.iter().rev().find_map(|heard| heard.strip_prefix("Made ")).unwrap();
            let made = made.split('.').next().unwrap();
            let touch = |a: usize, b: usize| a != b && (a % 5).abs_diff(b % 5) <= 1 && (a / 5).abs_diff(b / 5) <= 1;
            let has_twin = |cell: usize| (0..25).any(|other| touch(cell, other) && after[other] == made);
            let has_pair = (end..25).step_by(5).any(|cell| after[cell] == made && has_twin(cell));
            let had_twin = before.iter().any(|tile| tile == made);
            assert!(!is_promised || (has_pair && had_twin), "seed {seed}: {chain:?} on {before:?}");
            promised += usize::from(is_promised);
            by_luck += usize::from(has_pair && !had_twin);
        }
    }
    assert!(promised > 100 && by_luck > 0, "{promised} {by_luck}");
}

#[test]
fn a_screen_reader_hears_it_and_keeps_its_cells() {
    let mut player = Player::open(&board_with(&[(12, 128), (13, 128), (19, 256)]));
    let first_cell = |player: &Player| player.tree.iter().position(|node| node.role == Role::Cell).unwrap();
    let first = first_cell(&player);
    player.send(Event::Activate(first + 12)).send(Event::Activate(first + 13)).expect_heard("It lands beside a 256.");
    assert_eq!(first_cell(&player), first);
}

#[test]
fn a_setting_turns_it_off_for_good() {
    let (store, link) = (MemoryStore::default(), board_with(&[(12, 128), (13, 128), (19, 256)]));
    let shown = Player::open_in(&store, &link).hold(&[12, 13]).settle().expect("Lands beside").screen.clone();
    Player::start(&store).tap(&["Menu", "Settings", "Show where chains land"]);
    let mut player = Player::open_in(&store, &link);
    assert!(!says_it_lands(player.hold(&[12, 13]).settle()));
    let ring = player.cell_rect(19);
    let (x, y) = ((ring.x + ring.width / 2.0) as usize, (ring.y + ring.height * 0.97) as usize);
    assert_ne!(player.screen.pixels()[y * 390 + x], shown.pixels()[y * 390 + x]);
    player.key(Key::Escape).pointer(Phase::Cancel, (0.0, 0.0)).keys(&[Key::Enter, Key::Right]);
    assert_eq!((player.times_heard("Chain of 2"), player.times_heard("It lands")), (1, 0));
}
