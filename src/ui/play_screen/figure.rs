//! A named value beside the board, such as the score.

use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{NOTE, filling};
use crate::ui::scene::Scene;
use crate::words::format::number;
use crate::words::{Text, text};

/// Shares of its height: its name's line, and the size of its value.
const NAME_SHARE: f32 = 0.36;
const VALUE_SHARE: f32 = 0.58;

/// As it is spoken, and as it is drawn.
pub struct FigureName {
    pub spoken: Text,
    pub capitals: Text,
}

/// The [`FigureName`] of a message and its attribute.
macro_rules! figure_name {
    ($name:ident) => {
        $crate::ui::play_screen::FigureName {
            spoken: $crate::words::text!($name),
            capitals: $crate::words::text!($name.capitals),
        }
    };
}
pub(crate) use figure_name;

impl FigureName {
    pub fn map(self, change: impl Fn(Text) -> Text) -> FigureName {
        FigureName { spoken: change(self.spoken), capitals: change(self.capitals) }
    }
}

pub struct Figure {
    pub name: FigureName,
    /// Drawn where the name has no room.
    pub short_name: Option<Text>,
    pub value: Text,
    /// Drawn in the value's place while that counts up.
    pub passing: Option<Text>,
    pub is_urgent: bool,
}

impl Figure {
    pub fn new(name: FigureName, value: Text) -> Figure {
        Figure { name, short_name: None, value, passing: None, is_urgent: false }
    }

    pub fn counting(name: FigureName, value: u128, counted: Option<u128>) -> Figure {
        Figure { passing: counted.map(number), ..Figure::new(name, number(value)) }
    }

    pub(super) fn draw(&self, scene: &mut Scene, area: Rect, align: Align) {
        let theme = scene.theme;
        let mut name = scene.words(&self.name.capitals);
        if let Some(short) = self.short_name.as_ref().filter(|_| NOTE.width(&name) > area.width) {
            name = scene.words(short);
        }
        let mut rest = area;
        let line = rest.cut_top(area.height * NAME_SHARE);
        scene.fitted(&name, line, align, NOTE, theme.muted);
        let color = if self.is_urgent { theme.accent } else { theme.ink };
        let value = scene.words(self.passing.as_ref().unwrap_or(&self.value));
        scene.fitted(&value, rest, align, filling(area.height * VALUE_SHARE), color);
        let spoken = text!(figure_spoken, name = self.name.spoken.clone(), value = self.value.clone());
        scene.control(Role::Text, &scene.words(&spoken), area, None);
    }
}
