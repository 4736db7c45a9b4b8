//! The languages, and which of them suits a player.

use super::catalogue::{Catalogue, LANGUAGES};
use super::format::{list, quoted};
use super::{Message, Text, text};
use fluent_langneg::NegotiationStrategy;
use fluent_langneg::negotiate::filter_matches;
use unic_langid::LanguageIdentifier;

/// By its place in the list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Language = Language(0);
    /// Accented and 40% longer, for tests.
    #[cfg(feature = "bench")]
    pub const PSEUDO: Language = Language(LANGUAGES);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES).map(Language)
    }

    /// For the first of these tags that has one. `pt-PT` finds `pt-BR`, and `zh-CN` finds `zh-Hans`.
    pub fn matching(tags: &[String]) -> Option<Language> {
        let wanted: Vec<LanguageIdentifier> = tags.iter().filter_map(|tag| tag.parse().ok()).collect();
        // `und` stands for any language.
        let wanted = Vec::from_iter(wanted.into_iter().filter(|tag| !tag.language.is_empty()));
        let spoken: Vec<LanguageIdentifier> = Language::all().filter_map(|it| it.tag().parse().ok()).collect();
        let found = filter_matches(&wanted, &spoken, NegotiationStrategy::Lookup).pop()?;
        Language::all().zip(&spoken).find(|&(_, tag)| tag == found).map(|(language, _)| language)
    }

    /// For a tag that a link gives. The error lists the languages.
    pub fn asked_for(tag: &str) -> Result<Language, Text> {
        Language::matching(&[tag.into()]).ok_or_else(|| {
            let languages = list(Language::all().map(|language| Text::verbatim(language.tag())));
            text!(link_unknown_language, language = quoted(tag), languages)
        })
    }

    /// As in HTML's `lang`.
    pub fn tag(self) -> &'static str {
        Catalogue::at(self.0).tag
    }

    /// In the language itself. It is known without unpacking the catalogue.
    pub fn name(self) -> &'static str {
        Catalogue::at(self.0).name
    }

    /// For a message of one plain line, where a `&'static str` is needed.
    pub fn line(self, message: Message) -> &'static str {
        Catalogue::patterns(self.0)[usize::from(message.0)]
    }

    pub(super) fn plural(self, number: u128) -> &'static str {
        Catalogue::at(self.0).plural(number)
    }

    /// All that its messages can show.
    #[cfg(test)]
    pub fn characters(self) -> impl Iterator<Item = char> {
        Catalogue::patterns(self.0).iter().flat_map(|pattern| pattern.chars()).filter(|it| !it.is_control())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matching(tags: &str) -> Option<&'static str> {
        Language::matching(&Vec::from_iter(tags.split(',').map(String::from))).map(Language::tag)
    }

    #[test]
    fn the_first_language_of_a_list_that_is_spoken_here_wins() {
        for (tags, found) in [
            ("de-AT", "de"),
            ("tlh,fr-BE,en", "fr"),
            ("en-GB,de", "en"),
            ("pt", "pt-BR"),
            ("pt_PT,es", "pt-BR"),
            ("es-419", "es"),
            ("zh", "zh-Hans"),
            ("zh-CN", "zh-Hans"),
            ("zh-Hans-SG", "zh-Hans"),
            ("C,,und,TR-tr", "tr"),
        ] {
            assert_eq!(matching(tags), Some(found), "{tags}");
        }
        assert_eq!(["tlh-US,jbo", "", "POSIX", "und", "zh-Hant"].map(matching), [None; 5]);
        assert!(Language::all().all(|language| matching(language.tag()) == Some(language.tag())));
    }
}
