//! Every screen at every size: nothing overlaps, touches, leaves the screen or is too small, what play needs is in
//! sight, and a result hides no cell.

use connect_it::{Event, Key, MemoryStore, Node, Rect, Role, Store};
use connect_it_kit::look::random_look;
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, UNSOLVABLE, every_screen, translations};
use connect_it_kit::{Player, SHOWCASE};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use std::collections::BTreeSet;

const SIZES: [(u32, u32); 11] = [
    (320, 540),
    (320, 568),
    (568, 300),
    (568, 320),
    (600, 590),
    (667, 375),
    (768, 1024),
    (844, 390),
    (1366, 650),
    (1920, 1080),
    (390, 844),
];
/// In CSS pixels.
const LEAST_TARGET: f32 = 43.99;
const LEAST_TEXT: f32 = 10.99;
/// Between two texts in a line, in ems.
const LEAST_SPACE: f32 = 0.35;
const RESULTS: [&str; 9] = [
    "climb-done",
    "climb-rival-done",
    "daily-done",
    "daily-rival-done",
    "puzzle-solved",
    "2048-won",
    "2048-finished",
    "2048-lost",
    "fifteen-solved",
];

/// Their buttons stay at the foot, and the list passes under those.
const WITH_A_FOOT: [&str; 2] = ["puzzles-first", "puzzles"];

fn overlap(a: Rect, b: Rect) -> bool {
    (a.x + a.width).min(b.x + b.width) - a.x.max(b.x) > 0.5 && (a.y + a.height).min(b.y + b.height) - a.y.max(b.y) > 0.5
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    let is_wide_enough = outer.x <= inner.x + 0.5 && inner.x + inner.width <= outer.x + outer.width + 0.5;
    is_wide_enough && outer.y <= inner.y + 0.5 && inner.y + inner.height <= outer.y + outer.height + 0.5
}

fn dialog(player: &Player) -> Option<usize> {
    player.tree.iter().position(|node| node.role == Role::Dialog)
}

/// As the square buttons that move 2048 and a hint's arrow do on the board, those that step the size on its small
/// boards, and the automatic move's switch on the answer that does the same.
fn lies_on_another(node: &Node, player: &Player) -> bool {
    let (x, y) = center(node.rect);
    let carries =
        |other: &Node| matches!(other.role, Role::Grid(_)) || other.value.contains('x') || node.role == Role::Switch;
    let is_under = |other: &Node| is_within(Rect { x, y, width: 0.0, height: 0.0 }, other.rect) && other != node;
    matches!(node.role, Role::Button | Role::Switch)
        && (node.rect.width - node.rect.height).abs() < 0.01
        && player.tree.iter().any(|other| carries(other) && is_under(other))
}

/// The nodes that stay in place when the page scrolls.
fn fixed_nodes(player: &mut Player) -> Vec<Node> {
    let scrolled = player.send(Event::Wheel(9999.0)).tree.clone();
    player.send(Event::Wheel(-9999.0)).tree.iter().filter(|node| scrolled.contains(node)).cloned().collect()
}

fn control_faults(player: &mut Player, screen: Rect, has_a_foot: bool) -> Vec<String> {
    let fixed = if has_a_foot { fixed_nodes(player) } else { Vec::new() };
    // A logo's screen is one button.
    let is_solid = |node: &&Node| {
        !matches!(node.role, Role::Grid(_)) && !lies_on_another(node, player) && node.rect.height < screen.height - 0.01
    };
    let nodes: Vec<&Node> =
        player.tree[dialog(player).map_or(0, |index| index + 1)..].iter().filter(is_solid).collect();
    let mut faults = Vec::new();
    for (index, node @ Node { role, label, rect, .. }) in nodes.iter().enumerate() {
        if rect.x < 0.0 || rect.y < 0.0 || rect.x + rect.width > screen.width + 0.01 {
            faults.push(format!("{label:?} leaves the screen"));
        }
        if !matches!(role, Role::Text | Role::Heading) && rect.width.min(rect.height) < LEAST_TARGET {
            faults.push(format!("{label:?} is too small to press"));
        }
        let overlapped = nodes[..index]
            .iter()
            .filter(|other| overlap(*rect, other.rect) && fixed.contains(node) == fixed.contains(other));
        faults.extend(overlapped.map(|other| format!("{label:?} overlaps {:?}", other.label)));
    }
    let first = dialog(player).unwrap_or(0);
    let scrolled = &player.send(Event::Wheel(9999.0)).tree[first..];
    let foot = fixed.iter().map(|node| node.rect.y).filter(|&y| y > screen.height / 2.0).fold(screen.height, f32::min);
    let below = scrolled.iter().filter(|node| node.rect.y + node.rect.height > foot + 0.01 && !fixed.contains(node));
    faults.extend(below.map(|node| format!("{:?} cannot be scrolled to", node.label)));
    player.send(Event::Wheel(-9999.0));
    faults
}

