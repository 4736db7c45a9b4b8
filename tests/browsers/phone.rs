//! Chromium as a phone.

use crate::{expect_same_frame, page};
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::{eventually, eventually_equal};
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, LOSING_2048};
use connect_it_kit::{Player, SHOWCASE};
use serde_json::json;

const PROBLEM: &str = "document.getElementById('problem').innerText.trim() && document.getElementById('problem').checkVisibility() ? document.getElementById('problem').innerText : ''";
const COUNT_FRAMES: &str =
    "window.frames_ = 0; const ask = requestAnimationFrame; window.requestAnimationFrame = f => (frames_++, ask(f));";
const KEEP_MEMORY: &str = "const make = WebAssembly.instantiate; WebAssembly.instantiate = (...a) => make(...a).then(r => (window.memory = r.instance.exports.memory, r));";

fn touch(browser: &Browser, kind: &str, spots: &[(f64, f64)]) {
    let points: Vec<_> = spots.iter().enumerate().map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y })).collect();
    browser.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
}

fn set_hidden(browser: &Browser, hidden: bool) {
    browser.run(&format!("Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }}); document.dispatchEvent(new Event('visibilitychange'))"));
}

#[test]
fn a_touch_drag_merges_and_the_screen_is_the_native_frame_at_any_ratio() {
    let (browser, mut twin) = (Browser::phone(3.0), Player::open(SHOWCASE));
    browser.open(&page(SHOWCASE));
    expect_same_frame(&browser, &mut twin, "phone");
    let (cell, (x, y)) = (twin.cell(12), browser.cell(12));
    assert!((x as f32 - cell.0).abs() < 0.1 && (y as f32 - cell.1).abs() < 0.1);
    browser.drag(&[1, 6, 12]);
    twin.drag(&[1, 6, 12]).settle();
    // Turned, with a toolbar gone, and zoomed.
    for (width, height, ratio) in
        [(390, 844, 3.0), (844, 390, 3.0), (411, 731, 2.625), (411, 787, 2.625), (600, 700, 1.1)]
    {
        browser.emulate(width, height, ratio);
        browser.until(&format!("innerWidth == {width} && innerHeight == {height}"));
        expect_same_frame(&browser, &mut twin, &format!("phone-{width}x{height}"));
    }
}

#[test]
fn a_cancelled_touch_drops_the_chain_and_a_second_finger_is_ignored() {
    let browser = Browser::phone(2.0);
    browser.open(&page(SHOWCASE));
    let selected = || browser.run("return document.querySelectorAll('[aria-selected=true]').length");
    for (end, score) in [("touchCancel", "Score 0"), ("touchEnd", "Score 16")] {
        touch(&browser, "touchStart", &[browser.cell(1)]);
        touch(&browser, "touchStart", &[browser.cell(1), browser.cell(13)]);
        touch(&browser, "touchMove", &[browser.cell(6), browser.cell(18)]);
        eventually_equal(selected, 2);
        touch(&browser, end, &[]);
        eventually_equal(selected, 0);
        browser.expect(score);
    }
}

#[test]
fn nothing_scrolls_zooms_selects_or_opens_a_menu() {
    let browser = Browser::phone(2.0);
    browser.open(&page(BUSY_2048));
    browser.run("window.cancelled = 0; addEventListener('pointercancel', () => cancelled++)");
    browser.devtools(
        "Input.synthesizeScrollGesture",
        json!({ "x": 200, "y": 80, "yDistance": 500, "gestureSourceType": "touch", "speed": 3000 }),
    );
    browser.devtools(
        "Input.synthesizeTapGesture",
        json!({ "x": 60, "y": 30, "tapCount": 2, "gestureSourceType": "touch" }),
    );
    browser.devtools(
        "Input.synthesizeTapGesture",
        json!({ "x": 60, "y": 30, "duration": 1200, "gestureSourceType": "touch" }),
    );
    browser.devtools(
        "Input.synthesizePinchGesture",
        json!({ "x": 200, "y": 120, "scaleFactor": 2, "gestureSourceType": "touch" }),
    );
    let menu = "document.querySelector('h1').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))";
    let state = format!(
        "[cancelled, scrollY, visualViewport.scale, getSelection().toString(), {menu}, getComputedStyle(document.documentElement).overscrollBehaviorY]"
    );
    assert_eq!(browser.run(&format!("return {state}")), json!([0, 0, 1, "", false, "none"]));
}

