//! A value with arrows to the one before and the one after.

use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::fonts::{BODY, LABEL, NOTE};
use crate::ui::scene::{Control, Scene};
use crate::ui::widgets::{LEFT_ICON, RIGHT_ICON, TARGET, end_width, side_padding};
use crate::words::{Message, Text, text};

/// Of the value and its arrows, where the name stands beside them.
const VALUE_WIDTH: f32 = 196.0;

/// The name of a value with arrows beside it, and those of the arrows.
pub struct ChoiceName {
    pub name: Message,
    pub previous: Message,
    pub next: Message,
}

/// The [`ChoiceName`] of a message and its attributes.
macro_rules! choice_name {
    ($name:ident) => {
        $crate::ui::menu::ChoiceName {
            name: $crate::words::message!($name),
            previous: $crate::words::message!($name.previous),
            next: $crate::words::message!($name.next),
        }
    };
}
pub(crate) use choice_name;

pub struct Choice {
    pub name: ChoiceName,
    pub value: Text,
    pub previous: Action,
    pub next: Action,
}

impl Choice {
    /// `step` gives the action that goes this many values on.
    pub fn new<A: Into<Action>>(name: ChoiceName, value: Text, step: impl Fn(i8) -> A) -> Choice {
        Choice { name, value, previous: step(-1).into(), next: step(1).into() }
    }

    pub(super) fn draw(&self, mut area: Rect, scene: &mut Scene) {
        let (theme, name) = (scene.theme, scene.words(&self.name.name.into()));
        scene.card(area);
        let padding = side_padding(area.width);
        let is_beside = scene.is_in_list && padding + BODY.width(&name) + VALUE_WIDTH <= area.width;
        let arrow = if is_beside { TARGET } else { end_width(52.0, area.width) };
        if is_beside {
            let mut left = area.cut_left(area.width - VALUE_WIDTH);
            left.cut_left(padding);
            scene.fitted(&name, left, Align::Left, BODY, theme.ink);
        }
        let arrows = [
            (area.cut_left(arrow), LEFT_ICON, self.name.previous, &self.previous),
            (area.cut_right(arrow), RIGHT_ICON, self.name.next, &self.next),
        ];
        let mut lines = area.inset(0.0, area.height / 2.0 - 18.0);
        if !is_beside {
            scene.fitted(&name, lines.cut_top(15.0), Align::Center, NOTE, theme.muted);
        }
        scene.fitted(&scene.words(&self.value), lines, Align::Center, LABEL, theme.ink);
        self.add_control(area, scene).repeats = true;
        for (area, icon, name, action) in arrows {
            scene.icon(icon, area.center(), 0.9, theme.ink);
            scene.stepper(&name.into(), area, action.clone());
        }
    }

    pub(super) fn add_control<'a>(&self, area: Rect, scene: &'a mut Scene) -> &'a mut Control {
        let spoken = scene.words(&text!(choice_spoken, name = self.name.name, value = self.value.clone()));
        let control = scene.pressable(Role::Button, &spoken, area, Some(self.next.clone()));
        control.sideways = Some([self.previous.clone(), self.next.clone()]);
        control
    }
}
