//! The endless game: no limit, and Undo.

use super::board::{CELLS, Merge, SIZE};
use super::hint::Lookahead;
use super::playfield::{Handled, Playfield};
use super::position::{ModeRules, Position};
use super::{demo, scripts, view};
use crate::basics::geometry::Grid;
use crate::games::best::{Best, Bests};
use crate::games::demo::Demo;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::tiles;
use crate::games::{Arrival, HasSession, HomeCard, Links, Play, Records, Replays, Script, parts, statistics};
use crate::save::damage::Damage;
use crate::services::teaching::Experience;
use crate::services::{Services, Tick};
use crate::session::AnySession;
use crate::session::ledger::Ledger;
use crate::session::migration::{numbers_to_ids, turns_to_logs};
use crate::session::mode::{LinkRules, ModeInfo, Places};
use crate::session::progress::{Nothing, Progress, if_new};
use crate::session::turn::Turn;
use crate::ui::action::{AnyCommand, GameCommand};
use crate::ui::gesture::Input;
use crate::ui::menu::Item;
use crate::ui::play_screen::Figure;
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::ui::tile::ROUND;
use crate::ui::widgets::Button;
use crate::words::format::short_label;
use crate::words::{Message, Text, message, text};
use serde::{Deserialize, Serialize};

/// It adds nothing to a position.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EndlessState {}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EndlessRecords {
    best: Bests,
    /// The exponent of the largest tile made.
    largest: u8,
    longest_chain: u8,
}

impl Progress for EndlessRecords {
    fn unite(&mut self, other: &Self) {
        self.best.unite(&other.best);
        self.largest = self.largest.max(other.largest);
        self.longest_chain = self.longest_chain.max(other.longest_chain);
    }

    fn since(&self, earlier: &Self) -> Self {
        EndlessRecords {
            best: self.best.since(&earlier.best),
            largest: if_new(self.largest, earlier.largest),
            longest_chain: if_new(self.longest_chain, earlier.longest_chain),
        }
    }

    fn essentials(&self) -> Self {
        EndlessRecords { best: self.best.without_links(), ..*self }
    }

    fn check(&self) -> Result<(), Damage> {
        Damage::unless(usize::from(self.longest_chain) <= CELLS, text!(damage_longest_chain))?;
        tiles::check_exponent(self.largest)
    }
}

impl ModeRules for EndlessState {
    type Records = EndlessRecords;
    type Diary = Nothing;
    type Search = Lookahead<Self>;

    const MODE: ModeInfo = ModeInfo {
        key: "connect-it",
        name: message!(endless),
        undo_depth: 100,
        restarts: false,
        places: Places::USUAL,
        hints: true,
        links: LinkRules::POSITIONS,
        migrations: &[turns_to_logs, numbers_to_ids],
    };

    fn search(position: &Position<Self>) -> Lookahead<Self> {
        Lookahead::new(position.board, position.state.clone())
    }

    fn record(records: &mut EndlessRecords, turn: &Turn<Position<Self>>, merge: &Merge) {
        records.best.enter(Best::of(turn, turn.position.score));
        if turn.aid.is_dealt() {
            records.largest = records.largest.max(merge.made);
            records.longest_chain = records.longest_chain.max(merge.chain.len() as u8);
        }
    }
}

#[derive(Default)]
pub struct Endless {
    pub(super) playfield: Playfield<EndlessState>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Reset,
}

impl GameCommand for Command {}

/// For the home screen: the bottom left of the board, where the large tiles gather.
fn picture(position: Option<&Position<EndlessState>>, scene: &mut Scene) {
    const SAMPLE: [u8; 9] = [1, 5, 2, 4, 4, 5, 9, 4, 7];
    let grid = Grid { area: scene.area, size: 3 };
    for (cell, sample) in SAMPLE.into_iter().enumerate() {
        let exponent = position.map_or(sample, |position| position.board.0[(cell / 3 + 2) * SIZE + cell % 3]);
        scene.tile(grid.center(cell), grid.pitch() * 0.92, exponent);
    }
}

