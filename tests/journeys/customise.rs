//! Making the look one's own.

use connect_it::{Event, Key, LOOK_LIMIT, MemoryStore, Phase, Request};
use connect_it_kit::player::center;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, OWN_LOOK};
use connect_it_kit::{Player, SHOWCASE};
use serde_json::{Value, json};

fn customising(store: &MemoryStore) -> Player {
    let mut player = Player::start(store);
    player.tap(&["Menu", "Settings", "Customise"]);
    player
}

/// From the first of the Customise pages.
fn look(player: &mut Player) -> Value {
    serde_json::from_str(player.tap(&["Copy as JSON", "Back"]).copied()).unwrap()
}

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.send(Event::Paste(text.into())).settle()
}

fn background(player: &Player) -> &str {
    &player.last.as_ref().unwrap().background
}

#[test]
fn a_typed_colour_is_saved_exported_and_there_from_the_first_frame() {
    let store = MemoryStore::default();
    let mut player = customising(&store);
    player.tap(&["Colours", "Background"]).typing("#CFE").go_home();
    assert_eq!(background(&player), "#ccffee");
    assert_eq!(Player::start(&store).screen.at(0.0, 0.0), [0xcc, 0xff, 0xee, 0xff]);

    let mut other = Player::open(SHOWCASE);
    other.send(Event::Import(player.app.export().into())).settle().tap(&["Replace", "Settings", "Theme"]);
    assert!(other.control("My own").on && background(&other) == "#ccffee");
    assert_eq!(background(other.tap(&["Dark", "My own"])), "#ccffee");
}

#[test]
fn the_picker_is_worked_by_touch_keys_and_the_tree_and_keeps_the_hue_of_a_grey() {
    let mut player = customising(&MemoryStore::default());
    let hex = |player: &Player| player.control("Hex").value.clone();
    assert_eq!(hex(paste(player.tap(&["Colours", "Accent"]), " ff0000\n")), "#ff0000");
    assert!(!player.control("Hex").focused, "no keyboard comes up unasked");

    let middle = center(player.control("Hue").rect);
    assert_eq!(hex(player.wait(400.0).tap_at(middle)), "#00ffff");
    assert_eq!(hex(player.keys(&[Key::Right; 12])), "#0000ff");
    let (x, y) = center(player.control("Saturation").rect);
    assert_eq!(hex(player.swipe((x, y), (-300.0, 0.0))), "#808080");
    let more = player.tree.iter().position(|node| node.label == "More: Saturation").unwrap();
    (0..60).for_each(|_| _ = player.send(Event::Activate(more)));
    assert_eq!((hex(&player), &*player.control("Hue").reading), ("#0000ff".into(), "240°"));
    assert_eq!(hex(player.tap(&["Undo"])), "#a8440a");
}

#[test]
fn a_text_that_is_no_colour_is_named_and_changes_nothing() {
    let mut player = customising(&MemoryStore::default());
    player.tap(&["Colours", "Text", "Hex"]).send(Event::Text("blue".into())).keys(&[Key::Enter]);
    player.expect_heard("\"blue\" is not a colour");
    assert_eq!((&*player.control("Hex").value, player.control("Undo").enabled), ("#4a4238", false));
}

#[test]
fn every_parameter_has_a_control_and_changes_what_is_drawn() {
    let mut player = customising(&MemoryStore::default());
    let defaults = look(&mut player);
    for sheet in ["Sizes", "Times"] {
        player.tap(&[sheet]);
        let steps: Vec<String> =
            player.labels().into_iter().filter(|it| it.starts_with("More: ")).map(Into::into).collect();
        steps.iter().for_each(|step| _ = player.tap(&[step]));
        player.tap(&["Back"]);
    }
    player.tap(&["Colours"]);
    let names: Vec<String> =
        player.tree.iter().filter(|it| it.value.starts_with('#')).map(|it| it.label.clone()).collect();
    names.iter().for_each(|name| _ = player.tap(&[name]).typing("123456").tap(&["Back"]));
    let changed = look(player.tap(&["Back"]));

    let film = |look: Value| {
        let mut pictures = Vec::new();
        for link in [SHOWCASE, EASY_FIFTEEN] {
            let mut player = Player::open(link);
            player.app.set_look(look.to_string().as_bytes()).unwrap();
            player.frame();
            if link == SHOWCASE {
                pictures.push(player.hold(&[1, 6]).skip(50.0).screen.clone());
                player.pointer(Phase::Up, player.cell(6));
            } else {
                player.key(Key::Left);
            }
            pictures.extend([60.0, 200.0, 170.0].map(|time| player.skip(time).screen.clone()));
        }
        pictures
    };
    let usual = film(json!({}));
    assert_eq!(defaults.as_object().unwrap().len(), 28);
    for (key, value) in changed.as_object().unwrap().iter().filter(|(key, _)| *key != "start_from") {
        assert_ne!(*value, defaults[key], "{key}");
        assert!(film(json!({ key: value })) != usual, "{key}");
    }
}

