//! A slider: a whole number that is dragged, tapped, or stepped with the arrow keys.

use super::action::{Action, Dial};
use super::scene::{Control, Scene};
use super::shape::Align;
use super::widgets::RADIUS;
use crate::geometry::{Point, Rect, point};
use crate::output::Role;

const KNOB: f32 = 22.0;
const RAIL: f32 = 6.0;
const NAME_SHARE: f32 = 0.32;

#[derive(Clone)]
pub struct Slider {
    pub label: &'static str,
    pub value: u32,
    pub most: u32,
    pub dial: Dial,
    /// What Enter does.
    pub press: Action,
}

/// Along which the knob's centre moves.
fn rail(area: Rect) -> Rect {
    area.inset(KNOB, (area.height - RAIL) / 2.0)
}

/// What a pointer at `at` does to the control, if that is a slider.
pub fn setting(control: &Control, at: Point) -> Option<Action> {
    let (Role::Slider(most), Some([Action::Nudge(dial, _), _])) = (control.role, control.sideways) else { return None };
    let rail = rail(control.rect);
    let share = ((at.x - rail.x) / rail.width).clamp(0.0, 1.0);
    Some(Action::Set(dial, (share * most as f32).round() as u32))
}

impl Scene {
    /// With its name on its left.
    pub fn named_slider(&mut self, slider: &Slider, mut area: Rect) {
        self.panel(area, RADIUS);
        let mut name = area.cut_left(area.width * NAME_SHARE);
        name.cut_left(16.0);
        self.fitted(slider.label, name, Align::Left, 17.0, self.theme.ink);
        self.bare_slider(slider, area);
    }

    pub fn slider(&mut self, slider: &Slider, area: Rect) -> &mut Control {
        self.panel(area, RADIUS);
        self.bare_slider(slider, area)
    }

    fn bare_slider(&mut self, slider: &Slider, area: Rect) -> &mut Control {
        let theme = self.theme;
        let rail = rail(area);
        let filled = Rect { width: rail.width * slider.value as f32 / slider.most.max(1) as f32, ..rail };
        self.fill(rail, RAIL, theme.muted.mix(theme.panel, 0.6));
        self.fill(filled, RAIL, theme.accent);
        self.disc(point(filled.right(), rail.center().y), KNOB, theme.accent);
        let control = self.pressable(Role::Slider(slider.most), slider.label, area, Some(slider.press));
        control.value = slider.value.to_string();
        control.sideways = Some([Action::Nudge(slider.dial, -1), Action::Nudge(slider.dial, 1)]);
        control
    }
}
