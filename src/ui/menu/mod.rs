//! Menus are data. One that is too tall is set tighter or in two columns, and if that is not enough it scrolls.

mod chapter;
mod chart;
mod choice;
mod dialog;
mod editor;
mod figures;
mod game_row;
mod item;
mod language;
mod outcome;
mod qr_code;
mod rule;
mod sizes;
mod standing;
mod strip;
mod swatches;
mod table;

use super::action::Action;
use super::scene::Scene;
use super::widgets::{Button, LEFT_ICON, TARGET};
use crate::basics::geometry::{Rect, rect};
use crate::ui::layout::NARROW;
use crate::words::{Language, Message, Text, message};
pub use chapter::{Chapter, LevelButton};
pub use chart::{Bars, Chart, Column, Columns, Plot, TILES_IN_A_ROW};
pub(crate) use choice::choice_name;
pub use choice::{Choice, ChoiceName};
pub use dialog::{Dialog, DialogKind};
pub use editor::{Editor, SAMPLE};
pub use game_row::{GameRow, SmallBoard};
pub use item::Item;
use item::{gap, stack};
pub use outcome::{Extras, Headline, Outcome, Prize};
pub use qr_code::QrCode;
pub use rule::Rule;
pub use sizes::{Size, Sizes};
pub use standing::Standing;
pub use strip::Strip;
pub use swatches::Swatch;
pub use table::{Table, TableRow};

const COLUMN_WIDTH: f32 = 420.0;
const COLUMN_GAP: f32 = 12.0;
/// From roomy to tight.
const ROOMINESS: [f32; 5] = [1.0, 0.75, 0.5, 0.25, 0.0];
const SCROLLING_ROOMINESS: f32 = 0.5;
/// What scrolls in a lower one is set tight, so that its first button is in sight.
const SMALL_WINDOW: f32 = 270.0;
/// On a lower sideways page, a chooser stands beside the title.
const LOW_PAGE: f32 = 440.0;

pub struct Menu {
    pub title: Text,
    pub items: Vec<Item>,
}

impl Menu {
    pub fn new(title: Text, items: Vec<Item>) -> Menu {
        Menu { title, items }
    }
}

/// How a menu's items are set.
struct Fit {
    roominess: f32,
    column_width: f32,
    /// The first item of the second column, or the number of items.
    split: usize,
    height: f32,
}

impl Fit {
    fn new(items: &[Item], width: f32, columns: usize, roominess: f32, language: Language) -> Fit {
        let column_width = rect(0.0, 0.0, width, 0.0).column(0, columns, COLUMN_GAP).width.min(COLUMN_WIDTH);
        let heights: Vec<f32> =
            items.iter().map(|item| item.height(column_width, roominess, language) + gap(roominess)).collect();
        let height =
            |split: usize| heights[..split].iter().sum::<f32>().max(heights[split..].iter().sum()) - gap(roominess);
        let splits = if columns == 1 { items.len() } else { 1 }..=items.len();
        let split = splits.rev().min_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(0);
        Fit { roominess, column_width, split, height: height(split) }
    }

    /// The roomiest that fits into `room`, or else one to scroll.
    fn best(items: &[Item], room: Rect, most_columns: usize, language: Language) -> Fit {
        let settings =
            ROOMINESS.into_iter().flat_map(|roominess| (1..=most_columns).map(move |columns| (columns, roominess)));
        let mut fits = settings.map(|(columns, roominess)| Fit::new(items, room.width, columns, roominess, language));
        let scrolling = if room.height < SMALL_WINDOW { 0.0 } else { SCROLLING_ROOMINESS };
        fits.find(|fit| fit.height <= room.height)
            .unwrap_or_else(|| Fit::new(items, room.width, most_columns, scrolling, language))
    }

    fn width(&self, items: &[Item]) -> f32 {
        if self.split < items.len() { 2.0 * self.column_width + COLUMN_GAP } else { self.column_width }
    }

    fn draw(&self, items: &[Item], mut area: Rect, scene: &mut Scene) {
        for column in [&items[..self.split], &items[self.split..]] {
            stack(column, area.cut_left(self.column_width), self.roominess, scene);
            area.cut_left(COLUMN_GAP);
        }
    }
}

