//! The sound server of Linux: PulseAudio, or PipeWire, which speaks its protocol.

use super::voices::SharedVoices;
use connect_it::Sound;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};
use std::os::unix::net::UnixStream;
use std::time::Instant;

const COOKIE_BYTES: usize = 256;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// Left to itself, a server buffers two seconds.
const LATENCY_MILLISECONDS: u32 = 40;

fn parameters() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sound effects");
    props.set(Prop::MediaRole, c"game");
    let target_length = Sound::RATE / 1000 * LATENCY_MILLISECONDS * SAMPLE_BYTES as u32;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: Sound::RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

/// Not `Client::from_env`: without a cookie file, as under PipeWire, that sends an empty cookie, and servers hang up.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Client::new_unix(c"Connect-it!", socket, Some(cookie.unwrap_or(vec![0; COOKIE_BYTES]))).ok()
}

/// The connection outlasts its streams: without one it costs nothing and keeps no device awake.
#[derive(Default)]
pub struct Device(Option<Client>);

impl Device {
    /// It plays until the stream is dropped.
    pub fn open(&mut self, voices: SharedVoices) -> Option<PlaybackStream> {
        let open_on = |client: &Client| {
            let voices = voices.clone();
            let fill = move |bytes: &mut [u8]| {
                let slots = bytes.as_chunks_mut::<SAMPLE_BYTES>().0;
                let samples = voices.lock().take(slots.len(), Sound::RATE, Instant::now());
                slots.iter_mut().zip(&samples).for_each(|(slot, sample)| *slot = sample.to_le_bytes());
                samples.len() * SAMPLE_BYTES
            };
            pollster::block_on(client.create_playback_stream(parameters(), fill.as_playback_source())).ok()
        };
        self.0.as_ref().and_then(open_on).or_else(|| open_on(self.0.insert(connect()?)))
    }
}
