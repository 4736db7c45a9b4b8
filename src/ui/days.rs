//! Days with their results: a month of them as a calendar.

use super::action::Action;
use super::fonts::{LABEL, NOTE, SMALL_LABEL};
use super::scene::Scene;
use super::widgets::{LEFT_ICON, RADIUS, RIGHT_ICON, TARGET, TICK_ICON, end_width};
use crate::basics::calendar::Month;
use crate::basics::geometry::{Point, Rect, point, rect};
use crate::basics::medal::Medal;
use crate::basics::week::WeekStart;
use crate::drawing::shape::Align;
use crate::drawing::symbols::{CROWN, STAR};
use crate::protocol::output::Role;
use crate::words::{Text, format, text};

const HEADS_HEIGHT: f32 = 28.0;
const PADDING: f32 = 4.0;
/// A compact screen comes of enlarging, so it needs fewer units.
const COMPACT_ROW: f32 = 36.0;
/// In a narrower cell a day is set small, to keep clear of the next.
const NARROW_DAY: f32 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    ToCome,
    Unplayed,
    Begun,
    /// The medal is missing where the score or the par is not known.
    Finished {
        medal: Option<Medal>,
        late: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Day {
    /// Since 1970.
    pub day: i32,
    pub standing: Standing,
    pub is_today: bool,
}

impl Standing {
    pub fn spoken(self) -> Text {
        match self {
            Standing::ToCome => text!(day_to_come),
            Standing::Unplayed => text!(day_unplayed),
            Standing::Begun => text!(day_begun),
            Standing::Finished { medal, late } => {
                let result = medal.map_or(text!(day_finished), Text::from);
                if late { text!(day_late, result) } else { result }
            }
        }
    }
}

/// A calendar's month, between arrows.
pub struct MonthChooser {
    pub month: Month,
    /// To the month before and the one after, if there is one to show.
    pub turns: [(Action, bool); 2],
}

impl MonthChooser {
    pub fn draw(&self, mut area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        scene.card(area);
        let arrow = end_width(52.0, area.width);
        let arrows = [
            (area.cut_left(arrow), LEFT_ICON, text!(calendar_previous)),
            (area.cut_right(arrow), RIGHT_ICON, text!(calendar_next)),
        ];
        scene.label(Role::Text, &scene.words(&format::month(self.month)), area, Align::Center, LABEL, theme.ink);
        for ((place, icon, label), (action, enabled)) in arrows.into_iter().zip(self.turns.clone()) {
            scene.icon(icon, place.center(), 0.9, if enabled { theme.ink } else { theme.ink.mix(theme.card, 0.7) });
            let arrow = scene.pressable(Role::Button, &scene.words(&label), place, Some(action));
            arrow.action.take_if(|_| !enabled);
            arrow.repeats = true;
        }
    }
}

pub struct Calendar {
    pub month: Month,
    pub week_start: WeekStart,
    pub days: Vec<Day>,
    pub is_compact: bool,
    pub open: fn(i32) -> Action,
}

impl Calendar {
    /// Seven targets side by side.
    pub const LEAST_WIDTH: f32 = 7.0 * TARGET;

    fn row_height(&self, width: f32, roominess: f32) -> f32 {
        if self.is_compact { (width / 7.0).clamp(COMPACT_ROW, TARGET) } else { TARGET + 8.0 * roominess }
    }

    fn first_column(&self) -> usize {
        self.week_start.column_of(self.month.days().start)
    }

    pub fn height(&self, width: f32, roominess: f32) -> f32 {
        let weeks = (self.first_column() + self.days.len()).div_ceil(7);
        HEADS_HEIGHT + weeks as f32 * self.row_height(width, roominess) + PADDING
    }

    pub fn draw(&self, area: Rect, roominess: f32, scene: &mut Scene) {
        let theme = scene.theme;
        let least = if scene.is_compact { area.width } else { Self::LEAST_WIDTH };
        // On the narrowest phones it reaches into the margins.
        let area = area.inset(((area.width - least) / 2.0).min(0.0), 0.0);
        scene.panel(area, RADIUS);
        let mut rest = area.narrowed((area.width - 2.0 * PADDING).max(least));

        let heads = rest.cut_top(HEADS_HEIGHT);
        for column in 0..7 {
            scene.fitted(
                &scene.words(&text!(weekday_letter, weekday = self.week_start.weekday_in(column))),
                heads.column(column, 7, 0.0),
                Align::Center,
                NOTE,
                theme.muted,
            );
        }
        let height = self.row_height(area.width, roominess);
        for (index, day) in self.days.iter().enumerate() {
            let place = self.first_column() + index;
            let cell = rect(rest.x, rest.y + (place / 7) as f32 * height, rest.width, height).column(place % 7, 7, 0.0);
            draw_day(day, index + 1, cell, scene);
            let action = (day.standing != Standing::ToCome).then(|| (self.open)(day.day));
            let standing = scene.words(&day.standing.spoken());
            let control = scene.pressable(Role::Button, &scene.words(&format::date(day.day)), cell, action);
            control.value = standing;
            control.preferred = day.is_today;
        }
    }
}

fn draw_day(day: &Day, number: usize, cell: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    let is_narrow = cell.width < NARROW_DAY;
    let (card, radius) = if is_narrow { (cell.inset(1.0, 3.0), 6.0) } else { (cell.inset(2.0, 2.0), 10.0) };
    let below = cell.center() + point(0.0, 10.0);
    match day.standing {
        Standing::ToCome | Standing::Unplayed => {}
        Standing::Begun => {
            [-5.5, 0.0, 5.5].into_iter().for_each(|x| scene.disc(below + point(x, 0.0), 4.0, theme.muted))
        }
        Standing::Finished { medal, late } => {
            if late {
                scene.outline(card, radius, 1.5, theme.muted.mix(theme.panel, 0.4));
            } else {
                scene.fill(card, radius, if theme.outlined { theme.slot } else { theme.card });
            }
            scene.small_medal(medal, below, (cell.width * 0.26).min(11.5));
        }
    }
    if day.is_today {
        scene.outline(card, radius, if is_narrow { 1.5 } else { 2.5 }, theme.accent);
    }
    let color = if day.standing == Standing::ToCome { theme.muted.mix(theme.panel, 0.55) } else { theme.ink };
    let font = if is_narrow { NOTE.sized(NOTE.size.min(cell.width * 0.54)) } else { SMALL_LABEL };
    scene.lettering(&number.to_string(), cell.center() - point(0.0, 7.0), Align::Center, font, color);
}

impl Scene {
    /// Only the stars that were won, each of this `size`, or else a tick.
    fn small_medal(&mut self, medal: Option<Medal>, center: Point, size: f32) {
        let gold = self.theme.gold;
        match medal {
            None | Some(Medal::Stars(0)) => self.icon(TICK_ICON, center, size / 20.0, self.theme.muted),
            Some(Medal::Crown) => self.sign(CROWN, center, size * 1.4, gold),
            Some(Medal::Stars(stars)) => {
                for star in 0..stars {
                    let offset = (f32::from(star) - f32::from(stars - 1) / 2.0) * size;
                    self.sign(STAR, center + point(offset, 0.0), size, gold);
                }
            }
        }
    }
}
