//! A PulseAudio server of the test's own, whose only device is a null sink that is being recorded.

use crate::process::{Running, eventually};
use crate::root;
use connect_it::Sound;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Where `cargo xtask test` unpacks the server.
pub fn server_folder() -> PathBuf {
    root().join("target/tools/pulseaudio")
}

/// Leaves a program no way to the developer's speakers: only to the server that the test has given it, if any.
pub fn keep_from_speakers(command: &mut Command) -> &mut Command {
    if !command.get_envs().any(|(name, _)| name == "PULSE_SERVER") {
        command.env("PULSE_SERVER", "unix:/dev/null/none");
    }
    // Browsers fall back on these.
    command.env("PIPEWIRE_REMOTE", "/dev/null/none").env("ALSA_CONFIG_PATH", "/dev/null")
}

/// Distributions differ in where they put the server's libraries and modules.
fn library_folders(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let inner = entries.filter(|entry| entry.file_type().unwrap().is_dir());
    inner.flat_map(|entry| library_folders(&entry.path())).chain([folder.to_owned()]).collect()
}

fn library_path() -> std::ffi::OsString {
    let folders = ["usr/lib", "lib"].into_iter().flat_map(|name| library_folders(&server_folder().join(name)));
    std::env::join_paths(folders).unwrap()
}

pub struct SoundServer {
    /// The recorder and the server, which end in that order.
    running: Vec<Running>,
    home: tempfile::TempDir,
}

impl SoundServer {
    pub fn start() -> SoundServer {
        let mut server = SoundServer { running: Vec::new(), home: tempfile::tempdir().unwrap() };
        server.restart();
        server
    }

    /// On the same socket, with a new recording.
    pub fn restart(&mut self) {
        self.running.clear();
        let socket = self.home.path().join("socket");
        let mut server = self.tool("pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm");
        server.args(["--realtime=no", "--high-priority=no", "--dl-search-path"]).arg(library_path());
        server.arg("--load=module-null-sink sink_name=null format=float32le rate=48000 channels=1");
        server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        self.running.push(Running::start(&mut server));
        eventually(|| self.list("sinks").contains("null").then_some(()).ok_or("no sound server".into()));

        let mut recorder = self.tool("parec -d null.monitor --format=float32le --rate=48000 --channels=1");
        recorder.arg("--latency-msec=20").stdout(File::create(self.home.path().join("recording")).unwrap());
        self.running.insert(0, Running::start(&mut recorder));
        eventually(|| (!self.recording().is_empty()).then_some(()).ok_or("no recording".into()));
    }

    /// For `PULSE_SERVER`.
    pub fn address(&self) -> String {
        format!("unix:{}", self.home.path().join("socket").display())
    }

    fn tool(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(server_folder().join("usr/bin").join(words.next().unwrap()));
        command.args(words).env_clear().env("LD_LIBRARY_PATH", library_path()).stderr(Stdio::null());
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("PULSE_SERVER", self.address());
        command
    }

    /// What `pactl list` says of `sink-inputs`, which are the streams that play, or of `clients`.
    pub fn list(&self, kind: &str) -> String {
        let output = self.tool(&format!("pactl list {kind}")).output();
        String::from_utf8(output.expect("`cargo xtask test` unpacks PulseAudio").stdout).unwrap()
    }

    /// All that the sink has played, silence included.
    pub fn recording(&self) -> Vec<f32> {
        let bytes = std::fs::read(self.home.path().join("recording")).unwrap();
        bytes.as_chunks::<4>().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
    }

    /// Whether the recording has this sound's loudest 5 ms, sample for sample. A busy machine may tear a longer part.
    pub fn has_played(&self, sound: &Sound) -> bool {
        let meant: Vec<f32> = sound.samples.iter().map(|sample| sample * sound.gain).collect();
        let loudest = (0..meant.len()).max_by(|&a, &b| meant[a].total_cmp(&meant[b])).unwrap();
        let part = &meant[loudest..][..240];
        let is_part = |heard: &[f32]| heard.iter().zip(part).all(|(heard, meant)| (heard - meant).abs() < 1e-4);
        self.recording().windows(part.len()).any(is_part)
    }
}
