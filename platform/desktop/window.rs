//! The window's loop: wait, hand over events, show the frame.

use crate::buffer::{Buffer, give_memory_back};
use crate::callbacks::Callbacks;
use crate::clock;
use crate::requests::Requests;
use crate::screen::Screen;
use crate::signals::Signals;
use crate::sound::Speaker;
use crate::store::{self, FileStore};
use anyhow::{Context, Result};
use connect_it::{App, Event, Platform, Request, Store, Viewport};
use minifb::{Window, WindowOptions};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// In CSS pixels.
const FIRST_SIZE: [f32; 2] = [900.0, 620.0];
const FRAME: Duration = Duration::from_micros(16_667);
/// From the start of a frame.
const THINKING: Duration = Duration::from_millis(10);
/// However fast the mouse reports, frames come no closer than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);

fn open_window(screen: &Screen) -> Result<Window> {
    let [width, height] = FIRST_SIZE.map(|side| (side * screen.window_units()) as usize);
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new("Connect-it!", width, height, options).context("cannot open a window")?;
    window.set_target_fps(0);
    Ok(window)
}

/// With the play time since the last move.
fn save_finally(app: &RefCell<App>, store: &FileStore) -> Result<()> {
    if let Ok(mut app) = app.try_borrow_mut() {
        app.handle(clock::now(), Event::Visible(false));
    }
    store.flush()
}

fn draw_whole(app: &RefCell<App>, viewport: Viewport) -> Option<Vec<u8>> {
    let mut app = app.try_borrow_mut().ok()?;
    app.handle(clock::now(), Event::Resize(viewport));
    app.frame(clock::now());
    Some(app.pixels())
}

fn callbacks(app: &Rc<RefCell<App>>, store: &FileStore) -> Callbacks {
    let (ending_app, drawing_app, store) = (app.clone(), app.clone(), store.clone());
    Callbacks {
        on_forced_exit: Box::new(move || drop(save_finally(&ending_app, &store))),
        draw_whole: Box::new(move |viewport| draw_whole(&drawing_app, viewport)),
    }
}

pub fn run(link: Option<String>, folder: PathBuf) -> Result<()> {
    let signals = Signals::catch()?;
    let mut screen = Screen::connect()?;
    let mut window = open_window(&screen)?;

    store::sweep(&folder);
    let (store, mut platform) = (FileStore::new(folder), Platform::default());
    platform.can_quit = true;
    platform.licences = include_str!("../licences/desktop.txt").into();
    let seed = getrandom::u64().map_err(anyhow::Error::msg)?;
    let app = Rc::new(RefCell::new(App::new(seed, Box::new(store.clone()), platform)));
    screen.attach(&mut window, callbacks(&app, &store))?;
    let (mut requests, mut buffer) = (Requests::default(), Buffer::default());
    // On Windows minifb repaints from the buffer last shown, which must live until another is.
    let mut retired = None::<Buffer>;
    let mut speaker = Speaker::default();
    let mut events = VecDeque::from([Event::Languages(sys_locale::get_locales().collect())]);
    events.extend(sys_locale::get_locale().map(Event::Locale).into_iter().chain(link.map(Event::Link)));
    let (mut viewport, mut trouble, mut due, mut shown) = (None, None, None::<Instant>, Instant::now());

    let mut clock_change = 0;

    'open: while window.is_open() && !signals.has_come() {
        let present = screen.viewport(&window);
        // A minimised window has no size on Windows.
        if present.width > 0 && present.height > 0 && viewport.replace(present) != Some(present) {
            let [width, height] = [present.width, present.height].map(|side| side.min(Viewport::MAX_SIDE) as usize);
            let resized = Buffer { pixels: vec![0; width * height], width, height };
            retired.get_or_insert(std::mem::replace(&mut buffer, resized));
            due = Some(shown);
            events.push_front(Event::Resize(present));
        }
        if std::mem::replace(&mut trouble, store.trouble()) != trouble {
            events.push_back(Event::StoreChanged);
        }
        if std::mem::replace(&mut clock_change, clock::change_before_midnight()) != clock_change {
            events.push_back(Event::ClockChange(clock_change));
        }
        while let Some(event) = events.pop_front() {
            let asked = app.borrow_mut().handle(clock::now(), event);
            for request in asked {
                if request == Request::Quit {
                    break 'open;
                }
                events.extend(requests.obey(request, &window));
            }
            due = Some(due.map_or(shown + SHORTEST_FRAME, |due| due.min(shown + SHORTEST_FRAME)));
        }
        // Under a file chooser the window can have been resized, and the buffer is then of the wrong size.
        if screen.viewport(&window) != present {
            continue;
        }
        if due.is_some_and(|due| due <= Instant::now()) {
            shown = Instant::now();
            let frame = app.borrow_mut().frame(clock::now());
            app.borrow_mut().paint(&frame.damage, |area, rgba| buffer.take_in(area, rgba));
            screen.show(&mut window, &buffer, &frame.damage)?;
            if retired.take().is_some_and(|old| old.pixels.len() > buffer.pixels.len()) {
                give_memory_back();
            }
            speaker.follow(&mut app.borrow_mut());
            while shown.elapsed() < THINKING && app.borrow_mut().think_more() {}
            due =
                frame.wake_in.map(|milliseconds| shown + FRAME.max(Duration::from_millis(milliseconds.ceil() as u64)));
        }
        let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        events.extend(screen.wait(&mut window, &buffer, patience)?);
    }
    save_finally(&app, &store)?;
    signals.obey()
}
