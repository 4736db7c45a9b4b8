//! The game's screens and dialogs.

use super::options::MOST_SECONDS;
use super::position::{Position, Stage};
use super::scores::{Honour, TopScore};
use super::{Command, Place, Twenty48, view};
use crate::direction::Direction;
use crate::format::{NO_VALUE, duration, number, square};
use crate::games::parts;
use crate::geometry::{Rect, vector};
use crate::output::Role;
use crate::services::Services;
use crate::session::AnySession;
use crate::session::rules::Rules;
use crate::session::turn::Turn;
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Item, Menu};
use crate::ui::scene::{Reach, Scene};
use crate::ui::shape::Align;
use crate::ui::widgets::{Button, Switch, TARGET};

pub fn mode_name(size: usize) -> String {
    format!("{} {}", ["Small", "Classic", "Big"][size - 3], square(size))
}

fn button(label: &str, command: Command) -> Button {
    Button::new(label, Action::game(command))
}

pub fn honour_text(honour: Honour) -> String {
    match honour {
        Honour::High => "New high score!".into(),
        Honour::Top(place) => format!("New top score: place {place}"),
    }
}

pub fn end_title(position: &Position) -> &'static str {
    match position.stage {
        Stage::Before => "No moves left. You lose",
        Stage::Won | Stage::Finished => "You win!",
        Stage::Beyond => "No moves left. You won",
    }
}

impl Twenty48 {
    fn mode_choice(&self) -> Item {
        let [previous, next] = self.other_modes().map(Action::game);
        Item::Choice { label: "Mode", value: mode_name(self.session.size()), previous, next }
    }

    pub(super) fn main_menu(&self) -> Menu {
        let items = vec![
            self.mode_choice(),
            Item::Button(button("New Game", Command::NewGame)),
            Item::Button(
                button("Resume", Command::Show(Place::Play)).enabled(self.can_resume()).primary(self.session.is_open()),
            ),
            Item::Button(button("Top Scores", Command::Show(Place::Scores))),
            Item::button("Settings", Action::Show(Page::GameSettings(Position::ID))),
            Item::button("Quit", Action::Quit),
        ];
        Menu::new("2048", items)
    }

