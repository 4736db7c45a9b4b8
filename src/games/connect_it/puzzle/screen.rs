//! What stands around a puzzle's board.

use super::advice::Fewest;
use super::grade::Grade;
use super::levels;
use super::retrace::LastWinnable;
use super::rules::{Origin, Puzzle};
use super::{Command, Puzzles};
use crate::games::parts;
use crate::session::rules::Rules;
use crate::session::turn::{Aid, Turn};
use crate::ui::action::Action;
use crate::ui::play_screen::{Figure, Goal, PlayScreen, Task};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::format::number;
use crate::words::{Text, text};

impl Origin {
    pub(super) fn title(self) -> Text {
        self.level().map_or(text!(puzzle), |number| text!(level, number))
    }

    /// Its chapter, its grade, or that a link has given it.
    pub(super) fn kind(self) -> Text {
        match self {
            Origin::Level(number) => levels::chapter_of(number).name.into(),
            Origin::Seed(seed) => Grade::of(seed).name().into(),
            Origin::Board => text!(puzzle_from_a_link),
        }
    }
}

impl Puzzle {
    pub(super) fn is_stuck(&self) -> bool {
        !self.is_win() && !self.board.has_move()
    }
}

fn task(turn: &Turn<Puzzle>, fewest: Fewest) -> Task {
    let note = match fewest {
        Fewest::Pending => text!(solver_pending),
        Fewest::Unsolvable => text!(puzzle_note_unsolvable),
        Fewest::TooLarge if turn.moves == 0 => text!(puzzle_note_too_large),
        // A later position may have a hint.
        Fewest::TooLarge => text!(puzzle_note_unknown),
        Fewest::Moves(count) if turn.position.state.origin == Origin::Board => text!(puzzle_note_fewest, count),
        Fewest::Moves(_) if turn.aid != Aid::None => text!(puzzle_note_hinted),
        Fewest::Moves(count) => text!(puzzle_note_three_stars, count),
    };
    let dots = if let Fewest::Moves(count) = fewest { count } else { 0 };
    Task { title: text!(puzzle_task), dots, moves: turn.moves, note }
}

impl Puzzles {
    pub(super) fn play_screen(&self, turn: &Turn<Puzzle>, scene: &mut Scene) -> PlayScreen {
        let (session, position) = (&self.playfield.session, &turn.position);
        let origin = position.state.origin;
        let restart = Button::new(text!(puzzle_restart), Command::Restart).enabled(session.ledger().can_undo());
        let stuck = if turn.moves > 0 { text!(puzzle_stuck) } else { text!(puzzle_never_winnable) };
        let mut screen = PlayScreen {
            title: origin.title(),
            subtitle: origin.kind(),
            figures: vec![
                Figure::new(text!(figure_moves), number(turn.moves)),
                Figure::new(text!(figure_tiles_left), position.board.tiles().into()),
            ],
            goal: Some(Goal::Task(task(turn, self.fewest()))),
            caption: origin.level().map_or(text!(puzzle_caption), |number| levels::chapter_of(number).idea.into()),
            news: self.why_no_hint().or(position.is_stuck().then_some(stuck)),
            ..parts::play_screen(session, restart)
        };
        let mut replace = |action: Action, button: Button| {
            screen.buttons.iter_mut().filter(|it| it.action == action).for_each(|it| *it = button.clone())
        };
        if let Some(LastWinnable::MovesBack(_)) = self.last_winnable() {
            replace(Action::Hint, Button::new(text!(puzzle_go_back), Command::GoBack).key('h').main());
        } else if position.is_stuck() && session.ledger().can_undo() {
            replace(Action::Undo, parts::undo_button(session).main());
        }
        if self.fewest() == Fewest::Pending || self.is_looking_back() {
            scene.animate();
        }
        screen
    }
}
