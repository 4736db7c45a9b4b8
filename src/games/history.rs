//! A mode's games, as History lists them.

use crate::session::Session;
use crate::session::book::Book;
use crate::session::id::Fingerprint;
use crate::session::log::Log;
use crate::session::rules::Playable;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::Kept;
use crate::ui::menu::SmallBoard;
use crate::words::{Message, Text};

pub struct KeptGame {
    pub kept: Kept,
    pub board: SmallBoard,
    /// Its result, or how it stands.
    pub standing: Text,
    pub is_under_way: bool,
    /// Whether it is the session's present game.
    pub is_present: bool,
    /// What its game calls the best, if it is that.
    pub best: Option<Message>,
    pub has_review: bool,
    pub aid: Aid,
    pub moves: u32,
    /// As its log has them.
    pub order: u64,
    pub day: Option<i32>,
}

/// What only its game can say of a kept game.
pub struct Portrait {
    pub board: SmallBoard,
    pub standing: Text,
    /// What the game calls its best, if this is that.
    pub best: Option<Message>,
    pub has_review: bool,
}

/// That one, or else the one on the board.
pub fn game_of<R: Playable>(session: &Session<R>, kept: Option<Kept>) -> Option<Log<R>> {
    let Some(Kept { size, fingerprint }) = kept else { return session.ledger().game().cloned() };
    session.book_of(size).find(Fingerprint(fingerprint)).cloned().map(Log::verified)
}

/// Of all sizes.
pub fn kept_games<R: Playable>(
    session: &Session<R>,
    portray: &dyn Fn(&Turn<R>, &Book<R>) -> Portrait,
) -> Vec<KeptGame> {
    let mut games = Vec::new();
    for size in R::SIZES {
        let book = session.book_of(size);
        for (index, game) in book.games().enumerate() {
            let Portrait { board, standing, best, has_review } = portray(&game.now, book);
            games.push(KeptGame {
                kept: Kept { size, fingerprint: game.fingerprint().0 },
                board,
                standing,
                is_under_way: game.is_under_way(),
                is_present: size == session.size() && index == 0 && book.ledger.is_touched(),
                best: best.filter(|_| game.now.aid.is_dealt() && !game.is_under_way()),
                has_review: has_review && game.has_moves(),
                aid: game.now.aid,
                moves: game.now.moves,
                order: game.order,
                day: game.day,
            });
        }
    }
    games
}