#[test]
fn it_keeps_clear_of_the_notch_and_caps_its_canvas() {
    let browser = Browser::phone(2.0);
    browser.devtools("Emulation.setSafeAreaInsetsOverride", json!({ "insets": { "top": 59, "bottom": 34 } }));
    browser.open(&page(SHOWCASE));
    assert_eq!(browser.spot(&Browser::button_element("Menu")).1, 59.0 + 14.0 + 22.0);
    // No event tells of this, and the room between the insets stays the same.
    browser.devtools("Emulation.setSafeAreaInsetsOverride", json!({ "insets": { "top": 34, "bottom": 59 } }));
    eventually_equal(|| browser.spot(&Browser::button_element("Menu")).1, 34.0 + 14.0 + 22.0);
    browser.emulate(2560, 1600, 3.0);
    let sum =
        |of: &str| format!("[...document.querySelectorAll('canvas:not([hidden])')].reduce((sum, c) => sum + {of}, 0)");
    let (pixels, area) = (sum("c.width * c.height"), sum("c.clientWidth * c.clientHeight"));
    browser.until(&format!("{pixels} > 8.9e6 && {pixels} < 9.01e6 && {area} == 2560 * 1600"));
    browser.drag(&[1, 6]);
    browser.expect("Score 16");
}

#[test]
fn it_repaints_after_an_app_switch_a_restored_context_and_memory_growth() {
    let (browser, mut twin) = (Browser::phone(2.0), Player::open(SHOWCASE));
    browser.before_load(KEEP_MEMORY);
    browser.open(&page(SHOWCASE));
    let wipe = "const all = document.querySelectorAll('canvas'), c = all[all.length - 1];
        for (const each of all) each.getContext('2d')?.clearRect(0, 0, 9999, 9999), each.getContext('bitmaprenderer')?.transferFromImageBitmap(null);";
    set_hidden(&browser, true);
    browser.next_frame();
    browser.run(wipe);
    set_hidden(&browser, false);
    expect_same_frame(&browser, &mut twin, "after-switch");
    browser.run(&format!("{wipe} c.dispatchEvent(new Event('contextrestored'))"));
    expect_same_frame(&browser, &mut twin, "after-context");
    browser.run("memory.grow(10)");
    browser.drag(&[1, 6]);
    expect_same_frame(&browser, twin.drag(&[1, 6]).settle(), "after-growth");
}

#[test]
fn ten_hidden_minutes_add_no_time_and_no_move() {
    let browser = Browser::phone(1.0);
    browser.before_load(
        "window.skipped = 0; const now = performance.now.bind(performance); performance.now = () => now() + skipped;",
    );
    browser.open(&page(BUSY_2048));
    browser.press(keys::LEFT);
    set_hidden(&browser, true);
    let cells = browser.cells();
    browser.run("skipped = 600000");
    set_hidden(&browser, false);
    browser.next_frame();
    browser.expect("Time 0:0");
    assert_eq!(browser.cells(), cells);
}

#[test]
fn an_idle_page_asks_for_no_frames() {
    let browser = Browser::phone(1.0);
    browser.before_load(COUNT_FRAMES);
    for (link, cells) in [(SHOWCASE, &[1, 6][..]), (EASY_FIFTEEN, &[7])] {
        browser.open(&page(link));
        browser.expect(if link == SHOWCASE { "Score" } else { "Moves" });
        browser.drag(cells);
        let quiet =
            "const before = frames_; return new Promise(done => setTimeout(() => done(frames_ - before), 2100))";
        eventually_equal(|| browser.run(quiet), 0);
    }
    assert!(!browser.labels().contains("Time 0:00"), "the clock has run meanwhile");
}

#[test]
fn back_goes_up_one_screen_and_from_home_leaves() {
    let browser = Browser::phone(1.0);
    browser.go("about:blank#before");
    browser.open(&page(BUSY_2048));
    browser.tap(&["Statistics", "Back"]);
    for screen in ["Top Scores", "Pick a puzzle"] {
        browser.run("history.back()");
        browser.expect(screen);
    }
    browser.run("history.back()");
    eventually_equal(|| browser.get("url"), "about:blank#before");
}

#[test]
fn history_grows_only_after_a_gesture_and_the_name_dialog_has_a_level() {
    let browser = Browser::phone(1.0);
    browser.before_load("window.pushes = 0; const push = history.pushState; history.pushState = (...a) => (pushes++, push.apply(history, a))");
    browser.open(&page(LOSING_2048));
    browser.next_frame();
    assert_eq!(browser.run("return pushes"), 0);
    browser.press(keys::LEFT);
    browser.tap(&["Enter name"]);
    browser.until("pushes == 3 && history.state == 3");
    for (depth, screen) in [(2, "Enter name"), (1, "Top Scores"), (0, "Pick a puzzle")] {
        browser.run("history.back()");
        browser.expect(screen);
        browser.next_frame();
        assert_eq!(browser.run("return [pushes, history.state]"), json!([3, depth]));
    }
}

