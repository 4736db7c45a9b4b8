//! The field `lang`, which any link may have. It is taken out first, so that no game sees it.

use super::LinkError;
use super::pasted::{fragment, has_a_field, is_a_tracker, plain, unbroken};

const NAME: &str = "lang";
/// Every other link has one of these, or is a scramble.
const OTHER_NAMES: [&str; 2] = ["game", "progress"];

#[derive(Debug, PartialEq)]
pub struct Parts {
    pub tag: Option<String>,
    /// The link without that. `None` if it has nothing else.
    pub rest: Option<String>,
}

/// Up to the first word or mark after it. Mail breaks lines at hyphens.
fn tag_in(value: &str) -> String {
    let joined = Vec::from_iter(value.split('-').map(str::trim_start)).join("-");
    let end = joined.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).unwrap_or(joined.len());
    joined[..end].trim_end_matches(['-', '_']).into()
}

pub fn split(text: &str) -> Result<Parts, LinkError> {
    let mut clean = plain(text, &OTHER_NAMES)?;
    // Looking for it from the start would take a redirector's own for the link's.
    let names: &[&str] = if has_a_field(&clean, &OTHER_NAMES) { &OTHER_NAMES } else { &[NAME] };
    if names == [NAME] {
        clean = plain(text, names)?;
    }
    // After a question mark it belongs to some other site's address.
    let is_language = |field: &&str| {
        field.split_once('=').is_some_and(|(name, _)| !name.contains('?') && has_a_field(&format!("{name}="), &[NAME]))
    };
    let (languages, mut others): (Vec<_>, Vec<_>) = fragment(&clean, names).split('&').partition(is_language);
    others.retain(|field| !field.trim().is_empty() && !is_a_tracker(&unbroken(field.split('=').next().unwrap_or(""))));
    match languages[..] {
        [] => Ok(Parts { tag: None, rest: Some(text.into()) }),
        [field] => Ok(Parts {
            tag: field.split_once('=').map(|(_, value)| tag_in(value)),
            rest: (!others.is_empty()).then(|| others.join("&")),
        }),
        _ => Err(LinkError::RepeatedField(NAME.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_taken_out_of_links_as_people_paste_them() {
        for (text, tag, rest) in [
            ("https://example.org/#LANG=pt-BR.", "pt-br", None),
            ("Try lang=de and tell me", "de", None),
            ("_lang=de_", "de", None),
            ("https://example.org/#lang=de&utm_source=x#fbclid=x", "de", None),
            ("https://l.example.com/l.php?u=https%3A%2F%2Fexample.org%2F%23lang%3Dde&h=AT0", "de", None),
            ("game=2048&seed=7&lang=de, if you dare", "de", Some("game=2048&seed=7")),
            ("la\nng=pt-\nBR&amp;game=2048", "pt-br", Some("game=2048")),
            ("l.php?lang=fr&u=%23game%3D2048%26lang%3Dja", "ja", Some("game=2048")),
            ("https://example.org/#1%202%203/4%205%206/7%200%208&lang=de", "de", Some("1 2 3/4 5 6/7 0 8")),
            ("#progress=ABC&lang=ru", "ru", Some("progress=abc")),
        ] {
            assert_eq!(split(text), Ok(Parts { tag: Some(tag.into()), rest: rest.map(String::from) }), "{text}");
        }
    }

    #[test]
    fn another_sites_language_is_not_ours() {
        for text in
            ["https://example.com/me?lang=ja", "https://example.org/?a=1&lang=de#game=2048", "game=2048&slang=x"]
        {
            assert_eq!(split(text), Ok(Parts { tag: None, rest: Some(text.into()) }));
        }
        assert_eq!(split("lang=de&lang=fr"), Err(LinkError::RepeatedField("lang".into())));
    }
}
