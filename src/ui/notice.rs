//! How a notice looks and where it goes, and the badge that says that saving fails.

use super::contrast::legible;
use super::fonts::{NOTE, SMALL};
use super::layout::margin;
use super::motion::{ease_out, phase};
use super::scene::{Control, Reach, Scene};
use super::widgets::{LINE_HEIGHT, RADIUS, paragraph_height};
use crate::basics::geometry::{Point, Rect, point, rect};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::services::notices::{FADE_MILLISECONDS, Notices};
use crate::words::text;

const PADDING: Point = point(10.0, 9.0);
const LEAST_WIDTH: f32 = 110.0;
const MOST_WIDTH: f32 = 460.0;
/// Of a compact screen's height: a title and one button.
const LEAST_LEFT: f32 = 116.0;
/// Kept clear around what it must not cover.
const CLEARANCE: f32 = 2.0;
/// What the badge needs beyond a screen's margin.
pub const BADGE_ROOM: f32 = 8.0;

/// At the top of `room`, which it may overflow.
fn card(text: &str, room: Rect) -> Rect {
    let inner = room.width.min(MOST_WIDTH) - 2.0 * PADDING.x;
    let widest = SMALL.wrap(text, inner).into_iter().map(|line| SMALL.width(line)).fold(0.0, f32::max);
    let height = paragraph_height(text, SMALL, inner) + 2.0 * PADDING.y;
    Rect { height, ..room }.narrowed(widest + 2.0 * PADDING.x + 1.0)
}

/// The largest rectangles in `room` that touch no obstacle.
fn free_rooms(room: Rect, obstacles: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut rooms = vec![room];
    for obstacle in obstacles {
        let (hit, mut clear): (Vec<Rect>, Vec<Rect>) = rooms.iter().partition(|room| room.overlaps(obstacle));
        for part in hit.into_iter().flat_map(|room| room.around(obstacle)) {
            let is_large = part.width >= LEAST_WIDTH && part.height >= 2.0 * SMALL.size;
            if is_large && !clear.iter().any(|other| other.encloses(part)) {
                clear.push(part);
            }
        }
        rooms = clear;
    }
    rooms
}

/// A place that covers no control, no board and no title, and if it can no text either.
pub fn free_place(text: &str, scene: &Scene) -> Option<Rect> {
    let is_needed = |control: &Control| {
        control.reach != Reach::Nobody || matches!(control.role, Role::Grid(_) | Role::Dialog | Role::Heading)
    };
    // A logo's screen is one button, and a cell lies within its board.
    let solid = || scene.controls.iter().filter(|control| control.rect != scene.area && control.role != Role::Cell);
    [true, false].into_iter().find_map(|spares_text| {
        let obstacles = solid().filter(|control| spares_text || is_needed(control));
        let areas = obstacles.map(|control| control.window.unwrap_or(control.rect).inset(-CLEARANCE, -CLEARANCE));
        let rooms = free_rooms(scene.area.inset(margin(scene.area) / 2.0, margin(scene.area) / 2.0), areas);
        let cards =
            rooms.into_iter().filter_map(|room| Some(card(text, room)).filter(|card| card.height <= room.height));
        cards.min_by(|a, b| a.height.total_cmp(&b.height).then(a.y.total_cmp(&b.y)))
    })
}

/// Takes a place from `area`, for a screen that has none free. On a compact one that is at the bottom, away from the
/// title, and covers what lies there if a board or too little would be left.
pub fn make_room(text: &str, area: &mut Rect, scene: &Scene) -> Rect {
    let mut room = area.inset(margin(*area), margin(*area));
    let card = card(text, room);
    if !scene.is_compact {
        area.cut_top(card.bottom() - area.y);
        return card;
    }
    let card = Rect { y: room.cut_bottom(card.height).y.max(card.y), ..card };
    // It must not turn an upright screen into a sideways one either.
    let least = if scene.is_sideways() { LEAST_LEFT } else { area.width };
    if scene.board.is_none() && card.y - area.y >= least {
        area.height = card.y - area.y;
    }
    card
}

pub fn draw(notices: &Notices, card: Rect, scene: &mut Scene) {
    let Some((text, age, left)) = notices.shown(scene.language) else { return };
    let shown = phase(age.min(left), 0.0, FADE_MILLISECONDS);
    scene.wake_in(if shown < 1.0 { 0.0 } else { left - FADE_MILLISECONDS });
    scene.notice = Some(card);
    scene.fill(card, RADIUS, scene.theme.ink.with_opacity(ease_out(shown)));
    let mut rest = card.inset(PADDING.x, PADDING.y);
    for line in SMALL.wrap(&text, rest.width) {
        scene.fitted(
            line,
            rest.cut_top(SMALL.size * LINE_HEIGHT),
            Align::Center,
            SMALL,
            legible(scene.theme.background, scene.theme.ink).with_opacity(shown),
        );
    }
}

fn badge_in(area: Rect) -> Rect {
    rect(area.x + 14.0, area.y, 78.0, 16.0)
}

/// The badge hangs from the top edge for as long as saving fails. It is read with the page.
pub fn add_badge(area: Rect, scene: &mut Scene) {
    scene.control(Role::Text, &scene.words(&text!(not_saved_badge)), badge_in(area), None);
}

/// It is drawn over all else, so that no dialog hides it.
pub fn draw_badge(area: Rect, scene: &mut Scene) {
    let (theme, badge) = (scene.theme, badge_in(area));
    scene.fill(badge, 8.0, theme.accent);
    scene.fitted(
        &scene.words(&text!(not_saved_badge)),
        badge,
        Align::Center,
        NOTE,
        legible(theme.background, theme.accent),
    );
}
