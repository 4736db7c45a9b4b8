//! 2048: slide all tiles to one side, and equal ones merge.

pub mod board;
mod hint;
mod options;
pub mod position;
mod rules;
mod scores;
mod screens;
mod view;

use super::{Arrival, Game, Screen};
use crate::direction::Direction;
use crate::event::Key;
use crate::format::{NO_VALUE, number, square};
use crate::geometry::Grid;
use crate::save::record::{Record, Saved};
use crate::services::{Services, Tick};
use crate::session::rules::Rules;
use crate::session::turn::Aid;
use crate::session::{AnySession, Session};
use crate::ui::action::Action;
use crate::ui::field::Field;
use crate::ui::gesture::Input;
use crate::ui::menu::{Item, Menu};
use crate::ui::scene::Scene;
use board::Board;
use options::Options;
use position::{Position, Stage};
use scores::NAME_LIMIT;
use std::any::Any;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Logo,
    Menu,
    Scores,
    Play,
}

#[derive(Clone, Copy)]
enum Command {
    Show(Place),
    Mode(usize),
    NewGame,
    Move(Direction),
    /// What follows the win.
    Choose(Stage),
    /// For the entry of this game.
    AskName(u32),
    SaveName,
    Automatic(bool),
    Seconds(u8),
}

pub struct Twenty48 {
    session: Session<Position>,
    options: Saved<Options>,
    place: Place,
    /// The game whose entry is being named, and the name so far.
    naming: Option<(u32, Field)>,
    /// The random state after the last move made here. The automatic move follows only that, so it waits after a resume,
    /// an undo, a new game and another window's move.
    armed_at: Option<u64>,
    /// Milliseconds without input, or `None` while the countdown is held.
    idle: Option<f32>,
}

impl Default for Twenty48 {
    fn default() -> Self {
        let options = Saved::new("2048-settings".into(), "2048 settings".into(), 0);
        Twenty48 { session: Session::default(), options, place: Place::Logo, naming: None, armed_at: None, idle: None }
    }
}

impl Twenty48 {
    fn show(&mut self, place: Place) {
        (self.place, self.naming, self.armed_at) = (place, None, None);
        self.session.settle();
    }

    /// A game that has ended can be resumed too, for its question, its name or an undo.
    fn can_resume(&self) -> bool {
        self.session.turn().is_some()
    }

    /// Milliseconds until the automatic move, while it is coming.
    fn countdown(&self) -> Option<f32> {
        let armed = self.options.automatic && self.session.turn().is_some_and(|turn| Some(turn.seed) == self.armed_at);
        self.idle
            .filter(|_| armed && self.session.is_open() && !self.session.hint.is_asked())
            .map(|idle| f32::from(self.options.seconds) * 1000.0 - idle)
    }

    fn slide(&mut self, direction: Direction, automatic: bool, services: &mut Services) {
        let before = self.session.position().map_or(0, |position| position.score);
        if !self.session.play(&direction, services) {
            return;
        }
        let Some(turn) = self.session.turn() else { return };
        (self.armed_at, self.idle) = (Some(turn.seed), Some(0.0));
        if turn.position.score > before && !automatic {
            services.vibrate(12);
        }
        let how = if automatic { "Automatic move" } else { "Moved" };
        services.notices.announce(format!("{how} {}. Score {}.", direction.name(), number(turn.position.score)));
        self.announce_end(services);
    }

    fn announce_end(&self, services: &mut Services) {
        if let Some(turn) = self.session.turn().filter(|turn| turn.position.is_over()) {
            services.notices.announce(screens::end_title(&turn.position).into());
            if let Some((honour, _)) =
                self.session.ledger().records.honour(turn).filter(|_| turn.position.stage != Stage::Won)
            {
                services.notices.announce(screens::honour_text(honour));
            }
        }
    }

    /// The mode before and the mode after, going round.
    fn other_modes(&self) -> [Command; 2] {
        [2, 1].map(|steps| Command::Mode(3 + (self.session.size() + steps) % 3))
    }

    fn remember_mode(&mut self, services: &mut Services) {
        let size = self.session.size();
        if self.options.size != size {
            self.options.update(&mut services.storage, |options| options.size = size);
        }
    }

    fn save_name(&mut self, services: &mut Services) {
        if let Some((game, field)) = self.naming.take() {
            let name = field.text.trim();
            self.session.amend(services, |ledger| ledger.records.name(game, name));
            self.options.update(&mut services.storage, |options| options.name = name.into());
            self.show(Place::Scores);
        }
    }

    fn obey(&mut self, command: Command, services: &mut Services) {
        match command {
            Command::Show(place) => self.show(place),
            Command::Mode(size) => {
                self.session.select(size, services);
                self.remember_mode(services);
            }
            Command::NewGame => {
                self.session.deal(services);
                self.armed_at = None;
                if self.place != Place::Play {
                    self.show(Place::Play);
                }
                services.notices.announce("New game.".into());
            }
            Command::Move(direction) => self.slide(direction, false, services),
            Command::Choose(stage) => {
                self.session.amend(services, |ledger| {
                    if let Some(turn) = ledger.turn_mut().filter(|turn| turn.position.stage == Stage::Won) {
                        turn.position.stage = stage;
                    }
                });
                self.armed_at = None;
                self.announce_end(services);
            }
            Command::AskName(game) => self.naming = Some((game, Field::offering(&self.options.name, NAME_LIMIT))),
            Command::SaveName => self.save_name(services),
            Command::Automatic(on) => self.options.update(&mut services.storage, |options| options.automatic = on),
            Command::Seconds(seconds) => {
                self.options.update(&mut services.storage, |options| options.seconds = seconds)
            }
        }
    }
}

