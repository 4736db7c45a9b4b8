use ::connect_it::{Event, Key, MemoryStore, Phase, Role};
use connect_it_kit::Player;
use connect_it_kit::player::{DAY, MORNING};
use connect_it_kit::screens::{BUSY_2048, CLIMB, LOSING_2048, WINNING_2048};
use std::collections::BTreeSet;

fn careless_daily(store: &MemoryStore) -> Player {
    let mut player = Player::open_in(store, "game=daily");
    player.use_up_moves();
    player
}

/// The number of the move on show, and what it is said to cost.
fn mistake(player: &Player) -> (usize, u32) {
    let headline = player.labels().into_iter().find(|label| label.contains(" cost about ")).unwrap();
    let words = Vec::from_iter(headline.split(' '));
    (words[1].parse().unwrap(), words[4].replace(',', "").parse().unwrap())
}

/// The chain that Show me has just pointed out.
fn shown_chain(player: &Player) -> Vec<usize> {
    let hint = player.heard.iter().rfind(|heard| heard.contains("join row")).unwrap();
    let digits = Vec::from_iter(hint.chars().filter_map(|letter| letter.to_digit(10)).map(|digit| digit as usize - 1));
    digits.chunks(2).map(|cell| cell[0] * 5 + cell[1]).collect()
}

/// On the graph, which has this many moves.
fn choose(player: &mut Player, number: usize, moves: usize) -> &mut Player {
    let graph = player.control("Moves").rect;
    let x = graph.x + 22.0 + (graph.width - 44.0) * (number - 1) as f32 / moves as f32;
    player.tap_at((x, graph.y + graph.height / 2.0)).settle()
}

/// Good, loose and costly, as shared.
fn marks(message: &str) -> Vec<char> {
    message.chars().filter(|mark| "🟩🟡❌".contains(*mark)).collect()
}

#[test]
fn the_three_costliest_moves_come_one_at_a_time_on_the_board_as_it_stood() {
    let mut player = Player::open("game=daily");
    let boards = Vec::from_iter((0..30).map(|_| (player.board(), player.merge_a_pair()).0));
    let marks = marks(player.settle().tap(&["Share result"]).copied());
    player.wait(4000.0).tap(&["Review my game"]);
    let (mut shown, mut answers) = (Vec::new(), Vec::new());
    for place in 1..=3 {
        let (number, cost) = mistake(player.expect(&format!("{place} of your 3 biggest mistakes")));
        assert_eq!(
            (player.expect("Find the better chain.").board(), marks[number - 1]),
            (boards[number - 1].clone(), '❌')
        );
        shown.push((number, cost));
        answers.push(BTreeSet::from_iter(shown_chain(player.tap(&["Show me"]).wait(2500.0))));
        assert!(player.cells().contains(&String::new()), "no new tile comes");
        if place < 3 {
            player.tap(&["Next"]);
        }
    }
    assert!(shown.is_sorted() && player.sees("Done"));
    assert_eq!(BTreeSet::from_iter(&answers).len(), 3);

    let least = shown.iter().map(|&(_, cost)| cost).min().unwrap();
    for number in (1..=30).filter(|number| shown.iter().all(|(other, _)| other != number)) {
        assert_eq!(choose(&mut player, number, 30).board(), boards[number - 1]);
        match marks[number - 1] {
            '🟩' => _ = player.expect(&format!("Move {number} was a good one")),
            _ if mistake(&player).1 <= least => assert_eq!(mistake(&player).0, number),
            // The same chain was overlooked once more.
            _ => assert!(answers.contains(&BTreeSet::from_iter(shown_chain(player.tap(&["Show me"]))))),
        }
    }
}

#[test]
fn an_attempt_is_told_right_or_wrong_by_touch_keys_and_screen_reader() {
    let mut player = careless_daily(&MemoryStore::default());
    let (board, (number, _)) = (player.tap(&["Review my game"]).board(), mistake(&player));
    assert_eq!(player.merge_a_pair().settle().expect("That is the chain you played").board(), board);
    let better = shown_chain(player.tap(&["Show me"]).wait(2500.0));
    let end = player.board();

    choose(&mut player, number, 30).drag(&better).settle().expect("Yes! ").expect_heard("Yes! ");
    assert_eq!(player.expect("Next").board(), end);

    choose(&mut player, number, 30);
    let first = player.tree.iter().position(|node| node.role == Role::Cell).unwrap();
    for cell in better.iter().chain(better.last()) {
        player.send(Event::Activate(first + cell));
    }
    assert_eq!(player.settle().expect("Yes! ").board(), end);

    player.tap(&["Next", "Previous mistake"]);
    player.hold(&better[..1]).key(Key::Escape).pointer(Phase::Cancel, (0.0, 0.0));
    player.key(Key::Enter);
    for pair in better.windows(2) {
        let step = (pair[1] % 5 + 1 - pair[0] % 5) + 3 * (pair[1] / 5 + 1 - pair[0] / 5);
        player.typing(&"qwea dzsc"[step..=step]);
    }
    assert_eq!(player.keys(&[Key::Enter]).expect("Yes! ").board(), end);
}

