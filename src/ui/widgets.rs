//! Small things that every screen is made of. Each draws itself and adds its control in one call.

use super::action::Action;
use super::contrast::legible;
use super::fonts::{LABEL, NOTE, SMALL_LABEL, TITLE};
use super::layout::NARROW;
use super::scene::{Control, Reach, Scene};
use crate::basics::direction::Direction;
use crate::basics::geometry::{Grid, Point, Rect, point, rect, vector};
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, BLACK, Color};
use crate::protocol::output::Role;
use crate::words::{Language, Message, Text, text};

/// The least side of anything that can be pressed.
pub const TARGET: f32 = 44.0;

pub const RADIUS: f32 = 14.0;
pub const LINE_HEIGHT: f32 = 1.35;
const TIGHT_LINE: f32 = 1.1;
/// Words take more lines rather than become smaller than this.
pub const LEAST_TEXT: f32 = 11.0;
/// How far tight lines may reach beyond their area, into the gaps around it.
const OVERHANG: f32 = 3.0;
const BUTTON_PADDING: f32 = 6.0;

/// Strokes in a box from -10 to 10.
pub type Icon = &'static [[i8; 4]];
pub const MENU_ICON: Icon = &[[-8, -6, 8, -6], [-8, 0, 8, 0], [-8, 6, 8, 6]];
pub const LEFT_ICON: Icon = &[[3, -7, -4, 0], [-4, 0, 3, 7]];
pub const RIGHT_ICON: Icon = &[[-3, -7, 4, 0], [4, 0, -3, 7]];
pub const CLOSE_ICON: Icon = &[[-6, -6, 6, 6], [-6, 6, 6, -6]];
pub const TICK_ICON: Icon = &[[-7, 1, -2, 6], [-2, 6, 7, -5]];
pub const CHART_ICON: Icon = &[[-7, 8, -7, 2], [0, 8, 0, -8], [7, 8, 7, -3]];
/// A clock's hands in an arrow that turns back.
pub const HISTORY_ICON: Icon = &[
    [-8, -4, -3, -9],
    [-3, -9, 4, -9],
    [4, -9, 9, -4],
    [9, -4, 9, 4],
    [9, 4, 4, 9],
    [4, 9, -3, 9],
    [-3, 9, -7, 6],
    [-9, -9, -9, -3],
    [-9, -3, -4, -3],
    [1, -4, 1, 1],
    [1, 1, 4, 3],
];
pub const SHARE_ICON: Icon =
    &[[0, 2, 0, -9], [-4, -5, 0, -9], [4, -5, 0, -9], [-8, 1, -8, 8], [-8, 8, 8, 8], [8, 8, 8, 1]];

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

#[derive(Clone)]
pub struct Switch {
    pub label: Text,
    pub on: bool,
    pub action: Action,
}

impl Scene {
    pub fn panel(&mut self, area: Rect, radius: f32) {
        self.fill(area, radius, self.theme.panel);
        if self.theme.outlined {
            self.outline(area, radius, 2.0, self.theme.ink);
        }
    }

    /// The ground of something that can be pressed: it stands on a darker edge.
    pub fn key_cap(&mut self, area: Rect, color: Color) {
        if self.theme.outlined && color == self.theme.panel {
            return self.panel(area, RADIUS);
        }
        self.fill(area, RADIUS, color.mix(BLACK, 0.14));
        self.fill(Rect { height: area.height - 2.5, ..area }, RADIUS, color);
    }

    /// A board's panel, and where its cells lie in it.
    pub fn board_panel(&mut self, area: Rect, size: usize) -> Grid {
        self.panel(area, area.width * 0.06);
        Grid { area: area.inset(area.width * 0.02, area.width * 0.02), size }
    }

    /// One line in `area`, made smaller if it would not fit. In a compact scene, or if it would be too small, it is
    /// two where that keeps it larger.
    pub fn fitted(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        let in_one_line = font.fit(text, area.width);
        if (self.is_compact || in_one_line.size < font.size.min(LEAST_TEXT))
            && let Some((lines, font)) = in_two_lines(text, area, font)
        {
            let both = area.inset(0.0, area.height / 2.0 - font.size * TIGHT_LINE);
            for (index, line) in lines.into_iter().enumerate() {
                self.fitted(line, both.row(index, 2, 0.0), align, font, color);
            }
            return;
        }
        let x = match align {
            Align::Left => area.x,
            Align::Right => area.right(),
            Align::Center | Align::Optical => area.center().x,
        };
        self.lettering(text, point(x, area.center().y), align, in_one_line, color);
    }

