//! The card of a game that is won or lost.

use super::commands::Command;
use super::position::{Position, Progress};
use super::scores::{Honour, Scores, is_won};
use super::{Twenty48, review, tile};
use crate::games::parts;
use crate::session::turn::Turn;
use crate::ui::menu::{Dialog, DialogKind, Headline, Outcome, Prize};
use crate::ui::widgets::Button;
use crate::words::format::{duration, lines, number};
use crate::words::{Text, text};

pub fn honour_text(honour: Honour) -> Text {
    match honour {
        Honour::High => text!(twenty48_new_high_score),
        Honour::Top(place) => text!(twenty48_new_top_score, place),
        Honour::Linked(place) => text!(twenty48_new_linked_score, place),
    }
}

pub fn title(turn: &Turn<Position>) -> Text {
    match turn.position.progress {
        Progress::Won | Progress::Finished => text!(twenty48_won),
        Progress::Beyond if is_won(turn) => text!(twenty48_over_after_win),
        Progress::Before | Progress::Beyond => text!(twenty48_lost),
    }
}

fn verdict(turn: &Turn<Position>, scores: &Scores) -> Text {
    let (score, high) = (turn.position.score, scores.high.dealt);
    match high.score {
        0 if turn.aid.is_dealt() => text!(twenty48_no_high_score),
        0 => parts::without_a_best(turn.aid),
        _ if high.is_of(turn, score) => text!(twenty48_new_high_score),
        best if best > score => text!(twenty48_short_of_high_score, count = best - score),
        best => text!(twenty48_high_score_is, score = high.aid.mark(best)),
    }
}

impl Twenty48 {
    pub(super) fn result(&self, turn: &Turn<Position>) -> Dialog {
        let (position, session) = (&turn.position, &self.lobby.session);
        let (scores, largest) = (&session.ledger().records, position.board.largest());
        let is_at_the_goal = position.progress == Progress::Won;
        let honour = scores.honour(turn).filter(|_| !is_at_the_goal);

        let again = Button::new(text!(new_game), Command::NewGame);
        // The name is asked for in a second step, so that keys still meant for the board type nothing.
        let (main, mut others) = if is_at_the_goal {
            let finish = Button::new(text!(twenty48_finish), Command::Finish);
            (Button::new(text!(twenty48_keep_going), Command::KeepGoing), vec![finish])
        } else if honour.is_some_and(|(_, entry)| entry.name.is_none()) {
            (Button::new(text!(twenty48_enter_name), Command::AskName(turn.game)), vec![again])
        } else {
            (again, Vec::new())
        };
        others.extend(review::is_lost(position).then(parts::review_button));
        others.extend([parts::undo_button(session), parts::watch_button(session)]);
        others.extend((!is_at_the_goal).then(parts::menu_button));

        let place = honour.map(|(honour, _)| honour).filter(|&honour| honour != Honour::High).map(honour_text);
        let result = text!(twenty48_result, score = position.score, time = duration(turn.milliseconds));
        let tile = tile::label(largest);
        let outcome = Outcome {
            title: title(turn),
            headline: Headline {
                prize: Some(Prize::Tile(&tile::SQUARE, largest)),
                shown: number(position.score),
                spoken: if is_at_the_goal { text!(twenty48_made, tile) } else { text!(twenty48_largest, tile) },
            },
            verdict: verdict(turn, scores),
            facts: lines([result].into_iter().chain(place)),
            main,
            others,
        };
        outcome.dialog(if is_at_the_goal { DialogKind::Goal } else { DialogKind::Result })
    }
}
