//! A request to end the program, as from signing out, a closed terminal, `kill` or Ctrl+C, waits until the game is saved.

use anyhow::Result;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The number of the signal that has come, or zero.
#[derive(Default)]
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }
}

#[cfg(unix)]
impl Signals {
    pub fn catch() -> Result<Signals> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        use signal_hook::flag;
        let (signals, is_second) = (Signals::default(), Arc::default());
        for signal in [SIGTERM, SIGINT] {
            // While a file chooser is open the first has to wait, so a second ends the program at once.
            flag::register_conditional_default(signal, Arc::clone(&is_second))?;
            flag::register(signal, Arc::clone(&is_second))?;
            flag::register_usize(signal, signals.0.clone(), signal as usize)?;
        }
        // Signing out may send this on the heels of the first.
        flag::register_usize(SIGHUP, signals.0.clone(), SIGHUP as usize)?;
        Ok(signals)
    }

    /// Ends the program as the signal would have, if one has come.
    pub fn obey(&self) -> Result<()> {
        if self.has_come() {
            signal_hook::low_level::emulate_default_handler(self.0.load(Ordering::SeqCst) as i32)?;
        }
        Ok(())
    }
}

/// Windows sends the window a message instead.
#[cfg(not(unix))]
impl Signals {
    pub fn catch() -> Result<Signals> {
        Ok(Signals::default())
    }

    pub fn obey(&self) -> Result<()> {
        Ok(())
    }
}
