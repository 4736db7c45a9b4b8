//! How far each screen is scrolled, and how it glides on when a finger lets go.

use super::focus::Focus;
use crate::protocol::event::Key;
use crate::ui::scene::{Control, ControlId, Overflow, Scene};

/// In layout units a millisecond, and by how much that falls each millisecond.
const TOP_SPEED: f32 = 4.0;
const FRICTION: f32 = 0.003;
/// A finger's speed is its mean over about this time.
const MEMORY_MILLISECONDS: f32 = 40.0;
const LINE: f32 = 48.0;
/// Kept clear around the focus.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct Scroll {
    /// For each level from the home screen down. A dialog is a level.
    offsets: Vec<f32>,
    speed: f32,
    /// The finger's latest way and the time that it took, both fading.
    way: f32,
    time: f32,
    /// The focus, as last brought into view.
    followed: Option<ControlId>,
    /// Whether the next frame is to show the control last used, even if no ring marks it.
    is_adrift: bool,
}

impl Scroll {
    pub fn offset(&self, level: usize) -> f32 {
        self.offsets.get(level).copied().unwrap_or(0.0)
    }

    /// A screen that is returned to is as it was left.
    pub fn enter(&mut self, level: usize) {
        if level + 1 >= self.offsets.len() {
            self.offsets.truncate(level);
        }
        self.offsets.resize(level + 1, 0.0);
        self.speed = 0.0;
        self.followed = None;
    }

    /// Returns whether anything moved.
    pub fn by(&mut self, distance: f32, scene: &Scene) -> bool {
        let (Some(offset), Some(overflow)) = (self.offsets.last_mut(), scene.overflow) else { return false };
        let before = offset.min(overflow.most);
        *offset = (before + distance).clamp(0.0, overflow.most);
        *offset != before
    }

    pub fn is_gliding(&self) -> bool {
        self.speed != 0.0
    }

    pub fn stop(&mut self) {
        self.speed = 0.0;
        self.way = 0.0;
        self.time = 0.0;
    }

    pub fn drag(&mut self, distance: f32, scene: &Scene) {
        self.way += distance;
        self.by(distance, scene);
    }

    pub fn let_go(&mut self) {
        self.speed = (self.way / self.time.max(MEMORY_MILLISECONDS)).clamp(-TOP_SPEED, TOP_SPEED);
    }

    pub fn advance(&mut self, milliseconds: f32, scene: &Scene) {
        let kept = MEMORY_MILLISECONDS / (MEMORY_MILLISECONDS + milliseconds);
        self.way *= kept;
        self.time = self.time * kept + milliseconds;
        if self.is_gliding() && milliseconds > 0.0 {
            let slower = (self.speed.abs() - FRICTION * milliseconds).max(0.0).copysign(self.speed);
            let lasted = (self.speed - slower).abs() / FRICTION;
            let has_moved = self.by((self.speed + slower) / 2.0 * lasted, scene);
            self.speed = if has_moved { slower } else { 0.0 };
        }
    }

    /// For when everything has changed its size.
    pub fn keep_in_view(&mut self) {
        self.followed = None;
        self.is_adrift = true;
    }

    /// For a screen that has just appeared. Returns whether that scrolled.
    pub fn center_on_spotlight(&mut self, scene: &Scene) -> bool {
        let Some((spotlight, overflow)) = scene.spotlight.zip(scene.overflow) else { return false };
        self.by(spotlight.center().y - overflow.window.center().y, scene)
    }

    /// Brings a focus that has moved into view. Returns whether that scrolled.
    pub fn follow(&mut self, focus: &Focus, scene: &Scene) -> bool {
        let focused = if std::mem::take(&mut self.is_adrift) { focus.control(scene) } else { focus.shown(scene) };
        let id = focused.map(|control| control.id.clone());
        let has_moved = self.followed != id;
        self.followed = id;
        let Some(&Control { rect, window: Some(window), .. }) = focused.filter(|_| has_moved) else { return false };
        let below = (rect.bottom() + MARGIN - window.bottom()).max(0.0);
        self.by(below.min(rect.y - MARGIN - window.y), scene)
    }

    /// Returns whether it took the key. An arrow scrolls while no control that way is near, so that no text is skipped.
    pub fn key(&mut self, key: Key, focused: Option<&Control>, scene: &Scene) -> bool {
        let Some(Overflow { window, most }) = scene.overflow else { return false };
        let from = focused.filter(|control| control.window.is_some()).map(|control| control.rect.y);
        let near = window.inset(0.0, -LINE);
        let is_near = |control: &&Control| control.window.is_some() && near.contains(control.rect.center());
        let mut stops = scene.controls.iter().filter(|control| scene.is_focus_stop(control)).filter(is_near);
        let distance = match key {
            // They move on the board.
            Key::Down | Key::Up if scene.board.is_some() => return false,
            Key::Down if !stops.any(|stop| from.is_some_and(|y| stop.rect.y > y)) => LINE,
            Key::Up if !stops.any(|stop| from.is_some_and(|y| stop.rect.y < y)) => -LINE,
            Key::PageDown => window.height - LINE,
            Key::PageUp => LINE - window.height,
            Key::End => most,
            Key::Home => -most,
            _ => return false,
        };
        // At the end an arrow goes on to the next control, but a held paging key must not jump to the focus.
        self.by(distance, scene) || !matches!(key, Key::Down | Key::Up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::geometry::rect;
    use crate::ui::theme::WARM;

    /// Where a page comes to rest after a drag of 100 units in 100 ms, a rest, and frames of this length.
    fn flicked(rest: f32, frame: f32) -> f32 {
        let mut scene = Scene::new(&WARM, rect(0.0, 0.0, 300.0, 500.0));
        scene.scrolling(scene.area, 9000.0, |_, _| ());
        let mut scroll = Scroll::default();
        scroll.enter(0);
        for _ in 0..10 {
            scroll.advance(10.0, &scene);
            scroll.drag(10.0, &scene);
        }
        scroll.advance(rest, &scene);
        scroll.let_go();
        while scroll.is_gliding() {
            scroll.advance(frame, &scene);
        }
        scroll.enter(1);
        assert_eq!(scroll.offset(1), 0.0);
        scroll.enter(0);
        scroll.offset(0)
    }

    #[test]
    fn a_flick_glides_as_far_at_any_frame_rate_and_a_finger_that_rested_does_not() {
        for frame in [4.0, 16.7, 1000.0] {
            assert!((flicked(0.0, frame) - (100.0 + 1.0 / (2.0 * FRICTION))).abs() < 1.0, "{frame}");
        }
        assert!(flicked(200.0, 16.7) < 101.0);
    }
}
