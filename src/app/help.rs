//! How to play. Each rule plays twice once it is in sight, and comes to rest with its gesture made.

use crate::games::Game;
use crate::games::demo::{Demo, Moment};
use crate::ui::action::Action;
use crate::ui::menu::{Item, Menu, Rule, choice_name};
use crate::ui::motion::phase;
use crate::ui::picture_card::PICTURE;
use crate::ui::scene::{Control, Scene};
use crate::words::{Text, text};

const PLAYS: f32 = 2.0;
/// In milliseconds from the start of one.
const GESTURE: (f32, f32) = (300.0, 1200.0);
const MOVEMENT: (f32, f32) = (1450.0, 2100.0);
const LENGTH: f32 = 3000.0;
/// The tiles fade out at the end of one, and in at the start of the next.
const FADE: f32 = 160.0;
const END: f32 = PLAYS * LENGTH + GESTURE.1;

#[derive(Default)]
pub struct Help {
    /// For how long each rule has played.
    played: Vec<f32>,
}

/// The index of the rule that this control shows, if half of it is in sight.
fn rule_in_sight(control: &Control) -> Option<usize> {
    let Some(Action::PlayDemo(index)) = control.action else { return None };
    control
        .window
        .is_none_or(|window| control.rect.meet(window).height >= control.rect.height.min(window.height) / 2.0)
        .then_some(index)
}

impl Help {
    fn played(&self, rule: usize) -> f32 {
        self.played.get(rule).copied().unwrap_or(0.0)
    }

    fn set_played(&mut self, rule: usize, milliseconds: f32) {
        self.played.resize(self.played.len().max(rule + 1), 0.0);
        self.played[rule] = milliseconds.min(END);
    }

    /// `scene` is the last frame's.
    pub fn advance(&mut self, milliseconds: f32, scene: &Scene) {
        for rule in scene.controls.iter().filter_map(rule_in_sight) {
            self.set_played(rule, self.played(rule) + milliseconds);
        }
    }

    pub fn play_again(&mut self, rule: usize) {
        self.set_played(rule, 0.0);
    }

    pub fn draw(&self, game: &dyn Game, has_keys: bool, scene: &mut Scene) {
        let rules = game.demos().iter().enumerate().map(|(index, demo)| Item::Rule(self.rule(index, demo, scene)));
        let notes = game.help().iter().copied().chain(game.key_help().filter(|_| has_keys));
        let menu = Menu::new(text!(how_to_play), rules.chain(notes.map(|note| Item::Paragraph(note.into()))).collect());
        let name = game.session().name().into();
        scene.page_with_chooser(&menu, &Item::choice(choice_name!(choice_game), name, Action::TurnPage));
        if scene.controls.iter().filter_map(rule_in_sight).any(|rule| self.played(rule) < END) {
            scene.animate();
        }
    }

    fn rule(&self, index: usize, demo: &Demo, scene: &Scene) -> Rule {
        let picture = |moment: Moment| {
            let mut picture = scene.picture(&scene.theme, PICTURE);
            let note = (demo.show)(&mut picture, moment);
            (picture.shapes, note)
        };
        let (sentence, done) = (demo.sentence.into(), picture(Moment::DONE));
        let has_notes = !done.1.is_empty();
        if scene.is_still {
            let mut ready = picture(Moment::READY);
            if ready.1 == done.1 {
                ready.1 = Text::default();
            }
            return Rule { pictures: vec![ready, done], has_notes, sentence, play: None };
        }
        let played = self.played(index);
        let time = played % LENGTH;
        let (mut shapes, note) = picture(Moment {
            gesture: phase(time, GESTURE.0, GESTURE.1),
            movement: phase(time, MOVEMENT.0, MOVEMENT.1),
        });
        let from_an_end = if played < LENGTH { LENGTH - time } else { time.min(LENGTH - time) };
        let faded = 1.0 - phase(from_an_end, 0.0, FADE);
        shapes.iter_mut().for_each(|shape| shape.color = shape.color.mix(scene.theme.panel, faded));
        Rule { pictures: vec![(shapes, note)], has_notes, sentence, play: Some(Action::PlayDemo(index)) }
    }
}
