//! Makes the levels of Puzzles, for `cargo xtask puzzles`.

mod ideas;
mod odds;
mod plan;

use crate::basics::random::draw;
use crate::games::connect_it::board::{Board, CELLS, SIZE};
use crate::games::connect_it::puzzle::backwards;
use crate::games::connect_it::puzzle::players::{any_move, by_habit, has_few_chains};
use crate::games::connect_it::puzzle::solver::{MOST_BOARDS, MOST_CHAINS, Solver};
use crate::games::tiles;
use crate::session::rules::Search;
use odds::Odds;
use plan::{CHAPTERS, Chapter};
use std::collections::HashSet;

/// Each level is the one of so many fitting boards that is nearest to its planned odds.
const CANDIDATES: usize = 24;
const SEEDS_PER_LEVEL: u64 = 1_000_000;
/// 512, the largest tile without a K.
const LARGEST: u8 = 9;
const HEADER: &str = "\
# The levels of Puzzles, as `cargo xtask puzzles` writes them. They are fixed once released.
# Each has its number, its fewest moves and the seed that it was built from, and then its rows.
";

struct Level {
    seed: u64,
    board: Board,
    moves: usize,
    /// The chances that these two win.
    random: f32,
    habit: f32,
    /// Those that can come about and are not plainly lost.
    positions: usize,
    /// The form of its solution's first chain of four tiles or more. No two in a chapter have the same.
    motif: Option<Vec<(usize, usize)>>,
}

fn occupied_columns(board: &Board) -> Vec<usize> {
    (0..SIZE).filter(|column| board.0[CELLS - SIZE + column] != 0).collect()
}

fn with_columns(board: &Board, columns: &[usize], first: usize) -> Board {
    let column_at = |cell: usize| columns.get((cell % SIZE).checked_sub(first)?);
    Board(std::array::from_fn(|cell| column_at(cell).map_or(0, |column| board.0[cell / SIZE * SIZE + column])))
}

/// In the middle of the board.
fn built(chapter: &Chapter, tiles: usize, seed: u64) -> Board {
    let board = backwards::build(tiles, chapter.lengths, &mut draw(seed).0);
    let columns = occupied_columns(&board);
    with_columns(&board, &columns, (SIZE - columns.len()) / 2)
}

/// The same for boards that are mirror images, doublings or shifts of each other.
fn shape(board: &Board) -> [u8; CELLS] {
    let smallest = board.0.into_iter().filter(|&exponent| exponent != 0).min().unwrap_or(1);
    let plain = Board(board.0.map(|exponent| exponent.saturating_sub(smallest - 1)));
    let mut columns = occupied_columns(board);
    let upright = with_columns(&plain, &columns, 0).0;
    columns.reverse();
    upright.min(with_columns(&plain, &columns, 0).0)
}

/// Its shape without its numbers. No two in a chapter have the same.
fn outline(board: &Board) -> [u8; CELLS] {
    shape(&Board(board.0.map(|exponent| exponent.min(1))))
}

/// The rows and columns of its cells, the same wherever it lies and whichever way it faces.
fn form(chain: &[usize]) -> Vec<(usize, usize)> {
    let facing = |column: fn(usize) -> usize| {
        let top = chain.iter().map(|cell| cell / SIZE).min().unwrap_or(0);
        let side = chain.iter().map(|&cell| column(cell)).min().unwrap_or(0);
        let mut places = Vec::from_iter(chain.iter().map(|&cell| (cell / SIZE - top, column(cell) - side)));
        places.sort();
        places
    };
    facing(|cell| cell % SIZE).min(facing(|cell| SIZE - 1 - cell % SIZE))
}

/// It needs the idea of its chapter and that of no later one, and rewards the habit as often as the chapter is to.
fn fits(board: &Board, chapter: usize) -> bool {
    let is_needed = |chapter: &Chapter| chapter.idea.is_needed_for(board);
    board.largest() <= LARGEST
        && has_few_chains(board)
        && is_needed(&CHAPTERS[chapter])
        && !CHAPTERS[chapter + 1..].iter().any(is_needed)
        && Odds::new(by_habit).of(board) >= CHAPTERS[chapter].habit
}

/// `None` unless the solver has budget to spare from every position.
fn graded(board: Board, seed: u64) -> Option<Level> {
    let mut odds = Odds::new(any_move);
    let random = odds.of(&board);
    let positions = odds.known.len();
    let chains: usize = odds.known.keys().map(|position| any_move(position).len()).sum();
    (positions <= MOST_BOARDS / 2 && chains <= MOST_CHAINS / 2).then(|| {
        let (solution, habit) = (Solver::new(board).finish(), Odds::new(by_habit).of(&board));
        let motif = solution.iter().find(|chain| chain.len() >= 4).map(|chain| form(chain));
        Level { seed, board, moves: solution.len(), random, habit, positions, motif }
    })
}

