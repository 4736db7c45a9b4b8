//! A press belongs to what the player saw.

use ::connect_it::{Event, Key, Node, Phase, Role};
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, every_screen};
use connect_it_kit::{Player, SHOWCASE, all_equal};

fn headings(player: &Player) -> Vec<String> {
    player.tree.iter().filter(|node| node.role == Role::Heading).map(|node| node.label.clone()).collect()
}

fn is_meant_to_repeat(node: &Node) -> bool {
    const NAMES: [&str; 11] =
        ["Undo", "Redo", "Previous ", "Next ", "Less: ", "More: ", "Step", "Speed", "10 s ", "Animation: ", "Wait: "];
    const CHOICES: [&str; 6] = ["Mode: ", "Game: ", "Licence: ", "Start from: ", "Splash: ", "Start with: "];
    NAMES.iter().chain(&CHOICES).any(|name| node.label.starts_with(name))
}

#[test]
fn a_double_tap_is_one_action_on_every_screen() {
    let mut tried = 0;
    every_screen(|name, original| {
        let twin = || {
            let mut twin = original.twin();
            twin.resize(375, 667, 0.2).wait(400.0);
            twin
        };
        let is_button = |node: &&Node| matches!(node.role, Role::Button | Role::Switch) && node.enabled;
        // Screen readers alone have those that move 2048.
        let is_for_fingers = |node: &&Node| !node.label.starts_with("Move ") || node.label == "Move as hinted";
        for button in twin().tree.iter().filter(is_button).filter(is_for_fingers).filter(|it| !is_meant_to_repeat(it)) {
            let mut player = twin();
            let at = center(player.scroll_to(&button.label).control(&button.label).rect);
            let state = |player: &mut Player| {
                // A hint's arrow comes when its search ends.
                let labels = player.labels().join("\n").replace("Move as hinted\n", "");
                (labels, player.board(), player.requests.len(), player.app.export())
            };
            let before = state(player.tap_at(at).wait(120.0).frame());
            assert!(state(player.tap_at(at)) == before, "{} on {name}", button.label);
            tried += 1;
        }
    });
    assert!(tried > 200, "{tried}");
}

#[test]
fn steppers_and_undo_take_both_taps_of_a_double_tap() {
    let twice = |player: &mut Player, label: &str| {
        let at = center(player.control(label).rect);
        player.wait(400.0).tap_at(at).wait(120.0).tap_at(at).settle();
    };
    let mut player = Player::open(SHOWCASE);
    let start = player.board();
    twice(player.merge_a_pair().merge_a_pair().settle(), "Undo");
    assert_eq!(player.board(), start);
    twice(player.tap(&["Menu", "Settings"]), "Next animation");
    player.expect("Animation: Fast");
}

#[test]
fn quick_taps_on_one_screen_and_quick_play_on_a_new_board_all_count() {
    let mut player = Player::open(SHOWCASE);
    let undo = center(player.merge_a_pair().merge_a_pair().control("Undo").rect);
    player.tap_at(undo).wait(80.0).tap_at(undo).expect("Score 0");

    let mut player = Player::open(BUSY_2048);
    let resume = center(player.tap(&["Menu"]).control("Resume").rect);
    player.tap_at(resume).wait(50.0).swipe(resume, (-60.0, 0.0)).expect("Score 12");
}

#[test]
fn a_notice_covers_no_control_and_goes_at_a_tap_that_does_nothing_else() {
    every_screen(|name, original| {
        for (width, height, words) in [(320, 568, 3), (568, 320, 12), (375, 667, 30)] {
            let mut player = original.twin();
            player.resize(width, height, 1.0).wait(12_000.0).send(Event::Notice("word ".repeat(words))).settle();
            let ink = u32::from_str_radix(&player.last.as_ref().unwrap().ink[1..], 16).unwrap() << 8 | 0xff;
            let is_card = |player: &Player, x: f32, y: f32| {
                (0..24).all(|step| {
                    [0.0, 5.0].iter().all(|down| player.screen.at(x + step as f32, y + down) == ink.to_be_bytes())
                })
            };
            let places = (0..height - 5).flat_map(|y| (0..width - 24).map(move |x| (x as f32, y as f32)));
            let card: Vec<_> = places.filter(|&(x, y)| is_card(&player, x, y)).collect();
            let [(left, top), (right, bottom)] = [card[0], card[card.len() - 1]];
            let is_control =
                |node: &&Node| (node.enabled || node.role == Role::Cell) && node.rect.height < height as f32;
            for Node { rect, label, .. } in player.tree.iter().filter(is_control) {
                let is_clear = rect.x > right + 24.0
                    || rect.x + rect.width < left
                    || rect.y > bottom + 5.0
                    || rect.y + rect.height < top;
                assert!(is_clear, "{label} on {name} at {width}x{height}");
            }
            let before = (headings(&player), player.board());
            let on_card = (left + 12.0, top + 5.0);
            player.tap_at(on_card).tap_at(on_card);
            assert!(!is_card(&player, left, top) && (headings(&player), player.board()) == before, "{name}");
        }
    });
}

