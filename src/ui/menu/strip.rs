//! A mark for each move of a game, over its accuracy. The marks differ in shape as well as in colour.

use crate::basics::geometry::{Point, Rect, point};
use crate::basics::rating::Rating;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{NOTE, SMALL_LABEL};
use crate::ui::scene::Scene;
use crate::words::text;

const MOST_PITCH: f32 = 21.0;
const LINE: f32 = 19.0;
/// About so many times as many columns as rows.
const FLATNESS: usize = 10;
const KEY_MARK: f32 = 12.0;
const KEY_GAP: f32 = 10.0;

pub struct Strip {
    pub moves: usize,
    /// Of those that have been judged so far.
    pub ratings: Vec<Rating>,
    /// In per cent, once all have been.
    pub accuracy: Option<u32>,
}

impl Scene {
    /// `None` for a move that is still to be judged.
    pub fn rating_mark(&mut self, rating: Option<Rating>, center: Point, side: f32) {
        let theme = self.theme;
        match rating {
            None => self.disc(center, side * 0.4, theme.slot),
            Some(Rating::Good) => self.fill(Rect::square(center, side), side * 0.22, theme.tile(9)),
            Some(Rating::Loose) => self.disc(center, side * 0.86, theme.gold),
            Some(Rating::Costly) => {
                for arm in [point(0.33, 0.33) * side, point(0.33, -0.33) * side] {
                    self.line(center - arm, center + arm, side * 0.26, theme.tile(4));
                }
            }
        }
    }
}

impl Strip {
    /// Its columns, its rows, and the pitch of both.
    fn grid(&self, width: f32) -> (usize, usize, f32) {
        let rows = (self.moves.div_ceil(FLATNESS) + 1).isqrt().max(2);
        let columns = self.moves.div_ceil(rows).max(1);
        (columns, rows, (width / columns as f32).min(MOST_PITCH))
    }

    pub(super) fn height(&self, width: f32) -> f32 {
        let (_, rows, pitch) = self.grid(width);
        rows as f32 * pitch + LINE
    }

    pub(super) fn draw(&self, area: Rect, scene: &mut Scene) {
        let (columns, _, pitch) = self.grid(area.width);
        let marks = area.narrowed(columns as f32 * pitch);
        for index in 0..self.moves {
            let place = point((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            scene.rating_mark(self.ratings.get(index).copied(), point(marks.x, marks.y) + place * pitch, pitch * 0.8);
        }
        let mut line = area.narrowed(marks.width.max(280.0)).inset(pitch * 0.1, 0.0).cut_bottom(LINE - 2.0);
        let Some(percent) = self.accuracy else {
            scene.animate();
            let words = scene.words(&text!(accuracy_pending));
            return scene.label(Role::Text, &words, line, Align::Center, NOTE, scene.theme.muted);
        };
        let (accuracy, counts) =
            (scene.words(&text!(accuracy, percent)), Rating::ALL.map(|it| it.count_in(&self.ratings)));
        let [good, loose, costly] = counts;
        scene.control(Role::Text, &scene.words(&text!(accuracy_spoken, percent, good, loose, costly)), area, None);

        // What the marks mean, as far as there is room.
        let names = [text!(rating_good), text!(rating_loose), text!(rating_costly)].map(|name| scene.words(&name));
        let widths = names.each_ref().map(|name| KEY_GAP + KEY_MARK + 2.0 + NOTE.width(name));
        let has_key = SMALL_LABEL.width(&accuracy) + widths.iter().sum::<f32>() <= line.width;
        for index in (0..names.len()).rev().filter(|_| has_key) {
            let mut place = line.cut_right(widths[index]);
            place.cut_left(KEY_GAP);
            scene.rating_mark(Some(Rating::ALL[index]), place.cut_left(KEY_MARK).center(), KEY_MARK * 0.8);
            scene.fitted(&names[index], place, Align::Right, NOTE, scene.theme.muted);
        }
        scene.fitted(&accuracy, line, if has_key { Align::Left } else { Align::Center }, SMALL_LABEL, scene.theme.ink);
    }
}
