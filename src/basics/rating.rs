//! How well a move was chosen.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rating {
    Good,
    Loose,
    Costly,
}

impl Rating {
    pub const ALL: [Rating; 3] = [Rating::Good, Rating::Loose, Rating::Costly];

    pub fn count_in(self, ratings: &[Rating]) -> usize {
        ratings.iter().filter(|&&rating| rating == self).count()
    }
}
