//! Fifteen: slide the stones into order.

pub mod board;
mod commands;
mod estimate;
mod help;
mod hint;
mod options;
pub mod rules;
pub mod sample;
mod scramble;
mod screens;
mod solver_count;
mod solves;
mod statistics;
mod view;

use super::GameScreen;
use super::demo::Demo;
use super::history::{self, KeptGame, Portrait};
use super::lobby::Lobby;
use super::{Arrival, HasSession, HomeCard, Links, Play, Records, Replays};
use crate::games::Script;
use crate::link::{Link, LinkError};
use crate::save::entry::Entry;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::links::Linking;
use crate::session::opening::Opening;
use crate::session::playing::Playing;
use crate::session::rules::Rules;
use crate::session::turn::Aid;
use crate::ui::action::{AnyCommand, cycle};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, Item};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::format::{duration, square};
use crate::words::{Message, Text, message, text};
use board::{Board, Push};
use commands::{Command, Screen};
use options::{Options, STARTS, Splash};
use rules::Position;
use solver_count::SolverCount;

#[derive(Default)]
pub struct Fifteen {
    lobby: Lobby<Position, Options, Screen>,
    /// In milliseconds.
    splash_left: f32,
    solver_count: SolverCount,
}

impl Fifteen {
    /// What follows the splash.
    fn begin(&mut self, services: &mut Services) {
        let lobby = &mut self.lobby;
        let Some(size) = lobby.options.start else { return lobby.show(Screen::Menu) };
        let is_new_link = lobby.options.follows_link && lobby.session.is_open();
        if !lobby.session.ledger().is_under_way() && !is_new_link {
            lobby.select(size, services);
            // A game with moves that is found here was dropped for one of another size.
            if lobby.session.ledger().is_touched() || !lobby.session.is_open() {
                lobby.session.deal(services);
            }
        }
        lobby.show(Screen::Play);
    }

    /// Whether a start comes back to a link's board before its first move, as reloading the page should.
    fn follow_link(&mut self, follows: bool, services: &mut Services) {
        if self.lobby.options.follows_link != follows {
            self.lobby.options.update(&mut services.storage, |options| options.follows_link = follows);
        }
    }

    fn practise(&mut self, services: &mut Services) {
        let Some(turn) = self.lobby.ended() else { return };
        let opening = Opening::given(Position::new(turn.position.start.clone()), turn.seed);
        self.lobby.session.start(Opening { aid: Aid::Practice, ..opening }, services);
        services.notices.announce(text!(fifteen_practice_started));
    }

    fn push(&mut self, push: Push, services: &mut Services) {
        let session = &mut self.lobby.session;
        let Push { direction, stones } = push;
        let Some(stone) = session.position().map(|position| position.board.moving_stone(direction)) else { return };
        if !session.play(&push, services) {
            services.notices.announce(text!(fifteen_blocked));
        } else if let Some(turn) = session.turn() {
            let number = Text::verbatim(turn.moves);
            services.notices.announce(match turn.position.is_over() {
                true => text!(fifteen_solved_spoken, result = screens::result(turn)),
                false if stones == 1 => text!(fifteen_moved_stone, number, stone, direction),
                false => text!(fifteen_moved_stones, number, count = stones, direction),
            });
        }
    }
}

impl HasSession for Fifteen {
    fn session(&self) -> &dyn AnySession {
        &self.lobby.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.lobby.session
    }
}

