//! The flags, and the help that describes them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use serde::Serialize;

use super::method::SearchFlags;
use super::values::{
    IS_COLUMN_FIRST, MEANINGS, NUMBERS, ORIGINS, Verb, WhichBoard, YES_OR_NO, name_of, notation,
    one_of, pieces, queen_letter, seconds, shard, which_board,
};
use crate::job::{Level, Portion, Series, threads};
use crate::notation::grid::QUEEN_LETTER;
use crate::notation::{Meaning, Notation, Numbers, Origin, ReadOptions, parse_per, parse_shape};
use crate::puzzle::{Goal, Piece, Shape};

const ABOUT: &str = "\
Places N queens or N rooks on an N×N board so that none attacks another, while some squares are
blocked. A blocked square only refuses a piece: attacks pass through it. The board may also be a
rectangle, with any number of pieces (--pieces), and with walls that stop attacks (--walls).
It takes kings, knights and bishops too.
Stars go in coloured regions: one to six (--per) in each row, column and region, and none touching.

COMMAND is nqueen, nrook, nking, nknight or nbishop, then N or ROWSxCOLUMNS, the number of blocked
squares, and a row and a column for each, counted from 1 at the top left. For stars it is nstar and the
rows of region letters, with / between them.

A link, ours or one of puzz.link, will do in its place. A file may hold either of them,
a grid of squares or of regions, a spreadsheet's CSV, pairs, a list of columns, or any other notation
that --from lists, or a picture of a board of stars.

Verbs:
  solve     Print a solution (the default)
  count     Print the number of solutions
  list      Print the solutions in lexicographic order, a line each
  explain   Say why there is no solution, what to unblock, and how many pieces fit
  check     Say whether an answer is a solution, and name all its faults
  hint      Print the next step for a person, whose pieces are the pins
  generate  Print a new puzzle with exactly one solution, given nqueen, nrook or nstar and N
  convert   Print the puzzle in another notation";

const EXAMPLES: &str = "\
Examples:
  npieces nqueen 7 2 1 1 7 7                 Seven queens, two corners blocked
  npieces nqueen 8 0 --pin 4,4 --pin 5,2     Complete two pinned queens
  npieces nrook 7 1 1 1 --json               Rooks, as JSON
  npieces nqueen 1000000 0 --format columns  A million queens
  npieces nrook 5x6 1 1 1                    Five rooks on 5 rows and 6 columns
  npieces nqueen 8 1 3 4 --walls --pieces 9  Nine queens and a wall
  npieces nqueen 3x9 0 --pieces max          As many as fit
  npieces count nknight 8 0 --pieces max     The ways to place the most knights
  npieces nstar AABB/AACB/DCCB/DDCC          A star in each row, column and region
  npieces nqueen 8 0 --method forward --stats
                                             Forward checking, and how much it did
  npieces explain nqueen 4 2 1 2 1 3         Why these two blocks leave no solution
  npieces count nqueen 16 0                  How many solutions there are
  npieces list nrook 4 1 1 1 --limit 5       The first five
  npieces check nqueen 8 0 --answer *.txt    Mark some answers
  npieces nqueen 3 0 --proof proof.pbp       A proof that VeriPB can check
  npieces count --file all.txt --board all   Count every board of a file
  npieces hint --file stars.txt --all        Every step to the solution
  npieces generate nqueen 10 --level hard    A puzzle to solve by hand
  npieces generate nstar 10 --per 2          A Star Battle with two stars
  npieces --file board.txt --time-limit 10   Give up after ten seconds
  npieces convert --file board.csv --to svg  A picture of the puzzle

Exit status: 0 answered, 1 impossible or a wrong answer, 2 bad input, 3 undecided.";

#[derive(Parser)]
#[command(
    name = "npieces",
    version,
    about = ABOUT,
    after_help = EXAMPLES,
    override_usage = "npieces [VERB] (COMMAND | --file PATH) [FLAGS]",
    arg_required_else_help = true,
    allow_negative_numbers = true,
    args_override_self = true,
    next_help_heading = "Flags"
)]
pub struct Arguments {
    #[arg(hide = true)]
    words: Vec<String>,

