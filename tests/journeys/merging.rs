//! Two devices share one progress.

use ::connect_it::{Event, Key, MemoryStore, Store};
use connect_it_kit::Player;
use connect_it_kit::player::{DAY, MORNING};

const VERSION_1: &str = include_str!("../released/saves.json");
const VERSION_2: &str = include_str!("../released/second/saves.json");

pub fn device(seed: u64) -> Player {
    Player::device(seed, &MemoryStore::default())
}

/// Opens the Daily so many days after 14 March 2026.
pub fn daily_on(player: &mut Player, day: i64) -> &mut Player {
    player.epoch = MORNING + day * DAY;
    player.send(Event::Link("game=daily".into())).settle()
}

pub fn finish_days(player: &mut Player, days: std::ops::Range<i64>) -> &mut Player {
    days.fold(player, |player, day| daily_on(player, day).use_up_moves())
}

pub fn statistics<'a>(player: &'a mut Player, game: &str) -> &'a mut Player {
    player.send(Event::Link(format!("game={game}"))).settle().tap(&["Statistics"])
}

#[test]
fn an_older_backup_erases_nothing_and_counts_nothing_twice() {
    let mut player = device(1);
    let backup = finish_days(player.merge_a_pair(), 0..2).app.export();
    finish_days(&mut player, 2..4).go_home().tap(&["Connect-it!"]).merge_a_pair();
    let (board, before) = (player.board(), player.go_home().app.export());
    player.send(Event::Import(backup.into())).settle().expect("Merge changes nothing");
    player.expect("You would lose 2 days, 2 games, later moves of 1 game");
    assert_eq!(player.keys(&[Key::Enter]).expect_heard("Imported").app.export(), before);
    assert_eq!(player.tap(&["Connect-it!"]).board(), board);
}

#[test]
fn a_day_played_on_the_new_phone_joins_the_imported_streak() {
    let (mut old, mut new) = (device(1), device(2));
    let board = old.merge_a_pair().board();
    let file = finish_days(&mut old, 0..3).app.export();
    finish_days(&mut new, 3..4).send(Event::Import(file.into())).settle().expect("Merge adds 3 days and 4 games.");
    statistics(new.tap(&["Merge"]), "daily").expect_row("Streak", &["4"]).expect_row("Days finished", &["4"]);
    assert_eq!(new.go_home().tap(&["Connect-it!"]).board(), board, "the game under way takes an untouched board");
}

#[test]
fn what_was_never_played_replaces_nothing() {
    let mut blank = device(2);
    for game in ["daily", "2048", "fifteen"] {
        blank.send(Event::Link(format!("game={game}"))).settle();
    }
    let file = blank.app.export();
    for answer in ["Merge", "Replace"] {
        let mut player = device(1);
        finish_days(player.merge_a_pair(), 0..2).go_home().tap(&["Settings", "Next animation", "2048 settings"]);
        player.tap(&["10 s more"]).import(&file, answer);
        player.tap(&["Settings"]).expect("Animation: Normal").tap(&["2048 settings"]).expect("Wait: 15 s");
        statistics(&mut player, "daily").expect_row("Streak", &["2"]);
        statistics(&mut player, "connect-it").expect_row("Moves", &["1"]);
    }
}

#[test]
fn a_merge_takes_the_files_settings_only_in_place_of_untouched_ones() {
    let file = device(1).go_home().tap(&["Settings", "Next animation"]).app.export();
    device(2).import(&file, "Merge").tap(&["Settings"]).expect("Animation: Normal");
    let mut player = device(3);
    player.go_home().tap(&["Settings", "Previous animation"]).import(&file, "Merge");
    player.tap(&["Settings"]).expect("Animation: Minimal");
}

#[test]
fn of_one_days_results_on_time_wins_and_then_the_higher_score() {
    let (mut poor, mut good, mut late) = (device(1), device(2), device(3));
    let low = finish_days(&mut poor, 0..1).figure("You scored");
    let high = daily_on(&mut good, 0).play_well(|it| it.sees("2 stars")).use_up_moves().figure("You scored");
    daily_on(&mut late, 1).tap(&["Calendar", "14 Mar 2026"]).play_well(|player| player.sees("Moves left 0")).settle();
    let highest = late.figure("You scored");

    daily_on(late.import(&poor.app.export(), "Merge"), 0).expect(&format!("You scored {low}"));
    daily_on(late.import(&good.app.export(), "Merge"), 0).expect(&format!("You scored {high}")).expect("1-day streak");
    late.tap(&["Statistics"]).expect_row("Best score", &[&highest]).expect_row("Days finished", &["1"]);
}