fn choose(index: usize, earlier: &[Level]) -> Level {
    let chapter = &CHAPTERS[index / 10];
    let (tiles, games) = chapter.levels[index % 10];
    let mut shapes: HashSet<_> = earlier.iter().map(|level| shape(&level.board)).collect();
    let first_seed = (index as u64 + 1) * SEEDS_PER_LEVEL;
    let boards = (first_seed..first_seed + SEEDS_PER_LEVEL).map(|seed| (built(chapter, tiles, seed), seed));
    let in_chapter = &earlier[index / 10 * 10..];
    let outlines = Vec::from_iter(in_chapter.iter().map(|level| outline(&level.board)));
    let mut looks_new = |board: &Board| !outlines.contains(&outline(board)) && shapes.insert(shape(board));
    let fitting = boards.filter(|(board, _)| looks_new(board) && fits(board, index / 10));
    let miss = |level: &Level| (level.random * games as f32).max(1.0 / (level.random * games as f32));
    // Boards can differ in looks, and yet play alike.
    let is_new = |level: &Level| {
        let repeats_a_motif = in_chapter.iter().any(|it| it.motif.is_some() && it.motif == level.motif);
        !repeats_a_motif && earlier.iter().all(|it| (it.positions, it.random) != (level.positions, level.random))
    };
    let candidates = fitting.filter_map(|(board, seed)| graded(board, seed)).filter(is_new).take(CANDIDATES);
    candidates.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or_else(|| panic!("no board fits level {}", index + 1))
}

fn written(number: usize, Level { seed, board, moves, .. }: &Level) -> String {
    let cell = |&exponent: &u8| if exponent == 0 { "   .".into() } else { format!("{:4}", tiles::value(exponent)) };
    let rows = board.0.chunks(SIZE).filter(|row| row.iter().any(|&exponent| exponent != 0));
    let rows: String = rows.map(|row| row.iter().map(cell).collect::<String>() + "\n").collect();
    format!("\nlevel {number} moves {moves} seed {seed}\n{rows}")
}

fn curve_row(index: usize, levels: &[Level]) -> String {
    let span = |measure: fn(&Level) -> usize| {
        let all = || levels.iter().map(measure);
        format!("{} to {}", all().min().unwrap_or(0), all().max().unwrap_or(0))
    };
    let (tiles, moves) = (span(|level| level.board.tiles()), span(|level| level.moves));
    let (games, positions) = (span(|level| (1.0 / level.random).round() as usize), span(|level| level.positions));
    let habit = 100.0 * levels.iter().map(|level| level.habit).sum::<f32>() / levels.len() as f32;
    format!("| {:?} | {tiles} | {moves} | {games} | {habit:.0}% | {positions} |\n", CHAPTERS[index].idea)
}

/// The data file, and a Markdown table of the levels' curve.
pub fn generate() -> (String, String) {
    let mut levels = Vec::new();
    while levels.len() < 10 * CHAPTERS.len() {
        levels.push(choose(levels.len(), &levels));
    }
    let file: String = levels.iter().enumerate().map(|(index, level)| written(index + 1, level)).collect();
    let rows: String = levels.chunks(10).enumerate().map(|(index, levels)| curve_row(index, levels)).collect();
    let heads = "| Chapter | Tiles | Fewest moves | Random play wins one in | The habit wins | Positions |";
    (HEADER.to_owned() + &file, format!("{heads}\n|---|---|---|---|---|---|\n{rows}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_it::puzzle::levels;

    fn boards() -> Vec<Board> {
        (1..=levels::COUNT).map(|number| levels::level(number).unwrap().board).collect()
    }

    #[test]
    fn each_level_comes_from_its_seed_needs_its_chapters_idea_and_has_a_hint_from_every_position() {
        let file = include_str!("../../games/connect_it/puzzle/levels.txt");
        let seeds = Vec::from_iter(file.lines().filter_map(|line| line.split_once(" seed ")?.1.parse::<u64>().ok()));
        for (index, board) in boards().into_iter().enumerate() {
            assert_eq!(built(&CHAPTERS[index / 10], board.tiles(), seeds[index]), board, "level {}", index + 1);
            assert!(fits(&board, index / 10) && graded(board, 0).is_some(), "level {}", index + 1);
        }
    }

    #[test]
    fn no_level_mirrors_or_doubles_another() {
        assert_eq!(HashSet::<_>::from_iter(boards().iter().map(shape)).len(), levels::COUNT);
        let row =
            |row: [u8; SIZE]| Board(std::array::from_fn(|cell| cell.checked_sub(CELLS - SIZE).map_or(0, |it| row[it])));
        assert_eq!(shape(&row([1, 1, 2, 0, 0])), shape(&row([0, 0, 4, 3, 3])));
        assert_ne!(shape(&row([1, 1, 2, 0, 0])), shape(&row([1, 2, 1, 0, 0])));
    }
}
