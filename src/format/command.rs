//! The command: `nqueen` or `nrook`, N, the number of blocked squares, then a `row column` pair
//! for each. `--pin R,C` may follow, as on the command line.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use super::error::{Quoted, TextError};
use super::is_space;
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE, grouped};
use crate::puzzle::{Piece, Puzzle, PuzzleError, Square};

pub fn parse(text: &str) -> Result<Puzzle, TextError> {
    let mut words = Words { text, start: 0, end: 0 };
    let piece = match words.next() {
        Some(word) if word.eq_ignore_ascii_case("nqueen") => Piece::Queen,
        Some(word) if word.eq_ignore_ascii_case("nrook") => Piece::Rook,
        Some(word) => return words.fail(format!("expected nqueen or nrook, not {}", Quoted(word))),
        None => return words.fail("expected a command, such as: nqueen 7 2 1 1 7 7"),
    };
    let size = words.number(1, MAX_SIZE, format_args!("N"))?;
    let count = words.number(0, MAX_LISTED, format_args!("the number of blocked squares"))?;

    // A pair takes four bytes at least, so a short text cannot reserve much.
    let mut blocked = Vec::with_capacity((count as usize).min(text.len() / 4));
    for nth in 1..=count {
        let row =
            words.number(1, size, format_args!("the row of blocked square {nth} of {count}"))?;
        let column =
            words.number(1, size, format_args!("the column of blocked square {nth} of {count}"))?;
        blocked.push(Square::new(row - 1, column - 1));
    }

    let mut pins = Vec::new();
    while let Some(word) = words.next() {
        let pin = match word {
            "--pin" => words.next().unwrap_or_default(),
            _ => match word.strip_prefix("--pin=") {
                Some(pin) => pin,
                None => {
                    let extra = Quoted(word);
                    return words.fail(format!(
                        "the number of blocked squares is {count}, but {extra} follows them"
                    ));
                }
            },
        };
        pins.push(parse_pin(pin, size).or_else(|cause| words.fail(cause))?);
    }
    Puzzle::new(piece, size, &blocked, &pins).or_else(|error: PuzzleError| words.fail(error))
}

/// Reads the `R,C` of a `--pin`.
pub fn parse_pin(text: &str, size: u32) -> Result<Square, String> {
    let index = |text: &str| text.trim().parse().ok().filter(|n: &u32| (1..=size).contains(n));
    match text.split_once(',').map(|(row, column)| (index(row), index(column))) {
        Some((Some(row), Some(column))) => Ok(Square::new(row - 1, column - 1)),
        _ => {
            Err(format!("--pin needs R,C, each from 1 to {}, not {}", grouped(size), Quoted(text)))
        }
    }
}

/// Writes the command with its squares in row, then column order.
pub fn write(puzzle: &Puzzle) -> String {
    let blocked = puzzle.blocked();
    let mut text = format!("n{} {} {}", puzzle.piece().name(), puzzle.size(), blocked.len());
    for square in blocked.iter() {
        _ = write!(text, " {} {}", square.row + 1, square.column + 1);
    }
    for pin in puzzle.pins() {
        _ = write!(text, " --pin {},{}", pin.row + 1, pin.column + 1);
    }
    text
}

/// The words of a text, and where the latest one lies.
struct Words<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.text[self.end..].trim_start_matches(is_space);
        let word = &rest[..rest.find(is_space).unwrap_or(rest.len())];
        self.start = self.text.len() - rest.len();
        self.end = self.start + word.len();
        (!word.is_empty()).then_some(word)
    }

    fn number(&mut self, least: u32, most: u32, name: fmt::Arguments) -> Result<u32, TextError> {
        if let Some(number) = self.plain_number(least..=most) {
            return Ok(number);
        }
        let Some(word) = self.next() else {
            return self.fail(format!("{name} is missing"));
        };
        match word.parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => self.fail(format!(
                "{name} must be a whole number from {least} to {}, not {}",
                grouped(most),
                Quoted(word)
            )),
        }
    }

    /// The quick way through millions of numbers: one ASCII space, a few digits, and another space.
    #[inline]
    fn plain_number(&mut self, range: RangeInclusive<u32>) -> Option<u32> {
        let (space, bytes) = self.text.as_bytes()[self.end..].first_chunk::<10>()?.split_first()?;
        let length = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
        let number =
            bytes[..length].iter().fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'));
        let is_word =
            space.is_ascii_whitespace() && length > 0 && bytes[length].is_ascii_whitespace();
        (is_word && range.contains(&number)).then(|| {
            (self.start, self.end) = (self.end + 1, self.end + 1 + length);
            number
        })
    }

    fn fail<T>(&self, cause: impl ToString) -> Result<T, TextError> {
        Err(TextError::new(self.start, cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_puzzles;

    #[test]
    fn what_is_written_reads_back() {
        for puzzle in small_puzzles(300, 9) {
            assert_eq!(parse(&write(&puzzle)), Ok(puzzle));
        }
    }

    #[test]
    fn case_spacing_order_and_repeats_make_no_difference() {
        let puzzle = parse("\u{feff} NQueen\t7 3\r\n7 7\u{a0}1 1 7 7 --pin=2,4\n").unwrap();
        assert_eq!(write(&puzzle), "nqueen 7 2 1 1 7 7 --pin 2,4");
    }

    #[test]
    fn errors_name_the_cause_and_the_place() {
        for (text, offset, cause) in [
            ("", 0, "expected a command"),
            ("nking 8 0", 0, "expected nqueen or nrook, not \"nking\""),
            ("nqueen", 6, "N is missing"),
            ("nqueen 0 0", 7, "N must be a whole number from 1 to 10,000,000, not \"0\""),
            ("nqueen -8 0", 7, "N must be a whole number from 1 to 10,000,000, not \"-8\""),
            ("nqueen 99999999999999999999 0", 7, "N must be a whole number"),
            ("nqueen 8 20000001", 9, "blocked squares must be a whole number from 0 to 20,000,000"),
            ("nqueen 8 2 1 1 7", 16, "the column of blocked square 2 of 2 is missing"),
            (
                "nqueen 8 1 9 1",
                11,
                "the row of blocked square 1 of 1 must be a whole number from 1 to 8",
            ),
            ("nqueen 8 9 1 1x 2 2 3 3 4 4", 13, "not \"1x\""),
            ("nqueen 8 9 1 9 2 2 3 3 4 4", 13, "from 1 to 8, not \"9\""),
            ("nqueen 8 1 1 1 7 7", 15, "the number of blocked squares is 1, but \"7\" follows"),
            ("nqueen 8 0 --pin 0,1", 17, "--pin needs R,C, each from 1 to 8, not \"0,1\""),
            ("nqueen 8 1 1 1 --pin 1,1", 24, "row 1, column 1 is both pinned and blocked"),
            ("\u{1b}[2J", 0, "not \"\u{fffd}[2J\""),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.to_string().contains(cause), "{text:?} gave: {error}");
            assert_eq!(error.offset, offset, "{text:?}");
        }
    }
}
