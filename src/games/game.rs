//! What the app asks of a game, by who asks. A method with a body is one that not every game needs.

use super::demo::Demo;
use super::history::KeptGame;
use super::review::Review;
use crate::link::{Link, LinkError};
use crate::save::entry::Entry;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::ui::action::{AnyCommand, Kept};
use crate::ui::gesture::Input;
use crate::ui::home::{Completion, Week};
use crate::ui::menu::{Dialog, Item};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::{Message, Text};

pub trait Game: Play + HomeCard + Records + Links + Replays {}

impl<G: Play + HomeCard + Records + Links + Replays> Game for G {}

/// How the player comes to a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// The app has started, and this was the game last played.
    Restart,
    Home,
    /// Straight to the board that a link has just given the session.
    Link,
    /// Likewise, from History.
    History,
    /// Straight to the board last played, or else to a new one.
    Board,
}

/// Which of its own screens a game shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct GameScreen {
    /// Any that tells it from the game's others.
    pub number: u8,
    /// How many of them lie above it.
    pub depth: u32,
}

/// A board, and the cells through which a finger goes there to earn a celebration.
#[derive(Clone, Copy, PartialEq)]
pub struct Script {
    pub link: &'static str,
    pub cells: &'static [usize],
}

pub trait HasSession {
    fn session(&self) -> &dyn AnySession;
    fn session_mut(&mut self) -> &mut dyn AnySession;
}

/// For the screen that it is played on.
pub trait Play: HasSession {
    fn enter(&mut self, arrival: Arrival, services: &mut Services);
    fn draw(&self, scene: &mut Scene, services: &Services);
    /// Returns whether it took the input.
    fn input(&mut self, input: &Input, services: &mut Services) -> bool;
    fn command(&mut self, command: &AnyCommand, services: &mut Services);
    fn tick(&mut self, tick: Tick, services: &mut Services);
    /// For the rehearsal, which gets the code, masks and sounds of its moves ready.
    fn scripts(&self) -> &'static [Script] {
        &[]
    }
    /// Once a frame: a slice of any search.
    fn think(&mut self, services: &mut Services) {
        self.session_mut().think(services);
    }
    /// While a frame has time to spare: another slice of a long search. Returns whether there was one to do.
    fn think_more(&mut self) -> bool {
        false
    }
    /// Whether a start would come back to a game that is under way.
    fn is_under_way(&self) -> bool {
        self.session().has_a_game_under_way()
    }
    /// For a mode that teaches during play.
    fn experience(&self) -> Experience {
        Experience::None
    }
    /// To be shown on top of what it draws.
    fn dialog(&self, _: &Services) -> Option<Dialog> {
        None
    }
    fn screen(&self) -> GameScreen {
        GameScreen::default()
    }
    /// Goes up one of its own screens, or returns false to be left.
    fn back(&mut self) -> bool {
        false
    }
}

/// For the home screen, and How to play.
pub trait HomeCard {
    /// Draws its picture for the home screen, and says where the player stands.
    fn card(&self, picture: &mut Scene, services: &Services) -> Text;
    /// For a game with one board a day, which the home screen puts first.
    fn week(&self, _: &Services) -> Option<Week> {
        None
    }
    /// For a game of levels, which the home screen puts next.
    fn completion(&self) -> Option<Completion> {
        None
    }
    /// What waits for the player today, if anything does.
    fn news(&self, _: &Services) -> Option<Message> {
        None
    }
    /// Whether the player comes back for its news, so that a new day should begin with that.
    fn is_a_habit(&self) -> bool {
        false
    }
    /// The rules, for How to play.
    fn demos(&self) -> &'static [Demo];
    /// Paragraphs to follow them.
    fn help(&self) -> &'static [Message];
    /// One more, for a player who has a keyboard.
    fn key_help(&self) -> Option<Message> {
        None
    }
}

/// For Statistics, Settings and the saves.
pub trait Records: HasSession {
    fn statistics(&self, services: &Services) -> Vec<Item>;
    fn settings(&self) -> Vec<Item> {
        Vec::new()
    }
    /// Once a frame, on screen or not: puts right what was saved under a wrong clock.
    fn mend_dates(&mut self, _: &mut Services) {}
    /// All that it saves.
    fn entries(&mut self) -> Vec<&mut dyn Entry> {
        self.session_mut().entries()
    }
}

/// For opening a link, and giving one.
pub trait Links: HasSession {
    /// For a game that is also passed on in a form of its own, without fields. `None` if the text is not in that form.
    fn own_link_in(&self, _: &str) -> Result<Option<Link>, LinkError> {
        Ok(None)
    }

    /// Why a valid link cannot be opened now.
    fn refusal(&self, _: &Link, _: &Services) -> Option<Text> {
        None
    }

    /// Whether opening it would put another game on the board, in a way that the player should be asked about.
    fn replaces_the_game(&self, link: &Link) -> bool {
        link.gives_a_game()
    }

    /// Starts the game that a valid link gives.
    fn open(&mut self, link: &Link, services: &mut Services) {
        self.session_mut().open(link, services);
    }

    /// What Share board gives.
    fn link(&self) -> Option<Link> {
        self.session().link()
    }

    /// The size of the game under way that a link's board of this `size` would take the place of.
    fn at_stake(&self, size: usize) -> Option<usize> {
        self.session().is_under_way(size).then_some(size)
    }
}

/// For History, Watch and Review.
pub trait Replays {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame>;
    /// The session's replay.
    fn draw_replay(&self, scene: &mut Scene);
    /// Starts a replay of the search's own game on this deal, or returns false if none may be shown.
    fn watch_solution(&mut self) -> bool {
        false
    }
    /// Likewise of the rival's game.
    fn watch_rival(&mut self) -> bool {
        false
    }
    /// Of a game that History lists, or else of the one on the board.
    fn review(&self, _: Option<Kept>) -> Option<Review> {
        None
    }
}
