//! Fifteen: slide the stones into order.

pub mod board;
mod estimate;
mod hint;
mod optimum;
mod options;
pub mod rules;
mod screens;
mod view;

use super::{Arrival, Game, Screen};
use crate::format::{NO_VALUE, count, duration, number, square};
use crate::geometry::Grid;
use crate::save::record::{Record, Saved};
use crate::services::{Services, Tick};
use crate::session::rules::Rules;
use crate::session::turn::Aid;
use crate::session::{AnySession, Session};
use crate::ui::action::Action;
use crate::ui::gesture::Input;
use crate::ui::menu::{Item, Menu};
use crate::ui::scene::Scene;
use board::{Board, Push};
use optimum::Optimum;
use options::{Options, Splash};
use rules::Position;
use std::any::Any;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// With the milliseconds left.
    Splash(f32),
    Menu,
    About,
    Play,
}

#[derive(Clone, Copy)]
enum Command {
    Show(Place),
    Start(usize),
    SkipSplash,
    Splash(Splash),
    StartWith(Option<usize>),
}

pub struct Fifteen {
    session: Session<Position>,
    options: Saved<Options>,
    place: Place,
    optimum: Optimum,
}

impl Default for Fifteen {
    fn default() -> Self {
        let options = Saved::new("fifteen-settings".into(), "Fifteen settings".into(), 0);
        Fifteen { session: Session::default(), options, place: Place::Menu, optimum: Optimum::default() }
    }
}

impl Fifteen {
    fn show(&mut self, place: Place, services: &mut Services) {
        if place != self.place {
            self.session.settle();
        }
        self.place = place;
        let size = self.session.size();
        if self.options.size != size {
            self.options.update(&mut services.storage, |options| options.size = size);
        }
    }

    /// What follows the splash.
    fn begin(&mut self, services: &mut Services) {
        let Some(size) = self.options.start else { return self.show(Place::Menu, services) };
        if !self.session.is_open() {
            self.session.select(size, services);
        }
        if !self.session.is_open() {
            self.session.deal(services);
        }
        self.show(Place::Play, services);
    }

    /// A deal that was never touched gives way to the size asked for, and stays saved under its own.
    fn start_with(&mut self, start: Option<usize>, services: &mut Services) {
        let untouched = self.session.ledger_of(self.options.size).turn().is_none_or(|turn| turn.moves == 0);
        self.options.update(&mut services.storage, |options| {
            options.start = start;
            options.size = start.filter(|_| untouched).unwrap_or(options.size);
        });
    }

    fn push(&mut self, push: Push, services: &mut Services) {
        let said = self.session.position().map(|position| position.describe(&push)).unwrap_or_default();
        if self.session.play(&push, services)
            && let Some(turn) = self.session.turn()
        {
            services.notices.announce(match turn.position.is_over() {
                true => format!("Solved! {}.", screens::result(turn)),
                false if push.stones == 1 => format!("Move {}: {}.", turn.moves, said.trim_start_matches("move ")),
                false => format!("Move {}: {} stones {}.", turn.moves, push.stones, push.direction.name()),
            });
        }
    }
}

