//! Real browsers, through WebDriver.

use crate::Picture;
use crate::process::{Display, Running, eventually};
use crate::sound::{SoundServer, keep_from_speakers};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

pub type Spot = (f64, f64);

pub struct Browser {
    /// `mouse` or `touch`.
    pub pointer: &'static str,
    session: String,
    process: Option<u64>,
    agent: ureq::Agent,
    _driver: Running,
    _display: Option<Display>,
    _home: tempfile::TempDir,
}

/// WebDriver's codes for keys.
pub mod keys {
    pub const ENTER: &str = "\u{e007}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const TAB: &str = "\u{e004}";
    pub const PAGE_UP: &str = "\u{e00e}";
    pub const PAGE_DOWN: &str = "\u{e00f}";
    pub const END: &str = "\u{e010}";
    pub const HOME: &str = "\u{e011}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}

fn chromium_options() -> Value {
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update \
                 --disable-sync --disable-dev-shm-usage --window-size=900,760 --accept-lang=en-US";
    let mut arguments: Vec<&str> = quiet.split_whitespace().collect();
    arguments.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    arguments.extend(is_root().then_some("--no-sandbox"));
    json!({ "goog:chromeOptions": { "args": arguments } })
}

fn options_of(engine: Engine) -> Value {
    match engine {
        Engine::Chromium => chromium_options(),
        Engine::Firefox => {
            let offline = json!({
                "network.dns.disabled": true,
                "network.captive-portal-service.enabled": false,
                "intl.accept_languages": "en-US",
            });
            json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": offline } })
        }
        Engine::WebKit => json!({}),
    }
}

impl Browser {
    pub fn start(engine: Engine) -> Browser {
        Browser::start_with(engine, None)
    }

    pub fn start_with(engine: Engine, sound: Option<&SoundServer>) -> Browser {
        let environment = sound.map(|server| ("PULSE_SERVER", server.address()));
        Browser::launch(engine, options_of(engine), environment)
    }

    /// Set to these languages, such as `de-AT,en`. WebKitGTK has no such setting.
    pub fn speaking(engine: Engine, languages: &str) -> Browser {
        let mut options = options_of(engine);
        match engine {
            Engine::Chromium => {
                let arguments = options["goog:chromeOptions"]["args"].as_array_mut().unwrap();
                arguments.push(format!("--accept-lang={languages}").into());
            }
            Engine::Firefox => options["moz:firefoxOptions"]["prefs"]["intl.accept_languages"] = languages.into(),
            Engine::WebKit => panic!("WebKitGTK follows the system's locale"),
        }
        Browser::launch(engine, options, None)
    }

    /// On a screen with this many pixels to a CSS pixel. WebKitGTK has only whole ratios.
    pub fn at_ratio(engine: Engine, ratio: f64) -> Browser {
        let (mut options, mut environment) = (options_of(engine), None);

        match engine {
            Engine::Chromium => {
                let arguments = options["goog:chromeOptions"]["args"].as_array_mut().unwrap();
                arguments.push(format!("--force-device-scale-factor={ratio}").into());
            }
            Engine::Firefox => {
                options["moz:firefoxOptions"]["prefs"]["layout.css.devPixelsPerPx"] = ratio.to_string().into()
            }
            Engine::WebKit => environment = Some(("GDK_SCALE", ratio.to_string())),
        }
        Browser::launch(engine, options, environment)
    }

    /// Chromium with a profile that outlasts it, and these of its own settings.
    pub fn with_profile(folder: &std::path::Path, settings: Value) -> Browser {
        let mut options = chromium_options();
        let own = &mut options["goog:chromeOptions"];
        own["args"].as_array_mut().unwrap().push(format!("--user-data-dir={}", folder.display()).into());
        own["prefs"] = settings;
        Browser::launch(Engine::Chromium, options, None)
    }

    /// Ends the browser that the driver has started, with no chance to save. Chromium only.
    pub fn kill(self) {
        assert!(Command::new("kill").args(["-9", &self.process.unwrap().to_string()]).status().unwrap().success());
    }