#[test]
fn going_on_with_a_day_that_the_other_device_has_finished_is_practice() {
    let (mut first, mut second) = (device(1), device(2));
    let score = finish_days(&mut first, 0..1).figure("You scored");
    daily_on(&mut second, 0).play_well(|player| player.sees("Moves left 20")).import(&first.app.export(), "Merge");
    assert!(second.control("Daily").value.starts_with(&format!("Scored {score}")));
    second.tap(&["History", "Continue"]).expect("this game is practice").play_well(|it| it.sees("Moves left 0"));
    second.settle().expect("Another game counts").tap(&["Statistics"]).expect_row("Best score", &[&score]);
}

#[test]
fn a_game_follows_to_the_other_device_and_both_stay_if_it_went_on_differently() {
    let (mut first, mut second) = (device(1), device(2));
    second.import(&first.merge_a_pair().app.export(), "Merge").tap(&["Connect-it!"]);
    let further = second.merge_a_pair().settle().board();
    first.send(Event::Import(second.app.export().into())).settle().expect("Merge brings later moves of 1 game");
    assert_eq!(first.tap(&["Merge", "Connect-it!"]).board(), further);
    assert!(!first.tap(&["History"]).sees("Continue"));

    let own = first.tap(&["Back"]).merge_a_pair().board();
    let chain = second.good_chain();
    let theirs = second.drag(&chain).merge_a_pair().board();
    assert_eq!(first.import(&second.app.export(), "Merge").tap(&["Connect-it!"]).board(), own);
    assert_eq!(first.tap(&["History", "Continue"]).board(), theirs);
    first.tap(&["Statistics"]).expect_row("Moves", &["5"]).expect_row("Games played", &["1"]);
}

#[test]
fn two_devices_with_one_game_do_not_deal_the_same_next() {
    let (mut first, mut second) = (device(1), device(2));
    second.import(&first.merge_a_pair().app.export(), "Merge").tap(&["Connect-it!"]);
    assert_ne!(first.tap(&["Reset"]).board(), second.tap(&["Reset"]).board());
}

#[test]
fn moves_made_after_going_back_to_a_backup_add_to_a_later_one() {
    let mut player = device(1);
    let older = player.merge_a_pair().app.export();
    let later = player.merge_a_pair().merge_a_pair().app.export();
    player.import(&older, "Replace").tap(&["Connect-it!", "Reset"]).merge_a_pair().import(&later, "Merge");
    statistics(&mut player, "connect-it").expect_row("Moves", &["4"]);
}

#[test]
fn a_merge_pushes_no_game_off_a_full_shelf() {
    let [mut first, mut second] = [1, 2].map(device);
    for player in [&mut first, &mut second] {
        (0..10).for_each(|_| _ = player.merge_a_pair().tap(&["Reset"]));
    }
    first.send(Event::Import(second.app.export().into())).settle().expect("Merge adds 10 games.");
    assert_eq!(first.tap(&["Merge", "History"]).described("Continue").len(), 20);
    first.go_home().tap(&["Connect-it!"]).merge_a_pair().tap(&["Reset", "History"]);
    assert_eq!(first.described("Continue").len(), 19, "it shrinks by one for each new game");
    (0..5).for_each(|_| _ = first.tap(&["Continue", "History"]));
    assert_eq!(first.described("Continue").len(), 18, "and one is on the board");
}

#[test]
fn files_of_both_earlier_formats_merge() {
    let mut player = device(1);
    finish_days(&mut player, 100..101).import(VERSION_1, "Merge").import(VERSION_2, "Merge");
    statistics(&mut player, "daily").expect_row("Longest streak", &["3"]).expect_row("Best score", &["2,536"]);
    statistics(&mut player, "climb").expect("Place: 1, Tile: 4K");
    statistics(&mut player, "connect-it").expect_row("Best score", &["3,060"]);
    player.go_home().tap(&["2048", "Continue", "Top Scores"]).expect("Name: Grace").go_home();
    for file in [VERSION_1, VERSION_2] {
        player.send(Event::Import(file.into())).settle().expect("Merge changes nothing").tap(&["Cancel"]);
    }
}

const TAKE_BACK: [&str; 3] = ["Settings", "Take back the last import", "Take back"];

#[test]
fn the_last_import_is_taken_back_after_a_restart_even_if_the_file_came_twice() {
    for answer in ["Merge", "Replace"] {
        let store = MemoryStore::default();
        let mut player = Player::device(1, &store);
        assert!(!player.merge_a_pair().go_home().tap(&["Settings"]).sees("Take back"));
        let board = finish_days(&mut player, 5..7).go_home().tap(&["Connect-it!"]).board();
        player.import(VERSION_2, answer).import(VERSION_2, answer);

        let mut player = Player::start(&store);
        player.epoch += 6 * DAY;
        player.go_home().tap(&TAKE_BACK[..2]).expect("You would lose 3 days").tap(&TAKE_BACK[2..]);
        assert_eq!(player.last.as_ref().unwrap().background, "#fbf8ef");
        assert_eq!(player.tap(&["Connect-it!"]).board(), board);
        player.tap(&["Statistics"]).expect_row("Moves", &["1"]);
        statistics(&mut player, "daily").expect_row("Streak", &["2"]).expect_row("Days finished", &["2"]);
        statistics(&mut player, "climb").expect_row("Games played", &["0"]);
        assert!(!player.go_home().tap(&["Settings"]).sees("Take back"));
    }
}

