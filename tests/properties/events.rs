//! Random events, as the shells send them.

use crate::samples::{EXPORTS, LINKS, mutated, pick};
use connect_it::{Event, Key, KeyPlace, Keystroke, Phase, Role, ShellText};
use connect_it_kit::look::random_look;
use connect_it_kit::player::center;
use connect_it_kit::{Player, all_equal, any_pair, first_pair};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

/// Pressed once on a US keyboard.
pub fn stroke(key: Key) -> Event {
    let place = match key {
        Key::Char(letter @ 'a'..='z') => KeyPlace::Letter(letter),
        _ => KeyPlace::Elsewhere,
    };
    Event::Keystroke(Keystroke::new(Some(key), place, false))
}

/// Whether a board of Connect-it! takes moves, and has one.
pub fn can_merge(player: &Player) -> bool {
    let is_in_play = player.tree.iter().any(|node| node.role == Role::Cell && node.enabled);
    is_in_play && (player.sees("Score") || player.sees("Tiles left")) && any_pair(&player.cells()).is_some()
}

fn any_keystroke(random: &mut Random) -> Keystroke {
    let keys = [Key::Char('я'), Key::Undo, Key::Redo, Key::End, Key::PageDown, Key::ZoomIn, Key::ZoomReset];
    let key = Some(pick(random, &keys)).filter(|_| random.random_ratio(7, 8));
    let places =
        [KeyPlace::Letter('a'), KeyPlace::Letter('u'), KeyPlace::Pad('7'), KeyPlace::Elsewhere, KeyPlace::Unknown];
    Keystroke::new(key, pick(random, &places), random.random())
}

/// A few events that make sense together, or none at all.
pub fn random_events(player: &Player, random: &mut Random) -> Vec<Event> {
    let pointer = |phase, (x, y): (f32, f32)| Event::Pointer { id: 1, phase, x, y };
    let node = pick(random, &player.tree);
    let buttons: Vec<_> = player.tree.iter().filter(|node| node.enabled && node.role != Role::Cell).collect();
    let anywhere = (random.random_range(-50.0..900.0), random.random_range(-50.0..900.0));
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Tab, Key::BackTab, Key::Backspace];
    match random.random_range(0..100) {
        0..14 if !buttons.is_empty() => {
            let at = center(pick(random, &buttons).rect);
            vec![pointer(Phase::Down, at), pointer(Phase::Up, at)]
        }
        14..34 if can_merge(player) => {
            let [from, to] = first_pair(&player.cells()).map(|cell| player.cell(cell));
            vec![pointer(Phase::Down, from), pointer(Phase::Move, to), pointer(Phase::Up, to)]
        }
        0..52 => vec![stroke(pick(random, &keys))],
        // No shell of ours sends these any more, but a released program may.
        52 => vec![Event::Key(pick(random, &[Key::Left, Key::Enter, Key::Char('u'), Key::Char('é')]))],
        53..55 => vec![Event::Wheel(pick(random, &[-90.0, 40.0, 9000.0, f32::NAN]))],
        55..62 => {
            let key = Key::Char(pick(random, &['u', 'r', 'h', 'q', 'e', ' ', 'w', '3', 'é', '\u{301}', '😀']));
            vec![stroke(key), Event::Typed(key)]
        }
        62..80 => vec![pointer(pick(random, &[Phase::Down, Phase::Move, Phase::Move, Phase::Up]), center(node.rect))],
        80..86 => {
            let (x, y) = pick(random, &[anywhere, anywhere, (f32::NAN, 0.0), (1e30, -1e30), (1e15, 3.0)]);
            vec![Event::Pointer {
                id: random.random_range(1..3),
                phase: pick(random, &[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]),
                x,
                y,
            }]
        }
        86..90 => vec![pick(random, &[Event::Activate, Event::Focus])(random.random_range(0..45))],
        90..93 => vec![pick(random, &[Event::Back, stroke(Key::Escape)])],
        93 if random.random_ratio(2, 3) => {
            let link = pick(random, &LINKS);
            let choices = [link.to_owned(), link.to_owned(), mutated(link, random), all_equal(1 << 69)];
            vec![pick(random, &[Event::Link, Event::Paste])(pick(random, &choices))]
        }
        94 if random.random_ratio(1, 8) => vec![Event::Import(mutated(pick(random, &EXPORTS), random).into())],
        95 => vec![Event::Visible(random.random_ratio(5, 6)), Event::Focused(random.random())],
        96 => vec![Event::Text(mutated("A name of 20 letters", random))],
        97 => vec![Event::Touchscreen(random.random()), Event::Keystroke(any_keystroke(random))],
        98 => vec![
            Event::System { dark: random.random(), reduced_motion: random.random_ratio(1, 4) },
            Event::MoreContrast(random.random_ratio(1, 4)),
            Event::ShareSheet(random.random()),
            Event::ClockChange(pick(random, &[0, 60, i32::MIN, i32::MAX])),
            Event::Locale(mutated("en-US", random)),
            Event::Languages(vec![mutated(pick(random, &["ru-RU", "zh-Hans-CN", "en"]), random)]),
        ],
        99 if random.random_ratio(1, 8) => {
            vec![Event::Paste(random_look(random)), Event::Tell(ShellText::NoFileChosen)]
        }
        _ => vec![Event::StoreChanged],
    }
}

pub fn pause(random: &mut Random) -> f64 {
    pick(random, &[0.0, 3.0, 16.7, 16.7, 16.7, 40.0, 90.0, 700.0])
}
