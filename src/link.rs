//! Links: `game=connect-it&board=2,4,8,…&seed=7`.

use crate::format::quoted;
use percent_encoding::percent_decode_str;

const LENGTH_LIMIT: usize = 8192;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: String,
    pub board: Option<Vec<u128>>,
    pub seed: Option<u64>,
}

impl Link {
    /// Reads a link alone or after the `#` of an address. Whether the board suits the game is for the game to say.
    pub fn parse(text: &str) -> Result<Link, String> {
        if text.len() > LENGTH_LIMIT {
            return Err(format!("it is longer than {LENGTH_LIMIT} characters"));
        }
        let mut text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
        // Form encoding writes a space as a plus; mail and chat programs put invisible marks into long links.
        text.retain(|c| !c.is_whitespace() && !matches!(c, '+' | '\u{200b}' | '\u{feff}'));
        let fields = text.rsplit('#').next().unwrap_or_default();
        // Pasted out of a sentence, a link brings its quotes, brackets or full stop along.
        let fields = fields.trim_matches(['<', '>', '(', ')', '"', '\'', '.']);

        let (mut game, mut board, mut seed) = (None, None, None);
        for field in fields.split('&').filter(|field| !field.is_empty()) {
            let (name, value) = field.split_once('=').unwrap_or((field, ""));
            let repeated = match name {
                "game" => game.replace(value.to_owned()).is_some(),
                "board" => board.replace(parse_values(value)?).is_some(),
                "seed" => seed.replace(parse_seed(value)?).is_some(),
                _ => return Err(format!("{} is not one of game, board and seed", quoted(name))),
            };
            if repeated {
                return Err(format!("it gives the {name} twice"));
            }
        }
        Ok(Link { game: game.ok_or("it names no game")?, board, seed })
    }

    /// Whether it brings a position, rather than only naming a game.
    pub fn gives_a_game(&self) -> bool {
        self.board.is_some() || self.seed.is_some()
    }

    pub fn text(&self) -> String {
        let board = self.board.as_ref().map(|values| format!("&board={}", format_values(values)));
        let seed = self.seed.map(|seed| format!("&seed={seed}"));
        format!("game={}{}{}", self.game, board.unwrap_or_default(), seed.unwrap_or_default())
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("the seed {} is not a whole number from 0 to {}", quoted(text), u64::MAX))
}

/// A board as links and saves write it.
pub fn parse_values(text: &str) -> Result<Vec<u128>, String> {
    let value = |text: &str| {
        let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let fault = if digits { "too large" } else { "not a plain whole number" };
        text.parse().map_err(|_| format!("the board's value {} is {fault}", quoted(text)))
    };
    text.trim_end_matches(',').split(',').map(value).collect()
}

pub fn format_values(values: &[u128]) -> String {
    use std::fmt::Write;
    let mut text = String::with_capacity(values.len() * 4);
    for value in values {
        let _ = write!(text, "{value},");
    }
    text.pop();
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_links_as_people_paste_them() {
        let clean = Link { game: "connect-it".into(), board: Some(vec![2, 0, 16]), seed: Some(7) };
        assert_eq!(clean.text(), "game=connect-it&board=2,0,16&seed=7");
        for text in [
            "game=connect-it&board=2,0,16&seed=7",
            "#seed=7&board=2,0,16,&game=connect-it&",
            "https://example.org/Play/?from=mail#GAME=Connect-It&Board=2%2C0%2c16&seed=7",
            "file:///C:/my%20games/index.html%23game%3Dconnect-it%26board%3D2,0,16%26seed%3D7",
            " game = connect-it & board = 2,%200,+16\r\n&seed=7\n",
            "<https://example.org/#game=connect-it&board=2,0,16&seed=7>.",
        ] {
            assert_eq!(Link::parse(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, cause) in [
            ("", "names no game"),
            ("game=2048&bord=2", "\"bord\" is not one of"),
            ("game=2048&game=fifteen", "gives the game twice"),
            ("game=2048&board=2,,4", "\"\" is not a plain whole number"),
            ("game=2048&board=2K", "\"2k\" is not a plain whole number"),
            ("game=2048&seed=-1", "the seed \"-1\""),
            (&format!("game=2048&board={}", "9".repeat(50)), "…\" is too large"),
            (&"2,".repeat(5000), "longer than 8192"),
        ] {
            let error = Link::parse(text).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
