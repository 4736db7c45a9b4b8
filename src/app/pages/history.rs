//! History: the games that a mode keeps, each a button to go on with it, to review it or to watch it.

use crate::basics::calendar::Wall;
use crate::basics::sorting::sort_by;
use crate::games::history::KeptGame;
use crate::session::turn::Aid;
use crate::ui::action::Action;
use crate::ui::menu::{GameRow, Item, Menu};
use crate::words::format::{date, list, weekday_name};
use crate::words::{Text, text};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The game that the player has just come from, and so needs no way back to.
    OnTheBoard,
    Unfinished,
    Finished,
}

impl Section {
    fn title(self) -> Text {
        match self {
            Section::OnTheBoard => text!(history_on_the_board),
            Section::Unfinished => text!(history_unfinished),
            Section::Finished => text!(history_finished),
        }
    }
}

fn when(day: i32, wall: Option<Wall>) -> Text {
    match wall.map(|wall| i64::from(wall.day()) - i64::from(day)) {
        Some(0) => text!(today),
        Some(1) => text!(yesterday),
        Some(2..7) => weekday_name(day),
        _ => date(day),
    }
}

fn row(game: KeptGame, section: Section, wall: Option<Wall>) -> Item {
    let marks = [
        game.day.map(|day| when(day, wall)),
        Some(text!(history_moves, count = game.moves)),
        game.aid.has_link().then(|| text!(history_from_a_link)),
        (game.aid == Aid::Practice).then(|| text!(history_practice)),
        game.best.map(Text::from),
    ];
    let (verb, action) = match section {
        Section::Unfinished => (text!(continue_game), Action::Continue(game.kept)),
        Section::Finished if game.has_review => (text!(review), Action::ReviewKept(game.kept)),
        Section::OnTheBoard | Section::Finished => (text!(watch), Action::WatchKept(game.kept)),
    };
    let detail = list(marks.into_iter().flatten());
    let watch = game.has_review.then_some(Action::WatchKept(game.kept));
    Item::Game(GameRow { board: game.board, standing: game.standing, detail, verb, action, watch })
}

/// `from_board` says whether the player comes from the board of these games.
pub fn menu(mut games: Vec<KeptGame>, from_board: bool, wall: Option<Wall>) -> Menu {
    let section_of = |game: &KeptGame| match game.is_under_way {
        true if from_board && game.is_present => Section::OnTheBoard,
        true => Section::Unfinished,
        false => Section::Finished,
    };
    sort_by(&mut games, |game| i64::MAX.saturating_sub_unsigned(game.order));
    let mut items = Vec::new();
    for section in [Section::OnTheBoard, Section::Unfinished, Section::Finished] {
        let mut rows = games.extract_if(.., |game| section_of(game) == section).map(|game| row(game, section, wall));
        // A heading stays in the column of its first row.
        items.extend(rows.next().map(|first| Item::Group(vec![Item::Section(section.title()), first])));
        items.extend(rows);
    }
    if items.is_empty() {
        items.push(Item::Message(text!(history_empty)));
    }
    Menu::new(text!(history), items)
}
