//! 2048: slide all tiles to one side, and equal ones merge.

pub mod board;
mod commands;
mod countdown;
mod help;
mod hint;
mod menu;
mod options;
pub mod position;
mod result;
mod review;
pub mod rules;
mod scores;
mod screens;
mod spoken;
mod statistics;
pub mod survival;
mod tile;
mod view;

use super::GameScreen;
use super::demo::Demo;
use super::history::{self, KeptGame, Portrait};
use super::lobby::Lobby;
use super::{Arrival, HasSession, HomeCard, Links, Play, Records, Replays};
use crate::basics::direction::Direction;
use crate::games::Script;
use crate::games::review::Review;
use crate::protocol::event::Key;
use crate::save::entry::Entry;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::id::LogId;
use crate::session::rules::Rules;
use crate::ui::action::Kept;
use crate::ui::action::{AnyCommand, cycle};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, Item};
use crate::ui::scene::Scene;
use crate::ui::text_field::TextField;
use crate::ui::theme::Theme;
use crate::words::format::square;
use crate::words::{Message, Text, message, text};
use board::{Board, SIZES};
use commands::{Command, Screen};
use countdown::Countdown;
use options::{MOST_SECONDS, Options};
use position::{Move, Position, Progress};
use scores::NAME_LIMIT;

#[derive(Default)]
pub struct Twenty48 {
    lobby: Lobby<Position, Options, Screen>,
    /// The game whose top score is being named, and the name so far.
    naming: Option<(LogId, TextField)>,
    countdown: Countdown,
    /// The random state after an automatic move that the player has not yet agreed to.
    asked_at: Option<u64>,
}

impl Twenty48 {
    /// A game that has ended can be resumed too, for its question, its name or an undo.
    fn can_resume(&self) -> bool {
        self.lobby.session.turn().is_some()
    }

    /// Milliseconds until the automatic move, while it is coming.
    fn automatic_move_in(&self) -> Option<f32> {
        let Lobby { session, options, .. } = &self.lobby;
        let is_wanted = options.automatic && session.is_open() && !session.hint.is_asked();
        self.countdown.left(options.seconds, session.turn()?.seed).filter(|_| is_wanted)
    }

    fn slide(&mut self, direction: Direction, automatic: bool, services: &mut Services) {
        let session = &mut self.lobby.session;
        let Some(before) = session.position().cloned() else { return };
        let high = session.ledger().records.high.dealt;
        if !session.play(&Move::Slide(direction), services) {
            if before.board.slide(direction).is_none() {
                services.notices.announce(text!(twenty48_blocked, direction));
            }
            return;
        }
        // A loss is quiet, even with a record.
        if session.is_open() && session.ledger().records.high.dealt.overtakes(&high) {
            session.timeline.celebrate();
        }
        let Some(turn) = session.turn() else { return };
        self.countdown.arm(turn.seed);
        if turn.position.score > before.score && !automatic {
            services.vibrate(12);
        }
        services.notices.announce(spoken::slide(&before.board, &turn.position, direction, automatic));
        self.announce_end(services);
    }

    /// Until the player has answered, a pause gets one move and a question, so that no game is played away unasked.
    fn move_automatically(&mut self, direction: Direction, services: &mut Services) {
        self.slide(direction, true, services);
        if !self.lobby.options.knows_automatic && self.lobby.session.is_open() {
            self.countdown.disarm();
            self.asked_at = self.lobby.session.turn().map(|turn| turn.seed);
            services.notices.announce(text!(twenty48_automatic_question));
        }
    }

    fn is_asking(&self) -> bool {
        let is_at_that_turn = self.lobby.session.turn().is_some_and(|turn| Some(turn.seed) == self.asked_at);
        is_at_that_turn && !self.lobby.options.knows_automatic
    }

    fn set_automatic(&mut self, is_wanted: bool, services: &mut Services) {
        if let Some(seed) = self.asked_at.filter(|_| self.is_asking()) {
            self.countdown.arm(seed);
        }
        self.lobby.options.update(&mut services.storage, |options| {
            options.automatic = is_wanted;
            options.knows_automatic = true;
        });
    }

    /// What follows the win.
    fn choose(&mut self, answer: Move, services: &mut Services) {
        if self.lobby.session.play(&answer, services) {
            self.countdown.disarm();
            self.announce_end(services);
        }
    }

    fn announce_end(&self, services: &mut Services) {
        let session = &self.lobby.session;
        let Some(turn) = session.turn().filter(|turn| turn.position.is_over()) else { return };
        services.notices.announce(result::title(turn));
        if let Some((honour, _)) =
            session.ledger().records.honour(turn).filter(|_| turn.position.progress != Progress::Won)
        {
            services.notices.announce(result::honour_text(honour));
        }
    }

    fn step_size(&mut self, steps: i8, services: &mut Services) {
        self.lobby.select(cycle(&Vec::from_iter(SIZES), self.lobby.session.size(), steps), services);
    }

    fn ask_name(&mut self, game: LogId) {
        let scores = &self.lobby.session.ledger().records;
        let given = scores.top.of(game).and_then(|entry| entry.name.as_ref());
        self.naming = Some((game, TextField::offering(given.unwrap_or(&self.lobby.options.name), NAME_LIMIT)));
    }

    fn save_name(&mut self, services: &mut Services) {
        if let Some((game, field)) = self.naming.take() {
            let name = field.text.trim();
            self.lobby.session.amend(services, |ledger, _| ledger.records.name(game, name));
            self.lobby.options.update(&mut services.storage, |options| options.name = name.into());
            self.lobby.show(Screen::Scores);
        }
    }
}