impl Play for Fifteen {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        self.lobby.arrive(arrival, services);
        if arrival == Arrival::Link {
            self.follow_link(true, services);
        }
        self.splash_left = self.lobby.options.splash.milliseconds();
        if self.lobby.screen() == Screen::Title && self.lobby.options.splash == Splash::Off {
            self.begin(services);
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        match self.lobby.screen() {
            Screen::Title => {
                view::splash(scene);
                scene.tap_anywhere(text!(fifteen_skip), Command::Begin.into());
                scene.wake_in(self.splash_left);
            }
            Screen::About => scene.page(&screens::about(), message!(back)),
            Screen::Play => self.draw_play(scene, services),
            Screen::Menu => scene.page(&self.main_menu(scene), message!(home)),
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        if self.lobby.screen() == Screen::Title && matches!(input, Input::Key(_)) {
            self.begin(services);
            return true;
        }
        let Some(position) = self.lobby.session.position().filter(|_| self.lobby.is_playing()) else { return false };
        let push = match *input {
            Input::Cell(cell) if position.board.push_from(cell).is_none() => {
                services.notices.announce(text!(fifteen_blocked));
                return true;
            }
            Input::Tap(cell) | Input::Cell(cell) => position.board.push_from(cell),
            _ => input.direction().map(|direction| Push { direction, stones: 1 }),
        };
        push.inspect(|&push| self.push(push, services)).is_some()
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        if matches!(command, Command::NewGame | Command::Start(_) | Command::StepStart(_)) {
            self.follow_link(false, services);
        }
        let lobby = &mut self.lobby;
        match command {
            Command::Show(screen) => lobby.show(screen),
            Command::Slide(direction) => self.push(Push { direction, stones: 1 }, services),
            Command::Begin => self.begin(services),
            Command::NewGame => lobby.start(lobby.session.size(), services),
            Command::Practise => self.practise(services),
            Command::Start(size) => lobby.start(size, services),
            Command::StepSplash(steps) => {
                let step = |options: &mut Options| options.splash = cycle(&Splash::ALL, options.splash, steps);
                lobby.options.update(&mut services.storage, step);
            }
            Command::StepStart(steps) => {
                let step = |options: &mut Options| options.start = cycle(&STARTS, options.start, steps);
                lobby.options.update(&mut services.storage, step);
            }
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.lobby.leave_an_empty_board();
        if self.lobby.screen() == Screen::Title {
            self.splash_left -= tick.elapsed;
            if self.splash_left <= 0.0 {
                self.begin(services);
            }
        }
    }

    fn think(&mut self, services: &mut Services) {
        self.lobby.session.think(services);
        let solved = self.lobby.session.position().filter(|position| position.is_over());
        let start = solved.map(|position| &position.start);
        if let (Some(moves), Some(start)) = (self.solver_count.work_on(start), start) {
            services.notices.announce(screens::solver_text(start.size(), moves));
        }
    }

    fn is_under_way(&self) -> bool {
        self.lobby.is_under_way()
    }

    fn dialog(&self, _: &Services) -> Option<Dialog> {
        self.lobby.ended().map(|turn| self.success(turn))
    }

    fn screen(&self) -> GameScreen {
        self.lobby.game_screen()
    }

    fn back(&mut self) -> bool {
        self.lobby.back()
    }

    fn scripts(&self) -> &'static [Script] {
        &[Script { link: "game=fifteen&board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15", cells: &[15] }]
    }
}

impl HomeCard for Fifteen {
    fn card(&self, picture: &mut Scene, _: &Services) -> Text {
        let (turn, sample) = (self.lobby.last_played(), Board(vec![1, 2, 3, 4, 0, 6, 7, 5, 8]));
        let board = turn.map_or(&sample, |turn| &turn.position.board);
        view::picture(picture, board);
        let size = square(board.size());
        match turn {
            None => text!(fifteen_card_new),
            Some(turn) if board.is_solved() => text!(fifteen_card_solved, size, count = turn.moves),
            Some(turn) => text!(fifteen_card_under_way, size, count = turn.moves),
        }
    }

    fn demos(&self) -> &'static [Demo] {
        help::DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(fifteen_help_buttons), message!(help_marks)]
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!(fifteen_help_keys))
    }
}

impl Records for Fifteen {
    fn statistics(&self, _: &Services) -> Vec<Item> {
        self.statistics_items()
    }

    fn settings(&self) -> Vec<Item> {
        self.settings_items()
    }

    fn entries(&mut self) -> Vec<&mut dyn Entry> {
        self.lobby.entries()
    }
}

impl Links for Fifteen {
    fn own_link_in(&self, text: &str) -> Result<Option<Link>, LinkError> {
        scramble::link_in(text)
    }

    /// There is one open game, whatever its size.
    fn at_stake(&self, _: usize) -> Option<usize> {
        Some(self.lobby.options.size).filter(|&size| self.lobby.session.is_under_way(size))
    }
}

impl Replays for Fifteen {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.lobby.session, &|turn, book| {
            let board = &turn.position.board;
            let (size, time) = (square(board.size()), duration(turn.milliseconds));
            let placed = (0..board.0.len()).filter(|&cell| board.0[cell] != 0 && board.is_in_place(cell));
            let best = book.ledger.records.best(Aid::None);
            Portrait {
                board: view::small(board, theme),
                standing: match board.is_solved() {
                    true => text!(fifteen_standing_solved, size, time),
                    false => text!(fifteen_standing, size, count = placed.count()),
                },
                best: best
                    .is_some_and(|best| best.aid == turn.aid && best.moves == turn.moves)
                    .then_some(message!(history_best)),
                has_review: false,
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        if let Some(replay) = &self.lobby.session.replay {
            screens::replay(replay, scene);
        }
    }
}
