//! The parts of a page of statistics.

use super::tiles::MAX_EXPONENT;
use crate::session::totals::{Outcome, Totals};
use crate::ui::menu::{Bars, Chart, Column, Columns, Item, Plot, TILES_IN_A_ROW, Table};
use crate::ui::tile::TileStyle;
use crate::words::format::{duration, number, square};
use crate::words::{Text, text};
use std::ops::RangeInclusive;

/// A name and its value, if it has one yet.
pub type Row = (Text, Option<Text>);

pub fn if_any(value: impl Into<u128>) -> Option<Text> {
    Some(value.into()).filter(|&value| value > 0).map(number)
}

/// `wins` names those, in a game that can be won.
pub fn totals(totals: &Totals, wins: Option<Text>) -> Vec<Row> {
    let sum = totals.sum();
    let mut rows = vec![(text!(statistic_games), Some(number(sum.games)))];
    rows.extend(wins.map(|name| (name, Some(number(at_least_none(sum.wins))))));
    rows.extend([
        (text!(statistic_moves), Some(number(sum.moves))),
        (text!(statistic_play_time), Some(duration(sum.milliseconds))),
        (text!(statistic_hints), if_any(sum.hints)),
    ]);
    rows
}

fn at_least_none(games: i32) -> u32 {
    games.try_into().unwrap_or(0)
}

pub fn figures(rows: Vec<Row>) -> Item {
    Item::Figures(rows.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
}

/// A column for each size. `rows_of` gives the same names for all.
pub fn by_size(sizes: RangeInclusive<usize>, rows_of: impl Fn(usize) -> Vec<Row>) -> Item {
    let columns: Vec<Vec<Row>> = sizes.clone().map(rows_of).collect();
    let mut rows = Vec::new();
    for (index, (name, _)) in columns[0].iter().enumerate() {
        let values = || columns.iter().map(|rows| rows[index].1.clone());
        if values().any(|value| value.is_some()) {
            rows.push((name.clone(), values().map(|value| value.unwrap_or(text!(no_value))).collect()));
        }
    }
    Item::Table(Table::figures(sizes.map(square).collect(), rows))
}

/// Whole rows from `first` on, with some still to be made.
pub fn tiles_reached(title: Text, style: &'static TileStyle, first: u8, largest: u8) -> Item {
    let rows = (largest.saturating_sub(first) + 1) / TILES_IN_A_ROW + 1;
    let last = (first + rows.max(2) * TILES_IN_A_ROW - 1).min(MAX_EXPONENT);
    let advice = (largest < first).then(|| text!(chart_tiles_advice, tile = (style.label)(first)));
    Item::Chart(Chart { title, plot: Plot::Tiles { style, exponents: first..=last, largest }, advice })
}

fn chart(title: Text, plot: Option<Plot>, advice: Text) -> Item {
    Item::Chart(Chart { title, advice: plot.is_none().then_some(advice), plot: plot.unwrap_or(Plot::Empty) })
}

pub fn where_games_ended(title: Text, style: &'static TileStyle, totals: &Totals) -> Item {
    let ended = totals.sum().ended;
    let bars = |(first, last): (usize, usize)| {
        let counts = (first..=last).map(|exponent| (exponent as u8, at_least_none(ended[exponent]))).collect();
        Plot::Bars(Bars { style, counts })
    };
    let range = ended.iter().position(|&games| games > 0).zip(ended.iter().rposition(|&games| games > 0));
    chart(title, range.map(bars), text!(chart_ends_advice))
}

/// `advice` says how to get a first column.
pub fn columns(title: Text, columns: Columns, advice: Text) -> Item {
    chart(title, (!columns.all.is_empty()).then_some(Plot::Columns(columns)), advice)
}

/// `measure` names what a result counts. `style` is `None` for a game without tiles.
pub fn recent(title: Text, measure: Text, style: Option<&'static TileStyle>, totals: &Totals) -> Item {
    let column = |&Outcome { tile, result, .. }: &Outcome| {
        let style = style.filter(|_| tile > 0);
        let with_tile = |style: &TileStyle| text!(chart_result_spoken, score = result, tile = (style.label)(tile));
        Column {
            value: result,
            spoken: style.map_or(number(result), with_tile),
            tile: style.map(|style| (style, tile)),
        }
    };
    let all = totals.recent.iter().map(column).collect();
    columns(title, Columns { up: measure, across: text!(axis_recent_games), all }, text!(chart_recent_advice))
}
