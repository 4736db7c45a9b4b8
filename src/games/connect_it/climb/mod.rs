//! Climb: fifty moves, and more for each new largest tile.

mod ascents;
mod help;
mod ladder;
#[cfg(test)]
mod naive;
mod result;
pub mod rules;

use crate::basics::geometry::point;
use crate::drawing::shape::Align;
use crate::games::connect_it::playfield::{Handled, Playfield};
use crate::games::connect_it::position::Position;
use crate::games::connect_it::view;
use crate::games::demo::Demo;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::{Arrival, HasSession, HomeCard, Links, Play, Records, Replays, parts, statistics, tiles};
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::ledger::Ledger;
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::{Dialog, DialogKind, Item, Table, TableRow};
use crate::ui::play_screen::{Figure, Goal, Mark, Meter, PlayScreen, Stop, Track};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::tile::ROUND;
use crate::ui::widgets::Button;
use crate::words::format::{lines, number, short_label};
use crate::words::{Message, Text, message, text};
use ascents::Ascent;
use ladder::FIRST_RUNG;
use rules::{ClimbState, FEW_MOVES, FIRST_MOVES};

const RUNGS_SHOWN: u8 = 5;

#[derive(Default)]
pub struct Climb {
    playfield: Playfield<ClimbState>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    NewGame,
    Challenge,
}

impl GameCommand for Command {}

fn track(top: u8, theme: &Theme) -> Track {
    let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
    let first = (next - 2).clamp(FIRST_RUNG, tiles::MAX_EXPONENT + 1 - RUNGS_SHOWN);
    let share = |rung: u8| f32::from(rung.saturating_sub(first)) / f32::from(RUNGS_SHOWN - 1);
    let reward = ladder::reward(next);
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
fn lesson(top: u8) -> Option<Text> {
    match top {
        ..FIRST_RUNG => Some(text!(climb_lesson_first)),
        8 => Some(text!(climb_lesson_256)),
        9 => Some(text!(climb_lesson_512)),
        _ => None,
    }
}

/// `head` names the column of their places. Nothing without a climb.
fn table<'a>(head: Text, ascents: impl Iterator<Item = &'a Ascent>) -> Option<Item> {
    let row = |(index, ascent): (usize, &Ascent)| {
        let tile = ascent.aid.mark(short_label(ascent.tile));
        TableRow::new(vec![(index + 1).into(), tile, number(ascent.score), number(ascent.moves)])
    };
    let heads =
        TableRow::new(vec![head, text!(climb_column_tile), text!(climb_column_score), text!(climb_column_moves)]);
    let rows: Vec<_> = [heads].into_iter().chain(ascents.enumerate().map(row)).collect();
    let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right];
    (rows.len() > 1).then_some(Item::Table(Table { columns, rows }))
}

/// For the home screen: three rungs.
fn picture(scene: &mut Scene) {
    let rungs = [(point(17.0, 80.0), 30.0), (point(47.0, 54.0), 35.0), (point(79.0, 23.0), 41.0)];
    scene.line(rungs[0].0, rungs[2].0, 5.0, scene.theme.muted.mix(scene.theme.panel, 0.6));
    for ((center, diameter), rung) in rungs.into_iter().zip(FIRST_RUNG..) {
        scene.tile(center, diameter, rung);
    }
}

impl Climb {
    fn play_screen(&self, position: &Position<ClimbState>, counted: Option<u128>, theme: &Theme) -> PlayScreen {
        let ClimbState { left, top } = position.state;
        let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
        let is_urgent = (1..=FEW_MOVES).contains(&left);
        let mut screen = parts::play_screen(&self.playfield.session, Button::new(text!(new_game), Command::NewGame));
        screen.meter = Some(Meter {
            figure: Figure { is_urgent, ..Figure::new(text!(figure_moves_left), number(left)) },
            share: left as f32 / FIRST_MOVES as f32,
            color: theme.accent,
            has_star: false,
        });
        screen.figures = vec![Figure::counting(text!(figure_score), position.score, counted)];
        screen.goal = Some(Goal::Track(track(top, theme)));
        match (lesson(top).filter(|_| self.playfield.session.ledger().records.ascents.is_empty()), ladder::reward(next))
        {
            _ if left == 0 || screen.news.is_some() => {}
            (_, 0) if is_urgent => screen.say(text!(climb_few_left, count = left)),
            (_, reward) if is_urgent => screen.say(lines([
                text!(climb_few_left, count = left),
                text!(climb_make_to_earn, tile = short_label(next), count = reward),
            ])),
            (Some(lesson), _) => screen.say(lesson),
            _ if next > FIRST_RUNG => {
                screen.caption =
                    text!(climb_next_clears, tile = short_label(next), cleared = short_label(ladder::floor(top)))
            }
            _ => {}
        }
        screen
    }