    /// Read the puzzle from a file; - is standard input
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,

    /// Pin a piece on row R, column C; may be repeated
    #[arg(long = "pin", value_name = "R,C", allow_hyphen_values = true)]
    pub pins: Vec<String>,

    /// Place exactly K pieces, pins included, or as many as fit [default: the shorter side]
    #[arg(long, value_name = "K|max", value_parser = pieces)]
    pub pieces: Option<Goal>,

    /// Make every blocked square a wall, which stops attacks
    #[arg(long)]
    pub walls: bool,

    /// Stars: how many in each row, column and region, from 1 to 6 [default: what the puzzle says, or the fewest that give one solution]
    #[arg(long, value_name = "K", value_parser = parse_per)]
    pub per: Option<u32>,

    /// The piece, for input that names none; star reads any grid as regions
    #[arg(long, default_value = "queen", ignore_case = true, value_parser = one_of(Piece::ALL.map(|it| (it.name(), it))))]
    pub piece: Piece,

    /// Seed for the random choices
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,

    /// Give up after this many seconds, with the answer undecided
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,

    /// The most threads for a long search; the answer is the same [default and limit: one for each core]
    #[arg(long, value_name = "K")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(threads::MOST)))]
    pub threads: Option<u32>,

    /// Print the board, the column of each row's piece, each piece's square, or the names that a sheet gives its row and column [default: grid for solve; columns for list, or squares with other rules]
    #[arg(long, value_enum)]
    pub format: Option<Format>,

    /// The letter for a queen in the grid
    #[arg(long, value_name = "Q", default_value_t = QUEEN_LETTER, value_parser = queen_letter)]
    pub queen_letter: char,

    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,

    /// solve: if there is no solution, or no room for one more than the most, write a proof for VeriPB
    #[arg(long, value_name = "PATH")]
    pub proof: Option<PathBuf>,

    /// count: only part I of K, from 1; the parts add up to the whole
    #[arg(long, value_name = "I/K", value_parser = shard)]
    pub shard: Option<Portion>,

    /// count: the rook polynomials of the open and of the blocked squares
    #[arg(long, conflicts_with = "shard")]
    pub polynomial: bool,

    /// count: for rooks, write the count out as a sum over the blocked squares
    #[arg(long, conflicts_with_all = ["shard", "polynomial", "distinct"])]
    pub inclusion_exclusion: bool,

    /// count, list: leave out solutions that are turns or mirror images of another
    #[arg(long, conflicts_with_all = ["shard", "polynomial"])]
    pub distinct: bool,

    /// list: stop after K solutions
    #[arg(long, value_name = "K")]
    pub limit: Option<u64>,

    /// check: the files with the answers; - is standard input
    #[arg(long = "answer", value_name = "PATH", num_args = 1..)]
    pub answer_paths: Vec<PathBuf>,

    /// hint: every step to the end
    #[arg(long)]
    pub all: bool,

    /// generate: how hard the puzzle is [default: easy]
    #[arg(long, value_parser = one_of(Level::ALL.map(|it| (it.name(), it))))]
    pub level: Option<Level>,

    /// generate: how many different puzzles [default: 1]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u32).range(1..=i64::from(Series::MOST)))]
    pub count: Option<u32>,

    /// convert: the notation to print
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = notation(|it| it.writer.is_some()))]
    pub to: Option<&'static Notation>,

    /// convert: put a solution in the grid, the link or the picture
    #[arg(long)]
    pub solved: bool,

    /// convert: the address of the page, to put before a link's #
    #[arg(long, value_name = "ADDRESS")]
    pub base: Option<String>,

    #[arg(long, hide = true)]
    pub time_phases: bool,

    #[command(flatten)]
    pub search: SearchFlags,

    #[command(flatten)]
    answers: Answers,

    /// With `--board all`, the board whose turn it is.
    #[arg(skip)]
    pub turn: Option<Turn>,
}

