mod answers;
mod damage;
mod marks;
mod notations;
mod output;
mod questions;
mod rectangles;
mod refusals;
mod regions;
mod robustness;
mod solutions;
mod tables;

use super::{Ambiguity, ReadError, ReadOptions, Subject, WriteError, command, named, read};
use crate::puzzle::{Placement, Puzzle, Shape};

/// The board that most tests spell in one way or another.
const BOARD: &str = "nqueen 4 3 1 2 3 1 4 4";

/// It in each notation, and how the summary names that.
const NOTATIONS: [(&str, &str); 14] = [
    ("nqueen 4 3 1 2 3 1 4 4\n", "Command"),
    ("#nqueen+4+3+1+2+3+1+4+4\n", "Link"),
    ("_ X _ _\n_ _ _ _\nX _ _ _\n_ _ _ X\n", "Text grid"),
    (".*..\n....\n*...\n...*\n", "Text grid"),
    ("4\n.#..\n....\n#...\n...#\n0\n", "Text grid"),
    (".,x,.,.\n.,.,.,.\nx,.,.,.\n.,.,.,x\n", "Text grid"),
    ("[\".X..\", \"....\", \"X...\", \"...X\"]\n", "Text grid"),
    (",x,,\n,,,\nx,,,\n,,,x\n", "Spreadsheet"),
    ("\tx\t\t\n\t\t\t\nx\t\t\t\n\t\t\tx\n", "Spreadsheet"),
    ("4 3\n0 1\n2 0\n3 3\n0 0\n", "Contest input, counted from 0"),
    (
        "letting n = 4\nletting blocks = [[1,2],\n[3,1],\n[4,4],\n]\n",
        "CSPLib parameters, counted from 1",
    ),
    (
        "num(1). num(2). num(3). num(4).\nblock(1,2). block(3,1). block(4,4).\n",
        "ASP facts, counted from 1",
    ),
    ("{\"n\": 4, \"blocks\": [[0, 1], [2, 0], [3, 3]]}\n", "PyCSP3 JSON, counted from 0"),
    (
        "{\n\"blocks\": [\n[\n0,\n1\n],\n[2, 0],\n[3, 3]\n],\n\"n\": 4\n}\n",
        "PyCSP3 JSON, counted from 0",
    ),
];

/// The command of the board that is read, or else the message.
fn outcome_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    read(bytes.as_ref(), options).map_or_else(|it| it.to_string(), |it| command::write(&it.puzzle))
}

fn outcome(bytes: impl AsRef<[u8]>) -> String {
    outcome_with(bytes, &ReadOptions::default())
}

/// Tries every case before it fails, since one change to the detection may touch many.
fn assert_outcomes<'a, Text: AsRef<[u8]>>(cases: impl IntoIterator<Item = (Text, &'a str)>) {
    let mut misses = Vec::new();
    for (text, expected) in cases {
        let found = outcome(&text);
        if found != expected {
            misses.push(format!("{:?}\n  gave {found}", String::from_utf8_lossy(text.as_ref())));
        }
    }
    assert!(
        misses.is_empty(),
        "{} such as\n{}",
        misses.len(),
        misses[..misses.len().min(10)].join("\n")
    );
}

#[derive(Debug, PartialEq)]
struct Written {
    text: String,
    caveat: Option<&'static str>,
}

fn write(id: &str, puzzle: &Puzzle, answer: Option<&Placement>) -> Result<Written, WriteError> {
    let (notation, subject) = (named(id).unwrap(), Subject::new(puzzle, answer));
    Ok(Written { caveat: notation.check(subject)?, text: notation.write(subject)? })
}

fn question(text: &str) -> Ambiguity {
    match read(text.as_bytes(), &ReadOptions::default()) {
        Err(ReadError::Ambiguous(ambiguity)) => ambiguity,
        other => panic!("{text:?} gave {other:?}"),
    }
}
