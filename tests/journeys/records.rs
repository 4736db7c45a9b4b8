//! Records tell the truth.

use ::connect_it::{Event, Key, MemoryStore};
use connect_it_kit::screens::CLIMB;
use connect_it_kit::{Player, all_equal};

const ONE_MOVE: &str = "game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15";

/// Plays a dealt game of 2048 on 3x3 to its end.
fn lose_a_small_game(player: &mut Player) -> &mut Player {
    player.send(Event::Link("game=2048".into())).settle().tap(&["Menu"]);
    while !player.sees("Mode: Small 3x3") {
        player.tap(&["Next mode"]);
    }
    player.tap(&["New Game"]).lose()
}

#[test]
fn a_linked_board_of_connect_it_sets_no_record() {
    let mut player = Player::open(&all_equal(4096));
    player.drag(&[0, 1, 2, 3, 4, 9, 8, 7, 6, 5]).expect("Best (link) 32,768").tap(&["Reset"]).expect("Best 0");
    let own = player.merge_a_pair().figure("Score");
    player.tap(&["Statistics"]).expect_row("Largest tile", &[&own]).expect_row("Longest chain", &["2"]);
    player.expect_row("Best score", &[&own]).expect_row("From links", &["32,768 (link)"]);
}

#[test]
fn a_linked_solve_hides_no_record_of_fifteen() {
    let mut player = Player::open("game=fifteen");
    let moves = player.tap(&["Hint"]).solve_fifteen();
    player.send(Event::Link(ONE_MOVE.into())).settle();

    player
        .tap(&["Hint"])
        .keys(&[Key::Left])
        .expect(&format!("Best (hints) {moves}"))
        .tap(&["Another game", "Statistics"]);
    player.expect_row("With hints", &["–", &format!("{moves} moves")]).expect_row("Solved", &["0", "1"]);
}

#[test]
fn results_from_links_have_a_list_of_their_own_in_2048() {
    let mut player = Player::device(1, &MemoryStore::default());
    (0..9).for_each(|_| _ = lose_a_small_game(&mut player));
    player.send(Event::Link("game=2048&board=256,256,0,0,0,0,0,0,0".into())).settle().keys(&[Key::Left]);
    player.tap(&["Finish"]).expect("New top score: place 1 (link)").tap(&["Menu", "Top Scores"]);
    let rows = Vec::from_iter(player.labels().into_iter().filter(|it| it.contains("Result: ") || *it == "From links"));
    assert!(rows.len() == 10 && rows[..8].iter().all(|row| row.ends_with("Loss")), "{rows:?}");
    assert_eq!(rows[8..], ["From links", "1, Name: –, Score: 512, Time: 0:00, Result: Win (link)"]);
}

#[test]
fn and_in_climb_where_the_best_score_is_of_the_best_eight() {
    let mut player = Player::device(1, &MemoryStore::default());
    player.send(Event::Link("game=climb".into())).play_well(|player| player.sees("Next tile 4K"));
    assert!(!player.tap(&["New Game", "Statistics"]).sees("Best score"));
    player.tap(&["Back"]);
    for _ in 0..8 {
        player.use_up_moves().tap(&["New Game"]);
    }
    let score = player.send(Event::Link(CLIMB.into())).settle().use_up_moves().figure("Score");
    player.expect("number 1 among your climbs from links").tap(&["Statistics"]).expect("Place: 8, Tile");
    assert!(player.figure("Links: 1, Tile").contains(&format!("(link), Score: {score}")));
    let best = player.figure("Best score,");
    assert!(player.labels().iter().any(|row| row.starts_with("Place: ") && row.contains(&format!("Score: {best},"))));
}

#[test]
fn a_win_that_was_undone_and_then_lost_is_a_loss() {
    // Left wins, and Down loses.
    let mut player = Player::open("game=2048&seed=1&board=256,256,8,8,32,64,8,128,16");
    player.keys(&[Key::Left]).expect("You win").tap(&["Undo"]).keys(&[Key::Down]).expect("You lose");
    assert!(!player.tap(&["Menu", "Top Scores"]).expect("Score: 16, Time: 0:00, Result: Loss").sees("Win"));
}

#[test]
fn so_is_a_links_board_that_came_with_the_goal() {
    let mut player = Player::open("game=2048&seed=1&board=512,2,2,0,0,0,0,0,0");
    assert!(!player.keys(&[Key::Left]).tap(&["Menu", "Top Scores"]).sees("Win"));
    player.tap(&["Back", "Resume"]).lose().expect("You lose").tap(&["Menu", "Top Scores"]).expect("Loss (link)");
}

#[test]
fn solving_again_after_undoing_a_solve_is_practice() {
    let mut player = Player::open("game=fifteen");
    player.tap(&["Menu", "Start 3x3"]).keys(&[Key::Up, Key::Down, Key::Down, Key::Up, Key::Left, Key::Right]);
    player.keys(&[Key::Right, Key::Left]).solve_fifteen();
    let first = player.figure("Moves");
    assert!(!player.tap(&["Undo", "Redo"]).expect("Solved!").sees("practice"));
    while player.figure("Moves") != "0" {
        player.key(Key::Undo);
    }
    let second = player.settle().expect("A second try sets no record").solve_fifteen();
    assert!(second < first.parse().unwrap());
    player.expect("(practice)").expect(&format!("Best {first}")).tap(&["Another game", "Statistics"]);
    player.expect_row("Fewest moves", &[&first]).expect_row("Games played", &["1"]).expect_row("Solved", &["1"]);
}

