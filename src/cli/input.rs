//! Reads the puzzle from the arguments, a file or standard input.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::arguments::Arguments;
use super::run::run;
use super::status::tell;
use crate::job::{Answer, Request};
use crate::notation::{
    self, Ambiguity, Choice, ReadError, Reading, Refusal, TooMuchInput, command, printable,
};
use crate::puzzle::limits::MAX_INPUT;
use crate::puzzle::{Pins, Puzzle};
use crate::words::counted;

/// A file of hundreds of boards would scroll its own question away.
const MOST_CHOICES_SHOWN: usize = 10;

pub fn read_puzzle(arguments: &Arguments, words: &[String]) -> Result<Puzzle, String> {
    let puzzle = match (&arguments.file, words) {
        (None, _) => read_words(words, arguments)?,
        (Some(path), []) => read_file(path, arguments)?,
        (Some(_), _) => return Err("give a command or --file, not both".into()),
    };
    let shape = puzzle.shape();
    if arguments.options().size.is_some_and(|it| it != shape) {
        tell(format_args!("note: --size has no effect, since the puzzle says that it is {shape}."));
    }
    if arguments.pins.is_empty() {
        return Ok(puzzle);
    }
    let mut pins = puzzle.pins().iter().collect::<Vec<_>>();
    for pin in &arguments.pins {
        pins.push(command::parse_pin(pin, puzzle.shape())?);
    }
    puzzle
        .with_squares(puzzle.blocked().clone(), Pins::new(puzzle.shape(), pins))
        .map_err(|error| format!("--pin: {error}"))
}

/// Arguments are a command, or one word such as a link. Any other text could be a misspelt verb, and
/// would pass for a title.
fn read_words(words: &[String], arguments: &Arguments) -> Result<Puzzle, String> {
    let options = arguments.options();
    let is_one_word =
        |word: &str| word.contains(['#', '/', '.', '+', '%', 'W']) && !word.trim().contains(' ');
    match words {
        [word] if is_one_word(word) || options.from.is_some() => {
            match notation::read(word.as_bytes(), &options) {
                Ok(reading) => settle(reading, arguments),
                Err(ReadError::Refused(refusal)) => Err(refusal.cause),
                Err(ReadError::Ambiguous(ambiguity)) => Err(ask(&ambiguity)),
            }
        }
        _ => command::parse_with(&words.join(" "), &options).map_err(|error| error.to_string()),
    }
}

fn read_file(path: &Path, arguments: &Arguments) -> Result<Puzzle, String> {
    let input = Input::load(path)?;
    let reading = notation::read(&input.bytes, &arguments.options());
    settle(reading.map_err(|it| input.describe(it))?, arguments)
}

/// Works out what the text has left open, and tells of all that was not certain.
fn settle(mut reading: Reading, arguments: &Arguments) -> Result<Puzzle, String> {
    if reading.is_per_unstated {
        let Some(Answer::Read(settled)) = run(&Request::StarsPerLine(reading.into()), arguments)
        else {
            return Err(
                "the time limit came before the number of stars was worked out; give it with --per"
                    .into(),
            );
        };
        reading = settled.map_err(|error| error.to_string())?;
    }
    let shape = reading.puzzle.shape();
    if reading.is_shape_unconfirmed {
        let rows = counted(shape.rows as usize, "row");
        tell(format_args!(
            "note: The board is {shape}: it has {rows} of {} squares.",
            shape.columns
        ));
    }
    if let Some(doubt) = &reading.doubt {
        tell(format_args!("note: {}", ask(doubt)));
    }
    Ok(reading.puzzle)
}

/// A file's bytes, and its name to put before whatever goes wrong.
pub struct Input {
    name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn load(path: &Path) -> Result<Self, String> {
        let name = if path == "-" {
            "standard input".into()
        } else {
            printable(&path.to_string_lossy(), 200)
        };
        let bytes = load(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(Self { name, bytes })
    }

    pub fn describe(&self, error: ReadError) -> String {
        let name = &self.name;
        match error {
            ReadError::Refused(refusal @ Refusal { line: Some(_), .. }) => {
                format!("{name}, {refusal}")
            }
            ReadError::Refused(refusal) => format!("{name}: {refusal}"),
            ReadError::Ambiguous(ambiguity) => format!("{name}: {}", ask(&ambiguity)),
        }
    }
}

/// The question, then the flags for each answer.
fn ask(Ambiguity { question, choices }: &Ambiguity) -> String {
    let (shown, others) = choices.split_at(choices.len().min(MOST_CHOICES_SHOWN));
    let width = shown.iter().map(|choice| choice.flags.len()).max().unwrap_or(0);
    let mut text = question.clone();
    for Choice { flags, label, .. } in shown {
        _ = write!(text, "\n  {flags:width$}  {label}");
    }
    if !others.is_empty() {
        text += "\n  and so on";
    }
    text
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let limit = u64::from(MAX_INPUT);
    let (source, length): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    if length > limit {
        return Err(io::Error::other(TooMuchInput));
    }
    let mut bytes = Vec::new();
    let mut source = source.take(limit);
    bytes.try_reserve_exact(length as usize)?;
    source.read_to_end(&mut bytes)?;
    // One more byte is read apart, since room for it would double the buffer.
    match source.into_inner().read(&mut [0])? {
        0 => Ok(bytes),
        _ => Err(io::Error::other(TooMuchInput)),
    }
}
