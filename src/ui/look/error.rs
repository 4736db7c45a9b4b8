//! Why a text is no look.

use crate::ui::theme::THEMES;
use crate::words::format::{list, quoted};
use crate::words::{Text, text};
use serde_json::Value as Json;

#[derive(Debug)]
pub enum LookError {
    TooLarge,
    NotText,
    NoBraces,
    CutShort,
    NotJson { line: usize },
    NotAnObject,
    UnknownKey(String),
    WrongValue { key: &'static str, wanted: Wanted, found: Json },
}

#[derive(Debug)]
pub enum Wanted {
    Colour,
    Number { least: u32, most: u32 },
    Theme,
}

fn wrong_value(key: String, wanted: Wanted, found: &Json) -> Text {
    let found = match found {
        Json::String(text) => text!(look_found_text, text = quoted(text)),
        Json::Array(_) => text!(look_found_list),
        Json::Object(_) => text!(look_found_object),
        _ => Text::verbatim(found),
    };
    match wanted {
        Wanted::Colour => text!(look_needs_colour, key, found),
        Wanted::Number { least, most } => text!(look_needs_number, key, least, most, found),
        Wanted::Theme => {
            text!(look_needs_theme, key, themes = list(THEMES.iter().map(|theme| Text::verbatim(theme.id))), found)
        }
    }
}

impl From<LookError> for Text {
    fn from(error: LookError) -> Text {
        match error {
            LookError::TooLarge => text!(look_too_large),
            LookError::NotText => text!(look_not_text),
            LookError::NoBraces => text!(look_no_braces),
            LookError::CutShort => text!(look_cut_short),
            LookError::NotJson { line } => text!(look_not_json, line = line.to_string()),
            LookError::NotAnObject => text!(look_not_object),
            LookError::UnknownKey(key) => text!(look_unknown_key, key = quoted(&key)),
            LookError::WrongValue { key, wanted, found } => wrong_value(key.into(), wanted, &found),
        }
    }
}
