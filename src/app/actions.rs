//! What the app does when a control is activated, and how it gets from screen to screen.

use super::{App, Question, invalid_link, read_link};
use crate::games::Arrival;
use crate::link::Link;
use crate::output::Request;
use crate::ui::action::{Action, Page, cycle};
use crate::ui::gesture::Input;
use crate::ui::motion::Speed;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        if !matches!(action, Action::Cell(_)) {
            self.press = None;
            self.send(Input::Cancel);
        }
        match action {
            Action::Back => self.back(),
            Action::Quit if self.services.platform.can_quit => self.services.requests.push(Request::Quit),
            Action::Home | Action::Quit => {
                self.leave_board();
                self.pages.truncate(1);
                self.sync_all();
            }
            Action::Show(Page::Game(id)) => self.enter_game(self.game_index(id).unwrap_or(0), Arrival::Home),
            Action::Show(page) => {
                self.leave_board();
                self.pages.push(page);
            }
            Action::StepHelp(steps) => {
                let ids: Vec<&str> = self.games.iter().map(|game| game.session().id()).collect();
                if let Some(Page::Help(id)) = self.pages.last_mut() {
                    *id = cycle(&ids, id, steps);
                }
            }
            Action::Confirm => match self.question.take() {
                Some(Question::OpenLink(game, link)) => self.open_link(game, &link),
                Some(Question::Import(archive)) => {
                    self.apply(&archive);
                    self.perform(Action::Home);
                    self.services.notices.reply("Imported.".into());
                }
                None => {}
            },
            Action::Undo => drop(self.game_on_screen().map(|(game, services)| game.session_mut().undo(services))),
            Action::Hint => drop(self.game_on_screen().map(|(game, services)| game.session_mut().ask_hint(services))),
            Action::Share => {
                if let Some(link) = self.game_on_screen().and_then(|(game, _)| game.session().link()) {
                    let text = self.services.address_of(&link.text());
                    self.services.requests.push(Request::Copy { text, done: "Link to this board copied." });
                }
            }

            Action::Export => {
                let name = format!("connect-it-{}.json", self.services.wall.unwrap_or_default().iso_date());
                let contents = self.export();
                self.services.requests.push(Request::Download { name, contents });
            }
            Action::Import => self.services.requests.push(Request::ChooseFile),
            Action::SetTheme(theme) => {
                self.settings.update(&mut self.services.storage, |all| all.theme = Some(theme.id.into()))
            }
            Action::StepSpeed(steps) => {
                let speed = cycle(&Speed::ALL, self.speed(), steps);
                self.settings.update(&mut self.services.storage, |all| all.speed = Some(speed));
            }
            Action::ToggleVibration => {
                self.settings.update(&mut self.services.storage, |all| all.vibration = !all.vibration)
            }
            Action::Cell(cell) => drop(self.send(Input::Cell(cell))),
            Action::Game(command) => {
                if let Page::Game(id) | Page::GameSettings(id) = self.page()
                    && let Some(index) = self.game_index(id)
                {
                    self.games[index].command(command, &mut self.services);
                }
            }
        }
    }

    pub(super) fn book_time(&mut self) {
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().book_time(services);
        }
    }

    /// Before the board goes out of sight.
    pub(super) fn leave_board(&mut self) {
        self.press = None;
        self.send(Input::Cancel);
        self.book_time();
    }

    fn back(&mut self) {
        if self.question.take().is_some() {
            return;
        }
        self.leave_board();
        if !self.game_on_screen().is_some_and(|(game, _)| game.back()) && self.pages.len() > 1 {
            self.pages.pop();
            self.sync_all();
        }
    }

    pub(super) fn return_to_game(&mut self) {
        self.pages.clear();
        self.start();
    }

    pub(super) fn enter_game(&mut self, index: usize, arrival: Arrival) {
        let game = &mut self.games[index];
        let id = game.session().id();
        game.session_mut().sync(&mut self.services);
        game.enter(arrival, &mut self.services);
        game.session_mut().settle();
        self.pages = vec![Page::Home, Page::Game(id)];
        if self.settings.game.as_deref() != Some(id) {
            self.settings.update(&mut self.services.storage, |settings| settings.game = Some(id.into()));
        }
    }

    pub(super) fn offer_link(&mut self, text: &str) {
        self.sync_all();
        match read_link(text, &self.games) {
            Err(cause) => self.services.notices.reply(invalid_link(cause)),
            Ok((game, link)) if self.games[game].session().would_replace(&link) == Ok(true) => {
                self.leave_board();
                // Behind the question the player sees a board, not a logo.
                if self.pages.is_empty() {
                    self.enter_game(game, Arrival::Board);
                }
                self.question = Some(Question::OpenLink(game, link));
            }
            Ok((game, link)) => self.open_link(game, &link),
        }
    }

    fn open_link(&mut self, game: usize, link: &Link) {
        self.question = None;
        self.leave_board();
        if link.gives_a_game() {
            self.games[game].session_mut().open(link, &mut self.services);
        }
        self.enter_game(game, if link.gives_a_game() { Arrival::Link } else { Arrival::Board });
    }
}
