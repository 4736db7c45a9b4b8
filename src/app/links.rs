//! Checking, solving and opening links.

use super::App;
use super::navigation::Question;
use crate::games::{Arrival, Games};
use crate::link::{Link, LinkError};
use crate::ui::action::GameId;
use crate::words::Language;

/// A valid link, and which of `games` it is for.
fn read(text: &str, games: &Games) -> Result<(GameId, Link), LinkError> {
    let link = Link::parse(text)?;

    let Some(id) = games.by_key(&link.game) else {
        let known = games.ids().map(|id| games[id].session().key()).collect();
        return Err(LinkError::UnknownGame { name: link.game, known });
    };
    games[id].session().size_of(&link)?;
    Ok((id, link))
}

fn in_english(error: LinkError) -> String {
    Language::ENGLISH.words(&error.into())
}

/// What the hint's search makes of a link's position, as one line; or what is wrong with the link.
pub fn solve(link: &str) -> Result<String, String> {
    let games = Games::default();
    read(link, &games).and_then(|(id, link)| games[id].session().solve(&link)).map_err(in_english)
}

impl App {
    /// What is wrong with a link, in a sentence, if anything is.
    pub fn check_link(link: &str) -> Result<(), String> {
        read(link, &Games::default()).map(drop).map_err(in_english)
    }

    pub(super) fn offer_link(&mut self, text: &str) {
        self.sync_all();
        let (id, link) = match read(text, &self.games) {
            Ok(valid) => valid,
            Err(error) => return self.services.notices.reply(error.into()),
        };
        let game = &self.games[id];
        let size = game.session().size_of(&link).ok().filter(|_| link.gives_a_game());
        let Some((size, at_stake)) = size.and_then(|size| Some((size, game.at_stake(size)?))) else {
            return self.open_link(id, &link);
        };
        self.leave_board();
        // Behind the question the player sees a board, not a logo.
        if !self.navigation.has_started() {
            self.enter_game(id, Arrival::Board);
        }
        self.navigation.question = Some(Question::OpenLink { id, link, size, at_stake });
    }

    pub(super) fn open_link(&mut self, id: GameId, link: &Link) {
        self.navigation.question = None;
        self.leave_board();
        if link.gives_a_game() {
            self.games[id].session_mut().open(link, &mut self.services);
        }
        self.enter_game(id, if link.gives_a_game() { Arrival::Link } else { Arrival::Board });
    }
}