#[test]
fn a_deal_from_a_seed_counts_as_a_links_and_the_same_again_as_practice() {
    let links = [("connect-it", "Best score"), ("2048", "High score"), ("fifteen", "Fewest moves")];
    for (game, record) in links {
        let link = Event::Link(format!("game={game}&seed=7"));
        let play = |player: &mut Player| match game {
            "connect-it" => _ = player.merge_a_pair().settle().tap(&["Reset"]),
            "2048" => _ = player.typing("asdwasdw").tap(&["New Game"]),
            _ => {
                player.solve_fifteen();
                player.tap(&["Another game"]);
            }
        };
        let mut player = Player::start(&MemoryStore::default());
        play(player.send(link.clone()).settle());
        let next_deal = player.board();
        play(player.send(link).settle().expect("A second try sets no record"));
        assert_ne!(player.board(), next_deal, "the deal after a link could be rehearsed too");
        assert!(!player.tap(&["Statistics"]).expect("From links").sees(record), "{game}");
    }
}

#[test]
fn the_same_board_from_a_link_again_is_practice() {
    let board = "game=2048&board=2,2,0,0,0,4,0,0,0,0,0,0,0,0,0,0";
    let mut player = Player::start(&MemoryStore::default());
    let mut is_practice = |link: String| {
        let is_practice = player.send(Event::Link(link)).settle().sees("A second try sets no record");
        player.typing("asdw").tap(&["New Game"]);
        is_practice
    };
    assert!(!is_practice(format!("{board}&seed=7")));
    assert!(is_practice(format!("{board}&seed=7")));
    assert!(!is_practice(format!("{board}&seed=8")), "other tiles come");
    assert!(is_practice(board.to_owned()));

    let scramble = Event::Link("5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15".to_owned());
    assert!(!player.send(scramble.clone()).settle().sees("A second try sets no record"));
    player.solve_fifteen();
    player.tap(&["Another game"]).send(scramble).settle().expect("A second try sets no record");
}

#[test]
fn only_deals_with_a_move_count_as_games() {
    let mut player = Player::open("game=2048");
    player.tap(&["New Game", "New Game", "Hint", "Statistics"]).expect_row("Games played", &["0", "0", "0"]);
    player.tap(&["Back"]).typing("asua").tap(&["New Game"]).typing("adu").tap(&["New Game", "Statistics"]);
    player.expect_row("Games played", &["0", "2", "0"]).expect_row("Wins", &["0", "0", "0"]);
}

#[test]
fn an_entry_of_2048_has_the_time_and_the_marks_of_the_games_end() {
    let mut player = Player::open("game=2048&seed=1&board=1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
    player.keys(&[Key::Left]).tap(&["Keep going", "Hint"]).wait(7000.0).keys(&[Key::Down]).tap(&["Menu", "Top Scores"]);
    player.expect("Score: 2,048, Time: 0:07, Result: Win (link, hints)");
}

#[test]
fn a_deal_that_was_hinted_and_undone_comes_back_only_with_its_mark() {
    let mut player = Player::open("game=fifteen&seed=7");
    let hinted = player.keys(&[Key::Up]).tap(&["New Game", "Hint"]).board();
    assert_eq!(player.tap(&["Undo", "Redo"]).board(), hinted);
    assert_ne!(player.twin().resize(390, 844, 1.0).tap(&["Undo", "New Game"]).board(), hinted);
    player.solve_fifteen();
    player.expect("Best (hints)");
}

#[test]
fn any_name_can_be_corrected_and_the_newest_entry_is_highlighted() {
    let mut player = Player::start(&MemoryStore::default());
    lose_a_small_game(&mut player).tap(&["Enter name"]).typing("Ade").tap(&["Save"]);
    lose_a_small_game(&mut player).tap(&["Enter name"]).typing("Bo").tap(&["Save"]);
    let row = |player: &Player, name: &str| player.tree.iter().find(|node| node.label.contains(name)).unwrap().clone();
    assert_eq!(["Ade", "Bo"].map(|name| row(&player, name).value), ["", "New"]);
    let label = row(&player, "Ade").label;
    assert_eq!(player.tap(&[&label]).control("Name").value, "Ade");
    player.typing("Ada").tap(&["Save"]).expect(&label.replace("Ade", "Ada")).expect("Name: Bo");
    assert_eq!(["Ada", "Bo"].map(|name| row(&player, name).value), ["New", ""], "the one just named");
}

#[test]
fn the_deal_of_ones_own_challenge_is_practice() {
    let mut player = Player::open("game=climb");
    let challenge =
        player.use_up_moves().tap(&["Challenge a friend"]).copied().split("&moves=").next().unwrap().to_owned();
    player.send(Event::Paste(challenge)).settle().use_up_moves().expect("(practice)");
    assert!(!player.tap(&["Statistics"]).expect("Place: 1").sees("Links: 1"));
}
