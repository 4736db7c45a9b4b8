//! What a game ends with: the outcome large, one sentence about it, one main button, and the rest small.

use super::{Dialog, DialogKind, Item};
use crate::basics::geometry::Rect;
use crate::basics::medal::Medal;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::filling;
use crate::ui::scene::Scene;
use crate::ui::tile::TileStyle;
use crate::ui::widgets::Button;
use crate::words::Text;

const GAP: f32 = 14.0;
/// From this roominess on, stars stand above the number rather than beside it.
const STACKED: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Prize {
    Medal(Medal),
    Tile(&'static TileStyle, u8),
}

pub struct Headline {
    pub prize: Option<Prize>,
    pub shown: Text,
    pub spoken: Text,
}

pub struct Outcome {
    pub title: Text,
    pub headline: Headline,
    /// It sets the outcome against the best, or the next star.
    pub verdict: Text,
    pub facts: Text,
    pub main: Button,
    pub others: Vec<Button>,
}

/// What some results have besides.
#[derive(Default)]
pub struct Extras {
    pub pictures: Vec<Item>,
    /// They stand between the main one and the others.
    pub buttons: Vec<Button>,
    /// On a compact screen the pictures follow the main button, so that it stays in sight.
    pub is_compact: bool,
}

impl Outcome {
    pub fn dialog(self, kind: DialogKind) -> Dialog {
        self.dialog_with(Extras::default(), kind)
    }

    pub fn dialog_with(self, Extras { pictures, buttons, is_compact }: Extras, kind: DialogKind) -> Dialog {
        let mut items = vec![Item::Headline(self.headline), Item::Verdict(self.verdict)];
        let main_place = items.len() + if is_compact { 0 } else { pictures.len() };
        items.extend(pictures);
        items.insert(main_place, Item::Button(self.main.main()));
        items.extend((!buttons.is_empty()).then_some(Item::Row(buttons)));
        items.extend([Item::Note(self.facts), Item::quiet(self.others)]);
        Dialog::new(kind, self.title, items)
    }
}

fn line_height(roominess: f32) -> f32 {
    38.0 + 16.0 * roominess
}

impl Headline {
    fn stars_height(&self, roominess: f32) -> f32 {
        let is_stacked = matches!(self.prize, Some(Prize::Medal(_))) && roominess >= STACKED;
        if is_stacked { 46.0 * roominess + 8.0 } else { 0.0 }
    }

    pub(super) fn height(&self, roominess: f32) -> f32 {
        self.stars_height(roominess) + line_height(roominess)
    }

    pub(super) fn draw(&self, mut area: Rect, roominess: f32, scene: &mut Scene) {
        let above = area.cut_top(self.stars_height(roominess));
        let beside = match self.prize {
            Some(Prize::Tile(..)) => area.height + GAP,
            Some(Prize::Medal(_)) if above.height == 0.0 => (area.height * 2.6).min(area.width * 0.45) + GAP,
            _ => 0.0,
        };
        let shown = scene.words(&self.shown);
        let font = filling(area.height).fit(&shown, area.width - beside);
        let mut line = area.narrowed(beside + font.width(&shown) + 1.0);
        let left = line.cut_left(beside).cut_left(beside - GAP);
        match self.prize {
            Some(Prize::Tile(style, exponent)) => (style.draw)(scene, left.center(), left.height * 0.94, exponent),
            Some(Prize::Medal(medal)) => scene.medal(medal, if beside > 0.0 { left } else { above }),
            None => {}
        }
        scene.fitted(&shown, line, Align::Center, font, scene.theme.ink);
        scene.control(Role::Text, &scene.words(&self.spoken), line, None);
    }
}
