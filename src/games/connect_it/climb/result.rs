//! The end of a climb: its card, and the message that challenges a friend.

use super::ascents::{Ascent, ClimbRecords};
use super::rules::ClimbState;
use super::screen::other_route_button;
use super::{Climb, Command};
use crate::games::connect_it::position::Position;
use crate::games::parts;
use crate::services::Services;
use crate::session::turn::Turn;
use crate::ui::action::Action;
use crate::ui::menu::{Headline, Outcome, Prize};
use crate::ui::tile::ROUND;
use crate::ui::widgets::Button;
use crate::words::format::{lines, number, short_label};
use crate::words::{Text, text};

type Last = Turn<Position<ClimbState>>;

/// Against the best of the other climbs that were dealt.
fn verdict(turn: &Last, records: &ClimbRecords) -> Text {
    let Some(&Ascent { tile: best_tile, score: best, aid, .. }) =
        records.ascents.dealt().find(|it| it.game != turn.game)
    else {
        return if records.best().is_some() { text!(climb_first_best) } else { parts::without_a_best(turn.aid) };
    };
    let (reached, score, tile) = (turn.position.state.top, turn.position.score, short_label(best_tile));
    if records.best().is_some_and(|best| best.game == turn.game) {
        text!(climb_beats_best, tile, score = aid.mark(best))
    } else if reached == best_tile && score < best {
        text!(result_short_of_best, count = best - score)
    } else {
        text!(climb_best_is, tile, score = aid.mark(best))
    }
}

impl Climb {
    pub(super) fn outcome(&self, turn: &Last) -> Outcome {
        let session = &self.playfield.session;
        let records = &session.ledger().records;
        let (top, score) = (turn.position.state.top, turn.position.score);
        let place = match records.ascents.place_of(turn.game) {
            Some(place) if turn.aid.has_link() => Some(text!(climb_place_among_links, place)),
            place => place.filter(|&place| place > 1).map(|place| text!(climb_place, place)),
        };
        Outcome {
            title: if self.is_best_climb() { text!(climb_best_title) } else { text!(climb_over_title) },
            headline: Headline {
                prize: Some(Prize::Tile(&ROUND, top)),
                shown: number(score),
                spoken: text!(climb_reached, tile = short_label(top)),
            },
            verdict: verdict(turn, records),
            facts: lines([turn.aid.mark(text!(climb_result, score, count = turn.moves))].into_iter().chain(place)),
            main: Button::new(text!(climb_challenge), Command::Challenge),
            others: vec![
                Button::new(text!(new_game), Command::NewGame),
                parts::watch_button(session),
                other_route_button(turn.position.state.route),
                Button::new(text!(statistics), Action::ShowStatistics),
                Button::new(text!(menu), Action::Back),
            ],
        }
    }

    pub(super) fn share_result(&mut self, services: &mut Services) {
        let Some((turn, link)) = self.playfield.session.ended().zip(self.challenge()) else { return };
        let tile = short_label(turn.position.state.top);
        let result = turn.aid.mark(text!(climb_challenge_result, tile, score = turn.position.score));
        let marks = self.contest.shared_marks(&self.playfield.session);
        let message = [Some(text!(climb_challenge_message, result)), marks, Some(text!(climb_challenge_call))];
        services.share_result(&lines(message.into_iter().flatten()), &link.text());
    }
}