impl Play for Endless {
    fn enter(&mut self, _: Arrival, services: &mut Services) {
        self.playfield.clear();
        self.playfield.session.deal_if_none(services);
    }

    fn draw(&self, scene: &mut Scene, services: &Services) {
        let session = &self.playfield.session;
        let Some(turn) = session.turn() else { return };
        let records = &session.ledger().records;
        let score = turn.position.score;
        let best = records.best.against(turn.aid);
        let counted = self.playfield.counted(scene);
        let best_name = best.aid.mark(text!(figure_best));
        let mut screen = parts::play_screen(session, Button::new(text!(endless_reset), Command::Reset));
        screen.figures = vec![
            Figure::counting(text!(figure_score), score, counted),
            Figure::counting(best_name, best.score, counted.filter(|_| best.score == score)),
        ];
        self.playfield.draw(scene, screen, services);
    }

    fn input(&mut self, input: &Input, services: &mut Services) -> bool {
        let best = self.playfield.session.ledger().records.best.dealt;
        let handled = self.playfield.input(input, services);
        if handled == Handled::Moved && self.playfield.session.ledger().records.best.dealt.overtakes(&best) {
            self.playfield.session.timeline.celebrate();
        }
        handled != Handled::Ignored
    }

    fn command(&mut self, command: &AnyCommand, services: &mut Services) {
        let Some(command) = command.get() else { return };
        match command {
            Command::Reset => self.playfield.session.deal_again(text!(new_board_dealt), services),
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

    fn scripts(&self) -> &'static [Script] {
        &[scripts::LARGEST_TILE]
    }
}

const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(endless_help_chain),
        show: |scene, moment| {
            demo::show(scene, EndlessState {}, [1, 4, 5, 3, 3, 1, 4, 2, 3], &[3, 4, 8], moment);
            text!(demo_three_eights)
        },
    },
    Demo {
        sentence: message!(endless_help_sum),
        show: |scene, moment| {
            demo::show(scene, EndlessState {}, [3, 5, 1, 2, 4, 2, 1, 2, 2], &[3, 7, 5, 8], moment);
            text!(demo_four_fours)
        },
    },
    Demo {
        sentence: message!(endless_help_back),
        show: |scene, moment| {
            demo::show(scene, EndlessState {}, [2, 1, 3, 5, 2, 1, 4, 4, 4], &[6, 7, 8, 7], moment);
            text!(demo_two_sixteens)
        },
    },
];

impl HomeCard for Endless {
    fn card(&self, scene: &mut Scene, _: &Services) -> Text {
        picture(self.playfield.session.position(), scene);
        match self.playfield.session.position().filter(|position| position.score > 0) {
            Some(position) => text!(endless_card_score, score = position.score),
            None => text!(endless_card_new),
        }
    }

    fn demos(&self) -> &'static [Demo] {
        DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(endless_help_score), message!(endless_help_buttons), message!(help_marks)]
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!(endless_help_keys))
    }
}

impl Records for Endless {
    fn statistics(&self, _: &Services) -> Vec<Item> {
        let Ledger { records, totals, .. } = self.playfield.session.ledger();
        let largest = (records.largest > 0).then(|| short_label(records.largest).into());
        let bests = vec![
            (text!(statistic_best_score), records.best.dealt.text()),
            (text!(largest_tile), largest),
            (text!(endless_longest_chain), statistics::if_any(records.longest_chain)),
            (text!(statistic_from_links), records.best.linked.text()),
        ];
        vec![
            statistics::figures([bests, statistics::totals(totals, None)].concat()),
            statistics::tiles_reached(text!(chart_tiles), &ROUND, 6, records.largest),
        ]
    }
}

impl Replays for Endless {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.playfield.session, &|Turn { position, .. }, _| Portrait {
            board: view::small(&position.board, theme),
            standing: text!(
                history_tile_and_score,
                tile = short_label(position.board.largest()),
                score = position.score
            ),
            best: None,
            has_review: false,
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }
}

impl HasSession for Endless {
    fn session(&self) -> &dyn AnySession {
        &self.playfield.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.playfield.session
    }
}

impl Links for Endless {}
