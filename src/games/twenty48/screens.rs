//! The game's screens and dialogs.

use super::position::{Move, Position, Progress};
use super::scores::{Honour, TopScore};
use super::{Twenty48, view};
use crate::basics::direction::Direction;
use crate::basics::geometry::{Rect, vector};
use crate::drawing::font;
use crate::drawing::shape::Align;
use crate::games::best::Best;
use crate::games::{feedback, parts};
use crate::protocol::output::Role;
use crate::services::Services;
use crate::session::replay::Replay;
use crate::session::turn::Turn;
use crate::ui::action::{Action, Command, Page, Screen, Setting};
use crate::ui::menu::{Dialog, DialogKind, Item, Menu, Table, TableRow};
use crate::ui::play_screen::{Figure, Tool};
use crate::ui::scene::{Reach, Scene};
use crate::ui::widgets::{Button, Switch, TARGET};
use crate::words::format::{NO_VALUE, duration, number, square};

pub const EXPLANATION: &str = "You paused, so Auto move played for you. Its switch turns that off.";

pub fn mode_name(size: usize) -> String {
    let name = match size {
        3 => "Small",
        4 => "Classic",
        _ => "Big",
    };
    format!("{name} {}", square(size))
}

pub fn honour_text(honour: Honour) -> String {
    match honour {
        Honour::High => "New high score!".into(),
        Honour::Top(place) => format!("New top score: place {place}"),
    }
}

pub fn end_title(position: &Position) -> &'static str {
    match position.progress {
        Progress::Before => "No moves left. You lose",
        Progress::Won | Progress::Finished => "You win!",
        Progress::Beyond => "No moves left. You won",
    }
}

impl Twenty48 {
    pub(super) fn main_menu(&self) -> Menu {
        let items = vec![
            Item::choice("Mode", mode_name(self.lobby.session.size()), |steps| Command::Step(Setting::Size, steps)),
            Item::Button(Button::new("New Game", Command::NewGame)),
            Item::Button(
                Button::new("Resume", Command::Show(Screen::Play))
                    .enabled(self.can_resume())
                    .primary(self.lobby.session.is_open()),
            ),
            Item::Button(Button::new("Top Scores", Command::Show(Screen::Scores))),
            Item::button("Settings", Action::ShowGameSettings),
            Item::button("Quit", Action::Quit),
        ];
        Menu::new("2048", items)
    }