    /// Only one that has ended can be.
    fn is_best_climb(&self) -> bool {
        let best = self.playfield.session.ledger().records.best();
        best.zip(self.playfield.session.turn()).is_some_and(|(best, turn)| best.game == turn.game)
    }
}

impl Play for Climb {
    fn enter(&mut self, _: Arrival, services: &mut Services) {
        self.playfield.clear();
        self.playfield.session.deal_if_none(services);
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        if let Some(position) = self.playfield.session.position() {
            let screen = self.play_screen(position, self.playfield.counted(scene), &scene.theme);
            self.playfield.draw(scene, screen, services);
        }
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        let handled = self.playfield.input(input, services);
        if handled == Handled::Moved && self.is_best_climb() {
            self.playfield.session.timeline.celebrate();
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::NewGame => self.playfield.session.deal_again(text!(new_board_dealt), services),
            Command::Challenge => self.challenge(services),
        }
    }

    fn experience(&self) -> Experience {
        self.playfield.experience()
    }

    fn tick(&mut self, tick: Tick, services: &mut Services) {
        self.playfield.tick(tick);
        // Another window's save can be one without a game.
        self.playfield.session.deal_if_none(services);
    }

    fn dialog(&self, _: &Services) -> Option<Dialog> {
        Some(self.outcome(self.playfield.session.ended()?).dialog(DialogKind::Result))
    }
}

impl HomeCard for Climb {
    fn card(&self, scene: &mut Scene, _: &Services) -> Text {
        picture(scene);
        let ledger = self.playfield.session.ledger();
        match (self.playfield.session.position().map(|position| position.state.left), ledger.records.best()) {
            (Some(left), _) if ledger.is_under_way() => text!(climb_card_under_way, count = left),
            (_, Some(best)) => best.aid.mark(text!(climb_card_best, tile = short_label(best.tile))),
            _ => text!(climb_card_new),
        }
    }

    fn demos(&self) -> &'static [Demo] {
        help::DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(climb_help_advice), message!(help_marks)]
    }
}

impl Records for Climb {
    fn statistics(&self, _: &Services) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.playfield.session.ledger();
        let best = records.best().map(|best| best.aid.mark(short_label(best.tile)));
        let score = records.highest_scoring().map(|best| best.aid.mark(number(best.score)));
        let bests = vec![(text!(largest_tile), best), (text!(statistic_best_score), score)];
        let mut items = vec![
            statistics::figures([bests, statistics::totals(totals, None)].concat()),
            statistics::tiles_reached(text!(chart_tiles), &ROUND, FIRST_RUNG, records.largest),
        ];
        items.push(statistics::where_games_ended(text!(chart_ends), &ROUND, totals));
        items.push(statistics::recent(text!(chart_recent), text!(figure_score), Some(&ROUND), totals));
        items.extend(table(text!(climb_column_place), records.ascents.dealt()));
        items.extend(table(text!(climb_column_link), records.ascents.linked()));
        items
    }
}

impl Replays for Climb {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.playfield.session, &|turn, book| {
            let Position { board, score, state } = &turn.position;
            let tile = short_label(state.top);
            Portrait {
                board: view::small(board, theme),
                standing: match state.left {
                    0 => text!(history_tile_and_score, tile, score = *score),
                    count => text!(climb_standing, tile, count),
                },
                best: book
                    .ledger
                    .records
                    .best()
                    .is_some_and(|best| best.game == turn.game && best.score == *score)
                    .then_some(message!(history_best)),
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }
}

impl HasSession for Climb {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}

impl Links for Climb {}
