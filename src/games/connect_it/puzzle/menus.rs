//! The list of levels, and the grades of More puzzles.

use super::grade::Grade;
use super::levels::{self, CHAPTERS};
use super::{Command, Puzzles};
use crate::ui::menu::{Chapter, Item, LevelButton, Menu};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::{message, text};

impl Puzzles {
    fn chapter(&self, index: usize, next: Option<usize>) -> Item {
        let records = self.records();
        let button = |number| {
            let is_next = Some(number) == next;
            let is_open = is_next || records.is_open(number) || self.game_of(number).is_some();
            LevelButton {
                number,
                stars: records.stars(number),
                action: is_open.then(|| Command::Play(number).into()),
                is_next,
            }
        };
        let levels::Chapter { name, idea } = CHAPTERS[index];
        Item::Chapter(Chapter {
            name: name.into(),
            idea: idea.into(),
            levels: levels::numbers_in(index).map(button).collect(),
        })
    }

    pub(super) fn draw_levels(&self, scene: &mut Scene) {
        let next = self.next_level();
        let main = match next {
            _ if self.playfield.session.ledger().is_under_way() => Some(text!(continue_game)),
            Some(number) => Some(text!(level_play, number)),
            None => None,
        };
        let more = Button::new(text!(puzzles_more), Command::ShowGrades).main_if(main.is_none());
        let mut buttons = vec![more];
        buttons.extend(main.map(|label| Button::new(label, Command::PlayOn).main()));
        let mut items = Vec::from_iter((0..CHAPTERS.len()).map(|index| self.chapter(index, next)));
        // Enlarged, only one button has room to stay in sight.
        if scene.is_compact && buttons.len() > 1 {
            items.insert(0, Item::Button(buttons.remove(0)));
        }
        scene.page_with_buttons(&Menu::new(text!(puzzles), items), &buttons);
    }
}

pub fn draw_grades(scene: &mut Scene) {
    let button = |grade: Grade| {
        let tiles = text!(grade_tiles, least = *grade.tiles().start(), most = *grade.tiles().end());
        Item::Button(Button::new(grade.name().into(), Command::Deal(grade)).detail(tiles))
    };
    let items = Grade::ALL.map(button).into_iter().chain([Item::Message(text!(puzzles_more_help))]).collect();
    scene.page(&Menu::new(text!(puzzles_more), items), message!(back));
}
