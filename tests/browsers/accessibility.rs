//! The page as a screen reader and a keyboard meet it.

use crate::page;
use connect_it_kit::browser::{Browser, Engine, keys};
use connect_it_kit::screens::{EASY_FIFTEEN, LOSING_2048, WINNING_2048};
use connect_it_kit::{SHOWCASE, first_pair, root};
use serde_json::json;

/// As assistive technology does: a click without a pointer.
fn activate(browser: &Browser, element: &str) {
    browser.until(element);
    browser.run(&format!("({element}).click()"));
    browser.next_frame();
}

#[test]
fn all_three_games_can_be_played_through_the_tree_and_results_are_said_once() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(SHOWCASE));
    browser.run("window.said = []; const s = document.querySelector('[role=status]'); new MutationObserver(() => said.push(s.textContent)).observe(s, { childList: true })");
    [1, 6, 6].into_iter().for_each(|cell| activate(&browser, &Browser::cell_element(cell)));
    browser.go(&page(WINNING_2048));
    activate(&browser, &Browser::button_element("Move left"));
    browser.until("document.activeElement.textContent == 'Keep going'");
    browser.go(&page(EASY_FIFTEEN));
    browser.expect("Moves 0");
    activate(&browser, &Browser::cell_element(8));
    browser.expect("Another game");
    let said = browser.text("said.join('\\n')");
    assert_eq!(["Made 16", "You win!", "Solved!"].map(|result| said.matches(result).count()), [1, 1, 1], "{said}");
}

#[test]
fn tab_visits_the_board_and_the_buttons() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(SHOWCASE));
    browser.press(&[keys::TAB, keys::ENTER, keys::RIGHT, keys::ENTER].concat());
    browser.expect("Score 16");
    browser.press(keys::TAB);
    assert_eq!(browser.text("document.activeElement.textContent"), "Undo");
    browser.press(keys::ENTER);
    browser.expect("Score 0");
    browser.press(&[keys::ESCAPE, keys::DOWN].concat());
    browser.until("document.activeElement.textContent == 'Climb'");
}

#[test]
fn axe_finds_no_violation_on_any_screen() {
    let browser = Browser::phone(1.0);
    browser
        .before_load(&std::fs::read_to_string(root().join("platform/web/node_modules/axe-core/axe.min.js")).unwrap());
    let violations = || {
        browser.run("return axe.run().then(r => r.violations.map(v => v.id + ': ' + v.nodes[0].html + v.nodes[0].failureSummary))")
    };
    let check = |labels: &[&str]| {
        for label in labels {
            assert_eq!(violations(), json!([]), "{}", browser.labels());
            activate(&browser, &Browser::button_element(label));
        }
        assert_eq!(violations(), json!([]), "{}", browser.labels());
    };
    browser.open(&page(SHOWCASE));
    activate(&browser, &Browser::cell_element(1));
    check(&[
        "Statistics",
        "Back",
        "Menu",
        "How to play",
        "Back",
        "About",
        "Back",
        "Settings",
        "Theme",
        "Dark",
        "Back",
        "2048 settings",
    ]);
    browser.run("navigator.clipboard.writeText = async () => {}");
    check(&["Back", "Customise", "Colours", "Rim", "Back", "Back", "Times", "Back", "Copy as JSON", "Back"]);
    check(&["Back", "Fifteen settings", "Previous splash", "Back", "Back", "2048", "Continue", "Top Scores"]);
    browser.go(&page("game=puzzle&level=1"));
    check(&["Hint", "Menu", "More puzzles", "Easy"]);
    browser.go(&page(WINNING_2048));
    check(&["Move left", "Finish", "Enter name", "Save"]);
    browser.go(&page(LOSING_2048));
    check(&["Move left", "Menu", "Home", "Fifteen"]);
    browser.expect("Moves 0");
    check(&["Menu", "About"]);
    browser.go(&page(EASY_FIFTEEN));
    browser.press("aa");
    check(&["Watch", "Back", "Exit", "Daily"]);
    for _ in 0..30 {
        let [from, to] = first_pair(&browser.cells()).map(Browser::cell_element);
        browser.run(&format!("{from}.click(); {to}.click(); {to}.click()"));
        browser.next_frame();
    }
    browser.expect("Share result");
    check(&["Statistics", "Reset statistics", "Cancel", "Back", "Menu", "History", "Watch", "Back", "Back"]);
    check(&["Settings", "Continue on another device", "Back", "Back", "Daily"]);
    check(&[]);

    browser.run("document.querySelector('[role=button] span').textContent = ''");
    assert_ne!(violations(), json!([]), "axe sees the tree");
}

#[test]
fn a_replay_has_a_slider_that_the_arrows_move() {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&page(EASY_FIFTEEN));
    browser.press("aa");
    activate(&browser, &Browser::button_element("Watch"));
    let slider = "document.querySelector('[role=slider]')";
    let state = |now| {
        let names = "['label', 'valuemin', 'valuemax', 'valuenow']";
        format!("{names}.map(name => {slider}.getAttribute('aria-' + name)) == 'Position,0,2,{now}'")
    };
    browser.until(&state(2));
    browser.run(&format!("{slider}.focus()"));
    browser.press(keys::LEFT);
    browser.until(&format!("{} && document.activeElement == {slider}", state(1)));
}