    pub fn label(&mut self, role: Role, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        self.fitted(text, area, align, font, color);
        self.control(role, text, area, None);
    }

    /// Wrapped text in the middle of `area`. If it would not fit it is made smaller, then tighter, then smaller again.
    pub fn wrapped(&mut self, text: &str, area: Rect, align: Align, mut font: Font, color: Color) {
        let mut lines = font.wrap(text, area.width);
        let is_too_tall = |lines: &[&str], font: Font| lines.len() as f32 * font.size * LINE_HEIGHT > area.height + 1.0;
        while font.size > LEAST_TEXT && is_too_tall(&lines, font) {
            font.size -= 0.5;
            lines = font.wrap(text, area.width);
        }
        let spacing = if is_too_tall(&lines, font) { TIGHT_LINE } else { LINE_HEIGHT };
        while font.size > 9.0 && lines.len() as f32 * font.size * spacing > area.height + OVERHANG {
            font.size -= 0.5;
            lines = font.wrap(text, area.width);
        }
        let mut rest = area.inset(0.0, (area.height - lines.len() as f32 * font.size * spacing) / 2.0);
        for line in lines {
            self.fitted(line, rest.cut_top(font.size * spacing), align, font, color);
        }
    }

    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, font: Font, color: Color) {
        self.wrapped(text, area, align, font, color);
        self.control(Role::Text, text, area, None);
    }

    pub fn icon(&mut self, icon: Icon, center: Point, scale: f32, color: Color) {
        for &[x0, y0, x1, y1] in icon {
            let place = |x: i8, y: i8| center + point(x.into(), y.into()) * scale;
            self.line(place(x0, y0), place(x1, y1), 2.8 * scale, color);
        }
    }

    /// An arrow along the unit vector `along`, to go on a disc of this `diameter`.
    pub fn arrow(&mut self, center: Point, along: Point, diameter: f32, color: Color) {
        let (tip, across) = (center + along * (diameter * 0.24), point(-along.y, along.x));
        for way in [along * -0.48, (across + along) * -0.2, (across - along) * 0.2] {
            self.line(tip, tip + way * diameter, diameter * 0.11, color);
        }
    }

    /// A hint's arrow on a round badge. A tap on it does `action`.
    pub fn hint_arrow(&mut self, center: Point, diameter: f32, direction: Direction, action: Action) {
        self.disc(center, diameter * 1.12, self.theme.background);
        self.disc(center, diameter, self.theme.accent);
        self.arrow(center, vector(direction), diameter, self.theme.background);

        self.control(Role::Button, &self.words(&text!(move_as_hinted)), Rect::square(center, TARGET), Some(action))
            .reach = Reach::Pointer;
    }

    /// A control that shows presses and the focus.
    pub fn pressable(&mut self, role: Role, label: &str, area: Rect, action: Option<Action>) -> &mut Control {
        let control = self.control(role, label, area, action);
        control.radius = Some(RADIUS);
        control
    }

    /// An arrow or a sign beside a value, for the pointer. Keys step the value itself.
    pub fn stepper(&mut self, label: &Text, area: Rect, action: Action) -> &mut Control {
        let control = self.pressable(Role::Button, &self.words(label), area, Some(action));
        control.repeats = true;
        control.reach = Reach::Pointer;
        control
    }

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

    /// A page's title, beside the place of its button to go back.
    pub fn heading(&mut self, title: &Text, mut header: Rect) {
        header.cut_left(TARGET + 8.0);
        header.cut_right(if header.width + TARGET + 8.0 < NARROW { 0.0 } else { TARGET + 8.0 });
        self.label(Role::Heading, &self.words(title), header, Align::Center, TITLE, self.theme.ink);
    }

    pub fn icon_button(&mut self, label: Message, icon: Icon, area: Rect, action: Action) {
        self.key_cap(area, self.theme.panel);
        self.icon(icon, area.center(), 1.0, legible(self.theme.ink, self.theme.panel));
        self.pressable(Role::Button, &self.words(&label.into()), area, Some(action));
    }

    /// `state` follows the label, on a line of its own where both would be too small in one.
    pub fn switch(&mut self, switch: &Switch, state: Option<&Text>, area: Rect) {
        let theme = self.theme;
        self.panel(area, RADIUS);
        let (padding, track_width) = if area.width < 200.0 { (8.0, 36.0) } else { (16.0, 42.0) };
        let mut inner = area.inset(padding, area.height / 2.0 - 17.0);
        let track = inner.cut_right(track_width).inset(0.0, 5.0);
        inner.cut_right(3.0);
        let label = self.words(&switch.label);
        let with_state = |state: &Text| text!(switch_with_state, name = switch.label.clone(), state = state.clone());
        let shown = state.map_or(label.clone(), |state| self.words(&with_state(state)));
        if let Some(state) = state.filter(|_| LABEL.fit(&shown, inner.width).size < 14.0) {
            self.fitted(&self.words(state), inner.cut_bottom(19.0).cut_top(15.0), Align::Left, NOTE, theme.muted);
            self.fitted(&label, inner, Align::Left, SMALL_LABEL, theme.ink);
        } else {
            self.fitted(&shown, inner, Align::Left, LABEL, theme.ink);
        }
        self.fill(track, 12.0, if switch.on { theme.accent } else { theme.muted.mix(theme.panel, 0.3) });
        let way = (track.width - track.height) / 2.0;
        self.disc(track.center() + point(if switch.on { way } else { -way }, 0.0), 18.0, theme.background);
        let control = self.pressable(Role::Switch, &label, area, Some(switch.action.clone()));
        control.on = switch.on;
        control.value = shown;
    }

    /// A thin bar along the bottom of a button.
    pub fn progress(&mut self, button: Rect, share: f32) {
        let bar = rect(button.x + RADIUS, button.bottom() - 5.0, (button.width - 2.0 * RADIUS) * share, 3.0);
        self.fill(bar, 1.5, self.theme.accent);
    }

    /// Puts a dot on the corner of the control that does `action`. A screen reader gets `news` for it.
    pub fn dot(&mut self, action: Action, news: &Text) {
        let news = self.words(news);
        let Some(control) = self.controls.iter_mut().find(|control| control.action.as_ref() == Some(&action)) else {
            return;
        };
        control.value = news;
        let corner = point(control.rect.right() - 4.0, control.rect.y + 4.0);
        self.disc(corner, 16.0, self.theme.background);
        self.disc(corner, 11.0, self.theme.accent);
    }

    /// Makes the whole screen one button, as on a logo screen.
    pub fn tap_anywhere(&mut self, label: Text, action: Action) {
        self.control(Role::Button, &self.words(&label), self.area, Some(action));
    }
}

