//! The themes, as data.

use crate::basics::timing::Times;
use crate::drawing::shape::{Color, WHITE, rgb};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// As saved.
    pub id: &'static str,
    pub name: Message,
    pub background: Color,
    /// Boards and buttons.
    pub panel: Color,
    /// An empty place on a board.
    pub slot: Color,
    /// Dialogs.
    pub card: Color,
    pub ink: Color,
    pub muted: Color,
    /// The main button and the focus. Text on it has the background's colour.
    pub accent: Color,
    /// Fifteen's first row of stones.
    pub stone: Color,
    /// Stars, and other prizes.
    pub gold: Color,
    /// The Daily's banner, whose text is white.
    pub banner: Color,
    /// Whether panels get a line of ink around them.
    pub outlined: bool,
    /// For 2, 4, … 512 and 1K, and then around again.
    pub tiles: [Color; 10],
    /// On tiles and stones.
    pub numbers: Color,
    /// It tells one round of the tiles' colours from the next.
    pub rim: Color,
    pub sizes: Sizes,
    pub times: Times,
}

/// In per cent of the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub circles: u32,
    pub line: u32,
    pub rim: u32,
    pub numbers: u32,
}

pub fn factor(per_cent: u32) -> f32 {
    per_cent as f32 / 100.0
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThemeChoice {
    System,
    BuiltIn(&'static Theme),
    Own,
}

impl ThemeChoice {
    pub fn name(self) -> Message {
        match self {
            ThemeChoice::System => message!(theme_system),
            ThemeChoice::BuiltIn(theme) => theme.name,
            ThemeChoice::Own => message!(theme_own),
        }
    }
}

impl Theme {
    pub fn tile(&self, exponent: u8) -> Color {
        self.tiles[(usize::from(exponent) + 9) % 10]
    }

    /// For a stone whose place is in this row, from zero.
    pub fn stone_of_row(&self, row: usize) -> Color {
        match row {
            0 => self.stone,
            _ => self.stone.mix(self.tile(8 - row as u8), 0.85),
        }
    }

    pub fn by_id(id: &str) -> Option<&'static Theme> {
        THEMES.iter().find(|theme| theme.id == id)
    }

    pub fn for_system(dark: bool, more_contrast: bool) -> &'static Theme {
        &THEMES[if more_contrast { 2 } else { usize::from(dark) }]
    }
}

const fn colors(hexes: [u32; 10]) -> [Color; 10] {
    let mut colors = [WHITE; 10];
    let mut index = 0;
    while index < colors.len() {
        colors[index] = rgb(hexes[index]);
        index += 1;
    }
    colors
}

/// Where nothing else is chosen or asked for.
pub const WARM: Theme = Theme {
    id: "warm",
    name: message!(theme_warm),
    background: rgb(0xfbf8ef),
    panel: rgb(0xeadfcf),
    slot: rgb(0xddd0bc),
    card: rgb(0xffffff),
    ink: rgb(0x4a4238),
    muted: rgb(0x6b6053),
    accent: rgb(0xa8440a),
    stone: rgb(0x0b918f),
    gold: rgb(0xd99a00),
    banner: rgb(0x7440b8),
    outlined: false,
    tiles: colors([0x8f8275, 0xb58d00, 0xe8701a, 0xc92f2f, 0xc2398a, 0x7440b8, 0x2b7fdb, 0x0b918f, 0x3f8f33, 0x3c3a32]),
    numbers: WHITE,
    rim: WHITE,
    sizes: Sizes { circles: 100, line: 100, rim: 100, numbers: 100 },
    times: Times::USUAL,
};

