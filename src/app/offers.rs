//! What comes from outside or cannot simply be undone: the app asks first, and acts on a yes.

use super::App;
use super::questions::Question;
use crate::games::Arrival;
use crate::link::{Link, language};
use crate::save::entry::Way;
use crate::ui::action::GameId;
use crate::words::{Language, Text, text};

impl App {
    pub(super) fn offer_link(&mut self, text: &str) {
        if let Err(refusal) = self.try_link(text) {
            self.services.notices.reply(refusal);
        }
    }

    /// The language comes last: a refused link changes nothing, and an unknown language does not spoil a board.
    fn try_link(&mut self, text: &str) -> Result<(), Text> {
        let language::Parts { tag, rest } = language::split(text)?;
        if let Some(link) = rest {
            self.offer_progress_or_board(&link)?;
        }
        if let Some(tag) = tag {
            self.preferences.language_of_visit = Some(Language::asked_for(&tag)?);
        }
        Ok(())
    }

    fn offer_progress_or_board(&mut self, text: &str) -> Result<(), Text> {
        if let Some(archive) = self.sync_all().read_progress(text).transpose()? {
            self.leave_board();
            self.navigation.question = Some(Question::Progress(archive));
            return Ok(());
        }
        let (id, link) = self.games.read_link(text)?;
        if let Some(refusal) = self.games[id].refusal(&link, &self.services) {
            return Err(refusal);
        }
        self.offer_board(id, link);
        Ok(())
    }

    fn offer_board(&mut self, id: GameId, link: Link) {
        let game = &self.games[id];
        let size = game.session().size_of(&link).ok().filter(|_| game.replaces_the_game(&link));
        let Some((size, at_stake)) = size.and_then(|size| Some((size, game.at_stake(size)?))) else {
            return self.open_link(id, &link);
        };
        self.leave_board();
        // Behind the question the player sees a board, not a logo.
        if !self.navigation.has_started() {
            self.enter_game(id, Arrival::Board);
        }
        self.navigation.question = Some(Question::OpenLink { id, link, size, at_stake });
    }

    fn open_link(&mut self, id: GameId, link: &Link) {
        self.navigation.question = None;
        self.leave_board();
        if link.has_fields() {
            self.games[id].open(link, &mut self.services);
        }
        self.enter_game(id, if link.has_fields() { Arrival::Link } else { Arrival::Board });
    }

    pub(super) fn offer_import(&mut self, file: &[u8]) {
        match self.sync_all().read_archive(file) {
            Ok(archive) => self.navigation.question = Some(Question::Import(archive)),
            Err(refusal) => self.services.notices.reply(refusal.into()),
        }
    }

    pub(super) fn offer_take_back(&mut self) {
        match self.sync_all().way_back() {
            Ok(way_back) => self.navigation.question = Some(Question::TakeBack(way_back.losses)),
            Err(obstacle) => self.services.notices.reply(obstacle.into()),
        }
    }

    /// `way` is for an import.
    pub(super) fn confirm(&mut self, way: Way) {
        match self.navigation.question.take() {
            Some(Question::OpenLink { id, link, .. }) => self.open_link(id, &link),
            Some(Question::Import(archive) | Question::Progress(archive)) => {
                self.leave_board();
                let outcome = self.sync_all().import(&archive, way);
                self.show_new_saves(outcome.map(|()| text!(import_done)).map_err(Text::from));
            }
            Some(Question::TakeBack(_)) => {
                let outcome = self.sync_all().take_back_import();
                self.show_new_saves(outcome.map(|()| text!(take_back_done)).map_err(Text::from));
            }
            Some(Question::ResetStatistics(id)) => {
                self.sync_all();
                self.games[id].session_mut().reset_statistics(&mut self.services);
                self.services.notices.reply(text!(statistics_reset_done));
            }
            None => {}
        }
    }

    /// Home shows where each game now stands.
    fn show_new_saves(&mut self, outcome: Result<Text, Text>) {
        if outcome.is_ok() {
            self.go_home();
        }
        let (Ok(news) | Err(news)) = outcome;
        self.services.notices.reply(news);
    }
}
