//! A table in a menu.

use crate::basics::geometry::Rect;
use crate::drawing::font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::layout::NARROW;
use crate::ui::scene::Scene;
use crate::ui::widgets::{RADIUS, TARGET, paragraph_height};
use crate::words::format::list;
use crate::words::{Language, Text, text};

const PADDING: f32 = 4.0;
const SIDE_PADDING: f32 = 10.0;
const SENTENCE_SIZE: f32 = 14.0;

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

    pub(super) fn height(&self, width: f32, roominess: f32, language: Language) -> f32 {
        let rows: f32 = match width < NARROW {
            true => (1..self.rows.len()).map(|index| self.sentence_height(index, width, language)).sum(),
            false => self.rows.iter().map(|row| row.height(roominess)).sum(),
        };
        rows + 2.0 * PADDING
    }

    fn sentence_height(&self, index: usize, width: f32, language: Language) -> f32 {
        (paragraph_height(&language.words(&self.spoken(index)), SENTENCE_SIZE, width - 2.0 * SIDE_PADDING)
            + 2.0 * PADDING)
            .max(TARGET)
    }

    /// Where columns have no room, each row is written as it is spoken.
    fn draw_sentences(&self, area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        let mut rest = area.inset(SIDE_PADDING, PADDING);
        for (index, row) in self.rows.iter().enumerate().skip(1) {
            let line = rest.cut_top(self.sentence_height(index, area.width, scene.language));
            scene.fill(Rect { height: f32::from(index > 1), ..line }, 0.0, theme.slot);
            let color = if row.is_new { theme.accent } else { theme.ink };
            scene.paragraph(&scene.words(&self.spoken(index)), line, Align::Left, SENTENCE_SIZE, color);
            scene.controls.pop();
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

    pub(super) fn draw(&self, area: Rect, roominess: f32, size: f32, scene: &mut Scene) {
        let theme = scene.theme;
        scene.panel(area, RADIUS);
        if area.width < NARROW {
            return self.draw_sentences(area, scene);
        }
        let mut rest = area.inset(SIDE_PADDING, PADDING);
        // Columns are as wide as their text, in ems. All shrink together; only a very long entry shrinks by itself.
        let widest = |column: usize| {
            self.rows.iter().map(|row| font::width(&scene.words(&row.cells[column]))).fold(0.0, f32::max).min(7.0) + 0.6
        };
        let widths: Vec<f32> = (0..self.columns.len()).map(widest).collect();
        let size = size.min(rest.width / widths.iter().sum::<f32>());
        let spare = (rest.width - size * widths.iter().sum::<f32>()) / widths.len() as f32;
        for (index, row) in self.rows.iter().enumerate() {
            let mut line = rest.cut_top(row.height(roominess));
            self.add_control(index, line, scene);
            if index > 0 {
                scene.fill(Rect { height: 1.0, ..line }, 0.0, theme.slot);
            }
            if row.is_new {
                scene.fill(line.inset(-5.0, 2.0), RADIUS - 4.0, theme.accent);
            }
            let (text_size, color) = match index {
                0 => (size * 0.88, theme.muted),
                _ if row.is_new => (size, theme.background),
                _ => (size, theme.ink),
            };
            for ((text, &align), width) in row.cells.iter().zip(&self.columns).zip(&widths) {
                let text = &scene.words(text);
                scene.fitted(text, line.cut_left(width * size + spare).inset(0.3 * size, 0.0), align, text_size, color);
            }
        }
    }
}
