//! The page of statistics: pictures for the mode last shown, and a table of all.

use super::board::SIZES;
use super::{Twenty48, view};
use crate::games::statistics::{self, Row};
use crate::session::ledger::Ledger;
use crate::ui::menu::Item;
use crate::ui::tile::TileKind;
use crate::words::format::{NO_VALUE, number, square};

impl Twenty48 {
    fn rows(&self, size: usize) -> Vec<Row> {
        let Ledger { records: scores, totals, .. } = self.lobby.session.ledger_of(size);
        let bests = vec![
            ("High score", scores.high.dealt.text()),
            ("Largest tile", if scores.largest == 0 { NO_VALUE.into() } else { view::label(scores.largest) }),
            ("Wins", number(scores.wins)),
            ("From links", scores.high.linked.text()),
        ];
        [bests, statistics::totals(*totals)].concat()
    }

    pub(super) fn statistics_items(&self) -> Vec<Item> {
        let scores = &self.lobby.session.ledger().records;
        let title = |name: &str| format!("{name} on {}", square(self.lobby.session.size()));
        let mut items = vec![statistics::tiles_reached(&title("Tiles reached"), TileKind::Square, 5, scores.largest)];
        items.extend(statistics::where_games_ended(&title("Where games ended"), TileKind::Square, &scores.outcomes));
        items.extend(statistics::recent(&title("Recent scores"), TileKind::Square, &scores.outcomes));
        items.push(statistics::by_size(SIZES, |size| self.rows(size)));
        items
    }
}