#[test]
fn a_game_by_the_hints_has_no_mistake_and_a_careless_one_little_accuracy() {
    let accuracy = |player: &Player| player.figure("Accuracy").split('%').next().unwrap().parse::<u32>().unwrap();
    let mut player = Player::open("game=daily");
    for _ in 0..30 {
        let chain = player.hinted_chain();
        player.drag(&chain);
    }
    assert!(accuracy(player.settle()) > 95 && accuracy(&careless_daily(&MemoryStore::default())) < 50);
    player.tap(&["Review my game"]).expect("No real mistake in this game");
    assert!(player.control("Moves").reading.ends_with("You 2,888, Par 2,888"));
    player.tap(&["Done"]).expect("Daily done");
}

#[test]
fn the_result_does_not_wait_for_the_verdicts_and_sharing_still_has_them() {
    let settled = careless_daily(&MemoryStore::default()).tap(&["Share result"]).copied().to_owned();
    let mut player = Player::open("game=daily");
    player.settle();
    (0..30).for_each(|_| _ = player.merge_a_pair());
    while !player.sees("Daily done") {
        player.skip(16.0);
    }
    let share = player.expect("Working out your accuracy").tree.iter().position(|node| node.label == "Share result");
    assert_eq!(player.send(Event::Activate(share.unwrap())).copied(), settled);
    let counts = ['🟩', '🟡', '❌'].map(|mark| marks(&settled).iter().filter(|&&other| other == mark).count());
    player.expect(&format!("Good moves: {}. Loose: {}. Costly: {}.", counts[0], counts[1], counts[2]));
    assert_eq!(counts.iter().sum::<usize>(), 30);
}

#[test]
fn history_offers_the_same_review_after_a_restart_and_nothing_is_changed_by_it() {
    let store = MemoryStore::default();
    let first = mistake(careless_daily(&store).tap(&["Review my game"]));
    let mut player = Player::on_date(&store, MORNING / DAY + 1);
    player.go_home().tap(&["Daily"]).merge_a_pair().settle().tap(&["History"]);
    assert_eq!([player.described("Review").len(), player.described("Watch").len()], [1, 2]);
    let saves = player.app.export();
    assert_eq!(mistake(player.tap(&["Review"])), first);
    assert!(player.control("Moves").reading.ends_with("Par 2,888"));
    let better = shown_chain(player.tap(&["Show me"]).wait(2500.0));
    choose(&mut player, first.0, 30).drag(&better).settle().expect("Yes! ").tap(&["Back"]).expect("Finished");
    assert_eq!(player.app.export(), saves);
}

#[test]
fn each_move_of_a_long_climb_can_be_reached_and_its_marks_are_shared_as_counts() {
    let mut player = Player::open(CLIMB);
    player.play_well(|player| player.sees("Next tile 64K")).use_up_moves();
    let message = player.tap(&["Challenge a friend"]).copied().to_owned();
    assert_eq!(marks(&message), ['🟩', '🟡', '❌'], "{message}");
    let (number, _) = mistake(player.wait(4000.0).tap(&["Review my game"]));
    player.tap(&["Step back"]).expect(&format!("Move {} ", number - 1));
    player.tap(&["Step", "Step"]).expect(&format!("Move {} ", number + 1));
}

#[test]
fn a_lost_game_of_2048_shows_the_move_where_it_went_wrong() {
    let mut player = Player::open(BUSY_2048);
    player.lose().settle().tap(&["Review my game"]).expect("is where it went wrong").expect("Find the better move.");
    let board = player.board();
    let way = |word: &str| [Key::Up, Key::Down, Key::Left, Key::Right]["udlr".find(&word[..1].to_lowercase()).unwrap()];
    let played = way(&player.figure("You moved"));
    assert_eq!(player.keys(&[played]).expect("That is the move you made").board(), board);

    let answer =
        player.tap(&["Show me"]).labels().into_iter().find(|it| it.contains("trial games")).unwrap().to_owned();
    let end = player.board();
    player
        .tap(&["Done", "Menu"])
        .tap(&["History", "Review"])
        .keys(&[way(&answer); 5])
        .expect(&format!("Yes! {answer}"));
    assert!(player.board() == end && end != board);
}

#[test]
fn a_game_of_2048_that_no_move_could_save_is_told_so_and_a_won_one_has_no_review() {
    Player::open(LOSING_2048).keys(&[Key::Left]).tap(&["Review my game"]).expect("No clear mistake in the last move");
    assert!(!Player::open(WINNING_2048).keys(&[Key::Left]).tap(&["Finish"]).sees("Review"));
}
