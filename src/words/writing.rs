//! From a [`Text`] to a string, by a language's patterns. `marks.rs` says how those are written.

use super::marks::{END, FIRST_ARGUMENT, KEY_END, MOST_ARGUMENTS, SELECT, VARIANT};
use super::{Language, Text, message, text};

/// Each is a whole character.
fn is_mark(byte: u8) -> bool {
    (FIRST_ARGUMENT..FIRST_ARGUMENT + MOST_ARGUMENTS).contains(&byte) || (SELECT..=END).contains(&byte)
}

/// From within a selector, what follows the next of its own marks of this kind.
fn after(wanted: u8, pattern: &str) -> &str {
    let mut depth = 0;
    for (index, byte) in pattern.bytes().enumerate() {
        match byte {
            _ if byte == wanted && depth == 0 => return &pattern[index + 1..],
            SELECT => depth += 1,
            END => depth -= 1,
            _ => {}
        }
    }
    ""
}

impl Language {
    pub fn words(self, text: &Text) -> String {
        let mut written = String::new();
        self.write(text, &mut written);
        written
    }

    fn write(self, text: &Text, written: &mut String) {
        match text {
            Text::Message(message, arguments) => self.write_pattern(self.line(*message), arguments, written),
            Text::Number(number) => self.write_number(*number, written),
            Text::Verbatim(text) => written.push_str(text),
        }
    }

    fn write_pattern(self, mut rest: &str, arguments: &[Text], written: &mut String) {
        let argument = |mark: u8| &arguments[usize::from(mark - FIRST_ARGUMENT)];
        while let Some(index) = rest.bytes().position(is_mark) {
            written.push_str(&rest[..index]);
            let mark = rest.as_bytes()[index];
            rest = &rest[index + 1..];
            match mark {
                SELECT => rest = self.suited_variant(argument(rest.as_bytes()[0]), rest),
                // The suited one has ended.
                VARIANT => rest = after(END, rest),
                END => {}
                _ => {
                    self.write(argument(mark), written);
                    // A sentence that ends with the name Connect-it!, or with a shortened word, needs no second stop.
                    if written.ends_with(['!', '.']) {
                        rest = rest.strip_prefix('.').unwrap_or(rest);
                    }
                }
            }
        }
        written.push_str(rest);
    }

    /// All from the start of its pattern on.
    fn suited_variant<'a>(self, value: &Text, mut rest: &'a str) -> &'a str {
        while let Some((key, pattern)) = after(VARIANT, rest).split_once(char::from(KEY_END)) {
            rest = pattern;
            if key.is_empty() || self.suits(key, value) {
                break;
            }
        }
        rest
    }

    fn suits(self, key: &str, value: &Text) -> bool {
        match value {
            &Text::Number(number) => key.parse().map_or(key == self.plural(number), |key: u32| number == key.into()),
            Text::Verbatim(text) => key == text,
            Text::Message(..) => false,
        }
    }

    /// `12,480`, and from a million millions on `1.84e19`.
    fn write_number(self, number: u128, written: &mut String) {
        let digits = number.to_string();
        let mark = match digits.len() {
            4 => message!(group_mark_in_four_digits),
            ..=12 => message!(group_mark),
            length => {
                let fraction = format!("{}e{}", &digits[1..3], length - 1);
                return self.write(&text!(decimal, whole = Text::verbatim(&digits[..1]), fraction), written);
            }
        };
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                written.push_str(self.line(mark));
            }
            written.push(digit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Message;
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

    fn source(language: Language) -> String {
        let path = |folder| format!("{}/src/words/{folder}/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
        ["catalogues", "cldr"].map(|folder| std::fs::read_to_string(path(folder)).unwrap()).join("\n")
    }

    /// Each message's name and attribute with its arguments, as a plain reading of the catalogue gives them.
    fn entries(source: &str) -> Vec<(&str, Option<&str>, Vec<&str>)> {
        let mut entries: Vec<(&str, Option<&str>, Vec<&str>)> = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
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
        entries.retain(|(name, ..)| *name != "language_name");
        entries
    }

    #[test]
    fn every_message_of_every_language_comes_out_as_fluents_own_runtime_gives_it() {
        let english = source(Language::ENGLISH);
        for language in Language::all() {
            let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap()]);
            bundle.set_use_isolating(false);
            bundle.add_resource(FluentResource::try_new(source(language)).unwrap()).unwrap();
            for (index, (name, attribute, arguments)) in entries(&english).into_iter().enumerate() {
                let message = bundle.get_message(name).unwrap();
                let pattern = attribute.map_or(message.value(), |it| Some(message.get_attribute(it)?.value())).unwrap();
                let numbers = [0u32, 1, 2, 5, 11, 21, 22, 101, 112, 901].map(Ok);
                for value in numbers.into_iter().chain(["up", "left", "on", "none"].map(Err)) {
                    // Arguments differ, so that a mix-up shows.
                    let values = (0..arguments.len() as u32).map(|place| value.map(|number| number + place));
                    let ours = values.clone().map(|it| it.map_or_else(Text::verbatim, Text::from));
                    let theirs = values.map(|it| it.map_or_else(FluentValue::from, FluentValue::from));
                    let theirs = FluentArgs::from_iter(arguments.iter().copied().zip(theirs));
                    let expected = bundle.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                    assert_eq!(language.words(&Text::Message(Message(index as u16), ours.collect())), expected);
                }
            }
        }
    }

    #[test]
    fn numbers_are_grouped_as_each_language_does() {
        let written = |tag| {
            let language = Language::asked_for(tag).unwrap();
            [999u128, 1000, 12_480, 1 << 64].map(|number| language.words(&number.into()))
        };
        assert_eq!(written("en"), ["999", "1,000", "12,480", "1.84e19"]);
        assert_eq!(written("de"), ["999", "1.000", "12.480", "1,84e19"]);
        assert_eq!(written("es"), ["999", "1000", "12.480", "1,84e19"]);
        assert_eq!(written("fr"), ["999", "1\u{202f}000", "12\u{202f}480", "1,84e19"]);
    }

    #[test]
    fn a_large_number_has_its_plural_form() {
        let russian = Language::asked_for("ru").unwrap();
        let moves = [1001u32, 1012, 1023].map(|count| russian.words(&text!(move_count, count)).replace('\u{a0}', " "));
        assert_eq!(moves, ["1 001 ход", "1 012 ходов", "1 023 хода"]);
    }

    #[test]
    fn a_sentence_has_one_stop() {
        let adds = |records: Text| Language::ENGLISH.words(&text!(import_adds, records));
        assert_eq!(adds(text!(endless)), "It adds: Connect-it!");
        assert_eq!(adds(Text::verbatim("2026 г.")), "It adds: 2026 г.");
    }

    #[cfg(feature = "bench")]
    #[test]
    fn the_pseudo_language_is_accented_and_two_fifths_longer() {
        let source = source(Language::ENGLISH);
        let [english, pseudo] = [Language::ENGLISH, Language::PSEUDO].map(|language| {
            let plain = entries(&source).into_iter().enumerate().filter(|(_, (_, _, arguments))| arguments.is_empty());
            plain.map(|(index, _)| language.words(&Message(index as u16).into())).collect::<String>()
        });
        let growth = pseudo.chars().count() as f32 / english.chars().count() as f32;
        assert!((0.39..0.41).contains(&(growth - 1.0)), "{growth}");
        assert!(!pseudo.contains(['a', 'e', 'i', 'o', 'u']));
    }
}
