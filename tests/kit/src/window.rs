//! The desktop program in a real window, worked with xdotool.

use crate::Picture;
use crate::process::{Display, Running, eventually};
use crate::sound::keep_from_speakers;
use std::process::Command;

/// The window's first size, in CSS pixels.
pub const FIRST_SIZE: (u32, u32) = (900, 620);

pub struct Window {
    pub program: Running,
    pub id: String,
    display: String,
}

impl Window {
    #[track_caller]
    pub fn open(display: &Display, command: &mut Command) -> Window {
        if command.get_envs().all(|(name, _)| name != "LANGUAGE") {
            command.env("LANGUAGE", "en_US");
        }
        let program = Running::start(keep_from_speakers(command).env("DISPLAY", &display.name));
        let mut window = Window { program, id: String::new(), display: display.name.clone() };
        window.id = eventually(|| {
            let found = window.tool("xdotool", "search --onlyvisible --name ^Connect-it!$");
            String::from_utf8_lossy(&found).lines().next().map(str::to_owned).ok_or("no window".into())
        });
        // Any pixel but black shows that the first frame is there, and so that input is being listened to.
        eventually(|| {
            window.screenshot().pixels().iter().any(|pixel| pixel[0] > 0).then_some(()).ok_or("a black window".into())
        });
        window.xdotool(&format!("windowfocus {}", window.id));
        window
    }

    pub fn tool(&self, program: &str, words: &str) -> Vec<u8> {
        let output = Command::new(program).args(words.split_whitespace()).env("DISPLAY", &self.display).output();
        output.unwrap_or_else(|error| panic!("cannot run {program} ({error}); `cargo xtask test` installs it")).stdout
    }

    /// Empty if its owner does not answer, as can happen under Wine. xclip alone would wait for ever.
    pub fn clipboard(&self) -> String {
        String::from_utf8(self.tool("timeout", "2 xclip -o -selection clipboard")).unwrap()
    }

    /// As xprop prints it.
    pub fn property(&self, name: &str) -> String {
        let line = String::from_utf8_lossy(&self.tool("xprop", &format!("-id {} {name}", self.id))).into_owned();
        line.split_once('=').map_or(line.as_str(), |(_, value)| value).trim().to_owned()
    }

    pub fn xdotool(&self, words: &str) {
        self.tool("xdotool", words);
    }

    /// With words as setxkbmap takes them.
    pub fn choose_layout(&self, words: &str) {
        // The server takes up the test keyboard's layout at its first key, which would undo the choice.
        self.xdotool("key shift");
        self.tool("setxkbmap", words);
    }

    pub fn move_to(&self, (x, y): (f32, f32)) -> String {
        format!(" mousemove --window {} {} {} ", self.id, x as i32, y as i32)
    }

    /// As fast as xdotool can, which is well within a frame. Windows merges moves that come so fast.
    pub fn stroke(&self, spots: &[(f32, f32)]) {
        let pause = if crate::wine::program().is_some() && spots.len() > 2 { "sleep 0.2" } else { "" };
        let rest: String = spots[1..].iter().map(|&spot| self.move_to(spot) + pause).collect();
        self.xdotool(&format!("{} mousedown 1 {rest} mouseup 1", self.move_to(spots[0])));
    }

    pub fn screenshot(&self) -> Picture {
        let dump = self.tool("xwd", &format!("-silent -nobdrs -id {}", self.id));
        let field = |index: usize| dump.as_chunks::<4>().0.get(index).map_or(0, |&bytes| u32::from_be_bytes(bytes));
        let (width, height, pixels) = (field(4), field(5), &dump[(field(0) + 12 * field(19)) as usize..]);
        Picture {
            width,
            height,
            rgba: pixels.as_chunks::<4>().0.iter().flat_map(|&[blue, green, red, _]| [red, green, blue, 255]).collect(),
        }
    }

    #[track_caller]
    pub fn expect(&self, expected: &Picture, name: &str) {
        eventually(|| self.screenshot().compare(expected, name));
    }
}
