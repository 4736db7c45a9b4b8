//! Puzzles on Home, in How to play, in Statistics and in History.

use super::Puzzles;
use super::levels;
use super::rules::PuzzleState;
use crate::basics::geometry::Grid;
use crate::games::connect_it::{demo, view};
use crate::games::demo::Demo;
use crate::games::history::{self, KeptGame, Portrait};
use crate::games::{HomeCard, Records, Replays, statistics};
use crate::services::Services;
use crate::session::rules::Rules;
use crate::ui::home::Completion;
use crate::ui::menu::Item;
use crate::ui::scene::Scene;
use crate::ui::theme::Theme;
use crate::words::{Message, Text, message, text};

const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(puzzle_help_goal),
        show: |scene, moment| {
            demo::show(scene, PuzzleState::default(), [0, 0, 0, 0, 2, 0, 2, 2, 2], &[6, 4, 8, 7], moment);
            text!(puzzle_task)
        },
    },
    Demo {
        sentence: message!(puzzle_help_falling),
        show: |scene, moment| {
            demo::show(scene, PuzzleState::default(), [0, 3, 0, 0, 1, 0, 1, 2, 3], &[4, 6], moment);
            text!(demo_eight_falls)
        },
    },
];

impl HomeCard for Puzzles {
    fn card(&self, scene: &mut Scene, _: &Services) -> Text {
        const PILE: [(usize, u8); 6] = [(1, 2), (4, 2), (5, 3), (6, 4), (7, 3), (8, 2)];
        let grid = Grid { area: scene.area, size: 3 };
        PILE.into_iter().for_each(|(cell, exponent)| scene.tile(grid.center(cell), grid.pitch() * 0.92, exponent));
        match self.next_level() {
            Some(1) if self.records().solved() == 0 => text!(puzzle_task),
            Some(number) => text!(puzzle_card_next, number, chapter = levels::chapter_of(number).name),
            None => text!(puzzle_card_done),
        }
    }

    fn completion(&self) -> Option<Completion> {
        Some(Completion { solved: self.records().solved(), levels: levels::COUNT })
    }

    fn demos(&self) -> &'static [Demo] {
        DEMOS
    }

    fn help(&self) -> &'static [Message] {
        &[message!(puzzle_help_stars), message!(puzzle_help_buttons), message!(puzzle_help_levels)]
    }

    fn key_help(&self) -> Option<Message> {
        Some(message!(endless_help_keys))
    }
}

impl Records for Puzzles {
    fn statistics(&self, _: &Services) -> Vec<Item> {
        let records = self.records();
        let progress = vec![
            (text!(puzzle_statistic_levels), Some(records.solved().into())),
            (text!(puzzle_statistic_stars), Some(records.stars_in(1..=levels::COUNT).into())),
        ];
        vec![
            statistics::figures([progress, statistics::totals(&self.playfield.session.ledger().totals, None)].concat()),
            Item::Message(text!(puzzle_reset_help)),
        ]
    }
}

impl Replays for Puzzles {
    fn kept_games(&self, theme: &Theme) -> Vec<KeptGame> {
        history::kept_games(&self.playfield.session, &|turn, _| {
            let (position, origin) = (&turn.position, turn.position.state.origin);
            let puzzle = if origin.level().is_some() { origin.title() } else { origin.kind() };
            // One tile tells no level from another.
            let level = origin.level().and_then(levels::level).filter(|_| position.is_win());
            Portrait {
                board: view::small(level.map_or(&position.board, |level| &level.board), theme),
                standing: match position.board.tiles() {
                    1 => text!(puzzle_standing_solved, puzzle),
                    count => text!(puzzle_standing, puzzle, count),
                },
                best: None,
                has_review: false,
            }
        })
    }

    fn draw_replay(&self, scene: &mut Scene) {
        self.playfield.draw_replay(scene);
    }
}