fn text_faults(player: &Player, screen: Rect, has_notice: bool, least_text: f32) -> Vec<String> {
    let card = dialog(player).map(|index| player.tree[index].rect);
    let mut texts = player.app.texts();
    // A question's card may cut through the faded screen below it.
    let inside =
        |card: Rect| Rect { x: card.x + 1.0, y: card.y + 1.0, width: card.width - 2.0, height: card.height - 2.0 };
    texts.retain(|text| card.is_none_or(|card| is_within(text.area, inside(card)) || !overlap(text.area, card)));
    // Where no place is free, a notice lies over a figure for a few seconds rather than push the board aside.
    texts.retain(|text| !(has_notice && player.heard.last().unwrap().contains(&text.text)));
    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        if text.size < least_text && !text.is_emblem {
            faults.push(format!("{:?} is {:.1} px", text.text, text.size));
        }
        if !is_within(text.area, screen) {
            faults.push(format!("{:?} leaves the screen", text.text));
        }
        // Stars huddle.
        let apart = if text.is_emblem { 0.0 } else { text.size * LEAST_SPACE };
        let reach = Rect { x: text.area.x - apart, width: text.area.width + 2.0 * apart, ..text.area };
        let touched = texts[..index].iter().filter(|other| overlap(reach, other.area) && other.text != "★");
        faults.extend(touched.map(|other| format!("{:?} touches {:?}", text.text, other.text)));
    }
    faults
}

fn result_faults(player: &Player, screen: Rect) -> Vec<String> {
    let card = player.tree[dialog(player).expect("a result")].rect;
    let board = player.tree.iter().find(|node| matches!(node.role, Role::Grid(_))).expect("a board").rect;
    let is_shown = is_within(board, screen) && !overlap(board, card) && board.width >= 180.0;
    (!is_shown).then(|| format!("the board at {board:?} is not shown well")).into_iter().collect()
}

fn faults_at(name: &str, player: &mut Player, (width, height): (u32, u32), least_text: f32) -> Vec<String> {
    let screen = Rect { x: 0.0, y: 0.0, width: width as f32, height: height as f32 };
    let mut found = control_faults(
        player.resize(width, height, 1.0).send(Event::Wheel(-9999.0)),
        screen,
        WITH_A_FOOT.contains(&name),
    );
    found.extend(text_faults(player, screen, name == "notice", least_text));
    // What is scrolled away counts too.
    found.extend(text_faults(player.send(Event::Wheel(9999.0)), screen, name == "notice", least_text));
    if RESULTS.contains(&name) && least_text == LEAST_TEXT {
        found.extend(result_faults(player, screen));
    }
    player.send(Event::Wheel(-9999.0));
    found.iter().map(|fault| format!("{name} at {width}x{height}: {fault}")).collect()
}

fn faults(name: &str, player: &mut Player) -> Vec<String> {
    SIZES.into_iter().flat_map(|size| faults_at(name, player, size, LEAST_TEXT)).collect()
}

