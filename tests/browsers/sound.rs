//! The page's calls to Web Audio, and what reaches a sound server.

use crate::page;
use connect_it::Key;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::eventually;
use connect_it_kit::sound::SoundServer;
use connect_it_kit::{Player, SHOWCASE};

const SPY: &str = "
    window.contexts = [];
    window.started = [];
    navigator.audioSession = { type: 'auto' };
    window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { started.push(this.buffer.getChannelData(0)); start.call(this); };";

#[test]
fn it_plays_the_native_samples_only_after_an_input_and_then_sleeps() {
    let server = SoundServer::start();
    let browser = Browser::start_with(Engine::Chromium, Some(&server));
    browser.before_load(SPY);
    browser.open(&page(SHOWCASE));
    browser.until("contexts.length === 1 && contexts[0].state === 'suspended'");
    assert_eq!(browser.text("started.length"), "0");

    browser.press(keys::LEFT);
    browser.until("contexts[0]?.state === 'running'");
    browser.stroke(&[browser.cell(0)]);
    browser.until("started.length === 1");
    let note = Player::open(SHOWCASE).key(Key::Enter).sounds.remove(0).1;
    let played: Vec<f32> = serde_json::from_value(browser.run("return Array.from(started[0])")).unwrap();
    assert!(played[..] == note.samples[..]);
    assert_eq!(browser.text("navigator.audioSession.type"), "ambient");
    eventually(|| server.recording().iter().any(|sample| sample.abs() > 0.01).then_some(()).ok_or("silence".into()));

    browser.until("contexts[0].state === 'suspended'");
    browser.press("m");
    browser.drag(&[1, 6]);
    browser.expect("Score 16");
    assert_eq!(browser.text("[contexts.length, contexts[0].state, started.length].join()"), "1,suspended,1");

    browser.reload();
    browser.run("return new Promise(done => setTimeout(done, 1000))");
    assert_eq!(browser.text("contexts.length"), "0", "a muted game opens no device");
}

#[test]
fn without_web_audio_it_plays_in_silence() {
    let browser = Browser::start(Engine::Chromium);
    browser.before_load("delete window.AudioContext");
    browser.open(&page(SHOWCASE));
    browser.drag(&[1, 6]);
    browser.expect("Score 16");
    browser.tap(&["Undo"]);
    browser.expect("Score 0");
}
