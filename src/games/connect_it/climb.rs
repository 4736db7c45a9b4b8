//! What Climb shows.

use super::ConnectIt;
use super::ascents::{Ascent, Ascents};
use super::ladder::{self, FIRST_RUNG};
use super::position::Position;
use crate::basics::geometry::point;
use crate::drawing::shape::Align;
use crate::games::{parts, statistics, tiles};
use crate::link::Link;
use crate::services::Services;
use crate::session::ledger::Ledger;
use crate::ui::action::{Action, Command};
use crate::ui::menu::{Dialog, DialogKind, Item, Table, TableRow};
use crate::ui::play_screen::figure_name;
use crate::ui::play_screen::{Figure, Mark, PlayScreen, Stop, Track};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::tile::TileKind;
use crate::ui::widgets::Button;
use crate::words::format::{lines, number, short_label};
use crate::words::{Message, Text, message, text};

/// From this many moves left, the player is warned.
const FEW_MOVES: u32 = 5;
const RUNGS_SHOWN: u8 = 5;

pub const HELP: &[Message] =
    &[message!(climb_help_goal), message!(climb_help_earning), message!(climb_help_clearing), message!(help_marks)];

/// What the move from `before` to `after` has brought, for a screen reader.
pub fn news(before: &Position, after: &Position) -> Vec<Text> {
    let (Some(old), Some(top), Some(left)) = (before.top, after.top, after.left) else { return Vec::new() };
    let mut news = Vec::new();
    if ladder::earned(old, top) > 0 {
        news.push(text!(climb_earned, count = ladder::earned(old, top)));
    }
    if ladder::floor(top) > ladder::floor(old) {
        news.push(text!(climb_cleared, tile = short_label(ladder::floor(top))));
    }
    if left <= FEW_MOVES {
        news.push(text!(climb_left_spoken, count = left));
    }
    news
}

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

fn best_eight(ascents: &Ascents) -> Option<Item> {
    let row = |(index, ascent): (usize, &Ascent)| {
        let tile = ascent.aid.mark(short_label(ascent.tile));
        TableRow::new(vec![(index + 1).into(), tile, number(ascent.score), number(ascent.moves)])
    };
    let heads = TableRow::new(vec![
        text!(climb_column_place),
        text!(climb_column_tile),
        text!(climb_column_score),
        text!(climb_column_moves),
    ]);
    let rows = [heads].into_iter().chain(ascents.0.iter().enumerate().map(row)).collect();
    let columns = vec![Align::Left, Align::Left, Align::Right, Align::Right];
    (!ascents.is_empty()).then_some(Item::Table(Table { columns, rows }))
}

/// For the home screen: three rungs.
pub fn picture(scene: &mut Scene) {
    let rungs = [(point(17.0, 80.0), 30.0), (point(47.0, 54.0), 35.0), (point(79.0, 23.0), 41.0)];
    scene.line(rungs[0].0, rungs[2].0, 5.0, scene.theme.muted.mix(scene.theme.panel, 0.6));
    for ((center, diameter), rung) in rungs.into_iter().zip(FIRST_RUNG..) {
        scene.tile(center, diameter, rung);
    }
}

impl ConnectIt {
    pub(super) fn climb_status(&self) -> Text {
        let ledger = self.session.ledger();
        match (self.session.position().and_then(|position| position.left), ledger.records.ascents.best()) {
            (Some(left), _) if ledger.is_under_way() => text!(climb_card_under_way, count = left),
            (_, Some(best)) => best.aid.mark(text!(climb_card_best, tile = short_label(best.tile))),
            _ => text!(climb_card_new),
        }
    }

    pub(super) fn climb_statistics(&self) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.session.ledger();
        let best = records.ascents.best().map(|best| best.aid.mark(short_label(best.tile)));
        let bests = vec![(text!(climb_best_tile), best), (text!(statistic_best_score), records.best.dealt.text())];
        let mut items = vec![
            statistics::figures([bests, statistics::totals(*totals)].concat()),
            statistics::tiles_reached(text!(chart_tiles), TileKind::Round, FIRST_RUNG, records.largest),
        ];
        items.extend(statistics::where_games_ended(text!(chart_ends), TileKind::Round, &records.outcomes));
        items.extend(statistics::recent(text!(chart_recent), TileKind::Round, &records.outcomes));
        items.extend(best_eight(&records.ascents));
        items
    }

    pub(super) fn climb_screen(&self, position: &Position, counted: Option<u128>, theme: &Theme) -> PlayScreen {
        let top = position.top.unwrap_or(0);
        let left = position.left.unwrap_or(0);
        let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
        let is_urgent = left <= FEW_MOVES;
        let mut screen = parts::play_screen(&self.session, Button::new(text!(new_game), Command::NewGame));
        screen.figures = vec![
            Figure::counting(figure_name!(figure_score), position.score, counted),
            Figure { is_urgent, ..Figure::new(figure_name!(figure_moves_left), number(left)) },
        ];
        screen.track = Some(track(top, theme));
        match (lesson(top).filter(|_| self.session.ledger().records.ascents.is_empty()), ladder::reward(next)) {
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
    pub(super) fn is_best_climb(&self) -> bool {
        let best = self.session.ledger().records.ascents.best();
        best.zip(self.session.turn()).is_some_and(|(best, turn)| best.game == turn.game)
    }

    pub(super) fn climb_dialog(&self) -> Option<Dialog> {
        let turn = self.session.ended()?;
        let place = self.session.ledger().records.ascents.place_of(turn.game);
        let title = if self.is_best_climb() { text!(climb_best_title) } else { text!(climb_over_title) };
        let result = turn.aid.mark(text!(climb_result, score = turn.position.score, count = turn.moves));
        let place = place.filter(|&place| place > 1).map(|place| text!(climb_place, place));
        let items = vec![
            Item::Highlight(text!(climb_reached, tile = short_label(turn.position.top?))),
            Item::Message(lines([result].into_iter().chain(place))),
            Item::Row(vec![
                Button::new(text!(new_game), Command::NewGame).primary(true),
                Button::new(text!(climb_challenge), Command::ShareResult),
            ]),
            Item::Row(vec![
                parts::watch_button(&self.session),
                Button::new(text!(statistics), Action::ShowStatistics),
                Button::new(text!(menu), Action::Back),
            ]),
        ];
        Some(Dialog::new(DialogKind::Result, title, items))
    }

    pub(super) fn challenge(&self, services: &mut Services) {
        let Some((turn, seed)) = self.session.ended().zip(self.session.ledger().game().and_then(|game| game.deal()))
        else {
            return;
        };
        let tile = short_label(turn.position.top.unwrap_or(0));
        let result = turn.aid.mark(text!(climb_challenge_result, tile, score = turn.position.score));
        let link = Link { game: self.session.mode.key.into(), board: None, seed: Some(seed) };
        services.share_result(&text!(climb_challenge_message, result), &link.text());
    }
}
