//! Puzzles: no new tiles come, and one tile is to be left.

mod advice;
pub mod backwards;
pub mod grade;
pub mod levels;
mod menus;
#[cfg(test)]
mod naive;
pub mod players;
mod records;
mod result;
mod retrace;
pub mod rules;
mod screen;
pub mod solver;
mod summary;

use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::ModeRules;
use crate::games::connect_it::scripts;
use crate::games::{Arrival, GameScreen, HasSession, Links, Play, Script};
use crate::link::Link;
use crate::link::field::SEED;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::playing::Playing;
use crate::session::rules::Rules;
use crate::session::turn::Aid;
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, DialogKind};
use crate::ui::scene::Scene;
use crate::words::text;
use grade::Grade;
use rand::Rng;
use records::PuzzleRecords;
use retrace::{LastWinnable, Retrace};
use rules::{LEVEL, Origin, Puzzle, PuzzleState};
use solver::Solver;

#[derive(Clone, Copy, Default, PartialEq)]
enum Screen {
    #[default]
    Levels,
    Grades,
    Board,
}

#[derive(Default)]
pub struct Puzzles {
    playfield: Playfield<PuzzleState>,
    screen: Screen,
    /// For the fewest moves of a puzzle that is no level.
    solver: Option<Solver>,
    /// From the position that a hint last found lost.
    retrace: Option<Retrace>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    /// This level.
    Play(usize),
    /// The puzzle under way, or else the next level.
    PlayOn,
    ShowGrades,
    Deal(Grade),
    Restart,
    /// After a solve, and so without the mark of its hint.
    PlayAgain,
    /// To the last position that could be won.
    GoBack,
}

impl GameCommand for Command {}

impl Puzzles {
    fn records(&self) -> &PuzzleRecords {
        &self.playfield.session.ledger().records
    }

    /// The first position of the puzzle on the board.
    fn start(&self) -> Option<&Puzzle> {
        Some(&self.playfield.session.ledger().game()?.start().position)
    }

    fn level_on_board(&self) -> Option<usize> {
        self.start()?.state.origin.level()
    }

    /// The one on the board until it is solved, and then the next that is not.
    fn next_level(&self) -> Option<usize> {
        let level = self.level_on_board();
        level.filter(|_| self.playfield.session.is_open()).or(self.records().unsolved_from(level.unwrap_or(1)))
    }

    /// The latest try at a level, if it is under way and Restart can lead to its start.
    fn game_of(&self, level: usize) -> Option<&Log<Puzzle>> {
        let tries =
            self.playfield.session.book().games().filter(|game| game.now.position.state.origin == Origin::Level(level));
        tries.max_by_key(|game| game.order).filter(|game| game.is_under_way() && game.start().moves == 0)
    }

    fn show_board(&mut self) {
        self.playfield.clear();
        if std::mem::replace(&mut self.screen, Screen::Board) != Screen::Board {
            self.playfield.session.settle();
        }
    }

    /// Any puzzle can be chosen and tried again, so a link to it is no aid, and a second try no practice.
    fn begin(&mut self, puzzle: Puzzle, services: &mut Services) {
        let origin = puzzle.state.origin;
        services.notices.announce(text!(puzzle_begun, title = origin.title(), kind = origin.kind()));
        // A link must not shed the hints of a level that is under way.
        let aid = origin.level().and_then(|level| self.game_of(level)).map_or(Aid::None, |game| game.now.aid);
        // No rule uses the seed, but a merge tells two devices' tries apart by it.
        let opening = Opening::given(puzzle, services.seeds.next_u64());
        self.playfield.session.start(Opening { aid, ..opening }, services);
        self.show_board();
    }

    fn play_level(&mut self, level: usize, services: &mut Services) {
        let is_on_board = self.level_on_board() == Some(level) && self.playfield.session.is_open();
        let kept = self.game_of(level).map(Log::fingerprint);
        if is_on_board || kept.is_some_and(|game| self.playfield.session.resume(game, services)) {
            self.show_board();
        } else if let Some(puzzle) = Puzzle::of_level(level) {
            self.begin(puzzle, services);
        }
    }

