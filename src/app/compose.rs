//! Puts the frame's scene together: the page, a dialog, the focus, the transition, notices.

use super::App;
use super::transition::Place;
use crate::geometry::rect;
use crate::output::{Node, Role};
use crate::ui::action::{Action, Page};
use crate::ui::motion::Speed;
use crate::ui::notice;
use crate::ui::scene::Scene;
use crate::ui::shape::Align;
use crate::ui::theme::Theme;

const RETRY_MILLISECONDS: f32 = 2000.0;

impl App {
    pub(super) fn compose(&mut self) {
        let mut scene = Scene::new(self.previewed_theme().unwrap_or(self.chosen_theme()), self.layout.area);
        let focused = self.focus.index.and_then(|index| self.scene.controls.get(index));
        scene.board_focused = self.focus.visible && focused.is_none_or(|control| matches!(control.role, Role::Grid(_)));
        self.draw_page(&mut scene);
        if self.unsaved.is_some() {
            not_saved_badge(&mut scene);
        }

        let menu = self.question_menu().or_else(|| match self.page() {
            Page::Game(id) => self.game(id).dialog(&self.services),
            _ => None,
        });
        let dialog = menu.as_ref().map(|menu| (scene.shapes.len(), scene.card_dialog(&menu.menu).y));
        if self.transition.arrive(self.place(), menu.as_ref().map(|menu| menu.kind)) {
            (self.focus.index, self.focus.visible) = (None, self.focus.visible || self.focus.assisted);
            // A press belongs to the screen it began on.
            self.press = None;
        }
        if self.focus.index.is_none_or(|index| index >= scene.controls.len()) {
            let preferred = scene.controls.iter().position(|control| control.preferred);
            self.focus.index = preferred.or_else(|| scene.focus_stops().first().copied());
        }
        self.mark_focus_and_press(&mut scene);

        self.transition.apply(&mut scene, dialog, self.layout.screen, self.speed() == Speed::Minimal);
        notice::draw(&self.services.notices, &mut scene);
        (self.scene, self.stale) = (scene, false);
    }

    fn place(&self) -> Place {
        let (page, screen) = match self.page() {
            Page::Game(id) => (Page::Game(id), Some(self.game(id).screen())),
            Page::Help(_) => (Page::Help(""), None),
            page => (page, None),
        };
        Place { page, screen, depth: self.depth() }
    }

    /// Moving the keyboard's focus over the themes tries each on.
    fn previewed_theme(&self) -> Option<&'static Theme> {
        match self.scene.controls.get(self.focus.index?)?.action {
            Some(Action::SetTheme(theme))
                if self.page() == Page::Themes && (self.focus.visible || self.press.is_some()) =>
            {
                Some(theme)
            }
            _ => None,
        }
    }

    fn mark_focus_and_press(&self, scene: &mut Scene) {
        let outline =
            |index: usize| scene.controls.get(index).and_then(|control| Some((control.rect, control.radius?)));
        let pressed = self
            .press
            .filter(|press| !press.swiped)
            .and_then(|press| press.control.filter(|&index| scene.control_at(press.last) == Some(index)));
        let pressed = pressed.filter(|&index| scene.controls[index].action.is_some()).and_then(outline);
        let focused = self.focus.index.filter(|_| self.focus.visible).and_then(outline);
        if let Some((area, radius)) = pressed {
            scene.fill(area, radius, scene.theme.ink.with_opacity(0.14));
        }
        if let Some((area, radius)) = focused {
            scene.outline(area.inset(-4.0, -4.0), radius + 4.0, 2.5, scene.theme.accent);
        }
    }

    pub(super) fn accessibility_tree(&self) -> Vec<Node> {
        let nodes = self.scene.controls.iter().enumerate().map(|(index, control)| Node {
            role: control.role,
            label: control.label.clone(),
            value: control.value.clone(),
            rect: control.rect.scaled(self.layout.zoom),
            on: control.on,
            enabled: control.action.is_some(),
            focused: self.focus.index == Some(index)
                && (self.focus.visible || matches!(control.role, Role::Textbox(_))),
        });
        nodes.collect()
    }
}

/// Hangs from the top edge for as long as saving fails.
fn not_saved_badge(scene: &mut Scene) {
    let (area, theme) = (scene.area, scene.theme);
    let badge = rect(area.x + 14.0, area.y, 78.0, 16.0);
    scene.fill(badge, 8.0, theme.accent);
    scene.label(Role::Text, "Not saved", badge, Align::Center, 12.0, theme.background);
    scene.wake_in(RETRY_MILLISECONDS);
}