pub static THEMES: [Theme; 5] = [
    WARM,
    Theme {
        id: "dark",
        name: message!(theme_dark),
        background: rgb(0x17161b),
        panel: rgb(0x2b2a33),
        slot: rgb(0x383742),
        card: rgb(0x1f1e25),
        ink: rgb(0xf3eee5),
        muted: rgb(0xaaa6b4),
        accent: rgb(0xf5a55c),
        stone: rgb(0x0f807f),
        gold: rgb(0xf2c038),
        banner: rgb(0x6432a8),
        tiles: colors([
            0x8f8275, 0xb48c02, 0xe76f19, 0xc9302f, 0xc3398a, 0x7a34c5, 0x2b7fdb, 0x0b918f, 0x3f8f33, 0x555b6b,
        ]),
        ..WARM
    },
    Theme {
        id: "contrast",
        name: message!(theme_contrast),
        background: rgb(0xffffff),
        panel: rgb(0xffffff),
        slot: rgb(0xdcdcdc),
        card: rgb(0xffffff),
        ink: rgb(0x000000),
        muted: rgb(0x262626),
        accent: rgb(0x0036c4),
        stone: rgb(0x10307a),
        gold: rgb(0x8a6100),
        banner: rgb(0x50209a),
        outlined: true,
        tiles: colors([
            0x6b6259, 0x806c00, 0xc04b00, 0xa00020, 0xc0208f, 0x50209a, 0x0b68d0, 0x00757a, 0x1f6a10, 0x111111,
        ]),
        ..WARM
    },
    Theme {
        id: "colour-blind",
        name: message!(theme_colour_blind),
        background: rgb(0xf7f8fa),
        panel: rgb(0xe2e6ec),
        slot: rgb(0xd0d6df),
        card: rgb(0xffffff),
        ink: rgb(0x20252e),
        muted: rgb(0x535c6a),
        accent: rgb(0x0a5cad),
        stone: rgb(0x2868b0),
        gold: rgb(0xb98300),
        banner: rgb(0x592a99),
        tiles: colors([
            0x909395, 0xb58d19, 0x750003, 0x228ff1, 0x592a99, 0xb14700, 0x30756b, 0xb255a1, 0x35533c, 0x1a1a29,
        ]),
        ..WARM
    },
    Theme {
        id: "lagoon",
        name: message!(theme_lagoon),
        background: rgb(0x06222e),
        panel: rgb(0x0e3646),
        slot: rgb(0x17475a),
        card: rgb(0x092a38),
        ink: rgb(0xe6f7f7),
        muted: rgb(0x94bfc8),
        accent: rgb(0x62e0cf),
        stone: rgb(0x12839a),
        gold: rgb(0xf2c84b),
        banner: rgb(0x5a3cc4),
        tiles: colors([
            0x828c9f, 0x029fa8, 0xe0701f, 0x7549f3, 0xd63a4f, 0x2f9e55, 0x006abc, 0xca4eaf, 0x9a8f10, 0x7a5a48,
        ]),
        ..WARM
    },
];

/// Each theme's saved name and background, light, dark and high contrast first, for a page to show before its first frame.
pub fn theme_backgrounds() -> Vec<(&'static str, String)> {
    THEMES.iter().map(|theme| (theme.id, theme.background.css())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use palette::color_difference::{Ciede2000, Wcag21RelativeContrast};
    use palette::{FromColor, Lab, LinSrgb, Srgb};

    type Vision = [[f32; 3]; 3];
    const FULL: Vision = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    /// Protanopia, deuteranopia and tritanopia in linear RGB, after Machado, Oliveira and Fernandes (2009).
    const DICHROMATS: [Vision; 3] = [
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
    ];

    fn linear(Color([red, green, blue, _]): Color) -> LinSrgb {
        Srgb::new(red, green, blue).into_linear()
    }

    fn contrast(a: Color, b: Color) -> f32 {
        linear(a).relative_contrast(linear(b))
    }

    fn closest_tiles(theme: &Theme, vision: Vision) -> f32 {
        let seen = theme.tiles.map(|color| {
            let c = linear(color);
            let [red, green, blue] = vision.map(|[r, g, b]| (r * c.red + g * c.green + b * c.blue).clamp(0.0, 1.0));
            Lab::from_color(LinSrgb::new(red, green, blue))
        });
        (0..10).flat_map(|a| (0..a).map(move |b| seen[a].difference(seen[b]))).fold(f32::MAX, f32::min)
    }

    #[test]
    fn text_and_numbers_are_legible() {
        for theme in &THEMES {
            for text in [theme.ink, theme.muted, theme.accent] {
                for ground in [theme.background, theme.panel, theme.card] {
                    assert!(contrast(text, ground) >= 4.5, "{}: {} on {}", theme.id, text.css(), ground.css());
                }
            }
            assert!(contrast(WHITE, theme.banner) >= 4.5, "{}", theme.id);
            assert!((0..5).all(|row| contrast(WHITE, theme.stone_of_row(row)) >= 3.0), "{}", theme.id);
            let least = if theme.outlined { 4.5 } else { 3.0 };
            assert!((1..=10).all(|exponent| contrast(WHITE, theme.tile(exponent)) >= least), "{}", theme.id);
        }
    }

    #[test]
    fn the_ten_colours_are_clearly_apart() {
        for theme in THEMES.iter().filter(|theme| theme.id != "colour-blind") {
            assert!(closest_tiles(theme, FULL) >= 20.0, "{}: {}", theme.id, closest_tiles(theme, FULL));
        }
        let safe = Theme::by_id("colour-blind").unwrap();
        for vision in DICHROMATS.into_iter().chain([FULL]) {
            assert!(closest_tiles(safe, vision) >= 13.0, "{}", closest_tiles(safe, vision));
        }
        assert!(closest_tiles(&THEMES[0], DICHROMATS[1]) < 13.0, "the simulation tells the themes apart");
    }

    #[test]
    fn colour_follows_the_exponent_modulo_ten() {
        let warm = &THEMES[0];
        assert_eq!([1, 11, 21].map(|exponent| warm.tile(exponent)), [rgb(0x8f8275); 3]);
        assert_eq!([10, 20, 30].map(|exponent| warm.tile(exponent)), [rgb(0x3c3a32); 3]);
    }
}
