//! What one state of the saves has that another lacks, in a player's terms.

use crate::words::format::all_of;
use crate::words::{Text, text};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gains {
    pub days: usize,
    pub stars: usize,
    pub games: usize,
    /// Days that both have, with a better result.
    pub better_days: usize,
    /// Games that both have, played further.
    pub further_games: usize,
    pub bests: bool,
    pub totals: bool,
    pub settings: bool,
}

impl std::ops::AddAssign for Gains {
    fn add_assign(&mut self, other: Gains) {
        self.days += other.days;
        self.stars += other.stars;
        self.games += other.games;
        self.better_days += other.better_days;
        self.further_games += other.further_games;
        self.bests |= other.bests;
        self.totals |= other.totals;
        self.settings |= other.settings;
    }
}

impl Gains {
    /// Whole days, stars and games.
    fn counts(self) -> Vec<Text> {
        let days = (self.days > 0).then(|| text!(gain_days, count = self.days));
        let stars = (self.stars > 0).then(|| text!(gain_stars, count = self.stars));
        let games = (self.games > 0).then(|| text!(gain_games, count = self.games));
        days.into_iter().chain(stars).chain(games).collect()
    }

    /// All else. The totals go without saying beside any other progress.
    fn improvements(self) -> Vec<Text> {
        let has_only_totals = Gains { settings: false, ..self } == Gains { totals: true, ..Gains::default() };
        let all = [
            (self.better_days > 0).then(|| text!(gain_better_days, count = self.better_days)),
            (self.further_games > 0).then(|| text!(gain_further_games, count = self.further_games)),
            self.bests.then(|| text!(gain_bests)),
            has_only_totals.then(|| text!(gain_totals)),
            self.settings.then(|| text!(gain_settings)),
        ];
        all.into_iter().flatten().collect()
    }

    /// As sentences about a merge.
    pub fn of_a_merge(self) -> Vec<Text> {
        let (counts, improvements) = (all_of(self.counts()), all_of(self.improvements()));
        match (counts.is_empty(), improvements.is_empty()) {
            (true, true) => vec![text!(merge_changes_nothing)],
            (false, true) => vec![text!(merge_adds, gains = counts)],
            (true, false) => vec![text!(merge_brings, gains = improvements)],
            (false, false) => vec![text!(merge_adds, gains = counts), text!(merge_also_brings, gains = improvements)],
        }
    }

    /// As a warning, if they are what would be given up.
    pub fn as_losses(self) -> Option<Text> {
        let losses = all_of([self.counts(), self.improvements()].concat());
        (!losses.is_empty()).then(|| text!(import_loses, losses))
    }
}
