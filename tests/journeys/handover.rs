//! Continue on another device.

use crate::merging::{device, finish_days, statistics};
use ::connect_it::{App, Event, MemoryStore, Platform};
use connect_it_kit::Player;
use serde_json::{Value, json};

const PAGE: [&str; 2] = ["Settings", "Continue on another device"];
const SITE: &str = "https://example.org/games/connect-it/";
const SAVES: &str = include_str!("../released/second/saves.json");

/// On the page, with these saves.
fn sender(address: &str, file: &str) -> Player {
    let mut platform = Platform::default();
    platform.address = address.into();
    let mut player = Player::unstarted(MemoryStore::default(), platform);
    player.app.import(file.as_bytes(), |_| true).unwrap();
    player.frame().go_home().tap(&PAGE);
    player
}

fn link_of(player: &mut Player) -> String {
    player.tap(&["Copy link"]).copied().to_owned()
}

/// Ten years to 14 March 2026, with one day missed 1,000 days before.
fn ten_years() -> String {
    let days = (20526 - 3652..=20526).filter(|&day| day != 19526);
    let result =
        |day: u64| json!({ "day": day, "score": (day * day % 1499 + 1200).to_string(), "par": day * 31 % 997 + 2300 });
    let mut file: Value = serde_json::from_str(SAVES).unwrap();
    file["records"]["daily"]["data"]["records"]["days"]["results"] = days.map(result).collect();
    file.to_string()
}

#[test]
fn the_link_asks_and_then_merges_days_streak_and_bests() {
    let link = link_of(sender(SITE, SAVES).expect("It carries your days of the Daily"));
    assert_eq!(App::check_link(&link), Ok(()));
    let mut player = device(2);
    let before = finish_days(&mut player, 0..1).app.export();
    player.send(Event::Link(link.clone())).settle().expect("Merge adds 3 days. It also brings some bests.");
    assert_eq!(player.tap(&["Cancel"]).app.export(), before);

    player.send(Event::Link(link.clone())).settle().tap(&["Merge"]);
    statistics(&mut player, "daily").expect_row("Streak", &["3"]).expect_row("Days finished", &["4"]);
    statistics(&mut player, "climb").expect_row("Largest tile", &["4K"]).expect_row("Best score", &["39,296"]);
    statistics(&mut player, "connect-it").expect_row("Best score", &["324"]).expect_row("Moves", &["0"]);

    player.send(Event::Link(link)).settle().expect("Merge changes nothing");
}

#[test]
fn the_code_holds_the_link_on_every_screen_and_in_every_theme() {
    for (file, theme) in [(SAVES.to_owned(), "Warm"), (ten_years(), "Dark")] {
        let mut player = sender(SITE, &file);
        let link = link_of(player.tap(&["Back", "Theme", theme, "Back", PAGE[1]]));
        for (width, height, scale) in [(390, 844, 1.0), (320, 568, 2.0), (568, 300, 2.0), (900, 620, 1.0)] {
            let (text, version) = player.wait(9000.0).resize(width, height, scale).screen.qr_code();
            assert!(text == link && version <= 25, "version {version} at {width}x{height}");
        }
    }
}

#[test]
fn from_a_long_history_it_carries_the_whole_streak_and_the_latest_scores() {
    let mut old = sender(SITE, &ten_years());
    let days: usize = old
        .figure("It carries your whole streak, your bests and the scores of your latest")
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!((90..1000).contains(&days), "{days}");
    let link = link_of(old.expect("Export has the rest: earlier days"));

    let mut new = Player::open(&link);
    let calendar = |player: &mut Player| player.go_home().tap(&["Daily", "Statistics"]).figure("From oldest to latest");
    assert_eq!(calendar(new.settle().tap(&["Merge"]).go_home()), calendar(&mut old));
    new.expect_row("Streak", &["1,000"]).expect_row("Longest streak", &["2,652"]);
}

#[test]
fn without_an_address_there_is_only_the_link_and_without_progress_neither() {
    for address in ["", "file:///home/zoe/index.html"] {
        let mut player = sender(address, SAVES);
        assert!(!player.expect("Start the game there, and paste it").sees("QR code"));
        assert!(link_of(&mut player).starts_with("progress="));
    }
    assert!(!device(1).go_home().tap(&PAGE).expect("nothing to carry yet").sees("Copy link"));
}

#[test]
fn it_is_read_as_people_paste_it_and_refused_if_it_is_not_whole() {
    let link = link_of(&mut sender(SITE, SAVES));
    let wrapped = link.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\r\n");
    for text in [link.to_lowercase(), wrapped, format!("Mine: <{link}>."), format!("{link} and see you there")] {
        device(2).send(Event::Paste(text)).settle().expect("Merge adds 3 days");
    }
    let middle = link.len() / 2;
    let changed =
        format!("{}{}{}", &link[..middle], if &link[middle..=middle] == "A" { "B" } else { "A" }, &link[middle + 1..]);
    for text in [&link[..link.len() - 9], &link[..middle], &changed, "progress="] {
        assert!(!device(2).send(Event::Paste(text.into())).expect_heard("cut short or damaged").sees("Merge"));
    }
}

#[test]
fn the_link_is_read_behind_a_redirector() {
    let mut player = Player::start(&MemoryStore::default());
    player.merge_a_pair().tap(&["Menu", "Settings", "Continue on another device", "Copy link"]);
    let link = format!("https://example.com/l.php?u=%23{}&h=AT0#fbclid=x", player.copied().replace('=', "%253D"));
    Player::start(&MemoryStore::default()).send(Event::Link(link)).settle().expect("Add this progress?");
}
