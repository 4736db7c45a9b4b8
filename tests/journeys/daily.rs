use ::connect_it::{Event, MemoryStore, Phase, Platform};
use connect_it_kit::Player;
use connect_it_kit::player::DAY;

fn on_day(store: &MemoryStore, day: i64) -> Player {
    let mut player = Player::unstarted(store.clone(), Platform::default());
    player.epoch += day * DAY;
    player.frame().send(Event::Back).settle().tap(&["Daily"]);
    player
}

fn finish(player: &mut Player) -> &mut Player {
    player.use_up_moves()
}

#[test]
fn the_board_follows_from_the_date_and_is_saved_apart() {
    let store = MemoryStore::default();
    let endless = Player::start(&store).merge_a_pair().board();
    let mut player = on_day(&store, 0);
    assert_eq!(player.expect("14 Mar 2026").board(), "2 2 16 2 32 32 32 4 4 16 4 16 32 16 4 32 32 32 16 8 2 2 2 8 8");
    assert!(!player.labels().iter().any(|label| ["Undo", "Hint", "Reset"].contains(label)));
    let played = player.merge_a_pair().typing("uh").expect("Moves left 29").board();
    assert_eq!(Player::start(&store).board(), played);
    assert!(!player.tap(&["Share board"]).copied().contains("seed"), "a shared link allows no rehearsal");
    assert_eq!(player.tap(&["Menu", "Connect-it!"]).board(), endless);
    assert_ne!(on_day(&store, 2).expect("Moves left 30").board(), on_day(&MemoryStore::default(), 0).board());
}

#[test]
fn the_par_is_what_the_hints_score() {
    let mut player = on_day(&MemoryStore::default(), 0);
    for _ in 0..30 {
        let chain = player.hinted_chain();
        player.drag(&chain);
    }
    let score = player.settle().expect_heard("Daily done").expect("3 stars").expect("100% of par").figure("You scored");
    let marks = "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩🟩🟩🟡🟩\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n";
    let text =
        format!("Connect-it! Daily, 14 Mar 2026\n⭐⭐⭐ {score} · 1-day streak\nAccuracy 97%\n{marks}game=daily");
    assert_eq!(player.tap(&["Share result"]).copied().split_once("&day=2026-03-14&moves=").unwrap().0, text);
    Player::open(&text).expect("14 Mar 2026").expect("Moves left 30");
}

#[test]
fn the_bar_shows_the_stars_while_playing_and_the_first_move_does_not_wait_for_it() {
    let mut player = Player::open("game=daily");
    player.expect("Working out the par").merge_a_pair().expect("Moves left 29").expect("Working out the par");
    let par: u32 = player.settle().figure("Par").split('.').next().unwrap().replace(',', "").parse().unwrap();
    let first_star = player.figure("Par").split("No stars, the next at ").nth(1).unwrap().replace(',', "");
    assert_eq!(first_star, par.div_ceil(2).to_string());
    player.play_well(|player| player.sees("1 star"));
    assert!(player.figure("Score").replace(',', "").parse::<u32>().unwrap() >= par.div_ceil(2));
    assert!(!player.sees("Watch the par"));
}

#[test]
fn afterwards_it_counts_down_to_the_next_board_and_replays_both_games() {
    let mut player = on_day(&MemoryStore::default(), 0);
    let (start, par) = (player.board(), player.figure("Par").split('.').next().unwrap().to_owned());
    let end = finish(&mut player).expect("Next board in 14 h 34 min").board();
    player.wait(14.0 * 3_600_000.0).expect("Next board in 34 min");
    assert_eq!(player.tap(&["Watch my game"]).wait(40_000.0).board(), end);
    assert_eq!(player.tap(&["Back", "Watch the par"]).board(), start);
    player.wait(40_000.0).expect("Move 30 of 30").expect(&format!("Score {par}"));
    assert_eq!(player.tap(&["Back"]).board(), end);
}

#[test]
fn a_finished_day_stays_finished_and_a_streak_ends_with_a_missed_day() {
    let store = MemoryStore::default();
    let board = finish(&mut on_day(&store, 0)).board();
    assert_eq!(on_day(&store, 0).expect("1-day streak").merge_a_pair().board(), board);
    finish(&mut on_day(&store, 1)).expect("2-day streak");
    assert_eq!(on_day(&store, 0).expect("1-day streak").board(), board, "flying west deals nothing again");
    let mut player = on_day(&store, 3);
    finish(&mut player).expect("1-day streak").wait(DAY as f64);
    player.tap(&["Play today's"]).expect("18 Mar").tap(&["Statistics"]).expect("Longest streak, 2");
}

#[test]
fn midnight_replaces_an_untouched_board_but_not_a_game_under_way() {
    let store = MemoryStore::default();
    on_day(&store, 0).wait(DAY as f64).expect("15 Mar").merge_a_pair();
    let mut player = on_day(&store, 2);
    finish(player.expect("15 Mar").expect("Play today's")).expect("1-day streak").tap(&[
        "Statistics",
        "Back",
        "Play today's",
    ]);
    finish(player.expect("16 Mar")).expect("2-day streak");
}

