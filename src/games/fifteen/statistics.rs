//! The page of statistics: a picture for the size last played, and a table of all.

use super::Fifteen;
use super::board::SIZES;
use crate::games::statistics::{self, Row};
use crate::session::ledger::Ledger;
use crate::session::turn::Aid;
use crate::ui::menu::Item;
use crate::words::format::{duration, number, square};
use crate::words::text;

impl Fifteen {
    fn rows(&self, size: usize) -> Vec<Row> {
        let Ledger { records, totals, .. } = self.lobby.session.ledger_of(size);
        let best = records.best(Aid::None);
        let fewest = |is_of_kind: fn(Aid) -> bool| {
            let moves = records.bests.iter().filter(|best| is_of_kind(best.aid)).map(|best| best.moves).min();
            moves.map(|moves| text!(move_count, count = moves))
        };
        let bests = vec![
            (text!(fifteen_statistic_best_moves), best.map(|best| best.aid.mark(number(best.moves)))),
            (text!(fifteen_statistic_best_time), best.map(|best| best.aid.mark(duration(best.milliseconds)))),
            (text!(fifteen_statistic_with_hints), fewest(|aid| aid == Aid::Hints)),
            (text!(statistic_from_links), fewest(Aid::has_link)),
        ];
        [bests, statistics::totals(totals, Some(text!(fifteen_statistic_solved)))].concat()
    }

    pub(super) fn statistics_items(&self) -> Vec<Item> {
        let session = &self.lobby.session;
        let title = text!(fifteen_chart, size = square(session.size()));
        let recent = statistics::recent(title, text!(figure_moves), None, &session.ledger().totals);
        vec![recent, statistics::by_size(SIZES, |size| self.rows(size))]
    }
}