#[test]
fn firefox_takes_a_touch_drag_and_a_swipe() {
    let mut browser = Browser::start(Engine::Firefox);
    browser.pointer = "touch";
    browser.open(&page(SHOWCASE));
    browser.run("addEventListener('pointerup', event => window.kind = event.pointerType)");
    browser.drag(&[1, 6, 12, 13, 18]);
    browser.expect("Score 32");
    assert_eq!(browser.text("kind"), "touch");
    browser.go(&page(LOSING_2048));
    browser.expect("High score");
    browser.stroke(&[browser.cell(7), browser.cell(4)]);
    browser.expect("You lose");
}

#[test]
fn going_up_a_screen_stays_on_the_page_when_the_tabs_history_is_full() {
    let browser = Browser::phone(1.0);
    browser.go("about:blank");
    (0..50).for_each(|entry| browser.go(&format!("data:text/html,{entry}")));
    browser.open(&page(BUSY_2048));
    browser.tap(&["Menu", "Home", "About"]);
    browser.expect("Free software");
}

#[test]
fn it_follows_the_systems_dark_mode_and_never_flashes_another_colour() {
    let browser = Browser::phone(1.0);
    browser.devtools("Emulation.setEmulatedMedia", json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }, { "name": "prefers-reduced-motion", "value": "reduce" }] }));
    browser.open(&page(SHOWCASE));
    assert_eq!(browser.screenshot().at(0.0, 0.0), [0x17, 0x16, 0x1b, 255]);
    for (name, value) in [("prefers-contrast", "more"), ("forced-colors", "active")] {
        for (features, background) in [(json!([{ "name": name, "value": value }]), 0xff), (json!([]), 0xfb)] {
            browser.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
            eventually_equal(|| browser.screenshot().at(0.0, 0.0)[0], background);
        }
    }
    browser.tap(&["Menu", "Settings"]);
    browser.tap(&["Theme", "Lagoon"]);
    // With the program held back, the screen shows what comes before its first frame.
    browser.before_load("WebAssembly.instantiate = () => new Promise(() => {})");
    browser.post("refresh", json!({}));
    assert!(browser.screenshot().pixels().iter().all(|&pixel| pixel == [0x06, 0x22, 0x2e, 255]));
}

#[test]
fn a_page_that_cannot_run_says_what_to_do() {
    for (sabotage, advice) in [
        ("delete window.WebAssembly", "WebAssembly is switched off"),
        ("delete window.DecompressionStream", "Please update it"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "Please update it"),
    ] {
        let browser = Browser::phone(1.0);
        browser.before_load(sabotage);
        browser.go(&page(""));
        browser.until(&format!("({PROBLEM}).includes('{advice}')"));
    }
    let browser = Browser::phone(1.0);
    browser.open(&page(SHOWCASE));
    assert_eq!(browser.text(PROBLEM), "");
    browser.run("Element.prototype.setAttribute = () => { throw new Error() }");
    browser.tap(&["Menu"]);
    browser.until(&format!("({PROBLEM}).includes('Reload the page')"));

    browser.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    browser.post("refresh", json!({}));
    assert!(browser.text(PROBLEM).contains("needs JavaScript"));
}

#[test]
fn a_game_of_2048_to_its_end_with_a_name_from_the_phones_keyboard() {
    let browser = Browser::phone(1.0);
    browser.open(&page(""));
    browser.tap(&["Menu", "2048", "Continue", "Previous mode", "New Game"]);
    eventually(|| {
        let (x, y) = (200.0, 400.0);
        [(-60.0, 0.0), (0.0, 60.0), (60.0, 0.0), (0.0, -60.0)]
            .iter()
            .for_each(|(dx, dy)| browser.stroke(&[(x, y), (x + dx, y + dy)]));
        browser.press(&"asdw".repeat(10));
        browser.labels().contains("Enter name").then_some(()).ok_or("still playing".into())
    });
    browser.expect("New high score!");
    browser.tap(&["Enter name"]);
    browser.stroke(&[browser.spot("document.querySelector('input')")]);
    browser.until("document.activeElement.tagName == 'INPUT'");
    browser.devtools("Input.imeSetComposition", json!({ "text": "Zoe", "selectionStart": 3, "selectionEnd": 3 }));
    browser.devtools("Input.insertText", json!({ "text": "Zoë <i>李" }));
    browser.press(&format!(" qu{}", keys::ENTER));
    browser.expect("Top Scores: Small 3x3");
    browser.reload();
    browser.tap(&["Menu", "Top Scores"]);
    browser.expect("1, Name: Zoë <i>李 qu, Score: ");
}
