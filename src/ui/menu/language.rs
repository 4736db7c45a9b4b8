//! Choosing a language. A globe leads there, so that it can be found without reading the present one.

use crate::basics::geometry::{Rect, point};
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::{Action, Page};
use crate::ui::contrast::legible;
use crate::ui::fonts::{BODY, LABEL};
use crate::ui::scene::Scene;
use crate::ui::widgets::{RADIUS, TICK_ICON};
use crate::words::{Language, text};

/// The row of Settings.
pub(super) fn link(area: Rect, scene: &mut Scene) {
    let (mut inner, ink) = scene.link_ground(area);
    let label = scene.words(&text!(language));
    scene.globe(inner.cut_left(30.0).center() - point(5.0, 0.0), ink);
    scene.fitted(&label, inner, Align::Left, BODY, ink);
    scene.pressable(Role::Button, &label, area, Some(Action::Show(Page::Languages)));
}

/// One language by its own name, or for `None` the system's.
pub(super) fn option(choice: Option<Language>, chosen: bool, area: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    scene.panel(area, RADIUS);
    let mut inner = area.inset(10.0, 0.0);
    let tick = inner.cut_left(30.0).center() - point(3.0, 0.0);
    if chosen {
        scene.icon(TICK_ICON, tick, 1.0, legible(theme.accent, theme.panel));
    }
    let name = choice.map_or_else(|| scene.words(&text!(language_system)), |language| language.name().into());
    // A name is drawn in its own language's forms.
    let present = scene.language;
    scene.language = choice.unwrap_or(present);
    scene.fitted(&name, inner, Align::Left, LABEL, legible(theme.ink, theme.panel));
    scene.language = present;
    let control = scene.pressable(Role::Option, &name, area, Some(Action::SetLanguage(choice)));
    control.language = choice;
    control.on = chosen;
    control.preferred = chosen;
}
