//! Play at a human pace on a 390x844 phone, recorded as events.

use connect_it::{Event, Phase, Rect, Role};
use connect_it_kit::player::{FRAME, center};
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE, all_equal, snake};

/// Between coming to rest and the next touch.
const PAUSE: f64 = 2.0 * FRAME;
/// The released page moves for so much longer after a swipe. The next one waits, or it would cut those frames off.
const RELEASED_TAIL: f64 = 10.0 * FRAME;

pub struct Recording {
    pub name: &'static str,
    pub link: String,
    pub events: Vec<(f64, Event)>,
    /// For how many milliseconds things moved after the last release.
    pub motion: f64,
    /// Where the board lay at first.
    pub board: Rect,
    pub last_cells: Vec<String>,
}

impl Recording {
    pub fn moves(&self) -> usize {
        self.events.iter().filter(|(_, event)| matches!(event, Event::Pointer { phase: Phase::Up, .. })).count()
    }
}

fn record(name: &'static str, link: &str, scale: f32, play: impl Fn(&mut Player)) -> Recording {
    let mut player = Player::open(link);
    player.resize(390, 844, scale).wait(FRAME);
    let board = player.tree.iter().find(|node| matches!(node.role, Role::Grid(_))).unwrap().rect;
    play(&mut player);
    let motion = player.now - PAUSE - player.recording.last().unwrap().0;
    Recording { name, link: link.to_owned(), motion, board, last_cells: player.cells(), events: player.recording }
}

/// A finger through these spots, with `samples` on each stretch, one a frame.
fn glide(player: &mut Player, spots: &[(f32, f32)], samples: usize) {
    player.pointer(Phase::Down, spots[0]).wait(FRAME);
    for pair in spots.windows(2) {
        for share in (1..=samples).map(|sample| sample as f32 / samples as f32) {
            let at = (pair[0].0 + (pair[1].0 - pair[0].0) * share, pair[0].1 + (pair[1].1 - pair[0].1) * share);
            player.pointer(Phase::Move, at).wait(FRAME);
        }
    }
    player.pointer(Phase::Up, spots[spots.len() - 1]).settle().wait(PAUSE);
}

fn chain(player: &mut Player, cells: &[usize], samples: usize) {
    let spots: Vec<_> = cells.iter().map(|&cell| player.cell(cell)).collect();
    glide(player, &spots, samples);
}

fn swipe(player: &mut Player, letter: char) {
    let (x, y) = [(0.0, -48.0), (0.0, 48.0), (-48.0, 0.0), (48.0, 0.0)]["UDLR".find(letter).unwrap()];
    glide(player, &[(195.0, 420.0), (195.0 + x, 420.0 + y)], 3);
}

/// Taps the stone that slides this way.
fn tap_stone(player: &mut Player, letter: char) {
    let cells = player.cells();
    let (gap, size) = (cells.iter().position(String::is_empty).unwrap(), cells.len().isqrt());
    let stone = match letter {
        'U' => gap + size,
        'D' => gap - size,
        'L' => gap + 1,
        _ => gap - 1,
    };
    glide(player, &[player.cell(stone)], 0);
}

fn hint(player: &mut Player) -> String {
    let values: Vec<String> =
        player.cells().iter().map(|label| if label.is_empty() { "0".into() } else { label.clone() }).collect();
    let game = player.labels()[0].trim_end_matches('!').to_owned();
    connect_it::solve(&format!("game={game}&board={}", values.join(","))).unwrap()
}

/// `rounds` times a few seconds of each game, following its hints.
pub fn games(scale: f32, rounds: usize) -> [Recording; 3] {
    [
        record("Connect-it!", "game=connect-it&seed=7", scale, |player| {
            for _ in 0..4 * rounds {
                let cells: Vec<usize> = hint(player).split(',').map(|cell| cell.parse().unwrap()).collect();
                chain(player, &cells, 5);
            }
        }),
        record("2048", &BUSY_2048.replace("1024,512,256", "2,16,8"), scale, |player| {
            for _ in 0..10 * rounds {
                let letter = hint(player).chars().next().unwrap();
                swipe(player, letter);
                player.wait(RELEASED_TAIL);
            }
        }),
        record("Fifteen", "game=fifteen&seed=7", scale, |player| {
            hint(player).chars().take(12 * rounds).for_each(|letter| tap_stone(player, letter))
        }),
    ]
}

pub fn worst_cases() -> [Recording; 3] {
    let full = "game=2048&seed=1&board=2,2,4,8,16,4,4,8,16,32,8,8,16,32,64,16,16,32,64,128,32,32,64,128,256";
    [
        record("25-cell collapse", &all_equal(8), 3.0, |player| chain(player, &snake(), 1)),
        record("full 5x5 slide", full, 3.0, |player| swipe(player, 'L')),
        record("screen transition", SHOWCASE, 3.0, |player| {
            for label in ["Menu", "Connect-it!"] {
                glide(player, &[center(player.control(label).rect)], 0);
            }
        }),
    ]
}

pub fn celebrations() -> [Recording; 3] {
    [
        record("a new largest tile", &all_equal(128), 3.0, |player| chain(player, &[11, 12, 7, 8], 4)),
        record("a win in 2048", WINNING_2048, 3.0, |player| {
            // A browser allows no sound until a finger has lifted, and a swipe moves before that.
            chain(player, &[15], 0);
            swipe(player, 'L');
        }),
        record("a solved Fifteen", EASY_FIFTEEN, 3.0, |player| chain(player, &[8], 0)),
    ]
}

/// It also pays for opening the audio device, and for code that runs for the first time.
pub fn first_move() -> Recording {
    record("a first move", SHOWCASE, 3.0, |player| chain(player, &[1, 6, 12, 13], 4))
}
