//! A look as JSON: whole for people to pass on, and as its differences from the defaults in a save.

use super::Look;
use super::error::{LookError, Wanted};
use super::parameters::{Kind, PARAMETERS, Parameter, Range, Value};
use crate::drawing::shape::Color;
use crate::save::damage::Rejection;
use crate::ui::theme::Theme;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

/// The longest text that is read as a look, in bytes. A shell need pass on no more than one byte beyond it.
pub const LOOK_LIMIT: usize = 64_000;
const START: &str = "start_from";
/// What people may write for a theme's id.
const OTHER_NAMES: [(&str, &str); 2] = [("high contrast", "contrast"), ("colour-blind safe", "colour-blind")];

fn read(parameter: &Parameter, json: &Json) -> Result<Value, LookError> {
    let (value, wanted) = match parameter.kind {
        Kind::Colour(_) => (json.as_str().and_then(Color::from_hex).map(Value::Colour), Wanted::Colour),
        Kind::Number(_, Range { least, most, .. }) => {
            let is_valid =
                |number: &f64| number.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(number);
            let number = json.as_f64().filter(is_valid).map(|number| Value::Number(number as u32));
            (number, Wanted::Number { least, most })
        }
    };
    value.ok_or_else(|| LookError::WrongValue { key: parameter.key, wanted, found: json.clone() })
}

fn start(json: &Json) -> Result<&'static Theme, LookError> {
    let name = json.as_str().unwrap_or_default().trim().to_ascii_lowercase();
    let id = OTHER_NAMES.iter().find(|(other, _)| *other == name).map_or(name.as_str(), |(_, id)| id);
    Theme::by_id(id).ok_or_else(|| LookError::WrongValue { key: START, wanted: Wanted::Theme, found: json.clone() })
}

impl Look {
    /// `text_size` serves unless it has its own.
    fn from_json(json: &Json, text_size: u32) -> Result<Look, LookError> {
        let entries = json.as_object().ok_or(LookError::NotAnObject)?;
        let mut look = entries.get(START).map_or(Ok(Look::default()), |name| start(name).map(Look::of))?;
        look.text_size = text_size;
        for (key, json) in entries.iter().filter(|(key, _)| *key != START) {
            let parameter = PARAMETERS.iter().find(|parameter| parameter.key == key);
            let parameter = parameter.ok_or_else(|| LookError::UnknownKey(key.clone()))?;
            parameter.set(&mut look, read(parameter, json)?);
        }
        Ok(look)
    }

    pub fn read(text: &[u8]) -> Result<Look, LookError> {
        Look::default().replaced_by(text)
    }

    /// A text without the size of text leaves that as it is, since it is the player's and no part of a theme.
    pub fn replaced_by(&self, text: &[u8]) -> Result<Look, LookError> {
        if text.len() > LOOK_LIMIT {
            return Err(LookError::TooLarge);
        }
        let text = str::from_utf8(text).map_err(|_| LookError::NotText)?;
        // A message puts words around it, and a phone curls its quotes and hardens its spaces.
        let (first, _) = text.split_once('{').ok_or(LookError::NoBraces)?;
        let end = text.rfind('}').filter(|&end| end > first.len()).map_or(text.len(), |end| end + 1);
        let plain = text[first.len()..end].replace(['“', '”', '„'], "\"").replace('\u{a0}', " ");
        let json = serde_json::from_slice(plain.as_bytes()).map_err(|error| match error.is_eof() {
            true => LookError::CutShort,
            false => LookError::NotJson { line: first.matches('\n').count() + error.line() },
        })?;
        Look::from_json(&json, self.text_size)
    }

    fn entries(&self, with_defaults: bool) -> Vec<(&'static str, Json)> {
        let mut entries = vec![(START, self.start.id.into())];
        for parameter in &PARAMETERS {
            match parameter.get(*self) {
                value if !with_defaults && value == parameter.get(Look::of(self.start)) => {}
                Value::Colour(color) => entries.push((parameter.key, color.css().into())),
                Value::Number(number) => entries.push((parameter.key, number.into())),
            }
        }
        entries
    }

    /// Every parameter, one to a line.
    pub fn text(&self) -> String {
        let lines: Vec<String> =
            self.entries(true).iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}", lines.join(",\n"))
    }
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries(false))
    }
}

impl<'de> Deserialize<'de> for Look {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Look, D::Error> {
        Look::from_json(&Json::deserialize(deserializer)?, Look::default().text_size)
            .map_err(|error| D::Error::custom(Rejection::new(error)))
    }
}
