//! Links: `game=connect-it&board=2,4,8,…&seed=7`.

pub mod board;
mod error;
pub mod field;
pub mod language;
mod pasted;
pub mod progress;

use board::{format_values, parse_values};
pub use error::LinkError;
use field::{BOARD, Field, MOVES, SEED};
pub use pasted::unbroken;
use std::collections::BTreeMap;

const GAME: &str = "game";
/// The names of the fields that are no game's own.
pub const COMMON: [&str; 3] = [GAME, BOARD.name, SEED.name];

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: String,
    /// Each field's clean value, by its name.
    values: BTreeMap<&'static str, String>,
    gives_a_game: bool,
}

fn names(known: &[&Field]) -> Vec<&'static str> {
    [GAME].into_iter().chain(known.iter().map(|field| field.name)).collect()
}

fn is_cut_from(text: &str, whole: &str) -> bool {
    whole.starts_with(text.trim_end_matches('…'))
}

/// The text of a link that may have these fields, freed of what programs have done to it on its way.
pub fn plain(text: &str, known: &[&Field]) -> Result<String, LinkError> {
    pasted::plain(text, &names(known))
}

/// The game that such a text names, whatever else is wrong with it.
pub fn game_in(text: &str, known: &[&Field]) -> Option<String> {
    pasted::fields(text, &names(known)).into_iter().find(|(name, _)| name == GAME).map(|(_, value)| unbroken(value))
}

impl Link {
    pub fn to(game: &str) -> Link {
        Link { game: game.into(), values: BTreeMap::new(), gives_a_game: false }
    }

    pub fn with(mut self, field: &Field, value: impl ToString) -> Link {
        self.values.insert(field.name, value.to_string());
        self.gives_a_game |= field.gives_a_game;
        self
    }

    pub fn with_board(self, values: &[u128]) -> Link {
        self.with(&BOARD, format_values(values))
    }

    /// Reads a link in a [`plain`] text: alone, in an address or in a sentence. It may have any of the `known` fields;
    /// whether they suit the game is for the game to say.
    pub fn parse(text: &str, known: &[&Field]) -> Result<Link, LinkError> {
        let names = names(known);
        let mut game = None;
        let mut values = BTreeMap::new();
        let mut fields = pasted::fields(text, &names);
        if let [_, _, .., (name, "")] = &mut fields[..]
            && names.contains(&MOVES.name)
            && is_cut_from(name, MOVES.name)
        {
            *name = MOVES.name.into();
        }
        for (name, value) in fields {
            let earlier = match known.iter().find(|field| field.name == name) {
                Some(field) => values.insert(field.name, (field.clean)(value)?),
                None if name == GAME => game.replace(unbroken(value)),
                None => return Err(LinkError::UnknownField { name, known: names }),
            };
            if earlier.is_some() {
                return Err(LinkError::RepeatedField(name));
            }
        }
        let gives_a_game = known.iter().any(|field| field.gives_a_game && values.contains_key(field.name));
        Ok(Link { game: game.ok_or(LinkError::NoGame)?, values, gives_a_game })
    }

    pub fn value(&self, field: &Field) -> Option<&str> {
        self.values.get(field.name).map(String::as_str)
    }

    pub fn board(&self) -> Option<Vec<u128>> {
        parse_values(self.value(&BOARD)?).ok()
    }

    pub fn seed(&self) -> Option<u64> {
        self.value(&SEED)?.parse().ok()
    }

