//! A menu beside a picture of what it changes. Only the menu scrolls.

use super::{COLUMN_GAP, COLUMN_WIDTH, Fit, Item, Menu};
use crate::basics::geometry::{Rect, point, rect};
use crate::drawing::shape::{Align, Shape};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::fonts::SMALL;
use crate::ui::scene::Scene;
use crate::ui::widgets::{LEFT_ICON, TARGET};
use crate::words::{Text, message, text};

/// The box in which the picture is given.
pub const SAMPLE: Rect = rect(0.0, 0.0, 360.0, 220.0);
const NOTE_HEIGHT: f32 = 40.0;
const GAP: f32 = 6.0;
/// Upright, the picture leaves the menu this much, and takes no more than this share of the height.
const LEAST_MENU: f32 = 130.0;
const MOST_SHARE: f32 = 0.32;

pub struct Editor {
    pub menu: Menu,
    pub sample: Vec<Shape>,
    /// What a tap on the picture does.
    pub play: Action,
    /// Under the picture.
    pub note: Text,
    pub is_warning: bool,
    /// It stays in place, since a browser lays its own text over it.
    pub field: Option<Item>,
}

impl Editor {
    pub fn draw(mut self, scene: &mut Scene) {
        // Where the note has no room under the picture it comes last, so that no control moves when it changes.
        let note_height = if scene.is_compact { GAP } else { NOTE_HEIGHT };
        let theme = scene.theme;
        let whole = scene.room();
        let (header, mut shown, mut room);
        if scene.is_sideways() {
            let both = whole.narrowed(2.0 * COLUMN_WIDTH + COLUMN_GAP);
            [shown, room] = [0, 1].map(|index| both.column(index, 2, COLUMN_GAP));
            header = shown.cut_top(TARGET + GAP).cut_top(TARGET);
        } else {
            room = whole.narrowed(COLUMN_WIDTH);
            header = room.cut_top(TARGET + GAP).cut_top(TARGET);
            let height = (room.width * SAMPLE.height / SAMPLE.width).min(whole.height * MOST_SHARE);
            shown = room.cut_top((height + note_height).min(room.height - LEAST_MENU));
        }
        scene.heading(&self.menu.title, header);

        let scale = (shown.width / SAMPLE.width).min((shown.height - note_height) / SAMPLE.height);
        let picture = shown.cut_top(SAMPLE.height * scale).narrowed(SAMPLE.width * scale);
        scene.shapes.extend(self.sample.iter().map(|shape| shape.clone().placed(scale, point(picture.x, picture.y))));
        scene.pressable(Role::Button, &scene.words(&text!(customise_play_sample)), picture, Some(self.play));
        if scene.is_compact {
            self.menu.items.push(Item::Message(self.note));
        } else {
            let color = if self.is_warning { theme.accent } else { theme.muted };
            scene.paragraph(&scene.words(&self.note), shown.cut_top(NOTE_HEIGHT), Align::Center, SMALL, color);
        }

        if let Some(field) = &self.field {
            field.draw(room.cut_top(TARGET + 2.0 * GAP).cut_top(TARGET), 0.0, scene);
        }
        let fit = Fit::best(&self.menu.items, room, 1, scene.language);
        scene.scrolling(room, fit.height, |scene, area| fit.draw(&self.menu.items, area, scene));
        scene.icon_button(message!(back), LEFT_ICON, Rect { width: TARGET, ..header }, Action::Back);
    }
}
