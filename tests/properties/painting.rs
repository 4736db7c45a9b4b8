//! However a frame is painted, it has the same pixels.

use crate::events::{pause, random_events};
use crate::samples::{LINKS, pick};
use connect_it::{Event, PixelRect};
use connect_it_kit::look::random_look;
use connect_it_kit::{Player, SHOWCASE};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

#[test]
fn painting_the_difference_equals_painting_everything() {
    for (seed, scale) in [1.0, 1.25, 2.0, 2.625, 0.8].into_iter().enumerate() {
        let random = &mut Random::seed_from_u64(seed as u64);
        let [mut patched, mut whole] = [0, 1].map(|_| Player::open(LINKS[seed]));
        let (width, height) = pick(random, &[(320, 568), (571, 323)]);
        patched.resize(width, height, scale);
        whole.resize(width, height, scale);
        for round in 0..500 {
            let (events, pause) = (random_events(&patched, random), pause(random));
            for event in events {
                patched.post(event.clone());
                whole.post(event);
            }
            whole.post(Event::Resize(whole.viewport)).skip(pause);
            // It does nothing, but like any event it starts a countdown that was held.
            patched.post(Event::Wheel(f32::NAN));
            assert!(patched.skip(pause).screen.rgba == whole.screen.rgba, "scale {scale}, round {round}");
            assert!(patched.screen.rgba == whole.app.pixels(), "the reported rectangles, scale {scale}, round {round}");
        }
    }
}

#[test]
fn with_any_look_painting_the_difference_equals_painting_everything() {
    for seed in 0..24 {
        let random = &mut Random::seed_from_u64(seed);
        let mut player = Player::open(LINKS[seed as usize % LINKS.len()]);
        if seed % 3 == 0 {
            player.go_home().tap(&["Settings", "Customise"]);
        }
        let (width, height) = pick(random, &[(320, 568), (571, 323)]);
        player.resize(width, height, pick(random, &[1.0, 1.25]));
        for round in 0..120 {
            if round % 40 == 0 {
                player.app.set_look(random_look(random).as_bytes()).unwrap();
            }
            random_events(&player, random).into_iter().for_each(|event| _ = player.post(event));
            player.skip(pause(random));
            assert!(player.screen.rgba == player.app.pixels(), "seed {seed}, round {round}");
        }
    }
}

#[test]
fn any_area_is_painted_as_in_the_whole_frame_and_cut_to_the_screen() {
    let (random, mut player) = (&mut Random::seed_from_u64(3), Player::open(SHOWCASE));
    player.resize(390, 844, 2.0).hold(&[1, 6, 12]).wait(50.0);
    for _ in 0..200 {
        let [x, y, width, height] = [900, 1800, 900, 1800]
            .map(|most| if random.random_ratio(1, 12) { u32::MAX } else { random.random_range(0..most) });
        let mut painted = Vec::new();
        player.app.paint(&[PixelRect { x, y, width, height }], |patch, rgba| {
            assert_eq!((patch.x, patch.y), (x, y + painted.len() as u32 / patch.width / 4));
            painted.extend_from_slice(rgba);
        });
        let rows = player.screen.pixels().chunks(780).skip(y as usize).take(height as usize);
        let expected = rows.flat_map(|row| row.iter().skip(x as usize).take(width as usize)).flatten();
        assert!(painted.iter().eq(expected), "{width}x{height} at {x}, {y}");
    }
}
