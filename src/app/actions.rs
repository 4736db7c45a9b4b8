//! What the app does when a control is activated, and how it gets from screen to screen.

use super::App;
use super::navigation::Question;
use super::settings::Settings;
use crate::games::Arrival;
use crate::protocol::output::Request;
use crate::session::replay::Steer;
use crate::ui::action::{Action, Dial, GameId, Page, cycle};
use crate::ui::gesture::Input;
use crate::words::text;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        if !matches!(action, Action::Cell(_) | Action::Set(..)) {
            self.drop_gesture();
        }
        match (action, self.navigation.page()) {
            (Action::Back, _) => self.back(),
            (Action::Quit, _) if self.services.platform.can_quit => self.services.requests.push(Request::Quit),
            (Action::Home | Action::Quit, _) => self.go_home(),
            (Action::Show(Page::Game(id)), _) => self.enter_game(id, Arrival::Home),
            (Action::Show(Page::Customise(sheet)), _) => {
                self.open(Page::Customise(sheet));
                self.enter_sheet(sheet);
            }
            (Action::Show(page), _) => self.open(page),
            (Action::Confirm, _) => self.confirm(),
            (Action::Export, _) => self.download_export(),
            (Action::Import, _) => self.services.requests.push(Request::ChooseFile),
            (Action::SetTheme(choice), _) => self.set(|settings| settings.choose_theme(choice)),
            (Action::StepSpeed(steps), _) => self.step_speed(steps),
            (Action::ToggleVibration, _) => self.set(|settings| settings.vibration = !settings.vibration),
            (Action::ToggleSound, _) => self.toggle_sound(),
            (Action::Set(Dial::Volume, volume), _) => self.set_volume(volume),
            (Action::Nudge(Dial::Volume, steps), _) => {
                self.set_volume(self.settings.volume().saturating_add_signed(steps.into()))
            }
            (Action::TurnPage(steps), Page::Licence(index)) => {
                self.navigation.turn_to(Page::Licence(cycle(&Vec::from_iter(0..self.licences().len()), index, steps)));
                self.scroll.by(f32::MIN, &self.view.scene);
            }
            (Action::TurnPage(steps), Page::Help(id)) => {
                self.navigation.turn_to(Page::Help(cycle(&Vec::from_iter(self.games.ids()), id, steps)));
            }
            (_, Page::Customise(_)) => self.customise(action),
            (_, Page::Watch(id)) => self.steer_replay(action, id),
            (_, Page::Game(id) | Page::GameSettings(id)) => self.perform_in_game(action, id),
            _ => {}
        }
    }

    fn perform_in_game(&mut self, action: Action, id: GameId) {
        self.navigation.question = None;
        let (game, services) = (&mut self.games[id], &mut self.services);
        match action {
            Action::ShowStatistics => self.open(Page::Statistics(id)),
            Action::ShowGameSettings => self.open(Page::GameSettings(id)),
            Action::ShowHistory => {
                self.leave_board();
                self.navigation.question = Some(Question::History(id));
            }
            Action::Watch if game.session().can_watch() => {
                game.session_mut().watch();
                self.open(Page::Watch(id));
            }
            Action::WatchSolution if game.watch_solution() => self.open(Page::Watch(id)),
            Action::Undo => game.session_mut().undo(services),
            Action::Redo => game.session_mut().redo(services),
            Action::Hint => game.session_mut().ask_hint(services),
            Action::Share => {
                if let Some(link) = game.session().link() {
                    services.share(link.text());
                }
            }
            Action::Cell(cell) => drop(self.send(Input::Cell(cell))),
            Action::Game(command) => game.command(command, services),
            _ => {}
        }
    }

    fn steer_replay(&mut self, action: Action, id: GameId) {
        let steer = match action {
            Action::PlayOrPause => Steer::PlayOrPause,
            Action::NextReplaySpeed => Steer::NextSpeed,
            Action::Nudge(Dial::Replay, steps) => Steer::Step(steps),
            Action::Set(Dial::Replay, step) => Steer::Seek(step as usize),
            _ => return,
        };
        self.games[id].session_mut().steer(steer);
    }

    pub(super) fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(&mut self.services.storage, change);
    }

    fn confirm(&mut self) {
        match self.navigation.question.take() {
            Some(Question::OpenLink { id, link, .. }) => self.open_link(id, &link),
            Some(Question::Import(archive)) => match self.apply(&archive) {
                Ok(()) => {
                    self.go_home();
                    self.services.notices.reply(text!(import_done));
                }
                Err(refusal) => self.services.notices.reply(refusal.into()),
            },
            Some(Question::History(_)) | None => {}
        }
    }

    pub(super) fn book_time(&mut self) {
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().book_time(services);
        }
    }

    /// Ends whatever the pointer or the keys have begun on the board.
    fn drop_gesture(&mut self) {
        self.press = None;
        self.send(Input::Cancel);
    }

    /// Before the board goes out of sight.
    pub(super) fn leave_board(&mut self) {
        self.drop_gesture();
        self.book_time();
    }

    fn open(&mut self, page: Page) {
        self.leave_board();
        self.navigation.open(page);
    }

    fn go_home(&mut self) {
        self.leave_board();
        self.navigation.go_home();
        self.sync_all();
    }

    fn back(&mut self) {
        if self.navigation.question.take().is_some() {
            return;
        }
        self.leave_board();
        if !self.game_on_screen().is_some_and(|(game, _)| game.back()) {
            self.navigation.go_up();
            self.sync_all();
        }
    }

    pub(super) fn enter_game(&mut self, id: GameId, arrival: Arrival) {
        let game = &mut self.games[id];
        game.session_mut().sync(&mut self.services);
        game.enter(arrival, &mut self.services);
        game.session_mut().settle();
        let key = game.session().key();
        self.navigation.go_home();
        self.navigation.open(Page::Game(id));
        if self.settings.game.as_deref() != Some(key) {
            self.set(|settings| settings.game = Some(key.into()));
        }
    }
}