/// One board of many.
#[derive(Clone, Serialize)]
pub struct Turn {
    /// From 1.
    pub board: u32,
    /// What the file calls it, if anything.
    pub name: Option<String>,
    #[serde(skip)]
    pub boards: usize,
}

/// The flags that settle what a file leaves open.
#[derive(clap::Args)]
#[command(next_help_heading = "For a file with more than one meaning")]
struct Answers {
    /// The notation that the file is in, so that it need not be recognised
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = notation(Notation::is_read))]
    from: Option<&'static Notation>,

    /// Which board of several, from 1, or all of them in turn
    #[arg(long, value_name = "K|all", value_parser = which_board)]
    board: Option<WhichBoard>,

    /// What the marks of a grid, or bare pairs, stand for [default: blocked]
    #[arg(long, value_parser = one_of(MEANINGS))]
    marks: Option<Meaning>,

    /// What a 1 marks in a matrix of 0s and 1s
    #[arg(long, value_parser = one_of(MEANINGS))]
    ones: Option<Meaning>,

    /// Whether a list of numbers is pairs, or the column of each row's piece
    #[arg(long, value_parser = one_of(NUMBERS))]
    numbers: Option<Numbers>,

    /// What a list of numbers counts from
    #[arg(long, value_parser = one_of(ORIGINS))]
    origin: Option<Origin>,

    /// Whether a pair gives its row or its column first [default: row]
    #[arg(long, value_parser = one_of(IS_COLUMN_FIRST))]
    first: Option<bool>,

    /// N, or rows and columns, for a file that leaves them open
    #[arg(long, value_name = "N|RxC", value_parser = parse_shape)]
    size: Option<Shape>,

    /// Whether a list starts with N and, if it is of pairs, their number
    #[arg(long, value_parser = one_of(YES_OR_NO))]
    header: Option<bool>,

    /// Block only the first D of a CSPLib file's diags [default: all]
    #[arg(long, value_name = "D")]
    diagonals: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Grid,
    Columns,
    Squares,
    Names,
}

impl Arguments {
    /// Exits with the help, the version or an error, if that is what the arguments call for.
    pub fn from_env() -> Self {
        let mut arguments = Self::parse_from(join_commands(std::env::args_os()));
        arguments.take_back_words();
        arguments
    }

    /// `--answer` takes all that follows it, which may go on to the verb or the puzzle.
    fn take_back_words(&mut self) {
        let lacks_puzzle = self.file.is_none() && self.verb_and_command().1.is_empty();
        let words =
            Vec::from_iter(self.answer_paths.iter().map(|it| it.to_string_lossy().into_owned()));
        let is_verb = |word: &str| word.eq_ignore_ascii_case("check");
        let is_command = |word: &str| {
            let first = word.split(' ').next().unwrap_or_default();
            Piece::ALL.iter().any(|it| first.eq_ignore_ascii_case(&format!("n{}", it.name())))
        };
        let start = (1..words.len()).find(|&nth| {
            // A link is one word.
            is_verb(&words[nth])
                || lacks_puzzle && (is_command(&words[nth]) || nth + 1 == words.len())
        });
        let Some(start) = start else { return };
        self.answer_paths.truncate(start);
        let place = if is_verb(&words[start]) { 0 } else { self.words.len() };
        self.words.splice(place..place, words.into_iter().skip(start));
    }

    pub fn wants_every_board(&self) -> bool {
        self.answers.board == Some(WhichBoard::All)
    }

