//! What the endless game shows.

use super::ConnectIt;
use super::board::SIZE;
use super::position::Position;
use crate::basics::geometry::Grid;
use crate::games::{parts, statistics};
use crate::session::ledger::Ledger;
use crate::session::turn::Aid;
use crate::ui::action::Command;
use crate::ui::menu::Item;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::tile::TileKind;
use crate::ui::widgets::Button;
use crate::words::format::{NO_VALUE, number, short_label};

pub const HELP: &[&str] = &[
    "Drag through equal numbers that touch by a side or a corner. Let go, and they merge into the last one. Drag back \
     to shorten the chain.",
    "You get the largest power of two within their sum: two or three 4s make 8, four make 16. Every tile you make adds \
     to your score, and the game never ends.",
    "Undo takes a move back, and Hint shows a good chain. Reset deals a new board; Undo takes that back too.",
    parts::MARKS_HELP,
];
pub const KEY_HELP: &str = "Keys: the arrows move, and Q, E, Z and C move diagonally. Enter starts a chain and merges it, \
                            Esc drops it. U undoes, H hints.";

/// For the home screen: the bottom left of the board, where the large tiles gather.
pub fn picture(position: Option<&Position>, scene: &mut Scene) {
    const SAMPLE: [u8; 9] = [1, 5, 2, 4, 4, 5, 9, 4, 7];
    let grid = Grid { area: scene.area, size: 3 };
    for (cell, sample) in SAMPLE.into_iter().enumerate() {
        let exponent = position.map_or(sample, |position| position.board.0[(cell / 3 + 2) * SIZE + cell % 3]);
        scene.tile(grid.center(cell), grid.pitch() * 0.92, exponent);
    }
}

impl ConnectIt {
    pub(super) fn endless_status(&self) -> String {
        match self.session.position().filter(|position| position.score > 0) {
            Some(position) => format!("Score {}", number(position.score)),
            None => "Join equal numbers".into(),
        }
    }

    pub(super) fn endless_statistics(&self) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.session.ledger();
        let largest = if records.largest == 0 { NO_VALUE.into() } else { short_label(records.largest) };
        let bests = vec![
            ("Best score", records.best.dealt.text()),
            ("Largest tile made", largest),
            ("Longest chain", statistics::if_any(records.longest_chain)),
            ("From links", records.best.linked.text()),
        ];
        vec![
            statistics::figures([bests, statistics::totals(*totals)].concat()),
            statistics::tiles_reached("Tiles reached", TileKind::Round, 6, records.largest),
        ]
    }

    pub(super) fn endless_screen(&self, counted: Option<u128>) -> PlayScreen {
        let mut screen = parts::play_screen(&self.session, Button::new("Reset", Command::NewGame));
        let (score, aid) = self.session.turn().map_or((0, Aid::None), |turn| (turn.position.score, turn.aid));
        let best = self.session.ledger().records.best.against(aid);
        screen.figures = vec![
            Figure::counting("Score", score, counted),
            Figure::counting(&best.aid.mark("Best"), best.score, counted.filter(|_| best.score == score)),
        ];
        screen
    }
}
