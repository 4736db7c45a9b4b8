//! Daily Connect-it!: the same thirty moves' worth of board for everyone, without undo or hints.

mod rules;

use super::table::Table;
use crate::calendar::Wall;
use crate::format::{NO_VALUE, count, number};
use crate::games::{Arrival, Game};
use crate::output::Request;
use crate::services::{Services, Tick};
use crate::session::rules::Rules;
use crate::session::{AnySession, Session};
use crate::ui::action::{Action, Command};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, DialogKind, Item};
use crate::ui::play_screen::PlayScreen;
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use rules::{Challenge, DAILY, MOVES, ParPlayer};

/// The par needs a hundred or so, and should be there when the last move has settled.
const PAR_SLICES_PER_FRAME: usize = 2;

pub struct Daily {
    session: Session<Challenge>,
    table: Table,
    par_player: Option<ParPlayer>,
}

impl Default for Daily {
    fn default() -> Self {
        Daily { session: Session::new(&DAILY), table: Table::default(), par_player: None }
    }
}

impl Daily {
    /// The saved game, if it is today's. One from tomorrow counts, so that flying west takes no game away.
    fn current(&self, services: &Services) -> Option<&Challenge> {
        self.session.position().filter(|challenge| (services.today()..=services.today() + 1).contains(&challenge.day))
    }

    /// Yesterday's game, if midnight came in the middle of it. It may be finished.
    fn overdue(&self, services: &Services) -> Option<&Challenge> {
        self.session.position().filter(|it| it.day == services.today() - 1 && (1..MOVES).contains(&it.left))
    }

    fn open_today(&mut self, services: &mut Services) {
        if self.current(services).is_none() {
            let (challenge, seed) = Challenge::of(services.today());
            self.session.start(challenge, seed, services);
        }
    }

    fn result(&self, challenge: &Challenge, par: u64) -> [String; 3] {
        let streak = self.session.ledger().records.streak_on(challenge.day);
        [
            format!("Score {}", number(challenge.game.score)),
            format!("Par {}", number(par)),
            format!("Streak {}", count(streak, "day")),
        ]
    }

    fn result_dialog(&self, challenge: &Challenge, par: u64, services: &Services) -> Dialog {
        let [score, par_text, streak] = self.result(challenge, par);
        let leave = match self.current(services) {
            Some(_) => Button::new("Menu", Action::Back),
            None => Button::new("Play today's", Command::PlayToday),
        };
        let items = vec![
            Item::Highlight(format!("{score} · {par_text}")),
            Item::Message(format!("{streak}.\nPar is what the hints score here.")),
            Item::Button(Button::new("Copy result", Command::ShareResult).primary(true)),
            Item::Row(vec![Button::new("Statistics", Action::ShowStatistics), leave]),
        ];
        Dialog::new(
            DialogKind::Result,
            if challenge.game.score > par.into() { "You beat the par!" } else { "Daily done" },
            items,
        )
    }
}

impl Game for Daily {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "One game of Connect-it! a day, on the same board for everyone. You have 30 moves, with no undo and no hints.",
            "Afterwards you see the par: what the hints score on that board. Finish on days in a row to build a streak.",
        ]
    }

    fn card(&self, picture: &mut Scene, services: &Services) -> String {
        let fresh = Challenge::of(services.today()).0;
        let challenge = self.current(services).or(self.overdue(services)).unwrap_or(&fresh);
        super::sketch(picture, &challenge.game.board);
        match (challenge.left, self.session.ledger().records.streak_on(services.today())) {
            (0, streak) => format!("Scored {} · streak {streak}", number(challenge.game.score)),
            (MOVES, 0) => "Connect-it! in 30 moves".into(),
            (MOVES, streak) => format!("New board · streak {streak}"),
            (left, _) => format!("{} left", count(left.into(), "move")),
        }
    }

    fn statistics(&self, _: usize, services: &Services) -> Vec<(&'static str, String)> {
        let records = &self.session.ledger().records;
        vec![
            ("Best score", if records.finished == 0 { NO_VALUE.into() } else { number(records.best) }),
            ("Streak", number(records.streak_on(services.today()))),
            ("Longest streak", number(records.longest_streak)),
            ("Days finished", number(records.finished)),
        ]
    }

    fn enter(&mut self, _: Arrival, services: &mut Services) {
        self.table = Table::default();
        if self.overdue(services).is_none() {
            self.open_today(services);
        }
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        let Some(challenge) = self.session.position() else { return };
        let mut screen = PlayScreen {
            title: DAILY.name,
            subtitle: Wall::of_day(challenge.day).date(),
            figures: vec![
                ("Score".into(), number(challenge.game.score)),
                ("Moves left".into(), number(challenge.left)),
            ],
            caption: "Score all you can in 30 moves. No undo, no hints.".into(),
            ..PlayScreen::default()
        };
        if self.current(services).is_none() && !challenge.is_over() {
            screen.caption = "A new day has begun. Finish this game, or leave it for today's.".into();
            screen.buttons.push(Button::new("Play today's", Command::PlayToday));
        }
        scene.wake_in(services.wall.unwrap_or_default().until_tomorrow());
        if challenge.is_over() && (challenge.par.is_none() || !self.session.timeline.is_idle()) {
            screen.caption = "Working out the par…".into();
            screen.caption_stands_out = true;
            scene.animate();
        }
        self.table.draw(scene, &self.session, screen, false);
    }

    fn dialog(&self, services: &Services) -> Option<Dialog> {
        let challenge = &self.session.ended()?.position;
        Some(self.result_dialog(challenge, challenge.par?, services))
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        (self.session.is_open() || *input == Input::Cancel) && self.table.input(input, &mut self.session, services)
    }

    fn command(&mut self, command: Command, services: &mut Services) {
        match (command, self.session.position()) {
            (Command::PlayToday, _) => self.open_today(services),
            (Command::ShareResult, Some(challenge @ &Challenge { par: Some(par), .. })) => {
                let title = format!("Daily Connect-it! {}", Wall::of_day(challenge.day).iso_date());
                let text =
                    format!("{title}\n{}\n{}", self.result(challenge, par).join(" · "), services.platform.address);
                services.requests.push(Request::Copy { text: text.trim_end().into(), done: "Result copied." });
            }
            _ => {}
        }
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.table.ink.advance(tick.motion);
        if self.session.position().is_none_or(|challenge| challenge.left == MOVES) {
            self.open_today(services);
        }
    }

    fn think(&mut self, services: &mut Services) {
        let Some(challenge) = self.session.position().filter(|it| it.is_over() && it.par.is_none()).cloned() else {
            return;
        };
        self.par_player.take_if(|player| player.challenge.day != challenge.day);
        let player = self.par_player.get_or_insert_with(|| ParPlayer::new(challenge.day));
        if let Some(par) = (0..PAR_SLICES_PER_FRAME).find_map(|_| player.advance()) {
            self.par_player = None;
            self.session.amend(services, |ledger| {
                if let Some(turn) = ledger.turn_mut().filter(|turn| turn.position == challenge) {
                    turn.position.par = Some(par);
                }
            });
            services.notices.announce(format!("Daily done. {}.", self.result(&challenge, par).join(". ")));
        }
    }
}
