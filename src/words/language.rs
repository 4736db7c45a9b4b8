//! From a [`Text`] to a string, by the tables that the build script makes of a catalogue.

use super::{Message, Text};
use Part::{Argument, Select, Words};

enum Part {
    Words(&'static str),
    /// By its index.
    Argument(u8),
    /// The variant that suits the argument of this index.
    Select(u8, &'static [Variant]),
}

struct Variant {
    key: Key,
    is_default: bool,
    parts: &'static [Part],
}

enum Key {
    Number(u32),
    /// A plural category, or a text.
    Name(&'static str),
}

struct Catalogue {
    /// The plural category of each number. From 100 on they repeat by hundreds.
    plurals: [&'static str; 200],
    /// For each message.
    patterns: &'static [&'static [Part]],
}

static ENGLISH: Catalogue = include!(concat!(env!("OUT_DIR"), "/english.rs"));
#[cfg(feature = "bench")]
static PSEUDO: Catalogue = include!(concat!(env!("OUT_DIR"), "/pseudo.rs"));

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub const ENGLISH: Language = Language(&ENGLISH);
    /// Accented and 40% longer, for tests.
    #[cfg(feature = "bench")]
    pub const PSEUDO: Language = Language(&PSEUDO);

    pub fn words(self, text: &Text) -> String {
        let mut written = String::new();
        self.write(text, &mut written);
        written
    }

    /// For a message of one plain line, where a `&'static str` is needed.
    pub fn line(self, message: Message) -> &'static str {
        match self.pattern(message) {
            [Words(words), ..] => words,
            _ => "",
        }
    }

    fn pattern(self, message: Message) -> &'static [Part] {
        self.0.patterns[usize::from(message.0)]
    }

    fn write(self, text: &Text, written: &mut String) {
        match text {
            Text::Message(message, arguments) => self.write_parts(self.pattern(*message), arguments, written),
            Text::Number(number) => written.push_str(&grouped(*number)),
            Text::Verbatim(text) => written.push_str(text),
        }
    }

    fn write_parts(self, parts: &[Part], arguments: &[Text], written: &mut String) {
        for part in parts {
            match *part {
                // A sentence that ends with the name Connect-it! needs no second stop.
                Words(".") if written.ends_with('!') => {}
                Words(words) => written.push_str(words),
                Argument(index) => self.write(&arguments[usize::from(index)], written),
                Select(index, variants) => {
                    let suited =
                        variants.iter().find(|variant| self.suits(&variant.key, &arguments[usize::from(index)]));
                    if let Some(variant) = suited.or_else(|| variants.iter().find(|variant| variant.is_default)) {
                        self.write_parts(variant.parts, arguments, written);
                    }
                }
            }
        }
    }

    fn suits(self, key: &Key, value: &Text) -> bool {
        match (key, value) {
            (&Key::Number(key), &Text::Number(number)) => u128::from(key) == number,
            (&Key::Name(key), &Text::Number(number)) => key == self.0.plurals[number.min(100 + number % 100) as usize],
            (&Key::Name(key), Text::Verbatim(text)) => key == text,
            _ => false,
        }
    }
}

/// `12,480`, and from a million millions on `1.84e19`.
fn grouped(number: u128) -> String {
    let digits = number.to_string();
    if digits.len() > 12 {
        return format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1);
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::text;
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

    const SOURCE: &str = include_str!("catalogues/en.ftl");

    /// Each message's name and attribute with its arguments, as a plain reading of the catalogue gives them.
    fn entries() -> Vec<(&'static str, Option<&'static str>, Vec<&'static str>)> {
        let mut entries: Vec<(&str, Option<&str>, Vec<&str>)> = Vec::new();
        for line in SOURCE.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").map(|(name, _)| (name, name.strip_prefix("    ."))) {
                Some((_, Some(attribute))) => entries.push((entries[entries.len() - 1].0, Some(attribute), Vec::new())),
                Some((name, None)) => entries.push((name, None, Vec::new())),
                None => {}
            }
            for argument in line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()) {
                let arguments = &mut entries.last_mut().unwrap().2;
                if !arguments.contains(&argument) {
                    arguments.push(argument);
                }
            }
        }
        entries
    }

    #[test]
    fn every_message_comes_out_as_fluents_own_runtime_gives_it() {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(SOURCE.into()).unwrap()).unwrap();
        assert_eq!(entries().len(), ENGLISH.patterns.len());

        for (index, (name, attribute, arguments)) in entries().into_iter().enumerate() {
            let message = bundle.get_message(name).unwrap();
            let pattern = attribute.map_or(message.value(), |it| Some(message.get_attribute(it)?.value())).unwrap();
            let numbers = [0u32, 1, 2, 5, 11, 21, 101, 901].map(Ok);
            for value in numbers.into_iter().chain(["up", "left", "on", "none"].map(Err)) {
                // Arguments differ, so that a mix-up shows.
                let values = (0..).map(|place| value.map(|number| number + place));
                let ours = values.clone().take(arguments.len()).map(|it| it.map_or_else(Text::verbatim, Text::from));
                let theirs = values.map(|it| it.map_or_else(FluentValue::from, FluentValue::from));
                let theirs = FluentArgs::from_iter(arguments.iter().copied().zip(theirs));
                let expected = bundle.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                assert_eq!(Language::ENGLISH.words(&Text::Message(Message(index as u16), ours.collect())), expected);
            }
        }
    }

    #[test]
    fn numbers_are_grouped_and_a_sentence_has_one_stop() {
        assert_eq!([0, 999, 1000, 12_480, 1 << 64].map(grouped), ["0", "999", "1,000", "12,480", "1.84e19"]);
        assert_eq!(Language::ENGLISH.words(&text!(climb_earned, count = 1001u32)), "Earned 1,001 moves.");
        assert_eq!(Language::ENGLISH.words(&text!(import_adds, records = text!(endless))), "It adds: Connect-it!");
    }

    #[cfg(feature = "bench")]
    #[test]
    fn the_pseudo_language_is_accented_and_two_fifths_longer() {
        let [english, pseudo] = [Language::ENGLISH, Language::PSEUDO].map(|language| {
            let plain = entries().into_iter().enumerate().filter(|(_, (_, _, arguments))| arguments.is_empty());
            plain.map(|(index, _)| language.words(&Message(index as u16).into())).collect::<String>()
        });
        let growth = pseudo.chars().count() as f32 / english.chars().count() as f32;
        assert!((0.39..0.41).contains(&(growth - 1.0)), "{growth}");
        assert!(!pseudo.contains(['a', 'e', 'i', 'o', 'u']));
    }
}