impl Game for Twenty48 {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn records(&mut self) -> Vec<&mut dyn Record> {
        self.session.records().into_iter().chain([&mut self.options as &mut dyn Record]).collect()
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "Swipe anywhere, or use the arrows or WASD, to slide all tiles. Two equal tiles that meet become their sum, and a \
             new tile appears.",
            "Make 2048 to win (512 on the small board), then finish or keep going. With no move left, the game is over.",
            "If you pause, a countdown plays a move for you; its switch is by the board. U undoes one move, H hints, Q opens \
             the menu.",
        ]
    }

    fn card(&self, picture: &mut Scene, _: &Services) -> String {
        let position = self.session.ledger_of(self.options.size).turn().map(|turn| &turn.position);
        let sample = Board(vec![0, 0, 1, 0, 0, 1, 2, 0, 3, 2, 4, 1, 7, 6, 5, 3]);
        let board = position.map_or(&sample, |position| &position.board);
        let grid = Grid { area: picture.area.inset(4.0, 4.0), size: board.size() };
        view::slots(picture, grid);
        view::resting(picture, grid, board);
        position
            .map_or("Slide and merge tiles".into(), |it| format!("{} · score {}", square(it.size()), number(it.score)))
    }

    fn statistics(&self, size: usize, _: &Services) -> Vec<(&'static str, String)> {
        let scores = &self.session.ledger_of(size).records;
        let high = scores.high.against(Aid::None);
        let if_any = |text: String| if scores.largest == 0 { NO_VALUE.into() } else { text };
        vec![
            ("High score", if_any(high.aid.mark(&number(high.score)))),
            ("Largest tile", if_any(view::label(scores.largest))),
            ("Wins", number(scores.wins)),
        ]
    }

    fn settings(&self) -> Vec<Item> {
        self.settings_items()
    }

    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        match arrival {
            Arrival::Link => self.remember_mode(services),
            _ => self.session.select(self.options.size, services),
        }
        if arrival == Arrival::Board {
            self.session.deal_if_none(services);
        }
        self.show(if arrival != Arrival::Home && self.can_resume() { Place::Play } else { Place::Logo });
    }

    fn screen(&self) -> Screen {
        match self.place {
            Place::Logo => Screen { name: "logo", level: 0 },
            Place::Menu => Screen { name: "menu", level: 0 },
            Place::Scores => Screen { name: "scores", level: 1 },
            Place::Play => Screen { name: "play", level: 1 },
        }
    }

    fn back(&mut self) -> bool {
        let stays = self.screen().level > 0;
        if stays && self.naming.take().is_none() {
            self.show(Place::Menu);
        }
        stays
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        match self.place {
            Place::Logo => {
                view::logo(scene);
                scene.tap_anywhere("Continue", Action::game(Command::Show(Place::Menu)));
            }
            Place::Menu => scene.page(&self.main_menu(), Some("Home")),
            Place::Scores => scene.page(&self.top_scores(), Some("Back")),
            Place::Play => self.draw_play(scene, services),
        }
    }

    fn dialog(&self, _: &Services) -> Option<Menu> {
        let ended = self.session.ended().filter(|_| self.place == Place::Play);
        self.name_dialog().or_else(|| ended.map(|turn| self.end_dialog(turn)))
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        self.idle = self.idle.map(|_| 0.0);
        if let Some((_, field)) = &mut self.naming {
            return field.edit(input);
        }
        match (self.place, input, input.direction()) {
            (Place::Play | Place::Scores, Input::Key(Key::Char('q' | 'Q')), _) => self.show(Place::Menu),
            (Place::Play, _, Some(direction)) if self.session.is_open() => self.slide(direction, false, services),
            (Place::Menu, _, Some(Direction::Left)) => self.obey(self.other_modes()[0], services),
            (Place::Menu, _, Some(Direction::Right)) => self.obey(self.other_modes()[1], services),
            _ => return false,
        }
        true
    }

    fn command(&mut self, command: &dyn Any, services: &mut Services) {
        if let Some(&command) = command.downcast_ref() {
            self.obey(command, services);
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        if self.place == Place::Play && !self.can_resume() {
            self.show(Place::Menu);
        }
        self.naming.take_if(|(game, _)| self.session.ledger().records.place_of(*game).is_none());
        // Time from before the countdown could be seen does not count.
        self.idle = (tick.playing && tick.focused).then(|| self.idle.map_or(0.0, |idle| idle + tick.elapsed));
        if self.countdown().is_some_and(|left| left <= 0.0)
            && let Some(direction) = self.session.position().and_then(|position| position.board.freeing_move())
        {
            self.slide(direction, true, services);
        }
    }
}
