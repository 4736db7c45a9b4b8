//! A rule of How to play: a small board, or two stills of it, and a sentence.

use crate::basics::geometry::{Rect, point};
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Shape};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::fonts::SMALL_LABEL;
use crate::ui::scene::Scene;
use crate::ui::widgets::{RIGHT_ICON, paragraph_height};
use crate::words::{Language, Text, text};

const PADDING: f32 = 10.0;
const BOARD: f32 = 116.0;
/// Between two stills.
const ARROW: f32 = 22.0;
const NOTE_HEIGHT: f32 = 28.0;
/// With less room beside the pictures, the sentence stands below them.
const LEAST_SENTENCE: f32 = 120.0;

pub struct Rule {
    /// Each with the words that go under it.
    pub pictures: Vec<(Vec<Shape>, Text)>,
    /// Whether those get room, which must not come and go as it plays.
    pub has_notes: bool,
    pub sentence: Text,
    /// Stills have none.
    pub play: Option<Action>,
}

impl Rule {
    /// Those of the pictures and of the sentence, from the top of `area` on.
    fn places(&self, area: Rect, font: Font, language: Language) -> (Rect, Rect) {
        let mut rest = Rect { height: f32::MAX, ..area.inset(PADDING, PADDING) };
        let count = self.pictures.len() as f32;
        let width = (count * (BOARD + ARROW) - ARROW).min(rest.width);
        let height = (width + ARROW) / count - ARROW + if self.has_notes { NOTE_HEIGHT - PADDING / 2.0 } else { 0.0 };
        let sentence_height = |width: f32| paragraph_height(&language.words(&self.sentence), font, width);
        if rest.width - width - PADDING < LEAST_SENTENCE {
            let pictures = rest.cut_top(height + PADDING / 2.0).cut_top(height).narrowed(width);
            return (pictures, rest.cut_top(sentence_height(rest.width)));
        }
        let pictures = rest.cut_left(width + 1.4 * PADDING).cut_left(width).cut_top(height);
        (pictures, rest.cut_top(sentence_height(rest.width).max(height)))
    }

    pub(super) fn height(&self, width: f32, font: Font, language: Language) -> f32 {
        self.places(Rect { width, ..Rect::default() }, font, language).1.bottom() + PADDING
    }

    pub(super) fn draw(&self, area: Rect, font: Font, scene: &mut Scene) {
        let (theme, sentence) = (scene.theme, scene.words(&self.sentence));
        let (pictures, words) = self.places(area, font, scene.language);
        scene.card(area);
        for (index, (shapes, note)) in self.pictures.iter().enumerate() {
            let mut place = pictures.column(index, self.pictures.len(), ARROW);
            let board = place.cut_top(place.width);
            scene.place_picture(shapes, board);
            if index > 0 {
                scene.icon(RIGHT_ICON, point(board.x - ARROW / 2.0, board.center().y), 0.7, theme.muted);
            }
            // Two narrow stills have no room for words, and the sentence says the same.
            if board.width > BOARD * 0.9 {
                scene.fitted(&scene.words(note), place.cut_top(NOTE_HEIGHT), Align::Center, SMALL_LABEL, theme.ink);
            }
        }
        let align = if words.y > pictures.y { Align::Center } else { Align::Left };
        scene.wrapped(&sentence, words, align, font, theme.ink);
        match &self.play {
            Some(action) => {
                let hint = scene.words(&text!(demo_again));
                scene.pressable(Role::Button, &sentence, area, Some(action.clone())).value = hint;
            }
            None => _ = scene.control(Role::Text, &sentence, area, None),
        }
    }
}