    /// The name of a field that it has, and that is not among these.
    pub fn field_beyond(&self, fields: &[Field]) -> Option<&'static str> {
        self.values.keys().copied().find(|&name| fields.iter().all(|field| field.name != name))
    }

    /// Whether it brings a position, rather than only naming a game.
    pub fn gives_a_game(&self) -> bool {
        self.gives_a_game
    }

    pub fn has_fields(&self) -> bool {
        !self.values.is_empty()
    }

    pub fn text(&self) -> String {
        let (last, others): (Vec<_>, Vec<_>) = self.values.iter().partition(|&(&name, _)| name == MOVES.name);
        let fields: String = others.into_iter().chain(last).map(|(name, value)| format!("&{name}={value}")).collect();
        format!("{GAME}={}{fields}", self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Link, LinkError> {
        Link::parse(&plain(text, &[&BOARD, &SEED])?, &[&BOARD, &SEED])
    }

    #[test]
    fn reads_links_as_people_paste_them() {
        let clean = Link::to("connect-it").with_board(&[2, 0, 16]).with(&SEED, 7);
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
            "https://example.org/#game=connect-it&board=2,0,16&seed=7#fbclid=x",
            "#game=connect-it&board=2,0,16&seed=7#xtor=RSS-1#.Xyz",
            "game=connect-it&board=2%252C0%252c16&seed=7",
            "https://l.example.com/l.php?u=https%3A%2F%2Fexample.org%2F%23game%3Dconnect-it%26board%3D2%252C0%252C16%26seed%3D7&h=AT0-x&s=1",
            "https://example.com/url?sa=t&amp;q=https://example.org/%23game%3Dconnect-it%26board%3D2,0,16%26seed%3D7&amp;ust=17",
            "https://example.net/?url=https%3A%2F%2Fl.example.com%2Fl.php%3Fu%3D%2523game%253Dconnect-it%2526board%253D2%2C0%2C16%2526seed%253D7%26h%3D1&data=05%7C02",
            "game=connect-it&board=2,0,16&seed=7&utm_content=game%3D2048",
            "l.php?u=https%3A%2F%2Fexample.org%2F%23game=connect-it%26board=2,0,16%26seed=7&h=A",
            "https://example.com/r/https%3A%2F%2Fexample.org%2F%23game%3Dconnect-it%26board%3D2,0,16%26seed%3D7?h=1",
            "https://example.org/%23game=connect-it&board=2,0,16&seed=7",
            "file:///my%20games/index.html#game=connect-it&board=2,0,16&seed=7#fbclid=x&dashboard=1",
            "#seed=7%26game%3Dconnect-it&board%3D2,0,16",
            "[My #1 board](https://example.org/#game=connect-it&board=2,0,16&seed=7). 30 moves!",
        ] {
            assert_eq!(parse(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn a_game_can_have_a_field_of_its_own() {
        const LEVEL: Field = Field { name: "level", clean: |value| Ok(unbroken(value)), gives_a_game: true };

        let link =
            Link::parse(&plain("Try it: le\nvel=12&game=puzzle!", &[&LEVEL]).unwrap(), &[&SEED, &LEVEL]).unwrap();
        assert_eq!((link.value(&LEVEL), link.text().as_str()), (Some("12"), "game=puzzle&level=12"));
        assert_eq!([link.field_beyond(&[SEED]), link.field_beyond(&[LEVEL])], [Some("level"), None]);
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, cause) in [
            ("", "names no game"),
            ("game=2048&bord=2", "\"bord\" is not one of"),
            ("Try this: gaem=2048&seed=7", "\"gaem\" is not one of"),
            ("`sed=7&amp;game=2048`", "\"sed\" is not one of"),
            ("game=2048&utm_source=x&seed7", "\"seed7\" is not one of"),
            ("#game=2048#seed=7", "names no game"),
            ("game=2048&seed=7.5", "the seed \"7.5\""),
            ("game=2048&seed=1,000", "the seed \"1,000\""),
            ("game=2048&seed=184…", "the seed \"184…\""),
            ("game=2048&seed=7 board=2", "the seed \"7board=2\""),
            ("game=fifteen&board=1 2 3 4/5 6/7 8 0", "3 rows, so each needs 3 values"),
            ("See you on 25/12/2026", "names no game"),
            ("game=2048&game=fifteen", "gives the game twice"),
            ("game=2048&board=2,,4", "\"\" is not a plain whole number"),
            ("game=2048&board=2K", "\"2k\" is not a plain whole number"),
            ("game=2048&seed=-1", "the seed \"-1\""),
            (&format!("game=2048&board={}", "9".repeat(50)), "…\" is too large"),
            (&"2,".repeat(5000), "longer than 8192"),
        ] {
            let error = crate::words::Language::ENGLISH.words(&parse(text).unwrap_err().into());
            assert!(error.contains(cause), "{error}");
        }
    }
}
