use ::connect_it::{Event, MemoryStore};
use connect_it_kit::Player;
use connect_it_kit::screens::CLIMB;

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
    assert!(message.contains(&score) && message.contains("game=climb&seed="), "{message}");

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
    player.send(Event::Link(CLIMB.into())).settle().expect("It replaces your Climb game");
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
