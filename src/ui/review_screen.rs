//! Everything around the board of a review. Where there is too little room, it scrolls beside the board.

use super::action::Action;
use super::fonts::{BODY, HEADING, LABEL, SMALL};
use super::graph::Graph;
use super::motion::stepped;
use super::scene::Scene;
use super::widgets::{Button, LEFT_ICON, RIGHT_ICON, TARGET, buttons_height, paragraph_height};
use crate::basics::geometry::Rect;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::words::{Language, Text, message, text};

const GAP: f32 = 6.0;
const LEAST_WIDTH: f32 = 300.0;
const MOST_WIDTH: f32 = 420.0;
/// What a compact screen's board leaves: upright a height, and sideways a width.
const COMPACT_REST: (f32, f32) = (96.0, 148.0);

/// Leads from one mistake to another.
pub struct Pager {
    pub label: Text,
    /// Back and forth, each with whether there is one.
    pub turns: [(Action, bool); 2],
}

pub struct ReviewScreen {
    pub graph: Graph,
    pub headline: Text,
    pub caption: Text,
    pub buttons: Vec<Button>,
    pub pager: Option<Pager>,
    /// While the moves are being judged.
    pub progress: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Graph,
    Headline,
    Caption,
    Buttons,
    Pager,
}

const PARTS: [Part; 5] = [Part::Graph, Part::Headline, Part::Caption, Part::Buttons, Part::Pager];
/// What matters most comes first.
const COMPACT_PARTS: [Part; 5] = [Part::Headline, Part::Caption, Part::Buttons, Part::Pager, Part::Graph];

impl Part {
    /// With the gap below it: at the least, and at the most.
    fn heights(self) -> (f32, f32) {
        match self {
            Part::Graph => (68.0, 132.0),
            Part::Headline => (28.0, 40.0),
            Part::Caption => (44.0, 62.0),
            Part::Buttons => (TARGET + GAP, TARGET + GAP + 8.0),
            Part::Pager => (TARGET + GAP, TARGET + GAP),
        }
    }

    /// When all parts together have this `room`.
    fn height_within(self, room: f32) -> f32 {
        let (least, most) = Part::all_heights();
        let (own_least, own_most) = self.heights();
        own_least + (own_most - own_least) * ((room - least) / (most - least)).clamp(0.0, 1.0)
    }

    fn all_heights() -> (f32, f32) {
        PARTS.map(Part::heights).into_iter().fold((0.0, 0.0), |sum, part| (sum.0 + part.0, sum.1 + part.1))
    }
}

impl ReviewScreen {
    pub fn draw(&self, scene: &mut Scene, board: &dyn Fn(&mut Scene, Rect)) {
        let draw_board = |scene: &mut Scene, area: Rect| {
            let first = scene.shapes.len();
            board(scene, area);
            scene.panel = Some((area, first..scene.shapes.len()));
        };
        let header = match scene.is_sideways() {
            true => self.draw_sideways(scene, &draw_board),
            false => self.draw_upright(scene, &draw_board),
        };
        scene.icon_button(message!(back), LEFT_ICON, Rect { width: TARGET, ..header }, Action::Back);
    }

    /// This and the next give the place of the header.
    fn draw_upright(&self, scene: &mut Scene, board: &dyn Fn(&mut Scene, Rect)) -> Rect {
        let room = scene.room();
        let others = if scene.is_compact { COMPACT_REST.0 } else { Part::all_heights().0 };
        let side = room.width.min(room.height - TARGET - others - GAP);
        let mut rest = room.narrowed(side.max(LEAST_WIDTH));
        let header = rest.cut_top(TARGET);
        scene.heading(&text!(review), header);
        if scene.is_compact {
            board(scene, rest.cut_top(side + GAP).cut_top(side).narrowed(side));
            self.draw_scrolling(rest, scene);
            return header;
        }
        let for_parts = rest.height - side - GAP;
        let spare = (for_parts - Part::all_heights().1).max(0.0);
        for part in PARTS {
            if part == Part::Buttons {
                board(scene, rest.cut_top(side + GAP).cut_top(side).narrowed(side));
            }
            rest.cut_top(if part == Part::Caption || part == Part::Pager { 0.0 } else { spare / 3.0 });
            let height = part.height_within(for_parts);
            self.draw_part(part, rest.cut_top(height).cut_top(height - GAP), scene);
        }
        header
    }

