//! The screens of play, the settings, and the question for a name.

use super::commands::Command;
use super::position::{Move, Position};
use super::{Twenty48, tile, view};
use crate::games::{feedback, parts};
use crate::services::Services;
use crate::session::replay::Replay;
use crate::session::turn::Turn;
use crate::ui::action::{Action, Page};
use crate::ui::menu::{Dialog, DialogKind, Item, choice_name};
use crate::ui::play_screen::{Figure, Tool};
use crate::ui::scene::Scene;
use crate::ui::widgets::{Button, Switch};
use crate::words::format::{date, date_and_time, number, square};
use crate::words::{Text, text};

impl Twenty48 {
    fn automatic_switch(&self, label: Text) -> Switch {
        let on = self.lobby.options.automatic;
        Switch { label, on, action: Command::ToggleAutomatic.into() }
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let mut automatic = vec![Item::Switch(self.automatic_switch(text!(twenty48_automatic)))];
        if self.lobby.options.automatic {
            let by = Command::StepWait;
            let seconds = text!(twenty48_wait_seconds, seconds = self.lobby.options.seconds);
            automatic.push(Item::choice(choice_name!(choice_wait), seconds, by));
            automatic.push(Item::quiet([
                Button::new(text!(twenty48_wait_less), by(-10)).repeating(),
                Button::new(text!(twenty48_wait_more), by(10)).repeating(),
            ]));
        }
        let theme = Item::link(text!(theme), Action::Show(Page::Themes));
        vec![theme, Item::List(automatic), Item::Message(text!(twenty48_automatic_help))]
    }

    /// The scene is woken for the countdown's next second.
    fn automatic_tool(&self, turn: &Turn<Position>, scene: &mut Scene) -> Tool {
        let seconds = self.automatic_move_in().map(|left| {
            let seconds = (left / 1000.0).ceil();
            scene.wake_in(left - (seconds - 1.0) * 1000.0);
            seconds
        });
        let waits = self.lobby.options.automatic && !self.countdown.is_armed(turn.seed) && self.lobby.session.is_open();
        let state = match seconds {
            Some(seconds) => Some(text!(twenty48_auto_in, seconds = seconds as u32)),
            None => waits.then(|| text!(twenty48_auto_waits)),
        };
        Tool::Switch {
            switch: self.automatic_switch(text!(twenty48_auto)),
            state,
            countdown: seconds.unwrap_or(0.0) / f32::from(self.lobby.options.seconds),
        }
    }

    pub(super) fn draw_play(&self, scene: &mut Scene, services: &Services) {
        let Some(turn) = self.lobby.session.turn() else { return };
        let (board, high) = (&turn.position.board, self.lobby.session.ledger().records.high.against(turn.aid));
        let mut screen = parts::play_screen(&self.lobby.session, Button::new(text!(new_game), Command::NewGame));
        let score = turn.position.score;
        let counted = feedback::counted(scene, &self.lobby.session.timeline, |position| position.score);
        screen.figures = vec![
            Figure::counting(text!(figure_score), score, counted),
            Figure::counting(
                high.aid.mark(text!(figure_high_score)),
                high.score,
                counted.filter(|_| high.score == score),
            ),
        ];
        screen.figures.splice(1..1, parts::clock(&self.lobby.session, scene, services));
        match services.wall.zip(services.until_tomorrow()) {
            Some((wall, wait)) if !services.shows_clocks => {
                screen.subtitle = date(wall.day());
                scene.wake_in(wait);
            }
            Some((wall, _)) => {
                screen.subtitle = date_and_time(wall);
                if !self.lobby.session.is_timed() {
                    scene.wake_in(wall.until_next_minute());
                }
            }
            None => {}
        }
        let tile = tile::label(board.goal());
        let size = square(board.size());
        screen.caption = match services.has_keys {
            true => text!(twenty48_caption_keys, tile, size),
            false => text!(twenty48_caption_touch, tile, size),
        };
        if self.is_asking() {
            screen.say(if scene.is_compact {
                text!(twenty48_automatic_question_short)
            } else {
                text!(twenty48_automatic_question)
            });
            screen.tool = Some(Tool::Answers(
                vec![
                    Button::new(text!(twenty48_automatic_yes), Command::AnswerAutomatic(true)).main(),
                    // Where the switch's knob was, for a finger that was on its way to that.
                    Button::new(text!(twenty48_automatic_no), Command::AnswerAutomatic(false)),
                ],
                self.automatic_switch(text!(twenty48_auto)),
            ));
        } else {
            screen.tool = Some(self.automatic_tool(turn, scene));
        }

        screen.draw(scene, &mut |scene, area, _| {
            let grid = view::board(scene, area, board, &self.lobby.session.timeline);
            if let Some(&Move::Slide(direction)) = self.lobby.session.hint.shown() {
                view::hint(scene, grid, direction);
            }
            view::move_buttons(scene, area);
            scene.play_on(grid, false, &|cell| (tile::label(board.0[cell]), false));
            scene.swipes = true;
        });
    }

    pub(super) fn name_dialog(&self) -> Option<Dialog> {
        let (game, field) = self.naming.clone()?;
        let scores = &self.lobby.session.ledger().records;
        let entry = scores.top.of(game)?;
        let items = vec![
            Item::Message(text!(twenty48_name_for, score = entry.result.score)),
            Item::Field { label: text!(twenty48_name_field), field, submit: Command::SaveName.into() },
            Item::Row(vec![
                Button::new(text!(cancel), Action::Back),
                Button::new(text!(twenty48_name_save), Command::SaveName).main(),
            ]),
        ];
        Some(Dialog::new(DialogKind::Name, text!(twenty48_name_title), items))
    }
}

pub fn replay(replay: &Replay<Position>, scene: &mut Scene) {
    let Position { board, score, .. } = &replay.turn().position;
    let mut screen = parts::replay_screen(replay, scene);
    screen.figures.insert(0, Figure::new(text!(figure_score), number(*score)));
    screen.draw(scene, &mut |scene, area, _| {
        let grid = view::board(scene, area, board, &replay.timeline);
        scene.show_board(grid, false, &|cell| (tile::label(board.0[cell]), false));
    });
}
