//! A board in some notation or in a picture, on its way in. A worker reads it, since it may be very long.

use std::fmt::Display;
use std::rc::Rc;

use crate::job::{Input, Request};
use crate::notation::{
    Ambiguity, MarkedAnswer, Numbers, Origin, ReadOptions, TooMuchInput, read_answer,
};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::MAX_INPUT;
use crate::words::capitalised;

/// In characters. The middle of a longer file name is left out.
const LONGEST_NAME: usize = 24;

/// In bytes. A longer text would hold up the page, and is no answer to a board of 100×100.
const LONGEST_ANSWER: usize = 50_000;

#[derive(Clone, Debug)]
pub struct Import {
    /// None for text that was pasted or typed.
    name: Option<String>,
    input: Input,
    /// What the visitor has answered so far.
    options: ReadOptions,
    /// What the visitor has yet to answer, or may.
    pub ambiguity: Option<Rc<Ambiguity>>,
    /// Whether the board on show is this very text, read another way.
    pub is_on_show: bool,
}

impl Import {
    pub fn new(name: Option<&str>, bytes: Vec<u8>) -> Self {
        Self::of(name, Input::Text(bytes.into()))
    }

    pub fn of(name: Option<&str>, input: Input) -> Self {
        Self {
            name: name.map(Into::into),
            input,
            options: ReadOptions::default(),
            ambiguity: None,
            is_on_show: false,
        }
    }

    pub fn request(&self) -> Option<Request> {
        self.ambiguity
            .is_none()
            .then(|| Request::Read { input: self.input.clone(), options: self.options.clone() })
    }

    /// Reads the text again, with a board to settle what it leaves open.
    pub fn as_answer_to(&self, board: &Puzzle) -> Option<MarkedAnswer> {
        self.read_answer(board, &self.options)
    }

    /// Likewise, but a list of numbers is columns, from 1 if it can be, however many faults that leaves.
    pub fn as_start_on(&self, board: &Puzzle) -> Option<MarkedAnswer> {
        let as_columns = |origin| {
            let (numbers, origin) = (Some(Numbers::Columns), Some(origin));
            let answer =
                self.read_answer(board, &ReadOptions { numbers, origin, ..self.options.clone() })?;
            let on_board = answer.pieces.squares().filter(|&it| board.shape().contains(it)).count();
            (Some(on_board) == board.piece_count()).then_some(answer)
        };
        [Origin::One, Origin::Zero]
            .into_iter()
            .find_map(as_columns)
            .or_else(|| self.as_answer_to(board))
    }

    fn read_answer(&self, board: &Puzzle, options: &ReadOptions) -> Option<MarkedAnswer> {
        match &self.input {
            Input::Text(bytes) if bytes.len() <= LONGEST_ANSWER => {
                read_answer(bytes, board, options).ok()
            }
            _ => None,
        }
    }

    /// The import whose board is now on show, with the other ways to read it.
    pub fn doubted(&self, doubt: Ambiguity) -> Self {
        Self { ambiguity: Some(doubt.into()), is_on_show: true, ..self.clone() }
    }

    pub fn clarify(&mut self, options: ReadOptions) {
        self.options = options;
        self.ambiguity = None;
    }

    pub fn waiting(&self) -> String {
        format!("Reading {}…", subject(self.name.as_deref()))
    }

    pub fn success(&self, summary: &str) -> String {
        match &self.name {
            Some(name) => format!("Opened {}: {summary}.", subject(Some(name))),
            None => format!("{}.", capitalised(summary)),
        }
    }

    pub fn failure(&self, cause: impl Display) -> String {
        failure(self.name.as_deref(), cause)
    }
}

pub fn failure(name: Option<&str>, cause: impl Display) -> String {
    format!("Cannot read {}: {cause}. The board is unchanged.", subject(name))
}

/// Refuses a file before it is loaded.
pub fn check_length(name: &str, bytes: u64) -> Result<(), String> {
    if bytes <= MAX_INPUT.into() { Ok(()) } else { Err(failure(Some(name), TooMuchInput)) }
}

/// Whether text looks like a few more squares or pins, and not like a board of its own.
pub fn is_part_of_a_command(text: &str) -> bool {
    let is_part = |word: &str| {
        word == "--pin"
            || word
                .chars()
                .all(|c| matches!(c, '0'..='9' | ',' | '.') && word.contains(char::is_numeric))
    };
    !text.is_empty() && text.trim().split(' ').all(is_part)
}

fn subject(name: Option<&str>) -> String {
    let letters = Vec::from_iter(name.unwrap_or("the text").chars());
    if letters.len() <= LONGEST_NAME {
        return String::from_iter(letters);
    }
    let (head, tail) = (&letters[..LONGEST_NAME / 2], &letters[letters.len() - LONGEST_NAME / 2..]);
    head.iter().chain(&['…']).chain(tail).collect()
}

#[test]
fn long_names_keep_their_ends() {
    assert_eq!(subject(Some("blockedqueens.28.1449787894.param")), "blockedqueen…787894.param");
    assert_eq!([subject(Some("é.csv")), subject(None)], ["é.csv", "the text"]);
}

#[test]
fn only_numbers_and_pins_on_one_line_are_part_of_a_command() {
    let texts = [" 3 4 --pin 1,2\n", "nqueen 8 0", "8 1\n2 3", "_ X\nX _", "0\t1", ""];
    assert_eq!(texts.map(is_part_of_a_command), [true, false, false, false, false, false]);
}
