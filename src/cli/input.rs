//! Reads the puzzle from the arguments, a file or standard input.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::arguments::Arguments;
use super::run::run;
use super::status::tell;
use super::values::Verb;
use crate::job::{Answer, Request, read_picture};
use crate::notation::{
    self, Ambiguity, Choice, ReadError, ReadOptions, Reading, Refusal, TooMuchInput, command,
    printable,
};
use crate::picture::Picture;
use crate::puzzle::limits::MAX_INPUT;
use crate::puzzle::{Pins, Puzzle, Sign};
use crate::words::counted;

/// A file of hundreds of boards would scroll its own question away.
const MOST_CHOICES_SHOWN: usize = 10;

/// Where the puzzle is written.
pub enum Source {
    Words(Vec<String>),
    File(Input),
}

impl Source {
    pub fn load(arguments: &Arguments) -> Result<Self, String> {
        match (&arguments.file, arguments.verb_and_command().1) {
            (None, words) => Ok(Self::Words(words.to_vec())),
            (Some(path), []) => Input::load(path).map(Self::File),
            (Some(_), _) => Err("give a command or --file, not both".into()),
        }
    }

    pub fn read(&self, options: &ReadOptions) -> Result<Reading, String> {
        match self {
            Self::Words(words) => read_words(words, options),
            Self::File(input) => input.read(options),
        }
    }
}

/// Adds what the flags say to what was read. The moves in a picture are a position only for `hint`, where
/// they become pins and blocked squares.
pub fn complete(reading: Reading, arguments: &Arguments) -> Result<Reading, String> {
    let reading = settle(reading, arguments)?;
    let (mut puzzle, moves) = (reading.puzzle, &reading.moves);
    if arguments.verb_and_command().0 == Verb::Hint && !moves.is_empty() {
        let [pins, crosses] = [Sign::Piece, Sign::Pencil].map(|it| it.squares_among(moves));
        puzzle = Puzzle::new(puzzle.rules().clone(), puzzle.shape(), &crosses, &pins)
            .map_err(|it| it.to_string())?;
    }
    let shape = puzzle.shape();
    if arguments.options().size.is_some_and(|it| it != shape) {
        tell(format_args!("note: --size has no effect, since the puzzle says that it is {shape}."));
    }
    if !arguments.pins.is_empty() {
        let mut pins = puzzle.pins().iter().collect::<Vec<_>>();
        for pin in &arguments.pins {
            pins.push(command::parse_pin(pin, shape)?);
        }
        puzzle = puzzle
            .with_squares(puzzle.blocked().clone(), Pins::new(shape, pins))
            .map_err(|error| format!("--pin: {error}"))?;
    }
    Ok(Reading { puzzle, ..reading })
}

/// Arguments are a command, or one word such as a link. Any other text could be a misspelt verb, and
/// would pass for a title.
fn read_words(words: &[String], options: &ReadOptions) -> Result<Reading, String> {
    let is_one_word =
        |word: &str| word.contains(['#', '/', '.', '+', '%', 'W']) && !word.trim().contains(' ');
    match words {
        [word] if is_one_word(word) || options.from.is_some() => {
            notation::read(word.as_bytes(), options).map_err(|error| match error {
                ReadError::Refused(refusal) => refusal.cause,
                ReadError::Ambiguous(ambiguity) => ask(&ambiguity),
            })
        }
        _ => command::parse_with(&words.join(" "), options)
            .map(|it| Reading::new("", it))
            .map_err(|error| error.to_string()),
    }
}

/// Works out what the text has left open, and tells of all that was not certain.
fn settle(mut reading: Reading, arguments: &Arguments) -> Result<Reading, String> {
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
    Ok(reading)
}

pub type Boards<'a> = Box<dyn ExactSizeIterator<Item = (String, Result<Reading, String>)> + 'a>;

/// A file's bytes, and its name to put before whatever goes wrong.
pub struct Input {
    pub name: String,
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

    fn read(&self, options: &ReadOptions) -> Result<Reading, String> {
        let text = || notation::read(&self.bytes, options).map_err(|it| self.describe(it));
        self.as_picture(options).unwrap_or_else(text)
    }

    /// Every board, with its name, which may be empty.
    pub fn read_all<'a>(&'a self, options: &'a ReadOptions) -> Result<Boards<'a>, String> {
        let Some(picture) = Picture::decode(&self.bytes) else {
            let boards =
                notation::read_all(&self.bytes, options).map_err(|it| self.describe(it.into()))?;
            return Ok(Box::new(
                boards.map(|(name, it)| (name, it.map_err(|it| self.describe(it)))),
            ));
        };
        let count = match picture.map(|it| read_picture(&it, options)) {
            Ok(Err(ReadError::Ambiguous(boards))) => boards.choices.len() as u32,
            _ => 1,
        };
        let board = |nth| ReadOptions { board: Some(nth + 1), ..options.clone() };
        Ok(Box::new((0..count).map(move |nth| (String::new(), self.read(&board(nth))))))
    }

    /// None unless it is a picture. A doubtful reading is refused, since it may be another board.
    pub fn as_picture(&self, options: &ReadOptions) -> Option<Result<Reading, String>> {
        let name = &self.name;
        let picture = Picture::decode(&self.bytes)?.map_err(|cause| format!("{name}: {cause}"));
        Some(picture.and_then(|picture| {
            let reading = read_picture(&picture, options).map_err(|it| self.describe(it))?;
            let Some(first) = reading.doubtful.first() else { return Ok(reading) };
            Err(format!(
                "{name}: the regions are hard to tell apart at {}, from {first}. Check the best reading, and give it as a command:\n  {}",
                counted(reading.doubtful.len(), "square"),
                command::write(&reading.puzzle)
            ))
        }))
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
