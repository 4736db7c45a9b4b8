//! Buttons, and rows of them.

use super::{RADIUS, RIGHT_ICON, TARGET, side_padding};
use crate::basics::geometry::Rect;
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::fonts::{BODY, LABEL, NOTE, SMALL_LABEL};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::words::{Language, Text};

const BUTTON_PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    /// In the accent. A screen has one at most.
    Main,
    Plain,
    /// Only its label.
    Quiet,
}

#[derive(Clone, PartialEq)]
pub struct Button {
    pub label: Text,
    /// A smaller line under the label.
    pub detail: Text,
    pub action: Action,
    pub enabled: bool,
    emphasis: Emphasis,
    pub shortcut: Option<char>,
    pub repeats: bool,
    has_first_focus: bool,
}

impl Button {
    pub fn new(label: Text, action: impl Into<Action>) -> Button {
        Button {
            label,
            detail: Text::default(),
            action: action.into(),
            enabled: true,
            emphasis: Emphasis::Plain,
            shortcut: None,
            repeats: false,
            has_first_focus: false,
        }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    /// The one that stands out and has the focus at first.
    pub fn main(self) -> Button {
        self.main_if(true)
    }

    pub fn main_if(self, is_main: bool) -> Button {
        Button { emphasis: if is_main { Emphasis::Main } else { Emphasis::Plain }, ..self }
    }

    /// It has the focus at first, if it comes before the main one.
    pub fn focused(self) -> Button {
        Button { has_first_focus: true, ..self }
    }

    pub fn quiet(self) -> Button {
        Button { emphasis: Emphasis::Quiet, ..self }
    }

    fn font(&self) -> Font {
        if self.emphasis == Emphasis::Quiet { SMALL_LABEL } else { LABEL }
    }

    pub fn detail(self, detail: Text) -> Button {
        Button { detail, ..self }
    }

    /// Both taps of a double tap count.
    pub fn repeating(self) -> Button {
        Button { repeats: true, ..self }
    }

    pub fn key(self, shortcut: char) -> Button {
        Button { shortcut: Some(shortcut), ..self }
    }
}

impl Scene {
    pub fn button(&mut self, button: &Button, area: Rect) {
        let ink = self.button_ground(button, area);
        let (label, detail) = (self.words(&button.label), self.words(&button.detail));
        let mut lines = area.inset(BUTTON_PADDING, area.height / 2.0 - 18.0);
        if !detail.is_empty() {
            self.fitted(&detail, lines.cut_bottom(15.0), Align::Center, NOTE, ink);
        }
        self.fitted(&label, lines, Align::Center, button.font(), ink);
        self.button_control(button, area);
    }

    /// A row that leads to another page.
    pub fn link(&mut self, button: &Button, area: Rect) {
        let (inner, ink) = self.link_ground(area);
        self.fitted(&self.words(&button.label), inner, Align::Left, BODY, ink);
        self.button_control(button, area);
    }

    /// Its card and arrow. Gives the room and the colour of its label.
    pub fn link_ground(&mut self, area: Rect) -> (Rect, Color) {
        self.card(area);
        let mut inner = area.inset(side_padding(area.width), area.height / 2.0 - 18.0);
        self.icon(RIGHT_ICON, inner.cut_right(12.0).center(), 0.75, legible(self.theme.muted, self.theme.card));
        (inner, legible(self.theme.ink, self.theme.card))
    }

    /// Gives the colour of its label.
    fn button_ground(&mut self, button: &Button, area: Rect) -> Color {
        let theme = self.theme;
        match (button.emphasis, button.enabled) {
            (Emphasis::Quiet, true) => legible(theme.muted, theme.background),
            (Emphasis::Quiet, false) => theme.muted.mix(theme.background, 0.55),
            (_, false) => {
                self.fill(area, RADIUS, theme.panel.mix(theme.background, 0.45));
                theme.ink.mix(theme.panel, 0.62)
            }
            (Emphasis::Main, true) => {
                self.fill(area, RADIUS, theme.accent);
                legible(theme.background, theme.accent)
            }
            (Emphasis::Plain, true) => {
                self.panel(area, RADIUS);
                legible(theme.ink, theme.panel)
            }
        }
    }

