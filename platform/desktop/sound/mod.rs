//! Plays the app's sounds. Only a thread of its own waits for the device, and only from the first sound on.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "pulse.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "cpal.rs")]
mod device;
mod voices;

use connect_it::App;
use device::Device;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};
use voices::SharedVoices;

/// From the start of the last sound.
const SLEEP_AFTER: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Speaker {
    voices: SharedVoices,
    /// Tells the thread that a sound has started.
    bell: Option<SyncSender<()>>,
}

impl Speaker {
    /// After each frame.
    pub fn follow(&mut self, app: &mut App) {
        for sound in app.sounds() {
            self.voices.lock().start(sound, Instant::now());
            // If the bell is still ringing, that will do.
            let _ = self.bell.get_or_insert_with(|| spawn_keeper(self.voices.clone())).try_send(());
        }
        if !app.is_audible() {
            self.voices.lock().fade_out();
        }
    }
}

fn spawn_keeper(voices: SharedVoices) -> SyncSender<()> {
    let (bell, rings) = sync_channel(1);
    // Without a thread, as without a device, the game is silent.
    let _ = std::thread::Builder::new().name("sound".into()).spawn(move || keep_device(&rings, &voices));
    bell
}

/// Has the device awake while there are sounds. One that is missing or has gone is tried again with the next sound.
fn keep_device(rings: &Receiver<()>, voices: &SharedVoices) {
    let mut device = Device::default();
    let mut open = || {
        let stream = device.open(voices.clone());
        voices.lock().expect_a_device(Instant::now());
        stream
    };
    while rings.recv().is_ok() {
        let mut stream = open();
        while rings.recv_timeout(SLEEP_AFTER).is_ok() {
            if stream.is_none() || voices.lock().is_neglected(Instant::now()) {
                drop(stream);
                stream = open();
            }
        }
    }
}
