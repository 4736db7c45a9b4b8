use ::connect_it::{Event, MemoryStore};
use connect_it_kit::Player;
use connect_it_kit::screens::{CLIMB, SHORT_CLIMB};

fn dealt(store: &MemoryStore) -> Player {
    Player::open_in(store, "game=climb")
}

#[test]
fn a_first_game_explains_each_rule_as_it_comes() {
    let store = MemoryStore::default();
    Player::start(&store).merge_a_pair().tap(&["Menu", "Settings", "Tips"]);
    let mut player = Player::open_in(&store, CLIMB);
    player.expect("Moves left 50").expect("Next tile 256, earns 15 moves").expect("Make a 256 before");
    assert!(!player.labels().contains(&"Undo"));
    player.play_well(|player| player.sees("Next tile 512")).expect("A 512 also clears").expect_heard("Earned 15 moves");
    assert_eq!(player.figure("Moves left"), (65 - player.times_heard("Made ")).to_string());
    assert!(player.cells().contains(&"2".into()));
    player
        .play_well(|player| player.sees("Next tile 1K, earns 14"))
        .expect("The 2s are gone")
        .expect_heard("Cleared all below 4");
    assert!(!player.cells().contains(&"2".into()));
    assert!(!player.use_up_moves().tap(&["New Game"]).expect("Moves left 50").sees("Make a 256"));
}

#[test]
fn it_warns_in_the_last_five_moves_ends_and_keeps_the_result() {
    let store = MemoryStore::default();
    let mut player = dealt(&store);
    while player.figure("Moves left") != "5" {
        assert!(!player.sees("Only"));
        player.merge_a_pair();
    }
    player.expect("Only 5 moves left!").use_up_moves().expect("Your best climb!");
    let (tile, board) = (player.figure("You reached"), player.board());
    let mut player = Player::start(&store);
    assert_eq!(player.merge_a_pair().board(), board);
    player.tap(&["Watch"]).expect("Move 0 of").tap(&["Back", "Statistics"]).expect_row("Largest tile", &[&tile]);
    assert_eq!(player.go_home().control("Climb").value, format!("Best {tile}"));
}

#[test]
fn a_challenge_is_the_same_deal_and_never_outranks_the_friends_own_games() {
    let mut player = dealt(&MemoryStore::default());
    let start = player.board();
    let (score, end) = (player.use_up_moves().figure("Score"), player.board());
    let message = player.tap(&["Challenge a friend"]).copied().to_owned();
    assert!(message.contains(&score) && message.contains("game=climb&route=short&seed="), "{message}");

    let mut friend = Player::open(&message);
    assert_eq!(friend.board(), start);
    assert_eq!(friend.use_up_moves().expect("Out of moves").expect("(link)").board(), end);
    friend.tap(&["New Game"]).use_up_moves().expect("Your best climb!");
}

#[test]
fn share_board_allows_no_rehearsal_and_a_hint_marks_the_result() {
    let mut player = dealt(&MemoryStore::default());
    let link = player.merge_a_pair().tap(&["Share board"]).copied().to_owned();
    assert!(link.starts_with("game=connect-it&board=") && !link.contains("seed"));
    player.tap(&["Hint"]).use_up_moves().expect("moves (hints)");
}

#[test]
fn a_slip_on_new_game_or_a_link_loses_no_climb() {
    let mut player = dealt(&MemoryStore::default());
    let board = player.merge_a_pair().board();
    assert_eq!(player.tap(&["New Game", "New Game", "History", "Continue"]).board(), board);
    player.send(Event::Link(SHORT_CLIMB.into())).settle().expect("It replaces your Climb game");
}

#[test]
fn solve_gives_the_hint_for_the_deal() {
    let chain: Vec<usize> = ::connect_it::solve(CLIMB).unwrap().split(',').map(|cell| cell.parse().unwrap()).collect();
    let hint = format!("Hint: join row {} column {}", chain[0] / 5 + 1, chain[0] % 5 + 1);
    Player::open(CLIMB).tap(&["Hint"]).expect_heard(&hint).drag(&chain).expect("Moves left 49");
}

#[test]
fn a_saved_climb_whose_start_cannot_come_about_is_refused_before_its_moves_are_replayed() {
    for (sound, spoilt) in [("\"left\":50", "\"left\":4294967295"), ("\"top\":0", "\"top\":255")] {
        let file = include_str!("../released/second/saves.json").replace(sound, spoilt);
        let refusal = Player::open(CLIMB).app.import(file.as_bytes(), |_| true).unwrap_err();
        assert!(refusal.contains("its Climb record is damaged: a position cannot come about"), "{refusal}");
    }
}

#[test]
fn a_new_player_gets_the_short_route_which_never_holds_more_than_25_moves() {
    let mut player = dealt(&MemoryStore::default());
    player.expect("Short").expect("Moves left 25").expect("Next tile 256, earns 15 moves");
    let mut player = Player::open(SHORT_CLIMB);
    assert_eq!(player.board(), Player::open(CLIMB).expect("Long").board());
    let mut rewards = [("256", 15), ("512", 14), ("1K", 13), ("2K", 12)].into_iter().peekable();
    let mut capped = 0;
    while let Some(&(tile, reward)) = rewards.peek() {
        let left: u32 = player.figure("Moves left").parse().unwrap();
        let chain = player.expect(&format!("Next tile {tile}, earns {reward} moves")).good_chain();
        player.drag(&chain);
        let reward = rewards.next_if(|_| !player.sees(&format!("Next tile {tile}"))).map_or(0, |_| reward);
        assert_eq!(player.figure("Moves left"), (left - 1 + reward).min(25).to_string());
        if left - 1 + reward > 25 {
            capped += 1;
            let told = format!("Earned {} move", 26 - left);
            assert!(player.heard.iter().any(|heard| heard.contains(&told) && heard.contains("more than 25")));
        }
    }
    assert!(capped > 0);
}

#[test]
fn each_route_keeps_its_game_and_its_best_and_the_choice_outlasts_a_restart() {
    let store = MemoryStore::default();
    let mut player = dealt(&store);
    let short = player.use_up_moves().expect("Your best climb!").board();
    assert!(player.tap(&["Challenge a friend"]).copied().contains("game=climb&route=short&seed="));
    let long = player.tap(&["Long route"]).expect("Moves left 50").board();

    let mut player = Player::start(&store);
    assert_eq!(player.expect("Long").board(), long);
    player.use_up_moves().expect("Now you have a climb to beat");
    assert_eq!(player.tap(&["Short route"]).expect("Your best climb!").board(), short);
    player.tap(&["Statistics"]).expect("Short").expect("Long").tap(&["Back", "New Game", "History"]);
    let routes = Vec::from_iter(player.described("Watch").iter().map(|game| game[..4].to_owned()));
    assert_eq!(routes, ["Long", "Shor"]);
}

#[test]
fn a_link_with_only_a_route_turns_to_it_and_replaces_nothing() {
    let mut player = dealt(&MemoryStore::default());
    let board = player.merge_a_pair().board();
    player.send(Event::Link("game=climb&route=long".into())).settle().expect("Moves left 50");
    assert_eq!(player.send(Event::Link("game=climb&route=Short".into())).settle().board(), board);
    let refusal = ::connect_it::App::check_link("game=climb&route=steep&seed=7").unwrap_err();
    assert_eq!(refusal, "The link is invalid: the route \"steep\" is neither short nor long.");
    assert!(::connect_it::solve("game=climb&route=short").unwrap_err().contains("neither a board nor a seed"));
}
