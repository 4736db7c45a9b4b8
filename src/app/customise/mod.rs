//! What the controls of the Customise pages do.

mod sheets;

use super::App;
use crate::drawing::shape::Color;
use crate::games::sample;
use crate::protocol::event::Key;
use crate::protocol::output::Request;
use crate::ui::action::{Action, Dial, Edit, Page, Sheet, cycle};
use crate::ui::field::Field;
use crate::ui::gesture::Input;
use crate::ui::look::parameters::{Kind, PARAMETERS, Range, Unit, Value};
use crate::ui::look::shade::{AXES, Shade};
use crate::ui::look::{Look, warning};
use crate::ui::theme::{THEMES, ThemeChoice};
use crate::words::format::quoted;
use crate::words::{message, text};

/// With room for spaces around what is pasted.
const HEX_LIMIT: usize = 10;
const ZOOMS: [u32; 6] = [100, 110, 125, 150, 175, 200];

#[derive(Default)]
pub struct Customiser {
    /// How far the sample has played, while it plays.
    playing: Option<f32>,
    /// The parameter last changed. Undo takes back a run of changes to one as a whole.
    last_changed: Option<usize>,
    picker: Option<Picker>,
}

/// What the colour alone does not tell: the hue of a grey, and a half-typed text.
#[derive(Clone)]
struct Picker {
    color: Color,
    shade: Shade,
    hex: Field,
}

impl Picker {
    fn of(color: Color) -> Picker {
        Picker { color, shade: Shade::of(color), hex: Field::offering(&color.css(), HEX_LIMIT) }
    }
}

impl App {
    pub(super) fn enter_sheet(&mut self, sheet: Sheet) {
        self.customiser = Customiser::default();
        match sheet {
            Sheet::First | Sheet::Times => self.play_sample(),
            Sheet::Json => self.services.requests.push(Request::Copy {
                text: self.look().text(),
                done: self.services.language.line(message!(customise_copied)),
            }),
            _ => {}
        }
    }

    pub(super) fn advance_sample(&mut self, milliseconds: f32) {
        if let Some(played) = self.customiser.playing {
            let end = sample::duration(self.look().theme().times);
            self.customiser.playing = Some(played + milliseconds).filter(|&played| played < end);
        }
    }

    fn play_sample(&mut self) {
        self.customiser.playing.get_or_insert(0.0);
    }

    pub(super) fn customise(&mut self, action: Action) {
        let look = self.look();
        match action {
            Action::Set(dial, position) => self.turn(dial, |_| position),
            Action::Nudge(dial, steps) => self.turn(dial, |position| position.saturating_add_signed(steps.into())),
            Action::Edit(Edit::PlaySample) => self.play_sample(),
            Action::Edit(Edit::Paste) => self.services.requests.push(Request::Paste),
            Action::Edit(Edit::SubmitHex) => self.submit_hex(),
            Action::Edit(Edit::StepStart(steps)) => {
                let start = cycle(&THEMES.each_ref(), look.start, steps);
                let is_loss = look != look.starting_from(look.start);
                // However often it is stepped, one Undo leads back to the player's own colours.
                self.change_look(
                    look.starting_from(start),
                    ThemeChoice::Own,
                    is_loss || !self.settings.can_undo_look(),
                );
                self.customiser.last_changed = None;
                if is_loss {
                    self.services.notices.reply(text!(customise_colours_replaced));
                }
            }
            Action::Edit(Edit::Reset) => {
                self.change_look(Look::of(look.start), self.settings.theme_choice(), true);
                self.customiser.last_changed = None;
                self.services.notices.reply(text!(customise_was_reset));
            }
            Action::Undo => {
                self.set(|settings| settings.undo_look());
                self.customiser.last_changed = None;
                self.services.notices.announce(text!(undone));
            }
            _ => {}
        }
    }

    pub(super) fn paste_on_sheet(&mut self, text: &str) {
        if let Some((index, picker)) = self.picker().filter(|_| !text.contains('{')) {
            return self.take_hex(index, text, picker.color);
        }
        self.customiser.last_changed = None;
        let outcome = self.read_look(text.as_bytes());
        self.services
            .notices
            .reply(outcome.map_or_else(|cause| text!(look_refused, cause), |()| text!(customise_applied)));
    }

