//! Between the settings, which keep what the player has been taught, and the games, which teach it.

use super::App;
use crate::services::teaching::Teaching;

impl App {
    pub(super) fn prepare_lessons(&mut self) {
        let settings = &self.preferences.settings;
        self.services.teaching = Teaching {
            experience: self.games.ids().map(|id| self.games[id].experience()).max().unwrap_or_default(),
            shows_landing: !settings.hides_landing,
            shows_tips: !settings.hides_tips,
            given: settings.lessons.clone(),
        };
    }

    /// Those that a game has added to the first `known` ones.
    pub(super) fn save_lessons_after(&mut self, known: usize) {
        let new = self.services.teaching.given[known..].to_vec();
        if !new.is_empty() {
            self.preferences.set(&mut self.services, |settings| settings.lessons.extend(new));
        }
    }
}
