//! Ways to drive the game as a player does: in memory, in a real window, and in real browsers.

pub mod animation;
pub mod browser;
pub mod look;
pub mod picture;
pub mod player;
pub mod process;
pub mod screens;
pub mod server;
pub mod sound;
pub mod window;
pub mod wine;

pub use picture::Picture;
pub use player::Player;

/// The project's top folder.
pub fn root() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

/// A board with a chain of five 8s (cells 1, 6, 12, 13, 18), all ten colours, rims and an M.
pub const SHOWCASE: &str =
    "game=connect-it&seed=7&board=2,8,32,4,16,4,8,2,32,2,16,64,8,8,4,128,256,2,8,32,524288,2048,1024,512,2097152";

/// A link to a board of Connect-it! whose tiles are all equal.
pub fn all_equal(value: u128) -> String {
    format!("game=connect-it&seed=7&board={}", vec![value.to_string(); 25].join(","))
}

/// A link to a puzzle whose board ends with these values.
pub fn puzzle(values: &[u128]) -> String {
    let cells = std::iter::repeat_n(&0, 25 - values.len()).chain(values);
    format!("game=puzzle&board={}", Vec::from_iter(cells.map(u128::to_string)).join(","))
}

/// What `solve` gives for a puzzle, which is no chain if there is no solution.
pub fn solution(link: &str) -> Vec<Vec<usize>> {
    let line = connect_it::solve(link).unwrap();
    let chains = line.split(' ').filter(|&chain| chain != "none");
    chains.map(|chain| chain.split(',').map(|cell| cell.parse().unwrap()).collect()).collect()
}

/// A link to a board of Connect-it! with these values in these cells. No other tile equals any, or a new one.
pub fn board_with(tiles: &[(usize, u128)]) -> String {
    let value = |cell: usize| tiles.iter().find(|tile| tile.0 == cell).map_or(1 << (20 + cell), |tile| tile.1);
    format!("game=connect-it&seed=7&board={}", Vec::from_iter((0..25).map(|cell| value(cell).to_string())).join(","))
}

/// All 25 cells, row by row and turning at the ends.
pub fn snake() -> Vec<usize> {
    (0..25).map(|step| if step / 5 % 2 == 0 { step } else { step / 5 * 5 + 4 - step % 5 }).collect()
}

pub fn first_pair(cells: &[String]) -> [usize; 2] {
    any_pair(cells).expect("the board has a move")
}

/// The first two equal neighbours on a board of Connect-it!.
pub fn any_pair(cells: &[String]) -> Option<[usize; 2]> {
    let touch = |a: usize, b: usize| (a % 5).abs_diff(b % 5) <= 1 && (a / 5).abs_diff(b / 5) <= 1;
    let mut pairs = (0..25).flat_map(|a| (a + 1..25).map(move |b| [a, b]));
    pairs.find(|&[a, b]| touch(a, b) && cells[a] == cells[b] && !cells[a].is_empty())
}

/// Korf's 100 boards of Fifteen, as links write them, each with the length of its shortest solution.
pub fn korf_boards() -> Vec<(&'static str, usize)> {
    let lines = include_str!("../../fixtures/korf-100.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').unwrap()).map(|(board, optimum)| (board, optimum.parse().unwrap())).collect()
}

/// An exported file in today's format, so that files of different versions can be compared by what they hold.
pub fn meaning(file: &[u8]) -> String {
    let mut app = connect_it::App::new(0, Box::<connect_it::MemoryStore>::default(), Default::default());
    app.import(file, |_| true).expect("a valid export");
    app.export()
}
