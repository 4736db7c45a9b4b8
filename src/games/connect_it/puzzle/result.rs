//! The card that a solved puzzle gets.

use super::advice::Fewest;
use super::grade::Grade;
use super::levels;
use super::records::stars_for;
use super::rules::{Origin, Puzzle};
use super::{Command, Puzzles};
use crate::basics::medal::{MOST_STARS, Medal};
use crate::games::parts;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::Action;
use crate::ui::menu::{Headline, Outcome, Prize};
use crate::ui::widgets::Button;
use crate::words::format::sentences;
use crate::words::{Text, text};

impl Puzzles {
    /// A link's board has none, since it can be any.
    fn stars(&self, turn: &Turn<Puzzle>) -> Option<u8> {
        let Fewest::Moves(fewest) = self.fewest() else { return None };
        (turn.position.state.origin != Origin::Board).then(|| stars_for(turn.moves, fewest, turn.aid != Aid::None))
    }

    fn judgement(&self, turn: &Turn<Puzzle>) -> Text {
        match (self.stars(turn), self.fewest()) {
            (Some(1), _) => text!(puzzle_result_hinted),
            (Some(2), Fewest::Moves(count)) => text!(puzzle_result_longer, count),
            (_, Fewest::Moves(count)) if turn.moves > count => text!(puzzle_result_fewest, count),
            (_, Fewest::Moves(_)) => text!(puzzle_result_shortest),
            (_, Fewest::Pending) => text!(solver_pending),
            (_, Fewest::Unsolvable | Fewest::TooLarge) => text!(puzzle_result_beyond_solver),
        }
    }

    /// For a screen reader.
    pub(super) fn solved_news(&self, turn: &Turn<Puzzle>) -> Text {
        let stars = self.stars(turn).map(|count| text!(level_stars, count));
        sentences([text!(puzzle_solved_spoken, count = turn.moves)].into_iter().chain(stars))
    }

    fn facts(&self, turn: &Turn<Puzzle>) -> Text {
        let origin = turn.position.state.origin;
        let Some(level) = origin.level() else { return origin.kind() };
        let records = self.records();
        if self.stars(turn) < Some(records.stars(level)) {
            return text!(puzzle_result_keeps, count = records.stars(level));
        }
        let count = records.stars_in(levels::numbers_in(levels::chapter_index(level)));
        text!(
            puzzle_result_chapter,
            chapter = origin.kind(),
            count,
            most = levels::PER_CHAPTER * usize::from(MOST_STARS)
        )
    }

    pub(super) fn outcome(&self, turn: &Turn<Puzzle>) -> Outcome {
        let origin = turn.position.state.origin;
        let moves = text!(move_count, count = turn.moves);
        Outcome {
            title: origin.level().map_or(text!(solved), |number| text!(level_solved, number)),
            headline: Headline {
                prize: self.stars(turn).map(|stars| Prize::Medal(Medal::Stars(stars))),
                shown: moves.clone(),
                spoken: moves,
            },
            verdict: self.judgement(turn),
            facts: self.facts(turn),
            main: match origin {
                Origin::Level(level @ ..levels::COUNT) => Button::new(text!(level_next), Command::Play(level + 1)),
                Origin::Seed(seed) => Button::new(text!(puzzle_another), Command::Deal(Grade::of(seed))),
                Origin::Level(_) | Origin::Board => Button::new(text!(puzzles_more), Command::ShowGrades),
            },
            others: vec![
                Button::new(text!(puzzle_play_again), Command::PlayAgain).enabled(turn.moves > 0),
                parts::watch_button(&self.playfield.session),
                Button::new(text!(puzzle_levels), Action::Back),
            ],
        }
    }
}
