//! Buttons, and rows of them.

use super::{RADIUS, TARGET};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::fonts::{LABEL, NOTE};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::words::{Language, Text};

const BUTTON_PADDING: f32 = 6.0;

#[derive(Clone)]
pub struct Button {
    pub label: Text,
    /// A smaller line under the label.
    pub detail: Text,
    pub action: Action,
    pub enabled: bool,
    pub primary: bool,
    pub shortcut: Option<char>,
    pub repeats: bool,
}

impl Button {
    pub fn new(label: Text, action: impl Into<Action>) -> Button {
        Button {
            label,
            detail: Text::default(),
            action: action.into(),
            enabled: true,
            primary: false,
            shortcut: None,
            repeats: false,
        }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    /// The one that stands out and has the focus at first.
    pub fn primary(self, primary: bool) -> Button {
        Button { primary, ..self }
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
        let (theme, enabled) = (self.theme, button.enabled);
        let ink = if button.primary && enabled {
            self.key_cap(area, theme.accent);
            legible(theme.background, theme.accent)
        } else if enabled {
            self.key_cap(area, theme.panel);
            legible(theme.ink, theme.panel)
        } else {
            self.panel(area, RADIUS);
            theme.ink.mix(theme.panel, 0.62)
        };
        let (label, detail) = (self.words(&button.label), self.words(&button.detail));
        let mut lines = area.inset(BUTTON_PADDING, area.height / 2.0 - 18.0);
        if !detail.is_empty() {
            self.fitted(&detail, lines.cut_bottom(15.0), Align::Center, NOTE, ink);
        }
        self.fitted(&label, lines, Align::Center, LABEL, ink);
        let control = self.pressable(Role::Button, &label, area, Some(button.action.clone()));
        control.action.take_if(|_| !enabled);
        control.shortcut = button.shortcut;
        control.repeats = button.repeats;
        control.value = detail;
        control.preferred = button.primary && enabled;
    }

    /// They fill `area`, which is to be as high as `buttons_height` says.
    pub fn buttons(&mut self, buttons: &[Button], area: Rect, gap: f32) {
        let rows = button_rows(buttons, area.width, gap, self.language);
        let count = rows.len();
        for (index, row) in rows.enumerate() {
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
pub fn need(button: &Button, language: Language) -> f32 {
    LABEL.width(&language.words(&button.label)) + 2.0 * BUTTON_PADDING
}

/// One row, or in a narrow column as many even ones as their labels need.
fn button_rows(buttons: &[Button], width: f32, gap: f32, language: Language) -> std::slice::Chunks<'_, Button> {
    let fits =
        |row: &[Button]| row.iter().map(|button| need(button, language).max(TARGET) + gap).sum::<f32>() - gap <= width;
    let mut lengths = (1..=buttons.len()).map(|rows| buttons.len().div_ceil(rows));
    buttons.chunks(lengths.find(|&length| width >= NARROW || buttons.chunks(length).all(fits)).unwrap_or(1))
}

/// Places for buttons side by side: equal ones if all labels fit those, and else ones as wide as their labels need.
pub fn share_row(buttons: &[Button], mut row: Rect, gap: f32, language: Language) -> Vec<Rect> {
    let equal = |index: usize| row.column(index, buttons.len(), gap);
    if buttons.iter().all(|button| need(button, language) <= equal(0).width) {
        return (0..buttons.len()).map(equal).collect();
    }
    let count = buttons.len() as f32;
    let spare = row.width - count * TARGET - (count - 1.0) * gap;
    let wish = |button: &Button| (need(button, language) - TARGET).max(1.0);
    let wishes: f32 = buttons.iter().map(wish).sum();
    let granted = (spare / wishes).min(1.0);
    let extra = (spare - wishes).max(0.0) / count;
    let place = |button: &Button| {
        let area = row.cut_left(TARGET + wish(button) * granted + extra);
        row.cut_left(gap);
        area
    };
    buttons.iter().map(place).collect()
}
