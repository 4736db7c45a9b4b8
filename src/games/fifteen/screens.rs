//! The game's screens and its dialog.

use super::board::SIZES;
use super::rules::Position;
use super::{Fifteen, view};
use crate::games::parts;
use crate::services::Services;
use crate::session::replay::Replay;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::{Action, Command, Screen, Setting};
use crate::ui::menu::{Dialog, Item, Menu};
use crate::ui::play_screen::Figure;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::{NO_VALUE, count, duration, number, square};

pub fn result(turn: &Turn<Position>) -> String {
    let text = format!("{} in {}", count(turn.moves, "move"), duration(turn.milliseconds));
    if turn.position.practice { format!("{text} (practice)") } else { turn.aid.mark(&text) }
}

/// Only on 3x3 is the search exhaustive.
pub fn solver_text(size: usize, moves: u32) -> String {
    match size {
        3 => format!("The optimum for this deal is {}.", count(moves, "move")),
        _ => format!("The solver needs {}.", count(moves, "move")),
    }
}

pub fn about() -> Menu {
    let paragraphs = [
        "Slide the stones into order, with the gap at the bottom right. The fewer moves, the better.",
        "The puzzle became a craze in 1880. Prizes were offered for solving it with only 14 and 15 swapped, but that is \
         one of the half of all boards that cannot be solved. This game deals only from the other half.",
    ];
    Menu::new("About Fifteen", paragraphs.map(|text| Item::Paragraph(text.into())).into())
}

impl Fifteen {
    pub(super) fn main_menu(&self) -> Menu {
        let resume =
            self.lobby.session.is_open().then(|| Button::new("Continue", Command::Show(Screen::Play)).primary(true));
        let starts = SIZES.map(|size| Button::new(&format!("Start {}", square(size)), Command::Start(size)));
        let others = [
            Button::new("Settings", Action::ShowGameSettings),
            Button::new("About", Command::Show(Screen::About)),
            Button::new("Exit", Action::Home),
        ];
        Menu::new("Fifteen", resume.into_iter().chain(starts).chain(others).map(Item::Button).collect())
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let (splash, start) = (self.lobby.options.splash, self.lobby.options.start);
        vec![
            Item::choice("Splash", splash.name().into(), |steps| Command::Step(Setting::Splash, steps)),
            Item::choice("Start with", start.map_or("Menu".into(), square), |steps| {
                Command::Step(Setting::StartWith, steps)
            }),
            Item::Message("A game that you are in the middle of is resumed instead.".into()),
        ]
    }

    pub(super) fn draw_play(&self, scene: &mut Scene, services: &Services) {
        let Some(turn) = self.lobby.session.turn() else { return };
        let (board, best) = (&turn.position.board, self.lobby.session.ledger().records.best(turn.aid));
        let mut screen = parts::play_screen(&self.lobby.session, Button::new("New Game", Command::NewGame));
        screen.subtitle = square(board.size()) + if turn.position.practice { " · practice" } else { "" };
        screen.figures = vec![
            Figure::new("Moves", number(turn.moves)),
            parts::clock(&self.lobby.session, scene),
            Figure::new(
                &best.map_or(Aid::None, |best| best.aid).mark("Best"),
                best.map_or(NO_VALUE.into(), |best| number(best.moves)),
            ),
        ];
        let others = if services.has_keys { "swipe, or use the arrows" } else { "or swipe" };
        screen.caption = format!("Put the stones in order. Tap one in line with the gap, {others}.");

        if turn.position.practice {
            screen.caption = "The same deal again. Practice sets no record.".into();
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
        let news = vec![Item::Highlight(result(turn)), Item::Message(solver.unwrap_or("Asking the solver…".into()))];
        let next = vec![
            Button::new("Another game", Command::NewGame).primary(true),
            Button::new("Same deal", Command::Practise),
        ];
        self.lobby.result("Solved!", news, next, Some(Button::new("Exit", Action::Home)))
    }
}

pub fn replay(replay: &Replay<Position>, scene: &mut Scene) {
    let board = &replay.turn().position.board;
    parts::replay_screen(replay, "Fifteen", scene).draw(scene, &mut |scene, area, _| {
        let grid = view::board(scene, area, board, &replay.timeline);
        scene.show_board(grid, false, &|cell| (view::label(board.0[cell]), false));
    });
}
