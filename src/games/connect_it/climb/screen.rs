//! What stands around Climb's board.

use super::ladder::{self, FIRST_RUNG};
use super::route::Route;
use super::rules::{ClimbState, FEW_MOVES};
use super::{Climb, Command};
use crate::games::connect_it::position::Position;
use crate::games::{parts, tiles};
use crate::ui::play_screen::{Figure, Goal, Mark, Meter, PlayScreen, Stop, Track};
use crate::ui::theme::Theme;
use crate::ui::widgets::Button;
use crate::words::format::{lines, number, short_label};
use crate::words::{Text, text};

const RUNGS_SHOWN: u8 = 5;

fn track(&ClimbState { top, route, .. }: &ClimbState, theme: &Theme) -> Track {
    let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
    let first = (next - 2).clamp(FIRST_RUNG, tiles::MAX_EXPONENT + 1 - RUNGS_SHOWN);
    let share = |rung: u8| f32::from(rung.saturating_sub(first)) / f32::from(RUNGS_SHOWN - 1);
    let reward = route.reward(next);
    let stop = |rung: u8| Stop {
        mark: Mark::Tile(rung),
        share: share(rung),
        is_reached: rung <= top,
        is_next: rung == next,
        note: if rung == next { text!(climb_reward, count = reward) } else { Text::default() },
    };
    Track {
        stops: (first..first + RUNGS_SHOWN).map(stop).collect(),
        filled: share(top),
        color: theme.tile(top),
        width: 4.0,
        spoken: text!(climb_track_spoken, tile = short_label(next), count = reward),
    }
}

/// The rule that matters next, in a first game.
fn lesson(&ClimbState { top, route, .. }: &ClimbState) -> Option<Text> {
    match top {
        ..FIRST_RUNG => Some(text!(climb_lesson_first)),
        8 if route.is_long() => Some(text!(climb_lesson_256)),
        8 => Some(text!(climb_lesson_256_short, count = route.most_moves())),
        9 => Some(text!(climb_lesson_512)),
        _ => None,
    }
}

/// To the game of the route that this is not.
pub fn other_route_button(route: Route) -> Button {
    let label = if route.is_long() { text!(climb_to_short) } else { text!(climb_to_long) };
    Button::new(label, Command::TurnToOtherRoute)
}

impl Climb {
    pub(super) fn play_screen(
        &self,
        position: &Position<ClimbState>,
        counted: Option<u128>,
        theme: &Theme,
    ) -> PlayScreen {
        let ClimbState { left, top, route } = position.state;
        let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
        let is_urgent = (1..=FEW_MOVES).contains(&left);
        let mut screen = parts::play_screen(&self.playfield.session, Button::new(text!(new_game), Command::NewGame));
        screen.subtitle = route.name().into();
        screen.buttons.insert(1, other_route_button(route));
        screen.meter = Some(Meter {
            figure: Figure { is_urgent, ..Figure::new(text!(figure_moves_left), number(left)) },
            share: left as f32 / route.first_moves() as f32,
            color: theme.accent,
            has_star: false,
        });
        screen.figures = vec![Figure::counting(text!(figure_score), position.score, counted)];
        let race = self.contest.race(&self.playfield.session, counted);
        let hides_the_ladder = race.is_some();
        screen.goal = race.or_else(|| Some(Goal::Track(track(&position.state, theme))));
        let is_first = self.playfield.session.ledger().records.ascents.is_empty();
        match (lesson(&position.state).filter(|_| is_first), route.reward(next)) {
            _ if left == 0 || screen.news.is_some() => {}
            (_, 0) if is_urgent => screen.say(text!(climb_few_left, count = left)),
            (_, reward) if is_urgent => screen.say(lines([
                text!(climb_few_left, count = left),
                text!(climb_make_to_earn, tile = short_label(next), count = reward),
            ])),
            (Some(lesson), _) => screen.say(lesson),
            (_, reward @ 1..) if hides_the_ladder => {
                screen.caption = text!(climb_next_earns, tile = short_label(next), count = reward)
            }
            _ if next > FIRST_RUNG => {
                screen.caption =
                    text!(climb_next_clears, tile = short_label(next), cleared = short_label(ladder::floor(top)))
            }
            _ => {}
        }
        screen
    }
}
