//! Keys on X11, through our own connection. minifb tells neither a key's place nor anything of one in another script.

use crate::keys::{self, Modifiers};
use anyhow::{Result, ensure};
use connect_it::{Event, Key, KeyPlace, Keystroke};
use std::collections::HashSet;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt as _, GetMapRequest, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent, Keycode};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// Each row of keys, with the code that Linux gives its first.
const ROWS: [(Keycode, &str); 6] =
    [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"), (79, "789"), (83, "456"), (87, "1230")];

fn place(code: Keycode) -> KeyPlace {
    match ROWS.iter().find_map(|&(first, row)| row.chars().nth(code.checked_sub(first)?.into())) {
        Some(digit @ '0'..='9') => KeyPlace::Pad(digit),
        Some(letter) => KeyPlace::Letter(letter),
        None => KeyPlace::Elsewhere,
    }
}

fn key(symbol: Keysym) -> Option<Key> {
    match symbol {
        Keysym::Up => Some(Key::Up),
        Keysym::Down => Some(Key::Down),
        Keysym::Left => Some(Key::Left),
        Keysym::Right => Some(Key::Right),
        Keysym::Page_Up => Some(Key::PageUp),
        Keysym::Page_Down => Some(Key::PageDown),
        Keysym::Home => Some(Key::Home),
        Keysym::End => Some(Key::End),
        Keysym::Return | Keysym::KP_Enter => Some(Key::Enter),
        Keysym::Escape => Some(Key::Escape),
        Keysym::BackSpace => Some(Key::Backspace),
        Keysym::Tab => Some(Key::Tab),
        _ => symbol.key_char().filter(|typed| !typed.is_control()).map(Key::Char),
    }
}

/// What the key bears, unshifted, in the layout that was chosen when it was pressed.
fn symbol(connection: &RustConnection, press: &KeyPressEvent) -> Result<Option<Keysym>> {
    let request = GetMapRequest {
        device_spec: xkb::ID::USE_CORE_KBD.into(),
        partial: MapPart::KEY_SYMS,
        first_key_sym: press.detail,
        n_key_syms: 1,
        ..GetMapRequest::default()
    };
    let reply = connection.send_trait_request_with_reply(request)?.reply()?;
    let Some(map) = reply.map.syms_rtrn.into_iter().flatten().next() else { return Ok(None) };
    // XKB keeps the layout's number in these bits. A key that is the same in all layouts has only one.
    let layout = usize::from(u16::from(press.state) >> 13 & 3);
    let layouts = usize::from(map.group_info & 0xf).max(1);
    Ok(map.syms.get(layout % layouts * usize::from(map.width)).copied().map(Keysym::new))
}

#[derive(Default)]
pub struct Keyboard {
    held: HashSet<Keycode>,
}

impl Keyboard {
    /// Asks for the layout with each key, and for no release between a held key's repeats.
    pub fn attach(connection: &RustConnection) -> Result<Keyboard> {
        ensure!(connection.xkb_use_extension(1, 0)?.reply()?.supported, "the X server lacks XKB");
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        connection.xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?.reply()?;
        Ok(Keyboard::default())
    }

    pub fn press(&mut self, connection: &RustConnection, press: &KeyPressEvent) -> Result<Option<Event>> {
        let repeats = !self.held.insert(press.detail);
        let stroke = Keystroke::new(symbol(connection, press)?.and_then(key), place(press.detail), repeats);
        let held = Modifiers {
            shift: press.state.contains(KeyButMask::SHIFT),
            command: press.state.contains(KeyButMask::CONTROL),
            // Alt, Super and AltGr.
            other: press.state.intersects(KeyButMask::MOD1 | KeyButMask::MOD4 | KeyButMask::MOD5),
        };
        Ok(keys::event(stroke, held, crate::requests::paste))
    }

    pub fn release(&mut self, code: Keycode) {
        self.held.remove(&code);
    }

    pub fn forget_held(&mut self) {
        self.held.clear();
    }
}
