//! A game in a list: its board in small, how it stands, and what a press does.

use crate::basics::geometry::{Grid, Point, Rect, point};
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::fonts::{LABEL, SMALL, SMALL_LABEL};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::widgets::{LINE_HEIGHT, PLAY_ICON, TARGET, paragraph_height};
use crate::words::{Language, Text, text};

const PADDING: f32 = 10.0;
const BOARD: f32 = 54.0;
const NARROW_BOARD: f32 = 32.0;

/// Only the colours of its tiles, row by row.
pub struct SmallBoard {
    pub cells: Vec<Option<Color>>,
    pub is_round: bool,
}

pub struct GameRow {
    pub board: SmallBoard,
    pub standing: Text,
    pub detail: Text,
    /// The button's name.
    pub verb: Text,
    pub action: Action,
    /// For a button apart, where the row's own does something else.
    pub watch: Option<Action>,
}

/// Where a row's parts lie.
struct Places {
    board: Rect,
    standing: Rect,
    detail: Rect,
    verb: Rect,
}

fn standing_font(width: f32) -> Font {
    if width < 320.0 { SMALL_LABEL } else { LABEL }
}

impl SmallBoard {
    fn draw(&self, area: Rect, scene: &mut Scene) {
        let grid = Grid { area, size: self.cells.len().isqrt() };
        let side = grid.pitch() * 0.88;
        let radius = if self.is_round { side } else { side * 0.2 };
        for (cell, color) in self.cells.iter().enumerate() {
            scene.fill(Rect::square(grid.center(cell), side), radius, color.unwrap_or(scene.theme.slot));
        }
    }
}

impl GameRow {
    /// From the top left of `area` on. The verb stands beside the other words, or in a narrow row below them.
    fn places(&self, area: Rect, language: Language) -> Places {
        let is_narrow = area.width < NARROW;
        let side = if is_narrow { NARROW_BOARD } else { BOARD };
        let mut rest = Rect { height: f32::MAX, ..area.inset(PADDING, 0.0) }.moved(point(0.0, PADDING));
        let board = Rect { height: side, ..rest.cut_left(side) };
        rest.cut_left(PADDING);
        let height_of = |text: &Text, font, width| paragraph_height(&language.words(text), font, width);
        let verb_width = if is_narrow { 0.0 } else { SMALL_LABEL.width(&language.words(&self.verb)) + PADDING };
        let standing_height = height_of(&self.standing, standing_font(area.width), rest.width - verb_width);
        let detail_height = height_of(&self.detail, SMALL, rest.width);
        rest.cut_top(((side - standing_height - detail_height) / 2.0).max(0.0));
        let mut standing = rest.cut_top(standing_height);
        let beside = standing.cut_right(verb_width).cut_top(standing_font(area.width).size * LINE_HEIGHT);
        let detail = rest.cut_top(detail_height);
        let verb = if is_narrow { rest.cut_top(SMALL_LABEL.size * LINE_HEIGHT) } else { beside };
        Places { board, standing, detail, verb }
    }

    /// What the button to watch takes of a row of this `width`: at its right, or in a narrow one at its foot.
    fn for_watch(&self, width: f32) -> Point {
        match self.watch {
            None => point(0.0, 0.0),
            Some(_) if width < NARROW => point(0.0, TARGET),
            Some(_) => point(TARGET, 0.0),
        }
    }

    pub(super) fn height(&self, width: f32, language: Language) -> f32 {
        let taken = self.for_watch(width);
        let Places { board, detail, verb, .. } =
            self.places(Rect { width: width - taken.x, ..Rect::default() }, language);
        board.bottom().max(detail.bottom()).max(verb.bottom()) + PADDING + taken.y
    }

    pub(super) fn draw(&self, card: Rect, scene: &mut Scene) {
        let (theme, verb, taken) = (scene.theme, scene.words(&self.verb), self.for_watch(card.width));
        let mut area = card;
        let beside = if taken.y > 0.0 { area.cut_bottom(taken.y) } else { area.cut_right(taken.x) };
        // A full list has thousands of tiles.
        if card.overlaps(scene.area) {
            let places = self.places(area, scene.language);
            let (ink, muted) = (legible(theme.ink, theme.card), legible(theme.muted, theme.card));
            scene.card(card);
            self.board.draw(places.board, scene);
            scene.wrapped(&scene.words(&self.standing), places.standing, Align::Left, standing_font(area.width), ink);
            scene.wrapped(&scene.words(&self.detail), places.detail, Align::Left, SMALL, muted);
            scene.fitted(&verb, places.verb, Align::Right, SMALL_LABEL, legible(theme.accent, theme.card));
            if self.watch.is_some() {
                let edge = if taken.y > 0.0 { Rect { height: 1.0, ..beside } } else { Rect { width: 1.0, ..beside } };
                scene.fill(edge, 0.0, scene.hairline());
                scene.icon(PLAY_ICON, beside.center(), 0.9, muted);
            }
        }
        let spoken = text!(history_spoken, standing = self.standing.clone(), detail = self.detail.clone());
        let spoken = scene.words(&spoken);
        scene.pressable(Role::Button, &verb, area, Some(self.action.clone())).value.clone_from(&spoken);
        if self.watch.is_some() {
            scene.pressable(Role::Button, &scene.words(&text!(watch)), beside, self.watch.clone()).value = spoken;
        }
    }
}
