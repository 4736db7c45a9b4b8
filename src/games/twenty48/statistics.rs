//! The page of statistics: pictures for the mode last shown, and a table of all.

use super::Twenty48;
use super::board::SIZES;
use super::tile::{self, SQUARE};
use crate::games::statistics::{self, Row};
use crate::session::ledger::Ledger;
use crate::ui::menu::Item;
use crate::words::format::square;
use crate::words::text;

impl Twenty48 {
    fn rows(&self, size: usize) -> Vec<Row> {
        let Ledger { records: scores, totals, .. } = self.lobby.session.ledger_of(size);
        let bests = vec![
            (text!(figure_high_score), scores.high.dealt.text()),
            (text!(largest_tile), (scores.largest > 0).then(|| tile::label(scores.largest).into())),
            (text!(statistic_from_links), scores.high.linked.text()),
        ];
        [bests, statistics::totals(totals, Some(text!(twenty48_statistic_wins)))].concat()
    }

    pub(super) fn statistics_items(&self) -> Vec<Item> {
        let Ledger { records: scores, totals, .. } = self.lobby.session.ledger();
        let size = || square(self.lobby.session.size());
        let mut items =
            vec![statistics::tiles_reached(text!(twenty48_chart_tiles, size = size()), &SQUARE, 5, scores.largest)];
        items.push(statistics::where_games_ended(text!(twenty48_chart_ends, size = size()), &SQUARE, totals));
        items.push(statistics::recent(
            text!(twenty48_chart_recent, size = size()),
            text!(figure_score),
            Some(&SQUARE),
            totals,
        ));
        items.push(statistics::by_size(SIZES, |size| self.rows(size)));
        items
    }
}
