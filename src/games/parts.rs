//! The parts of a play screen that follow from the session alone.

use crate::services::Services;
use crate::session::Session;
use crate::session::replay::Replay;
use crate::session::rules::Playable;
use crate::session::turn::Aid;
use crate::session::watching::Watching;
use crate::ui::action::{Action, Dial};
use crate::ui::play_screen::{Figure, PlayScreen, Tool};
use crate::ui::scene::Scene;
use crate::ui::slider::Slider;
use crate::ui::widgets::Button;
use crate::words::format::{duration, lines};
use crate::words::{Text, text};

/// The play time as a figure, unless clocks are hidden. The scene is woken for its next second.
pub fn clock<R: Playable>(session: &Session<R>, scene: &mut Scene, services: &Services) -> Option<Figure> {
    if !services.shows_clocks {
        return None;
    }
    if session.is_timed() {
        scene.wake_in((1000 - session.play_time() % 1000) as f32);
    }
    Some(Figure::new(text!(figure_time), duration(session.play_time())))
}

pub fn undo_button<R: Playable>(session: &Session<R>) -> Button {
    Button::new(text!(undo), Action::Undo).key('u').repeating().enabled(session.ledger().can_undo())
}

/// With Undo and Redo if the mode has them, Hint and, after them, the game's own button to start again.
pub fn play_screen<R: Playable>(session: &Session<R>, again: Button) -> PlayScreen {
    let redo = Button::new(text!(redo), Action::Redo).key('r').repeating().enabled(session.ledger().can_redo());
    let hint = Button::new(text!(hint), Action::Hint).key('h').enabled(R::MODE.hints && session.is_open());
    let practice = session.turn().filter(|turn| turn.aid == Aid::Practice).map(|_| text!(practice_caption));
    let news = lines(practice.into_iter().chain(session.way_back()));
    PlayScreen {
        title: R::MODE.name.into(),
        buttons: match R::MODE.undo_depth {
            0 => vec![hint, again],
            _ => vec![undo_button(session), redo, hint, again],
        },
        hint_progress: session.hint.progress(),
        news: (!news.is_empty()).then_some(news),
        ..PlayScreen::default()
    }
}

/// With the move's number, the slider and the buttons. The scene is woken for the next move.
pub fn replay_screen<R: Playable>(replay: &Replay<R>, scene: &mut Scene) -> PlayScreen {
    let step = |label: Text, steps: i8| Button::new(label, Action::Nudge(Dial::Replay, steps)).repeating();
    if let Some(milliseconds) = replay.next_in() {
        scene.wake_in(milliseconds);
    }
    PlayScreen {
        title: replay.title.into(),
        subtitle: R::MODE.name.into(),
        figures: vec![Figure::new(
            text!(figure_replay_move),
            text!(replay_progress, shown = replay.turn().moves, count = replay.last_turn().moves),
        )],
        tool: Some(Tool::Slider(Slider {
            label: text!(replay_position),
            value: replay.shown() as u32,
            most: replay.steps() as u32,
            dial: Dial::Replay,
            press: Action::PlayOrPause,
        })),
        buttons: vec![
            step(text!(replay_step_back), -1).enabled(replay.shown() > 0),
            step(text!(replay_step), 1).enabled(replay.shown() < replay.steps()),
            Button::new(
                if replay.next_in().is_some() { text!(replay_pause) } else { text!(replay_play) },
                Action::PlayOrPause,
            ),
            Button::new(text!(replay_speed), Action::NextReplaySpeed)
                .repeating()
                .detail(text!(replay_speed_factor, factor = replay.speed())),
        ],
        ..PlayScreen::default()
    }
}

pub fn watch_button<R: Playable>(session: &Session<R>) -> Button {
    Button::new(text!(watch), Action::Watch).enabled(session.can_watch())
}

pub fn review_button() -> Button {
    Button::new(text!(review_my_game), Action::Review)
}

/// Up from a result.
pub fn menu_button() -> Button {
    Button::new(text!(menu), Action::Back).key('q')
}

/// A result's verdict where there is no best to set it against.
pub fn without_a_best(aid: Aid) -> Text {
    match aid {
        Aid::Practice => text!(practice_caption),
        _ if aid.has_link() => text!(result_of_a_link),
        _ => text!(result_no_best),
    }
}
