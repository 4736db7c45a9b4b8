//! What Climb adds to the rules of Connect-it!.

use super::ascents::{Ascent, ClimbRecords};
use super::ladder;
use super::route::{ROUTE, Route};
use crate::games::connect_it::board::{Board, Merge};
use crate::games::connect_it::endless::EndlessState;
use crate::games::connect_it::hint::Lookahead;
use crate::games::connect_it::position::{ModeRules, Position};
use crate::games::tiles::MAX_EXPONENT;
use crate::link::Link;
use crate::link::field::{MOVES, SEED};
use crate::session::migration::numbers_to_ids;
use crate::session::progress::Nothing;

use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::turn::Turn;
use crate::words::format::short_label;
use crate::words::{Text, message, text};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// From this many moves left, the player is warned.
pub const FEW_MOVES: u32 = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClimbState {
    pub left: u32,
    /// The exponent of the largest tile made.
    pub top: u8,
    #[serde(default, skip_serializing_if = "Route::is_long")]
    pub route: Route,
}

impl ClimbState {
    pub fn new(route: Route) -> Self {
        ClimbState { left: route.first_moves(), top: 0, route }
    }
}

impl Default for ClimbState {
    fn default() -> Self {
        ClimbState::new(Route::default())
    }
}

impl ModeRules for ClimbState {
    type Records = ClimbRecords;
    type Diary = Nothing;
    type Search = Lookahead<Self>;

    const MODE: ModeInfo = ModeInfo {
        key: "climb",
        name: message!(climb),
        undo_depth: 0,
        restarts: false,
        places: Places::USUAL,
        hints: true,
        links: LinkRules { fields: &[ROUTE, SEED, MOVES], shared_as: Some(EndlessState::MODE.key) },
        migrations: &[numbers_to_ids],
    };
    const SIZES: RangeInclusive<usize> = Route::Short.size()..=Route::Long.size();

    fn of_size(size: usize) -> Self {
        ClimbState::new(Route::of_size(size))
    }

    fn size(&self) -> usize {
        self.route.size()
    }

    fn names_of(size: usize) -> Option<(String, Text)> {
        let route = Route::of_size(size);
        (!route.is_long()).then(|| (route.key().into(), route.name().into()))
    }

    fn size_in(link: &Link) -> usize {
        Route::in_link(link).unwrap_or_default().size()
    }

    fn search(position: &Position<Self>) -> Lookahead<Self> {
        Lookahead::new(position.board, position.state.clone())
    }

    fn after(&self, made: u8) -> Self {
        let ClimbState { left, top, route } = *self;
        let left = (left - 1 + route.earned(top, made)).min(route.most_moves());
        ClimbState { left, top: top.max(made), route }
    }

    fn moves_left(&self) -> Option<u32> {
        Some(self.left)
    }

    fn floor(&self) -> u8 {
        ladder::floor(self.top)
    }

    fn next_goal(&self, _: &Board) -> u8 {
        ladder::next_rung(self.top)
    }

    fn news(&self, before: &Self) -> Vec<Text> {
        let mut news = Vec::new();
        let earned = self.left + 1 - before.left;
        if earned > 0 {
            news.push(text!(climb_earned, count = earned));
        }
        if earned < self.route.earned(before.top, self.top) {
            news.push(text!(climb_holds_no_more, count = self.left));
        }
        if self.floor() > before.floor() {
            news.push(text!(climb_cleared, tile = short_label(self.floor())));
        }
        if self.left <= FEW_MOVES {
            news.push(text!(climb_left_spoken, count = self.left));
        }
        news
    }

    fn record(records: &mut ClimbRecords, turn: &Turn<Position<Self>>, merge: &Merge) {
        let &Turn { ref position, moves, aid, game, .. } = turn;
        if aid.is_dealt() {
            records.largest = records.largest.max(merge.made);
        }
        if position.is_out_of_moves() {
            records.ascents.enter(Ascent { tile: position.state.top, score: position.score, moves, aid, game });
        }
    }

    fn outcome(position: &Position<Self>) -> Option<(u8, u128)> {
        Some(Self::merit(position))
    }

    fn merit(position: &Position<Self>) -> (u8, u128) {
        (position.state.top, position.score)
    }

    fn is_valid(&self) -> bool {
        let ClimbState { left, top, route } = *self;
        top <= MAX_EXPONENT && left <= (route.first_moves() + route.earned(0, top)).min(route.most_moves())
    }
}