    pub(super) fn top_scores(&self) -> Menu {
        let scores = &self.lobby.session.ledger().records;
        let title = format!("Top Scores: {}", mode_name(self.lobby.session.size()));
        let Some(newest) = scores.top.iter().map(|entry| entry.result.game).max() else {
            return Menu::new(
                &title,
                vec![Item::Message("No scores yet. A game enters when it is won or lost.".into())],
            );
        };
        let row = |(index, entry): (usize, &TopScore)| {
            let Best { score, milliseconds, aid, game } = entry.result;
            let name = entry.name.as_deref().filter(|name| !name.is_empty()).unwrap_or(NO_VALUE);
            let result = aid.mark(if entry.won { "Win" } else { "Loss" });
            TableRow {
                cells: vec![
                    (index + 1).to_string(),
                    font::composed(name),
                    number(score),
                    duration(milliseconds),
                    result,
                ],
                action: Some(Command::AskName(game).into()),
                is_new: game == newest,
            }
        };
        let heads = TableRow::new(["", "Name", "Score", "Time", "Result"].map(String::from).into());
        let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right, Align::Right];
        let rows = [heads].into_iter().chain(scores.ranked().enumerate().map(row)).collect();
        let mut items =
            vec![Item::Table(Table { columns, rows }), Item::Message("Choose a row to change its name.".into())];
        items.extend(scores.latest_unnamed().map(|game| Item::button("Enter name", Command::AskName(game))));
        Menu::new(&title, items)
    }

    fn automatic_switch(&self, label: &str) -> Switch {
        let on = self.lobby.options.automatic;
        Switch { label: label.into(), on, action: Action::Game(Command::Step(Setting::AutoMove, 1)) }
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let mut items = vec![
            Item::button("Theme", Action::Show(Page::Themes)),
            Item::Switch(self.automatic_switch("Automatic move")),
        ];
        if self.lobby.options.automatic {
            let by = |steps| Command::Step(Setting::Wait, steps);
            items.push(Item::Group(vec![
                Item::choice("Wait", format!("{} s", self.lobby.options.seconds), by),
                Item::Row(vec![Button::new("10 s less", by(-10)), Button::new("10 s more", by(10))]),
            ]));
        }
        items.push(Item::Message(
            "When you pause during a game, the move that frees most cells is played for you.".into(),
        ));
        items
    }

    pub(super) fn draw_play(&self, scene: &mut Scene, services: &Services) {
        let Some(turn) = self.lobby.session.turn() else { return };
        let (board, high) = (&turn.position.board, self.lobby.session.ledger().records.high.against(turn.aid));
        let mut screen = parts::play_screen(&self.lobby.session, Button::new("New Game", Command::NewGame));
        let score = turn.position.score;
        let counted = feedback::counted(scene, &self.lobby.session.timeline, |position| position.score);
        screen.figures = vec![
            Figure::counting("Score", score, counted),
            parts::clock(&self.lobby.session, scene),
            Figure {
                short_name: Some(high.aid.mark("Best")),
                ..Figure::counting(&high.aid.mark("High score"), high.score, counted.filter(|_| high.score == score))
            },
        ];
        if let Some(wall) = services.wall {
            screen.subtitle = wall.date_and_time();
            if !self.lobby.session.is_timed() {
                scene.wake_in(wall.until_next_minute());
            }
        }
        let goal = format!("{} wins on {}.", view::label(board.goal()), square(board.size()));
        screen.caption = if services.has_keys && scene.is_sideways() {
            format!("{goal} Arrows or WASD slide, U\u{a0}undoes, H\u{a0}hints, Q\u{a0}is the menu.")
        } else if services.has_keys {
            format!("{goal} Swipe, or use arrows or WASD.\nU\u{a0}undoes, H\u{a0}hints, Q\u{a0}opens the menu.")
        } else {
            format!("{goal}\nSwipe anywhere to slide the tiles.")
        };
        let seconds = self.automatic_move_in().map(|left| {
            let seconds = (left / 1000.0).ceil();
            scene.wake_in(left - (seconds - 1.0) * 1000.0);
            seconds
        });
        let is_armed = self.countdown.is_armed(turn.seed);
        if self.is_explaining && is_armed {
            screen.say(EXPLANATION);
        }
        let state = match seconds {
            Some(seconds) => format!("in {}", seconds as u32),
            None if self.lobby.options.automatic && !is_armed && self.lobby.session.is_open() => {
                "waits for a move".into()
            }
            None => String::new(),
        };
        screen.tool = Some(Tool::Switch {
            switch: self.automatic_switch("Auto move"),
            state,
            countdown: seconds.unwrap_or(0.0) / f32::from(self.lobby.options.seconds),
        });

        screen.draw(scene, &mut |scene, area, _| {
            let grid = view::board(scene, area, board, &self.lobby.session.timeline);
            if let Some(&Move::Slide(direction)) = self.lobby.session.hint.shown() {
                view::hint(scene, grid, direction);
            }
            // A screen reader takes swipes and arrow keys for itself.
            for direction in Direction::ALL {
                let edge = Rect::square(area.center() + vector(direction) * ((area.width - TARGET) / 2.0), TARGET);
                let (label, action) = (format!("Move {}", direction.name()), Action::Game(Command::Slide(direction)));
                scene.pressable(Role::Button, &label, edge, Some(action)).reach = Reach::Nobody;
            }
            scene.play_on(grid, false, &|cell| (view::label(board.0[cell]), false));
            scene.swipes = true;
        });
    }

    pub(super) fn name_dialog(&self) -> Option<Dialog> {
        let (game, field) = self.naming.clone()?;
        let scores = &self.lobby.session.ledger().records;
        let entry = &scores.top[scores.place_of(game)?];
        let items = vec![
            Item::Message(format!("For the score of {}", number(entry.result.score))),
            Item::Field { label: "Name", field, submit: Action::Game(Command::SaveName) },
            Item::Row(vec![Button::new("Cancel", Action::Back), Button::new("Save", Command::SaveName).primary(true)]),
        ];
        Some(Dialog::new(DialogKind::Name, "Your name", items))
    }

    pub(super) fn end_dialog(&self, turn: &Turn<Position>) -> Dialog {
        let (position, session) = (&turn.position, &self.lobby.session);
        let title = end_title(position);
        let score = format!("Score {} in {}", number(position.score), duration(turn.milliseconds));
        if position.progress == Progress::Won {
            let choices = vec![
                Button::new("Keep going", Command::KeepGoing).primary(true),
                Button::new("Finish", Command::Finish),
            ];
            let text = format!("You made {}.\n{score}.", view::label(position.board.goal()));
            let items = vec![
                Item::Message(text),
                Item::Row(choices),
                Item::Row(vec![parts::undo_button(session), parts::watch_button(session)]),
            ];
            return Dialog::new(DialogKind::Goal, title, items);
        }
        let honour = session.ledger().records.honour(turn);
        let mut news: Vec<Item> = honour.iter().map(|&(honour, _)| Item::Highlight(honour_text(honour))).collect();
        news.push(Item::Message(score));
        let again = Button::new("New Game", Command::NewGame);
        // The name is asked for in a second step, so that keys still meant for the board type nothing.
        if honour.is_some_and(|(_, entry)| entry.name.is_none()) {
            let name = Button::new("Enter name", Command::AskName(turn.game));
            self.lobby.result(title, news, vec![name.primary(true), again], None)
        } else {
            self.lobby.result(title, news, vec![again.primary(true)], None)
        }
    }
}

pub fn replay(replay: &Replay<Position>, scene: &mut Scene) {
    let Position { board, score, .. } = &replay.turn().position;
    let mut screen = parts::replay_screen(replay, "2048", scene);
    screen.figures.insert(0, Figure::new("Score", number(*score)));
    screen.draw(scene, &mut |scene, area, _| {
        let grid = view::board(scene, area, board, &replay.timeline);
        scene.show_board(grid, false, &|cell| (view::label(board.0[cell]), false));
    });
}
