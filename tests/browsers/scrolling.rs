//! A dialog that is taller than the page.

use crate::{choose_file, page};
use connect_it_kit::SHOWCASE;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::process::eventually_equal;
use connect_it_kit::screens::long_export;
use serde_json::json;

#[test]
fn the_wheel_and_the_paging_keys_scroll() {
    let (browser, file) = (Browser::start(Engine::Chromium), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, long_export()).unwrap();
    browser.emulate(390, 844, 1.0);
    browser.open(&page(SHOWCASE));
    browser.drag(&[1, 6]);
    browser.tap(&["Menu", "Settings"]);
    choose_file(&browser, file.path());
    browser.expect("Import this file?");
    browser.emulate(568, 300, 1.0);
    browser.until("document.querySelector('[role=dialog]').getBoundingClientRect().height < 300");
    let place = || browser.spot(&Browser::button_element("Cancel")).1.round();
    let start = place();

    let wheel = json!({ "type": "mouseWheel", "x": 280, "y": 150, "deltaX": 0, "deltaY": 30 });
    browser.devtools("Input.dispatchMouseEvent", wheel);
    eventually_equal(place, start - 30.0);
    for (members, scrolled) in [("deltaY: 1, deltaMode: 1", 50.0), ("deltaY: 9, ctrlKey: true", 50.0)] {
        browser.run(&format!("document.querySelector('main').dispatchEvent(new WheelEvent('wheel', {{ {members} }}))"));
        browser.next_frame();
        assert_eq!(place(), start - scrolled, "{members}");
    }
    for (down, up) in [(keys::END, keys::HOME), (keys::PAGE_DOWN, keys::PAGE_UP)] {
        browser.press(down);
        assert!(place() < 300.0);
        browser.press(up);
        assert_eq!(place(), start);
    }
}