#[test]
fn what_was_played_since_the_import_stays() {
    for answer in ["Merge", "Replace"] {
        let mut player = device(1);
        finish_days(&mut player, 5..6).import(VERSION_2, answer);
        finish_days(&mut player, 6..7).go_home().tap(&["Climb", "New Game"]);
        let score = player.use_up_moves().figure("Score").split(' ').next().unwrap().to_owned();
        player.go_home().tap(&TAKE_BACK).expect_heard("The import is taken back");
        statistics(&mut player, "daily").expect_row("Streak", &["2"]).expect_row("Days finished", &["2"]);
        statistics(&mut player, "climb").expect_row("Best score", &[&score]).expect_row("Games played", &["1"]);
        assert_eq!(player.tap(&["Back", "History"]).described("Watch").len(), 1);
    }
}

#[test]
fn a_way_back_that_is_damaged_changes_nothing() {
    let mut store = MemoryStore::default();
    let mut player = Player::device(1, &store);
    let imported = player.import(VERSION_2, "Merge").app.export();
    let kept = store.read("before-import").unwrap().unwrap();
    store.write("before-import", str::from_utf8(&kept[..kept.len() / 2]).unwrap()).unwrap();
    assert_eq!(player.tap(&TAKE_BACK[..2]).expect_heard("is damaged").app.export(), imported);
}

#[test]
fn so_do_results_whose_games_have_left_the_shelf_and_those_that_were_reset() {
    let mut player = device(1);
    finish_days(player.import(VERSION_2, "Merge"), 5..7).tap(&["Statistics", "Reset statistics", "Reset"]);
    player.go_home().tap(&["2048", "Continue", "Previous mode", "New Game"]).lose();
    player.tap(&["Enter name"]).typing("Ada").tap(&["Save", "Back"]);
    (0..12).for_each(|_| _ = player.tap(&["New Game"]).lose());
    let rows = |player: &mut Player| {
        player.go_home().tap(&["2048", "Continue"]);
        while !player.sees("Mode: Small 3x3") {
            player.tap(&["Next mode"]);
        }
        player.tap(&["Top Scores"]).labels().join("\n")
    };
    let top = rows(&mut player);
    assert_eq!(rows(player.go_home().tap(&TAKE_BACK)), top);
    statistics(&mut player, "daily").expect_row("Days finished", &["2"]);
}

#[test]
fn a_day_that_the_import_had_made_practice_counts_again() {
    for moves_left in ["Moves left 19", "Moves left 0"] {
        let mut player = device(1);
        daily_on(&mut player, 0).play_well(|player| player.sees("Moves left 20"));
        player.import(&finish_days(&mut device(2), 0..1).app.export(), "Merge").tap(&["History", "Continue"]);
        player.play_well(|player| player.sees(moves_left)).settle().go_home().tap(&TAKE_BACK);
        let score = daily_on(&mut player, 0).use_up_moves().expect("1-day streak").figure("You scored");
        player.tap(&["Statistics"]).expect_row("Best score", &[&score]);
    }
}

#[test]
fn no_count_from_an_earlier_format_falls_in_a_merge() {
    let mut player = device(1);
    let busier = VERSION_1.replace("\"solved\":", "\"solved\":0,\"was\":").replace("\"moves\":40,", "\"moves\":999,");
    let solved = statistics(player.import(VERSION_1, "Merge"), "fifteen").figure("Solved,");
    assert!(!solved.starts_with("3x3: 0"));
    statistics(player.import(&busier, "Merge"), "fifteen").expect_row("Moves", &["999"]).expect(&solved);
}

#[test]
fn a_merge_that_brings_nothing_changes_neither_the_board_nor_the_way_back() {
    let mut player = device(1);
    let own = player.import(VERSION_2, "Merge").tap(&["Connect-it!"]).merge_a_pair().go_home().app.export();
    let link = player.tap(&["Settings", "Continue on another device", "Copy link"]).copied().to_owned();
    let board = player.go_home().tap(&["Connect-it!", "Reset"]).board();
    player.import(&own, "Merge").send(Event::Link(link)).settle().expect("Merge changes nothing").tap(&["Merge"]);
    assert_eq!(player.tap(&["Connect-it!"]).board(), board);
    player.go_home().tap(&TAKE_BACK[..2]).expect("You would lose 3 days");
}
