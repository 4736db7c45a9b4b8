//! The game's screens and its dialog.

use super::board::SIZES;
use super::options::{STARTS, Splash};
use super::rules::Position;
use super::{Command, Fifteen, Place, view};
use crate::format::{NO_VALUE, count, duration, number, square};
use crate::games::parts;
use crate::session::AnySession;
use crate::session::rules::Rules;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Item, Menu};
use crate::ui::motion::{ease_in_out, ease_out};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;

fn button(label: &str, command: Command) -> Button {
    Button::new(label, Action::game(command))
}

pub fn result(turn: &Turn<Position>) -> String {
    turn.aid.mark(&format!("{} in {}", count(turn.moves, "move"), duration(turn.milliseconds)))
}

pub fn about() -> Menu {
    let paragraphs = [
        "Slide the stones into order, with the gap at the bottom right. The fewer moves, the better.",
        "The puzzle became a craze in 1880. Prizes were offered for solving it with only 14 and 15 swapped, but that is \
         one of the half of all boards that cannot be solved. This game deals only from the other half.",
    ];
    Menu::new("About Fifteen", paragraphs.map(|text| Item::Paragraph(text.into())).into())
}

/// A choice among `values`, going round.
fn choice<T: Copy + PartialEq>(
    label: &'static str,
    value: String,
    values: &[T],
    chosen: T,
    set: fn(T) -> Command,
) -> Item {
    let index = values.iter().position(|&value| value == chosen).unwrap_or(0);
    let [previous, next] = [values.len() - 1, 1].map(|steps| Action::game(set(values[(index + steps) % values.len()])));
    Item::Choice { label, value, previous, next }
}

impl Fifteen {
    pub(super) fn main_menu(&self) -> Menu {
        let resume = self.session.is_open().then(|| button("Continue", Command::Show(Place::Play)).primary(true));
        let starts = SIZES.map(|size| button(&format!("Start {}", square(size)), Command::Start(size)));
        let others = [
            Button::new("Settings", Action::Show(Page::GameSettings(Position::ID))),
            button("About", Command::Show(Place::About)),
            Button::new("Exit", Action::Home),
        ];
        Menu::new("Fifteen", resume.into_iter().chain(starts).chain(others).map(Item::Button).collect())
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let (splash, start) = (self.options.splash, self.options.start);
        vec![
            choice("Splash", splash.name().into(), &Splash::ALL, splash, Command::Splash),
            choice("Start with", start.map_or("Menu".into(), square), &STARTS, start, Command::StartWith),
            Item::Message("An open game is resumed, not dealt over.".into()),
        ]
    }

    pub(super) fn draw_play(&self, scene: &mut Scene) {
        let Some(turn) = self.session.turn() else { return };
        let (board, best) = (&turn.position.board, self.session.ledger().records.best());
        let mut screen = parts::play_screen(&self.session, button("New Game", Command::Start(board.size())));
        screen.subtitle = square(board.size());
        screen.figures = vec![
            ("Moves".into(), number(turn.moves)),
            parts::clock(&self.session, scene),
            (
                best.map_or(Aid::None, |best| best.aid).mark("Best"),
                best.map_or(NO_VALUE.into(), |best| {
                    format!("{} · {}", number(best.moves), duration(best.milliseconds))
                }),
            ),
        ];
        screen.caption = "Put the stones in order. Tap one in line with the gap, swipe, or use the arrows.".into();

        screen.draw(scene, &mut |scene, area, _| {
            let grid = scene.board_panel(area, board.size());
            match self.session.timeline.now() {
                Some((step, progress)) => {
                    let share = if step.change.is_some() { ease_out(progress) } else { ease_in_out(progress) };
                    view::stones(scene, grid, &step.from.as_ref().unwrap_or(&step.to).board, &step.to.board, share);
                    scene.animate();
                }
                None => view::stones(scene, grid, board, board, 1.0),
            }
            if let Some(push) = self.session.hint.shown() {
                view::hint(scene, grid, board, push.direction);
            }
            let label = |stone: u8| if stone == 0 { String::new() } else { stone.to_string() };
            scene.play_on(grid, true, &|cell| (label(board.0[cell]), false));
            scene.swipes = true;
        });

        if self.optimum.is_pending() {
            scene.animate();
        }
    }

    pub(super) fn success(&self, turn: &Turn<Position>) -> Menu {
        let mut items = vec![Item::Highlight(result(turn))];
        items.extend(
            self.optimum
                .moves()
                .map(|fewest| Item::Message(format!("The optimum for this deal is {}.", count(fewest, "move")))),
        );
        items.push(Item::Button(button("Another game", Command::Start(self.session.size())).primary(true)));
        let undo = Button::new("Undo", Action::Undo).key('u').enabled(self.session.ledger().can_undo());
        items.push(Item::Row(vec![undo, Button::new("Menu", Action::Back), Button::new("Exit", Action::Home)]));
        Menu::new("Solved!", items)
    }
}