    /// Moves a slider from its position to the one that `to` gives.
    fn turn(&mut self, dial: Dial, to: impl Fn(u32) -> u32) {
        let turned = |range: Range, value: u32| range.value_at(to(range.position(value)));
        match (dial, self.picker()) {
            (Dial::Parameter(index), _) => {
                let Kind::Number(place, range) = PARAMETERS[index].kind else { return };
                self.set_parameter(index, Value::Number(turned(range, *place(&mut self.look()))));
                if range.unit == Unit::Milliseconds {
                    self.play_sample();
                }
            }
            (Dial::Axis(axis), Some((index, Picker { shade, .. }))) => {
                let shade = shade.with(axis, turned(AXES[axis].1, shade.0[axis]));
                self.pick(index, Picker { shade, ..Picker::of(shade.color()) });
            }
            _ => {}
        }
    }

    /// For Ctrl with plus, minus and 0, on any screen.
    pub(super) fn zoom(&mut self, key: Key) {
        let (size, mut steps) = (self.look().text_size, ZOOMS.into_iter());
        let size = match key {
            Key::ZoomIn => steps.find(|&step| step > size).unwrap_or(size),
            Key::ZoomOut => steps.rfind(|&step| step < size).unwrap_or(size),
            _ => ZOOMS[0],
        };
        if let Some(index) = PARAMETERS.iter().position(|parameter| parameter.key == "text_size") {
            self.set_parameter(index, Value::Number(size));
        }
        self.services.notices.report(text!(text_size_set, percent = size));
    }

    fn set_parameter(&mut self, index: usize, value: Value) {
        let (before, mut look) = (self.look(), self.look());
        PARAMETERS[index].set(&mut look, value);
        let choice = if look.theme() == before.theme() { self.settings.theme_choice() } else { ThemeChoice::Own };
        if self.change_look(look, choice, self.customiser.last_changed != Some(index)) {
            self.customiser.last_changed = Some(index);
        }
        if let (None, Some(new)) = (warning(&before.theme()), warning(&look.theme())) {
            self.services.notices.announce(new);
        }
    }

    /// On a colour's page: that parameter's index, and its picker. Undo or another window may have changed the colour.
    fn picker(&self) -> Option<(usize, Picker)> {
        let Page::Customise(Sheet::Colour(index)) = self.navigation.page() else { return None };
        let Value::Colour(color) = PARAMETERS[index].get(self.look()) else { return None };
        let kept = self.customiser.picker.clone().filter(|picker| picker.color == color);
        Some((index, kept.unwrap_or_else(|| Picker::of(color))))
    }

    fn pick(&mut self, index: usize, picker: Picker) {
        self.set_parameter(index, Value::Colour(picker.color));
        self.customiser.picker = Some(picker);
    }

    /// Returns whether the hex field took the input. The colour follows as soon as the text is one.
    pub(super) fn edit_hex(&mut self, input: &Input) -> bool {
        let Some((index, mut picker)) = self.picker() else { return false };
        match input {
            Input::Text(text) if text.contains('{') => self.paste_on_sheet(text),
            // The space is for the buttons.
            Input::Key(Key::Char(' ')) => {}
            _ if picker.hex.edit(input) => {
                let typed = Color::from_hex(&picker.hex.text).map_or(picker.clone(), Picker::of);
                self.pick(index, Picker { hex: picker.hex, ..typed });
            }
            _ => return false,
        }
        true
    }

    fn submit_hex(&mut self) {
        if let Some((index, picker)) = self.picker() {
            self.take_hex(index, &picker.hex.text, picker.color);
        }
    }

    fn take_hex(&mut self, index: usize, text: &str, otherwise: Color) {
        let color = Color::from_hex(text);
        self.pick(index, Picker::of(color.unwrap_or(otherwise)));
        if color.is_none() {
            self.services.notices.reply(text!(customise_no_colour, text = quoted(text)));
        }
    }
}
