//! The parts of a page of statistics.

use super::outcomes::{Outcome, Outcomes};
use super::tiles::MAX_EXPONENT;
use crate::session::ledger::Totals;
use crate::ui::menu::{Chart, Column, Item, TILES_IN_A_ROW, Table};
use crate::ui::tile::TileKind;
use crate::words::format::{NO_VALUE, compact, duration, number, square};
use std::ops::RangeInclusive;

/// A name and its value, which is [`NO_VALUE`] where it does not apply.
pub type Row = (&'static str, String);

pub fn if_any(value: impl Into<u128>) -> String {
    match value.into() {
        0 => NO_VALUE.into(),
        value => number(value),
    }
}

pub fn totals(totals: Totals) -> Vec<Row> {
    vec![
        ("Games dealt", number(totals.games)),
        ("Moves", number(totals.moves)),
        ("Play time", duration(totals.milliseconds)),
        ("Hints", if_any(totals.hints)),
    ]
}

pub fn figures(mut rows: Vec<Row>) -> Item {
    rows.retain(|(_, value)| value != NO_VALUE);
    Item::Chart(Chart::Figures(rows))
}

/// A column for each size. `rows_of` gives the same names for all.
pub fn by_size(sizes: RangeInclusive<usize>, rows_of: impl Fn(usize) -> Vec<Row>) -> Item {
    let columns: Vec<Vec<Row>> = sizes.clone().map(rows_of).collect();
    let across =
        |(index, &(name, _)): (usize, &Row)| (name, columns.iter().map(|rows| rows[index].1.clone()).collect());
    let mut rows: Vec<(&str, Vec<String>)> = columns[0].iter().enumerate().map(across).collect();
    rows.retain(|(_, values)| values.iter().any(|value| value != NO_VALUE));
    Item::Table(Table::figures(sizes.map(square).collect(), rows))
}

/// Whole rows from `first` on, with some still to be made.
pub fn tiles_reached(title: &str, kind: TileKind, first: u8, largest: u8) -> Item {
    let rows = (largest.saturating_sub(first) + 1) / TILES_IN_A_ROW + 1;
    let last = (first + rows.max(2) * TILES_IN_A_ROW - 1).min(MAX_EXPONENT);
    Item::Chart(Chart::Tiles { title: title.into(), kind, exponents: first..=last, largest })
}

/// Nothing before a game has ended.
pub fn where_games_ended(title: &str, kind: TileKind, outcomes: &Outcomes) -> Option<Item> {
    let first = outcomes.ended.iter().position(|&games| games > 0)?;
    let last = outcomes.ended.iter().rposition(|&games| games > 0)?;
    let counts = (first..=last).map(|exponent| (exponent as u8, outcomes.ended[exponent])).collect();
    Some(Item::Chart(Chart::Bars { title: title.into(), kind, counts }))
}

/// Nothing without a result.
pub fn columns(title: &str, kind: TileKind, columns: Vec<Column>) -> Option<Item> {
    (!columns.is_empty()).then(|| Item::Chart(Chart::Columns { title: title.into(), kind, columns }))
}

pub fn recent(title: &str, kind: TileKind, outcomes: &Outcomes) -> Option<Item> {
    let column = |&Outcome { tile, result, .. }: &Outcome| Column {
        value: result as f32,
        shown: compact(result),
        spoken: if tile == 0 { number(result) } else { format!("{} with {}", number(result), kind.label(tile)) },
        tile: Some(tile).filter(|&tile| tile > 0),
    };
    columns(title, kind, outcomes.recent.iter().map(column).collect())
}