impl HasSession for Twenty48 {
    fn session(&self) -> &dyn AnySession {
        &self.lobby.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.lobby.session
    }
}

impl Play for Twenty48 {
    fn enter(&mut self, arrival: Arrival, services: &mut Services) {
        self.naming = None;
        self.countdown.disarm();
        self.lobby.arrive(arrival, services);
        if arrival == Arrival::Restart && self.can_resume() {
            self.lobby.show(Screen::Play);
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        match self.lobby.screen() {
            Screen::Title => {
                view::logo(scene);
                scene.tap_anywhere(text!(continue_game), Command::Show(Screen::Menu).into());
            }
            Screen::Scores => scene.page(&self.top_scores(), message!(back)),
            Screen::Play => self.draw_play(scene, services),
            Screen::Menu => scene.page(&self.main_menu(scene), message!(home)),
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        self.countdown.restart();
        if let Some((_, field)) = &mut self.naming {
            return field.edit(input);
        }
        match (self.lobby.screen(), input, input.direction()) {
            (Screen::Play | Screen::Scores, Input::Key(Key::Char('q' | 'Q')), _) => self.lobby.show(Screen::Menu),
            (_, _, Some(direction)) if self.lobby.is_playing() => self.slide(direction, false, services),
            (Screen::Menu, _, Some(Direction::Left)) => self.step_size(-1, services),
            (Screen::Menu, _, Some(Direction::Right)) => self.step_size(1, services),
            _ => return false,
        }
        true
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::Show(screen) => self.lobby.show(screen),
            Command::NewGame => {
                self.countdown.disarm();
                self.lobby.start(self.lobby.session.size(), services);
            }

            Command::Slide(direction) => self.slide(direction, false, services),
            Command::KeepGoing => self.choose(Move::KeepGoing, services),
            Command::Finish => self.choose(Move::Finish, services),
            Command::AskName(game) => self.ask_name(game),
            Command::SaveName => self.save_name(services),
            Command::StepSize(steps) => self.step_size(steps, services),
            Command::ChooseSize(size) => self.lobby.select(size, services),
            Command::ToggleAutomatic => self.set_automatic(!self.lobby.options.automatic, services),
            Command::AnswerAutomatic(is_wanted) => self.set_automatic(is_wanted, services),
            Command::StepWait(steps) => self.lobby.options.update(&mut services.storage, |options| {
                options.seconds = options.seconds.saturating_add_signed(steps).clamp(1, MOST_SECONDS);
            }),
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.lobby.leave_an_empty_board();
        self.naming.take_if(|(game, _)| self.lobby.session.ledger().records.top.of(*game).is_none());
        if self.lobby.screen() != Screen::Play {
            self.countdown.disarm();
        }
        self.countdown.advance(tick);
        if self.automatic_move_in().is_some_and(|left| left <= 0.0)
            && let Some(direction) = self.lobby.session.position().and_then(|position| position.board.freeing_move())
        {
            self.move_automatically(direction, services);
        }
    }

    fn is_under_way(&self) -> bool {
        self.lobby.is_under_way()
    }

    fn dialog(&self, _: &Services) -> Option<Dialog> {
        self.name_dialog().or_else(|| self.lobby.ended().map(|turn| self.result(turn)))
    }

    fn screen(&self) -> GameScreen {
        self.lobby.game_screen()
    }

    fn back(&mut self) -> bool {
        self.naming.take().is_some() || self.lobby.back()
    }

    fn scripts(&self) -> &'static [Script] {
        &[Script { link: "game=2048&board=1024,1024,2,2,8,8,4,4,16,32,64,0,128,256,512,0", cells: &[1, 0] }]
    }
}

impl HomeCard for Twenty48 {
    fn card(&self, picture: &mut Scene, _: &Services) -> Text {
        let position = self.lobby.last_played().map(|turn| &turn.position);
        let sample = Board(vec![0, 1, 0, 2, 3, 1, 7, 5, 4]);
        view::picture(picture, position.map_or(&sample, |position| &position.board));
        position.map_or(text!(twenty48_card_new), |it| {
            text!(twenty48_card_score, size = square(it.size()), score = it.score)
        })
    }

    fn demos(&self) -> &'static [Demo] {
        help::DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(twenty48_help_automatic), message!(twenty48_help_buttons), message!(help_marks)]
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!(twenty48_help_keys))
    }
}

impl Records for Twenty48 {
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

impl Links for Twenty48 {}

impl Replays for Twenty48 {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.lobby.session, &|turn, book| {
            let Position { board, score, .. } = &turn.position;
            let (size, score) = (square(board.size()), *score);
            Portrait {
                board: view::small(board, theme),
                standing: match scores::is_won(turn) {
                    true => text!(twenty48_standing_won, size, score),
                    false => text!(twenty48_card_score, size, score),
                },
                best: book.ledger.records.high.dealt.is_of(turn, score).then_some(message!(twenty48_history_best)),
                has_review: review::is_lost(&turn.position),
            }
        })
    }

    fn review(&self, kept: Option<Kept>) -> Option<Review> {
        Review::of(Box::new(review::SlideStudy::new(&history::game_of(&self.lobby.session, kept)?)))
    }

    fn draw_replay(&self, scene: &mut Scene) {
        if let Some(replay) = &self.lobby.session.replay {
            screens::replay(replay, scene);
        }
    }
}