#[test]
fn a_finish_under_a_wrong_date_stops_no_day_from_counting() {
    let store = MemoryStore::default();
    finish(&mut on_day(&store, 0));
    finish(&mut on_day(&store, 400));
    finish(&mut on_day(&store, -9000));
    finish(&mut on_day(&store, 1)).expect("2-day streak");
    finish(&mut on_day(&store, 2)).expect("3-day streak").tap(&["Statistics"]).expect_row("Days finished", &["5"]);
}

#[test]
fn a_half_played_game_outlasts_any_wrong_date() {
    let store = MemoryStore::default();
    let board = on_day(&store, 0).merge_a_pair().board();
    for day in [-3, 700, -20_000, 5] {
        on_day(&store, day).expect("Moves left 30").merge_a_pair();
    }
    assert_eq!(on_day(&store, 0).expect("Moves left 29").board(), board);
}

#[test]
fn playing_todays_keeps_yesterdays_game_and_the_streak() {
    let store = MemoryStore::default();
    finish(&mut on_day(&store, 0));
    let mut player = on_day(&store, 1);
    (0..29).for_each(|_| _ = player.merge_a_pair());
    let mut player = on_day(&store, 2);
    player.tap(&["Play today's"]).expect("16 Mar").merge_a_pair().tap(&["Finish yesterday's"]).expect("Moves left 1");
    finish(finish(&mut player).tap(&["Play today's"]).expect("Moves left 29")).expect("3-day streak");
}

#[test]
fn the_home_screen_and_the_statistics_follow_midnight() {
    let mut player = on_day(&MemoryStore::default(), 0);
    assert!(finish(&mut player).tap(&["Menu"]).control("Daily").value.starts_with("Scored"));
    let banner = &player.wait(DAY as f64).control("Daily").value;
    assert!(
        banner.starts_with("Play today's board. 1-day streak. Monday: Not played.")
            && banner.contains("Saturday: No stars.")
    );
    player.tap(&["Daily", "Statistics"]).expect_row("Streak", &["1"]).wait(DAY as f64).expect_row("Streak", &["0"]);
}

#[test]
fn the_calendar_shows_each_days_stars_and_a_late_game_mends_no_streak() {
    let store = MemoryStore::default();
    on_day(&store, -2).play_well(|player| player.sees("Moves left 0")).settle();
    let mut player = on_day(&store, 0);
    finish(&mut player).tap(&["Calendar"]).expect("March 2026");
    let standings = [12, 13, 14, 15].map(|day| player.control(&format!("{day} Mar 2026")).value.clone());
    assert_eq!(standings, ["3 stars", "Not played", "No stars", "To come"]);
    assert!(!player.control("15 Mar 2026").enabled && !player.control("Next month").enabled);

    let board = player.tap(&["13 Mar 2026"]).wait(1000.0).expect("13 Mar 2026 · late").board();
    assert_eq!(board, on_day(&MemoryStore::default(), -1).board());
    player.merge_a_pair();
    let mut player = Player::start(&store);
    finish(player.expect("Moves left 29")).expect("Played late").tap(&["Calendar"]).expect("1-day streak");
    assert!(player.control("13 Mar 2026").value.ends_with(", late"));
    assert_eq!(player.tap(&["Previous month"]).control("28 Feb 2026").value, "Not played");
}

#[test]
fn past_days_do_not_push_out_todays_game_and_none_is_dealt_again() {
    let mut player = on_day(&MemoryStore::default(), 0);
    let today = finish(player.resize(390, 844, 0.25)).board();
    let mut scores = Vec::new();
    for day in 1..=12 {
        let score = finish(player.tap(&["Calendar", &format!("{day} Mar 2026")])).figure("You scored");
        scores.push((score.replace(',', "").parse::<u32>().unwrap(), day, score));
    }
    assert_eq!(player.go_home().tap(&["Daily", "Watch my game"]).wait(40_000.0).board(), today);
    let (_, day, score) = scores[..2].iter().min().unwrap();
    player.tap(&["Back", "Calendar", &format!("{day} Mar 2026")]);
    player.expect_heard(&format!("You finished {day} Mar 2026 with {score}."));
}

#[test]
fn a_dot_on_menu_says_that_todays_board_is_waiting() {
    let mut player = Player::start(&MemoryStore::default());
    assert_eq!(player.control("Menu").value, "Today's Daily is waiting");
    finish(player.tap(&["Menu", "Daily"])).tap(&["Menu", "Connect-it!"]);
    assert_eq!(player.control("Menu").value, "");
    assert_eq!(player.wait(DAY as f64).control("Menu").value, "Today's Daily is waiting");
}

