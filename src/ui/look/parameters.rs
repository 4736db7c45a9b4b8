//! All that a player can change of the look. The Customise pages, the JSON and its validation follow from this table.

use super::Look;
use crate::basics::timing::Stage;
use crate::drawing::shape::Color;

pub struct Parameter {
    /// In the JSON.
    pub key: &'static str,
    pub name: &'static str,
    pub kind: Kind,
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

const fn colour(key: &'static str, name: &'static str, place: fn(&mut Look) -> &mut Color) -> Parameter {
    Parameter { key, name, kind: Kind::Colour(place) }
}

const fn size(key: &'static str, name: &'static str, range: [u32; 2], place: fn(&mut Look) -> &mut u32) -> Parameter {
    let range = Range { least: range[0], most: range[1], step: 5, unit: Unit::PerCent };
    Parameter { key, name, kind: Kind::Number(place, range) }
}

const fn time(key: &'static str, name: &'static str, place: fn(&mut Look) -> &mut u32) -> Parameter {
    let range = Range { least: 10, most: 800, step: 10, unit: Unit::Milliseconds };
    Parameter { key, name, kind: Kind::Number(place, range) }
}

/// The tiles come first.
pub static PARAMETERS: [Parameter; 27] = [
    colour("tile_2", "Tile 2", |look| &mut look.theme.tiles[0]),
    colour("tile_4", "Tile 4", |look| &mut look.theme.tiles[1]),
    colour("tile_8", "Tile 8", |look| &mut look.theme.tiles[2]),
    colour("tile_16", "Tile 16", |look| &mut look.theme.tiles[3]),
    colour("tile_32", "Tile 32", |look| &mut look.theme.tiles[4]),
    colour("tile_64", "Tile 64", |look| &mut look.theme.tiles[5]),
    colour("tile_128", "Tile 128", |look| &mut look.theme.tiles[6]),
    colour("tile_256", "Tile 256", |look| &mut look.theme.tiles[7]),
    colour("tile_512", "Tile 512", |look| &mut look.theme.tiles[8]),
    colour("tile_1024", "Tile 1K", |look| &mut look.theme.tiles[9]),
    colour("numbers", "Numbers", |look| &mut look.theme.numbers),
    colour("rim", "Rim", |look| &mut look.theme.rim),
    colour("stones", "Stones", |look| &mut look.theme.stone),
    colour("board", "Board", |look| &mut look.theme.panel),
    colour("background", "Background", |look| &mut look.theme.background),
    colour("text", "Text", |look| &mut look.theme.ink),
    colour("accent", "Accent", |look| &mut look.theme.accent),
    size("circle_size", "Circles", [60, 110], |look| &mut look.theme.sizes.circles),
    size("line_size", "Line thickness", [25, 250], |look| &mut look.theme.sizes.line),
    size("rim_size", "Rim thickness", [0, 200], |look| &mut look.theme.sizes.rim),
    size("number_size", "Tile numbers", [60, 140], |look| &mut look.theme.sizes.numbers),
    size("text_size", "Interface text", [100, 200], |look| &mut look.text_size),
    time("line_ms", "Line", |look| look.theme.times.of_mut(Stage::Line)),
    time("collapse_ms", "Collapse", |look| look.theme.times.of_mut(Stage::Collapse)),
    time("fall_ms", "Fall", |look| look.theme.times.of_mut(Stage::Fall)),
    time("growth_ms", "Growth", |look| look.theme.times.of_mut(Stage::Growth)),
    time("slide_ms", "Slide", |look| look.theme.times.of_mut(Stage::Slide)),
];

impl Range {
    /// The slider's position that is nearest to `value`.
    pub fn position(self, value: u32) -> u32 {
        (value - self.least + self.step / 2) / self.step
    }

    pub fn value_at(self, position: u32) -> u32 {
        (self.least + position * self.step).min(self.most)
    }

    pub fn reading(self, value: u32) -> String {
        let unit = match self.unit {
            Unit::PerCent => "%",
            Unit::Milliseconds => " ms",
            Unit::Degrees => "°",
        };
        format!("{value}{unit}")
    }
}

impl Parameter {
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
