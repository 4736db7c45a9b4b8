//! One of the best results, as a line in a game's menu.

use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{LABEL, SMALL};
use crate::ui::scene::Scene;
use crate::ui::widgets::side_padding;
use crate::words::Text;
use crate::words::format::list;

pub struct Standing {
    /// Its place, or its size.
    pub rank: Text,
    pub result: Text,
    pub note: Text,
}

impl Standing {
    pub(super) fn height(roominess: f32) -> f32 {
        32.0 + 8.0 * roominess
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let [rank, result, note] = [&self.rank, &self.result, &self.note].map(|text| scene.words(text));
        let mut rest = area.inset(side_padding(area.width), 0.0);
        scene.fitted(&rank, rest.cut_left(SMALL.width(&rank) + 12.0), Align::Left, SMALL, theme.muted);
        // The result needs the room more, and a page of its own has all.
        if LABEL.width(&result) + SMALL.width(&note) + 8.0 <= rest.width {
            scene.fitted(&note, rest, Align::Right, SMALL, theme.muted);
        }
        scene.fitted(&result, rest, Align::Left, LABEL, theme.ink);
        let spoken = list([&self.rank, &self.result, &self.note].into_iter().filter(|it| !it.is_empty()).cloned());
        scene.control(Role::Text, &scene.words(&spoken), area, None);
    }
}