#[test]
fn each_time_lengthens_its_own_stage() {
    let frames = |look: &str, link: &str| {
        let mut player = Player::open(link);
        player.app.set_look(look.as_bytes()).unwrap();
        let before = if link == SHOWCASE { player.frame().drag(&[1, 6]) } else { player.frame().key(Key::Left) }.frames;
        player.settle().frames - before
    };
    assert_eq!(frames(r#"{"fall_ms": 670, "slide_ms": 800}"#, SHOWCASE), frames("{}", SHOWCASE) + 30);
    assert_eq!(frames(r#"{"slide_ms": 600}"#, EASY_FIFTEEN), 42);
    assert_eq!(frames(r#"{"fall_ms": 800}"#, BUSY_2048), frames("{}", BUSY_2048));
}

#[test]
fn the_defaults_of_each_theme_give_its_frames() {
    let mut player = customising(&MemoryStore::default());
    for name in ["Dark", "High contrast", "Colour-blind safe", "Lagoon", "Warm"] {
        let text = look(player.tap(&["Next start from"]).expect(name)).to_string();
        let [mut own, mut built_in] = [0, 1].map(|_| Player::open(SHOWCASE));
        paste(own.tap(&["Menu", "Settings", "Customise"]), &text).wait(5000.0);
        built_in.tap(&["Menu", "Settings", "Theme", name]);
        let [own, built_in] =
            [&mut own, &mut built_in].map(|it| it.go_home().tap(&["Connect-it!", "History"]).screen.clone());
        own.compare(&built_in, name).unwrap();
    }
}

#[test]
fn it_starts_from_the_theme_in_use() {
    let mut player = Player::open(SHOWCASE);
    player.send(Event::System { dark: true, reduced_motion: false });
    player.tap(&["Menu", "Settings", "Customise"]).expect("Start from: Dark").tap(&["Sizes", "Less: Circles"]);
    assert_eq!(background(player.go_home().send(Event::System { dark: false, reduced_motion: false })), "#17161b");
}

#[test]
fn reset_and_another_start_can_be_taken_back_tomorrow_after_a_second_tap() {
    let store = MemoryStore::default();
    let mut player = customising(&store);
    let defaults = look(player.tap(&["Next start from"]));
    let own = look(paste(&mut player, OWN_LOOK));
    assert_eq!(look(player.tap(&["Reset to defaults"; 2]).expect_heard("Undo brings your look back")), defaults);
    let mut player = customising(&store);
    assert_eq!(look(player.tap(&["Undo"])), own);

    player.tap(&["Next start from"]).expect_heard("Undo brings your colours back");
    (0..40).for_each(|_| _ = player.tap(&["Next start from"]));
    assert_eq!(look(player.tap(&["Undo"])), own);
}

#[test]
fn a_look_reads_alike_however_it_is_written_or_passed_on() {
    let mut player = customising(&MemoryStore::default());
    let mut expected = look(&mut player);
    (expected["accent"], expected["rim_size"]) = (json!("#ffaa00"), json!(1));
    for text in [
        r##"{"accent": "#FA0", "rim_size": 1.0}"##,
        "\u{feff}{\r\n\t\"accent\": \"ffaa00\",\r\n\t\"rim_size\": 1e0, \"start_from\": \"Warm\"\r\n}\r\n",
        "Try mine:\n```json\n{“accent”:\u{a0}“#ffaa00”, “rim_size”: 1}\n```",
    ] {
        assert_eq!(look(paste(paste(&mut player, OWN_LOOK), text)), expected, "{text}");
    }
    assert!(
        player
            .tap(&["Copy as JSON"])
            .expect("  \"accent\": \"#ffaa00\",\n")
            .copied()
            .contains("\n  \"rim_size\": 1,\n")
    );
    assert_eq!(player.tap(&["Back", "Paste"]).requests.last(), Some(&Request::Paste));
}

#[test]
fn a_bad_look_is_refused_by_its_cause_and_changes_nothing() {
    let mut player = customising(&MemoryStore::default());
    let own = look(paste(&mut player, OWN_LOOK));
    for (text, cause) in [
        (r#"{"line_ms": 20, "colour": 1}"#, r#"the key "colour" is unknown"#),
        (r#"{"circle_size": 111}"#, r#""circle_size" must be a whole number from 60 to 110, not 111"#),
        (r#"{"fall_ms": 99.5}"#, "not 99.5"),
        (r#"{"fall_ms": 0}"#, "from 10 to 800, not 0"),
        (r#"{"text_size": "150"}"#, r#"not the text "150""#),
        (r##"{"rim": "#+f+f+f"}"##, r#""rim" must be a colour"#),
        (r#"{"start_from": "neon"}"#, "one of warm, dark, contrast, colour-blind, lagoon"),
        ("\n{\n\"rim_size\": 5,\n}", "line 4 is not valid JSON"),
        (r#"{"rim_size": 5"#, "cut short"),
        ("} {", "cut short"),
        ("game=2048", "no settings in braces"),
        (&format!("{{}}{}", " ".repeat(LOOK_LIMIT - 1)), "larger than 64 kB"),
    ] {
        let heard = paste(&mut player, text).heard.last().unwrap();
        assert!(heard.starts_with("The look was not applied") && heard.contains(cause), "{heard}");
    }
    assert_eq!(look(player.wait(60_000.0)), own);
    paste(player.go_home(), "{}").expect_heard("paste it in Settings, Customise");
}

#[test]
fn low_contrast_is_applied_with_a_warning_and_the_way_back_can_be_read() {
    let mut player = customising(&MemoryStore::default());
    for _ in 0..5 {
        assert!(!player.tap(&["Next start from"]).sees("Low contrast"));
    }
    player
        .tap(&["Colours", "Tile 8"])
        .typing("fff")
        .expect("Low contrast: numbers on Tile 8")
        .expect_heard("Low contrast");
    let grey = json!({ "background": "777", "board": "777", "text": "777", "accent": "777" });
    paste(&mut player, &grey.to_string()).wait(5000.0).go_home().tap(&["Connect-it!"]);
    assert_eq!(background(&player), "#777777");
    for label in ["Menu", "Settings", "Customise", "Reset to defaults"] {
        let area = player.control(label).rect;
        let shade = |step: u32| player.screen.at(area.x + step as f32, center(area).1)[1];
        let shades: Vec<u8> = (4..area.width as u32 * 2 / 3).map(shade).collect();
        assert!(shades.iter().max().unwrap() - shades.iter().min().unwrap() > 120, "{label}");
        player.tap(&[label]);
    }
    assert_eq!(background(player.go_home()), "#fbf8ef");
}

#[test]
fn the_sample_plays_on_arrival_on_a_tap_and_when_a_time_changes_and_then_rests() {
    let mut player = customising(&MemoryStore::default());
    let resting = player.screen.clone();
    let at = center(player.control("Play sample").rect);
    assert!(player.wait(400.0).tap_at(at).skip(300.0).screen != resting);
    assert!(player.settle().screen == resting && player.wake_in().is_none());
    let at = center(player.tap(&["Times"]).control("More: Fall").rect);
    assert!(player.wait(400.0).tap_at(at).skip(1000.0).is_animating());
}

#[test]
fn undo_takes_back_another_start_apart_from_the_change_before_it() {
    let mut player = customising(&MemoryStore::default());
    player.tap(&["Sizes", "More: Circles", "Back", "Next start from", "Next start from", "Undo"]);
    let look = look(&mut player);
    assert_eq!((&look["start_from"], &look["circle_size"]), (&Value::from("warm"), &Value::from(105)));
}

#[test]
fn a_colour_that_a_wrong_text_passes_on_its_way_is_not_kept() {
    let mut player = customising(&MemoryStore::default());
    let before = player.tap(&["Colours", "Accent", "Hex"]).app.export();
    assert!(player.typing("#005").app.export().contains("#000055"));
    player.typing("5c").keys(&[Key::Enter]).expect_heard("is not a colour");
    assert!(!player.control("Undo").enabled);
    assert_eq!(player.app.export(), before);
    assert!(player.typing("#0055cc").app.export().contains("#0055cc"));
    assert_eq!(player.tap(&["Undo"]).app.export(), before);
}

#[test]
fn a_pasted_look_changes_the_size_of_text_only_if_it_names_one() {
    let mut player = customising(&MemoryStore::default());
    player.keys(&[Key::ZoomIn, Key::ZoomIn]).wait(4000.0);
    assert_eq!(look(paste(&mut player, r#"{"start_from": "dark"}"#))["text_size"], 125);
    assert_eq!(look(paste(&mut player, r#"{"text_size": 110}"#))["text_size"], 110);
}
