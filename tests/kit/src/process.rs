//! Programs that end with the test that started them, and waiting for them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Running {
        let child = command.spawn();
        Running(child.unwrap_or_else(|error| {
            panic!("cannot start {:?} ({error}); `cargo xtask test` installs it", command.get_program())
        }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server without a screen.
pub struct Display {
    pub name: String,
    server: Running,
}

impl Display {
    pub fn start() -> Display {
        Display::of_size(2000, 1400)
    }

    pub fn of_size(width: u32, height: u32) -> Display {
        let size = format!("{width}x{height}x24");
        let arguments = ["-displayfd", "1", "-screen", "0", &size, "-nolisten", "tcp", "-noreset"];
        let mut server =
            Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Display { name: format!(":{number}"), server }
    }
}

impl Drop for Display {
    /// Asked to end, rather than killed, it removes its socket.
    fn drop(&mut self) {
        if Command::new("kill").arg(self.server.0.id().to_string()).status().is_ok() {
            let _ = self.server.0.wait();
        }
    }
}

/// Asks until the answer is `Ok`. The limit only ends a hung test; it measures nothing.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(state) if start.elapsed() > Duration::from_secs(40) => panic!("gave up waiting: {state}"),
            Err(_) => std::thread::sleep(Duration::from_millis(5) + start.elapsed() / 8),
        }
    }
}

#[track_caller]
pub fn eventually_equal<T: PartialEq<U> + std::fmt::Debug, U: std::fmt::Debug>(
    mut ask: impl FnMut() -> T,
    expected: U,
) {
    eventually(|| {
        Some(ask())
            .filter(|found| *found != expected)
            .map_or(Ok(()), |found| Err(format!("{found:?} is not {expected:?}")))
    });
}