    fn draw_sideways(&self, scene: &mut Scene, board: &dyn Fn(&mut Scene, Rect)) -> Rect {
        let room = scene.room();
        let gap = (room.height * 0.04).min(24.0);
        let side = room.height.min(room.width - gap - if scene.is_compact { COMPACT_REST.1 } else { LEAST_WIDTH });
        let mut rest = room.narrowed(side + gap + MOST_WIDTH);
        let place = rest.cut_left(side + gap).cut_left(side).inset(0.0, (room.height - side) / 2.0);
        let mut rest = rest.inset(0.0, (rest.height - TARGET - Part::all_heights().1).max(0.0) / 2.0);
        let header = rest.cut_top(TARGET);
        scene.heading(&text!(review), header);
        board(scene, place);
        if scene.is_compact {
            self.draw_scrolling(rest, scene);
            return header;
        }
        let for_parts = rest.height + GAP;
        for part in PARTS {
            let height = part.height_within(for_parts);
            self.draw_part(part, rest.cut_top(height - GAP), scene);
            rest.cut_top(GAP);
        }
        header
    }

    fn compact_height(&self, part: Part, width: f32, language: Language) -> f32 {
        match part {
            Part::Graph => 72.0,
            Part::Headline => paragraph_height(&language.words(&self.headline), LABEL, width),
            Part::Caption => paragraph_height(&language.words(&self.caption), SMALL, width),
            Part::Buttons => buttons_height(&self.buttons, width, TARGET, GAP, language),
            Part::Pager if self.pager.is_some() => TARGET,
            Part::Pager => 0.0,
        }
    }

    fn draw_scrolling(&self, room: Rect, scene: &mut Scene) {
        let heights = COMPACT_PARTS.map(|part| self.compact_height(part, room.width, scene.language));
        scene.scrolling(room, heights.iter().map(|height| height + GAP).sum::<f32>() - GAP, |scene, mut area| {
            for (part, height) in COMPACT_PARTS.into_iter().zip(heights) {
                self.draw_part(part, area.cut_top(height + GAP).cut_top(height), scene);
            }
        });
    }

    fn draw_part(&self, part: Part, area: Rect, scene: &mut Scene) {
        let ink = scene.theme.ink;
        match part {
            Part::Graph => self.graph.draw(area, scene),
            Part::Headline => {
                let font = if scene.is_compact { LABEL } else { HEADING };
                scene.paragraph(&scene.words(&self.headline), area, Align::Center, font, ink);
            }
            Part::Caption => {
                let font = if scene.is_compact { SMALL } else { BODY };
                scene.paragraph(&scene.words(&self.caption), area, Align::Center, font, ink);
            }
            Part::Buttons => {
                scene.buttons(&self.buttons, area, GAP);
                if let Some(share) = self.progress {
                    // A frame in which nothing changes leaves the most time for thinking.
                    scene.progress(area, stepped(share, 10.0));
                    scene.animate();
                }
            }
            Part::Pager => self.pager.iter().for_each(|pager| pager.draw(area, scene)),
        }
    }
}

impl Pager {
    fn draw(&self, mut area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let arrows = [
            (area.cut_left(TARGET), LEFT_ICON, text!(review_previous)),
            (area.cut_right(TARGET), RIGHT_ICON, text!(review_following)),
        ];
        scene.paragraph(&scene.words(&self.label), area, Align::Center, SMALL, theme.muted);
        for ((place, icon, label), (action, is_there)) in arrows.into_iter().zip(self.turns.clone()) {
            scene.icon(
                icon,
                place.center(),
                0.9,
                if is_there { theme.ink } else { theme.ink.mix(theme.background, 0.75) },
            );
            let arrow = scene.pressable(Role::Button, &scene.words(&label), place, Some(action));
            arrow.action.take_if(|_| !is_there);
            arrow.repeats = true;
        }
    }
}