/// For `fitted` to show a small label well: the `usual` height, or that of two lines.
pub fn label_height(text: &str, width: f32, usual: f32) -> f32 {
    if NOTE.sized(LEAST_TEXT).width(text) > width { 2.0 * TIGHT_LINE * (LEAST_TEXT + 1.0) } else { usual }
}

/// The two lines and their font, if that is larger than one line's.
fn in_two_lines(text: &str, area: Rect, font: Font) -> Option<([&str; 2], Font)> {
    let most = font.sized(font.size.min(area.height / 2.0 / TIGHT_LINE));
    let broken = text.match_indices(' ').map(|(at, _)| {
        let lines = [&text[..at], &text[at + 1..]];
        (lines, lines.iter().fold(most, |font, line| font.fit(line, area.width)))
    });
    let largest = broken.max_by(|a, b| a.1.size.total_cmp(&b.1.size));
    largest.filter(|&(_, two)| two.size > font.fit(text, area.width).size + 0.1)
}

pub fn buttons_height(buttons: &[Button], width: f32, row_height: f32, gap: f32, language: Language) -> f32 {
    button_rows(buttons, width, gap, language).len() as f32 * (row_height + gap) - gap
}

pub fn paragraph_height(text: &str, font: Font, width: f32) -> f32 {
    font.wrap(text, width).len() as f32 * font.size * LINE_HEIGHT
}

/// Of a button at each end of a control this wide. A narrow column comes of enlarging, so it needs fewer units.
pub fn end_width(usual: f32, width: f32) -> f32 {
    if width < NARROW { width * 0.175 } else { usual }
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
