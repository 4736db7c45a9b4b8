//! A board alone, as solvers of the puzzle pass it on: `1 2 3/4 5 6/7 0 8`.

use super::rules::Position;
use crate::link::board::parse_board;
use crate::link::{Link, LinkError};
use crate::session::rules::Rules;

/// Numbers with only spaces and slashes between them, and more of them than a date has.
fn scramble_in(text: &str) -> Option<&str> {
    let numbers = text.trim_matches(|c: char| !c.is_ascii_digit());
    let is_plain = numbers.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '/');
    (is_plain && !text.contains('=') && numbers.replace('/', " ").split_whitespace().count() > 3).then_some(numbers)
}

/// `None` if the text is no scramble.
pub fn link_in(text: &str) -> Result<Option<Link>, LinkError> {
    let board = scramble_in(text).map(parse_board).transpose()?;
    Ok(board.map(|board| Link::to(Position::MODE.key).with_board(&board)))
}

#[cfg(test)]
mod tests {
    use crate::games::Games;
    use crate::link::board::BoardError;
    use crate::link::{Link, LinkError};

    fn parse(text: &str) -> Result<Link, LinkError> {
        Games::default().read_link(text).map(|(_, link)| link)
    }

    #[test]
    fn reads_a_scramble_as_solvers_write_it() {
        let clean = parse("game=fifteen&board=5,1,3,4,2,0,7,8,9,6,10,12,13,14,11,15").unwrap();
        for text in [
            "5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15",
            "Scramble: `5 1 3 4 / 2 0 7 8 / 9 6 10 12 / 13 14 11 15`",
            "5 1 3 4\n2 0 7 8\n9 6 10 12\n13 14 11 15\n",
            "#5%201%203%204/2%200%207%208/9%206%2010%2012/13%2014%2011%2015",
            "game=fifteen&board=5 1 3 4/2 0 7 8/9 6 10 12/13 14 11 15",
            "game=fifteen&board=5,1,3,4/2,0,7,8/9,6,10,12/13,14,11,15",
        ] {
            assert_eq!(parse(text).as_ref(), Ok(&clean), "{text}");
        }
        assert_eq!(parse("1 2 3 4/5 6/7 8 0"), Err(BoardError::UnevenRows { rows: 3 }.into()));
        assert_eq!(parse("See you on 25/12/2026"), Err(LinkError::NoGame));
    }
}
