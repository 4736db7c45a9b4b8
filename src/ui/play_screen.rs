//! Everything around a board, laid out alike for all games, upright and sideways.

use super::action::Action;
use super::layout::margin;
use super::scene::Scene;
use super::shape::Align;
use super::widgets::{Button, CHART_ICON, MENU_ICON, SHARE_ICON, Switch, TARGET};
use crate::geometry::{Rect, rect};
use crate::output::Role;

const GAP: f32 = 6.0;
const FIGURE_HEIGHT: f32 = 44.0;
const ICONS_WIDTH: f32 = 3.0 * TARGET + 2.0 * GAP;

#[derive(Default)]
pub struct PlayScreen {
    pub title: &'static str,
    pub subtitle: String,
    /// Names and values.
    pub figures: Vec<(String, String)>,
    /// Whether the game draws something above its board. Upright, that is between the first two figures.
    pub stage: bool,
    pub caption: String,
    /// Whether the caption is news rather than a standing help.
    pub caption_stands_out: bool,
    /// With its text, and the share of a countdown that is left.
    pub switch: Option<(Switch, String, f32)>,
    pub buttons: Vec<Button>,
    /// While a hint is being looked for.
    pub hint_progress: Option<f32>,
}

/// Where each part goes.
struct Places {
    title: Rect,
    icons: Rect,
    figures: Vec<(Rect, Align)>,
    stage: Rect,
    board: Rect,
    caption: (Rect, Align),
    switch: Rect,
    buttons: Vec<Rect>,
}

impl PlayScreen {
    fn upright(&self, room: Rect) -> Places {
        const CAPTION: f32 = 38.0;
        let panel = if self.stage { 84.0 } else { FIGURE_HEIGHT + 2.0 * GAP };
        let switch = if self.switch.is_some() { TARGET + GAP } else { 0.0 };
        let fixed = TARGET + panel + CAPTION + switch + TARGET + GAP;
        let side = room.width.min(room.height - fixed);
        let spare = room.height - fixed - side;

        let mut rest = room.narrowed(side.max(360.0));
        let mut title = rest.cut_top(TARGET);
        let icons = title.cut_right(ICONS_WIDTH);
        let growth = (spare * 0.25).min(if self.stage { 48.0 } else { 20.0 });
        let taller = (spare * 0.1).min(8.0);
        let spare = spare - growth - 2.0 * taller;
        rest.cut_top(spare * 0.35);
        let panel = rest.cut_top(panel + growth).inset(4.0, 0.0);
        let board = rest.cut_top(side).narrowed(side);
        rest.cut_bottom(spare * 0.3);
        let row = rest.cut_bottom(TARGET + taller);
        rest.cut_bottom(if self.switch.is_some() { GAP + taller / 2.0 } else { 0.0 });
        let switch = rest.cut_bottom(if self.switch.is_some() { TARGET + taller / 2.0 } else { 0.0 });

        let (line, count) = (panel.inset(0.0, (panel.height - FIGURE_HEIGHT) / 2.0), self.figures.len());
        let figure = |index: usize| match (self.stage, index) {
            (true, _) => (line.column(index, 2, panel.height * 0.85), [Align::Left, Align::Right][index.min(1)]),
            (false, _) => (line.column(index, count, GAP), Align::Center),
        };
        Places {
            title: title.inset(4.0, 0.0),
            icons,
            figures: (0..count).map(figure).collect(),
            stage: panel.inset(0.0, 3.0).narrowed(panel.height),
            board,
            caption: (Rect { height: rest.height.min(60.0), ..rest }.inset(4.0, 2.0), Align::Center),
            switch,
            buttons: (0..self.buttons.len())
                .map(|index| row.column(index, self.buttons.len(), GAP + taller / 2.0))
                .collect(),
        }
    }

