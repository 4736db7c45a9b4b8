//! A judgement in short: on a result's card, and in what is shared.

use super::judgement::Judgement;
use crate::basics::rating::Rating;
use crate::games::connect_it::position::ModeRules;
use crate::ui::menu::Strip;
use crate::words::format::lines;
use crate::words::{Text, text};

const MARKS_IN_A_LINE: usize = 10;
/// More would flood a chat, and are counted instead.
const MOST_MARKS: usize = 100;

fn emoji(rating: Rating) -> char {
    match rating {
        Rating::Good => '🟩',
        Rating::Loose => '🟡',
        Rating::Costly => '❌',
    }
}

pub fn strip<S: ModeRules>(judgement: &Judgement<S>) -> Strip {
    Strip { moves: judgement.moves(), ratings: judgement.ratings(), accuracy: judgement.accuracy() }
}

/// It tells nothing of the board or the chains. `None` until all moves are judged.
pub fn shared(Strip { ratings, accuracy, .. }: Strip) -> Option<Text> {
    let marks = match ratings.len() {
        ..=MOST_MARKS => {
            let line = |ratings: &[Rating]| String::from_iter(ratings.iter().copied().map(emoji));
            Vec::from_iter(ratings.chunks(MARKS_IN_A_LINE).map(line)).join("\n")
        }
        _ => Rating::ALL.map(|rating| format!("{} {}", emoji(rating), rating.count_in(&ratings))).join("  "),
    };
    Some(lines([text!(accuracy, percent = accuracy?), Text::verbatim(marks)]))
}