fn thumb(phase: Phase, (x, y): (f32, f32)) -> Event {
    Event::Pointer { id: 2, phase, x, y }
}

#[test]
fn a_resting_thumb_blocks_no_game_and_no_button() {
    type Play = fn(&mut Player);
    let games: [(&str, Play); 3] = [
        (SHOWCASE, |player| _ = player.drag(&[1, 6]).expect("Score 16")),
        (BUSY_2048, |player| _ = player.swipe((200.0, 150.0), (-60.0, 0.0)).expect("Score 12")),
        (EASY_FIFTEEN, |player| _ = player.tap_at(player.cell(7)).expect("Moves 1")),
    ];
    for (link, play) in games {
        // Beside the board, on its edge, and on a button.
        for (x, y) in [(2.0, 400.0), (25.0, 450.0), center(Player::open(link).control("Hint").rect)] {
            let mut player = Player::open(link);
            let start = player.board();
            player.send(thumb(Phase::Down, (x, y))).send(thumb(Phase::Move, (x + 2.0, y + 11.0))).wait(300.0);
            play(&mut player);
            player.send(thumb(Phase::Move, (x + 3.0, y + 9.0))).tap(&["Undo"]).send(thumb(Phase::Up, (x, y))).settle();
            assert_eq!((player.board(), player.times_heard("Hint")), (start, 0));
        }
    }
}

#[test]
fn a_thumb_that_lands_as_a_drag_begins_does_not_take_it() {
    let mut player = Player::open(SHOWCASE);
    let end = player.cell(6);
    player
        .hold(&[1])
        .send(thumb(Phase::Down, (2.0, 400.0)))
        .pointer(Phase::Move, end)
        .pointer(Phase::Up, end)
        .expect("Score 16");
}

/// The chain after these cells and then these points, which are in pitches from the first cell's centre.
fn after(cells: &[usize], points: &[(f32, f32)]) -> Vec<usize> {
    let mut player = Player::open(&all_equal(2));
    let ((left, top), pitch) = (player.cell(0), player.cell_rect(0).width);
    player.hold(cells);
    points
        .iter()
        .fold(&mut player, |player, (x, y)| player.pointer(Phase::Move, (left + x * pitch, top + y * pitch)))
        .selected()
}

#[test]
fn retracing_forgives_cut_corners() {
    assert_eq!(after(&[0, 1, 6], &[(0.71, 0.29), (0.0, 0.0)]), [0]);
    assert_eq!(after(&[0, 1, 6, 5], &[(0.68, 0.68), (0.68, 0.32), (0.0, 0.0)]), [0]);
    assert_eq!(after(&[0, 1, 2, 7], &[(1.68, 0.32), (1.0, 0.0)]), [0, 1]);
}

#[test]
fn passing_back_over_the_chain_in_reverse_order_shortens_it_and_closing_a_loop_does_not() {
    let chain = [16, 12, 13, 8];
    assert_eq!(Player::open(&all_equal(2)).hold(&[&chain[..], &[16]].concat()).selected(), [16]);
    for (onwards, left) in [(&[12][..], &[8, 12, 13, 16][..]), (&[12, 16], &[16]), (&[12, 7, 12], &[7, 8, 12, 13, 16])]
    {
        let mut player = Player::open(&all_equal(2));
        player.hold(&[&chain[..], onwards].concat());
        assert_eq!(player.selected(), left, "{onwards:?}");
    }
}

#[test]
fn a_diagonal_or_a_brush_cuts_nothing() {
    assert_eq!(after(&[0, 1, 6], &[(0.0, 0.0)]), [0, 1, 6]);
    assert_eq!(after(&[0, 1, 6], &[(1.3, 0.32), (2.0, 0.0)]), [0, 1, 2, 6]);
    assert_eq!(after(&[0, 1, 6], &[(1.0, 0.45), (1.0, 1.0), (0.2, 0.2)]), [0, 1, 6]);
}

#[test]
fn a_tap_on_a_hints_arrow_makes_that_move() {
    for link in [BUSY_2048, EASY_FIFTEEN, "game=fifteen&seed=7"] {
        let letter = ::connect_it::solve(link).unwrap().remove(0);
        let key = [Key::Up, Key::Down, Key::Left, Key::Right]["UDLR".find(letter).unwrap()];
        assert_eq!(Player::open(link).tap(&["Hint", "Move as hinted"]).board(), Player::open(link).key(key).board());
    }
}
