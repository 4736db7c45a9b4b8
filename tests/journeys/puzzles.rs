use connect_it::{App, Event, Key, MemoryStore, Phase, Role, solve};
use connect_it_kit::screens::{HUGE_PUZZLE, ROW_PUZZLE};
use connect_it_kit::{Player, puzzle, solution};

pub fn level(number: usize) -> String {
    format!("game=puzzle&level={number}")
}

/// What the list of levels says of this one.
pub fn standing(player: &Player, number: usize) -> String {
    player.control(&format!("Level {number}")).value.clone()
}

fn bottom_row(player: &Player) -> String {
    player.cells()[20..].join(",")
}

/// A level, and a first move from which it can be solved, though not in the fewest moves.
pub fn detour() -> (usize, [usize; 2]) {
    let tries = (11..=50)
        .flat_map(|number| (0..25).flat_map(move |from| [1, 4, 5, 6].map(|step| (number, [from, from + step]))));
    let is_longer = |&(number, pair): &(usize, [usize; 2])| {
        let mut player = Player::open(&level(number));
        let cells = player.cells();
        let is_pair = pair[1] < 25 && !cells[pair[0]].is_empty() && cells[pair[0]] == cells[pair[1]];
        is_pair
            && (pair[0] % 5).abs_diff(pair[1] % 5) <= 1
            && solution(player.drag(&pair).settle().tap(&["Share board"]).copied()).len()
                >= solution(&level(number)).len()
    };
    tries.into_iter().find(is_longer).expect("a level with a longer solution")
}

#[test]
fn tiles_fall_in_their_columns_and_no_new_ones_come() {
    let mut player = Player::open(&puzzle(&[0, 0, 0, 16, 0, 0, 8, 0, 2, 0, 0, 4, 2, 32, 0]));
    player.expect("Leave one tile").expect("Tiles left 6").drag(&[18, 22]).expect("Moves 1").expect("Tiles left 5");
    assert!(player.board().ends_with("_ _ _ _ _ _ 8 _ 16 _ _ 4 4 32 _"));
    player.expect_heard("Made 4. 5 tiles left.").drag(&[22, 21]);
    assert_eq!(bottom_row(&player), ",8,,32,");
    assert!(!player.sees("Score"));
}

#[test]
fn empty_cells_join_nothing_and_are_read_out() {
    let mut player = Player::open(ROW_PUZZLE);
    assert!(player.hold(&[0, 1, 2]).selected().is_empty());
    player.pointer(Phase::Up, player.cell(2)).expect("Moves 0");
    assert_eq!(player.hold(&[20, 15, 16]).selected(), [20]);
    player.pointer(Phase::Up, player.cell(16)).keys(&[Key::Up, Key::Enter, Key::Right]);
    assert!(player.selected().is_empty());
    player.expect_heard("Empty, row 4 column 2.");
    let first = player.tree.iter().position(|node| node.role == Role::Cell).unwrap();
    for cell in [0, 20, 21, 21] {
        player.send(Event::Activate(first + cell));
    }
    player.expect_heard("Empty, row 1 column 1.").expect("Moves 1");
    player.keys(&[Key::Enter, Key::Right, Key::Enter, Key::Enter, Key::Right, Key::Right, Key::Enter]);
    player.expect_heard("Solved in 3 moves.").expect("It cannot be done in fewer");
}

#[test]
fn from_home_each_level_leads_to_the_next_and_three_ahead_are_open() {
    let mut player = Player::start(&MemoryStore::default());
    let open =
        |player: &Player| Vec::from_iter((1..=100).filter(|number| player.control(&format!("Level {number}")).enabled));
    assert_eq!(open(player.tap(&["Menu", "Puzzles"])), [1, 2, 3]);
    assert!(standing(&player, 4).starts_with("Locked"));
    player.tap(&["Play 1"]).expect("1 move for three stars").solve_puzzle().expect("Level 1 solved").expect("3 stars");
    player.tap(&["Next level"]).expect("Level 2").expect("Moves 0").tap(&["Menu", "Level 4"]).solve_puzzle();
    assert_eq!(open(player.tap(&["Levels"]).expect("6 of 30 stars").expect("Play 5")), [1, 2, 3, 4, 5, 6, 7]);

    player.send(Event::Link(level(100))).settle().solve_puzzle().expect("3 stars").expect("More puzzles");
    assert_eq!(standing(player.tap(&["Levels"]).expect("Play 2"), 100), "3 stars.");
    assert_eq!(player.go_home().described("Puzzles"), ["Next: 2, Pairs. Levels solved: 3 of 100."]);
}

