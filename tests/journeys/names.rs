//! The name of a top score, as keyboards and files give it.

use ::connect_it::{Event, Key};
use connect_it_kit::Player;
use connect_it_kit::screens::LOSING_2048;

fn naming() -> Player {
    let mut player = Player::open(LOSING_2048);
    player.keys(&[Key::Left]).tap(&["Enter name"]);
    player
}

fn field(player: &Player) -> &str {
    &player.control("Name").value
}

#[test]
fn accents_join_their_letters_and_count_with_them() {
    assert_eq!(field(naming().typing("Jose\u{301}")), "José");
    let name = "e\u{323}\u{302}".repeat(16);
    for event in [Event::Text(name.clone()), Event::Paste(name)] {
        assert_eq!(field(naming().send(event)), "ệ".repeat(16));
    }
}

#[test]
fn a_name_that_was_saved_with_its_accents_apart_is_shown_joined() {
    let mut player = naming();
    let file = player.typing("Jose").tap(&["Save"]).app.export().replace("Jose", "Jose\u{301}");
    player.send(Event::Import(file.into())).settle().tap(&["Replace"]).wait(9000.0);
    let another_game = LOSING_2048.replace("seed=7", "seed=8");
    player.send(Event::Link(another_game)).settle().keys(&[Key::Left]).tap(&["Enter name"]);
    assert_eq!(field(&player), "José");
    player.tap(&["Cancel", "Menu", "Top Scores"]).expect("1, Name: José,");
}

#[test]
fn what_is_too_much_comes_off_the_part_that_was_put_in() {
    let cases = [
        ("0123456789abcdef", "0123-456789abcdef", "0123456789abcdef"),
        ("0123456789abcd", "0123-+*/456789abcd", "0123-+456789abcd"),
        ("Anna", "Maria Magdalena Johanna", "Maria Magdalena "),
    ];
    for (before, typed, kept) in cases {
        assert_eq!(field(naming().typing(before).send(Event::Text(typed.into()))), kept);
    }
}

#[test]
fn a_longest_name_is_imported_with_its_accents_apart() {
    let (joined, apart) = ("é".repeat(16), "e\u{301}".repeat(16));
    let mut player = naming();
    let file = player.typing(&joined).tap(&["Save"]).app.export().replace(&joined, &apart);
    assert_eq!(player.app.import(file.as_bytes(), |_| true), Ok(()));
    player.frame().expect(&format!("1, Name: {joined},"));
}
