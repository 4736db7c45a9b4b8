use ::connect_it::{App, Event, MemoryStore};
use connect_it_kit::Player;
use connect_it_kit::player::{DAY, MORNING};
use connect_it_kit::screens::{CLIMB, CLIMB_CHALLENGE, DAILY_CHALLENGE, SHORT_CLIMB, challenge};

const TODAY: i64 = MORNING / DAY;
const MISSING: &str = "Your friend's game is missing";

fn open(player: &mut Player, link: &str) {
    player.send(Event::Link(link.into())).settle();
}

fn on_day(store: &MemoryStore, day: i64, link: &str) -> Player {
    let mut player = Player::on_date(store, TODAY + day);
    open(&mut player, link);
    player
}

/// A Daily played well: its message, and its score from the start and after each move.
fn friends_daily() -> (String, Vec<String>) {
    let mut friend = Player::open("game=daily");
    let mut scores = vec![friend.figure("Score")];
    scores.extend((0..30).map(|_| friend.drag(&friend.good_chain()).figure("Score")));
    (friend.settle().tap(&["Share result"]).copied().into(), scores)
}

fn points(score: &str) -> u32 {
    score.replace(',', "").parse().unwrap()
}

#[test]
fn a_friend_races_the_senders_score_sees_the_moves_only_afterwards_and_sends_back() {
    let ((message, scores), store) = (friends_daily(), MemoryStore::default());
    assert!(message.lines().last().unwrap().len() < 200, "{message}");
    let mut player = on_day(&store, 0, &message.to_uppercase());
    for (moves, score) in scores[..30].iter().enumerate() {
        // The rival is kept with the game, from before its first move.
        if moves % 15 == 0 {
            player = Player::start(&store);
        }
        player.expect(&format!("Score to beat: {}", scores[30])).expect(&format!("your friend had {score}."));
        assert!(!player.sees("Watch"));
        player.merge_a_pair();
    }
    let own = player.settle().figure("You scored");
    let lead = points(&scores[30]) - points(&own);
    assert_eq!(points(player.figure("Your friend wins by").trim_end_matches(" points.")), lead);
    player.expect(&format!("You scored {own}, and your friend {}.", scores[30]));
    player.tap(&["Watch theirs", "Pause"]).expect("Your friend").wait(100.0);
    (0..30).for_each(|_| _ = player.tap(&["Step"]));
    assert_eq!(player.figure("Score"), scores[30]);

    let answer = player.tap(&["Back", "Send back"]).copied().to_owned();
    on_day(&MemoryStore::default(), 0, &answer).expect(&format!("Score to beat: {own}"));
}

#[test]
fn a_shared_daily_is_the_same_board_on_the_day_before_and_on_any_later_one() {
    let (message, board) = (friends_daily().0, Player::open("game=daily").board());
    for link in [&message[..], "game=daily&day=2026-03-14"] {
        for day in [-1, 0, 1, 400] {
            let mut player = on_day(&MemoryStore::default(), day, link);
            assert_eq!(player.wait(3000.0).expect("14 Mar 2026").board(), board, "{day}");
            assert_eq!(player.sees("late"), day > 0);
        }
        let mut early = Player::on_date(&MemoryStore::default(), TODAY - 2);
        let endless = early.board();
        open(&mut early, link);
        assert_eq!(early.expect_heard("The link will open from 13 Mar 2026 on").board(), endless);
    }
    assert_ne!(on_day(&MemoryStore::default(), 1, "game=daily").board(), board);
}

#[test]
fn another_days_link_asks_nothing_and_loses_no_game() {
    let mut player = Player::open("game=daily");
    let board = player.merge_a_pair().board();
    open(&mut player, "game=daily&day=2026-03-10");
    assert_eq!(player.expect("10 Mar 2026").tap(&["Play today's"]).board(), board);
}

#[test]
fn a_challenge_without_a_move_gives_way_to_a_new_day_and_is_then_late() {
    let store = MemoryStore::default();
    on_day(&store, 0, DAILY_CHALLENGE);
    let mut player = on_day(&store, 1, "game=daily");
    assert!(!player.expect("15 Mar 2026").sees("Score to beat"));
    player.tap(&["Calendar", "14 Mar 2026"]).expect("Score to beat: 2,336").use_up_moves().expect("Played late");
}

#[test]
fn a_glance_at_a_challenge_pushes_no_played_climb_out_of_history() {
    let mut player = Player::open("game=climb");
    for seed in 1..=5 {
        open(&mut player, &format!("game=climb&route=short&seed={seed}"));
        player.merge_a_pair().tap(&["New Game"]);
    }
    open(&mut player, CLIMB_CHALLENGE);
    let games = player.tap(&["New Game", "History"]).described("Continue");
    assert_eq!(games.iter().filter(|game| game.contains(", 1 move,")).count(), 5, "{games:?}");
}

#[test]
fn a_day_that_is_no_date_is_refused_by_name() {
    for day in ["2026-02-30", "2026-3-14", "2026-03-1", "14.03.2026", "20526", "", "99999-01-01"] {
        let refusal = App::check_link(&format!("game=daily&day={day}")).unwrap_err();
        assert!(refusal.contains(&format!("the day \"{day}\" is not a date")), "{refusal}");
    }
    assert!(App::check_link("game=2048&day=2026-03-14").unwrap_err().contains("takes no day"));
}

