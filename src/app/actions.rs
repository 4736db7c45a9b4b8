//! What the app does when a control is activated, and how it gets from screen to screen.

use super::App;
use super::handover::Handover;
use super::help::Help;
use super::pages::licences;
use super::questions::Question;

use crate::games::Arrival;

use crate::protocol::output::Request;
use crate::save::entry::Way;
use crate::session::id::Fingerprint;
use crate::session::replay::Steer;
use crate::ui::action::{Action, Dial, GameId, Kept, Page, cycle};
use crate::ui::gesture::Input;
use crate::words::text;

/// What a control of a replay asks of it.
fn steer(action: Action) -> Option<Steer> {
    match action {
        Action::PlayOrPause => Some(Steer::PlayOrPause),
        Action::NextReplaySpeed => Some(Steer::NextSpeed),
        Action::Nudge(Dial::Replay, steps) => Some(Steer::Step(steps)),
        Action::Set(Dial::Replay, step) => Some(Steer::Seek(step as usize)),
        _ => None,
    }
}

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        if !matches!(action, Action::Cell(_) | Action::Set(..)) {
            self.drop_gesture();
        }
        match (action.clone(), self.navigation.page()) {
            (Action::Back, _) => self.back(),
            (Action::Quit, _) if self.services.platform.can_quit => self.services.requests.push(Request::Quit),
            (Action::Home | Action::Quit, _) => self.go_home(),
            (Action::Show(Page::Game(id)), _) => self.enter_game(id, Arrival::Home),
            (Action::Show(Page::Customise(sheet)), _) => {
                self.open(Page::Customise(sheet));
                let (customiser, mut context) = self.customising();
                customiser.enter(sheet, &mut context);
            }
            (Action::Show(Page::Handover), _) => {
                self.handover = Handover::new(self.sync_all());
                self.open(Page::Handover);
            }
            (Action::CopyProgress, _) => self.handover.iter().for_each(|handover| handover.copy(&mut self.services)),
            (Action::Show(page), _) => self.open(page),
            (Action::Confirm, _) => self.confirm(Way::Merge),
            (Action::Replace, _) => self.confirm(Way::Replace),
            (Action::Export, _) => self.sync_all().download(),
            (Action::TakeBackImport, _) => self.offer_take_back(),
            (Action::Import, _) => self.services.requests.push(Request::ChooseFile),
            (Action::TurnPage(steps), page) => self.turn_page(page, steps),
            (Action::PlayDemo(rule), _) => self.help.play_again(rule),
            (Action::ResetStatistics, Page::Statistics(id)) => {
                self.navigation.question = Some(Question::ResetStatistics(id))
            }
            (Action::RestoreStatistics, Page::Statistics(id)) => {
                self.sync_all();
                self.games[id].session_mut().restore_statistics(&mut self.services);
                self.services.notices.reply(text!(statistics_restored));
            }
            (Action::Continue(kept), Page::History { game, .. }) => self.continue_kept(game, kept),
            (Action::WatchKept(kept), Page::History { game, .. }) => self.watch_kept(game, kept),
            (Action::ReviewKept(kept), Page::History { game, .. }) => self.open_review(game, Some(kept)),
            (_, Page::Review) => self.review.iter_mut().for_each(|it| it.perform(action.clone(), &mut self.services)),
            (_, Page::Settings | Page::Languages | Page::Themes) => {
                self.preferences.perform(action, &mut self.services)
            }
            (_, Page::Customise(sheet)) => {
                let (customiser, mut context) = self.customising();
                customiser.perform(action, sheet, &mut context);
            }
            (_, Page::Watch(id)) => {
                if let Some(steer) = steer(action) {
                    self.games[id].session_mut().steer(steer);
                }
            }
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
                self.open(Page::History { game: id, board: self.view.scene.board.map(|_| id) });
            }
            Action::Watch if game.session().can_watch() => {
                game.session_mut().watch();
                self.open(Page::Watch(id));
            }
            Action::WatchSolution if game.watch_solution() => self.open(Page::Watch(id)),
            Action::WatchRival if game.watch_rival() => self.open(Page::Watch(id)),
            Action::Review => self.open_review(id, None),
            Action::Undo => game.session_mut().undo(services),
            Action::Redo => game.session_mut().redo(services),
            Action::Hint => game.session_mut().ask_hint(services),
            Action::Share => {
                if let Some(link) = game.link() {
                    services.share(link.text());
                }
            }
            Action::Cell(cell) => drop(self.send(Input::Cell(cell))),

            Action::Game(command) => game.command(&command, services),
            _ => {}
        }
    }

    /// Each page opens at its top.
    fn turn_page(&mut self, page: Page, steps: i8) {
        let next_game = |id| cycle(&Vec::from_iter(self.games.ids()), id, steps);
        let next = match page {
            Page::Licence(index) => {
                Page::Licence(cycle(&Vec::from_iter(0..licences(&self.services.platform).len()), index, steps))
            }
            Page::Help(id) => Page::Help(next_game(id)),
            Page::History { game, board } => Page::History { game: next_game(game), board },
            _ => return,
        };
        self.navigation.turn_to(next);
        self.help = Help::default();
        self.scroll.stop();
        self.scroll.by(f32::MIN, &self.view.scene);
    }

    fn watch_kept(&mut self, id: GameId, Kept { size, fingerprint }: Kept) {
        if self.games[id].session_mut().watch_kept(size, Fingerprint(fingerprint)) {
            self.open(Page::Watch(id));
        }
    }

    fn open_review(&mut self, id: GameId, kept: Option<Kept>) {
        self.review = self.games[id].review(kept);
        match self.review {
            Some(_) => self.open(Page::Review),
            None => self.services.notices.reply(text!(review_without_moves)),
        }
    }

    fn continue_kept(&mut self, id: GameId, Kept { size, fingerprint }: Kept) {
        if self.games[id].session_mut().recall(size, Fingerprint(fingerprint), &mut self.services) {
            self.enter_game(id, Arrival::History);
            self.services.notices.announce(text!(history_recalled));
        } else {
            self.services.notices.reply(text!(history_changed));
        }
    }

    /// Ends whatever the pointer or the keys have begun on the board.
    fn drop_gesture(&mut self) {
        self.pointer.cancel();
        self.send(Input::Cancel);
    }

    /// Before the board goes out of sight.
    pub(super) fn leave_board(&mut self) {
        self.drop_gesture();
        if let Some((game, services)) = self.game_on_screen() {
            game.session_mut().book_time(services);
        }
    }

    fn open(&mut self, page: Page) {
        self.leave_board();
        self.navigation.open(page);
        self.help = Help::default();
    }

    pub(super) fn go_home(&mut self) {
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
        if self.preferences.settings.game.as_deref() != Some(key) {
            self.preferences.set(&mut self.services, |settings| settings.game = Some(key.into()));
        }
        if let Some(today) = self.new_day() {
            self.preferences.set(&mut self.services, |settings| settings.greeted_on = Some(today));
        }
    }
}
