//! What a program can ask of the app without a frame. These functions answer in English, whatever the screen speaks.

use super::App;
use crate::games::Games;
use crate::link::language;
use crate::protocol::event::Platform;
use crate::save::entry::Way;
use crate::save::export::{self, Export};
use crate::save::store::MemoryStore;
use crate::ui::look::Look;
use crate::words::{Language, Text, text};

fn english(text: impl Into<Text>) -> String {
    Language::ENGLISH.words(&text.into())
}

/// Refuses an unknown language. `None` if the link has nothing else.
fn without_language(link: &str) -> Result<Option<String>, String> {
    let language::Parts { tag, rest } = language::split(link).map_err(english)?;
    tag.map(|tag| Language::asked_for(&tag)).transpose().map_err(english)?;
    Ok(rest)
}

/// What the hint's search makes of a link's position, as one line; or what is wrong with the link.
pub fn solve(link: &str) -> Result<String, String> {
    let (games, link) = (Games::default(), without_language(link)?.unwrap_or_default());
    games.read_link(&link).and_then(|(id, link)| games[id].session().solve(&link)).map_err(english)
}

impl App {
    /// What is wrong with a link, in a sentence, if anything is.
    pub fn check_link(link: &str) -> Result<(), String> {
        let Some(link) = &without_language(link)? else { return Ok(()) };
        let mut app = App::blank(0, Box::<MemoryStore>::default(), Platform::default());
        match app.records().read_progress(link) {
            Some(progress) => progress.map(drop),
            None => app.games.read_link(link).map(drop),
        }
        .map_err(english)
    }

    /// Makes the app speak the language of this tag, as `lang=` in a link does. The error lists those that it has.
    pub fn set_language(&mut self, tag: &str) -> Result<(), String> {
        self.preferences.language_of_visit = Some(Language::asked_for(tag).map_err(english)?);
        self.view.stale = true;
        Ok(())
    }

    /// Makes JSON, as Copy as JSON gives it, the theme "My own". The error names the cause, and nothing has changed.
    pub fn set_look(&mut self, json: &[u8]) -> Result<(), String> {
        let look = Look::read(json).map_err(|cause| english(text!(look_refused, cause)))?;
        self.preferences.adopt(look, &mut self.services);
        self.view.stale = true;
        Ok(())
    }

    /// Everything saved that can be read, as one file.
    pub fn export(&mut self) -> String {
        self.checked_export().file.unwrap_or_else(|| export::file_of(&[]))
    }

    /// The same file, with what it lacks.
    pub fn checked_export(&mut self) -> Export {
        self.sync_all().export()
    }

    /// Whether anything is saved that the player would miss.
    pub fn has_progress(&mut self) -> bool {
        !self.records().are_blank()
    }

    /// Validates an exported file and, if `agree` accepts the summary of what it replaces, takes in all of it or
    /// none. The error names the cause and says what to do.
    pub fn import(&mut self, file: &[u8], agree: impl FnOnce(&str) -> bool) -> Result<(), String> {
        self.take_in(file, Way::Replace, agree)
    }

    /// The same, but it unites the file's games, days and records with those here.
    pub fn merge(&mut self, file: &[u8], agree: impl FnOnce(&str) -> bool) -> Result<(), String> {
        self.take_in(file, Way::Merge, agree)
    }

    fn take_in(&mut self, file: &[u8], way: Way, agree: impl FnOnce(&str) -> bool) -> Result<(), String> {
        let archive = self.sync_all().read_archive(file).map_err(english)?;
        if agree(&english(archive.summary(way))) {
            self.sync_all().import(&archive, way).map_err(english)?;
        }
        self.saves.look_for_import(&mut self.services);
        self.watch_saves();
        self.saves.trouble().map_or(Ok(()), |cause| Err(english(text!(not_saved, cause = cause.clone()))))
    }
}
