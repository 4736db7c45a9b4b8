//! The web shell: canvases, invisible elements over them, and localStorage.

#![cfg(target_arch = "wasm32")]

#[cfg(feature = "bench")]
mod bench;
mod canvas;
mod clock;
mod dom;
mod field;
mod history;
mod input;
mod keys;
mod rehearsal;
mod requests;
mod sound;
mod storage;
mod tree;
mod wake_lock;

use clock::time_at;
use connect_it::{App, Event, Node, Platform, ShellText};
use dom::{Outcome, window};
use std::cell::{OnceCell, RefCell};
use wasm_bindgen::prelude::*;

/// From the start of a frame. The rest of it is the browser's, which needs less if no pixel has changed.
const THINKING_MILLISECONDS: f64 = 8.0;
const THINKING_UNSEEN_MILLISECONDS: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Blank,
    Drawn,
    Finished,
}

struct Shell {
    app: App,
    canvas: canvas::Canvas,
    tree: tree::Tree,
    history: history::History,
    clock_change: clock::ClockChange,
    wake_lock: wake_lock::WakeLock,
    rehearsal: rehearsal::Rehearsal,
    /// Whether an animation frame has been asked for.
    frame_requested: bool,
    /// Whether the browser has been asked to keep the saves.
    is_kept: bool,
    start: Start,
    /// Laying the tree out, and cutting the picture around its board, would delay the first frame.
    waiting_tree: Option<Vec<Node>>,
    timer: Option<i32>,
    on_frame: Closure<dyn Fn(f64)>,
    on_timer: Closure<dyn Fn()>,
}

thread_local! {
    static SHELL: OnceCell<RefCell<Shell>> = const { OnceCell::new() };
}

/// An error here is a broken page, so it goes the way of a panic: to the message that `boot.js` shows.
fn with_shell<T>(work: impl FnOnce(&mut Shell) -> Outcome<T>) -> T {
    SHELL.with(|shell| work(&mut shell.get().unwrap().borrow_mut())).unwrap_or_else(|_| std::process::abort())
}

/// Whether the shell itself is at work, and so has caused the event that is being handled.
fn is_busy() -> bool {
    SHELL.with(|shell| shell.get().is_none_or(|shell| shell.try_borrow().is_err()))
}

/// Only Safari on an iPhone or iPad says.
fn is_home_screen_app() -> Option<bool> {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    /// In `host.js`.
    #[wasm_bindgen(js_name = readLicences)]
    fn read_licences() -> Vec<u8>;
}

/// Hands the app an event that happened at `monotonic`, and paints the result with the next frame.
fn send_at(monotonic: f64, event: Event) {
    let requests = with_shell(|shell| {
        shell.request_frame()?;
        let was_asking = shell.app.asks_for_text();
        let requests = shell.app.handle(time_at(monotonic), event);
        if !was_asking && shell.app.asks_for_text() {
            shell.frame(monotonic)?;
        }
        if !shell.is_kept && shell.app.has_progress() {
            shell.is_kept = true;
            storage::ask_to_keep();
        }
        sound::fade_out_if_inaudible(&shell.app);
        // A hidden page gets no frame, and loses its lock.
        shell.wake_lock.follow(&shell.app);
        Ok(requests)
    });
    requests.into_iter().for_each(requests::obey);
}

fn send(event: Event) {
    send_at(now(), event);
}

impl Shell {
    fn request_frame(&mut self) -> Outcome {
        self.rehearsal.pause();
        if !std::mem::replace(&mut self.frame_requested, true) {
            window().request_animation_frame(self.on_frame.as_ref().unchecked_ref())?;
        }
        Ok(())
    }

    /// What need not delay the first frame.
    fn finish_start(&mut self) -> Outcome {
        self.app.handle(time_at(now()), Event::StoreChanged);
        if is_home_screen_app() == Some(true) && !self.app.has_progress() {
            self.app.handle(time_at(now()), Event::Tell(ShellText::SavesAreInSafari));
        }
        self.start = Start::Finished;
        sound::prepare(&self.app);
        self.request_frame()
    }

    fn frame(&mut self, monotonic: f64) -> Outcome {
        let time = time_at(monotonic);
        if let Some(event) = self.clock_change.news(time) {
            self.app.handle(time, event);
        }
        let mut frame = self.app.frame(time);
        self.waiting_tree = frame.tree.or(self.waiting_tree.take());
        frame.tree = self.waiting_tree.take_if(|_| self.start == Start::Finished);
        self.canvas.show(&mut self.app, &frame, monotonic)?;
        self.tree.follow_language(&frame)?;
        sound::play(&mut self.app);
        self.wake_lock.follow(&self.app);
        if let Some(nodes) = frame.tree {
            self.tree.update(nodes)?;
        }
        if self.start == Start::Blank {
            self.start = Start::Drawn;
            dom::after(0, || with_shell(Shell::finish_start))?;
        }
        self.tree.correct_field(&frame.ink)?;
        self.tree.announce(&frame.announcements);
        self.history.follow(frame.depth, frame.wake_in == Some(0.0));

        if let Some(timer) = self.timer.take() {
            window().clear_timeout_with_handle(timer);
        }
        match frame.wake_in {
            Some(0.0) => {
                let spare = if frame.damage.is_empty() { THINKING_UNSEEN_MILLISECONDS } else { THINKING_MILLISECONDS };
                while now() < monotonic + spare && self.app.think_more() {}
                self.request_frame()?;
            }
            // A millisecond more, since a browser's clock is coarse and an early wake would only ask for another.
            Some(delay) => {
                let (callback, delay) =
                    (self.on_timer.as_ref().unchecked_ref(), (f64::from(delay) + monotonic - now()) as i32 + 2);
                self.timer = Some(window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay)?);
            }
            None => {}
        }
        if self.start == Start::Finished && !self.frame_requested {
            self.rehearsal.resume(&self.app)?;
        }
        Ok(())
    }
}

/// Tells the app of the page's size and pixel ratio, if they have changed, and paints at once: the old picture no longer fits.
fn fit() {
    with_shell(|shell| match shell.canvas.fit()? {
        Some(viewport) => {
            shell.app.handle(time_at(now()), Event::Resize(viewport));
            if shell.start == Start::Blank { shell.request_frame() } else { shell.frame(now()) }
        }
        None => Ok(()),
    });
}

#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    let mut platform = Platform::default();
    platform.can_vibrate = requests::can_vibrate();
    platform.shows_text_fields = true;
    platform.address = history::address();
    platform.licences = String::from_utf8(read_licences()).unwrap_or_default();
    platform.has_two_stores = is_home_screen_app().is_some();
    let seed = getrandom::u64().map_err(|_| "no random numbers")?;
    let shell = Shell {
        app: App::lazy(seed, Box::new(storage::LocalStore), platform),
        canvas: canvas::Canvas::new()?,
        tree: tree::Tree::new()?,
        history: history::History::default(),
        clock_change: clock::ClockChange::default(),
        wake_lock: wake_lock::WakeLock::default(),
        rehearsal: rehearsal::Rehearsal::default(),
        frame_requested: false,
        start: Start::Blank,
        waiting_tree: None,
        is_kept: false,
        timer: None,
        on_frame: Closure::new(|monotonic| {
            with_shell(|shell| {
                shell.frame_requested = false;
                shell.frame(monotonic)
            });
        }),
        on_timer: Closure::new(|| with_shell(|shell| shell.frame(now()))),
    };
    SHELL.with(|cell| drop(cell.set(RefCell::new(shell))));
    input::listen()?;
    sound::listen()?;
    history::listen()?;
    fit();
    Ok(())
}