    fn launch(engine: Engine, options: Value, environment: Option<(&str, String)>) -> Browser {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (home, display) = (tempfile::tempdir().unwrap(), (engine == Engine::WebKit).then(Display::start));
        let program = match engine {
            Engine::Chromium => "chromedriver",
            Engine::Firefox => "geckodriver",
            Engine::WebKit => "WebKitWebDriver",
        };
        let mut command = Command::new(program);
        command
            .arg(format!("--port={port}"))
            .env("HOME", home.path())
            .env("TZ", "UTC")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if engine == Engine::Firefox {
            command.arg("--websocket-port=0");
        }
        if let Some(display) = &display {
            command.env("DISPLAY", &display.name);
        }
        command.envs(environment);
        let driver = Running::start(keep_from_speakers(&mut command));

        let patience = Some(std::time::Duration::from_secs(300));
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(patience)
            .build()
            .into();
        let session = format!("http://127.0.0.1:{port}");
        let mut browser = Browser {
            pointer: "mouse",
            session,
            process: None,
            agent,
            _driver: driver,
            _display: display,
            _home: home,
        };
        eventually(|| {
            browser.agent.get(format!("{}/status", browser.session)).call().map_err(|error| error.to_string())
        });
        let created = browser.post("session", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session += &format!("/session/{}", created["sessionId"].as_str().unwrap());
        browser.process = created["capabilities"]["goog:processID"].as_u64();
        browser.post("timeouts", json!({ "script": 280_000 }));
        browser
    }

    /// Chromium as a 390x844 phone with a touch screen.
    pub fn phone(ratio: f64) -> Browser {
        let mut browser = Browser::start(Engine::Chromium);
        browser.emulate(390, 844, ratio);
        browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 }));
        browser.pointer = "touch";
        browser
    }

    pub fn emulate(&self, width: u32, height: u32, ratio: f64) {
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": true }),
        );
    }

    #[track_caller]
    fn answer(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
        let mut response = response.expect("the driver answers");
        let mut body: Value =
            response.body_mut().with_config().limit(u64::MAX).read_json().expect("the driver speaks JSON");
        assert!(response.status().is_success(), "{}: {}", body["value"]["error"], body["value"]["message"]);
        body["value"].take()
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        Browser::answer(self.agent.post(format!("{}/{path}", self.session)).send_json(body))
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        Browser::answer(self.agent.get(format!("{}/{path}", self.session)).call())
    }

    /// Chromium only.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Runs `source` in each page before its own scripts. Chromium only.
    pub fn before_load(&self, source: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Runs a function body, and awaits its result.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        self.post("execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn text(&self, expression: &str) -> String {
        self.run(&format!("return String({expression})")).as_str().unwrap().to_owned()
    }

    /// A script that is sent while one page gives way to another may fail, which counts as "not yet".
    #[track_caller]
    pub fn until(&self, condition: &str) {
        let script = json!({ "script": format!("return Boolean(({condition}))"), "args": [] });
        eventually(|| {
            let response = self.agent.post(format!("{}/execute/sync", self.session)).send_json(&script);
            let body: Value = response.and_then(|mut it| it.body_mut().read_json()).expect("the driver answers");
            (body["value"] == true).then_some(()).ok_or_else(|| format!("{condition} gives {}", body["value"]))
        });
    }

    pub fn go(&self, url: &str) {
        self.post("url", json!({ "url": url }));
    }

    /// Goes there and waits for the first frame.
    #[track_caller]
    pub fn open(&self, url: &str) {
        self.go(url);
        self.until("document.querySelector('h1')");
    }

    #[track_caller]
    pub fn reload(&self) {
        self.post("refresh", json!({}));
        self.until("document.querySelector('h1')");
    }

    pub fn labels(&self) -> String {
        self.text("[...document.querySelectorAll('h1, h2, #tree p, [role=button], [role=switch], [role=status]')].map(e => e.textContent).join(' | ')")
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        eventually(|| {
            Some(self.labels())
                .filter(|labels| !labels.contains(text))
                .map_or(Ok(()), |labels| Err(format!("no {text:?} in {labels:?}")))
        });
    }

    pub fn cells(&self) -> Vec<String> {
        serde_json::from_value(self.run("return [...document.querySelectorAll('[role=grid] > [role=row] > [role=gridcell]')].map(e => e.textContent)")).unwrap()
    }

    /// The centre of an element.
    #[track_caller]
    pub fn spot(&self, element: &str) -> Spot {
        self.until(element);
        serde_json::from_value(self.run(&format!(
            "const r = ({element}).getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2]"
        )))
        .unwrap()
    }

    pub fn cell_element(cell: usize) -> String {
        format!("document.querySelectorAll('[role=gridcell]')[{cell}]")
    }

    pub fn button_element(label: &str) -> String {
        format!(
            "[...document.querySelectorAll('[role=button], [role=switch]')].find(e => e.textContent == {})",
            json!(label)
        )
    }

    pub fn cell(&self, cell: usize) -> Spot {
        self.spot(&Browser::cell_element(cell))
    }

    /// Presses at the first spot, moves through the others and lets go.
    pub fn stroke(&self, spots: &[Spot]) {
        let to = |&(x, y): &Spot| json!({ "type": "pointerMove", "x": x as i64, "y": y as i64, "duration": 0 });
        let mut actions: Vec<Value> = spots.iter().map(to).collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        let source = json!({ "type": "pointer", "id": self.pointer, "parameters": { "pointerType": self.pointer }, "actions": actions });
        self.post("actions", json!({ "actions": [source] }));
    }

    pub fn drag(&self, cells: &[usize]) {
        self.stroke(&cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>());
    }

    #[track_caller]
    pub fn tap(&self, labels: &[&str]) {
        for label in labels {
            crate::player::outlast_a_double_tap();
            self.stroke(&[self.spot(&Browser::button_element(label))]);
            self.next_frame();
        }
    }

    pub fn press(&self, keys: &str) {
        let strokes: Vec<Value> = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })))
            .collect();
        self.post("actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes }] }));
        self.next_frame();
    }

    pub fn next_frame(&self) {
        self.run("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(0))))");
    }

    pub fn screenshot(&self) -> Picture {
        Picture::from_png(&BASE64_STANDARD.decode(self.get("screenshot").as_str().unwrap()).unwrap())
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
    }
}