    fn sideways(&self, room: Rect) -> Places {
        const LEFT_LEAST: f32 = 124.0;
        let stage = if self.stage { (room.height * 0.14).clamp(44.0, 76.0) } else { 0.0 };
        let side = (room.height - stage).min(room.width - LEFT_LEAST - ICONS_WIDTH - 20.0).min(room.width * 0.55);
        let mut rest = room.narrowed(side + 520.0).inset(0.0, (room.height - stage - side).max(40.0) / 2.0 - 20.0);
        let beside = (rest.width - side) / 2.0;
        let gap = (beside * 0.3 - 32.0).clamp(10.0, 44.0);
        let mut right = rest.cut_right((beside - gap).max(ICONS_WIDTH));
        rest.cut_right(gap);
        let mut middle = rest.cut_right(side);
        middle = middle.inset(0.0, (middle.height - stage - side) / 2.0);
        rest.cut_right(gap);
        let mut left = rest.inset(2.0, 0.0);

        let icons = right.cut_top(TARGET).cut_right(ICONS_WIDTH);
        let (height, between) = if right.height > 300.0 { (52.0, 10.0) } else { (TARGET, GAP) };
        let mut stacked = || right.cut_bottom(height + between).cut_bottom(height);
        let mut buttons: Vec<Rect> = self.buttons.iter().map(|_| stacked()).collect();
        buttons.reverse();

        let title = left.cut_top(TARGET);
        let step = ((left.height - 72.0) / self.figures.len() as f32).min(62.0);
        left.cut_top(((left.height - step * self.figures.len() as f32 - 110.0) * 0.5).max(0.0));
        let figure = |_| (left.cut_top(step).inset(0.0, (step - FIGURE_HEIGHT).max(0.0) / 2.0), Align::Left);
        Places {
            title,
            icons,
            figures: self.figures.iter().map(figure).collect(),
            stage: middle.cut_top(stage).inset(0.0, 1.0),
            board: middle,
            caption: (left.cut_bottom(left.height.min(104.0)), Align::Left),
            switch: stacked(),
            buttons,
        }
    }

    /// `board` draws the game, given the places of its board and its stage.
    pub fn draw(&self, scene: &mut Scene, board: &mut dyn FnMut(&mut Scene, Rect, Rect)) {
        let (theme, room) = (scene.theme, scene.area.inset(margin(scene.area), margin(scene.area)));
        let mut places = if scene.is_sideways() { self.sideways(room) } else { self.upright(room) };

        let subtitle = places.title.cut_bottom(if self.subtitle.is_empty() { 0.0 } else { 15.0 });
        scene.label(Role::Heading, self.title, places.title, Align::Left, 27.0, theme.ink);
        if !self.subtitle.is_empty() {
            scene.label(Role::Text, &self.subtitle, subtitle, Align::Left, 13.0, theme.muted);
        }
        for ((name, value), &(area, align)) in self.figures.iter().zip(&places.figures) {
            let name_line = rect(area.x, area.y, area.width, area.height * 0.36);
            scene.fitted(&name.to_ascii_uppercase(), name_line, align, 12.0, theme.muted);
            let value_line = rect(area.x, name_line.bottom(), area.width, area.height * 0.64);
            scene.fitted(value, value_line, align, area.height * 0.58, theme.ink);
            scene.control(Role::Text, &format!("{name} {value}"), area, None);
        }
        board(scene, places.board, places.stage);

        let (size, color) = if self.caption_stands_out { (15.0, theme.accent) } else { (13.0, theme.muted) };
        let caption = if scene.is_sideways() { &self.caption.replace('\n', " ") } else { &self.caption };
        scene.paragraph(caption, places.caption.0, places.caption.1, size, color);
        if let Some((switch, text, left)) = &self.switch {
            scene.switch(switch, text, places.switch);
            scene.progress(places.switch, *left);
        }
        for (button, &area) in self.buttons.iter().zip(&places.buttons) {
            scene.button(button, area);
            if let (Action::Hint, Some(share)) = (button.action, self.hint_progress) {
                scene.progress(area, share);
                scene.animate();
            }
        }
        let icons = [
            ("Statistics", CHART_ICON, Action::ShowStatistics),
            ("Share board", SHARE_ICON, Action::Share),
            ("Menu", MENU_ICON, Action::Back),
        ];
        for (index, (label, icon, action)) in icons.into_iter().enumerate() {
            scene.icon_button(label, icon, places.icons.column(index, 3, GAP), action);
        }
    }
}
