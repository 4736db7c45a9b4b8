//! All that a player can change of the look. The Customise pages, the JSON and its validation follow from this table.

use super::Look;
use crate::basics::timing::Stage;
use crate::drawing::shape::Color;
use crate::words::format::short_label;
use crate::words::{Message, Text, message, text};

pub struct Parameter {
    /// In the JSON.
    pub key: &'static str,
    name: Name,
    pub kind: Kind,
}

enum Name {
    /// With this exponent.
    Tile(u8),
    Other(Message),
}

/// Each leads to its value in a look. The default is what the theme that the look starts from has there.
pub enum Kind {
    Colour(fn(&mut Look) -> &mut Color),
    Number(fn(&mut Look) -> &mut u32, Range),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    PerCent,
    Milliseconds,
    Degrees,
}

/// Any whole number in it is valid. A slider goes by steps.
#[derive(Clone, Copy)]
pub struct Range {
    pub least: u32,
    pub most: u32,
    pub step: u32,
    pub unit: Unit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Colour(Color),
    Number(u32),
}

const fn tile(key: &'static str, exponent: u8, place: fn(&mut Look) -> &mut Color) -> Parameter {
    Parameter { key, name: Name::Tile(exponent), kind: Kind::Colour(place) }
}

const fn colour(key: &'static str, name: Message, place: fn(&mut Look) -> &mut Color) -> Parameter {
    Parameter { key, name: Name::Other(name), kind: Kind::Colour(place) }
}

const fn size(key: &'static str, name: Message, range: [u32; 2], place: fn(&mut Look) -> &mut u32) -> Parameter {
    let range = Range { least: range[0], most: range[1], step: 5, unit: Unit::PerCent };
    Parameter { key, name: Name::Other(name), kind: Kind::Number(place, range) }
}

const fn time(key: &'static str, name: Message, place: fn(&mut Look) -> &mut u32) -> Parameter {
    let range = Range { least: 10, most: 800, step: 10, unit: Unit::Milliseconds };
    Parameter { key, name: Name::Other(name), kind: Kind::Number(place, range) }
}

pub static PARAMETERS: [Parameter; 27] = [
    tile("tile_2", 1, |look| &mut look.theme.tiles[0]),
    tile("tile_4", 2, |look| &mut look.theme.tiles[1]),
    tile("tile_8", 3, |look| &mut look.theme.tiles[2]),
    tile("tile_16", 4, |look| &mut look.theme.tiles[3]),
    tile("tile_32", 5, |look| &mut look.theme.tiles[4]),
    tile("tile_64", 6, |look| &mut look.theme.tiles[5]),
    tile("tile_128", 7, |look| &mut look.theme.tiles[6]),
    tile("tile_256", 8, |look| &mut look.theme.tiles[7]),
    tile("tile_512", 9, |look| &mut look.theme.tiles[8]),
    tile("tile_1024", 10, |look| &mut look.theme.tiles[9]),
    colour("numbers", message!(colour_numbers), |look| &mut look.theme.numbers),
    colour("rim", message!(colour_rim), |look| &mut look.theme.rim),
    colour("stones", message!(colour_stones), |look| &mut look.theme.stone),
    colour("board", message!(colour_board), |look| &mut look.theme.panel),
    colour("background", message!(colour_background), |look| &mut look.theme.background),
    colour("text", message!(colour_text), |look| &mut look.theme.ink),
    colour("accent", message!(colour_accent), |look| &mut look.theme.accent),
    size("circle_size", message!(size_circles), [60, 110], |look| &mut look.theme.sizes.circles),
    size("line_size", message!(size_line), [25, 250], |look| &mut look.theme.sizes.line),
    size("rim_size", message!(size_rim), [0, 200], |look| &mut look.theme.sizes.rim),
    size("number_size", message!(size_numbers), [60, 140], |look| &mut look.theme.sizes.numbers),
    size("text_size", message!(size_text), [100, 200], |look| &mut look.text_size),
    time("line_ms", message!(time_line), |look| look.theme.times.of_mut(Stage::Line)),
    time("collapse_ms", message!(time_collapse), |look| look.theme.times.of_mut(Stage::Collapse)),
    time("fall_ms", message!(time_fall), |look| look.theme.times.of_mut(Stage::Fall)),
    time("growth_ms", message!(time_growth), |look| look.theme.times.of_mut(Stage::Growth)),
    time("slide_ms", message!(time_slide), |look| look.theme.times.of_mut(Stage::Slide)),
];

impl Range {
    /// The slider's position that is nearest to `value`.
    pub fn position(self, value: u32) -> u32 {
        (value - self.least + self.step / 2) / self.step
    }

    pub fn value_at(self, position: u32) -> u32 {
        (self.least + position * self.step).min(self.most)
    }

    pub fn reading(self, value: u32) -> Text {
        match self.unit {
            Unit::PerCent => text!(unit_percent, value),
            Unit::Milliseconds => text!(unit_milliseconds, value),
            Unit::Degrees => text!(unit_degrees, value),
        }
    }
}

impl Parameter {
    pub fn name(&self) -> Text {
        match self.name {
            Name::Tile(exponent) => text!(colour_tile, tile = short_label(exponent)),
            Name::Other(name) => name.into(),
        }
    }

    pub fn get(&self, mut look: Look) -> Value {
        match self.kind {
            Kind::Colour(place) => Value::Colour(*place(&mut look)),
            Kind::Number(place, _) => Value::Number(*place(&mut look)),
        }
    }

    /// A value of the other kind changes nothing.
    pub fn set(&self, look: &mut Look, value: Value) {
        match (&self.kind, value) {
            (Kind::Colour(place), Value::Colour(color)) => *place(look) = color,
            (Kind::Number(place, _), Value::Number(number)) => *place(look) = number,
            _ => {}
        }
    }
}
