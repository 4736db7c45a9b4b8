//! One frame, described whole. Pixels, hit-testing, keyboard focus and the accessibility tree all come from it.

mod reuse;

use super::action::Action;
use super::layout::margin;
use super::paragraphs::Paragraphs;
use super::theme::Theme;
use crate::basics::geometry::{Grid, Point, Rect, point};
use crate::drawing::font::{Font, Forms};
use crate::drawing::shape::{Align, Color, Form, Shape};
use crate::protocol::output::Role;
use crate::words::{Language, Text, text};
use reuse::Widgets;
use std::ops::Range;

/// Beyond these sizes the content takes only a share of the screen.
const AMPLE_UPRIGHT: Point = point(640.0, 1040.0);
const AMPLE_SIDEWAYS: Point = point(1400.0, 760.0);
const LARGE_SHARE: f32 = 0.82;

/// Who can get at a control, besides assistive technology.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    PointerAndKeys,
    Pointer,
    Keys,
    Nobody,
}

/// The same from frame to frame, whatever comes and goes around the control and whatever its label says.
#[derive(Clone, PartialEq)]
pub struct ControlId {
    role: Role,
    action: Option<Action>,
    /// How many controls before it are alike in those two.
    twins: usize,
}

#[derive(Clone)]
pub struct Control {
    pub id: ControlId,
    pub role: Role,
    pub label: String,
    pub value: String,
    pub reading: String,
    /// The label's, if it has one of its own.
    pub language: Option<Language>,
    pub rect: Rect,
    pub on: bool,
    /// `None` while disabled.
    pub action: Option<Action>,
    pub reach: Reach,
    pub shortcut: Option<char>,
    /// What the left and right keys do while it has the focus.
    pub sideways: Option<[Action; 2]>,
    /// Whether both taps of a double tap count.
    pub repeats: bool,
    /// Whether it has the focus when its screen appears.
    pub preferred: bool,
    /// The corner radius of its focus ring and press. `None` shows neither.
    pub radius: Option<f32>,
    /// What those go around, if that is more than its place.
    pub frame: Option<Rect>,
    /// The window that it scrolls in, if it scrolls.
    pub window: Option<Rect>,
}

/// Content that is taller than its window.
#[derive(Clone, Copy)]
pub struct Overflow {
    pub window: Rect,
    /// How far it can be scrolled.
    pub most: f32,
}

pub struct Scene {
    pub theme: Theme,
    pub language: Language,
    /// The part of the screen to lay out in.
    pub area: Rect,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
    /// Above all else, dialogs included.
    pub overlay: Vec<Shape>,
    /// In reading order.
    pub controls: Vec<Control>,
    /// The board that takes moves, if there is one.
    pub board: Option<Grid>,
    /// Whether a drag that starts on a button is a swipe too.
    pub swipes: bool,
    /// Whether keys move across the board's corners too.
    pub diagonals: bool,
    /// Whether the drag on the board has made something that another finger must not spoil.
    pub holds_drag: bool,
    /// Whether the board has the keyboard's visible focus.
    pub board_focused: bool,
    /// Whether there is too little room for the full layouts.
    pub is_compact: bool,
    /// Whether the player wants as little motion as can be.
    pub is_still: bool,
    /// Whether the rows being drawn lie on one card.
    pub is_in_list: bool,
    /// Whether a text field's text and caret are left to the shell.
    pub bare_fields: bool,
    /// Milliseconds until it would look different without any input.
    pub wake_in: Option<f32>,
    /// How far the player has scrolled what is drawn next.
    pub scrolled: f32,
    /// Of the topmost page or dialog.
    pub overflow: Option<Overflow>,
    /// What is to be in the middle of what scrolls, when the screen appears.
    pub spotlight: Option<Rect>,
    /// What a result's card leaves for the board, if one is shown.
    pub beside_result: Option<Rect>,
    /// The panel of the board on screen, and which shapes go with it.
    pub panel: Option<(Rect, Range<usize>)>,
    /// Where a notice lies.
    pub notice: Option<Rect>,
    pub paragraphs: Paragraphs,
    widgets: Widgets,
}

impl Scene {
    pub fn new(theme: &Theme, area: Rect) -> Scene {
        Scene {
            theme: *theme,
            language: Language::ENGLISH,
            area,
            shapes: Vec::new(),
            overlay: Vec::new(),
            controls: Vec::new(),
            board: None,
            swipes: false,
            diagonals: false,
            holds_drag: false,
            board_focused: false,
            is_compact: false,
            is_still: false,
            is_in_list: false,
            bare_fields: false,
            wake_in: None,
            scrolled: 0.0,
            overflow: None,
            spotlight: None,
            beside_result: None,
            panel: None,
            notice: None,
            paragraphs: Paragraphs::default(),
            widgets: Widgets::default(),
        }
    }

    pub fn reuse_work_of(&mut self, last: &Scene) {
        self.paragraphs = last.paragraphs.for_next_frame();
        let setting = |scene: &Scene| (scene.language, scene.area, scene.is_compact);
        if self.theme == last.theme && setting(self) == setting(last) {
            self.widgets = last.widgets.for_next_frame();
        }
        self.shapes.reserve(last.shapes.len());
        self.controls.reserve(last.controls.len());
    }

