use ::connect_it::{App, Event, Key, MemoryStore, Platform, Request};
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN};
use connect_it_kit::{Player, SHOWCASE, all_equal};

#[test]
fn a_link_goes_straight_to_play_and_a_restart_resumes_it() {
    for (link, cells) in [(SHOWCASE, 25), (BUSY_2048, 16), (EASY_FIFTEEN, 9), ("game=2048", 16), ("game=fifteen", 16)] {
        let store = MemoryStore::default();
        let player = Player::open_in(&store, link);
        assert!(player.cells().len() == cells && !player.control("Undo").enabled && !player.is_animating(), "{link}");
        assert_eq!(Player::start(&store).wait(2500.0).board(), player.board());
    }
}

#[test]
fn it_asks_before_replacing_a_game_in_which_a_move_was_made() {
    let store = MemoryStore::default();
    Player::start(&store);
    let mut player = Player::open_in(&store, SHOWCASE);
    let (linked, played) = (player.board(), player.drag(&[1, 6]).board());
    assert_eq!(Player::open_in(&store, SHOWCASE).expect("Open this link?").tap(&["Cancel"]).board(), played);
    assert_eq!(Player::open_in(&store, SHOWCASE).keys(&[Key::Enter]).board(), played, "Cancel has the focus");
    assert_eq!(Player::open_in(&store, "game=connect-it").board(), played, "this one replaces nothing");
    let mut player = Player::open_in(&store, SHOWCASE);
    assert_eq!(player.tap(&["Replace"]).board(), linked);
    assert_eq!(player.tap(&["Undo"]).board(), played);
}

#[test]
fn an_invalid_link_says_what_is_wrong_and_changes_nothing() {
    let mut player = Player::open(SHOWCASE);
    let saved = player.drag(&[1, 6]).app.export();
    for (link, cause) in [
        ("game=chess", "\"chess\" is not one of connect-it, daily, climb, puzzle, 2048, fifteen"),
        ("game=daily&seed=1", "Daily takes neither a board nor a seed"),
        (&SHOWCASE.replace("connect-it", "climb"), "Climb takes a seed, but no board"),
        ("game=connect-it&board=2,4", "needs 25 values, not 2"),
        (&SHOWCASE.replace("=2,", "=0,"), "no empty cells"),
        (&SHOWCASE.replace("=2,", "=6,"), "6 is not a power of two"),
        ("game=2048&board=0,0,0,0,0,0,0,0,0", "no tiles"),
        ("game=2048&board=2,2,2,2", "needs 9 or 16 or 25 values, not 4"),
        ("game=fifteen&board=1,2,3,4,5,6,7,7,0", "8 is missing"),
        ("game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0", "unsolvable"),
    ] {
        assert!(App::check_link(link).unwrap_err().contains(cause), "{link}");
        assert_eq!(player.send(Event::Link(link.into())).expect_heard(cause).app.export(), saved);
    }
}

#[test]
fn a_shared_link_opens_the_same_position_with_the_same_future() {
    type Play = fn(&mut Player);
    let moves: [(&str, Play); 3] = [
        (SHOWCASE, |player| _ = player.merge_a_pair()),
        (BUSY_2048, |player| _ = player.keys(&[Key::Left, Key::Up])),
        ("game=fifteen&seed=3", |player| _ = player.keys(&[Key::Left, Key::Up])),
    ];
    for (link, play) in moves {
        let mut platform = Platform::default();
        platform.address = "https://example.org/play/".into();
        let mut player = Player::unstarted(MemoryStore::default(), platform);
        play(player.send(Event::Link(link.into())));
        assert!(player.tap(&["Share board"]).copied().starts_with("https://example.org/play/#game="));
        let mut friend = Player::open(player.copied());
        assert_eq!(friend.board(), player.board());
        play(&mut friend);
        play(&mut player);
        assert_eq!(friend.board(), player.board());
    }
}

#[test]
fn from_a_file_nothing_shared_holds_the_senders_path() {
    let mut platform = Platform::default();
    platform.address = "file:///home/ada/index.html".into();
    let mut player = Player::unstarted(MemoryStore::default(), platform);
    player.frame().tap(&["Share board"]);
    let Some(Request::Copy { text, done }) = player.requests.last() else { panic!("nothing was copied") };
    assert!(text.starts_with("game=connect-it&") && done.contains("paste it"), "{text}: {done}");

    player.go_home().tap(&["Daily"]);
    (0..30).for_each(|_| _ = player.merge_a_pair());
    let result = player.wait(2000.0).tap(&["Share result"]).copied();
    assert!(result.contains("\ngame=daily&day=") && !result.contains("/home/ada"), "{result}");
}

#[test]
fn a_link_in_a_message_and_a_scramble_open_when_pasted() {
    let pasted = |text: &str| Player::start(&MemoryStore::default()).send(Event::Paste(text.into())).settle().board();
    let message = format!("Try this: `{}&utm_source=x`, it's hard", BUSY_2048.replace('&', "&amp;"));
    assert_eq!(pasted(&message), Player::open(BUSY_2048).board());
    assert_eq!(pasted("5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15"), "5 1 3 4 2 _ 7 8 9 6 10 12 13 14 11 15");
}

#[test]
fn a_given_board_without_a_move_says_so() {
    let values: Vec<String> = (1..=25).map(|exponent| (1u32 << exponent).to_string()).collect();
    let link = format!("game=connect-it&board={}", values.join(","));
    assert_eq!(::connect_it::solve(&link).unwrap(), "none");
    Player::open(&link).expect("Press Reset").tap(&["Reset"]).merge_a_pair();
}

#[test]
fn a_link_that_only_names_a_game_opens_it_as_it_was_left() {
    for link in ["game=2048&board=256,256,0,0,0,0,0,0,0", "game=fifteen&board=1,2,3,4,5,6,7,0,8"] {
        let store = MemoryStore::default();
        let board = Player::open_in(&store, link).keys(&[Key::Left]).board();
        assert_eq!(Player::open_in(&store, link.split('&').next().unwrap()).board(), board);
    }
}

#[test]
fn a_links_score_does_not_replace_the_players_own_best() {
    let mut player = Player::open("game=connect-it");
    let own = player.merge_a_pair().figure("Best");
    player.send(Event::Link(all_equal(4096))).settle().tap(&["Replace"]).merge_a_pair().expect(&format!("Best {own}"));
    assert_eq!(player.tap(&["Reset"]).figure("Best"), own);
}