    /// Refuses a flag that belongs to another verb or method.
    pub fn check_flags(&self, verb: Verb) -> Result<(), String> {
        self.search.check(verb)?;
        let readers_of_stdin = self.file.iter().chain(&self.answer_paths).filter(|it| *it == "-");
        let refusals = [
            (
                self.distinct && !matches!(verb, Verb::Count | Verb::List),
                "--distinct goes only with the verbs count and list",
            ),
            (
                verb == Verb::Check && self.answer_paths.is_empty(),
                "check needs --answer PATH; - is standard input",
            ),
            (
                verb == Verb::Check && readers_of_stdin.count() > 1,
                "only one of --file and the answers can be standard input",
            ),
            (
                self.wants_every_board() && self.proof.is_some(),
                "--proof writes one proof, so it needs --board K and not all",
            ),
            (
                self.wants_every_board() && self.file.is_none() && verb != Verb::Check,
                "--board all needs a file of boards, which --file names",
            ),
        ];
        if let Some((_, refusal)) = refusals.into_iter().find(|(applies, _)| *applies) {
            return Err(refusal.into());
        }
        let owners = [
            ("--stats", self.search.stats, Verb::Solve),
            ("--shard", self.shard.is_some(), Verb::Count),
            ("--polynomial", self.polynomial, Verb::Count),
            ("--proof", self.proof.is_some(), Verb::Solve),
            ("--inclusion-exclusion", self.inclusion_exclusion, Verb::Count),
            ("--limit", self.limit.is_some(), Verb::List),
            ("--answer", !self.answer_paths.is_empty(), Verb::Check),
            ("--all", self.all, Verb::Hint),
            ("--level", self.level.is_some(), Verb::Generate),
            ("--count", self.count.is_some(), Verb::Generate),
            ("--to", self.to.is_some(), Verb::Convert),
            ("--solved", self.solved, Verb::Convert),
            ("--base", self.base.is_some(), Verb::Convert),
        ];
        let stray = owners.into_iter().find(|&(_, is_given, owner)| is_given && owner != verb);
        stray.map_or(Ok(()), |(flag, _, owner)| {
            Err(format!("{flag} goes only with the verb {}", name_of(owner)))
        })
    }

    /// Says so if the verb has nothing to print in the `--format` given. That is no error, since
    /// scripts may pass the same flags to every verb.
    pub fn unused_format(&self, verb: Verb) -> Option<String> {
        match (verb, self.format?) {
            (Verb::Solve | Verb::List, _) | (Verb::Generate, Format::Grid) => None,
            (Verb::Generate, format) => Some(format!(
                "--format {} has no effect on generate, which prints no solution.",
                name_of(format)
            )),
            (Verb::Convert, _) => Some("--format has no effect on convert; use --to.".into()),
            _ => Some(format!("--format has no effect on {}.", name_of(verb))),
        }
    }

    pub fn options(&self) -> ReadOptions {
        let Answers { from, board, marks, ones, numbers, origin, first, size, header, diagonals } =
            self.answers;
        let piece = self.piece;
        ReadOptions {
            from: from.map(|it| it.id.into()),
            piece,
            board: board.and_then(WhichBoard::number),
            marks,
            ones,
            numbers,
            origin,
            is_column_first: first,
            size,
            has_header: header,
            diagonals,
            goal: self.pieces,
            has_walls: self.walls,
            per: self.per,
            takes_any_symbol: false,
        }
    }

    pub fn verb_and_command(&self) -> (Verb, &[String]) {
        match self.words.first().map(|word| Verb::from_str(word, true)) {
            Some(Ok(verb)) => (verb, &self.words[1..]),
            _ => (Verb::Solve, &self.words),
        }
    }
}

/// Makes one argument of the numbers that follow a piece such as `nqueen`. A hard board has thousands,
/// and clap would take about as long over them as the solver takes over the board.
fn join_commands(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut joined = Vec::<OsString>::new();
    let mut in_command = false;
    let mut after_flag = false;
    for argument in arguments {
        let bytes = argument.as_encoded_bytes();
        match joined.last_mut() {
            Some(command) if in_command && bytes.iter().all(u8::is_ascii_digit) => {
                command.push(" ");
                command.push(argument);
            }
            _ => {
                in_command = !after_flag
                    && matches!(bytes, b"nqueen" | b"nrook" | b"nking" | b"nknight" | b"nbishop");
                after_flag = bytes.starts_with(b"-");
                joined.push(argument);
            }
        }
    }
    joined
}
