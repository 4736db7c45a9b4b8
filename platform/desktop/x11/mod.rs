//! X11, through a connection of our own beside minifb's. minifb only polls the mouse and so misses short clicks, ignores
//! Expose, cannot wait for input, and uploads whole frames.

mod keyboard;
mod typing;

use crate::buffer::Buffer;
use crate::callbacks::Callbacks;
use anyhow::{Context, Result};
use connect_it::{Event, Key, Keystroke, Phase, PixelRect, Viewport};
use keyboard::Keyboard;
use minifb::Window;
use std::borrow::Cow;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use typing::Typed;
use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::Event as X;
use x11rb::protocol::xinput::{self, ButtonPressEvent, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// Only minifb hears of the close button, so it has to be asked now and then.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// An input method hands a key back to minifb a moment after we have heard of it.
const KEY_DELAY: Duration = Duration::from_millis(60);
/// In CSS pixels.
const WHEEL_NOTCH: f32 = 60.0;
const ICON_SIDE: u32 = 96;
/// The instance and the class, by which a desktop groups and names windows.
const CLASS: &[u8] = b"connect-it\0Connect-it\0";

pub struct Screen {
    connection: Arc<RustConnection>,
    events: Receiver<X>,
    scale: f32,
    window: u32,
    context: u32,
    keyboard: Keyboard,
    typed: Typed,
    last_key: Instant,
}

/// minifb makes no window while XMODIFIERS names an input method that is not running, and crashes on a second try.
fn forget_absent_input_method(connection: &RustConnection) -> Result<()> {
    let modifiers = std::env::var("XMODIFIERS").unwrap_or_default();
    if let Some((_, name)) = modifiers.split_once("@im=") {
        let server = connection.intern_atom(false, format!("@server={name}").as_bytes())?.reply()?.atom;
        if connection.get_selection_owner(server)?.reply()?.owner == x11rb::NONE {
            // SAFETY: the program has started no other thread yet.
            unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        }
    }
    Ok(())
}

fn may_type(stroke: &Keystroke) -> bool {
    matches!(stroke.key, Some(Key::Char(_) | Key::Backspace))
}

impl Screen {
    pub fn connect() -> Result<Screen> {
        let (connection, _) = x11rb::connect(None).context("there is no X11 display to open a window on")?;
        forget_absent_input_method(&connection)?;
        let resources = x11rb::resource_manager::new_from_default(&connection)?;
        let dots_per_inch = resources.get_value::<f32>("Xft.dpi", "").ok().flatten();
        let scale = dots_per_inch.map(|dots| dots / 96.0).or_else(|| std::env::var("GDK_SCALE").ok()?.parse().ok());
        let scale = scale.filter(|scale| (0.5..=8.0).contains(scale)).unwrap_or(1.0);
        let keyboard = Keyboard::attach(&connection)?;
        Ok(Screen {
            connection: Arc::new(connection),
            events: channel().1,
            scale,
            window: 0,
            context: 0,
            keyboard,
            typed: Typed::default(),
            last_key: Instant::now(),
        })
    }

    /// minifb's units to a CSS pixel.
    pub fn window_units(&self) -> f32 {
        self.scale
    }

    /// X11 never holds up the loop, so it needs no callbacks.
    pub fn attach(&mut self, window: &mut Window, _: Callbacks) -> Result<()> {
        window.set_input_callback(self.typed.listener());
        // A round trip on minifb's connection, after which the window exists for ours.
        window.update();
        let connection = self.connection.clone();
        (self.window, self.context) = (window.get_window_handle() as u32, connection.generate_id()?);
        connection.create_gc(self.context, self.window, &CreateGCAux::new())?;

        connection.change_property8(PropMode::REPLACE, self.window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let icon = connect_it::icon(ICON_SIDE);
        let argb = icon.as_chunks::<4>().0.iter().map(|&rgba| u32::from_be_bytes(rgba).rotate_right(8));
        let (name, icon) =
            (connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom, [ICON_SIDE; 2].into_iter().chain(argb));
        connection.change_property32(
            PropMode::REPLACE,
            self.window,
            name,
            AtomEnum::CARDINAL,
            &Vec::from_iter(icon),
        )?;

        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
        let mask = keys | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY | EventMask::FOCUS_CHANGE;
        connection.change_window_attributes(self.window, &ChangeWindowAttributesAux::new().event_mask(mask))?;
        connection.xinput_xi_query_version(2, 0)?.reply().context("the X server lacks XInput 2")?;
        let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
        let pointers = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
        connection.xinput_xi_select_events(self.window, &[pointers])?.check()?;

        let (sender, events) = channel();
        self.events = events;
        std::thread::spawn(move || while connection.wait_for_event().is_ok_and(|event| sender.send(event).is_ok()) {});
        Ok(())
    }

    pub fn viewport(&self, window: &Window) -> Viewport {
        Viewport::new(window.get_size().0 as u32, window.get_size().1 as u32, self.scale)
    }

    /// Waits for input, but no longer than `patience`, and gives all there is in order.
    pub fn wait(&mut self, window: &mut Window, buffer: &Buffer, patience: Duration) -> Result<Vec<Event>> {
        let pointer = |phase, at: ButtonPressEvent| {
            let [x, y] = [at.event_x, at.event_y].map(|fixed| fixed as f32 / 65536.0 / self.scale);
            Event::Pointer { id: at.deviceid.into(), phase, x, y }
        };
        let mut events = Vec::new();
        let longest = if self.last_key.elapsed() < KEY_DELAY { KEY_DELAY / 15 } else { LONGEST_WAIT };
        // Showing a frame may have let minifb read text.
        let patience = if self.typed.is_empty() { patience.min(longest) } else { Duration::ZERO };
        for event in self.events.recv_timeout(patience).into_iter().chain(self.events.try_iter()) {
            match event {
                X::XinputButtonPress(at) if at.detail == 1 => events.push(pointer(Phase::Down, at)),
                X::XinputButtonPress(at) if at.detail == 4 => events.push(Event::Wheel(-WHEEL_NOTCH)),
                X::XinputButtonPress(at) if at.detail == 5 => events.push(Event::Wheel(WHEEL_NOTCH)),
                X::XinputButtonRelease(at) if at.detail == 1 => events.push(pointer(Phase::Up, at)),
                X::XinputMotion(at) if at.button_mask.first().is_some_and(|mask| mask & 2 != 0) => {
                    events.push(pointer(Phase::Move, at))
                }
                X::KeyPress(press) => {
                    self.last_key = Instant::now();
                    let event = self.keyboard.press(&self.connection, &press)?;
                    let types = matches!(&event, Some(Event::Keystroke(stroke)) if may_type(stroke));
                    events.extend(event);
                    // minifb may have read further. Taking one key's worth keeps the text in order with other input.
                    if types {
                        window.update();
                        events.extend(self.typed.next());
                    }
                }
                X::KeyRelease(release) => self.keyboard.release(release.detail),
                X::Expose(area) if area.count == 0 => buffer.show_whole(window)?,
                X::FocusIn(_) => events.push(Event::Focused(true)),
                X::FocusOut(_) => {
                    // The release of a held key will go to another window.
                    self.keyboard.forget_held();
                    window.set_input_callback(self.typed.listener());
                    events.push(Event::Focused(false));
                }
                X::MapNotify(_) => events.push(Event::Visible(true)),
                X::UnmapNotify(_) => events.push(Event::Visible(false)),
                X::DestroyNotify(_) => anyhow::bail!("the window was destroyed"),
                _ => {}
            }
        }
        window.update();
        events.extend(std::iter::from_fn(|| self.typed.next()));
        Ok(events)
    }

    pub fn show(&mut self, _: &mut Window, buffer: &Buffer, damage: &[PixelRect]) -> Result<()> {
        for &PixelRect { x, y, width, height } in damage {
            let rows = buffer.pixels.chunks_exact(buffer.width).skip(y as usize).take(height as usize);
            let mut bytes = vec![0; (width * height * 4) as usize];
            for (target, row) in bytes.as_chunks_mut::<4>().0.chunks_exact_mut(width as usize).zip(rows) {
                target.iter_mut().zip(&row[x as usize..]).for_each(|(target, pixel)| *target = pixel.to_le_bytes());
            }
            let (size, order) = ((width as u16, height as u16), ImageOrder::LsbFirst);
            let image =
                Image::new(size.0, size.1, ScanlinePad::Pad32, 24, BitsPerPixel::B32, order, Cow::Owned(bytes))?;
            image.put(&*self.connection, self.window, self.context, x as i16, y as i16)?;
        }
        Ok(self.connection.flush()?)
    }
}
