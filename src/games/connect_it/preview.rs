//! Above the board: the tile that the chain in hand would make, or else the next goal.

use super::board::{Board, CELLS, merged};
use super::trail::Glow;
use crate::basics::geometry::{Point, Rect, point};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::fonts::NOTE;
use crate::ui::motion::{ease_out, stepped};
use crate::ui::scene::Scene;
use crate::ui::tile::GROWTH_STEPS;
use crate::words::format::short_label;
use crate::words::{Text, text};

const MOST_DIAMETER: f32 = 76.0;
const MOST_GOAL: f32 = 62.0;
const LINE: f32 = 14.0;
const MOST_PIP_PITCH: f32 = 12.0;
const MOST_PIPS_WIDTH: f32 = 120.0;
/// Of the pips and the words, where they stand beside the tile.
const SIDE_WIDTH: f32 = 120.0;

pub struct Preview<'a> {
    pub board: &'a Board,
    pub chain: &'a [usize],
    pub glow: Glow,
    /// An exponent, in a mode that is played for tiles.
    pub goal: Option<u8>,
    /// What the chain's tile will land beside, if that is worth saying.
    pub landing: Option<Text>,
}

/// The length at which a chain of this `length` makes a larger tile, if the board has room for it.
fn next_doubling(length: usize) -> Option<usize> {
    Some((length + 1).next_power_of_two()).filter(|&longer| longer <= CELLS)
}

/// `count` of them in a row from `first` on, of which `filled` have the `color`.
fn pips(scene: &mut Scene, first: Point, count: usize, filled: usize, color: Color) {
    let pitch = pip_pitch(count);
    for pip in 0..count {
        let color = if pip < filled { color } else { scene.theme.slot.mix(scene.theme.muted, 0.15) };
        scene.disc(first + point((pip as f32 + 0.5) * pitch, 0.0), pitch * 0.72, color);
    }
}

fn pip_pitch(count: usize) -> f32 {
    MOST_PIP_PITCH.min(MOST_PIPS_WIDTH / count as f32)
}

impl Preview<'_> {
    pub fn draw(&self, scene: &mut Scene, mut area: Rect) {
        let theme = scene.theme;
        let is_wide = area.width > 2.0 * area.height;
        let mut notes = if is_wide {
            area.cut_bottom(5.0);
            area = area.narrowed(area.height + SIDE_WIDTH);
            area.cut_right(SIDE_WIDTH).inset(4.0, area.height / 2.0 - LINE)
        } else {
            area.cut_bottom(2.0 * LINE)
        };
        let tile = Rect::square(area.center(), area.height.min(MOST_DIAMETER));
        if let Some(goal) = self.goal {
            scene.hollow_tile(tile.center(), tile.width.min(MOST_GOAL) * 0.92, goal);
        }
        if self.glow.size > 0.0 {
            scene.tile(
                tile.center(),
                tile.width * stepped(ease_out(self.glow.size), GROWTH_STEPS / 2.0),
                self.glow.exponent,
            );
        }

        let (x, align) = if is_wide { (notes.x, Align::Left) } else { (notes.center().x, Align::Center) };
        let Some(&first) = self.chain.first() else {
            if self.goal.is_some() {
                let y = if is_wide {
                    notes.center().y
                } else {
                    (tile.center().y + MOST_GOAL / 2.0).min(tile.bottom()) + LINE * 0.7
                };
                scene.lettering(&scene.words(&text!(preview_goal)), point(x, y), align, NOTE, theme.muted);
            }
            return;
        };
        let length = self.chain.len();
        let count = next_doubling(length).unwrap_or(length);
        let start = if is_wide { x } else { x - pip_pitch(count) * count as f32 / 2.0 };
        let row = point(start, notes.cut_top(LINE).center().y + 1.0);
        pips(scene, row, count, length, theme.tile(self.glow.exponent));
        let anchor = point(x, notes.center().y + 1.0);
        if let Some(landing) = &self.landing {
            let words = scene.words(landing);
            scene.lettering(&words, anchor, align, NOTE, theme.ink);
            scene.control(Role::Text, &words, notes, None);
            return;
        }
        let words = match count - length {
            0 => text!(preview_length, count = length),
            more => text!(preview_more, count = more, tile = short_label(merged(self.board.0[first], count))),
        };
        scene.lettering(&scene.words(&words), anchor, align, NOTE, theme.muted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pips_end_at_the_first_length_that_makes_more() {
        for length in 1..=CELLS {
            let first_better = (length..=CELLS).find(|&longer| merged(1, longer) > merged(1, length));
            assert_eq!(next_doubling(length), first_better, "{length}");
        }
    }
}
