//! Replays recorded events at 60 Hz, a frame at a time, natively or in a browser.

use crate::app::App;
use crate::protocol::event::{Event, Platform, Time};
use crate::protocol::output::PixelRect;
use crate::save::store::MemoryStore;
use std::collections::VecDeque;

/// What is timed in a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// The app's whole frame, from scene to upload.
    Ours,
    /// The same scene, painted whole with path fills and uploaded whole.
    Baseline,
    /// A memory copy of the damaged pixels.
    Floor,
}

pub const METHODS: [Method; 3] = [Method::Ours, Method::Baseline, Method::Floor];

pub struct Replay {
    app: App,
    events: VecDeque<(f64, Event)>,
    method: Method,
    whole: PixelRect,
    /// Two pictures of the whole screen, for the baseline and the floor.
    scratch: Vec<u8>,
    copy: Vec<u8>,
    now: f64,
    /// Milliseconds and damaged pixels of each frame in which something changed.
    pub frames: Vec<(f64, u32)>,
}

impl Replay {
    /// `recording` is JSON. Its events at time zero set the stage and are not timed.
    pub fn new(recording: &str, method: Method) -> Replay {
        let events = serde_json::from_str(recording).expect("a recording");
        let (app, whole) = (
            App::new(1, Box::<MemoryStore>::default(), Platform::default()),
            PixelRect { x: 0, y: 0, width: 0, height: 0 },
        );
        Replay { app, events, method, whole, scratch: Vec::new(), copy: Vec::new(), now: 0.0, frames: Vec::new() }
    }

    /// Returns whether there is more.
    pub fn step(&mut self, clock: &dyn Fn() -> f64, upload: &mut dyn FnMut(PixelRect, &[u8])) -> bool {
        let time = |monotonic: f64| Time { monotonic, wall: Some(monotonic as i64) };
        while self.events.front().is_some_and(|event| event.0 <= self.now) {
            let (at, event) = self.events.pop_front().expect("there is one");
            if let Event::Resize(viewport) = event {
                (self.whole.width, self.whole.height) = (viewport.width, viewport.height);
                self.scratch = vec![1; (viewport.width * viewport.height * 4) as usize];
                self.copy = self.scratch.clone();
            }
            self.app.handle(time(at), event);
        }
        let before = clock();
        let frame = self.app.frame(time(self.now));
        let start = if self.method == Method::Ours { before } else { clock() };
        match self.method {
            _ if frame.damage.is_empty() => {}
            Method::Ours => self.app.paint(&frame.damage, upload),
            Method::Baseline => {
                self.app.paint_plainly(&mut self.scratch);
                upload(self.whole, &self.scratch);
            }
            Method::Floor => {
                for area in &frame.damage {
                    for first in (area.y..area.y + area.height).map(|y| (y * self.whole.width + area.x) as usize * 4) {
                        let row = first..first + area.width as usize * 4;
                        self.copy[row.clone()].copy_from_slice(&self.scratch[row]);
                    }
                }
            }
        }
        if self.now > 0.0 && !frame.damage.is_empty() {
            self.frames.push((clock() - start, frame.damage.iter().map(|area| area.width * area.height).sum()));
        }
        self.now += 1000.0 / 60.0;
        frame.wake_in == Some(0.0) || !self.events.is_empty()
    }
}