#[test]
fn with_any_look_nothing_overlaps() {
    let (random, mut found) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    every_screen(|name, player| {
        for size in [(360, 640), (844, 390), (900, 620), (390, 844)] {
            let look = random_look(random);
            player.app.set_look(look.as_bytes()).unwrap();
            found.extend(
                faults_at(name, player, size, LEAST_TEXT * 0.8).iter().map(|fault| format!("{fault} with {look}")),
            );
        }
        player.app.set_look(b"{}").unwrap();
        player.frame();
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn enlarged_faults(name: &str, player: &mut Player) -> Vec<String> {
    let mut found = Vec::new();
    for per_cent in [125, 150, 200] {
        player.app.set_look(format!(r#"{{"text_size": {per_cent}}}"#).as_bytes()).unwrap();
        // A long word on a narrow screen may stay a fifth short of its share.
        let least_text = LEAST_TEXT * per_cent as f32 / 100.0 * 0.8 + 0.01;
        for size in [(360, 640), (640, 360), (844, 390), (900, 620), (768, 1024), (1920, 950), (390, 844)] {
            found.extend(faults_at(name, player, size, least_text).iter().map(|fault| format!("{per_cent}%: {fault}")));
        }
    }
    player.app.set_look(b"{}").unwrap();
    player.frame();
    found
}

#[test]
fn every_screen_is_in_order_with_enlarged_text() {
    let mut found = Vec::new();
    every_screen(|name, player| found.extend(enlarged_faults(name, player)));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_is_in_order_at_every_size() {
    let (mut found, mut results) = (Vec::new(), 0);
    every_screen(|name, player| {
        results += usize::from(RESULTS.contains(&name));
        found.extend(faults(name, player));
    });
    assert_eq!(results, RESULTS.len());
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// The walk finds its way in English, and each screen is then shown in the pseudo-language.
fn every_screen_in_the_pseudo_language(mut visit: impl FnMut(&str, &mut Player)) {
    every_screen(|name, player| {
        player.app.use_pseudo_language();
        visit(name, in_its_new_language(name, player));
        player.app.set_language("en").unwrap();
        player.frame();
    });
}

fn in_its_new_language<'a>(name: &str, player: &'a mut Player) -> &'a mut Player {
    if name == "notice" {
        // To hear what it says now.
        player.post(Event::Link(UNSOLVABLE.into()));
    }
    player.frame()
}

#[test]
fn every_screen_is_in_order_in_every_language() {
    let (mut found, languages) = (Vec::new(), translations());
    assert!(languages.len() >= 11);
    every_screen(|name, player| {
        for tag in &languages {
            player.app.set_language(tag).unwrap();
            let player = in_its_new_language(name, player);
            let mut faults = Vec::new();
            for size in [(320, 540), (568, 300), (360, 640), (844, 390), (1366, 650), (390, 844)] {
                faults.extend(faults_at(name, player, size, LEAST_TEXT));
            }
            let enlarged = faults_at(name, player.send(Event::TextScale(2.0)), (360, 640), LEAST_TEXT * 1.6);
            faults.extend(enlarged.iter().map(|fault| format!("200%: {fault}")));
            found.extend(faults.iter().map(|fault| format!("{tag}: {fault}")));
            player.send(Event::TextScale(1.0));
        }
        player.app.set_language("en").unwrap();
        player.resize(390, 844, 1.0);
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_is_in_order_in_a_longer_language() {
    let mut found = Vec::new();
    every_screen_in_the_pseudo_language(|name, player| {
        found.extend(faults(name, player));
        found.extend(enlarged_faults(name, player));
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_word_on_any_screen_bypasses_the_catalogue() {
    let mut found = BTreeSet::new();
    every_screen_in_the_pseudo_language(|name, player| {
        // These show a look's JSON, the libraries' licences and the languages' own names.
        if ["customise-json", "licence", "languages"].contains(&name) {
            return;
        }
        let spoken = player.tree.iter().flat_map(|node| [&node.label, &node.value, &node.reading]).cloned();
        for text in spoken.chain(player.app.texts().into_iter().map(|drawn| drawn.text)) {
            // The pseudo-language has no vowel without an accent, but a colour's hex digits may.
            let is_english = |word: &&str| word.contains(|c| "aeiouAEIOU".contains(c)) && !word.starts_with('#');
            found.extend(text.split_whitespace().filter(is_english).map(String::from));
        }
    });
    assert_eq!(Vec::from_iter(found), ["Zoë", "Łukasz"], "only a player's name is the same in every language");
}

#[test]
fn the_longest_marks_and_the_not_saved_badge_have_room() {
    let mut store = MemoryStore::default();
    store.write("settings", r#"{"version":99}"#).unwrap();
    let mut player = Player::open_in(&store, BUSY_2048);
    player.wait(20_000.0).typing("h").keys(&[Key::Left]).expect("Not saved").expect("(link, hints)");
    let mut found = faults("2048", &mut player);
    found.extend(faults("home", player.go_home()));
    found.extend(faults("settings", player.tap(&["Settings"])));
    assert!(found.is_empty(), "{}", found.join("\n"));
    player.go_home().tap(&["Climb"]).use_up_moves().send(Event::TextScale(2.0));
    assert!(player.app.texts().iter().any(|drawn| drawn.text == "Not saved"), "a result hides the badge");
}

#[test]
fn in_a_small_window_the_icons_stay_in_one_row() {
    for link in [SHOWCASE, BUSY_2048] {
        let mut player = Player::open(link);
        for (width, height) in [(900, 620), (1024, 700), (844, 390)] {
            player.resize(width, height, 1.0);
            assert_eq!(player.control("History").rect.y, player.control("Menu").rect.y, "{width}x{height}");
        }
    }
}

/// Calls `check` on each screen as it opens, on small and large screens, with usual and with enlarged text.
fn faults_on_opening(mut check: impl FnMut(&str, &mut Player) -> Vec<String>) -> String {
    let mut found = Vec::new();
    every_screen(|name, player| {
        for scale in [2.0, 1.5, 1.0] {
            for (width, height) in [(360, 640), (640, 360), (360, 560), (320, 568), (844, 390), (1366, 650), (390, 844)]
            {
                player.send(Event::TextScale(scale)).resize(width, height, 1.0).send(Event::Wheel(-9999.0));
                found.extend(
                    check(name, player).iter().map(|fault| format!("{name}, {scale} at {width}x{height}: {fault}")),
                );
            }
        }
    });
    found.join("\n")
}

/// Whether it is all on the screen, and the words drawn in its place hold these. Half a line is not drawn.
fn shows(player: &Player, node: &Node, words: &str) -> bool {
    let screen = Rect { x: 0.0, y: 0.0, width: player.viewport.width as f32, height: player.viewport.height as f32 };
    let drawn = player.app.texts().into_iter().filter(|text| is_within(text.area, node.rect));
    let drawn: String = drawn.map(|text| text.text + " ").collect();
    is_within(node.rect, screen) && words.split(' ').all(|word| drawn.contains(word))
}

#[test]
fn what_play_needs_is_in_sight_without_scrolling() {
    let mut seen = BTreeSet::new();
    let found = faults_on_opening(|name, player| {
        let has_board = player.tree.iter().any(|node| matches!(node.role, Role::Grid(_)));
        let needed: &[&str] = match name {
            "calendar" => &["March 2026"],
            "2048-automatic" => &["You paused", "Auto move played", "Go on", "Turn off"],
            "2048-menu" => &["Resume"],
            "daily-done" => &["264 points short", "Review my game"],
            "puzzles" => &["Play 14"],
            "daily-first" => &["Moves left"],
            "notice" => &[],
            _ if has_board && dialog(player).is_none() => &["Moves left", "To the next star", "Undo", "Hint"],
            _ => &[],
        };
        let there = needed
            .iter()
            .filter_map(|&words| Some((words, player.tree.iter().find(|it| it.label.starts_with(words))?)));
        let there = Vec::from_iter(there.filter(|(words, node)| *words != "Undo" || node.role == Role::Button));
        seen.extend(there.iter().map(|&(words, _)| words));
        there
            .iter()
            .filter(|(words, node)| !shows(player, node, words))
            .map(|(words, _)| format!("no {words:?}"))
            .collect()
    });
    assert!(found.is_empty(), "{found}");
    assert_eq!(seen.len(), 13, "{seen:?}");
}

#[test]
fn a_dialog_that_lies_over_the_board_lets_no_page_show_around_it() {
    let found = faults_on_opening(|name, player| {
        let Some(card) = dialog(player).map(|index| player.tree[index].rect).filter(|_| RESULTS.contains(&name)) else {
            return Vec::new();
        };
        let hides_the_board = player.tree.iter().any(|node| node.role == Role::Cell && overlap(node.rect, card));
        let around = player.app.texts().into_iter().filter(|text| hides_the_board && !is_within(text.area, card));
        around.map(|text| format!("{:?} shows", text.text)).collect()
    });
    assert!(found.is_empty(), "{found}");
}

#[test]
fn a_notice_covers_no_title() {
    let found = faults_on_opening(|name, player| {
        let title = |player: &Player| {
            let from = dialog(player).unwrap_or(0);
            let title = player.tree[from..].iter().find(|node| node.role == Role::Heading).cloned();
            title.filter(|title| shows(player, title, &title.label))
        };
        // These would move on while the notice is shown.
        if ["notice", "fifteen-splash"].contains(&name) {
            return Vec::new();
        }
        // In a compact play screen it is among what scrolls.
        let before = title(player).filter(|title| dialog(player).is_some() || title.rect.y < 100.0);
        let after = title(player.send(Event::Notice("Copied. Paste it into a message.".into())).skip(200.0));
        player.skip(4000.0);
        Vec::from_iter(before.filter(|_| after.is_none()).map(|title| format!("{:?} is covered", title.label)))
    });
    assert!(found.is_empty(), "{found}");
}

#[test]
fn with_slightly_enlarged_text_the_calendars_days_are_large_enough_to_press() {
    let mut player = Player::open("game=daily");
    player.tap(&["Calendar"]).app.set_look(br#"{"text_size": 118}"#).unwrap();
    assert_eq!(faults_at("calendar", &mut player, (360, 640), LEAST_TEXT), [""; 0]);
}

#[test]
fn the_calendars_days_keep_a_third_of_their_cells_free() {
    let mut days = 0;
    let found = faults_on_opening(|name, player| {
        let cells =
            Vec::from_iter(player.tree.iter().filter(|node| name == "calendar" && node.label.ends_with("Mar 2026")));
        let texts = player.app.texts();
        let pairs = Vec::from_iter(cells.iter().flat_map(|cell| {
            texts.iter().filter(|text| !text.is_emblem && overlap(text.area, cell.rect)).map(move |text| (text, cell))
        }));
        days += pairs.len();
        let crowded =
            pairs.iter().filter(|(text, cell)| text.text.len() < 3 && text.area.width > cell.rect.width * 2.0 / 3.0);
        crowded.map(|(_, cell)| format!("{:?} is crowded", cell.label)).collect()
    });
    assert!(found.is_empty() && days > 300, "{days} days: {found}");
}