impl Scene {
    fn has_two_columns(&self) -> bool {
        self.is_sideways() && self.room().column(0, 2, COLUMN_GAP).width >= NARROW
    }

    fn fit(&self, menu: &Menu, room: Rect) -> Fit {
        let half = room.column(0, 2, COLUMN_GAP).width;
        let can_split = self.has_two_columns() && menu.items.iter().all(|item| item.least_width() <= half);
        Fit::best(&menu.items, room, if can_split { 2 } else { 1 }, self.language)
    }

    /// A menu that fills the screen. `back` names its button to the screen above.
    pub fn page(&mut self, menu: &Menu, back: Message) {
        let mut room = self.room();
        let header = room.cut_top(TARGET);
        room.cut_top(6.0);
        let fit = self.fit(menu, room);
        let header = header.narrowed(fit.width(&menu.items));
        room.cut_top(((room.height - fit.height) * 0.3).clamp(0.0, 10.0));

        self.heading(&menu.title, header);
        let mut room = room.narrowed(header.width);
        match &menu.items[..] {
            // Lesser actions keep to the foot of an upright page.
            [items @ .., foot @ Item::Quiet(_)] if !self.is_sideways() && fit.height <= room.height => {
                stack(items, room, fit.roominess, self);
                foot.draw(room.cut_bottom(foot.height(room.width, fit.roominess, self.language)), fit.roominess, self);
            }
            items => self.scrolling(room, fit.height, |scene, area| fit.draw(items, area, scene)),
        }
        // Last, so that the focus starts on the first item.
        self.icon_button(back, LEFT_ICON, Rect { width: TARGET, ..header }, Action::Back);
    }

    /// A long page, whose `buttons` stay in sight: below it, or on a low page beside its title.
    pub fn page_with_buttons(&mut self, menu: &Menu, buttons: &[Button]) {
        let mut room = self.room();
        room = room.narrowed(self.fit(menu, room).width(&menu.items));
        let mut header = room.cut_top(TARGET);
        let place = match self.is_sideways() && room.height < LOW_PAGE {
            true => header.cut_right(header.width * 0.55),
            false => room.cut_bottom(TARGET + 20.0).cut_bottom(TARGET + 8.0).narrowed(COLUMN_WIDTH),
        };
        room.cut_top(10.0);
        let fit = self.fit(menu, room);
        self.heading(&menu.title, header);
        self.scrolling(room, fit.height, |scene, area| fit.draw(&menu.items, area, scene));
        self.buttons(buttons, place, COLUMN_GAP);
        self.icon_button(message!(back), LEFT_ICON, Rect { width: TARGET, ..header }, Action::Back);
    }

    /// One of several pages. The `chooser` between them stays in place, whatever they hold.
    pub fn page_with_chooser(&mut self, menu: &Menu, chooser: &Item) {
        let widest = 2.0 * COLUMN_WIDTH + COLUMN_GAP;
        let mut room = self.room().narrowed(if self.has_two_columns() { widest } else { COLUMN_WIDTH });
        let mut header = room.cut_top(TARGET);
        let is_beside = self.is_sideways() && room.height < LOW_PAGE;
        let place = match is_beside {
            true => header.cut_right((header.width - COLUMN_GAP) / 2.0),
            false if self.is_compact => room.cut_top(TARGET + 4.0).cut_bottom(TARGET),
            false => room.cut_top(TARGET + 14.0).cut_bottom(TARGET + 8.0).narrowed(COLUMN_WIDTH),
        };
        room.cut_top(12.0);
        let fit = self.fit(menu, room);
        let room = room.narrowed(fit.width(&menu.items));
        let header = if is_beside { header } else { header.narrowed(COLUMN_WIDTH) };
        self.heading(&menu.title, header);
        chooser.draw(place, 0.0, self);
        self.scrolling(room, fit.height, |scene, area| fit.draw(&menu.items, area, scene));
        self.icon_button(message!(back), LEFT_ICON, Rect { width: TARGET, ..header }, Action::Back);
    }
}
