//! The window's loop: wait, hand over events, show the frame.

use crate::buffer::Buffer;
use crate::clock;
use crate::requests::Requests;
use crate::screen::Screen;
use crate::sound::Speaker;
use crate::store::FileStore;
use anyhow::{Context, Result};
use connect_it::{App, Event, Platform, Request, Store, Viewport};
use minifb::{Window, WindowOptions};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// In CSS pixels.
const FIRST_SIZE: [f32; 2] = [900.0, 620.0];
const FRAME: Duration = Duration::from_micros(16_667);
/// However fast the mouse reports, frames come no closer than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);

fn open_window(screen: &Screen) -> Result<Window> {
    let [width, height] = FIRST_SIZE.map(|side| (side * screen.window_units()) as usize);
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new("Connect-it!", width, height, options).context("cannot open a window")?;
    window.set_target_fps(0);
    Ok(window)
}

pub fn run(link: Option<String>, folder: PathBuf) -> Result<()> {
    let mut screen = Screen::connect()?;
    let mut window = open_window(&screen)?;
    screen.attach(&mut window)?;

    let (store, mut platform) = (FileStore::new(folder), Platform::default());
    platform.can_quit = true;
    let mut app = App::new(getrandom::u64().map_err(anyhow::Error::msg)?, Box::new(store.clone()), platform);
    let (mut requests, mut buffer) = (Requests::default(), Buffer::default());
    let mut speaker = Speaker::default();
    let mut events: VecDeque<Event> = link.map(Event::Link).into_iter().collect();
    let (mut viewport, mut trouble, mut due, mut shown) = (None, None, None::<Instant>, Instant::now());

    'open: while window.is_open() {
        let present = screen.viewport(&window);
        if viewport.replace(present) != Some(present) {
            let [width, height] = [present.width, present.height].map(|side| side.min(Viewport::MAX_SIDE) as usize);
            // Windows keeps the buffer's address, so the new one must be shown before anything else happens.
            (buffer, due) = (Buffer { pixels: vec![0; width * height], width, height }, Some(shown));
            events.push_front(Event::Resize(present));
        }
        if std::mem::replace(&mut trouble, store.trouble()) != trouble {
            events.push_back(Event::StoreChanged);
        }
        while let Some(event) = events.pop_front() {
            for request in app.handle(clock::now(), event) {
                if request == Request::Quit {
                    break 'open;
                }
                events.extend(requests.obey(request));
            }
            due = Some(due.map_or(shown + SHORTEST_FRAME, |due| due.min(shown + SHORTEST_FRAME)));
        }
        if due.is_some_and(|due| due <= Instant::now()) {
            shown = Instant::now();
            let frame = app.frame(clock::now());
            app.paint(&frame.damage, |area, rgba| buffer.take_in(area, rgba));
            screen.show(&mut window, &buffer, &frame.damage)?;
            speaker.follow(&mut app);
            due =
                frame.wake_in.map(|milliseconds| shown + FRAME.max(Duration::from_millis(milliseconds.ceil() as u64)));
        }
        let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        events.extend(screen.wait(&mut window, &buffer, patience)?);
    }
    app.handle(clock::now(), Event::Visible(false));
    store.flush()
}
