//! Small things that every screen is made of. Each draws itself and adds its control in one call.

mod button;
mod icons;
mod lettering;

pub use super::paragraphs::{LEAST_TEXT, LINE_HEIGHT};
use crate::basics::direction::Direction;
use crate::basics::geometry::{Grid, Point, Rect, point, rect, vector};
use crate::drawing::shape::{Align, Color};
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::fonts::{BODY, HEADING, NOTE, SMALL};
use crate::ui::layout::NARROW;
use crate::ui::scene::{Control, Reach, Scene};
use crate::words::{Message, Text, text};
pub use button::*;
pub use icons::*;
pub use lettering::*;

/// The least side of anything that can be pressed.
pub const TARGET: f32 = 44.0;

pub const RADIUS: f32 = 14.0;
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

    /// The ground of something to read or to set. In a list, the list is the card.
    pub fn card(&mut self, area: Rect) {
        if !self.is_in_list {
            self.rounded_card(area, RADIUS);
        }
    }

    pub fn rounded_card(&mut self, area: Rect, radius: f32) {
        let theme = self.theme;
        let (width, color) = if theme.outlined { (2.0, theme.ink) } else { (1.0, self.hairline()) };
        self.fill(area, radius, color);
        self.fill(area.inset(width, width), radius - width, theme.card);
    }

    pub fn hairline(&self) -> Color {
        self.theme.slot.mix(self.theme.card, 0.25)
    }

    /// Along the top of `area`.
    pub fn divider(&mut self, area: Rect) {
        self.fill(Rect { height: 1.0, ..area }, 0.0, self.hairline().mix(self.theme.card, 0.45));
    }

    /// A board's panel, and where its cells lie in it.
    pub fn board_panel(&mut self, area: Rect, size: usize) -> Grid {
        self.panel(area, area.width * 0.06);
        Grid { area: area.inset(area.width * 0.02, area.width * 0.02), size }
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

    /// A page's title, beside the place of its button to go back.
    pub fn heading(&mut self, title: &Text, mut header: Rect) {
        header.cut_left(TARGET + 8.0);
        header.cut_right(if header.width + TARGET + 8.0 < NARROW { 0.0 } else { TARGET + 8.0 });
        self.label(Role::Heading, &self.words(title), header, Align::Center, HEADING, self.theme.ink);
    }

    pub fn icon_button(&mut self, label: Message, icon: Icon, area: Rect, action: Action) {
        self.icon(icon, area.center(), 1.0, legible(self.theme.ink, self.theme.background));
        self.pressable(Role::Button, &self.words(&label.into()), area, Some(action));
    }

    /// `state` follows the label, on a line of its own where both would be too small in one.
    pub fn switch(&mut self, switch: &Switch, state: Option<&Text>, area: Rect) {
        let theme = self.theme;
        self.card(area);
        let track_width = if area.width < 200.0 { 36.0 } else { 42.0 };
        let mut inner = area.inset(side_padding(area.width), area.height / 2.0 - 17.0);
        let track = inner.cut_right(track_width).inset(0.0, 5.0);
        inner.cut_right(3.0);
        let label = self.words(&switch.label);
        let with_state = |state: &Text| text!(switch_with_state, name = switch.label.clone(), state = state.clone());
        let shown = state.map_or(label.clone(), |state| self.words(&with_state(state)));
        if let Some(state) = state.filter(|_| BODY.fit(&shown, inner.width).size < 14.0) {
            self.fitted(&self.words(state), inner.cut_bottom(19.0).cut_top(15.0), Align::Left, NOTE, theme.muted);
            self.fitted(&label, inner, Align::Left, SMALL, theme.ink);
        } else {
            self.fitted(&shown, inner, Align::Left, BODY, theme.ink);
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
        let corner = control.rect.center() + point(11.0, -11.0);
        self.disc(corner, 13.0, self.theme.background);
        self.disc(corner, 9.0, self.theme.accent);
    }

    /// Makes the whole screen one button, as on a logo screen.
    pub fn tap_anywhere(&mut self, label: Text, action: Action) {
        self.control(Role::Button, &self.words(&label), self.area, Some(action));
    }
}

/// Of a button at each end of a control this wide. A narrow column comes of enlarging, so it needs fewer units.
pub fn end_width(usual: f32, width: f32) -> f32 {
    if width < NARROW { width * 0.175 } else { usual }
}

/// Within a card this wide.
pub fn side_padding(width: f32) -> f32 {
    if width < NARROW { 8.0 } else { 16.0 }
}