#[test]
fn a_link_that_is_cut_short_or_changed_opens_the_deal_without_a_rival() {
    let climb = challenge(SHORT_CLIMB, "Next tile 512");
    for (message, plain) in [(friends_daily().0, "game=daily"), (climb, SHORT_CLIMB)] {
        let (board, at) = (Player::open(plain).board(), message.find("&moves=").unwrap());
        let cuts = (at + 2..at + 12).chain([at + 40, message.len() - 1]);
        let mut links = Vec::from_iter(cuts.flat_map(|cut| ["", "…"].map(|end| format!("{}{end}", &message[..cut]))));
        links.extend(["aaaa", "9", "ü"].map(|start| message.replace("moves=", &format!("moves={start}"))));
        for link in links {
            let mut player = Player::open(&link);
            assert_eq!(player.expect_heard(MISSING).board(), board, "{link}");
            assert!(!player.sees("Score to beat"));
        }
        let wrapped = format!("Look: <{}\n{}> can you beat it", &message[..at + 30], &message[at + 30..]);
        for link in [wrapped, format!("{message} and tell me"), format!("{message}&utm_source=chat")] {
            assert_eq!(Player::open(&link).expect("Score to beat").times_heard(MISSING), 0, "{link}");
        }
    }
}

#[test]
fn the_moves_of_another_day_do_not_replay() {
    let message = friends_daily().0.replace("2026-03-14", "2026-03-13");
    assert!(!Player::open(&message).expect_heard(MISSING).expect("13 Mar 2026").sees("Score to beat"));
}

#[test]
fn a_player_who_has_played_the_day_goes_straight_to_the_comparison() {
    let ((message, scores), store) = (friends_daily(), MemoryStore::default());
    let mut player = on_day(&store, 0, "game=daily");
    let both = format!("You scored {}, and your friend {}.", player.use_up_moves().figure("You scored"), scores[30]);
    on_day(&store, 1, "game=daily").merge_a_pair();
    on_day(&store, 1, &message).expect(&both).expect("1-day streak").expect("Send back");

    // Ten later days push its game off the shelf.
    for day in 1..=12 {
        on_day(&store, day, "game=daily").play_well(|player| player.sees("Moves left 20")).use_up_moves();
    }
    let mut player = on_day(&store, 12, &message);
    player.expect("You finished 14 Mar 2026").expect(&both).tap(&["Watch theirs"]).expect("Move 0 of 30");
    let answer = player.tap(&["Back", "Send back"]).copied();
    assert!(answer.contains("1,160") && answer.ends_with("game=daily&day=2026-03-14"), "{answer}");
    player.wait(4000.0).expect(&both).tap(&["Back"]).expect("Daily done");
}

#[test]
fn ones_own_link_takes_no_friends_place() {
    let (message, scores) = friends_daily();
    let mut player = Player::open(&message);
    let own = player.use_up_moves().tap(&["Send back"]).copied().to_owned();
    open(&mut player, &own);
    player.expect(&format!("and your friend {}.", scores[30]));
}

#[test]
fn ones_own_climb_leads_to_its_result_without_a_rival() {
    let mut player = Player::open("game=climb");
    let own = player.use_up_moves().tap(&["Challenge a friend"]).copied().to_owned();
    open(player.wait(4000.0).tap(&["New Game"]), &own);
    assert!(!player.expect("Your best climb!").sees("your friend"));
}

#[test]
fn a_game_under_way_goes_on_against_the_friend() {
    for (link, goal) in [("game=daily", "1 star"), (CLIMB, "Next tile 512")] {
        let mut player = Player::open(link);
        let board = player.merge_a_pair().board();
        open(&mut player, &challenge(link, goal));
        assert_eq!(player.expect("Score to beat").board(), board);
    }
}

#[test]
fn a_climb_that_is_sent_back_meets_the_senders_own_and_changes_no_record() {
    let mut sender = Player::open("game=climb");
    let message = sender.use_up_moves().tap(&["Challenge a friend"]).copied().to_owned();
    let mut friend = Player::open(&message);
    friend.expect("Short").play_well(|player| player.sees("Moves left 0")).settle().expect("You win by");
    let answer = friend.tap(&["Send back"]).copied().to_owned();

    let board = sender.wait(4000.0).tap(&["New Game"]).merge_a_pair().board();
    let statistics = sender.tap(&["Statistics"]).labels().concat();
    open(&mut sender, &answer);
    sender.tap(&["Replace"]).expect("Your best climb!").expect("Your friend wins by");
    assert_eq!(sender.tap(&["Statistics"]).labels().concat(), statistics);
    assert_eq!(sender.go_home().tap(&["History", "Continue"]).board(), board);
}

#[test]
fn a_rival_goes_with_an_export_and_a_merge_in_either_order() {
    let (message, store) = (friends_daily().0, MemoryStore::default());
    let plain = on_day(&store, 0, "game=daily").use_up_moves().app.export();
    let with_a_rival = on_day(&store, 0, &message).app.export();
    for files in [[&plain, &with_a_rival], [&with_a_rival, &plain]] {
        let mut player = Player::device(2, &MemoryStore::default());
        files.into_iter().for_each(|file| player.app.merge(file.as_bytes(), |_| true).unwrap());
        open(&mut player, "game=daily");
        player.expect("Your friend wins by");
    }
}

#[test]
fn saved_rivals_and_routes_open_whole() {
    let mut player = Player::start(&MemoryStore::default());
    player.import(include_str!("../fixtures/challenges.json"), "Replace").tap(&["Climb"]);
    player.expect("Short").expect("Moves left 24").expect("Score to beat: 3,256");
    player.tap(&["Statistics"]).expect_row("Best score", &["1,800"]);
    player.go_home().tap(&["Daily"]).expect("You scored 1,160, and your friend 2,888.");
}

#[test]
fn the_packing_of_moves_keeps_its_meaning() {
    Player::open(DAILY_CHALLENGE).expect("Score to beat: 2,336");
    Player::open(CLIMB_CHALLENGE).expect("Score to beat: 924");
}
