//! Where the player stands in Climb, for the home screen, How to play and Statistics.

use super::ascents::Ascent;
use super::ladder::FIRST_RUNG;
use super::route::Route;
use super::{Climb, help};
use crate::basics::geometry::point;
use crate::drawing::shape::Align;
use crate::games::demo::Demo;
use crate::games::{HomeCard, Records, statistics};
use crate::save::entry::Entry;
use crate::services::Services;
use crate::session::ledger::Ledger;
use crate::session::saving::Saving;
use crate::ui::menu::{Item, Table, TableRow};
use crate::ui::scene::Scene;
use crate::ui::tile::ROUND;
use crate::words::format::{number, short_label};
use crate::words::{Message, Text, message, text};

/// `head` names the column of their places. Nothing without a climb.
fn table<'a>(head: Text, ascents: impl Iterator<Item = &'a Ascent>) -> Option<Item> {
    let row = |(index, ascent): (usize, &Ascent)| {
        let tile = ascent.aid.mark(short_label(ascent.tile));
        TableRow::new(vec![(index + 1).into(), tile, number(ascent.score), number(ascent.moves)])
    };
    let heads =
        TableRow::new(vec![head, text!(climb_column_tile), text!(climb_column_score), text!(climb_column_moves)]);
    let rows: Vec<_> = [heads].into_iter().chain(ascents.enumerate().map(row)).collect();
    let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right];
    (rows.len() > 1).then_some(Item::Table(Table { columns, rows }))
}

/// For the home screen: three rungs.
fn picture(scene: &mut Scene) {
    let rungs = [(point(17.0, 80.0), 30.0), (point(47.0, 54.0), 35.0), (point(79.0, 23.0), 41.0)];
    scene.line(rungs[0].0, rungs[2].0, 5.0, scene.theme.muted.mix(scene.theme.panel, 0.6));
    for ((center, diameter), rung) in rungs.into_iter().zip(FIRST_RUNG..) {
        scene.tile(center, diameter, rung);
    }
}

impl HomeCard for Climb {
    fn card(&self, scene: &mut Scene, _: &Services) -> Text {
        picture(scene);
        let route = self.chosen_route();
        let ledger = self.playfield.session.ledger_of(route.size());
        match (ledger.turn().map(|turn| turn.position.state.left), ledger.records.best()) {
            (Some(left), _) if ledger.is_under_way() => text!(climb_card_under_way, count = left),
            (_, Some(best)) => best.aid.mark(text!(climb_card_best, tile = short_label(best.tile))),
            _ => text!(climb_card_new, count = route.first_moves()),
        }
    }

    fn demos(&self) -> &'static [Demo] {
        help::DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(climb_help_routes), message!(climb_help_advice), message!(help_marks)]
    }
}

impl Records for Climb {
    /// The route on the board comes first, and the other one follows once it has been played.
    fn statistics(&self, _: &Services) -> Vec<Item> {
        let route = Route::of_size(self.playfield.session.size());
        let mut items = self.statistics_of(route);
        if self.playfield.session.book_of(route.other().size()).has_statistics() {
            items.extend(self.statistics_of(route.other()));
        }
        items
    }

    fn entries(&mut self) -> Vec<&mut dyn Entry> {
        self.playfield.session.entries().into_iter().chain([&mut self.choice as &mut dyn Entry]).collect()
    }
}

impl Climb {
    fn statistics_of(&self, route: Route) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.playfield.session.ledger_of(route.size());
        let best = records.best().map(|best| best.aid.mark(short_label(best.tile)));
        let score = records.highest_scoring().map(|best| best.aid.mark(number(best.score)));
        let bests = vec![(text!(largest_tile), best), (text!(statistic_best_score), score)];
        let mut items = vec![
            Item::Group(vec![
                Item::Section(route.name().into()),
                statistics::figures([bests, statistics::totals(totals, None)].concat()),
            ]),
            statistics::tiles_reached(text!(chart_tiles), &ROUND, FIRST_RUNG, records.largest),
        ];
        items.push(statistics::where_games_ended(text!(chart_ends), &ROUND, totals));
        items.push(statistics::recent(text!(chart_recent), text!(figure_score), Some(&ROUND), totals));
        items.extend(table(text!(climb_column_place), records.ascents.dealt()));
        items.extend(table(text!(climb_column_link), records.ascents.linked()));
        items
    }
}
