//! A slider: a whole number that is dragged, tapped, or stepped with the arrow keys.

use super::action::{Action, Dial};
use super::fonts::{BODY, SMALL, SMALL_LABEL};
use super::layout::NARROW;
use super::scene::{Control, Scene};
use super::widgets::{Icon, TARGET, end_width, side_padding};
use crate::basics::geometry::{Point, Rect, point, rect};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::words::{Text, text};

const KNOB: f32 = 22.0;
const RAIL: f32 = 6.0;
const NAME_SHARE: f32 = 0.32;
const COLOUR_RAIL: f32 = 14.0;
const BELOW_NAME: Point = point(0.0, 12.0);
pub(super) const MINUS_ICON: Icon = &[[-6, 0, 6, 0]];
pub(super) const PLUS_ICON: Icon = &[[-6, 0, 6, 0], [0, -6, 0, 6]];

#[derive(Clone)]
pub struct Slider {
    pub label: Text,
    pub value: u32,
    pub most: u32,
    pub dial: Dial,
    /// What Enter does.
    pub press: Action,
}

/// A slider that shows its value, between buttons for a step down and a step up.
pub struct Gauge {
    pub slider: Slider,
    pub reading: Text,
    /// For each of its positions, if it chooses among colours.
    pub colors: Vec<Color>,
}

/// Along which the knob's centre moves.
pub(super) fn rail(area: Rect) -> Rect {
    area.inset(KNOB, (area.height - RAIL) / 2.0)
}

/// For a name above the rail.
fn name_line(area: Rect) -> Rect {
    rect(area.x, area.center().y - 24.0, area.width, 22.0).inset(side_padding(area.width), 0.0)
}

/// What a pointer at `at` does to the control, if that is a slider.
pub fn setting(control: &Control, at: Point) -> Option<Action> {
    let (Role::Slider(most), &Some([Action::Nudge(dial, _), _])) = (control.role, &control.sideways) else {
        return None;
    };
    let rail = rail(control.rect);
    let share = ((at.x - rail.x) / rail.width).clamp(0.0, 1.0);
    Some(Action::Set(dial, (share * most as f32).round() as u32))
}

impl Scene {
    /// With its name on its left, or in a narrow column above it.
    pub fn named_slider(&mut self, slider: &Slider, mut area: Rect) {
        self.card(area);
        if area.width < NARROW {
            self.fitted(&self.words(&slider.label), name_line(area), Align::Left, SMALL, self.theme.ink);
            self.plain_rail(slider, rail(area).moved(BELOW_NAME));
            self.slider_control(slider, area);
            return;
        }
        let mut name = area.cut_left(area.width * NAME_SHARE);
        name.cut_left(16.0);
        self.fitted(&self.words(&slider.label), name, Align::Left, BODY, self.theme.ink);
        self.bare_slider(slider, area);
    }

    pub fn slider(&mut self, slider: &Slider, area: Rect) -> &mut Control {
        self.card(area);
        self.bare_slider(slider, area)
    }

    pub fn gauge(&mut self, Gauge { slider, reading, colors }: &Gauge, mut area: Rect) {
        let (theme, card) = (self.theme, area);
        self.card(card);
        let reading = &self.words(reading);
        let mut line = name_line(area);
        self.fitted(reading, line.cut_right(SMALL_LABEL.width(reading) + 8.0), Align::Right, SMALL_LABEL, theme.ink);
        self.fitted(&self.words(&slider.label), line, Align::Left, SMALL, theme.ink);

        let end = end_width(TARGET, area.width);
        let ends = [
            (area.cut_left(end), MINUS_ICON, text!(slider_less, name = slider.label.clone()), -1),
            (area.cut_right(end), PLUS_ICON, text!(slider_more, name = slider.label.clone()), 1),
        ];
        match colors[..] {
            [] => self.plain_rail(slider, rail(area).moved(BELOW_NAME)),
            _ => self.colour_rail(slider, colors, rail(area).moved(BELOW_NAME)),
        }
        let control = self.slider_control(slider, area);
        control.reading.clone_from(reading);
        control.frame = Some(card);
        for (area, icon, name, steps) in ends {
            self.icon(icon, area.center() + BELOW_NAME, 1.0, theme.ink);
            self.stepper(&name, area, Action::Nudge(slider.dial, steps));
        }
    }

    fn bare_slider(&mut self, slider: &Slider, area: Rect) -> &mut Control {
        self.plain_rail(slider, rail(area));
        self.slider_control(slider, area)
    }

    fn plain_rail(&mut self, slider: &Slider, rail: Rect) {
        let theme = self.theme;
        let filled = Rect { width: slider.way(rail), ..rail };
        self.fill(rail, RAIL, theme.muted.mix(theme.panel, 0.6));
        self.fill(filled, RAIL, theme.accent);
        self.disc(point(filled.right(), rail.center().y), KNOB, theme.accent);
    }

    fn colour_rail(&mut self, slider: &Slider, colors: &[Color], rail: Rect) {
        let at = |way: f32| point(rail.x + way, rail.center().y);
        let step = rail.width / slider.most as f32;
        self.disc(at(0.0), COLOUR_RAIL, colors[0]);
        self.disc(at(rail.width), COLOUR_RAIL, colors[colors.len() - 1]);
        for (index, &color) in colors.iter().enumerate() {
            // Each reaches under the next, so that no gap shows between them.
            let (start, end) = (((index as f32 - 0.5) * step).max(0.0), ((index + 1) as f32 * step).min(rail.width));
            self.fill(rect(rail.x + start, rail.center().y - COLOUR_RAIL / 2.0, end - start, COLOUR_RAIL), 0.0, color);
        }
        self.disc(at(slider.way(rail)), KNOB + 2.0, self.theme.ink);
        self.disc(at(slider.way(rail)), KNOB - 4.0, colors[slider.value as usize]);
    }

    pub(super) fn slider_control(&mut self, slider: &Slider, area: Rect) -> &mut Control {
        let control =
            self.pressable(Role::Slider(slider.most), &self.words(&slider.label), area, Some(slider.press.clone()));
        control.value = slider.value.to_string();
        control.sideways = Some([Action::Nudge(slider.dial, -1), Action::Nudge(slider.dial, 1)]);
        control
    }
}

impl Slider {
    /// How far its knob is along `rail`.
    fn way(&self, rail: Rect) -> f32 {
        rail.width * self.value as f32 / self.most.max(1) as f32
    }
}
