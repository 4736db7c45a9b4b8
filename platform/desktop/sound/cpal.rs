//! The default output of Windows and macOS.

use super::voices::SharedVoices;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::time::Instant;

pub struct Device(cpal::Host);

impl Default for Device {
    fn default() -> Self {
        Device(cpal::default_host())
    }
}

impl Device {
    /// It plays until the stream is dropped.
    pub fn open(&mut self, voices: SharedVoices) -> Option<cpal::Stream> {
        let output = self.0.default_output_device()?;
        // Asking for our own rate would switch a Mac's device to it, under the player's music.
        let config = output.default_output_config().ok()?.config();
        let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
        let fill = move |slots: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let samples = voices.lock().take(slots.len() / channels, rate, Instant::now());
            for (frame, sample) in slots.chunks_mut(channels).zip(samples) {
                // Beyond left and right come the subwoofer and the surround speakers.
                frame.fill(0.0);
                frame[..channels.min(2)].fill(sample);
            }
        };
        // A stream that has failed asks for no more samples, and is replaced for that.
        let stream = output.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
