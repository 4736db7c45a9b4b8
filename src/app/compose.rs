//! Puts the frame's scene together: the page, a dialog, the focus, the transition, notices.

use super::App;
use super::pages::Pages;
use super::transition::Place;
use crate::basics::geometry::Rect;
use crate::drawing::shape::{Color, Form, Shape};
use crate::games::Games;
use crate::ui::action::{Action, Page};
use crate::ui::contrast::legible;
use crate::ui::menu::Dialog;
use crate::ui::motion::Speed;
use crate::ui::notice;
use crate::ui::scene::{Control, Scene};
use crate::ui::theme::Theme;

impl App {
    pub(super) fn compose(&mut self) {
        let layout = self.view.layout_for(self.preferences.look());
        // Not during a press, or the slider that sets the size of text would move under the finger.
        if layout != self.view.layout && !self.pointer.is_down() {
            self.view.resize(layout);
            self.scroll.keep_in_view();
        }
        self.services.language = self.preferences.language();
        self.services.shows_clocks = !self.preferences.settings.hides_clocks;
        self.services.is_compact = self.view.layout.is_compact;
        self.prepare_lessons();
        let dialog = self.dialog();
        let place = self.place();
        let kind = dialog.as_ref().map(|dialog| dialog.kind);
        let has_arrived = self.view.transition.arrive(place, kind, &self.view.scene.shapes);
        if has_arrived {
            self.focus.enter_screen();
            self.scroll.enter(place.depth as usize + usize::from(dialog.is_some()));
            self.pointer.enter_screen();
            self.view.scene.controls.clear();
        }

        let mut area = self.view.layout.area;
        if self.saves.trouble().is_some() {
            area.cut_top(notice::BADGE_ROOM);
        }
        let (mut scene, mut card) = self.lay_out(area, dialog.as_ref());
        let text = self.services.notices.shown(self.services.language).map(|(text, ..)| text);
        let notice = text
            .as_deref()
            .map(|text| notice::free_place(text, &scene).unwrap_or_else(|| notice::make_room(text, &mut area, &scene)));
        if area != scene.area {
            (scene, card) = self.lay_out(area, dialog.as_ref());
        }
        self.focus.settle(&scene);
        let is_centered = has_arrived && dialog.is_none() && self.scroll.center_on_spotlight(&scene);
        if is_centered || self.scroll.follow(&self.focus, &scene) {
            (scene, card) = self.lay_out(area, dialog.as_ref());
        }
        if self.scroll.is_gliding() {
            scene.animate();
        }
        self.mark_focus_and_press(&mut scene);

        self.view.transition.apply(&mut scene, card, self.view.layout.screen);
        scene.shapes.append(&mut scene.overlay);
        if self.saves.trouble().is_some() {
            notice::draw_badge(self.view.layout.area, &mut scene);
        }
        if let Some(place) = notice {
            notice::draw(&self.services.notices, place, &mut scene);
        }
        self.view.scene = scene;
        self.view.stale = false;
    }

    /// The page and the dialog, with the dialog's first shape and its top.
    fn lay_out(&self, area: Rect, dialog: Option<&Dialog>) -> (Scene, Option<(usize, f32)>) {
        let level = self.place().depth as usize;
        let mut scene = Scene::new(&self.theme_on_screen(), area);
        scene.language = self.services.language;
        scene.board_focused = dialog.is_none() && self.focus.shows_on_board(&self.view.scene);
        scene.scrolled = self.scroll.offset(level);
        scene.is_compact = self.view.layout.is_compact;
        scene.is_still = self.preferences.speed() == Speed::Minimal;
        scene.bare_fields = self.services.platform.shows_text_fields;
        scene.reuse_work_of(&self.view.scene);
        let dialog = dialog.map(|dialog| dialog.placed(&scene));
        scene.beside_result = dialog.as_ref().and_then(|dialog| dialog.beside);
        let App { games, preferences, customiser, help, services, saves, .. } = self;
        let (handover, review) = (self.handover.as_ref(), self.review.as_ref());
        Pages { games, preferences, customiser, help, services, saves, handover, review }
            .draw(self.navigation.page(), &mut scene);
        if self.saves.trouble().is_some() {
            notice::add_badge(self.view.layout.area, &mut scene);
        }
        scene.scrolled = self.scroll.offset(level + 1);
        let first_shape = scene.shapes.len();
        if let Some(dialog) = &dialog {
            scene.dialog(dialog);
        }
        (scene, dialog.map(|dialog| (first_shape, dialog.card.y)))
    }

    pub(super) fn dialog(&self) -> Option<Dialog> {
        match &self.navigation.question {
            Some(question) => Some(question.dialog(&self.games)),
            None => self.games[self.navigation.game_on_screen()?].dialog(&self.services),
        }
    }

    /// Moving the keyboard's focus over the themes tries each on, and so does holding one.
    fn theme_on_screen(&self) -> Theme {
        // Whatever is chosen there, its controls can be read.
        if let Page::Customise(_) = self.navigation.page() {
            return *self.preferences.look().start;
        }
        let scene = &self.view.scene;
        let control = if self.pointer.is_down() { self.focus.control(scene) } else { self.focus.shown(scene) };
        match control.and_then(|control| control.action.as_ref()) {
            Some(&Action::SetTheme(tried)) => self.preferences.theme_of(tried),
            _ => self.preferences.theme_of(self.preferences.settings.theme_choice()),
        }
    }

    fn place(&self) -> Place {
        let page = match self.navigation.page() {
            // Turning its pages stays on one screen.
            Page::Help(_) => Page::Help(Games::MAIN),
            Page::History { board, .. } => Page::History { game: Games::MAIN, board },
            Page::Licence(_) => Page::Licence(0),
            page => page,
        };
        let screen = self.navigation.game_on_screen().map(|id| self.games[id].screen());
        Place { page, screen, depth: self.navigation.depth(&self.games) }
    }

    fn mark_focus_and_press(&self, scene: &mut Scene) {
        let mark = |control: &Control, outset: f32, outline: Option<f32>, color: Color| {
            let form = Form::Rounded {
                rect: control.frame.unwrap_or(control.rect).inset(-outset, -outset),
                radius: control.radius? + outset,
                outline,
            };
            Some(Shape { form, color, clip: control.window })
        };
        let pressed = self.pointer.held_control(scene).filter(|control| control.action.is_some());
        let shade = pressed.and_then(|control| mark(control, 0.0, None, scene.theme.ink.with_opacity(0.14)));
        let accent = || legible(scene.theme.accent, scene.theme.background);
        let ring = self.focus.shown(scene).and_then(|control| mark(control, 4.0, Some(2.5), accent()));
        scene.shapes.extend(shade.into_iter().chain(ring));
    }
}
