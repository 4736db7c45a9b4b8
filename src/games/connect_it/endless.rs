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
use crate::ui::play_screen::figure_name;
use crate::ui::play_screen::{Figure, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::tile::TileKind;
use crate::ui::widgets::Button;
use crate::words::format::short_label;
use crate::words::{Message, Text, message, text};

pub const HELP: &[Message] =
    &[message!(endless_help_chain), message!(endless_help_score), message!(endless_help_buttons), message!(help_marks)];
pub const KEY_HELP: Message = message!(endless_help_keys);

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
    pub(super) fn endless_status(&self) -> Text {
        match self.session.position().filter(|position| position.score > 0) {
            Some(position) => text!(endless_card_score, score = position.score),
            None => text!(endless_card_new),
        }
    }

    pub(super) fn endless_statistics(&self) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.session.ledger();
        let largest = (records.largest > 0).then(|| short_label(records.largest).into());
        let bests = vec![
            (text!(statistic_best_score), records.best.dealt.text()),
            (text!(endless_largest_tile), largest),
            (text!(endless_longest_chain), statistics::if_any(records.longest_chain)),
            (text!(statistic_from_links), records.best.linked.text()),
        ];
        vec![
            statistics::figures([bests, statistics::totals(*totals)].concat()),
            statistics::tiles_reached(text!(chart_tiles), TileKind::Round, 6, records.largest),
        ]
    }

    pub(super) fn endless_screen(&self, counted: Option<u128>) -> PlayScreen {
        let mut screen = parts::play_screen(&self.session, Button::new(text!(endless_reset), Command::NewGame));
        let (score, aid) = self.session.turn().map_or((0, Aid::None), |turn| (turn.position.score, turn.aid));
        let best = self.session.ledger().records.best.against(aid);
        screen.figures = vec![
            Figure::counting(figure_name!(figure_score), score, counted),
            Figure::counting(
                figure_name!(figure_best).map(|name| best.aid.mark(name)),
                best.score,
                counted.filter(|_| best.score == score),
            ),
        ];
        screen
    }
}
