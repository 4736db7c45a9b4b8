//! What the controls of the Customise pages do.

mod sheets;

use super::preferences::Preferences;
use crate::drawing::shape::Color;
use crate::games::sample;
use crate::protocol::event::Key;
use crate::protocol::output::Request;
use crate::services::Services;
use crate::ui::action::{Action, Dial, Edit, Sheet, cycle};
use crate::ui::gesture::Input;
use crate::ui::look::parameters::{Kind, PARAMETERS, Range, Unit, Value};
use crate::ui::look::shade::{AXES, Shade};
use crate::ui::look::{Look, warning};
use crate::ui::text_field::TextField;
use crate::ui::theme::{THEMES, ThemeChoice};
use crate::words::format::quoted;
use crate::words::{message, text};

/// With room for spaces around what is pasted.
const HEX_LIMIT: usize = 10;
const ZOOMS: [u32; 6] = [100, 110, 125, 150, 175, 200];

/// What the customiser changes, and tells the player by.
pub struct Context<'a> {
    pub preferences: &'a mut Preferences,
    pub services: &'a mut Services,
}

#[derive(Default)]
pub struct Customiser {
    /// How far the sample has played, while it plays.
    playing: Option<f32>,
    /// Undo takes back a run of changes to one part as a whole.
    last_changed: Option<Part>,
    picker: Option<Picker>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    /// With this index.
    Parameter(usize),
}

/// What the colour alone does not tell: the hue of a grey, and a half-typed text.
#[derive(Clone)]
struct Picker {
    color: Color,
    shade: Shade,
    hex: TextField,
    /// The look that the text has made, while that is still being typed and may turn out to be no colour.
    provisional: Option<Look>,
}

impl Picker {
    fn of(color: Color) -> Picker {
        Picker { color, shade: Shade::of(color), hex: TextField::offering(&color.css(), HEX_LIMIT), provisional: None }
    }
}

impl Customiser {
    pub fn enter(&mut self, sheet: Sheet, context: &mut Context) {
        *self = Customiser::default();
        match sheet {
            Sheet::First | Sheet::Times => self.play_sample(),
            Sheet::Json => context.services.copy(context.preferences.look().text(), message!(customise_copied)),
            _ => {}
        }
    }

    pub fn advance(&mut self, milliseconds: f32, preferences: &Preferences) {
        if let Some(played) = self.playing {
            let end = sample::duration(preferences.look().theme().times);
            self.playing = Some(played + milliseconds).filter(|&played| played < end);
        }
    }

    fn play_sample(&mut self) {
        self.playing.get_or_insert(0.0);
    }

    pub fn perform(&mut self, action: Action, sheet: Sheet, context: &mut Context) {
        let Context { preferences, services } = context;
        let look = preferences.look();
        match action {
            Action::Set(dial, position) => self.turn(dial, |_| position, sheet, context),
            Action::Nudge(dial, steps) => {
                self.turn(dial, |position| position.saturating_add_signed(steps.into()), sheet, context)
            }
            Action::Edit(Edit::PlaySample) => self.play_sample(),
            Action::Edit(Edit::Paste) => services.requests.push(Request::Paste),
            Action::Edit(Edit::SubmitHex) => {
                if let Some((index, picker)) = self.picker(sheet, look) {
                    self.take_hex(index, &picker.hex.text, picker.color, context);
                }
            }
            Action::Edit(Edit::StepStart(steps)) => {
                let start = cycle(&THEMES.each_ref(), look.start, steps);
                let is_loss = look != look.starting_from(look.start);
                self.change(Part::Start, look.starting_from(start), ThemeChoice::Own, context);
                if is_loss {
                    context.services.notices.reply(text!(customise_colours_replaced));
                }
            }
            Action::Edit(Edit::Reset) => {
                preferences.change_look(Look::of(look.start), preferences.settings.theme_choice(), true, services);
                self.last_changed = None;
                services.notices.reply(text!(customise_was_reset));
            }
            Action::Undo => {
                preferences.set(services, |settings| settings.undo_look());
                self.last_changed = None;
                self.picker = None;
                services.notices.announce(text!(undone));
            }
            _ => {}
        }
    }

    pub fn paste(&mut self, text: &str, sheet: Sheet, context: &mut Context) {
        if let Some((index, picker)) = self.picker(sheet, context.preferences.look()).filter(|_| !text.contains('{')) {
            return self.take_hex(index, text, picker.color, context);
        }
        self.last_changed = None;
        let reply = match context.preferences.look().replaced_by(text.as_bytes()) {
            Ok(look) => {
                context.preferences.adopt(look, context.services);
                text!(customise_applied)
            }
            Err(cause) => text!(look_refused, cause),
        };
        context.services.notices.reply(reply);
    }

