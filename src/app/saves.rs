//! The app's records as a whole: keeping them fresh, saying when they are not saved, export and import.

use super::App;
use super::navigation::Question;
use super::settings::Settings;
use crate::games::Games;
use crate::protocol::output::Request;
use crate::save::archive::Archive;
use crate::save::export::{self, Export};
use crate::save::record::{Record, Saved};
use crate::save::refusal::Refusal;
use crate::save::storage::WriteError;
use crate::ui::gesture::Input;
use crate::words::{Language, Text, text};

fn records<'a>(settings: &'a mut Saved<Settings>, games: &'a mut Games) -> Vec<&'a mut dyn Record> {
    games.records().chain([settings as &mut dyn Record]).collect()
}

impl App {
    /// Everything saved that can be read, as one file.
    pub fn export(&mut self) -> String {
        self.checked_export().file.unwrap_or_else(|| export::file_of(&[]))
    }

    /// The same file, with what it lacks.
    pub fn checked_export(&mut self) -> Export {
        self.sync_all();
        export::export(&mut records(&mut self.settings, &mut self.games))
    }

    /// Whether anything is saved that the player would miss.
    pub fn has_progress(&mut self) -> bool {
        records(&mut self.settings, &mut self.games).iter().any(|record| !record.is_blank())
    }

    /// Validates an exported file and, if `agree` accepts the summary of what it replaces, takes in all of it or
    /// none. The error names the cause and says what to do.
    pub fn import(&mut self, file: &[u8], agree: impl FnOnce(&str) -> bool) -> Result<(), String> {
        let english = |text: Text| Language::ENGLISH.words(&text);
        let archive = self.read_archive(file).map_err(|refusal| english(refusal.into()))?;
        if agree(&english(archive.summary())) {
            self.apply(&archive).map_err(|refusal| english(refusal.into()))?;
        }
        self.watch_saves();
        self.save_watch.trouble().map_or(Ok(()), |cause| Err(english(text!(not_saved, cause = cause.clone()))))
    }

    pub(super) fn download_export(&mut self) {
        let name = format!("connect-it-{}.json", self.services.wall.unwrap_or_default().iso_date());
        let file = self.checked_export().file;
        if let Some(records) = export::left_out(&mut records(&mut self.settings, &mut self.games)) {
            self.services.notices.show(text!(export_lacks, records));
        }
        match file {
            Some(contents) => self.services.requests.push(Request::Download { name, contents }),
            None => self.services.notices.show(text!(export_nothing)),
        }
    }

    fn read_archive(&mut self, file: &[u8]) -> Result<Archive, Refusal> {
        self.sync_all();
        Archive::read(file, records(&mut self.settings, &mut self.games))
    }

    pub(super) fn offer_import(&mut self, file: &[u8]) {
        match self.read_archive(file) {
            Ok(archive) => self.navigation.question = Some(Question::Import(archive)),
            Err(refusal) => self.services.notices.reply(refusal.into()),
        }
    }

    pub(super) fn apply(&mut self, archive: &Archive) -> Result<(), Refusal> {
        self.sync_all();
        archive.apply(records(&mut self.settings, &mut self.games), &mut self.services.storage)
    }

    pub(super) fn sync_all(&mut self) {
        self.sync_screen();
        for id in self.games.ids() {
            self.games[id].session_mut().sync(&mut self.services);
        }
        for record in records(&mut self.settings, &mut self.games) {
            record.sync(&mut self.services.storage);
        }
    }

    /// The settings, the game last played, and the one whose news puts a dot on Menu.
    pub(super) fn sync_first_screen(&mut self) {
        (&mut self.settings as &mut dyn Record).sync(&mut self.services.storage);
        let last = self.last_game();
        for id in self.games.ids() {
            let game = &mut self.games[id];
            if id == last || game.week(&self.services).is_some() {
                for record in game.records() {
                    record.sync(&mut self.services.storage);
                }
            }
        }
    }

    /// Takes up another window's moves before this one acts on the board it shows.
    pub(super) fn sync_screen(&mut self) {
        if let Some((game, services)) = self.game_on_screen()
            && game.session_mut().sync(services)
        {
            game.input(&Input::Cancel, services);
            self.view.stale = true;
        }
    }

    /// Retries failed saves, and tells the player when saving stops or resumes.
    pub(super) fn watch_saves(&mut self) {
        if self.save_watch.take_retry() {
            self.sync_all();
        }
        for finding in self.services.storage.findings.drain(..) {
            self.services.notices.show(finding.into());
        }
        let failed =
            records(&mut self.settings, &mut self.games).into_iter().find_map(|record| record.slot().unsaved.clone());
        let trouble = failed.or_else(|| self.services.storage.store.trouble().map(WriteError::Store));
        self.save_watch.note(trouble, &mut self.services.notices);
    }
}
