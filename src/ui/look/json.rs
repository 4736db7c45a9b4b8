//! A look as JSON: whole for people to pass on, and as its differences from the defaults in a save.

use super::Look;
use super::parameters::{Kind, PARAMETERS, Parameter, Range, Value};
use crate::drawing::shape::Color;
use crate::ui::theme::{THEMES, Theme};
use crate::words::format::quoted;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

/// The longest text that is read as a look, in bytes. A shell need pass on no more than one byte beyond it.
pub const LOOK_LIMIT: usize = 64_000;
const START: &str = "start_from";

fn read(parameter: &Parameter, json: &Json) -> Result<Value, String> {
    let (value, wanted) = match parameter.kind {
        Kind::Colour(_) => {
            (json.as_str().and_then(Color::from_hex).map(Value::Colour), "a colour like \"#ffaa00\"".into())
        }
        Kind::Number(_, Range { least, most, .. }) => {
            let is_valid =
                |number: &f64| number.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(number);
            let number = json.as_f64().filter(is_valid).map(|number| Value::Number(number as u32));
            (number, format!("a whole number from {least} to {most}"))
        }
    };
    value.ok_or_else(|| mistake(parameter.key, &wanted, json))
}

fn mistake(key: &str, wanted: &str, found: &Json) -> String {
    let found = match found {
        Json::String(text) => format!("the text {}", quoted(text)),
        Json::Array(_) => "a list".into(),
        Json::Object(_) => "an object".into(),
        _ => found.to_string(),
    };
    format!("\"{key}\" must be {wanted}, not {found}")
}

fn start(json: &Json) -> Result<&'static Theme, String> {
    let is_named = |theme: &&Theme| {
        json.as_str().is_some_and(|name| [theme.id, theme.name].iter().any(|it| it.eq_ignore_ascii_case(name.trim())))
    };
    let ids = || THEMES.each_ref().map(|theme| theme.id).join(", ");
    THEMES.iter().find(is_named).ok_or_else(|| mistake(START, &format!("one of {}", ids()), json))
}

impl Look {
    fn from_json(json: &Json) -> Result<Look, String> {
        let entries = json.as_object().ok_or("it is not a JSON object")?;
        let mut look = entries.get(START).map_or(Ok(Look::default()), |name| start(name).map(Look::of))?;
        for (key, json) in entries.iter().filter(|(key, _)| *key != START) {
            let parameter = PARAMETERS.iter().find(|parameter| parameter.key == key);
            let parameter = parameter.ok_or_else(|| format!("the key {} is unknown", quoted(key)))?;
            parameter.set(&mut look, read(parameter, json)?);
        }
        Ok(look)
    }

    /// The error is a cause, to go into a sentence.
    pub fn read(text: &[u8]) -> Result<Look, String> {
        if text.len() > LOOK_LIMIT {
            return Err("it is larger than 64 kB".into());
        }
        let text = str::from_utf8(text).map_err(|_| "it is not UTF-8 text")?;
        // A message puts words around it, and a phone curls its quotes and hardens its spaces.
        let (first, _) = text.split_once('{').ok_or("it holds no settings in braces, as Copy as JSON gives them")?;
        let end = text.rfind('}').filter(|&end| end > first.len()).map_or(text.len(), |end| end + 1);
        let plain = text[first.len()..end].replace(['“', '”', '„'], "\"").replace('\u{a0}', " ");
        let json = serde_json::from_slice(plain.as_bytes()).map_err(|error| match error.is_eof() {
            true => "it is cut short".into(),
            false => format!("line {} is not valid JSON", first.matches('\n').count() + error.line()),
        })?;
        Look::from_json(&json)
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
        Look::from_json(&Json::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
