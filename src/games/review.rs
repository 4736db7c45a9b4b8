//! A finished game being gone through: its mistakes one at a time, each to be tried again. It works on a copy of the
//! game, so it can change nothing.

use crate::basics::geometry::Rect;
use crate::services::{Services, Tick};
use crate::ui::action::{Action, AnyCommand, Dial, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::graph::{Curve, Graph};
use crate::ui::review_screen::{Pager, ReviewScreen};
use crate::ui::scene::Scene;
use crate::ui::slider::Slider;
use crate::ui::widgets::Button;
use crate::words::{Text, text};

/// What an input came to. A whole attempt has its reply.
pub enum Attempt {
    None,
    Begun,
    Missed(Text),
    Found(Text),
}

/// What only its game knows of a review. A *step* is the board before one of the moves, or after the last.
pub trait Study {
    /// Judges for a part of a frame.
    fn think(&mut self);
    /// `None` once all is judged.
    fn progress(&self) -> Option<f32>;
    /// How many moves it has. They are the game's last ones.
    fn steps(&self) -> usize;
    /// That move's number in the game.
    fn last_move(&self) -> u32;
    /// In the order of play.
    fn mistakes(&self) -> Vec<usize>;
    fn curves(&self) -> Vec<Curve>;

    /// The rest is about the step last turned to, which at first is the last one.
    fn turn_to(&mut self, step: usize);
    /// A headline and a caption, for a move with this `number`.
    fn words(&self, number: u32) -> [Text; 2];
    fn input(&mut self, input: &Input, services: &mut Services) -> Attempt;
    /// For a board that has buttons of its own.
    fn input_of(&self, _: &AnyCommand) -> Option<Input> {
        None
    }
    /// Plays the best move, and says why it is that.
    fn show(&mut self, services: &mut Services) -> Text;
    fn tick(&mut self, tick: Tick, services: &mut Services);
    fn draw(&self, area: Rect, scene: &mut Scene, services: &Services);
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Show,
    /// To the next mistake, or out after the last.
    GoOn,
    /// To the mistake before or after this step.
    Turn(i8),
}

impl GameCommand for Command {}

pub struct Review {
    study: Box<dyn Study>,
    is_ready: bool,
    step: usize,
    /// To the last attempt. It takes the caption's place.
    reply: Option<Text>,
    is_answered: bool,
}

impl Review {
    /// `None` for a game whose moves are unknown.
    pub fn of(study: Box<dyn Study>) -> Option<Review> {
        let step = study.steps();
        (step > 0).then_some(Review { study, is_ready: false, step, reply: None, is_answered: false })
    }

    /// Once a frame. When all is judged, it turns to the first mistake and returns true.
    pub fn think(&mut self, services: &mut Services) -> bool {
        if self.is_ready {
            return false;
        }
        self.study.think();
        if self.study.progress().is_none() {
            self.is_ready = true;
            self.turn_to(self.study.mistakes().first().copied().unwrap_or(self.step));
            self.announce(services);
        }
        self.is_ready
    }

    /// Another slice. Returns whether there was one to do.
    pub fn think_more(&mut self) -> bool {
        self.study.progress().map(|_| self.study.think()).is_some()
    }

    pub fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.study.tick(tick, services);
    }

    fn turn_to(&mut self, step: usize) {
        self.step = step.min(self.study.steps());
        (self.reply, self.is_answered) = (None, false);
        self.study.turn_to(self.step);
    }

    fn number(&self) -> u32 {
        (self.study.last_move() - (self.study.steps() - self.step) as u32).saturating_add(1)
    }

    fn announce(&self, services: &mut Services) {
        self.study.words(self.number()).into_iter().for_each(|words| services.notices.announce(words));
    }

    fn mistake_beside(&self, way: i8) -> Option<usize> {
        let mut mistakes = self.study.mistakes().into_iter();
        if way < 0 { mistakes.rfind(|&step| step < self.step) } else { mistakes.find(|&step| step > self.step) }
    }

    fn reply(&mut self, reply: Text, is_the_answer: bool, services: &mut Services) {
        services.point_out(reply.clone());
        (self.reply, self.is_answered) = (Some(reply), is_the_answer);
    }

    /// Returns whether it took the input.
    pub fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        match self.study.input(input, services) {
            Attempt::None => return false,
            Attempt::Begun => {}
            Attempt::Missed(reply) => self.reply(reply, false, services),
            Attempt::Found(reply) => self.reply(reply, true, services),
        }
        true
    }

    pub fn perform(&mut self, action: Action, services: &mut Services) {
        match action {
            _ if !self.is_ready => {}
            Action::Set(Dial::Review, step) => self.turn_to(step as usize),
            Action::Nudge(Dial::Review, steps) => self.turn_to(self.step.saturating_add_signed(steps.into())),
            Action::Cell(cell) => _ = self.input(&Input::Cell(cell), services),
            Action::Game(command) => self.command(&command, services),
            _ => {}
        }
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let way = match command.get() {
            Some(Command::GoOn) => 1,
            Some(Command::Turn(way)) => way,
            Some(Command::Show) => {
                let reply = self.study.show(services);
                return self.reply(reply, true, services);
            }
            None => return self.study.input_of(command).into_iter().for_each(|it| _ = self.input(&it, services)),
        };
        if let Some(step) = self.mistake_beside(way) {
            self.turn_to(step);
            self.announce(services);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let show = Button::new(text!(review_show), Command::Show);
        let onwards = match self.mistake_beside(1) {
            Some(_) => Button::new(text!(review_next), Command::GoOn),
            None => Button::new(text!(review_done), Action::Back),
        };
        match self.step < self.study.steps() {
            _ if !self.is_ready => vec![show.enabled(false)],
            true if self.is_answered => vec![show, onwards.main()],
            true => vec![show.main()],
            false => vec![onwards.main()],
        }
    }

    fn pager(&self, mistakes: &[usize]) -> Option<Pager> {
        let count = mistakes.len();
        let label = match mistakes.iter().position(|&step| step == self.step) {
            Some(index) => text!(review_place, place = index + 1, count),
            None => text!(review_mistakes, count),
        };
        let turns = [-1, 1].map(|way| (Command::Turn(way).into(), self.mistake_beside(way).is_some()));
        (count > 0).then_some(Pager { label, turns })
    }

    pub fn draw(&self, scene: &mut Scene, services: &Services) {
        let (steps, number) = (self.study.steps(), self.number());
        let mistakes = if self.is_ready { self.study.mistakes() } else { Vec::new() };
        let [headline, caption] =
            if self.is_ready { self.study.words(number) } else { [text!(review_pending), Text::default()] };
        let slider = Slider {
            label: text!(review_graph),
            value: self.step as u32,
            most: steps as u32,
            dial: Dial::Review,
            press: Action::Nudge(Dial::Review, 0),
        };
        let screen = ReviewScreen {
            pager: self.pager(&mistakes),
            graph: Graph { curves: self.study.curves(), mistakes, slider, reading: headline.clone() },
            headline,
            caption: self.reply.clone().unwrap_or(caption),
            buttons: self.buttons(),
            progress: (!self.is_ready).then(|| self.study.progress().unwrap_or(1.0)),
        };
        screen.draw(scene, &|scene, area| self.study.draw(area, scene, services));
    }
}
