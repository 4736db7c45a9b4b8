//! Points, rectangles, and where a board's cells lie.

use crate::basics::direction::Direction;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

/// A rectangle. Those in the accessibility tree are in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    pub(crate) fn square(center: Point, side: f32) -> Rect {
        rect(center.x - side / 2.0, center.y - side / 2.0, side, side)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn center(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    pub(crate) fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub(crate) fn encloses(self, other: Rect) -> bool {
        self.x <= other.x && other.right() <= self.right() && self.y <= other.y && other.bottom() <= self.bottom()
    }

    /// What lies in both. If nothing does, it is empty.
    pub(crate) fn meet(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        rect(x, y, (self.right().min(other.right()) - x).max(0.0), (self.bottom().min(other.bottom()) - y).max(0.0))
    }

    /// Its parts above, below, left and right of `hole`. One that does not exist has a negative side.
    pub(crate) fn around(self, hole: Rect) -> [Rect; 4] {
        [
            Rect { height: hole.y - self.y, ..self },
            Rect { y: hole.bottom(), height: self.bottom() - hole.bottom(), ..self },
            Rect { width: hole.x - self.x, ..self },
            Rect { x: hole.right(), width: self.right() - hole.right(), ..self },
        ]
    }

    pub(crate) fn inset(self, x: f32, y: f32) -> Rect {
        rect(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    pub(crate) fn scaled(self, factor: f32) -> Rect {
        rect(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    pub(crate) fn moved(self, by: Point) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// The middle part, at most `width` wide.
    pub(crate) fn narrowed(self, width: f32) -> Rect {
        self.inset((self.width - width).max(0.0) / 2.0, 0.0)
    }

    pub(crate) fn cut_top(&mut self, height: f32) -> Rect {
        let cut = Rect { height, ..*self };
        self.y += height;
        self.height -= height;
        cut
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Rect {
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Rect {
        let cut = Rect { width, ..*self };
        self.x += width;
        self.width -= width;
        cut
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Rect {
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }

    /// Column `index` of `count` equal ones.
    pub(crate) fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let step = (self.width + gap) / count as f32;
        Rect { x: self.x + step * index as f32, width: step - gap, ..self }
    }

    /// Row `index` of `count` equal ones.
    pub(crate) fn row(self, index: usize, count: usize, gap: f32) -> Rect {
        let step = (self.height + gap) / count as f32;
        Rect { y: self.y + step * index as f32, height: step - gap, ..self }
    }
}

/// One step that way, in board units.
pub fn vector(direction: Direction) -> Point {
    let (columns, rows) = direction.step();
    point(columns as f32, rows as f32)
}

/// The centre of `cell` in board units, in which a cell is one wide and the board's corner is zero.
pub fn cell_center(cell: usize, size: usize) -> Point {
    point((cell % size) as f32 + 0.5, (cell / size) as f32 + 0.5)
}

/// The cell under a point in board units.
pub fn cell_at(at: Point, size: usize) -> Option<usize> {
    rect(0.0, 0.0, size as f32, size as f32).contains(at).then(|| at.y as usize * size + at.x as usize)
}

/// Where a board's cells lie on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub area: Rect,
    pub size: usize,
}

impl Grid {
    pub fn pitch(self) -> f32 {
        self.area.width / self.size as f32
    }

    pub fn to_screen(self, at: Point) -> Point {
        point(self.area.x, self.area.y) + at * self.pitch()
    }

    pub fn to_board(self, at: Point) -> Point {
        (at - point(self.area.x, self.area.y)) * (1.0 / self.pitch())
    }

    pub fn center(self, cell: usize) -> Point {
        self.to_screen(cell_center(cell, self.size))
    }

    pub fn cell(self, cell: usize) -> Rect {
        Rect::square(self.center(cell), self.pitch())
    }
}
