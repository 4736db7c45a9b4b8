//! Tips. Each comes once, after a move that it is about.

use super::board::merged;
use super::landing::Landing;
use super::position::{ModeRules, Position};
use crate::services::teaching::{Experience, Teaching};
use crate::words::format::short_label;
use crate::words::{Text, text};

/// The lesson of the first board. A player who had saves never gets it, and so none of the basic tips.
const DRAG: &str = "drag";
/// With no more moves than these, the caption is needed for warnings.
const LAST_MOVES: u32 = 5;

struct Tip {
    /// As saved.
    name: &'static str,
    is_basic: bool,
    text: Text,
}

/// Whether the chain would have landed beside a twin from its other end, and has landed beside none.
fn was_better_reversed<S: ModeRules>(before: &Position<S>, after: &Position<S>, chain: &[usize]) -> bool {
    let reversed = Vec::from_iter(chain.iter().rev().copied());
    let is_alone = |landing: Landing| !after.board.has_twin(landing.cell);
    Landing::of(&reversed, before).is_some_and(|landing| landing.is_beside_a_twin())
        && Landing::of(chain, before).is_some_and(is_alone)
}

fn tips_about<S: ModeRules>(before: &Position<S>, after: &Position<S>, chain: &[usize]) -> Vec<Tip> {
    let tile = short_label(merged(before.board.0[chain[0]], chain.len()));
    let mut tips = Vec::new();
    match chain.len() {
        3 => tips.push(Tip { name: "three", is_basic: true, text: text!(tip_three, tile = tile.clone()) }),
        4..8 => tips.push(Tip { name: "four", is_basic: true, text: text!(tip_four, tile = tile.clone()) }),
        _ => {}
    }
    if before.state.allows_pointing() && was_better_reversed(before, after, chain) {
        tips.push(Tip { name: "other-end", is_basic: false, text: text!(tip_other_end, tile) });
    }
    tips
}

/// The tip that this move has earned, if any. It then counts as given.
pub fn after_move<S: ModeRules>(
    before: &Position<S>,
    after: &Position<S>,
    chain: &[usize],
    teaching: &mut Teaching,
) -> Option<Text> {
    if teaching.experience == Experience::None {
        teaching.give(DRAG);
    }
    let has_room = after.board.has_move() && after.state.moves_left().is_none_or(|left| left > LAST_MOVES);
    if !teaching.shows_tips || !has_room {
        return None;
    }
    let is_beginner = teaching.has_given(DRAG) && teaching.experience != Experience::Brought;
    let is_due = |tip: &Tip| !teaching.has_given(tip.name) && (is_beginner || !tip.is_basic);
    let tip = tips_about(before, after, chain).into_iter().find(is_due)?;
    teaching.give(tip.name);
    Some(tip.text)
}
