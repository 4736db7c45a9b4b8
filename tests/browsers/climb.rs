//! A climb to its end, and the share sheet.

use crate::{expect_same_frame, page};
use connect_it_kit::browser::Browser;
use connect_it_kit::process::eventually_equal;
use connect_it_kit::screens::CLIMB;
use connect_it_kit::{Player, first_pair};

#[test]
fn a_climb_ends_as_it_does_natively_and_its_challenge_goes_to_the_share_sheet() {
    let browser = Browser::phone(2.0);
    browser.before_load(
        "window.shared = []; window.copied = [];
         navigator.share = async ({ text }) => { shared.push(text); if (window.refusal) throw new DOMException('', refusal) };
         navigator.clipboard.writeText = async text => copied.push(text);",
    );
    browser.open(&page(CLIMB));
    let mut twin = Player::open(CLIMB);
    while !twin.sees("Moves left 0") {
        // Good play first, so that tiles are cleared too.
        let is_early = twin.sees("Next tile 256") || twin.sees("Next tile 512");
        let chain = if is_early { twin.good_chain() } else { first_pair(&twin.cells()).into() };
        browser.drag(&chain);
        twin.drag(&chain);
    }
    browser.expect("Challenge a friend");
    assert!(twin.settle().times_heard("Cleared all below 4") == 1);
    expect_same_frame(&browser, &mut twin, "climb-end");

    for (refusal, counts) in [("", "1,0"), ("AbortError", "2,0"), ("NotAllowedError", "3,1")] {
        browser.run(&format!("window.refusal = '{refusal}'"));
        browser.tap(&["Challenge a friend"]);
        eventually_equal(|| browser.text("[shared.length, copied.length]"), counts.to_owned());
        assert!(refusal == "NotAllowedError" || !browser.labels().contains("Copied"));
    }
    assert!(browser.text("shared[0]").contains(&format!("{CLIMB}&moves=")));
}