    pub(super) fn top_scores(&self) -> Menu {
        let row = |(index, entry): (usize, &TopScore)| {
            let name = entry.name.as_deref().filter(|name| !name.is_empty()).unwrap_or(NO_VALUE);
            let (score, time) = (number(entry.result.score), duration(entry.result.milliseconds));
            let result = entry.result.aid.mark(if entry.won { "Win" } else { "Loss" });
            vec![(index + 1).to_string(), name.into(), score, time, result]
        };
        let top = &self.session.ledger().records.top;
        let heads = ["", "Name", "Score", "Time", "Result"].map(String::from).into();
        let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right, Align::Right];
        let table = match top.is_empty() {
            true => Item::Message("No scores yet. A game enters when it is won or lost.".into()),
            false => {
                Item::Table { columns, rows: [heads].into_iter().chain(top.iter().enumerate().map(row)).collect() }
            }
        };
        let naming = self
            .session
            .ledger()
            .records
            .latest_unnamed()
            .map(|game| Item::Button(button("Enter name", Command::AskName(game))));
        Menu::new(
            &format!("Top Scores: {}", mode_name(self.session.size())),
            [table].into_iter().chain(naming).collect(),
        )
    }

    fn automatic_switch(&self, label: &str) -> Switch {
        let on = self.options.automatic;
        Switch { label: label.into(), on, action: Action::game(Command::Automatic(!on)) }
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let mut items = vec![
            Item::button("Theme", Action::Show(Page::Themes)),
            Item::Switch(self.automatic_switch("Automatic move")),
        ];
        if self.options.automatic {
            let seconds = self.options.seconds;
            let by = |step: i8| Command::Seconds(seconds.saturating_add_signed(step).clamp(1, MOST_SECONDS));
            let (previous, next) = (Action::game(by(-1)), Action::game(by(1)));
            items.push(Item::Choice { label: "Wait", value: format!("{seconds} s"), previous, next });
            items.push(Item::Row(vec![button("10 s less", by(-10)), button("10 s more", by(10))]));
        }
        items.push(Item::Message(
            "When you pause during a game, the move that frees most cells is played for you.".into(),
        ));
        items
    }

    pub(super) fn draw_play(&self, scene: &mut Scene, services: &Services) {
        let Some(turn) = self.session.turn() else { return };
        let (board, high) = (&turn.position.board, self.session.ledger().records.high.against(turn.aid));
        let mut screen = parts::play_screen(&self.session, button("New Game", Command::NewGame));
        screen.figures = vec![
            ("Score".into(), number(turn.position.score)),
            parts::clock(&self.session, scene),
            (high.aid.mark("High score"), number(high.score)),
        ];
        if let Some(wall) = services.wall {
            screen.subtitle = wall.date_and_time();
            if !self.session.is_timed() {
                scene.wake_in(wall.until_next_minute());
            }
        }
        let goal = format!("{} wins on {}.", view::label(board.goal()), square(board.size()));
        screen.caption =
            format!("{goal} Swipe, or use arrows or WASD.\nU\u{a0}undoes, H\u{a0}hints, Q\u{a0}opens the menu.");
        screen.switch = Some(match self.countdown() {
            Some(left) => {
                let seconds = (left / 1000.0).ceil();
                scene.wake_in(left - (seconds - 1.0) * 1000.0);
                (
                    self.automatic_switch("Auto move"),
                    format!("Auto move in {}", seconds as u32),
                    seconds / f32::from(self.options.seconds),
                )
            }
            None => (self.automatic_switch("Auto move"), "Auto move".into(), 0.0),
        });

        screen.draw(scene, &mut |scene, area, _| {
            let grid = scene.board_panel(area, board.size());
            view::slots(scene, grid);
            match self.session.timeline.now() {
                Some((step, progress)) => {
                    view::moving(scene, grid, step, progress);
                    scene.animate();
                }
                None => view::resting(scene, grid, board),
            }
            if let Some(&direction) = self.session.hint.shown() {
                view::hint(scene, grid, direction);
            }
            // A screen reader takes swipes and arrow keys for itself.
            for direction in Direction::ALL {
                let edge = Rect::square(area.center() + vector(direction) * ((area.width - TARGET) / 2.0), TARGET);
                let (label, action) = (format!("Move {}", direction.name()), Action::game(Command::Move(direction)));
                scene.pressable(Role::Button, &label, edge, Some(action)).reach = Reach::Nobody;
            }
            scene.play_on(grid, false, &|cell| (view::label(board.0[cell]), false));
            scene.swipes = true;
        });
    }

    pub(super) fn name_dialog(&self) -> Option<Menu> {
        let (game, field) = self.naming.clone()?;
        let scores = &self.session.ledger().records;
        let entry = &scores.top[scores.place_of(game)?];
        let items = vec![
            Item::Message(format!("For the score of {}", number(entry.result.score))),
            Item::Field { label: "Name", field, submit: Action::game(Command::SaveName) },
            Item::Row(vec![Button::new("Cancel", Action::Back), button("Save", Command::SaveName).primary(true)]),
        ];
        Some(Menu::new("Your name", items))
    }

    pub(super) fn end_dialog(&self, turn: &Turn<Position>) -> Menu {
        let (position, ledger) = (&turn.position, self.session.ledger());
        let score = format!("Score {} in {}", number(position.score), duration(turn.milliseconds));
        if position.stage == Stage::Won {
            let text = format!("You made {}. {score}.", view::label(position.board.goal()));
            let choices = vec![
                button("Keep going", Command::Choose(Stage::Beyond)).primary(true),
                button("Finish", Command::Choose(Stage::Finished)),
            ];
            let undo = Button::new("Undo", Action::Undo).key('u');
            return Menu::new(end_title(position), vec![Item::Message(text), Item::Row(choices), Item::Button(undo)]);
        }
        let honour = ledger.records.honour(turn);
        let mut items: Vec<Item> = honour.iter().map(|&(honour, _)| Item::Highlight(honour_text(honour))).collect();
        // The name is asked for in a second step, so that keys still meant for the board type nothing.
        let undo = Button::new("Undo", Action::Undo).key('u').enabled(ledger.can_undo());
        let mut others = vec![undo, Button::new("Menu", Action::Back).key('q')];
        let main = match honour.is_some_and(|(_, entry)| entry.name.is_none()) {
            true => {
                others.insert(1, button("New Game", Command::NewGame));
                button("Enter name", Command::AskName(turn.game))
            }
            false => button("New Game", Command::NewGame),
        };
        items.extend([Item::Message(score), Item::Button(main.primary(true)), Item::Row(others)]);
        Menu::new(end_title(position), items)
    }
}
