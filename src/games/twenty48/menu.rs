//! The game's menu, and its top scores.

use super::board::{Board, SIZES};
use super::commands::{Command, Screen};
use super::scores::TopScore;
use super::{Twenty48, view};
use crate::drawing::font;
use crate::drawing::shape::Align;
use crate::games::best::Best;
use crate::ui::action::Action;
use crate::ui::menu::{Choice, Item, Menu, Size, Sizes, Standing, Table, TableRow, choice_name};
use crate::ui::picture_card::PictureCard;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::{duration, list, number, square};
use crate::words::{Text, text};

/// Of the top scores, in the menu.
const SHOWN: usize = 3;

fn short_name(size: usize) -> Text {
    match size {
        3 => text!(twenty48_mode_small),
        4 => text!(twenty48_mode_classic),
        _ => text!(twenty48_mode_big),
    }
}

fn mode_name(size: usize) -> Text {
    text!(twenty48_mode, name = short_name(size), size = square(size))
}

/// For a size that has no game yet: as many tiles as it has rows, along the bottom.
fn sample(size: usize) -> Board {
    Board((0..size * size).map(|cell| if cell / size == size - 1 { (size - cell % size) as u8 } else { 0 }).collect())
}

fn player_of(entry: &TopScore) -> Option<Text> {
    entry.name.as_deref().filter(|name| !name.is_empty()).map(|name| font::composed(name).into())
}

impl Twenty48 {
    pub(super) fn main_menu(&self, scene: &Scene) -> Menu {
        let session = &self.lobby.session;
        let score = session.position().map(|position| text!(twenty48_resume_score, score = position.score));
        let resume = Button::new(text!(twenty48_resume), Command::Show(Screen::Play)).enabled(self.can_resume());
        let mut items = vec![
            Item::Sizes(self.sizes(scene)),
            Item::Group(vec![
                Item::Button(resume.detail(score.unwrap_or_default()).main_if(session.is_open())),
                Item::Button(Button::new(text!(new_game), Command::NewGame).main_if(!session.is_open())),
            ]),
            self.best_scores(),
            Item::quiet([
                Button::new(text!(history), Action::ShowHistory),
                Button::new(text!(settings), Action::ShowGameSettings),
                Button::new(text!(twenty48_quit), Action::Quit),
            ]),
        ];
        // The sizes alone would fill such a screen.
        if scene.is_compact {
            items.swap(0, 1);
        }
        Menu::new(text!(twenty48), items)
    }

    /// Each shows its own game.
    fn sizes(&self, scene: &Scene) -> Sizes {
        let session = &self.lobby.session;
        let card = |size: usize| {
            let board = session.ledger_of(size).turn().map_or_else(|| sample(size), |turn| turn.position.board.clone());
            let picture = scene.shapes_of(|picture| view::picture(picture, &board));
            let face = PictureCard { picture, title: short_name(size), detail: square(size) };
            Size { face, name: mode_name(size), action: Command::ChooseSize(size).into() }
        };
        let choice = Choice::new(choice_name!(choice_mode), mode_name(session.size()), Command::StepSize);
        Sizes { all: SIZES.map(card).collect(), chosen: Some((session.size() - SIZES.start(), choice)) }
    }

    /// Those from links show only while the player has none.
    fn best_scores(&self) -> Item {
        let top = &self.lobby.session.ledger().records.top;
        let has_own = top.dealt().next().is_some();
        let row = |(index, entry): (usize, &TopScore)| {
            Item::Standing(Standing {
                rank: (index + 1).into(),
                result: entry.result.aid.mark(number(entry.result.score)),
                note: list(player_of(entry).into_iter().chain([duration(entry.result.milliseconds)])),
            })
        };
        let shown = top.all().filter(|entry| entry.result.aid.has_link() != has_own).take(SHOWN);
        let mut rows = vec![Item::link(text!(twenty48_top_scores), Command::Show(Screen::Scores))];
        rows.extend(shown.enumerate().map(row));
        rows.extend(top.is_empty().then(|| Item::Message(text!(twenty48_scores_empty))));
        Item::List(rows)
    }

    pub(super) fn top_scores(&self) -> Menu {
        let scores = &self.lobby.session.ledger().records;
        let title = text!(twenty48_scores_title, mode = mode_name(self.lobby.session.size()));
        let Some(newest) = scores.newest().map(|entry| entry.result.game) else {
            return Menu::new(title, vec![Item::Message(text!(twenty48_scores_empty))]);
        };
        let row = |(index, entry): (usize, &TopScore)| {
            let Best { score, milliseconds, aid, game } = entry.result;
            let result = aid.mark(if entry.won { text!(twenty48_win) } else { text!(twenty48_loss) });
            TableRow {
                cells: vec![
                    (index + 1).into(),
                    player_of(entry).unwrap_or(text!(no_value)),
                    number(score),
                    duration(milliseconds),
                    result,
                ],
                action: Some(Command::AskName(game).into()),
                is_new: game == newest,
            }
        };
        let heads = || {
            TableRow::new(vec![
                Text::default(),
                text!(twenty48_column_name),
                text!(twenty48_column_score),
                text!(twenty48_column_time),
                text!(twenty48_column_result),
            ])
        };
        let table = |entries: Vec<&TopScore>| {
            let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right, Align::Right];
            let rows: Vec<_> = [heads()].into_iter().chain(entries.into_iter().enumerate().map(row)).collect();
            (rows.len() > 1).then_some(Item::Table(Table { columns, rows }))
        };
        let mut items = Vec::from_iter(table(scores.top.dealt().collect()));
        let linked = table(scores.top.linked().collect());
        items.extend(linked.map(|table| Item::Group(vec![Item::Section(text!(statistic_from_links)), table])));
        items.push(Item::Message(text!(twenty48_scores_help)));
        items.extend(
            scores
                .latest_unnamed()
                .map(|game| Item::Button(Button::new(text!(twenty48_enter_name), Command::AskName(game)).main())),
        );
        Menu::new(title, items)
    }
}
