//! Puts the frame's scene together: the page, a dialog, the focus, the transition, notices.

use super::App;
use super::transition::Place;
use crate::games::Games;
use crate::ui::action::{Action, Page};
use crate::ui::menu::Dialog;
use crate::ui::motion::Speed;
use crate::ui::notice;
use crate::ui::scene::{Control, Scene};
use crate::ui::theme::Theme;

impl App {
    pub(super) fn compose(&mut self) {
        let dialog = self.dialog();
        if self.view.transition.arrive(self.place(), dialog.as_ref().map(|dialog| dialog.kind)) {
            self.focus.enter_screen();
            // A press belongs to the screen it began on.
            self.press = None;
            self.view.scene.controls.clear();
        }

        let mut scene = Scene::new(self.previewed_theme().unwrap_or(self.chosen_theme()), self.view.layout.area);
        scene.board_focused = dialog.is_none() && self.focus.shows_on_board(&self.view.scene);
        self.draw_page(&mut scene);
        if self.save_watch.trouble().is_some() {
            notice::not_saved_badge(&mut scene);
        }
        let card = dialog.map(|dialog| (scene.shapes.len(), scene.card_dialog(&dialog.menu).y));
        self.focus.settle(&scene);
        self.mark_focus_and_press(&mut scene);

        let still = self.speed() == Speed::Minimal;
        self.view.transition.apply(&mut scene, card, self.view.layout.screen, still);
        notice::draw(&self.services.notices, &mut scene);
        self.view.scene = scene;
        self.view.stale = false;
    }

    fn dialog(&self) -> Option<Dialog> {
        self.question_dialog().or_else(|| self.games[self.navigation.game_on_screen()?].dialog(&self.services))
    }

    fn place(&self) -> Place {
        let page = match self.navigation.page() {
            // Turning its pages stays on one screen.
            Page::Help(_) => Page::Help(Games::MAIN),
            page => page,
        };
        let screen = self.navigation.game_on_screen().map(|id| self.games[id].screen());
        Place { page, screen, depth: self.navigation.depth(&self.games) }
    }

    /// Moving the keyboard's focus over the themes tries each on, and so does holding one.
    fn previewed_theme(&self) -> Option<&'static Theme> {
        let scene = &self.view.scene;
        let control = if self.press.is_some() { self.focus.control(scene) } else { self.focus.shown(scene) };
        if let Some(Action::SetTheme(theme)) = control?.action { Some(theme) } else { None }
    }

    fn mark_focus_and_press(&self, scene: &mut Scene) {
        let outline = |control: &Control| Some((control.rect, control.radius?));
        let pressed = self.press.and_then(|press| scene.find(press.held_control(scene)?));
        let pressed = pressed.filter(|control| control.action.is_some()).and_then(outline);
        let focused = self.focus.shown(scene).and_then(outline);
        if let Some((area, radius)) = pressed {
            scene.fill(area, radius, scene.theme.ink.with_opacity(0.14));
        }
        if let Some((area, radius)) = focused {
            scene.outline(area.inset(-4.0, -4.0), radius + 4.0, 2.5, scene.theme.accent);
        }
    }
}