#[test]
fn the_list_opens_at_the_level_to_play() {
    for (width, height) in [(390, 844), (568, 320), (1366, 650)] {
        let mut player = Player::open(&level(68));
        let rect = player.resize(width, height, 1.0).tap(&["Menu"]).control("Level 68").rect;
        assert!(rect.y > 50.0 && rect.y + rect.height < height as f32 - 50.0, "{rect:?}");
    }
}

#[test]
fn a_level_keeps_its_best_stars_and_undo_and_restart_cost_none() {
    let (number, pair) = detour();
    let mut player = Player::open(&level(number));
    player.tap(&["Hint"]).expect("One star, after a hint").drag(&pair).settle().tap(&["Restart"]);
    player.solve_puzzle().expect("1 star").expect("Solve it without a hint");
    player.tap(&["Play again"]).drag(&pair).solve_puzzle().expect("2 stars").expect("for the third star");
    assert_eq!(standing(player.tap(&["Levels"]), number), "2 stars.");

    let start = player.tap(&[&format!("Level {number}")]).board();
    player.drag(&pair).settle().tap(&["Undo"]).drag(&pair).settle().tap(&["Restart"]).expect("Moves 0");
    assert_eq!(player.board(), start);
    player.solve_puzzle().expect("3 stars").expect_heard("3 stars");
    player.tap(&["Play again", "Hint"]).solve_puzzle().expect("1 star").expect("The level keeps its 3 stars");
    assert_eq!(standing(player.tap(&["Levels"]), number), "3 stars.");
}

#[test]
fn a_held_undo_stops_at_the_start_of_the_level_and_redo_takes_back_a_restart() {
    let mut player = Player::open(&level(9));
    let start = player.solve_puzzle().tap(&["Next level"]).board();
    let chains = solution(&level(10));
    let later = player.drag(&chains[0]).drag(&chains[1]).board();
    assert_eq!(player.typing("uuuuuu").expect("Level 10").board(), start);
    assert_eq!(player.typing("rr").tap(&["Restart", "Redo", "Redo"]).board(), later);
}

#[test]
fn with_no_move_left_it_says_so_and_offers_undo_and_restart() {
    let mut player = Player::open(ROW_PUZZLE);
    assert!(!player.drag(&[21, 20]).sees("No move left"));
    player.drag(&[23, 24]).settle().expect("No move left. Undo, or Restart.").expect_heard("No move left");
    assert!(!player.tap(&["Undo"]).expect("Moves 1").sees("No move left"));
    assert_eq!(bottom_row(player.tap(&["Redo", "Restart"])), "2,2,4,8,8");
    assert!(!Player::open(&puzzle(&[2, 4, 8])).expect("cannot be won, even from its start").sees("No move left"));
}

#[test]
fn hints_alone_solve_a_level_in_the_fewest_moves() {
    let mut player = Player::open(&level(100));
    let fewest = solution(&level(100)).len();
    for _ in 0..fewest {
        let hint = player.settle().tap(&["Hint"]).heard.iter().rfind(|heard| heard.starts_with("Hint: join")).unwrap();
        let digits =
            Vec::from_iter(hint.chars().filter_map(|letter| letter.to_digit(10)).map(|digit| digit as usize - 1));
        player.drag(&Vec::from_iter(digits.chunks(2).map(|place| place[0] * 5 + place[1])));
    }
    player.settle().expect("Level 100 solved").expect("1 star");
}

#[test]
fn from_a_lost_position_the_hint_leads_back_to_the_last_that_could_be_won() {
    let mut player = Player::open(ROW_PUZZLE);
    player.drag(&[20, 21]).drag(&[23, 24]).settle().tap(&["Hint"]).expect("cannot be won. Go back 1 move,");
    assert!(!player.drag(&[21, 22]).settle().sees("Go back"));
    player.tap(&["Hint"]).expect("cannot be won. Go back 2 moves,").expect_heard("Go back 2 moves");
    assert_eq!(bottom_row(player.tap(&["Go back"]).expect("Moves 1")), ",4,4,8,8");
    player.tap(&["Hint"]).expect_heard("Hint: join row 5 column 2, row 5 column 3");

    let mut player = Player::open(&puzzle(&[2, 2, 8, 16, 0]));
    player.settle().expect("It cannot be done here").drag(&[20, 21]).settle().tap(&["Hint"]);
    assert!(!player.expect("cannot be won, even from its start").sees("Go back"));
}

