//! A play screen with too little room. The board and the way out stay in place, and the rest scrolls beside them.

use super::places::GAP;
use super::{DrawBoard, PlayScreen, draw_board};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::ui::fonts::{HEADING, SMALL};
use crate::ui::scene::Scene;
use crate::ui::widgets::{TARGET, buttons_height, paragraph_height};
use crate::words::Language;

const PREVIEW_HEIGHT: f32 = 36.0;
const LEAST_PREVIEW_WIDTH: f32 = 150.0;
/// What the board leaves for the rest, upright and sideways.
const LEAST_HEIGHT: f32 = 64.0;
const LEAST_WIDTH: f32 = 148.0;
const MOST_WIDTH: f32 = 360.0;
const FIGURE_WIDTH: f32 = 84.0;
const FIGURE_HEIGHT: f32 = 40.0;
const TRACK_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy)]
enum Part {
    Figures,
    Buttons,
    Tool,
    Track,
    Icons,
    /// Last, since its height changes with its text.
    Caption,
}

const PARTS: [Part; 6] = [Part::Figures, Part::Buttons, Part::Tool, Part::Track, Part::Icons, Part::Caption];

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
            side = rest.width.min(rest.height - preview - LEAST_HEIGHT - 2.0 * GAP);
            column = rest.cut_top(GAP + preview + side).cut_bottom(preview + side);
        }
        rest.cut_top(GAP + 2.0);
        let way_out = header.cut_right(TARGET + GAP).cut_right(TARGET);
        self.draw_title(scene, header);
        let preview = column.cut_top(preview);
        draw_board(scene, column.narrowed(side), Some(preview), board);

        let heights = PARTS.map(|part| self.height_of(part, rest.width, scene.language));
        let parts = || PARTS.into_iter().zip(heights).filter(|&(_, height)| height > 0.0);
        scene.scrolling(rest, parts().map(|(_, height)| height + GAP).sum::<f32>() - GAP, |scene, mut area| {
            for (part, height) in parts() {
                self.draw_part(part, area.cut_top(height + GAP).cut_top(height), scene);
            }
        });
        if let Some((label, icon, action)) = self.icons().pop() {
            scene.icon_button(label, icon, way_out, action);
        }
    }

    fn figures_in_a_row(&self, width: f32) -> usize {
        ((width / FIGURE_WIDTH) as usize).min(self.plain_figures().len()).max(1)
    }

    fn height_of(&self, part: Part, width: f32, language: Language) -> f32 {
        let if_there = |is_there: bool, height: f32| if is_there { height } else { 0.0 };
        match part {
            Part::Figures => self.plain_figures().len().div_ceil(self.figures_in_a_row(width)) as f32 * FIGURE_HEIGHT,
            Part::Buttons => buttons_height(&self.buttons, width, TARGET, GAP, language),
            Part::Tool => if_there(self.tool.is_some(), TARGET),
            Part::Track => if_there(self.track.is_some(), TRACK_HEIGHT),
            Part::Icons => if_there(self.icons().len() > 1, TARGET),
            Part::Caption => {
                paragraph_height(&language.words(self.news.as_ref().unwrap_or(&self.caption)), SMALL, width)
            }
        }
    }

    fn draw_part(&self, part: Part, mut area: Rect, scene: &mut Scene) {
        match part {
            Part::Figures => {
                for row in self.plain_figures().chunks(self.figures_in_a_row(area.width)) {
                    let line = area.cut_top(FIGURE_HEIGHT);
                    for (index, figure) in row.iter().enumerate() {
                        figure.draw(scene, line.column(index, row.len(), GAP), Align::Center, HEADING);
                    }
                }
            }
            Part::Buttons => {
                scene.buttons(&self.buttons, area, GAP);
                self.draw_hint_progress(scene);
            }
            Part::Tool => self.draw_tool(scene, area),
            Part::Track => self.track.iter().for_each(|track| track.draw(scene, area)),
            Part::Icons => {
                let count = self.icons().len() - 1;
                for (index, (label, icon, action)) in self.icons().into_iter().take(count).enumerate() {
                    scene.icon_button(label, icon, area.column(index, count, GAP), action);
                }
            }
            Part::Caption => self.draw_caption(scene, area),
        }
    }
}
