//! A play screen with too little room. The board and the way out stay in place, and the rest scrolls beside them, with
//! what play needs first.

use super::places::{GAP, GOAL_HEIGHT};
use super::{DrawBoard, Figure, PlayScreen, Tool, draw_board};
use crate::basics::geometry::Rect;
use crate::basics::sorting::sort_by;
use crate::drawing::shape::Align;
use crate::ui::action::Action;
use crate::ui::fonts::{HEADING, LABEL, SMALL};
use crate::ui::scene::Scene;
use crate::ui::widgets::{Button, TARGET, buttons_height, paragraph_height};
use crate::words::Language;

const PREVIEW_HEIGHT: f32 = 36.0;
const LEAST_PREVIEW_WIDTH: f32 = 150.0;
/// What the board leaves for the rest: upright a row of buttons, or a question with its answers, and sideways a width.
const FOR_BUTTONS: f32 = TARGET + 2.0 * GAP;
const FOR_A_QUESTION: f32 = TARGET + 48.0;
const LEAST_WIDTH: f32 = 148.0;
const MOST_WIDTH: f32 = 360.0;
const FIGURE_WIDTH: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// As many as one line has room for.
    FirstFigures,
    Buttons,
    OtherFigures,
    Tool,
    Goal,
    Title,
    Icons,
    Caption,
}

/// The caption is last, since its height changes with its text.
const PARTS: [Part; 8] = [
    Part::FirstFigures,
    Part::Buttons,
    Part::Tool,
    Part::OtherFigures,
    Part::Goal,
    Part::Title,
    Part::Icons,
    Part::Caption,
];

/// A play screen, with how many of its figures come first.
struct Compact<'a> {
    screen: &'a PlayScreen,
    figures: Vec<&'a Figure>,
    first_figures: usize,
    buttons: Vec<Button>,
}

impl PlayScreen {
    pub(super) fn draw_compact(&self, scene: &mut Scene, board: DrawBoard) {
        let preview = if self.preview { PREVIEW_HEIGHT } else { 0.0 };
        let mut rest = scene.room();
        let (mut header, mut column, side);
        if scene.is_sideways() {
            side = (rest.height - preview).min(rest.width - LEAST_WIDTH - GAP);
            let width = if self.preview { side.max(LEAST_PREVIEW_WIDTH) } else { side };
            rest = rest.narrowed(width + GAP + MOST_WIDTH);
            column = rest.cut_left(width + GAP).cut_left(width).inset(0.0, (rest.height - preview - side) / 2.0);
            header = rest.cut_top(TARGET);
        } else {
            header = rest.cut_top(TARGET);
            let may_ask = matches!(self.tool, Some(Tool::Switch { .. } | Tool::Answers(..)));
            let below = if may_ask { FOR_A_QUESTION } else { FOR_BUTTONS };
            side = rest.width.min(rest.height - preview - below - GAP);
            column = rest.cut_top(GAP + preview + side).cut_bottom(preview + side);
        }
        rest.cut_top(GAP);
        let way_out = header.cut_right(TARGET);

        // Upright, the header is the only place that the board leaves for the figures.
        let on_top = if scene.is_sideways() { Part::Title } else { Part::FirstFigures };
        let compact = Compact::new(self, if on_top == Part::Title { rest.width } else { header.width });
        compact.draw(on_top, header, scene);
        let preview = column.cut_top(preview);
        match self.meter.as_ref().filter(|meter| meter.has_star) {
            Some(meter) if self.is_previewing => meter.figure.add_control(scene, preview),
            Some(meter) => meter.figure.draw(scene, preview, Align::Center, LABEL),
            None => {}
        }
        draw_board(scene, column.narrowed(side), Some(preview), board);
        compact.draw_all_but(on_top, rest, scene);
        if let Some((label, icon, action)) = self.icons().pop() {
            scene.icon_button(label, icon, way_out, action);
        }
    }
}

impl Compact<'_> {
    /// `width` is that of the first figures' line.
    fn new(screen: &PlayScreen, width: f32) -> Compact<'_> {
        let (figures, mut buttons) = (screen.plain_figures(), screen.buttons.clone());
        let comes_first = |button: &Button| matches!(button.action, Action::Undo | Action::Hint | Action::PlayOrPause);
        sort_by(&mut buttons, |button| if comes_first(button) { 0 } else { 1 });
        let first_figures = ((width / FIGURE_WIDTH) as usize).clamp(1, 2).min(figures.len());
        Compact { screen, figures, first_figures, buttons }
    }

    fn draw_all_but(&self, on_top: Part, room: Rect, scene: &mut Scene) {
        let mut parts = Vec::from_iter(PARTS.into_iter().filter(|&part| part != on_top));
        if let Some(Tool::Answers(..)) = self.screen.tool {
            sort_by(&mut parts, |part| match part {
                Part::Caption => 0,
                Part::Tool => 1,
                _ => 2,
            });
        }
        let measured = parts.into_iter().map(|part| (part, self.height_of(part, room.width, scene.language)));
        let parts = Vec::from_iter(measured.filter(|&(_, height)| height > 0.0));
        scene.scrolling(room, parts.iter().map(|(_, height)| height + GAP).sum::<f32>() - GAP, |scene, mut area| {
            for (part, height) in parts {
                self.draw(part, area.cut_top(height + GAP).cut_top(height), scene);
            }
        });
    }

    fn height_of(&self, part: Part, width: f32, language: Language) -> f32 {
        let screen = self.screen;
        let if_there = |is_there: bool, height: f32| if is_there { height } else { 0.0 };
        match part {
            Part::FirstFigures => TARGET - GAP,
            Part::OtherFigures => (self.figures.len() - self.first_figures) as f32 * TARGET,
            Part::Buttons => buttons_height(&self.buttons, width, TARGET, GAP, language),
            Part::Tool => if_there(screen.tool.is_some(), TARGET),
            Part::Goal => if_there(screen.goal.is_some(), GOAL_HEIGHT),
            Part::Title => TARGET,
            Part::Icons => if_there(screen.icons().len() > 1, TARGET),
            Part::Caption => {
                paragraph_height(&language.words(screen.news.as_ref().unwrap_or(&screen.caption)), SMALL, width)
            }
        }
    }

    fn draw(&self, part: Part, area: Rect, scene: &mut Scene) {
        let screen = self.screen;
        let (first, others) = self.figures.split_at(self.first_figures);
        match part {
            Part::FirstFigures => {
                for (index, figure) in first.iter().enumerate() {
                    figure.draw(scene, area.column(index, first.len(), 8.0), Align::Center, HEADING);
                }
            }
            Part::OtherFigures => {
                for (index, figure) in others.iter().enumerate() {
                    figure.draw(scene, area.row(index, others.len(), 0.0), Align::Center, HEADING);
                }
            }
            Part::Buttons => {
                scene.buttons(&self.buttons, area, GAP);
                screen.draw_hint_progress(scene);
            }
            Part::Tool => screen.draw_tool(scene, area),
            Part::Goal => screen.goal.iter().for_each(|goal| goal.draw(scene, area)),
            Part::Title => screen.draw_title(scene, area),
            Part::Icons => {
                let count = screen.icons().len() - 1;
                for (index, (label, icon, action)) in screen.icons().into_iter().take(count).enumerate() {
                    scene.icon_button(label, icon, area.column(index, count, GAP), action);
                }
            }
            Part::Caption => screen.draw_caption(scene, area),
        }
    }
}
