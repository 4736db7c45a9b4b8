//! What a puzzle asks, with a dot for each of the moves that it can be done in.

use crate::basics::geometry::{Rect, point};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{HEADING, SMALL};
use crate::ui::scene::Scene;
use crate::words::Text;

const TITLE_HEIGHT: f32 = 21.0;
const DOTS_HEIGHT: f32 = 20.0;
const MOST_PITCH: f32 = 17.0;

#[derive(Clone, PartialEq)]
pub struct Task {
    pub title: Text,
    pub dots: u32,
    pub moves: u32,
    /// It says in words what the dots count, or why there are none.
    pub note: Text,
}

impl Task {
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect) {
        let theme = scene.theme;
        scene.label(
            Role::Text,
            &scene.words(&self.title),
            area.cut_top(TITLE_HEIGHT),
            Align::Center,
            HEADING,
            theme.ink,
        );
        // Enlarged, the note needs their room.
        if self.dots > 0 && !scene.is_compact {
            self.draw_dots(scene, area.cut_top(DOTS_HEIGHT));
        }
        scene.label(Role::Text, &scene.words(&self.note), area, Align::Center, SMALL, theme.muted);
    }

    fn draw_dots(&self, scene: &mut Scene, row: Rect) {
        let theme = scene.theme;
        let pitch = (row.width / self.dots as f32).min(MOST_PITCH);
        let used = if self.moves > self.dots { theme.muted } else { theme.accent };
        for dot in 0..self.dots {
            let center = row.center() + point((dot as f32 - (self.dots - 1) as f32 / 2.0) * pitch, 0.0);
            if dot < self.moves {
                scene.disc(center, pitch * 0.62, used);
            } else {
                scene.ring(center, pitch * 0.62, 1.5, theme.muted);
            }
        }
    }
}
