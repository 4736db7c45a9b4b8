//! Links: `game=connect-it&board=2,4,8,…&seed=7`.

pub mod board;
mod error;
mod pasted;

use board::{format_values, parse_board};
pub use error::LinkError;
use pasted::unbroken;

const LENGTH_LIMIT: usize = 8192;
/// The game whose solvers pass on boards alone, as `1 2 3/4 5 6/7 0 8`.
const SCRAMBLE_GAME: &str = "fifteen";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: String,
    pub board: Option<Vec<u128>>,
    pub seed: Option<u64>,
}

impl Link {
    /// Reads a link alone, in an address or in a sentence. Whether the board suits the game is for the game to say.
    pub fn parse(text: &str) -> Result<Link, LinkError> {
        if text.len() > LENGTH_LIMIT {
            return Err(LinkError::TooLong { limit: LENGTH_LIMIT });
        }
        let text = pasted::plain(text);
        if let Some(scramble) = scramble_in(&text) {
            return Ok(Link { game: SCRAMBLE_GAME.into(), board: Some(parse_board(scramble)?), seed: None });
        }

        let (mut game, mut board, mut seed) = (None, None, None);
        for (name, value) in pasted::fields(&text) {
            let repeated = match name.as_str() {
                "game" => game.replace(unbroken(value)).is_some(),
                "board" => board.replace(parse_board(value)?).is_some(),
                "seed" => seed.replace(parse_seed(&unbroken(value))?).is_some(),
                _ => return Err(LinkError::UnknownField { name, known: pasted::FIELDS.into() }),
            };
            if repeated {
                return Err(LinkError::RepeatedField(name));
            }
        }
        Ok(Link { game: game.ok_or(LinkError::NoGame)?, board, seed })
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

fn parse_seed(text: &str) -> Result<u64, LinkError> {
    text.parse().map_err(|_| LinkError::BadSeed(text.into()))
}

/// Numbers with only spaces and slashes between them, and more of them than a date has.
fn scramble_in(text: &str) -> Option<&str> {
    let numbers = text.trim_matches(|c: char| !c.is_ascii_digit());
    let is_plain = numbers.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '/');
    (is_plain && !text.contains('=') && numbers.replace('/', " ").split_whitespace().count() > 3).then_some(numbers)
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
            "ga\nme=conn\nect-it&board=2,0,1\n6&se\u{ad}ed=7",
            "game=connect-it&amp;board=2,0,16&amp;amp;seed=7",
            "https://example.org/#game=connect-it&#38;board=2,0,16&#x26;seed=7",
            "game=connect-it&board=2,0,16&seed=7&utm_source=x&fbclid=Iw_A-1",
            "utm_source=x&game=connect-it&board=2,0,16&seed=7?utm_medium=mail",
            "game=connect-it&board=2,0,16&seed=7,",
            "board=2,0,16&seed=7&game=connect-it,",
            "`game=connect-it&board=2,0,16&seed=7`",
            "```\ngame=connect-it&board=2,0,16&seed=7\n```",
            "_game=connect-it&board=2,0,16&seed=7_",
            "“game=connect-it&board=2,0,16&seed=7”!",
            "Try this: game=connect-it&board=2,0,16&seed=7",
            "Tom & Zoë, can you beat my game? Try game=connect-it&board=2,0,16&seed=7 and tell me #puzzle",
            "game=connect-it&seed=7&board=2, 0, 16, if you dare",
            "[My #1 board](https://example.org/#game=connect-it&board=2,0,16&seed=7). 30 moves!",
        ] {
            assert_eq!(Link::parse(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn reads_a_scramble_as_solvers_write_it() {
        let clean = Link::parse("game=fifteen&board=5,1,3,4,2,0,7,8,9,6,10,12,13,14,11,15").unwrap();
        for text in [
            "5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15",
            "Scramble: `5 1 3 4 / 2 0 7 8 / 9 6 10 12 / 13 14 11 15`",
            "5 1 3 4\n2 0 7 8\n9 6 10 12\n13 14 11 15\n",
            "#5%201%203%204/2%200%207%208/9%206%2010%2012/13%2014%2011%2015",
            "game=fifteen&board=5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15",
            "game=fifteen&board=5,1,3,4/2,0,7,8/9,6,10,12/13,14,11,15",
        ] {
            assert_eq!(Link::parse(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, cause) in [
            ("", "names no game"),
            ("game=2048&bord=2", "\"bord\" is not one of"),
            ("Try this: gaem=2048&seed=7", "\"gaem\" is not one of"),
            ("`sed=7&amp;game=2048`", "\"sed\" is not one of"),
            ("game=2048&utm_source=x&seed7", "\"seed7\" is not one of"),
            ("game=2048&seed=7.5", "the seed \"7.5\""),
            ("game=2048&seed=1,000", "the seed \"1,000\""),
            ("game=2048&seed=184…", "the seed \"184…\""),
            ("game=2048&seed=7 board=2", "the seed \"7board=2\""),
            ("1 2 3 4/5 6/7 8 0", "3 rows, so each needs 3 values"),
            ("See you on 25/12/2026", "names no game"),
            ("game=2048&game=fifteen", "gives the game twice"),
            ("game=2048&board=2,,4", "\"\" is not a plain whole number"),
            ("game=2048&board=2K", "\"2k\" is not a plain whole number"),
            ("game=2048&seed=-1", "the seed \"-1\""),
            (&format!("game=2048&board={}", "9".repeat(50)), "…\" is too large"),
            (&"2,".repeat(5000), "longer than 8192"),
        ] {
            let error = crate::words::Language::ENGLISH.words(&Link::parse(text).unwrap_err().into());
            assert!(error.contains(cause), "{error}");
        }
    }
}
