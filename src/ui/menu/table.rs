//! A table in a menu.

use crate::basics::geometry::Rect;
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::fonts::{NOTE, SMALL};
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::widgets::{LEAST_TEXT, RADIUS, TARGET, paragraph_height};
use crate::words::format::list;
use crate::words::{Language, Text, text};

const PADDING: f32 = 4.0;
const SIDE_PADDING: f32 = 10.0;
/// In ems: the widest that a text makes its column, and the space on either side of it.
const WIDEST_TEXT: f32 = 7.0;
const CELL_PADDING: f32 = 0.3;

#[derive(Default)]
pub struct TableRow {
    pub cells: Vec<Text>,
    pub action: Option<Action>,
    pub is_new: bool,
}

pub struct Table {
    pub columns: Vec<Align>,
    /// The first heads the columns.
    pub rows: Vec<TableRow>,
}

/// How a table is set in columns.
struct Columns {
    text_size: f32,
    widths: Vec<f32>,
}

impl Columns {
    fn font_of(&self, row: usize) -> Font {
        Font::regular(if row == 0 { self.text_size.min(NOTE.size) } else { self.text_size })
    }
}

impl TableRow {
    pub fn new(cells: Vec<Text>) -> TableRow {
        TableRow { cells, ..TableRow::default() }
    }

    fn height(&self, roominess: f32) -> f32 {
        if self.action.is_some() { TARGET } else { 24.0 + 18.0 * roominess }
    }
}

impl Table {
    /// Named values, with a column for each of `heads`.
    pub fn figures(heads: Vec<Text>, rows: Vec<(Text, Vec<Text>)>) -> Table {
        let columns = [Align::Left].into_iter().chain(heads.iter().map(|_| Align::Right)).collect();
        let row = |(name, values): (Text, Vec<Text>)| TableRow::new([name].into_iter().chain(values).collect());
        Table { columns, rows: [(Text::default(), heads)].into_iter().chain(rows).map(row).collect() }
    }

    /// Columns are as wide as their text, and all shrink together; only a very long entry shrinks by itself. `None` if
    /// there is no room for them, or the catalogue's words would be too small in them.
    fn columns(&self, width: f32, font: Font, language: Language) -> Option<Columns> {
        let room = width - 2.0 * SIDE_PADDING;
        let ems = |text: &Text| font.ems(&language.words(text));
        let widest = |column: usize| self.rows.iter().map(|row| ems(&row.cells[column])).fold(0.0, f32::max);
        let needs: Vec<f32> =
            (0..self.columns.len()).map(|it| widest(it).min(WIDEST_TEXT) + 2.0 * CELL_PADDING).collect();
        let text_size = font.size.min(room / needs.iter().sum::<f32>());
        let spare = (room - text_size * needs.iter().sum::<f32>()) / needs.len() as f32;
        let columns = Columns { text_size, widths: needs.iter().map(|need| need * text_size + spare).collect() };

        let is_legible = |(text, width): (&Text, &f32)| {
            !matches!(text, Text::Message(..)) || ems(text) * LEAST_TEXT <= width - 2.0 * CELL_PADDING * text_size
        };
        let are_legible = self.rows.iter().all(|row| row.cells.iter().zip(&columns.widths).all(is_legible));
        (width >= NARROW && columns.text_size >= LEAST_TEXT && are_legible).then_some(columns)
    }

    pub(super) fn height(&self, width: f32, roominess: f32, font: Font, language: Language) -> f32 {
        let rows: f32 = match self.columns(width, font, language).is_none() {
            true => (1..self.rows.len()).map(|index| self.sentence_height(index, width, language)).sum(),
            false => self.rows.iter().map(|row| row.height(roominess)).sum(),
        };
        rows + 2.0 * PADDING
    }

    fn sentence_height(&self, index: usize, width: f32, language: Language) -> f32 {
        (paragraph_height(&language.words(&self.spoken(index)), SMALL, width - 2.0 * SIDE_PADDING) + 2.0 * PADDING)
            .max(TARGET)
    }

    /// Where columns have no room, each row is written as it is spoken.
    fn draw_sentences(&self, area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let mut rest = area.inset(SIDE_PADDING, PADDING);
        for (index, row) in self.rows.iter().enumerate().skip(1) {
            let line = rest.cut_top(self.sentence_height(index, area.width, scene.language));
            if index > 1 {
                scene.divider(line);
            }
            let color = if row.is_new { theme.accent } else { theme.ink };
            scene.wrapped(&scene.words(&self.spoken(index)), line, Align::Left, SMALL, color);
            self.add_control(index, line, scene);
        }
    }

    fn add_control(&self, index: usize, line: Rect, scene: &mut Scene) {
        let TableRow { ref action, is_new, .. } = self.rows[index];
        let spoken = scene.words(&self.spoken(index));
        let value = if is_new { scene.words(&text!(table_row_new)) } else { String::new() };
        match action {
            Some(_) => scene.pressable(Role::Button, &spoken, line, action.clone()).value = value,
            None => _ = scene.control(Role::Text, &spoken, line, None),
        }
    }

    fn spoken(&self, index: usize) -> Text {
        let cells = self.rows[index].cells.iter().zip(&self.rows[0].cells).filter(|(text, _)| !text.is_empty());
        let named = |(text, head): (&Text, &Text)| {
            if index == 0 || head.is_empty() {
                text.clone()
            } else {
                text!(table_cell_spoken, head = head.clone(), value = text.clone())
            }
        };
        list(cells.map(named))
    }

    pub(super) fn draw(&self, area: Rect, roominess: f32, font: Font, scene: &mut Scene) {
        let theme = scene.theme;
        scene.card(area);
        let Some(columns) = self.columns(area.width, font, scene.language) else {
            return self.draw_sentences(area, scene);
        };
        let mut rest = area.inset(SIDE_PADDING, PADDING);
        for (index, row) in self.rows.iter().enumerate() {
            let mut line = rest.cut_top(row.height(roominess));
            self.add_control(index, line, scene);
            if index > 0 {
                scene.divider(line);
            }
            if row.is_new {
                scene.fill(line.inset(-5.0, 2.0), RADIUS - 4.0, theme.accent.mix(theme.card, 0.86));
            }
            let color = if index == 0 { theme.muted } else { theme.ink };
            for ((text, &align), &width) in row.cells.iter().zip(&self.columns).zip(&columns.widths) {
                let cell = line.cut_left(width).inset(CELL_PADDING * columns.text_size, 0.0);
                scene.fitted(&scene.words(text), cell, align, columns.font_of(index), color);
            }
        }
    }
}
