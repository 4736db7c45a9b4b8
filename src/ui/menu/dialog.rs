//! A menu on a card. A question lies over the screen, and a result beside the board.

use super::{COLUMN_WIDTH, Fit, Item, Menu};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::HEADING;
use crate::ui::play_screen::board_beside_result;
use crate::ui::scene::{Reach, Scene};
use crate::words::{Language, Text};

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 34.0;
/// Between a result and the board.
const GAP: f32 = 12.0;
const LEAST_RESULT_WIDTH: f32 = 320.0;
const MOST_RESULT_WIDTH: f32 = 380.0;
/// Upright, a result may take this share of the height, or this height if that is more.
const RESULT_SHARE: f32 = 0.48;
/// The share of one with pictures.
const RICH_RESULT_SHARE: f32 = 0.61;
const LEAST_RESULT_ROOM: f32 = 312.0;

/// Tells one dialog from another on the same screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogKind {
    OpenLink,
    Import,
    Progress,
    TakeBack,
    ResetStatistics,
    /// The goal is reached, and the player may go on.
    Goal,
    Result,
    Name,
}

/// A menu on a card over the screen.
pub struct Dialog {
    pub kind: DialogKind,
    pub menu: Menu,
}

pub struct PlacedDialog<'a> {
    dialog: &'a Dialog,
    fit: Fit,
    pub card: Rect,
    /// What the title and the menu take of it.
    filled: Rect,
    /// For a result, the room that is left for the board.
    pub beside: Option<Rect>,
}

impl DialogKind {
    pub fn is_result(self) -> bool {
        matches!(self, DialogKind::Goal | DialogKind::Result)
    }
}

/// The places of the title and the menu. A result's last row is quiet, and so needs no space below it.
fn parts(kind: DialogKind, card: Rect) -> (Rect, Rect) {
    let mut rest = card.inset(PADDING, 0.0);
    rest.cut_top(if kind.is_result() { 8.0 } else { PADDING });
    rest.cut_bottom(if kind.is_result() { 6.0 } else { PADDING });
    (rest.cut_top(TITLE_HEIGHT).cut_top(TITLE_HEIGHT - 4.0), rest)
}

impl Dialog {
    pub fn new(kind: DialogKind, title: Text, items: Vec<Item>) -> Dialog {
        Dialog { kind, menu: Menu::new(title, items) }
    }

    pub fn has_field(&self) -> bool {
        self.menu.items.iter().any(|item| matches!(item, Item::Field { .. }))
    }

    /// As high as it needs to be, with this `share` of the rest of `room` above it.
    fn placed_in(&self, room: Rect, share: f32, language: Language) -> PlacedDialog<'_> {
        let room = room.narrowed(COLUMN_WIDTH + 2.0 * PADDING);
        let inside = parts(self.kind, room).1;
        let fit = Fit::best(&self.menu.items, inside, 1, language);
        let height = (fit.height + room.height - inside.height).min(room.height);
        let card = Rect { y: room.y + (room.height - height) * share, height, ..room };
        PlacedDialog { dialog: self, fit, card, filled: card, beside: None }
    }

    pub fn placed(&self, scene: &Scene) -> PlacedDialog<'_> {
        let mut room = scene.room();
        if !self.kind.is_result() || scene.is_compact {
            // A phone's keyboard covers the lower half; otherwise the bottom is nearest to the thumb and hides least.
            let share = match self.has_field() {
                true => 0.1,
                false if scene.is_sideways() || scene.is_compact => 0.5,
                false => 1.0,
            };
            return self.placed_in(room, share, scene.language);
        }
        if scene.is_sideways() {
            let width = (room.width - room.height - GAP).clamp(LEAST_RESULT_WIDTH, MOST_RESULT_WIDTH);
            let board = board_beside_result(Rect { width: room.width - GAP - width, ..room });
            room = room.narrowed(board.width + GAP + width);
            let mut placed = self.placed_in(room.cut_right(width), 0.5, scene.language);
            // As the panel of play is, the card is as tall as the board.
            let height = placed.filled.height.max(board.height);
            let y = (board.center().y - height / 2.0).min(room.bottom() - height);
            placed.card = Rect { y, height, ..placed.card };
            placed.filled.y = y + (height - placed.filled.height) / 2.0;
            room.cut_right(GAP);
            return PlacedDialog { beside: Some(room), ..placed };
        }
        let mut rest = room;
        let has_pictures = self.menu.items.iter().any(|item| matches!(item, Item::Race(_) | Item::Strip(_)));
        let share = if has_pictures { RICH_RESULT_SHARE } else { RESULT_SHARE };
        let placed = self.placed_in(rest.cut_bottom((room.height * share).max(LEAST_RESULT_ROOM)), 1.0, scene.language);
        PlacedDialog { beside: Some(Rect { height: placed.card.y - GAP - room.y, ..room }), ..placed }
    }
}

impl Scene {
    /// Draws the dialog, and leaves nothing else to be operated. The board can still be read.
    pub fn dialog(&mut self, dialog: &PlacedDialog) {
        self.controls.retain(|control| control.reach == Reach::Nobody && control.role != Role::Button);
        for control in &mut self.controls {
            control.action = None;
            control.preferred = false;
        }
        self.board = None;
        self.overflow = None;

        let theme = self.theme;
        let &PlacedDialog { dialog: Dialog { kind, menu: Menu { title, items } }, ref fit, card, filled, .. } = dialog;
        let title = &self.words(title);
        self.rounded_card(card, 22.0);
        // A question may lie on other cards.
        if !kind.is_result() && !theme.outlined {
            self.outline(card, 22.0, 2.0, theme.muted.mix(theme.card, 0.45));
        }
        self.control(Role::Dialog, title, card, None);
        let (heading, rest) = parts(*kind, filled);
        self.label(Role::Heading, title, heading, Align::Center, HEADING, theme.ink);
        self.scrolling(rest, fit.height, |scene, area| fit.draw(items, area, scene));
    }
}
