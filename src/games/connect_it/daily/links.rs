//! The Daily's links: a day, and the moves of the friend who has played it.

use super::rules::{DAY, DailyState};
use super::{Command, Daily, DayResult, par};
use crate::basics::calendar::{Wall, day_of_iso_date};
use crate::basics::medal::Medal;
use crate::games::Links;
use crate::games::connect_it::contest::watch_rival_button;
use crate::games::connect_it::position::ModeRules;
use crate::games::connect_it::rival::{self, Rival};
use crate::link::Link;
use crate::services::Services;
use crate::session::saving::Saving;
use crate::ui::menu::{Headline, Item, Menu, Prize};
use crate::words::format::{date, number};
use crate::words::{Text, text};

/// A friend's game of a day that the player has finished, but whose game is no longer kept.
pub struct Comparison {
    day: i32,
    pub rival: Rival<DailyState>,
}

pub fn link_to(day: i32) -> Link {
    Link::to(DailyState::MODE.key).with(&DAY, Wall::of_day(day).iso_date())
}

fn day_in(link: &Link) -> Option<i32> {
    day_of_iso_date(link.value(&DAY)?)
}

impl Links for Daily {
    /// Time zones put a friend a day ahead.
    fn refusal(&self, link: &Link, services: &Services) -> Option<Text> {
        let day = day_in(link).filter(|&day| services.wall.is_some_and(|wall| day > wall.day() + 1))?;
        Some(text!(daily_link_too_early, date = date(day), from = date(day - 1)))
    }

    fn open(&mut self, link: &Link, services: &mut Services) {
        self.playfield.session.sync(services);
        let day = day_in(link);
        let rival = Rival::in_link(link, day.map(par::deal), services);
        let day = day.unwrap_or(self.today(services));
        self.comparison = None;
        self.show_calendar(services);
        match rival {
            Some(rival) if !self.can_open(day) => self.comparison = Some(Comparison { day, rival }),
            Some(rival) => {
                self.choose_day(day, services);
                rival.join(&mut self.playfield.session, services);
            }
            None => self.choose_day(day, services),
        }
    }
}

impl Daily {
    /// To the game on the board.
    pub(super) fn challenge(&self) -> Option<Link> {
        let game = self.playfield.session.ledger().game()?;
        Some(rival::challenge(link_to(game.now.position.state.day), game))
    }

    pub(super) fn comparison_page(&self, Comparison { day, rival }: &Comparison) -> Menu {
        let mut items = vec![Item::Verdict(text!(calendar_finished, date = date(*day)))];
        match self.result_of(*day) {
            Some(&DayResult { score, par, .. }) => {
                let prize = par.map(|par| Prize::Medal(Medal::of(score, par)));
                items.push(Item::Headline(Headline {
                    prize,
                    shown: number(score),
                    spoken: text!(daily_scored, score),
                }));
                items.push(Item::Race(rival.comparison(score)));
            }
            None => items.push(Item::Verdict(text!(daily_only_the_rival, score = rival.score()))),
        }
        items.push(Item::Button(watch_rival_button().main()));
        if self.result_of(*day).is_some_and(|result| result.par.is_some()) {
            items.push(Item::button(text!(rival_send_back), Command::ShareDay(*day)));
        }
        Menu::new(DailyState::MODE.name.into(), items)
    }
}
