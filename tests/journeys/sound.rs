use ::connect_it::{Event, Key, KeyPlace, Keystroke, MemoryStore, Phase, Sound};
use connect_it_kit::player::FRAME;
use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, LOSING_2048, WINNING_2048};
use connect_it_kit::{Player, SHOWCASE};

/// Twice the frequency, over the first tenth of a second.
fn zero_crossings(sound: &Sound) -> usize {
    sound.samples[..4800].windows(2).filter(|pair| (pair[0] < 0.0) != (pair[1] < 0.0)).count()
}

/// When each sound of `input` starts, and how long it lasts, in milliseconds.
fn sounds_of(player: &mut Player, input: impl FnOnce(&mut Player)) -> Vec<(f64, usize)> {
    player.settle().sounds.clear();
    input(player);
    let start = player.now;
    player.settle().sounds.iter().map(|(time, sound)| (time - start, sound.samples.len() / 48)).collect()
}

fn gain_of_a_note(player: &mut Player) -> Option<f32> {
    player.sounds.clear();
    player.hold(&[0]).key(Key::Escape).sounds.pop().map(|(_, sound)| sound.gain)
}

#[test]
fn notes_rise_along_a_chain_and_fall_on_the_way_back() {
    let mut player = Player::open(SHOWCASE);
    player.pointer(Phase::Down, player.cell(1));
    for cell in [6, 12, 13, 12, 6] {
        player.wait(100.0);
        player.pointer(Phase::Move, player.cell(cell));
    }
    let pitches: Vec<usize> = player.sounds.iter().map(|(_, sound)| zero_crossings(sound)).collect();
    assert!(pitches[..4].is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!(pitches[4..], [pitches[2], pitches[1]]);
}

#[test]
fn the_chord_comes_as_the_tile_swells_at_any_speed() {
    for (reduced_motion, swell) in [(false, 126.0), (true, 21.0)] {
        let mut player = Player::open(SHOWCASE);
        player.send(Event::System { dark: false, reduced_motion }).hold(&[1, 6]);
        let sounds = sounds_of(&mut player, |player| _ = player.pointer(Phase::Up, player.cell(6)));
        assert!(matches!(sounds[..], [(at, _)] if (swell..swell + FRAME).contains(&at)), "{sounds:?}");
    }
}

#[test]
fn a_win_and_a_loss_end_in_phrases_of_their_own_and_a_blocked_move_is_silent() {
    let left = |player: &mut Player| _ = player.key(Key::Left);
    let last = |link: &str| sounds_of(&mut Player::open(link), left).last().unwrap().1;
    assert_eq!([last(WINNING_2048), last(LOSING_2048)], [1380, 1300]);
    let mut player = Player::open(EASY_FIFTEEN);
    assert_eq!(sounds_of(&mut player, |player| _ = player.key(Key::Right)), []);
    assert_eq!(sounds_of(&mut player, left).len(), 1);
    assert_eq!(sounds_of(&mut player, left).last().unwrap().1, 1380);
}

#[test]
fn nothing_sounds_before_the_first_input_or_while_hidden_or_later_for_it() {
    let mut player = Player::open(BUSY_2048);
    assert!(player.wait(9000.0).sounds.is_empty() && !player.app.is_audible());
    player.post(Event::Key(Key::Left)).send(Event::Visible(false)).skip(100.0);
    player.now += 5000.0;
    assert!(player.send(Event::Visible(true)).settle().sounds.is_empty());
    assert!(!player.keys(&[Key::Right]).sounds.is_empty());
}

#[test]
fn it_starts_quiet_and_muting_and_the_volume_are_saved() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    assert_eq!(gain_of_a_note(&mut player), Some(0.25));
    player.typing("m").expect_heard("Sound off");
    let mut player = Player::start(&store);
    assert_eq!(gain_of_a_note(&mut player), None);

    assert!(!player.tap(&["Menu", "Settings"]).control("Sound").on);
    let slider = player.control("Volume").rect;
    player.tap_at((slider.x + slider.width - 2.0, slider.y + 20.0));
    assert!(player.control("Sound").on && player.sounds.len() == 1);
    assert_eq!(gain_of_a_note(&mut Player::start(&store)), Some(1.0));

    assert!(!player.keys(&[Key::Left; 12]).control("Sound").on);
    assert_eq!(player.tap(&["Sound"]).control("Volume").value, "5");
}

#[test]
fn holding_m_mutes_once_and_a_name_can_have_an_m() {
    let m = |repeats| Event::Keystroke(Keystroke::new(Some(Key::Char('m')), KeyPlace::Letter('m'), repeats));
    let mut player = Player::open(LOSING_2048);
    assert!(!player.send(m(false)).send(m(true)).app.is_audible());
    player.keys(&[Key::Left]).tap(&["Enter name"]).typing("Tom");
    assert!(player.control("Name").value == "Tom" && !player.app.is_audible());
}
