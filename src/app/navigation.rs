//! Where the player is: the pages from the home screen to the present one, and a question on top.

use super::questions::Question;
use crate::games::Games;
use crate::ui::action::{GameId, Page};

#[derive(Default)]
pub struct Navigation {
    /// Empty until the first frame, so that a link can come first.
    pages: Vec<Page>,
    pub question: Option<Question>,
}

impl Navigation {
    pub fn has_started(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn page(&self) -> Page {
        self.pages.last().copied().unwrap_or(Page::Home)
    }

    pub fn game_on_screen(&self) -> Option<GameId> {
        if let Page::Game(id) = self.page() { Some(id) } else { None }
    }

    pub fn open(&mut self, page: Page) {
        self.pages.push(page);
    }

    /// In place of the present page.
    pub fn turn_to(&mut self, page: Page) {
        self.pages.pop();
        self.pages.push(page);
    }

    pub fn go_up(&mut self) {
        self.pages.pop_if(|page| *page != Page::Home);
    }

    pub fn go_home(&mut self) {
        self.pages = vec![Page::Home];
    }

    /// How many screens lie above the present one. A question is not counted.
    pub fn depth(&self, games: &Games) -> u32 {
        let levels = |page: &Page| match *page {
            Page::Home => 0,
            Page::Game(id) => 1 + games[id].screen().depth,
            _ => 1,
        };
        self.pages.iter().map(levels).sum()
    }
}