    /// Moves a slider from its position to the one that `to` gives.
    fn turn(&mut self, dial: Dial, to: impl Fn(u32) -> u32, sheet: Sheet, context: &mut Context) {
        let mut look = context.preferences.look();
        let turned = |range: Range, value: u32| range.value_at(to(range.position(value)));
        match (dial, self.picker(sheet, look)) {
            (Dial::Parameter(index), _) => {
                let Kind::Number(place, range) = PARAMETERS[index].kind else { return };
                self.set_parameter(index, Value::Number(turned(range, *place(&mut look))), context);
                if range.unit == Unit::Milliseconds {
                    self.play_sample();
                }
            }
            (Dial::Axis(axis), Some((index, Picker { shade, .. }))) => {
                let shade = shade.with(axis, turned(AXES[axis].1, shade.0[axis]));
                self.pick(index, Picker { shade, ..Picker::of(shade.color()) }, context);
            }
            _ => {}
        }
    }

    /// For Ctrl with plus, minus and 0, on any screen.
    pub fn zoom(&mut self, key: Key, context: &mut Context) {
        let (size, mut steps) = (context.preferences.look().text_size, ZOOMS.into_iter());
        let size = match key {
            Key::ZoomIn => steps.find(|&step| step > size).unwrap_or(size),
            Key::ZoomOut => steps.rfind(|&step| step < size).unwrap_or(size),
            _ => ZOOMS[0],
        };
        if let Some(index) = PARAMETERS.iter().position(|parameter| parameter.key == "text_size") {
            self.set_parameter(index, Value::Number(size), context);
        }
        context.services.notices.report(text!(text_size_set, percent = size));
    }

    fn set_parameter(&mut self, index: usize, value: Value, context: &mut Context) {
        let before = context.preferences.look();
        let mut look = before;
        PARAMETERS[index].set(&mut look, value);
        let is_same_theme = look.theme() == before.theme();
        let choice = if is_same_theme { context.preferences.settings.theme_choice() } else { ThemeChoice::Own };
        self.change(Part::Parameter(index), look, choice, context);
        if let (None, Some(new)) = (warning(&before.theme()), warning(&look.theme())) {
            context.services.notices.announce(new);
        }
    }

    fn change(&mut self, part: Part, look: Look, choice: ThemeChoice, Context { preferences, services }: &mut Context) {
        if preferences.change_look(look, choice, self.last_changed != Some(part), services) {
            self.last_changed = Some(part);
        }
    }

    /// On a colour's page: that parameter's index, and its picker. Undo or another window may have changed the colour.
    fn picker(&self, sheet: Sheet, look: Look) -> Option<(usize, Picker)> {
        let Sheet::Colour(index) = sheet else { return None };
        let Value::Colour(color) = PARAMETERS[index].get(look) else { return None };
        let kept = self.picker.clone().filter(|picker| picker.color == color);
        Some((index, kept.unwrap_or_else(|| Picker::of(color))))
    }

    fn pick(&mut self, index: usize, picker: Picker, context: &mut Context) {
        self.set_parameter(index, Value::Colour(picker.color), context);
        self.picker = Some(picker);
    }

    /// Returns whether the hex field took the input.
    pub fn input(&mut self, input: &Input, sheet: Sheet, context: &mut Context) -> bool {
        let Some((index, mut picker)) = self.picker(sheet, context.preferences.look()) else { return false };
        match input {
            Input::Text(text) if text.contains('{') => self.paste(text, sheet, context),
            // The space is for the buttons.
            Input::Key(Key::Char(' ')) => {}
            _ if picker.hex.edit(input) => self.try_hex(index, picker, context),
            _ => return false,
        }
        true
    }

    /// The colour follows the text while that is one, and is otherwise as it was before the typing.
    fn try_hex(&mut self, index: usize, Picker { hex, provisional, .. }: Picker, context: &mut Context) {
        if provisional == Some(context.preferences.look()) {
            context.preferences.set(context.services, |settings| settings.undo_look());
        }
        let Some((_, before)) = self.picker(Sheet::Colour(index), context.preferences.look()) else { return };
        self.last_changed = None;
        let picker = match Color::from_hex(&hex.text).filter(|&typed| typed != before.color) {
            Some(typed) => {
                self.set_parameter(index, Value::Colour(typed), context);
                Picker { hex, provisional: Some(context.preferences.look()), ..Picker::of(typed) }
            }
            None => Picker { hex, provisional: None, ..before },
        };
        self.picker = Some(picker);
    }

    fn take_hex(&mut self, index: usize, text: &str, otherwise: Color, context: &mut Context) {
        let color = Color::from_hex(text);
        self.pick(index, Picker::of(color.unwrap_or(otherwise)), context);
        if color.is_none() {
            context.services.notices.reply(text!(customise_no_colour, text = quoted(text)));
        }
    }
}
