//! Reads the puzzle from the arguments, a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::arguments::Arguments;
use crate::format::{self, command};
use crate::puzzle::Puzzle;
use crate::puzzle::limits::MAX_INPUT;

pub fn read_puzzle(arguments: &Arguments, words: &[String]) -> Result<Puzzle, String> {
    let puzzle = match (&arguments.file, words) {
        (None, _) => command::parse(&words.join(" ")).map_err(|error| error.to_string())?,
        (Some(path), []) => {
            let name = if path == "-" { Path::new("standard input") } else { path }.display();
            let text = read_text(path).map_err(|error| format!("cannot read {name}: {error}"))?;
            format::read(&text, arguments.piece)
                .map_err(|error| format!("{name}, line {}: {error}", error.line_in(&text)))?
        }
        (Some(_), _) => return Err("give a command or --file, not both".into()),
    };
    let mut pins = puzzle.pins().to_vec();
    for pin in &arguments.pins {
        pins.push(command::parse_pin(pin, puzzle.size())?);
    }
    Puzzle::with_blocked(puzzle.piece(), puzzle.blocked().clone(), &pins)
        .map_err(|error| format!("--pin: {error}"))
}

fn read_text(path: &Path) -> io::Result<String> {
    let limit = u64::from(MAX_INPUT);
    let too_long = || io::Error::other(format!("input is limited to {} MiB", limit >> 20));
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > limit {
            return Err(too_long());
        }
        bytes.reserve_exact(length as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > limit {
        return Err(too_long());
    }
    String::from_utf8(bytes).map_err(|error| {
        io::Error::other(format!("byte {} is not UTF-8 text", error.utf8_error().valid_up_to() + 1))
    })
}
