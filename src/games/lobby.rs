//! What a game with a menu and several sizes keeps around its session: the screen it is on, and the size last chosen.

use super::{Arrival, GameScreen};
use crate::save::entry::Entry;
use crate::save::record::{Contents, Saved};
use crate::services::Services;
use crate::session::Session;
use crate::session::playing::Playing;
use crate::session::rules::Playable;
use crate::session::saving::Saving;
use crate::session::turn::Turn;
use crate::words::text;

/// A game's settings, among them the size last chosen.
pub trait SizeChoice: Contents<Context = ()> {
    fn size(&self) -> usize;
    fn set_size(&mut self, size: usize);
}

/// A game's screens, of which the lobby knows three.
pub trait Screens: Copy + PartialEq {
    /// A logo or a splash.
    const TITLE: Self;
    const MENU: Self;
    const PLAY: Self;

    fn number(self) -> u8;
}

pub struct Lobby<R: Playable, O: SizeChoice, S: Screens> {
    pub session: Session<R>,
    pub options: Saved<O>,
    screen: S,
}

impl<R: Playable, O: SizeChoice, S: Screens> Default for Lobby<R, O, S> {
    fn default() -> Self {
        let title = text!(settings_of_game, game = R::MODE.name);
        let options = Saved::new(format!("{}-settings", R::MODE.key), title, ());
        Lobby { session: Session::default(), options, screen: S::TITLE }
    }
}

impl<R: Playable, O: SizeChoice, S: Screens> Lobby<R, O, S> {
    pub fn entries(&mut self) -> Vec<&mut dyn Entry> {
        self.session.entries().into_iter().chain([&mut self.options as &mut dyn Entry]).collect()
    }

    pub fn screen(&self) -> S {
        self.screen
    }

    /// All but the title screen lie below the menu.
    pub fn game_screen(&self) -> GameScreen {
        let is_on_top = self.screen == S::TITLE || self.screen == S::MENU;
        GameScreen { number: self.screen.number(), depth: u32::from(!is_on_top) }
    }

    pub fn show(&mut self, screen: S) {
        if screen != self.screen {
            self.screen = screen;
            self.session.settle();
        }
    }

    /// Up to the menu, or false if that is not above.
    pub fn back(&mut self) -> bool {
        let stays = self.game_screen().depth > 0;
        if stays {
            self.show(S::MENU);
        }
        stays
    }

    /// Turns to the game of this size, and remembers it.
    pub fn select(&mut self, size: usize, services: &mut Services) {
        self.session.select(size, services);
        if self.options.size() != size {
            self.options.update(&mut services.storage, |options| options.set_size(size));
        }
    }

    /// The game of the size last chosen, which the session need not have turned to yet.
    pub fn last_played(&self) -> Option<&Turn<R>> {
        self.session.ledger_of(self.options.size()).turn()
    }

    pub fn is_under_way(&self) -> bool {
        self.session.ledger_of(self.options.size()).is_under_way()
    }

    /// On the board after a link or History, and otherwise on the title screen.
    pub fn arrive(&mut self, arrival: Arrival, services: &mut Services) {
        let has_turned = matches!(arrival, Arrival::Link | Arrival::History);
        let size = if has_turned { self.session.size() } else { self.options.size() };
        self.select(size, services);
        if arrival == Arrival::Board {
            self.session.deal_if_none(services);
        }
        self.show(match arrival {
            Arrival::Link | Arrival::History | Arrival::Board => S::PLAY,
            Arrival::Restart | Arrival::Home => S::TITLE,
        });
    }

    pub fn start(&mut self, size: usize, services: &mut Services) {
        self.select(size, services);
        self.session.deal_again(text!(new_game_started), services);
        self.show(S::PLAY);
    }

    /// Another window's save can be one without a game.
    pub fn leave_an_empty_board(&mut self) {
        if self.screen == S::PLAY && self.session.turn().is_none() {
            self.show(S::MENU);
        }
    }

    /// Whether the board is on screen and takes moves.
    pub fn is_playing(&self) -> bool {
        self.screen == S::PLAY && self.session.is_open()
    }

    /// The last turn of the game on screen, once it is over.
    pub fn ended(&self) -> Option<&Turn<R>> {
        self.session.ended().filter(|_| self.screen == S::PLAY)
    }
}
