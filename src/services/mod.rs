//! The outside world, as the games see it.

pub mod notices;
pub mod teaching;

use crate::basics::calendar::Wall;
use crate::basics::random::Random;
use crate::basics::timing::Times;
use crate::basics::week::WeekStart;
use crate::protocol::event::Platform;
use crate::protocol::output::Request;
use crate::save::storage::Storage;
use crate::save::store::Store;
use crate::sound::cue::Cues;
use crate::words::{Language, Message, Text, message};
use notices::Notices;
use rand::SeedableRng;
use teaching::Teaching;

/// A page at such an address opens on this device only, and the address can give away its owner's folders.
const LOCAL_SCHEMES: [&str; 5] = ["file:", "content:", "blob:", "data:", "about:"];

pub struct Services {
    pub platform: Platform,
    pub language: Language,
    pub storage: Storage,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub cues: Cues,
    /// Seeds for first deals.
    pub seeds: Random,
    /// For ids. It is apart, so that no deal depends on how many were made.
    pub salts: Random,
    pub wall: Option<Wall>,
    /// The minutes that the wall's clock will skip before midnight.
    pub clock_change: i32,
    pub week_start: WeekStart,
    /// Whether the player has a keyboard, as far as is known.
    pub has_keys: bool,
    pub has_share_sheet: bool,
    /// Whether the player wants to see time run. It is kept either way.
    pub shows_clocks: bool,
    /// Whether the screen is one on which the caption may be scrolled away.
    pub is_compact: bool,
    pub teaching: Teaching,
}

/// The page's own address if others can open that, or else the `site` that the build was told of, or none.
fn address_to_share(own: &str, site: Option<&str>) -> String {
    let is_local = own.is_empty() || LOCAL_SCHEMES.iter().any(|scheme| own.starts_with(scheme));
    if is_local { site.unwrap_or_default().trim().trim_end_matches('#') } else { own }.to_owned()
}

impl Services {
    pub fn new(seed: u64, store: Box<dyn Store>, mut platform: Platform) -> Services {
        platform.address = address_to_share(&platform.address, option_env!("CONNECT_IT_SITE"));
        Services {
            platform,
            language: Language::ENGLISH,
            storage: Storage { store, findings: Vec::new() },
            notices: Notices::default(),
            requests: Vec::new(),
            cues: Cues::default(),
            seeds: Random::seed_from_u64(seed),
            salts: Random::seed_from_u64(!seed),
            wall: None,
            clock_change: 0,
            week_start: WeekStart::default(),
            has_keys: true,
            has_share_sheet: false,
            shows_clocks: true,
            is_compact: false,
            teaching: Teaching::default(),
        }
    }

    /// In milliseconds as they really pass.
    pub fn until_tomorrow(&self) -> Option<f32> {
        Some((self.wall?.until_midnight() - self.clock_change as f32 * 60_000.0).max(1.0))
    }

    /// For news that a play screen has in its caption: it is spoken, and shown as well if that may be out of sight.
    pub fn point_out(&mut self, news: Text) {
        if self.is_compact { self.notices.reply(news) } else { self.notices.announce(news) }
    }

    pub fn vibrate(&mut self, milliseconds: u32) {
        self.requests.push(Request::Vibrate(milliseconds));
    }

    /// `link` in the form to pass on.
    pub fn address_of(&self, link: &str) -> String {
        if self.platform.address.is_empty() { link.to_owned() } else { format!("{}#{link}", self.platform.address) }
    }

    /// Puts `text` on the clipboard, and says `done` once it is there.
    pub fn copy(&mut self, text: String, done: Message) {
        self.requests.push(Request::Copy { text, done: self.language.line(done) });
    }

    /// Copies `link` in the form to pass on.
    pub fn share(&mut self, link: String) {
        let done = if self.platform.address.is_empty() { message!(link_copied_bare) } else { message!(link_copied) };
        self.copy(self.address_of(&link), done);
    }

    pub fn share_result(&mut self, text: &Text, link: &str) {
        let text = format!("{}\n{}", self.language.words(text), self.address_of(link));
        let done = self.language.line(message!(result_copied));
        self.requests.push(if self.has_share_sheet {
            Request::Share { text, done }
        } else {
            Request::Copy { text, done }
        });
    }
}

/// Time that has passed, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// Zero while the app is hidden.
    pub elapsed: f32,
    /// For animations: scaled by the player's speed setting.
    pub motion: f32,
    pub times: Times,
    /// Whether a board was in sight and taking moves.
    pub playing: bool,
    pub focused: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_site_stands_in_for_an_address_that_only_this_device_has() {
        for own in ["", "file:///home/zoe/index.html"] {
            assert_eq!(address_to_share(own, Some(" https://example.org/game/#\n")), "https://example.org/game/");
            assert_eq!([None, Some("")].map(|site| address_to_share(own, site)), ["", ""]);
        }
        assert_eq!(address_to_share("https://example.net/", Some("https://example.org/")), "https://example.net/");
    }
}
