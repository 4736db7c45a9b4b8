//! Everything around a board, laid out alike for all games, upright and sideways.

mod compact;
mod figure;
mod meter;
mod places;
mod sideways;
mod task;
mod track;
mod upright;

use super::action::Action;
use super::race::Race;
use super::scene::{Reach, Scene};
use super::slider::Slider;
use super::widgets::{
    Button, CHART_ICON, CLOSE_ICON, HISTORY_ICON, Icon, MENU_ICON, SHARE_ICON, Switch, TARGET, label_height, share_row,
};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::fonts::{BODY, HEADING, NOTE, SMALL, TITLE};
use crate::words::{Message, Text, message};
pub use figure::Figure;
pub use meter::Meter;
use places::{Parts, Places};
pub use task::Task;
pub use track::{Mark, Stop, Track};

const LEAST_FIGURE_WIDTH: f32 = 96.0;

/// A control above the buttons.
pub enum Tool {
    Switch {
        switch: Switch,
        /// Words after its label.
        state: Option<Text>,
        /// The share of a countdown that is left.
        countdown: f32,
    },
    /// To a question that the news asks about this switch, which stays in the accessibility tree, on the last answer.
    Answers(Vec<Button>, Switch),
    /// It makes the screen that of a replay.
    Slider(Slider),
}

/// What the player is working towards.
#[derive(Clone, PartialEq)]
pub enum Goal {
    Track(Track),
    Task(Task),
    Race(Race),
}

impl Goal {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        match self {
            Goal::Track(track) => track.draw(scene, area),
            Goal::Task(task) => task.draw(scene, area),
            Goal::Race(race) => race.draw(area, scene),
        }
    }
}

#[derive(Default)]
pub struct PlayScreen {
    pub title: Text,
    pub subtitle: Text,
    pub meter: Option<Meter>,
    /// The first is the main one, unless there is a meter.
    pub figures: Vec<Figure>,
    /// Whether the game draws something above its board.
    pub preview: bool,
    /// Whether it does so now, so that a meter in that place must give way.
    pub is_previewing: bool,
    pub goal: Option<Goal>,
    /// A standing help.
    pub caption: Text,
    /// It takes the caption's place.
    pub news: Option<Text>,
    pub tool: Option<Tool>,
    pub buttons: Vec<Button>,
    /// While a hint is being looked for.
    pub hint_progress: Option<f32>,
}

/// Draws the game, given the places of its board and its preview.
type DrawBoard<'a> = &'a mut dyn FnMut(&mut Scene, Rect, Option<Rect>);

/// Where the board lies in the `room` that a result leaves.
pub fn board_beside_result(room: Rect) -> Rect {
    places::beside_result(room).2
}

fn draw_board(scene: &mut Scene, area: Rect, preview: Option<Rect>, board: DrawBoard) {
    let first = scene.shapes.len();
    board(scene, area, preview);
    scene.panel = Some((area, first..scene.shapes.len()));
}

impl PlayScreen {
    pub fn say(&mut self, news: Text) {
        self.news = Some(news);
    }

    fn icons(&self) -> Vec<(Message, Icon, Action)> {
        if let Some(Tool::Slider(_)) = self.tool {
            return vec![(message!(back), CLOSE_ICON, Action::Back)];
        }
        vec![
            (message!(history), HISTORY_ICON, Action::ShowHistory),
            (message!(statistics), CHART_ICON, Action::ShowStatistics),
            (message!(share_board), SHARE_ICON, Action::Share),
            (message!(menu), MENU_ICON, Action::Back),
        ]
    }

    fn places(&self, scene: &Scene) -> Places {
        let parts = Parts {
            icons: self.icons().len(),
            meter: self.meter.is_some(),
            figures: self.figures.len(),
            goal: self.goal.is_some(),
            preview: self.preview,
            tool: self.tool.is_some(),
            asks: matches!(self.tool, Some(Tool::Answers(..))),
            buttons: &self.buttons,
            language: scene.language,
        };
        let room = scene.room();
        if scene.is_sideways() { sideways::places(parts, room) } else { upright::places(parts, room) }
    }

