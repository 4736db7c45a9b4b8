//! What the Daily and Climb share: a rival to play against, and the verdicts on a game once it is over.

use super::position::{ModeRules, Position};
use super::review::judgement::Judgement;
use super::review::{ChainStudy, ParScores, summary};
use super::rival::{Rival, chains_of};
use crate::games::parts::review_button;
use crate::games::review::Review;
use crate::services::Services;
use crate::session::Session;
use crate::session::id::Fingerprint;
use crate::session::log::Log;
use crate::session::opening::Opening;
use crate::session::rules::Rules;
use crate::ui::action::Action;
use crate::ui::menu::{Dialog, DialogKind, Extras, Item, Outcome};
use crate::ui::play_screen::Goal;
use crate::ui::widgets::Button;
use crate::words::format::lines;
use crate::words::{Text, text};
use std::borrow::Cow;

/// Sharing judges so many moves on the spot rather than go without the marks.
const MOST_JUDGED_AT_ONCE: usize = 30;

/// A mode in which a game can be dealt again.
pub trait Contested: ModeRules {
    /// `None` if its deal is not known.
    fn opening_of(game: &Log<Position<Self>>) -> Option<Opening<Position<Self>>>;
}

/// What has been worked out about the game on the board.
#[derive(Default)]
pub struct Contest<S: Contested> {
    rival: Option<Rival<S>>,
    judgement: Option<(Fingerprint, Judgement<S>)>,
}

pub fn watch_rival_button() -> Button {
    Button::new(text!(rival_watch), Action::WatchRival)
}

impl<S: Contested> Contest<S> {
    /// Once a frame.
    pub fn think(&mut self, session: &Session<Position<S>>) {
        if let Some(game) = session.ledger().game().filter(|game| game.rival.is_some() && self.rival(session).is_none())
        {
            self.rival = Rival::of(game, S::opening_of(game));
        }
        if let Some(judgement) = self.begin_judgement(session) {
            judgement.advance();
        }
    }

    /// Another slice of the judgement that has been begun. Returns whether there was one to do.
    pub fn judge_more(&mut self) -> bool {
        let open = self.judgement.as_mut().filter(|(_, judgement)| judgement.moves_to_judge() > 0);
        open.map(|(_, judgement)| judgement.advance()).is_some()
    }

    /// Of the game on the board, once its last move has been shown.
    fn begin_judgement(&mut self, session: &Session<Position<S>>) -> Option<&mut Judgement<S>> {
        let game = session.ended().and(session.ledger().game()).filter(|game| game.has_moves())?;
        self.judgement.take_if(|(judged, _)| *judged != game.fingerprint());
        Some(&mut self.judgement.get_or_insert_with(|| (game.fingerprint(), Judgement::new(chains_of(game)))).1)
    }

    /// As far as it has come.
    fn judgement_of(&self, game: &Log<Position<S>>) -> Cow<'_, Judgement<S>> {
        match &self.judgement {
            Some((judged, judgement)) if *judged == game.fingerprint() => Cow::Borrowed(judgement),
            _ => Cow::Owned(Judgement::new(chains_of(game))),
        }
    }

    /// The accuracy and the marks, for a message.
    pub fn shared_marks(&mut self, session: &Session<Position<S>>) -> Option<Text> {
        let judgement = self.begin_judgement(session).filter(|it| it.moves_to_judge() <= MOST_JUDGED_AT_ONCE)?;
        judgement.finish();
        summary::shared(summary::strip(judgement))
    }

    pub fn review(&self, game: &Log<Position<S>>, par: Option<ParScores>) -> Option<Review> {
        let rival = Rival::of(game, S::opening_of(game)).map(|rival| rival.scores);
        Review::of(Box::new(ChainStudy::new(game, self.judgement_of(game).into_owned(), rival, par)))
    }

    fn rival(&self, session: &Session<Position<S>>) -> Option<&Rival<S>> {
        self.rival.as_ref().filter(|rival| session.ledger().game().is_some_and(|game| rival.is_of(game)))
    }

    /// It takes the place of the mode's own goal. The score shows as far as it has `counted` up.
    pub fn race(&self, session: &Session<Position<S>>, counted: Option<u128>) -> Option<Goal> {
        let turn = session.turn()?;
        Some(Goal::Race(self.rival(session)?.race(counted.unwrap_or(turn.position.score), turn.moves)))
    }

    pub fn announce_move(&self, session: &Session<Position<S>>, services: &mut Services) {
        let Some((rival, turn)) = self.rival(session).zip(session.turn()) else { return };
        let is_over = turn.position.is_over();
        services.notices.announce(if is_over {
            rival.comparison(turn.position.score).title
        } else {
            rival.news(turn.moves)
        });
    }

    /// The rival's moves would give the deal away, so they can be watched only afterwards.
    pub fn watch_rival(&self, session: &mut Session<Position<S>>) -> bool {
        session.replay = self.rival(session).filter(|_| !session.is_open()).map(Rival::replay);
        session.replay.is_some()
    }

    /// Of the mode's `outcome`, the main button is the one that shares it, and the first of the others leads on.
    pub fn result(&self, mut outcome: Outcome, session: &Session<Position<S>>, services: &Services) -> Dialog {
        let mut extras = Extras { is_compact: services.is_compact, ..Extras::default() };
        let game = session.ledger().game().filter(|game| game.has_moves());
        extras.pictures.extend(game.map(|game| Item::Strip(summary::strip(&self.judgement_of(game)))));
        let second = match self.rival(session).zip(session.position()) {
            Some((rival, position)) => {
                // Who has won matters most, and the mode's verdict joins the small print.
                let mut race = rival.comparison(position.score);
                let verdict = std::mem::replace(&mut outcome.verdict, std::mem::take(&mut race.title));
                outcome.facts = lines([verdict, outcome.facts]);
                extras.pictures.insert(0, Item::Race(race));
                outcome.main.label = text!(rival_send_back);
                watch_rival_button()
            }
            None => outcome.others.remove(0),
        };
        if game.is_some() {
            extras.buttons.push(std::mem::replace(&mut outcome.main, review_button()));
        }
        extras.buttons.push(second);
        outcome.dialog_with(extras, DialogKind::Result)
    }
}