impl Game for Fifteen {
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
            "Put the stones in order, row by row, with the gap at the bottom right. A stone in its place has a dot.",
            "Swipe anywhere, or use the arrows, to move the stone next to the gap that way. Tap a stone in the gap's row or \
             column to slide all stones between.",
            "Each stone moved counts as a move, and every deal can be solved. U undoes, H hints.",
        ]
    }

    fn card(&self, picture: &mut Scene, _: &Services) -> String {
        let (turn, sample) = (self.session.ledger_of(self.options.size).turn(), Board::solved(4));
        let board = turn.map_or(&sample, |turn| &turn.position.board);
        view::stones(picture, Grid { area: picture.area.inset(4.0, 4.0), size: board.size() }, board, board, 1.0);
        let state = if board.is_solved() { "solved in " } else { "" };
        turn.map_or("Slide stones into order".into(), |turn| {
            format!("{} · {state}{}", square(board.size()), count(turn.moves, "move"))
        })
    }

    fn statistics(&self, size: usize, _: &Services) -> Vec<(&'static str, String)> {
        let records = &self.session.ledger_of(size).records;
        let (best, hinted) =
            (records.best(), records.bests.iter().find(|best| matches!(best.aid, Aid::Hints | Aid::Both)));
        vec![
            ("Best moves", best.map_or(NO_VALUE.into(), |best| best.aid.mark(&number(best.moves)))),
            ("Best time", best.map_or(NO_VALUE.into(), |best| best.aid.mark(&duration(best.milliseconds)))),
            ("With hints", hinted.map_or(NO_VALUE.into(), |best| count(best.moves, "move"))),
            ("Solved", number(records.solved)),
        ]
    }

    fn settings(&self) -> Vec<Item> {
        self.settings_items()
    }

    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        if arrival != Arrival::Link {
            self.session.select(self.options.size, services);
        }
        if arrival == Arrival::Board {
            self.session.deal_if_none(services);
        }
        match (arrival, self.options.splash) {
            (Arrival::Link | Arrival::Board, _) => self.show(Place::Play, services),
            (_, Splash::Off) => self.begin(services),
            (_, splash) => self.place = Place::Splash(splash.milliseconds()),
        }
    }

    fn screen(&self) -> Screen {
        match self.place {
            Place::Splash(_) => Screen { name: "splash", level: 0 },
            Place::Menu => Screen { name: "menu", level: 0 },
            Place::About => Screen { name: "about", level: 1 },
            Place::Play => Screen { name: "play", level: 1 },
        }
    }

    fn back(&mut self) -> bool {
        let stays = self.screen().level > 0;
        if stays {
            self.place = Place::Menu;
        }
        stays
    }

    fn draw(&self, scene: &mut Scene, _: &Services) {
        match self.place {
            Place::Splash(left) => {
                view::splash(scene);
                scene.tap_anywhere("Skip", Action::game(Command::SkipSplash));
                scene.wake_in(left);
            }
            Place::Menu => scene.page(&self.main_menu(), Some("Home")),
            Place::About => scene.page(&screens::about(), Some("Back")),
            Place::Play => self.draw_play(scene),
        }
    }

    fn dialog(&self, _: &Services) -> Option<Menu> {
        self.session.ended().filter(|_| self.place == Place::Play).map(|turn| self.success(turn))
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        let board = self
            .session
            .position()
            .filter(|position| self.place == Place::Play && !position.is_over())
            .map(|it| &it.board);
        let push = match (input, board) {
            (Input::Key(_), _) if matches!(self.place, Place::Splash(_)) => {
                self.begin(services);
                return true;
            }
            (_, None) => None,
            (&(Input::Tap(cell) | Input::Cell(cell)), Some(board)) => board.push_from(cell),
            _ => input.direction().map(|direction| Push { direction, stones: 1 }),
        };
        push.inspect(|&push| self.push(push, services)).is_some()
    }

    fn command(&mut self, command: &dyn Any, services: &mut Services) {
        match command.downcast_ref().copied() {
            Some(Command::Show(place)) => self.show(place, services),
            Some(Command::Start(size)) => {
                self.session.select(size, services);
                self.session.deal(services);
                self.show(Place::Play, services);
                services.notices.announce("New game.".into());
            }
            Some(Command::SkipSplash) => self.begin(services),
            Some(Command::Splash(splash)) => {
                self.options.update(&mut services.storage, |options| options.splash = splash)
            }
            Some(Command::StartWith(start)) => self.start_with(start, services),
            None => {}
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        match self.place {
            Place::Splash(left) if left > tick.elapsed => self.place = Place::Splash(left - tick.elapsed),
            Place::Splash(_) => self.begin(services),
            Place::Play if self.session.turn().is_none() => self.place = Place::Menu,
            _ => {}
        }
    }

    fn think(&mut self, services: &mut Services) {
        self.session.think(services);
        let solved = self.session.position().filter(|position| position.is_over() && position.size() == 3);
        if let Some(fewest) = self.optimum.work_on(solved.map(|position| &position.start)) {
            services.notices.announce(format!("The optimum is {}.", count(fewest, "move")));
        }
    }
}
