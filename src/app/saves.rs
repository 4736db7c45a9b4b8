//! All records as a whole: keeping them in step with the store, saying when they are not saved, export and import.

use super::settings::Settings;
use crate::games::Games;
use crate::link::{LinkError, progress};
use crate::protocol::output::Request;
use crate::save::archive::Archive;
use crate::save::entry::{Entry, Way};
use crate::save::export::{self, Export};
use crate::save::last_import::{LastImport, Obstacle, WayBack};
use crate::save::packed::unpack;
use crate::save::record::Saved;
use crate::save::refusal::Refusal;
use crate::save::storage::WriteError;
use crate::services::Services;
use crate::words::text;

const RETRY_MILLISECONDS: f32 = 2000.0;

/// What is saved, and the way to the store.
pub struct AllRecords<'a> {
    pub games: &'a mut Games,
    pub settings: &'a mut Saved<Settings>,
    pub services: &'a mut Services,
}

impl AllRecords<'_> {
    fn each(&mut self) -> (Vec<&mut dyn Entry>, &mut Services) {
        (self.games.entries().chain([self.settings as &mut dyn Entry]).collect(), self.services)
    }

    /// Takes up what other windows have saved, and retries what could not be saved.
    pub fn sync(&mut self) {
        for id in self.games.ids() {
            self.games[id].session_mut().sync(self.services);
        }
        let (entries, services) = self.each();
        for entry in entries {
            entry.sync(&mut services.storage);
        }
    }

    /// The settings, the game last played, and any whose news would put a dot on Menu if its saves were not read.
    pub fn sync_first_screen(&mut self) {
        self.settings.sync(&mut self.services.storage);
        let last = self.settings.last_game(self.games);
        for id in self.games.ids() {
            let game = &mut self.games[id];
            if id == last || game.news(self.services).is_some() {
                for entry in game.entries() {
                    entry.sync(&mut self.services.storage);
                }
            }
        }
    }

    pub fn are_blank(&mut self) -> bool {
        self.each().0.iter().all(|entry| entry.is_blank())
    }

    pub fn export(&mut self) -> Export {
        export::export(&mut self.each().0)
    }

    pub fn scored_days(&mut self) -> usize {
        self.each().0.iter().map(|entry| entry.scored_days()).sum()
    }

    pub fn essentials(&mut self, days: usize) -> Option<String> {
        export::essentials(&mut self.each().0, days)
    }

    /// What a link carries, or `None` if it is a link of another kind.
    pub fn read_progress(&mut self, link: &str) -> Option<Result<Archive, LinkError>> {
        let error =
            |refusal: Refusal| if refusal.is_for_newer() { LinkError::NewerProgress } else { LinkError::BadProgress };
        let packed = progress::value_in(link)?;
        let file = unpack(&packed, progress::MOST_BYTES).ok_or(LinkError::BadProgress);
        Some(file.and_then(|file| self.read_archive(&file).map_err(error)))
    }

    pub fn download(&mut self) {
        let (mut entries, services) = self.each();
        if export::is_all_unreadable(&mut entries) {
            services.notices.show(text!(export_only_this_visit));
        } else if let Some(records) = export::left_out(&mut entries) {
            services.notices.show(text!(export_lacks, records));
        }
        let name = format!("connect-it-{}.json", services.wall.unwrap_or_default().iso_date());
        match export::export(&mut entries).file {
            Some(contents) => services.requests.push(Request::Download { name, contents }),
            None => services.notices.show(text!(export_nothing)),
        }
    }

    pub fn read_archive(&mut self, file: &[u8]) -> Result<Archive, Refusal> {
        Archive::read(file, &mut self.each().0)
    }

    pub fn import(&mut self, archive: &Archive, way: Way) -> Result<(), Refusal> {
        let (mut entries, services) = self.each();
        archive.apply(way, &mut entries, &mut services.storage)
    }

    pub fn way_back(&mut self) -> Result<WayBack, Obstacle> {
        let (mut entries, services) = self.each();
        WayBack::find(&mut entries, &mut services.storage)
    }

    pub fn take_back_import(&mut self) -> Result<(), Obstacle> {
        let way_back = self.way_back()?;
        let (mut entries, services) = self.each();
        way_back.take(&mut entries, &mut services.storage)
    }
}

/// Whether saving works, and when to try again if it does not.
#[derive(Default)]
pub struct Saves {
    /// Why the latest change is not saved, as last told to the player.
    trouble: Option<WriteError>,
    since_try: f32,
    /// As of the last `look_for_import`.
    pub can_take_back: bool,
}

impl Saves {
    pub fn trouble(&self) -> Option<&WriteError> {
        self.trouble.as_ref()
    }

    pub fn look_for_import(&mut self, services: &mut Services) {
        self.can_take_back = LastImport::is_in(&mut services.storage);
    }

    pub fn advance(&mut self, milliseconds: f32) {
        self.since_try = if self.trouble.is_some() { self.since_try + milliseconds } else { 0.0 };
    }

    pub fn retry_in(&self) -> Option<f32> {
        self.trouble.as_ref().map(|_| RETRY_MILLISECONDS - self.since_try)
    }

    /// Whether it is time to try again. The wait for the next try starts if it is.
    pub fn take_retry(&mut self) -> bool {
        let is_due = self.since_try >= RETRY_MILLISECONDS;
        if is_due {
            self.since_try = 0.0;
        }
        is_due
    }

    /// Tells the player of damage that was found, and when saving stops or resumes.
    pub fn report(&mut self, mut all: AllRecords) {
        let (entries, Services { storage, notices, .. }) = all.each();
        for finding in storage.findings.drain(..) {
            notices.show(finding.into());
        }
        let failed = entries.into_iter().flat_map(Entry::records).find_map(|record| record.slot().unsaved.clone());
        let trouble = failed.or_else(|| storage.store.trouble().map(WriteError::Store));
        match (&self.trouble, &trouble) {
            (None, Some(cause)) => notices.show(text!(not_saved_play_on, cause = cause.clone())),
            (Some(_), None) => notices.reply(text!(saving_resumed)),
            _ => {}
        }
        self.trouble = trouble;
    }
}
