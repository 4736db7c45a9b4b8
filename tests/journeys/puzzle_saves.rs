use crate::puzzles::{detour, level, standing};
use connect_it::{Event, MemoryStore};
use connect_it_kit::{Player, solution};

const FIXTURE: &str = include_str!("../fixtures/puzzles.json");

fn solve(player: &mut Player, number: usize, with_a_hint: bool) {
    player.send(Event::Link(level(number))).settle().typing(if with_a_hint { "h" } else { "" }).solve_puzzle();
}

/// Of the first five levels.
fn stars(player: &mut Player) -> String {
    player.wait(9000.0).go_home().tap(&["Puzzles"]);
    (1..=5).map(|number| standing(player, number).chars().find(char::is_ascii_digit).unwrap_or('0')).collect()
}

/// One with the stars 31003, and one with 13100.
fn devices() -> [Player; 2] {
    [(1, [(1, false), (2, true), (5, false)]), (2, [(1, true), (2, false), (3, true)])].map(|(seed, solves)| {
        let mut player = Player::device(seed, &MemoryStore::default());
        solves.into_iter().for_each(|(number, with_a_hint)| solve(&mut player, number, with_a_hint));
        player
    })
}

#[test]
fn a_restart_keeps_the_stars_the_position_and_the_mark_of_a_hint() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    solve(&mut player, 1, false);
    let board = player.send(Event::Link(level(30))).typing("h").drag(&solution(&level(30))[0]).board();
    let mut player = Player::start(&store);
    assert_eq!(player.expect("Level 30").expect("One star, after a hint").board(), board);
    player.tap(&["Restart"]).solve_puzzle().expect("1 star");
    assert_eq!(stars(&mut Player::start(&store)), "30000");
}

#[test]
fn a_level_that_was_left_goes_on_where_it_was() {
    let (number, pair) = detour();
    let mut player = Player::open(&level(number));
    let board = player.drag(&pair).board();
    player.settle().tap(&["Menu", "More puzzles", "Easy"]).merge_a_pair().settle();
    let dealt = player.board();
    assert_eq!(player.tap(&["Menu", "Continue"]).board(), dealt);
    player.tap(&["Menu", "Level 1"]).solve_puzzle().tap(&["Levels", &format!("Level {number}")]);
    assert_eq!(player.board(), board);
    player.tap(&["Restart"]).solve_puzzle().expect("3 stars").go_home().tap(&["History"]);
    assert_eq!(player.choose("Continue", "Easy").board(), dealt);
}

#[test]
fn a_puzzle_that_was_restarted_or_only_hinted_is_kept_as_it_is() {
    let (mut player, first) = (Player::open(&level(3)), &solution(&level(3))[0]);
    let start = player.board();
    player.drag(first).settle().tap(&["Menu", "Level 2", "Hint", "Menu", "Level 3"]).expect("Moves 1");
    player.tap(&["Restart", "Hint", "Menu", "Level 2"]).expect("after a hint").tap(&["Menu", "Level 3"]);
    assert_eq!(player.expect("after a hint").board(), start);
    player.send(Event::Link(level(3))).settle().tap(&["Replace"]).solve_puzzle().expect("1 star");
    player.tap(&["Play again"]).solve_puzzle().expect("3 stars");

    let dealt = player.tap(&["Levels", "More puzzles", "Hard"]).board();
    player.merge_a_pair().settle().tap(&["Restart", "History"]).choose("Watch", "Hard").expect("0 of 0");
    assert_eq!(player.tap(&["Back", "Back", "Menu", "Continue"]).board(), dealt);
    assert_eq!(player.tap(&["Menu", "Level 1", "History"]).choose("Continue", "Hard").board(), dealt);
}

#[test]
fn a_merge_keeps_each_levels_better_stars_and_can_be_taken_back() {
    let [mut first, mut second] = devices();
    let files = [first.app.export(), second.app.export()];
    first.send(Event::Import(files[1].clone().into())).settle().expect("Merge adds 3 puzzle stars").tap(&["Merge"]);
    assert_eq!([stars(&mut first), stars(second.import(&files[0], "Merge"))], ["33103", "33103"]);

    solve(&mut first, 4, false);
    first.go_home().tap(&["Settings", "Take back the last import"]).expect("lose 3 puzzle stars").tap(&["Take back"]);
    assert_eq!(stars(&mut first), "31033");
    first.send(Event::Import(files[1].clone().into())).settle().expect("lose 8 puzzle stars").tap(&["Replace"]);
    assert_eq!(stars(&mut first), "13100");
}

#[test]
fn a_merge_never_takes_another_devices_try_for_the_one_on_the_board() {
    let [mut first, mut second] = [1, 2].map(|seed| Player::device(seed, &MemoryStore::default()));
    solve(&mut first, 5, true);
    second.send(Event::Link(level(5))).settle().drag(&solution(&level(5))[0]).settle();
    second.import(&first.app.export(), "Merge").wait(9000.0).tap(&["Puzzles", "Continue"]).expect("Moves 1");
    second.solve_puzzle().expect("3 stars");
}

#[test]
fn stars_that_were_won_again_after_an_import_stay_when_it_is_taken_back() {
    let [mut first, mut second] = [1, 2].map(|seed| Player::device(seed, &MemoryStore::default()));
    (1..=15).for_each(|number| solve(&mut first, number, false));
    second.import(&first.app.export(), "Merge").wait(9000.0);
    (1..=14).for_each(|number| solve(&mut second, number, false));
    second.go_home().tap(&["Settings", "Take back the last import", "Take back"]);
    assert!(second.described("Puzzles")[0].contains("Levels solved: 14 of 100"));
}

#[test]
fn the_link_to_another_device_carries_them() {
    let [mut first, mut second] = devices();
    let link = first.go_home().tap(&["Settings", "Continue on another device", "Copy link"]).copied().to_owned();
    second.send(Event::Link(link)).settle().expect("Merge adds 5 puzzle stars").tap(&["Merge"]);
    assert_eq!(stars(&mut second), "33103");
}

#[test]
fn resetting_the_statistics_leaves_them() {
    let [mut player, _] = devices();
    player.tap(&["Play again", "Statistics"]).expect_row("Stars", &["7"]).expect_row("Games played", &["3"]);
    player.tap(&["Reset statistics", "Reset"]).expect_row("Stars", &["7"]).expect_row("Games played", &["0"]);
    assert!(!player.sees("Reset statistics"));
    assert_eq!(stars(&mut player), "31003");
}

#[test]
fn the_fixture_opens_and_one_that_is_spoilt_is_refused() {
    let mut player = Player::start(&MemoryStore::default());
    for (good, bad, cause) in [
        (r#""stars":"31003""#, r#""stars":"31004""#, "the stars are out of range"),
        (r#""stars":"31003""#, r#""stars":"3é003""#, "the stars are out of range"),
        (r#""level":30"#, r#""level":0"#, "a position cannot come about"),
        (r#""board":"0,"#, r#""board":"2,"#, "is floating"),
    ] {
        let error = player.app.import(FIXTURE.replace(good, bad).as_bytes(), |_| true).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(stars(player.import(FIXTURE, "Replace")), "31003");
    player.tap(&["Continue"]).expect("Level 30").expect("Moves 1").solve_puzzle().expect("3 stars");
    assert_eq!(player.go_home().tap(&["History"]).described("Continue").len(), 2);
}
