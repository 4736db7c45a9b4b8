//! Signs drawn with a few strokes.

use crate::basics::geometry::{Point, point};
use crate::drawing::shape::Color;
use crate::ui::scene::Scene;

/// Strokes in a box from -10 to 10.
pub type Icon = &'static [[i8; 4]];
pub const MENU_ICON: Icon = &[[-8, -6, 8, -6], [-8, 0, 8, 0], [-8, 6, 8, 6]];
pub const LEFT_ICON: Icon = &[[3, -7, -4, 0], [-4, 0, 3, 7]];
pub const RIGHT_ICON: Icon = &[[-3, -7, 4, 0], [4, 0, -3, 7]];
pub const CLOSE_ICON: Icon = &[[-6, -6, 6, 6], [-6, 6, 6, -6]];
pub const PLAY_ICON: Icon = &[[-5, -7, 7, 0], [7, 0, -5, 7], [-5, 7, -5, -7]];
pub const TICK_ICON: Icon = &[[-7, 1, -2, 6], [-2, 6, 7, -5]];
pub const CHART_ICON: Icon = &[[-7, 8, -7, 2], [0, 8, 0, -8], [7, 8, 7, -3]];
/// A clock's hands in an arrow that turns back.
pub const HISTORY_ICON: Icon = &[
    [-8, -4, -3, -9],
    [-3, -9, 4, -9],
    [4, -9, 9, -4],
    [9, -4, 9, 4],
    [9, 4, 4, 9],
    [4, 9, -3, 9],
    [-3, 9, -7, 6],
    [-9, -9, -9, -3],
    [-9, -3, -4, -3],
    [1, -4, 1, 1],
    [1, 1, 4, 3],
];
pub const SHARE_ICON: Icon =
    &[[0, 2, 0, -9], [-4, -5, 0, -9], [4, -5, 0, -9], [-8, 1, -8, 8], [-8, 8, 8, 8], [8, 8, 8, 1]];

impl Scene {
    pub fn icon(&mut self, icon: Icon, center: Point, scale: f32, color: Color) {
        for &[x0, y0, x1, y1] in icon {
            let place = |x: i8, y: i8| center + point(x.into(), y.into()) * scale;
            self.line(place(x0, y0), place(x1, y1), 2.3 * scale, color);
        }
    }

    /// Its lines are finer than an icon's, since it has more of them.
    pub fn globe(&mut self, center: Point, color: Color) {
        const WIDTH: f32 = 1.7;
        const MERIDIAN: [(f32, f32); 6] = [(0.0, -9.2), (2.9, -5.8), (4.1, -2.0), (4.1, 2.0), (2.9, 5.8), (0.0, 9.2)];
        self.ring(center, 21.0, WIDTH, color);
        self.line(center - point(9.0, 0.0), center + point(9.0, 0.0), WIDTH, color);
        for side in [-1.0, 1.0] {
            let corners = MERIDIAN.map(|(x, y)| center + point(x * side, y));
            corners.windows(2).for_each(|pair| self.line(pair[0], pair[1], WIDTH, color));
        }
    }

    /// An arrow along the unit vector `along`, to go on a disc of this `diameter`.
    pub fn arrow(&mut self, center: Point, along: Point, diameter: f32, color: Color) {
        let (tip, across) = (center + along * (diameter * 0.24), point(-along.y, along.x));
        for way in [along * -0.48, (across + along) * -0.2, (across - along) * 0.2] {
            self.line(tip, tip + way * diameter, diameter * 0.11, color);
        }
    }
}