    fn play_on(&mut self, services: &mut Services) {
        match self.next_level() {
            _ if self.playfield.session.ledger().is_under_way() => self.show_board(),
            Some(level) => self.play_level(level, services),
            None => self.screen = Screen::Levels,
        }
    }

    fn go_back(&mut self, services: &mut Services) {
        let Some((LastWinnable::MovesBack(back), turn)) = self.last_winnable().zip(self.playfield.session.turn())
        else {
            return;
        };
        self.playfield.session.rewind(turn.moves.saturating_sub(back), services);
        services.notices.announce(text!(puzzle_went_back));
    }
}

impl Play for Puzzles {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        match arrival {
            Arrival::Board => self.play_on(services),
            Arrival::Restart | Arrival::Link | Arrival::History if self.start().is_some() => self.show_board(),
            _ => self.screen = Screen::Levels,
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        match (self.screen, self.playfield.session.turn()) {
            (Screen::Board, Some(turn)) => {
                let screen = self.play_screen(turn, scene);
                self.playfield.draw(scene, screen, services);
            }
            (Screen::Grades, _) => menus::draw_grades(scene),
            _ => self.draw_levels(scene),
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        if (self.screen != Screen::Board || !self.playfield.session.is_open()) && *input != Input::Cancel {
            return false;
        }
        let handled = self.playfield.input(input, services);
        match self.playfield.session.turn().filter(|_| handled == Handled::Moved) {
            Some(turn) if turn.position.is_win() => services.notices.announce(self.solved_news(turn)),
            Some(turn) if turn.position.is_stuck() => services.point_out(text!(puzzle_stuck)),
            _ => {}
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::Play(level) => self.play_level(level, services),
            Command::PlayOn => self.play_on(services),
            Command::ShowGrades => self.screen = Screen::Grades,
            Command::Deal(grade) => self.begin(Puzzle::of_seed(grade.new_seed(&mut services.seeds)), services),
            Command::Restart => {
                self.playfield.session.rewind(0, services);
                services.notices.announce(text!(puzzle_restarted));
            }
            Command::PlayAgain => self.start().cloned().into_iter().for_each(|start| self.begin(start, services)),
            Command::GoBack => self.go_back(services),
        }
    }

    fn tick(&mut self, tick: Tick, _: &mut Services) {
        self.playfield.tick(tick);
        // Another window's save can be one without a game.
        if self.screen == Screen::Board && self.start().is_none() {
            self.screen = Screen::Levels;
        }
    }

    fn think(&mut self, services: &mut Services) {
        if self.screen == Screen::Board {
            self.count_moves(services);
            self.advise(services);
        }
    }

    fn experience(&self) -> Experience {
        self.playfield.experience()
    }

    fn dialog(&self, _: &Services) -> Option<Dialog> {
        let turn = self.playfield.session.ended().filter(|_| self.screen == Screen::Board)?;
        Some(self.outcome(turn).dialog(DialogKind::Result))
    }

    fn screen(&self) -> GameScreen {
        GameScreen { number: self.screen as u8, depth: u32::from(self.screen != Screen::Levels) }
    }

    fn back(&mut self) -> bool {
        std::mem::take(&mut self.screen) != Screen::Levels
    }

    fn scripts(&self) -> &'static [Script] {
        &[scripts::WIN]
    }
}

impl HasSession for Puzzles {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}

impl Links for Puzzles {
    fn open(&mut self, link: &Link, services: &mut Services) {
        if let Ok(Some(puzzle)) = PuzzleState::position_of(link) {
            self.begin(puzzle, services);
        }
    }

    /// Before the first move it names the level or the seed, so that a friend plays for stars too.
    fn link(&self) -> Option<Link> {
        let (turn, link) = (self.playfield.session.turn()?, Link::to(PuzzleState::MODE.key));
        Some(match turn.position.state.origin {
            Origin::Level(level) if turn.moves == 0 => link.with(&LEVEL, level),
            Origin::Seed(seed) if turn.moves == 0 => link.with(&SEED, seed),
            _ => link.with_board(&turn.position.values()),
        })
    }
}
