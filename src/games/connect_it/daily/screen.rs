//! What stands around the Daily's board.

use super::rules::DailyState;
use super::{Command, Daily, progress};
use crate::games::connect_it::position::{ModeRules, Position};
use crate::services::Services;
use crate::session::rules::Rules;
use crate::ui::play_screen::{Figure, Goal, PlayScreen};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::{date, number};
use crate::words::{Text, text};

impl Daily {
    /// While a game of another day can go on, and would count.
    pub(super) fn day_warning(&self, today: i32) -> Option<Text> {
        let DailyState { day, late, .. } = self.playfield.session.position().filter(|it| !it.is_over())?.state;
        (day != today && !self.is_finished(day)).then(|| match day == today - 1 && !late {
            true => text!(daily_of_yesterday, date = date(day)),
            false => text!(daily_not_today, date = date(day)),
        })
    }

    pub(super) fn play_screen(
        &self,
        position: &Position<DailyState>,
        counted: Option<u128>,
        scene: &mut Scene,
        services: &Services,
    ) -> PlayScreen {
        let par = self.par_score();
        let (date, today) = (date(position.state.day), self.today(services));
        let race = self.contest.race(&self.playfield.session, counted);
        let mut screen = PlayScreen {
            title: DailyState::MODE.name.into(),
            subtitle: match position.state {
                DailyState { late: true, .. } => text!(daily_date_late, date),
                DailyState { day, left: 1.., .. } if day == today - 1 => text!(yesterday),
                _ => date,
            },
            figures: vec![
                Figure::new(text!(figure_moves_left), number(position.state.left)),
                Figure::counting(text!(figure_score), position.score, counted),
            ],
            meter: Some(progress::meter(position.score, counted, par, &scene.theme)),
            goal: race.or_else(|| Some(Goal::Track(progress::track(position.score, counted, par, &scene.theme)))),
            caption: text!(daily_caption),
            buttons: vec![Button::new(text!(calendar), Command::ShowCalendar)],
            ..PlayScreen::default()
        };
        let yesterday = self.game_of(today - 1).filter(|game| game.is_under_way() && !game.now.position.state.late);
        let yesterday = yesterday.filter(|_| !self.is_finished(today - 1));
        screen.news = self.day_warning(today);
        if position.state.day != today && !position.is_over() {
            let label = if self.is_finished(today) { text!(daily_back_to_today) } else { text!(daily_play_today) };
            screen.buttons.push(Button::new(label, Command::PlayDay(today)));
        } else if position.state.day == today && yesterday.is_some() {
            screen.buttons.push(Button::new(text!(daily_finish_yesterday), Command::PlayDay(today - 1)));
        }
        if !position.is_over() && self.is_finished(position.state.day) {
            screen.say(text!(daily_second_try));
        }
        if self.known_par().is_none() {
            scene.animate();
        }
        if let Some((wall, wait)) = services.wall.zip(services.until_tomorrow()) {
            scene.wake_in(if position.is_over() { wall.until_next_minute() } else { wait });
        }
        screen
    }
}
