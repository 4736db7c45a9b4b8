//! The player's own look: a theme to start from, and what has been changed of it.

mod error;
mod json;
pub mod parameters;
pub mod shade;
mod warning;

use super::theme::{THEMES, Theme};
pub use json::LOOK_LIMIT;
pub use warning::warning;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub start: &'static Theme,
    /// With the parameters changed, but not yet the colours that follow from them.
    theme: Theme,
    /// In per cent. Unlike the rest it holds in every theme, as a browser's zoom does.
    pub text_size: u32,
}

impl Default for Look {
    fn default() -> Self {
        Look::of(&THEMES[0])
    }
}

impl Look {
    pub fn of(start: &'static Theme) -> Look {
        Look { start, theme: *start, text_size: 100 }
    }

    /// With that theme's colours, and its own sizes and times.
    pub fn starting_from(self, start: &'static Theme) -> Look {
        Look { start, theme: Theme { sizes: self.theme.sizes, times: self.theme.times, ..*start }, ..self }
    }

    /// Whether nothing of the theme has been changed.
    pub fn is_plain(&self) -> bool {
        self.theme == *self.start
    }

    pub fn theme(&self) -> Theme {
        let (start, mut theme) = (self.start, self.theme);
        if theme.panel != start.panel {
            theme.slot = theme.panel.mix(theme.ink, 0.1);
        }
        if (theme.background, theme.ink) != (start.background, start.ink) {
            theme.card = theme.background;
            theme.muted = theme.ink.mix(theme.background, 0.15);
        }
        theme
    }
}