    fn button_control(&mut self, button: &Button, area: Rect) {
        let (label, detail) = (self.words(&button.label), self.words(&button.detail));
        let control = self.pressable(Role::Button, &label, area, Some(button.action.clone()));
        control.action.take_if(|_| !button.enabled);
        control.shortcut = button.shortcut;
        control.repeats = button.repeats;
        control.value = detail;
        control.preferred = (button.emphasis == Emphasis::Main || button.has_first_focus) && button.enabled;
    }

    /// They fill `area`, which is to be as high as `buttons_height` says.
    pub fn buttons(&mut self, buttons: &[Button], area: Rect, gap: f32) {
        let rows = button_rows(buttons, area.width, gap, self.language);
        let count = rows.len();
        for (index, row) in rows.into_iter().enumerate() {
            let line = if count == 1 { area } else { area.row(index, count, gap) };
            row.iter()
                .zip(share_row(row, line, gap, self.language))
                .for_each(|(button, place)| self.button(button, place));
        }
    }
}

pub fn buttons_height(buttons: &[Button], width: f32, row_height: f32, gap: f32, language: Language) -> f32 {
    button_rows(buttons, width, gap, language).len() as f32 * (row_height + gap) - gap
}

/// The width at which its label has the full size.
fn need(button: &Button, language: Language) -> f32 {
    button.font().width(&language.words(&button.label)) + 2.0 * BUTTON_PADDING
}

/// One row, or if they are quiet or the column is narrow, as many as their labels need: even ones if that works out.
fn button_rows(buttons: &[Button], width: f32, gap: f32, language: Language) -> Vec<&[Button]> {
    let fits =
        |row: &[Button]| row.iter().map(|button| need(button, language).max(TARGET) + gap).sum::<f32>() - gap <= width;
    let may_shrink = width >= NARROW && buttons.iter().all(|button| button.emphasis != Emphasis::Quiet);
    // Where rows are uneven the short one comes first, since the longest labels do.
    let in_rows_of = |length: usize| Vec::from_iter(buttons.rchunks(length).rev());
    let mut settings = (1..buttons.len().max(2)).map(|rows| in_rows_of(buttons.len().div_ceil(rows).max(1)));
    let is_even_enough = |rows: &Vec<&[Button]>| width >= NARROW || rows.iter().all(|row| row.len() > 1);
    let even = settings.find(|rows| may_shrink || (is_even_enough(rows) && rows.iter().all(|row| fits(row))));
    even.unwrap_or_else(|| filled_rows(buttons, fits))
}

/// Each takes as many buttons as fit, and one at least.
fn filled_rows(mut buttons: &[Button], fits: impl Fn(&[Button]) -> bool) -> Vec<&[Button]> {
    let mut rows = Vec::new();
    while !buttons.is_empty() {
        let length = (2..=buttons.len()).rfind(|&length| fits(&buttons[..length])).unwrap_or(1);
        let (row, rest) = buttons.split_at(length);
        rows.push(row);
        buttons = rest;
    }
    rows
}

/// Places for buttons side by side: equal ones if all labels fit those, and else ones as wide as their labels need.
pub fn share_row(buttons: &[Button], mut row: Rect, gap: f32, language: Language) -> Vec<Rect> {
    let equal = |index: usize| row.column(index, buttons.len(), gap);
    if buttons.iter().all(|button| need(button, language) <= equal(0).width) {
        return (0..buttons.len()).map(equal).collect();
    }
    let count = buttons.len() as f32;
    let room = row.width - (count - 1.0) * gap;
    let label = |button: &Button| need(button, language) - 2.0 * BUTTON_PADDING;
    // Labels that must shrink do so alike, as far as that leaves each button large enough to press.
    let shrunk = ((room - count * 2.0 * BUTTON_PADDING) / buttons.iter().map(label).sum::<f32>()).min(1.0);
    let wish = |button: &Button| (label(button) * shrunk + 2.0 * BUTTON_PADDING - TARGET).max(1.0);
    let (spare, wishes) = (room - count * TARGET, buttons.iter().map(wish).sum::<f32>());
    let granted = (spare / wishes).min(1.0);
    let extra = (spare - wishes).max(0.0) / count;
    let place = |button: &Button| {
        let area = row.cut_left(TARGET + wish(button) * granted + extra);
        row.cut_left(gap);
        area
    };
    buttons.iter().map(place).collect()
}
