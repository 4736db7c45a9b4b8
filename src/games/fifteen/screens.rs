//! The game's screens and its dialog.

use super::board::{Board, SIZES};
use super::commands::{Command, Screen};
use super::rules::Position;
use super::solves::Solve;
use super::{Fifteen, view};
use crate::games::parts;
use crate::services::Services;
use crate::session::replay::Replay;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::Action;
use crate::ui::menu::{Dialog, DialogKind, Headline, Item, Menu, Outcome, Size, Sizes, Standing, choice_name};
use crate::ui::picture_card::PictureCard;
use crate::ui::play_screen::Figure;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::{duration, lines, number, square};
use crate::words::{Text, text};

pub fn result(turn: &Turn<Position>) -> Text {
    turn.aid.mark(text!(moves_in_time, count = turn.moves, time = duration(turn.milliseconds)))
}

/// `best` already counts this game.
fn verdict(turn: &Turn<Position>, best: Option<&Solve>) -> Text {
    match best {
        None => parts::without_a_best(turn.aid),
        Some(best) if best.moves < turn.moves => text!(fifteen_more_than_best, count = turn.moves - best.moves),
        Some(best) if best.moves == turn.moves && best.aid == turn.aid => text!(fifteen_is_best),
        Some(best) => text!(fifteen_best_stays, moves = best.aid.mark(text!(move_count, count = best.moves))),
    }
}

/// Only on 3x3 is the search exhaustive.
pub fn solver_text(size: usize, moves: u32) -> Text {
    match size {
        3 => text!(fifteen_optimum, count = moves),
        _ => text!(fifteen_solver_needs, count = moves),
    }
}

pub fn about() -> Menu {
    let paragraphs = [text!(fifteen_about_goal), text!(fifteen_about_history)];
    Menu::new(text!(fifteen_about), paragraphs.map(Item::Paragraph).into())
}

impl Fifteen {
    pub(super) fn main_menu(&self, scene: &Scene) -> Menu {
        let session = &self.lobby.session;
        let mut items = Vec::new();
        if let Some(turn) = session.turn().filter(|_| session.is_open()) {
            let standing = text!(fifteen_card_under_way, size = square(session.size()), count = turn.moves);
            let resume = Button::new(text!(continue_game), Command::Show(Screen::Play));
            items.push(Item::Button(resume.detail(standing).main()));
        }
        let start = |size: usize| {
            let (name, board) = (text!(fifteen_start, size = square(size)), Board::solved(size));
            let picture = scene.shapes_of(|picture| view::picture(picture, &board));
            let detail = text!(fifteen_stones, count = size * size - 1);
            Size {
                face: PictureCard { picture, title: name.clone(), detail },
                name,
                action: Command::Start(size).into(),
            }
        };
        let best = |size: usize| {
            let best = session.ledger_of(size).records.best(Aid::None);
            Item::Standing(Standing {
                rank: square(size),
                result: best.map_or(text!(no_value), |best| best.aid.mark(text!(move_count, count = best.moves))),
                note: best.map_or(text!(fifteen_unsolved), |best| {
                    text!(fifteen_best_time, time = duration(best.milliseconds))
                }),
            })
        };
        items.extend([
            Item::Sizes(Sizes { all: SIZES.map(start).collect(), chosen: None }),
            Item::Group(vec![Item::Section(text!(fifteen_bests)), Item::List(SIZES.map(best).collect())]),
            Item::quiet([
                Button::new(text!(history), Action::ShowHistory),
                Button::new(text!(settings), Action::ShowGameSettings),
                Button::new(text!(about), Command::Show(Screen::About)),
                Button::new(text!(fifteen_exit), Action::Home),
            ]),
        ]);
        Menu::new(text!(fifteen), items)
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let (splash, start) = (self.lobby.options.splash, self.lobby.options.start);
        vec![
            Item::List(vec![
                Item::choice(choice_name!(choice_splash), splash.name(), Command::StepSplash),
                Item::choice(choice_name!(choice_start_with), start.map_or(text!(menu), square), Command::StepStart),
            ]),
            Item::Message(text!(fifteen_start_help)),
        ]
    }

    pub(super) fn draw_play(&self, scene: &mut Scene, services: &Services) {
        let Some(turn) = self.lobby.session.turn() else { return };
        let (board, best) = (&turn.position.board, self.lobby.session.ledger().records.best(turn.aid));
        let mut screen = parts::play_screen(&self.lobby.session, Button::new(text!(new_game), Command::NewGame));
        let size = square(board.size());
        screen.subtitle = if turn.aid == Aid::Practice { text!(fifteen_practice_size, size) } else { size };
        screen.figures = vec![
            Figure::new(text!(figure_moves), number(turn.moves)),
            Figure::new(
                best.map_or(Aid::None, |best| best.aid).mark(text!(figure_best)),
                best.map_or(text!(no_value), |best| number(best.moves)),
            ),
        ];
        screen.figures.splice(1..1, parts::clock(&self.lobby.session, scene, services));
        screen.caption = if services.has_keys { text!(fifteen_caption_keys) } else { text!(fifteen_caption_touch) };

        if turn.has_won && !board.is_solved() {
            screen.say(text!(practice_caption));
        }
        screen.draw(scene, &mut |scene, area, _| {
            let grid = view::board(scene, area, board, &self.lobby.session.timeline);
            if let Some(push) = self.lobby.session.hint.shown() {
                view::hint(scene, grid, board, push.direction);
            }

            scene.play_on(grid, true, &|cell| (view::label(board.0[cell]), false));
            scene.swipes = true;
        });

        if self.solver_count.is_pending() {
            scene.animate();
        }
    }

    pub(super) fn success(&self, turn: &Turn<Position>) -> Dialog {
        let solver = self.solver_count.moves().map(|moves| solver_text(turn.position.board.size(), moves));
        let session = &self.lobby.session;
        let moves = text!(move_count, count = turn.moves);
        let outcome = Outcome {
            title: text!(solved),
            headline: Headline { prize: None, shown: moves.clone(), spoken: moves },
            verdict: verdict(turn, session.ledger().records.best(Aid::None)),
            facts: lines([result(turn), solver.unwrap_or(text!(solver_pending))]),
            main: Button::new(text!(fifteen_another_game), Command::NewGame),
            others: vec![
                Button::new(text!(fifteen_same_deal), Command::Practise),
                parts::undo_button(session),
                parts::watch_button(session),
                Button::new(text!(fifteen_exit), Action::Home),
                parts::menu_button(),
            ],
        };
        outcome.dialog(DialogKind::Result)
    }
}

pub fn replay(replay: &Replay<Position>, scene: &mut Scene) {
    let board = &replay.turn().position.board;
    parts::replay_screen(replay, scene).draw(scene, &mut |scene, area, _| {
        let grid = view::board(scene, area, board, &replay.timeline);
        scene.show_board(grid, false, &|cell| (view::label(board.0[cell]), false));
    });
}
