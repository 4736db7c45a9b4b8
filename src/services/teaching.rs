//! What a game needs to know to teach during play.

/// What the saves show of the player, in the modes that share their lessons. The greatest counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Experience {
    #[default]
    None,
    OnThisDevice,
    /// Some of it has been imported.
    Brought,
}

#[derive(Default)]
pub struct Teaching {
    pub experience: Experience,
    pub shows_landing: bool,
    pub shows_tips: bool,
    /// The names of the lessons that the player has had. The app saves those that a game adds.
    pub given: Vec<String>,
}

impl Teaching {
    pub fn has_given(&self, lesson: &str) -> bool {
        self.given.iter().any(|given| given == lesson)
    }

    pub fn give(&mut self, lesson: &str) {
        if !self.has_given(lesson) {
            self.given.push(lesson.into());
        }
    }
}
