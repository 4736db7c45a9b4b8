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
use crate::ui::play_screen::{Figure, Mark, PlayScreen, Stop, Track};
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::tile::TileKind;
use crate::ui::widgets::Button;
use crate::words::format::{NO_VALUE, count, number, short_label};

/// From this many moves left, the player is warned.
const FEW_MOVES: u32 = 5;
const RUNGS_SHOWN: u8 = 5;

pub const HELP: &[&str] = &[
    "Connect-it! with 50 moves and no Undo. How large a tile can you make before they run out?",
    "Each new largest tile from 256 up earns more moves: 15 for 256 and 512, 14 for 1K and 2K, and so on.",
    "From 512 up it also clears the smallest number from the board, and new tiles come twice as large. End each chain \
     beside an equal tile, and you will go far. Hint shows a good chain.",
    parts::MARKS_HELP,
];

/// What the move from `before` to `after` has brought, for a screen reader.
pub fn news(before: &Position, after: &Position) -> String {
    let (Some(old), Some(top), Some(left)) = (before.top, after.top, after.left) else { return String::new() };
    let mut news = match ladder::earned(old, top) {
        0 => String::new(),
        moves => format!(" Earned {}.", count(moves, "move")),
    };
    if ladder::floor(top) > ladder::floor(old) {
        news += &format!(" Cleared all below {}.", short_label(ladder::floor(top)));
    }
    if left <= FEW_MOVES {
        news += &format!(" {} left.", count(left, "move"));
    }
    news
}

fn track(top: u8, theme: &Theme) -> Track {
    let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
    let first = (next - 2).clamp(FIRST_RUNG, tiles::MAX_EXPONENT + 1 - RUNGS_SHOWN);
    let share = |rung: u8| f32::from(rung.saturating_sub(first)) / f32::from(RUNGS_SHOWN - 1);
    let reward = count(ladder::reward(next), "move");
    let stop = |rung: u8| Stop {
        mark: Mark::Tile(rung),
        share: share(rung),
        is_reached: rung <= top,
        is_next: rung == next,
        note: if rung == next { format!("+{reward}") } else { String::new() },
    };
    Track {
        stops: (first..first + RUNGS_SHOWN).map(stop).collect(),
        filled: share(top),
        color: theme.tile(top),
        width: 4.0,
        spoken: format!("Next tile {}, earns {reward}", short_label(next)),
    }
}

/// The rule that matters next, in a first game.
fn lesson(top: u8) -> Option<&'static str> {
    match top {
        ..FIRST_RUNG => Some("Make a 256 before your moves run out, and earn 15 more. There is no Undo."),
        8 => Some("Each new largest tile earns moves. A 512 also clears all the 2s."),
        9 => Some("The 2s are gone, and new tiles now run from 4 to 64. A 1K clears the 4s."),
        _ => None,
    }
}

fn best_eight(ascents: &Ascents) -> Option<Item> {
    let row = |(index, ascent): (usize, &Ascent)| {
        let tile = ascent.aid.mark(&short_label(ascent.tile));
        TableRow::new(vec![(index + 1).to_string(), tile, number(ascent.score), number(ascent.moves)])
    };
    let heads = TableRow::new(["Best", "Tile", "Score", "Moves"].map(String::from).into());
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
    pub(super) fn climb_status(&self) -> String {
        let ledger = self.session.ledger();
        match (self.session.position().and_then(|position| position.left), ledger.records.ascents.best()) {
            (Some(left), _) if ledger.is_under_way() => format!("{} left", count(left, "move")),
            (_, Some(best)) => best.aid.mark(&format!("Best {}", short_label(best.tile))),
            _ => "50 moves to start".into(),
        }
    }

    pub(super) fn climb_statistics(&self) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.session.ledger();
        let best = records.ascents.best().map_or(NO_VALUE.into(), |best| best.aid.mark(&short_label(best.tile)));
        let bests = vec![("Best tile", best), ("Best score", records.best.dealt.text())];
        let mut items = vec![
            statistics::figures([bests, statistics::totals(*totals)].concat()),
            statistics::tiles_reached("Tiles reached", TileKind::Round, FIRST_RUNG, records.largest),
        ];
        items.extend(statistics::where_games_ended("Where games ended", TileKind::Round, &records.outcomes));
        items.extend(statistics::recent("Recent scores", TileKind::Round, &records.outcomes));
        items.extend(best_eight(&records.ascents));
        items
    }

    pub(super) fn climb_screen(&self, position: &Position, counted: Option<u128>, theme: &Theme) -> PlayScreen {
        let top = position.top.unwrap_or(0);
        let left = position.left.unwrap_or(0);
        let next = ladder::next_rung(top).min(tiles::MAX_EXPONENT);
        let is_urgent = left <= FEW_MOVES;
        let mut screen = parts::play_screen(&self.session, Button::new("New Game", Command::NewGame));
        screen.figures = vec![
            Figure::counting("Score", position.score, counted),
            Figure { is_urgent, ..Figure::new("Moves left", number(left)) },
        ];
        screen.track = Some(track(top, theme));
        match (lesson(top).filter(|_| self.session.ledger().records.ascents.is_empty()), ladder::reward(next)) {
            _ if left == 0 || screen.news.is_some() => {}
            (_, 0) if is_urgent => screen.say(&format!("Only {} left!", count(left, "move"))),
            (_, reward) if is_urgent => screen.say(&format!(
                "Only {} left!\nMake {} to earn {reward} more.",
                count(left, "move"),
                short_label(next)
            )),
            (Some(lesson), _) => screen.say(lesson),
            _ if next > FIRST_RUNG => {
                screen.caption = format!("{} clears every {}.", short_label(next), short_label(ladder::floor(top)))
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
        let title = if self.is_best_climb() { "Your best climb!" } else { "Out of moves" };
        let result = turn.aid.mark(&format!("Score {} in {}", number(turn.position.score), count(turn.moves, "move")));
        let place = place.filter(|&place| place > 1).map(|place| format!("\nPlace {place} of your best eight."));
        let items = vec![
            Item::Highlight(format!("You reached {}", short_label(turn.position.top?))),
            Item::Message(result + &place.unwrap_or_default()),
            Item::Row(vec![
                Button::new("New Game", Command::NewGame).primary(true),
                Button::new("Challenge a friend", Command::ShareResult),
            ]),
            Item::Row(vec![
                parts::watch_button(&self.session),
                Button::new("Statistics", Action::ShowStatistics),
                Button::new("Menu", Action::Back),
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
        let result = turn.aid.mark(&format!("{tile} and {} points", number(turn.position.score)));
        let link = Link { game: self.session.mode.key.into(), board: None, seed: Some(seed) };
        services.share_result(
            &format!("I reached {result} in Connect-it! Climb. Beat that on the same deal:"),
            &link.text(),
        );
    }
}
