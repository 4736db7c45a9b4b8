//! Keys on other layouts, on the number pad, and held down.

use ::connect_it::{Event, Key, KeyPlace, Keystroke};
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, LOSING_2048, every_screen};
use connect_it_kit::{Player, SHOWCASE};

const US: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What each layout has in the places of `US`.
const AZERTY: &str = "azertyuiopqsdfghjklwxcvbn,";
const QWERTZ: &str = "qwertzuiopasdfghjklyxcvbnm";
const DVORAK: &str = "',.pyfgcrlaoeuidhtn;qjkxbm";
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const GREEK: &str = ";ςερτυθιοπασδφγηξκλζχψωβνμ";

fn strike(player: &mut Player, key: Option<Key>, place: KeyPlace, repeats: bool) {
    player.send(Event::Keystroke(Keystroke::new(key, place, repeats))).settle();
}

/// Presses the keys in these places.
fn press<'a>(player: &'a mut Player, layout: &str, places: &str) -> &'a mut Player {
    for place in places.chars() {
        let typed = layout.chars().nth(US.find(place).unwrap()).map(Key::Char);
        strike(player, typed, KeyPlace::Letter(place), false);
        player.send(Event::Typed(typed.unwrap()));
    }
    player
}

fn hold(player: &mut Player, key: Key, place: KeyPlace) -> &mut Player {
    (0..6).for_each(|time| strike(player, Some(key), place, time > 0));
    player
}

fn naming() -> Player {
    let mut player = Player::open(LOSING_2048);
    player.keys(&[Key::Left]).tap(&["Enter name"]);
    player
}

#[test]
fn movement_goes_by_place_on_every_layout() {
    for layout in [US, AZERTY, QWERTZ, DVORAK, RUSSIAN, GREEK] {
        for link in [SHOWCASE, BUSY_2048, "game=fifteen&seed=7"] {
            let (mut player, mut twin) = (Player::open(link), Player::open(link));
            for place in if link == SHOWCASE { "wasdqezc" } else { "wasd" }.chars().map(String::from) {
                press(&mut player, layout, &place);
                twin.typing(&place);
                assert_eq!((player.board(), &player.heard), (twin.board(), &twin.heard), "{layout}: {place}");
            }
        }
    }
}

#[test]
fn a_movement_letter_in_another_place_moves_nothing() {
    for (link, layout, places) in [(BUSY_2048, AZERTY, "z"), (BUSY_2048, DVORAK, "h"), (SHOWCASE, DVORAK, "xith")] {
        let mut player = Player::open(link);
        let before = (player.board(), player.heard.clone());
        press(&mut player, layout, places);
        assert_eq!((player.board(), player.heard.clone()), before, "{layout}");
    }
}

#[test]
fn commands_work_on_every_layout() {
    for (layout, undo, menu) in [(AZERTY, "u", "q"), (DVORAK, "f", "x"), (RUSSIAN, "u", "q"), (GREEK, "u", "q")] {
        let mut player = Player::open(BUSY_2048);
        let before = player.board();
        assert_ne!(press(&mut player, layout, "a").board(), before);
        assert_eq!(press(&mut player, layout, undo).board(), before, "{layout}");
        press(&mut player, layout, menu).expect("Resume");
    }
}

#[test]
fn the_number_pad_works_in_all_games_whatever_it_types() {
    let pad = [('4', Key::Left), ('8', Key::Up), ('6', Key::Right), ('2', Key::Down)];
    for link in [SHOWCASE, BUSY_2048, "game=fifteen&seed=7"] {
        let (mut player, mut twin) = (Player::open(link), Player::open(link));
        for (digit, arrow) in pad {
            for key in [Some(Key::Char(digit)), Some(arrow), None] {
                strike(&mut player, key, KeyPlace::Pad(digit), false);
                twin.keys(&[arrow]);
                assert_eq!((player.board(), &player.heard), (twin.board(), &twin.heard));
            }
        }
    }
    let mut player = Player::open(SHOWCASE);
    player.keys(&[Key::Enter]);
    strike(&mut player, Some(Key::Home), KeyPlace::Pad('7'), false);
    assert_eq!(player.selected(), [6, 12]);
}

#[test]
fn a_held_key_presses_a_button_once() {
    for key in [Key::Enter, Key::Char(' ')] {
        let (mut player, mut twin) = (Player::open(SHOWCASE), Player::open(SHOWCASE));
        let reset = player.tree.iter().position(|node| node.label == "Reset").unwrap();
        hold(player.send(Event::Focus(reset)), key, KeyPlace::Elsewhere);
        assert_eq!(player.board(), twin.tap(&["Reset"]).board());
    }
    for (key, place) in [(Key::Char('u'), KeyPlace::Letter('u')), (Key::Char('г'), KeyPlace::Letter('u'))] {
        let mut player = Player::open("game=fifteen&board=1,2,3,4,5,6,0,7,8");
        hold(player.typing("ssa").expect("Moves 3"), key, place).expect("Moves 2");
    }
    hold(&mut Player::open(BUSY_2048), Key::Escape, KeyPlace::Elsewhere).expect("Resume");
}

#[test]
fn a_held_key_goes_on_moving() {
    hold(&mut Player::open(EASY_FIFTEEN), Key::Char('q'), KeyPlace::Letter('a')).expect("Solved");
    hold(&mut Player::open(EASY_FIFTEEN), Key::Left, KeyPlace::Elsewhere).expect("Solved");
    hold(&mut Player::open(SHOWCASE), Key::Char('q'), KeyPlace::Letter('q')).expect_heard("row 2 column 2");
}

#[test]
fn a_text_field_takes_each_letter_once_and_as_it_is_printed() {
    let mut player = naming();
    player.send(Event::Typed(Key::Char(' ')));
    press(&mut player, AZERTY, "qwua");
    strike(&mut player, Some(Key::Backspace), KeyPlace::Elsewhere, false);
    player.send(Event::Typed(Key::Backspace));
    strike(&mut player, Some(Key::Left), KeyPlace::Pad('4'), false);
    player.send(Event::Typed(Key::Char('4')));
    strike(&mut player, Some(Key::Enter), KeyPlace::Elsewhere, false);
    player.expect("1, Name: azu4,");
}

#[test]
fn a_touch_player_is_told_of_keys_only_after_pressing_one() {
    let tells_of_keys = |player: &Player| ["WASD", "rrows", "undoes"].iter().any(|word| player.sees(word));
    every_screen(|name, player| {
        assert!(!tells_of_keys(player.send(Event::Touchscreen(true))), "{name}");
    });
    let mut player = Player::open(BUSY_2048);
    press(player.send(Event::Touchscreen(true)), US, "a").expect("WASD");
}
