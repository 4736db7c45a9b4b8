//! The outside world, as the games see it.

use crate::calendar::Wall;
use crate::event::Platform;
use crate::output::Request;
use crate::save::store::Store;
use crate::ui::notices::Notices;
use rand::rngs::Xoshiro256PlusPlus;

/// Portable, unlike rand's default generators.
pub type Random = Xoshiro256PlusPlus;

pub struct Services {
    pub platform: Platform,
    pub store: Box<dyn Store>,
    pub notices: Notices,
    pub requests: Vec<Request>,
    /// Seeds for first deals.
    pub seeds: Random,
    pub wall: Option<Wall>,
}

impl Services {
    pub fn vibrate(&mut self, milliseconds: u32) {
        self.requests.push(Request::Vibrate(milliseconds));
    }

    pub fn today(&self) -> i32 {
        self.wall.unwrap_or_default().day()
    }

    /// `link` in the form to pass on.
    pub fn address_of(&self, link: &str) -> String {
        if self.platform.address.is_empty() { link.to_owned() } else { format!("{}#{link}", self.platform.address) }
    }
}

/// Time that has passed, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// Zero while the app is hidden.
    pub elapsed: f32,
    /// For animations: scaled by the player's speed setting.
    pub motion: f32,
    /// Whether a board was in sight and taking moves.
    pub playing: bool,
    pub focused: bool,
}