#[test]
fn a_board_past_the_budget_is_playable_and_says_that_it_has_no_hint() {
    let mut player = Player::open(HUGE_PUZZLE);
    player.expect("Asking the solver").drag(&[0, 5]).expect("Moves 1").typing("u").expect("Too large: no hint");
    player.tap(&["Hint"]).expect("This board has no hint").drag(&[0, 5]).expect("Fewest moves unknown");
    assert!(solve(HUGE_PUZZLE).unwrap_err().contains("has no hint"));
}

#[test]
fn more_puzzles_deals_new_ones_of_a_grade_and_its_link_gives_the_same() {
    let mut player = Player::start(&MemoryStore::default());
    player.tap(&["Menu", "Puzzles"]);
    for grade in ["Easy", "Medium", "Hard"] {
        let first = player.tap(&["More puzzles", grade]).expect(grade).expect("for three stars").board();
        let link = player.tap(&["Share board"]).copied().to_owned();
        assert!(link.starts_with("game=puzzle&seed="));
        assert_eq!(Player::open(&link).expect(grade).board(), first);
        player.wait(9000.0).solve_puzzle().expect("3 stars").tap(&["Another puzzle"]).expect(grade);
        assert_ne!(player.board(), first);
        player.tap(&["Menu"]).expect("Play 1");
    }
}

#[test]
fn solve_prints_a_shortest_solution_or_none() {
    assert_eq!(solve(&puzzle(&[2, 2, 4, 0, 0])).unwrap().split(' ').next(), Some("20,21"));
    assert_eq!(solution(ROW_PUZZLE).len(), 3);
    assert_eq!(solve(&puzzle(&[2, 2, 0, 4, 0])).unwrap(), "none");
    assert_eq!(solve(&puzzle(&[8, 0, 0])).unwrap(), "");
    assert_eq!(solution(&puzzle(&[1 << 69, 1 << 69, 1 << 68, 1 << 68])).len(), 2);
    assert_eq!(solution(&puzzle(&[2; 25])).len(), 1);
}

#[test]
fn a_link_is_refused_by_its_cause() {
    for (link, cause) in [
        (puzzle(&[0, 0, 4, 0, 0, 2, 2, 0, 0, 0]), "the tile in row 4, column 3 is floating"),
        (puzzle(&[]), "the board has no tiles"),
        (puzzle(&[3, 3]), "3 is not a power of two"),
        ("game=puzzle&board=2,2".into(), "needs 25 values, not 2"),
        (level(0), "the level \"0\" is unknown. The levels go from 1 to 100."),
        (level(101), "the level \"101\" is unknown"),
        ("game=puzzle&level=two".into(), "the level \"two\" is unknown"),
        ("game=puzzle&level=2&seed=7".into(), "a level takes neither a board nor a seed"),
        ("levl=2&game=puzzle".into(), "\"levl\" is not one of game, board, seed and level."),
        ("game=climb&level=2".into(), "Climb takes no level"),
    ] {
        let error = App::check_link(&link).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    Player::open("Try this: https://example.org/#GAME=Puzzle&amp;Level=027, it is hard!").expect("Level 27");
}

#[test]
fn share_board_gives_the_level_and_after_a_move_the_position() {
    let mut player = Player::open(&level(27));
    assert_eq!(player.tap(&["Share board"]).copied(), level(27));
    player.drag(&solution(&level(27))[0]).settle().tap(&["Share board"]);
    let mut friend = Player::open(player.copied());
    assert_eq!(friend.board(), player.board());
    assert!(!friend.solve_puzzle().expect("Solved!").sees("star"));
    assert!(standing(friend.tap(&["Levels"]), 27).starts_with("Locked"));
}

#[test]
fn a_solve_is_celebrated_and_a_dead_end_is_not() {
    let ending = |chains: &[&[usize]]| {
        let mut player = Player::open(ROW_PUZZLE);
        for chain in chains {
            player.settle().sounds.clear();
            player.drag(chain);
        }
        let start = player.now;
        (player.settle().now - start, player.sounds.last().unwrap().1.samples.clone())
    };
    let (won, lost) = (ending(&[&[20, 21], &[21, 22], &[22, 23, 24]]), ending(&[&[21, 20], &[23, 24]]));
    let mut fifteen = Player::open(connect_it_kit::screens::EASY_FIFTEEN);
    assert!(won.1 == fifteen.keys(&[Key::Left, Key::Left]).sounds.last().unwrap().1.samples && lost.1 != won.1);
    assert!(won.0 > 1200.0 && lost.0 < 600.0, "{} {}", won.0, lost.0);
}