    pub fn draw(&self, scene: &mut Scene, board: DrawBoard) {
        if scene.is_compact {
            return self.draw_compact(scene, board);
        }
        if let Some(room) = scene.beside_result {
            return self.draw_beside_result(scene, room, board);
        }
        let places = self.places(scene);
        if let Some(panel) = places.panel {
            scene.rounded_card(panel, (places.board.width * 0.06).min(28.0));
        }
        let titles = [self.title.clone(), self.subtitle.clone()];
        scene.reusing(&titles, places.title, |scene| self.draw_title(scene, places.title));
        match &self.meter {
            Some(meter) if self.is_previewing && places.meter == places.preview => {
                meter.figure.add_control(scene, places.meter)
            }
            Some(meter) => meter.draw(scene, places.meter),
            None => {}
        }
        for (figure, &(area, align, font)) in self.figures.iter().zip(&places.figures) {
            scene.reusing(&(figure.clone(), align, font), area, |scene| figure.draw(scene, area, align, font));
        }
        if let Some(area) = places.divider {
            scene.divider(area);
        }
        if let Some(goal) = &self.goal {
            scene.reusing(goal, places.goal, |scene| goal.draw(scene, places.goal));
        }
        draw_board(scene, places.board, Some(places.preview), board);
        self.draw_caption(scene, places.caption);
        self.draw_controls(scene, &places);
    }

    /// Where there is no room for a ring: a meter that counts the moves comes first. One that leads to a star has a place
    /// of its own, or none.
    fn plain_figures(&self) -> Vec<&Figure> {
        let meter = self.meter.iter().filter(|meter| !meter.has_star).map(|meter| &meter.figure);
        meter.chain(&self.figures).collect()
    }

    fn draw_beside_result(&self, scene: &mut Scene, room: Rect, board: DrawBoard) {
        let (title, figures, area) = places::beside_result(room);
        if let Some(title) = title {
            self.draw_title(scene, title);
        }
        if let Some(line) = figures {
            let figures = self.plain_figures();
            let count = figures.len().min((line.width / LEAST_FIGURE_WIDTH) as usize);
            for (index, figure) in figures[..count].iter().enumerate() {
                figure.draw(scene, line.column(index, count, places::GAP), Align::Center, HEADING);
            }
        }
        draw_board(scene, area, None, board);
    }

    fn draw_title(&self, scene: &mut Scene, mut area: Rect) {
        let subtitle = scene.words(&self.subtitle);
        let height = if subtitle.is_empty() { 0.0 } else { label_height(&subtitle, area.width, NOTE.size + 3.0) };
        let below = area.cut_bottom(height);
        let font = TITLE.sized(TITLE.size.min(area.height));
        scene.label(Role::Heading, &scene.words(&self.title), area, Align::Left, font, scene.theme.ink);
        if !subtitle.is_empty() {
            scene.label(Role::Text, &subtitle, below, Align::Left, NOTE, scene.theme.muted);
        }
    }

    fn draw_caption(&self, scene: &mut Scene, area: Rect) {
        let (caption, font, color) = match &self.news {
            Some(news) => (news, if scene.is_compact { SMALL } else { BODY }, scene.theme.ink),
            None => (&self.caption, SMALL, scene.theme.muted),
        };
        let draw = |scene: &mut Scene| scene.paragraph(&scene.words(caption), area, Align::Center, font, color);
        scene.reusing(&(caption.clone(), font, color), area, draw);
    }

    fn draw_tool(&self, scene: &mut Scene, area: Rect) {
        match &self.tool {
            Some(Tool::Switch { switch, state, countdown }) => {
                scene.switch(switch, state.as_ref(), area);
                scene.progress(area, *countdown);
            }
            Some(Tool::Answers(buttons, Switch { label, on, action })) => {
                let corner = Rect { x: area.right() - TARGET, width: TARGET, height: TARGET, ..area };
                let switch = scene.pressable(Role::Switch, &scene.words(label), corner, Some(action.clone()));
                switch.on = *on;
                switch.reach = Reach::Nobody;
                for (button, place) in buttons.iter().zip(share_row(buttons, area, places::GAP, scene.language)) {
                    scene.button(button, place);
                }
            }
            Some(Tool::Slider(slider)) => scene.slider(slider, area).preferred = true,
            None => {}
        }
    }

    /// On the Hint button, once that is drawn.
    fn draw_hint_progress(&self, scene: &mut Scene) {
        let button = scene.controls.iter().find(|control| control.action == Some(Action::Hint));
        if let Some((area, share)) = button.map(|button| button.rect).zip(self.hint_progress) {
            scene.progress(area, share);
            scene.animate();
        }
    }

    fn draw_controls(&self, scene: &mut Scene, places: &Places) {
        self.draw_tool(scene, places.tool);
        for (button, &area) in self.buttons.iter().zip(&places.buttons) {
            scene.reusing(button, area, |scene| scene.button(button, area));
        }
        self.draw_hint_progress(scene);
        for ((label, icon, action), &area) in self.icons().into_iter().zip(&places.icons) {
            scene.reusing(&label, area, |scene| scene.icon_button(label, icon, area, action.clone()));
        }
    }
}
