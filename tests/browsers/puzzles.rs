//! Puzzles, dealt and solved by touch.

use crate::{expect_same_frame, page};
use connect_it_kit::browser::Browser;
use connect_it_kit::{Player, solution};

#[test]
fn a_seed_and_a_level_are_as_they_are_natively_and_the_stars_outlast_a_reload() {
    const HARD: &str = "game=puzzle&seed=8";
    const LEVEL: &str = "game=puzzle&level=27";
    let browser = Browser::phone(2.0);
    browser.open(&page(HARD));
    browser.expect("moves for three stars");
    expect_same_frame(&browser, Player::open(HARD).settle(), "puzzle-dealt");

    browser.go(&page(LEVEL));
    browser.expect("Level 27");
    solution(LEVEL).iter().for_each(|chain| browser.drag(chain));
    browser.expect("Level 27 solved");
    browser.reload();
    browser.tap(&["Levels"]);
    browser.expect("3 of 30 stars");
    browser.tap(&["Level 30"]);
    browser.expect("Leave one tile");
}