#[test]
fn an_earlier_days_result_shows_and_shares_the_streak_of_that_day() {
    let store = MemoryStore::default();
    (0..3).for_each(|day| _ = finish(&mut on_day(&store, day)));
    let mut player = on_day(&store, 9);
    player.tap(&["Calendar"]).expect("No streak yet").tap(&["15 Mar 2026"]).expect("2-day streak");
    assert!(player.tap(&["Share result"]).copied().contains("2-day streak"));
}

#[test]
fn yesterdays_game_says_so_before_the_next_move() {
    let store = MemoryStore::default();
    on_day(&store, 0).merge_a_pair();
    let mut player = on_day(&store, 1);
    player.expect("Yesterday").expect("This is yesterday's board, 14 Mar 2026");
    assert!(player.heard.last().unwrap().contains("yesterday's board"));
    assert!(player.go_home().control("Daily").value.starts_with("Finish yesterday's · 29 moves left"));
}

#[test]
fn todays_game_is_on_time_once_a_wrong_clock_is_put_right() {
    for (moves, leaves_it) in [(3, false), (3, true), (30, false), (30, true)] {
        let store = MemoryStore::default();
        finish(&mut on_day(&store, -1));
        let mut player = on_day(&store, 5);
        player.tap(&["Calendar", "14 Mar 2026"]).expect("late");
        (0..moves).for_each(|_| _ = player.merge_a_pair());
        if leaves_it {
            player.settle().tap(&["Play today's"]).merge_a_pair();
        }
        // A look at any screen is enough.
        player.go_home().tap(&["Climb"]);
        Player::start(&store);
        finish(on_day(&store, 1).tap(&["Calendar", "14 Mar 2026"])).expect("2-day streak");
    }
}

#[test]
fn a_finished_day_shows_the_par_that_was_saved_with_it() {
    let file = finish(&mut on_day(&MemoryStore::default(), 0)).expect("Par 2,888").app.export();
    let mut player = Player::start(&MemoryStore::default());
    player.import(&file.replace("/2888", "/1200"), "Replace").tap(&["Daily"]);
    assert!(!player.expect("Par 1,200").expect("3 stars").control("Watch the par").enabled);
    assert_eq!(player.tap(&["Calendar"]).control("14 Mar 2026").value, "3 stars");
}

#[test]
fn midnight_does_not_swap_the_board_under_a_chain() {
    for (phase, day, left) in [(Phase::Up, "14 Mar", "Moves left 29"), (Phase::Cancel, "15 Mar", "Moves left 30")] {
        let mut player = on_day(&MemoryStore::default(), 0);
        let board = player.hold(&[0, 1]).board();
        assert_eq!((player.wait(DAY as f64).board(), player.selected()), (board, vec![0, 1]));
        player.pointer(phase, player.cell(1)).settle().expect(day).expect(left);
    }
}

#[test]
fn the_wait_for_the_next_board_counts_a_change_of_the_clocks() {
    let mut player = on_day(&MemoryStore::default(), 0);
    finish(&mut player).send(Event::ClockChange(60)).expect("Next board in 13 h 34 min");
    player.send(Event::ClockChange(-60)).expect("Next board in 15 h 34 min");
    let hours = player.send(Event::ClockChange(60)).go_home().wake_in().unwrap() / 3_600_000.0;
    assert!((13.5..13.6).contains(&hours), "Home turns to the new day in {hours} hours");
}

#[test]
fn the_week_starts_on_the_locales_first_day() {
    for (locale, weekday, day) in [("en-US", "Sunday", 8), ("en-GB", "Monday", 9), ("ar-EG", "Saturday", 14)] {
        let mut player = on_day(&MemoryStore::default(), 0);
        player.send(Event::Locale(locale.into())).tap(&["Calendar"]);
        let left_of = |day: u32| player.control(&format!("{day} Mar 2026")).rect.x;
        assert!((1..=31).all(|other| left_of(other) >= left_of(day)), "{locale}");
        assert!(player.go_home().control("Daily").value.contains(&format!("No streak yet. {weekday}")), "{locale}");
    }
}

#[test]
fn a_new_day_opens_home_for_a_player_of_the_daily_who_has_no_game_under_way() {
    let store = MemoryStore::default();
    let start = |day: i64| Player::on_date(&store, connect_it_kit::player::MORNING / DAY + day);
    let is_home = |player: &Player| player.sees("How to play");
    assert!(!is_home(&start(-1)) && !is_home(&start(0)), "this player has never played the Daily");
    finish(&mut on_day(&store, 0));
    assert!(!is_home(&start(0)));

    let mut player = start(1);
    assert!(is_home(&player));
    player.tap(&["Climb"]);
    start(1).expect("Moves left 25");
    assert!(is_home(&start(2)));
    start(2).tap(&["Climb"]).merge_a_pair();
    start(3).expect("Moves left 24").go_home().tap(&["2048", "Continue", "Small 3x3", "New Game"]).typing("asd");
    start(4).expect("512 to win").tap(&["Menu", "Big 5x5"]);
    assert!(is_home(&start(5)), "only the size last chosen counts");
}