    /// An empty one in the same language, for a picture to be placed in this one.
    pub fn picture(&self, theme: &Theme, area: Rect) -> Scene {
        Scene { language: self.language, ..Scene::new(theme, area) }
    }

    pub fn words(&self, text: &Text) -> String {
        self.language.words(text)
    }

    pub fn is_sideways(&self) -> bool {
        self.area.width > self.area.height
    }

    /// The area within its margins, which are wider on a large screen.
    pub fn room(&self) -> Rect {
        let room = self.area.inset(margin(self.area), margin(self.area));
        let spare = |length: f32, ample: f32| (length - ample.max(length * LARGE_SHARE)).max(0.0) / 2.0;
        let ample = if self.is_sideways() { AMPLE_SIDEWAYS } else { AMPLE_UPRIGHT };
        room.inset(spare(room.width, ample.x), spare(room.height, ample.y))
    }

    pub fn wake_in(&mut self, milliseconds: f32) {
        self.wake_in = Some(self.wake_in.map_or(milliseconds, |sooner| sooner.min(milliseconds)));
    }

    /// Asks for the next frame.
    pub fn animate(&mut self) {
        self.wake_in(0.0);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::new(Form::Rounded { rect, radius, outline: None }, color));
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.shapes.push(Shape::new(Form::Rounded { rect, radius, outline: Some(width) }, color));
    }

    pub fn disc(&mut self, center: Point, diameter: f32, color: Color) {
        self.fill(Rect::square(center, diameter), diameter, color);
    }

    pub fn ring(&mut self, center: Point, diameter: f32, width: f32, color: Color) {
        self.outline(Rect::square(center, diameter), diameter, width, color);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.shapes.push(Shape::new(Form::Line { from, to, width }, color));
    }

    /// Text that some control already speaks for. Other text goes through `label` or `paragraph`.
    pub fn lettering(&mut self, text: &str, anchor: Point, align: Align, font: Font, color: Color) {
        let forms = Forms::of(self.language.tag());
        self.shapes.push(Shape::new(Form::Text { text: text.to_owned(), anchor, align, font, forms }, color));
    }

    pub fn control(&mut self, role: Role, label: &str, rect: Rect, action: Option<Action>) -> &mut Control {
        let operable = matches!(role, Role::Button | Role::Option | Role::Switch | Role::Textbox(_) | Role::Slider(_));
        self.add_control(Control {
            id: ControlId { role, action: action.clone(), twins: 0 },
            role,
            label: label.to_owned(),
            value: String::new(),
            reading: String::new(),
            language: None,
            rect,
            on: false,
            action,
            reach: if operable { Reach::PointerAndKeys } else { Reach::Nobody },
            shortcut: None,
            sideways: None,
            repeats: matches!(role, Role::Slider(_)),
            preferred: false,
            radius: None,
            frame: None,
            window: None,
        })
    }

    fn add_control(&mut self, mut control: Control) -> &mut Control {
        let ControlId { role, action, twins } = &mut control.id;
        *twins = self.controls.iter().filter(|other| other.id.role == *role && other.id.action == *action).count();
        let index = self.controls.len();
        self.controls.push(control);
        &mut self.controls[index]
    }

    /// A board that can be read. `cell` gives each cell's label and whether it is selected.
    pub fn show_board(&mut self, grid: Grid, activatable: bool, cell: &dyn Fn(usize) -> (String, bool)) {
        self.control(Role::Grid(grid.size), &self.words(&text!(board)), grid.area, None).preferred =
            self.board.is_some();
        for index in 0..grid.size * grid.size {
            let (label, selected) = cell(index);
            self.control(Role::Cell, &label, grid.cell(index), activatable.then_some(Action::Cell(index))).on =
                selected;
        }
    }

    /// Makes `grid` the board in play, and shows it.
    pub fn play_on(&mut self, grid: Grid, activatable: bool, cell: &dyn Fn(usize) -> (String, bool)) {
        self.board = Some(grid);
        self.show_board(grid, activatable, cell);
    }

    pub fn has_text_field(&self) -> bool {
        self.controls.iter().any(|control| matches!(control.role, Role::Textbox(_)))
    }

    pub fn find(&self, id: &ControlId) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == *id)
    }

    /// The topmost control that a pointer would press.
    pub fn control_at(&self, at: Point) -> Option<&ControlId> {
        let is_hit = |control: &&Control| {
            matches!(control.reach, Reach::PointerAndKeys | Reach::Pointer)
                && control.rect.contains(at)
                && control.window.is_none_or(|it| it.contains(at))
        };
        self.controls.iter().rfind(is_hit).map(|control| &control.id)
    }

    /// Whether keys can move the focus to it.
    pub fn is_focus_stop(&self, control: &Control) -> bool {
        match control.role {
            Role::Grid(_) => self.board.is_some(),
            _ => matches!(control.reach, Reach::PointerAndKeys | Reach::Keys) && control.action.is_some(),
        }
    }
}
