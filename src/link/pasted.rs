//! Finds a link in what chat and mail programs, and the sentences around it, have made of it.

use super::error::LinkError;
use percent_encoding::percent_decode_str;

const LENGTH_LIMIT: usize = 8192;
/// Each redirector that a link passes escapes it once more.
const MOST_ESCAPES: usize = 5;
/// Added to addresses to follow who clicks them, as is all that begins with `utm_`.
const TRACKERS: [&str; 9] = ["fbclid", "gclid", "igsh", "igshid", "mc_cid", "mc_eid", "msclkid", "_hsenc", "_hsmi"];

/// In lower case, without escapes and without the invisible marks that are put into long words, nor a redirector's
/// address around it. That takes the `known` names of its fields.
pub fn plain(text: &str, known: &[&str]) -> Result<String, LinkError> {
    if text.len() > LENGTH_LIMIT {
        return Err(LinkError::TooLong { limit: LENGTH_LIMIT });
    }
    let mut text = text.to_ascii_lowercase();
    for _ in 0..MOST_ESCAPES {
        text = unescaped(&unwrapped(&text, known).unwrap_or(text));
    }
    text.retain(|c| !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'));
    // Each forwarding can escape it once more.
    while text.contains("&amp;") {
        text = text.replace("&amp;", "&");
    }
    // Form encoding writes a space as a plus.
    Ok(text.replace("&#38;", "&").replace("&#x26;", "&").replace('+', " "))
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase()
}

/// Whether a name before one of its `=` is among the `known` ones.
pub fn has_a_field(text: &str, known: &[&str]) -> bool {
    let is_known = |name: &str| known.contains(&unbroken(name).as_str());
    let ends_in_a_name = |before: &str| {
        let last_word = before.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next();
        let last_words = before.rsplit(|c: char| !c.is_alphanumeric() && !c.is_whitespace()).next();
        last_word.into_iter().chain(last_words).any(is_known)
    };
    text.rsplit('=').skip(1).any(ends_in_a_name)
}

/// If the link lies escaped in a part of an address: that part, and any other with a field of the link.
fn unwrapped(text: &str, known: &[&str]) -> Option<String> {
    let is_of_the_link =
        |part: &&str| has_a_field(&(0..MOST_ESCAPES).fold(part.to_string(), |part, _| unescaped(&part)), known);
    let parts: Vec<&str> = text.split(['&', '?']).filter(is_of_the_link).collect();
    let first = parts.first()?.rsplit('#').next()?;
    if has_a_field(first.split('%').next()?, known) || unescaped(first) == first {
        return None;
    }
    // A redirector's own name for it goes too.
    let own = first.split_once('=').filter(|(name, _)| !name.contains('%')).map_or(first, |(_, value)| value);
    Some([&[own], &parts[1..]].concat().join("&"))
}

/// Lines are broken anywhere, even within a word or a number.
pub fn unbroken(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The names and values of the link in a [`plain`] text. The `known` names help to find where it begins.
pub fn fields<'a>(text: &'a str, known: &[&str]) -> Vec<(String, &'a str)> {
    let link = without_ending(without_opening(fragment(text, known), known));
    let pairs = link.split(['&', '?']).filter(|field| !field.trim().is_empty());
    pairs
        .map(|field| field.split_once('=').unwrap_or((field, "")))
        .map(|(name, value)| (unbroken(name), value))
        .filter(|(name, _)| !is_a_tracker(name))
        .collect()
}

pub fn is_a_tracker(name: &str) -> bool {
    name.starts_with("utm_") || TRACKERS.contains(&name)
}

/// What follows the `#` of an address. A hashtag after it has no `=`, and a tracker's fragment no `known` name.
pub fn fragment<'a>(text: &'a str, known: &[&str]) -> &'a str {
    let parts = || text.rsplit('#');
    parts().find(|part| has_a_field(part, known)).or(parts().find(|part| part.contains('='))).unwrap_or_default()
}

/// From the name before the first `=` on.
fn without_opening<'a>(text: &'a str, known: &[&str]) -> &'a str {
    let opening = text.split('=').next().unwrap_or_default().trim_end();
    let before_words = opening.trim_end_matches(|c: char| c.is_alphanumeric() || c.is_whitespace()).len();
    let before_last_word = opening.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    let are_one_name = known.contains(&unbroken(&opening[before_words..]).as_str());
    &text[if are_one_name { before_words } else { before_last_word }..]
}

/// Up to where the value after the last `=` ends: at a closing mark, or at a word that follows a number.
fn without_ending(text: &str) -> &str {
    let is_end = |&(at, c): &(usize, char)| {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        // An ellipsis stays, since a link that was cut short must be refused.
        let is_mark = !c.is_alphanumeric() && !c.is_whitespace() && !",/&-…".contains(c);
        let follows_number = before.trim_end().trim_end_matches(',').ends_with(char::is_numeric);
        let starts_word = before.ends_with(char::is_whitespace) && (c.is_alphabetic() || c == '-');
        (is_mark && !after.starts_with(char::is_alphanumeric)) || (follows_number && starts_word)
    };
    let value = text.rfind('=').unwrap_or_default();
    let end = text.char_indices().filter(|&(at, _)| at > value).find(is_end).map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches(|c: char| c == ',' || c == '/' || c.is_whitespace())
}
