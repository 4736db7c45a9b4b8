//! The course of a game as curves over its moves. It is a slider, on which any of them can be chosen.

use super::action::Action;
use super::fonts::NOTE;
use super::layout::NARROW;
use super::scene::Scene;
use super::slider::{MINUS_ICON, PLUS_ICON, Slider, rail};
use super::theme::Theme;
use super::widgets::TARGET;
use crate::basics::geometry::{Point, Rect, point};
use crate::basics::rating::Rating;
use crate::drawing::shape::{Align, Color};
use crate::words::format::list;
use crate::words::{Text, text};

const KEY_HEIGHT: f32 = 22.0;
const KEY_LINE: f32 = 10.0;
const MOST_SEGMENTS: usize = 60;
/// With less room for a move than this, a finger needs buttons to step.
const LEAST_PITCH: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Own,
    Par,
    Rival,
}

pub struct Curve {
    pub whose: Whose,
    pub name: Text,
    /// From zero to one: at the start, and after each move.
    pub heights: Vec<f32>,
}

pub struct Graph {
    /// The player's own is the first.
    pub curves: Vec<Curve>,
    /// Positions of the slider.
    pub mistakes: Vec<usize>,
    pub slider: Slider,
    /// Of its present position.
    pub reading: Text,
}

impl Whose {
    /// They differ in width as well as in colour.
    fn stroke(self, theme: &Theme) -> (f32, Color) {
        match self {
            Whose::Own => (3.0, theme.accent),
            Whose::Par => (5.0, theme.muted.mix(theme.card, 0.62)),
            Whose::Rival => (1.5, theme.ink),
        }
    }
}

impl Graph {
    pub fn draw(&self, card: Rect, scene: &mut Scene) {
        let (theme, steps, mut area) = (scene.theme, self.slider.most as usize, card);
        scene.card(card);
        let has_steppers = card.width >= NARROW && rail(card).width < LEAST_PITCH * steps as f32;
        let ends = has_steppers.then(|| [area.cut_left(TARGET), area.cut_right(TARGET)]);
        let plot = Rect { y: area.y + KEY_HEIGHT + 2.0, height: area.height - KEY_HEIGHT - 12.0, ..rail(area) };
        let place = |curve: &Curve, step: usize| -> Point {
            let height = curve.heights.get(step).copied().unwrap_or(0.0);
            point(plot.x + plot.width * step as f32 / steps.max(1) as f32, plot.bottom() - plot.height * height)
        };
        for curve in self.curves.iter().rev() {
            let (last, (width, color)) = (curve.heights.len().saturating_sub(1).min(steps), curve.whose.stroke(&theme));
            let corners = Vec::from_iter((0..last).step_by(steps.div_ceil(MOST_SEGMENTS).max(1)).chain([last]));
            corners.windows(2).for_each(|pair| scene.line(place(curve, pair[0]), place(curve, pair[1]), width, color));
        }
        if let Some(own) = self.curves.first() {
            let chosen = place(own, self.slider.value as usize);
            scene.line(point(chosen.x, plot.y), point(chosen.x, plot.bottom() + 4.0), 1.5, theme.muted);
            for &step in &self.mistakes {
                scene.disc(place(own, step), 14.0, theme.card);
                scene.rating_mark(Some(Rating::Costly), place(own, step), 10.0);
            }
            scene.ring(chosen, 18.0, 2.5, theme.ink);
        }
        self.draw_key(Rect { height: KEY_HEIGHT, ..card }.inset(10.0, 0.0), scene);

        let reading = list([self.reading.clone()].into_iter().chain(self.curves.iter().map(|it| it.name.clone())));
        let reading = scene.words(&reading);
        let control = scene.slider_control(&self.slider, area);
        control.reading = reading;
        control.frame = Some(card);
        let steppers = [(MINUS_ICON, text!(replay_step_back), -1), (PLUS_ICON, text!(replay_step), 1)];
        for (area, (icon, name, steps)) in ends.into_iter().flatten().zip(steppers) {
            scene.icon(icon, area.center() + point(0.0, KEY_HEIGHT / 3.0), 1.0, theme.ink);
            scene.stepper(&name, area, Action::Nudge(self.slider.dial, steps));
        }
    }

    /// As many names as there is room for.
    fn draw_key(&self, mut line: Rect, scene: &mut Scene) {
        for curve in &self.curves {
            let (name, (width, color)) = (scene.words(&curve.name), curve.whose.stroke(&scene.theme));
            if KEY_LINE + 6.0 + NOTE.width(&name) > line.width {
                return;
            }
            let start = point(line.cut_left(KEY_LINE + 6.0).x, line.center().y + 1.0);
            scene.line(start, start + point(KEY_LINE, 0.0), width, color);
            scene.lettering(&name, point(line.x, start.y), Align::Left, NOTE, scene.theme.ink);
            line.cut_left(NOTE.width(&name) + 10.0);
        }
    }
}
