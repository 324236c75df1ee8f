//! The one door for puzzles: bytes in any notation, and out a puzzle, a refusal or a question.

use serde::{Deserialize, Serialize};

use super::board::{
    Ambiguity, Choice, Doubt, Form, Found, Meaning, Names, Parsed, ReadOptions, check_rules, tally,
};
use super::error::{ReadError, Refusal};
use super::link;
use super::scan::{scan, scan_all};
use super::text::{TextError, decode};
use crate::puzzle::{Goal, Move, Piece, Puzzle, PuzzleError, Square};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// How it was written: "CSPLib parameters, counted from 1".
    pub notation: String,
    /// The fragment, if the input was a link. It may hold a mode and a solution too.
    pub link: Option<String>,
    /// What may have been meant otherwise, and how to read it so.
    pub doubt: Option<Ambiguity>,
    /// Whether only the count of its rows made the board a rectangle. One may have been lost, so
    /// whoever does not show the summary should tell the shape.
    pub is_shape_unconfirmed: bool,
    /// Whether it is a grid that names no piece and no rule, so that any would do.
    pub is_bare_grid: bool,
    /// Whether it is regions with no word on how many stars a line holds. Only a search can tell that.
    pub is_per_unstated: bool,
    /// What a player has put on the board of a picture. It is no part of the puzzle.
    pub moves: Vec<Move>,
    /// The squares of a picture that may be of another region.
    pub doubtful: Vec<Square>,
    pub names: Option<Names>,
}

impl Reading {
    /// Of a puzzle that leaves nothing open.
    pub fn new(notation: &str, puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            notation: notation.into(),
            link: None,
            doubt: None,
            is_shape_unconfirmed: false,
            is_bare_grid: false,
            is_per_unstated: false,
            moves: Vec::new(),
            doubtful: Vec::new(),
            names: None,
        }
    }

    /// What was understood: "CSPLib parameters, counted from 1, 28×28, 595 blocked".
    pub fn summary(&self) -> String {
        let Self { puzzle, notation, .. } = self;
        let mut parts = vec![notation.clone(), puzzle.shape().to_string()];
        if puzzle.regions().is_some() {
            parts.push(format!("{} to a line", counted(puzzle.per_line() as usize, "star")));
        }
        if puzzle.regions().is_none() || puzzle.listed() > 0 {
            parts.push(tally(puzzle.blocked().len(), puzzle.pins().len()));
        }
        parts.join(", ")
    }
}

/// Takes time in proportion to the input, plus N and the squares of the one board that is read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes).map_err(Refusal::of_whole)?;
    reading(scan(&text, options)?, &text, options)
}

/// Every board of a text, with its name, which may be empty. Each becomes a puzzle only in its turn, since
/// a few characters can stand for millions of squares.
pub fn read_all(
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<impl ExactSizeIterator<Item = (String, Result<Reading, ReadError>)>, Refusal> {
    let text = decode(bytes).map_err(Refusal::of_whole)?;
    let boards = scan_all(&text, options)?.into_iter();
    Ok(boards.map(move |(name, found)| (name, reading(found, &text, options))))
}

fn reading(found: Found, text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let locate = |error| Refusal::in_text(text, error);
    match found {
        Found::Board(mut board) => {
            let names = board.names.take();
            let doubt = match board.marks.doubt(board.shape, &board.pins, options) {
                Some(Doubt::Strong(ambiguity)) => return Err(ambiguity.into()),
                Some(Doubt::Mild(ambiguity)) => Some(ambiguity),
                None => doubt_of_bishops(&board, options),
            };
            let names_rules = board.piece.is_some() || board.goal != Goal::Full || board.has_walls;
            let is_bare_grid = board.form == Form::Grid && !names_rules;
            let is_per_unstated = board.regions.is_some() && board.per.or(options.per).is_none();
            let (notation, is_shape_unconfirmed) = (board.notation, board.is_shape_unconfirmed);
            let reading = Reading::new(notation, board.into_puzzle(options).map_err(locate)?);
            Ok(Reading {
                doubt,
                names,
                is_shape_unconfirmed,
                is_bare_grid,
                is_per_unstated,
                ..reading
            })
        }
        Found::Link { start, fragment } => {
            let puzzle = open_link(start, &fragment).map_err(locate)?;
            check_rules(puzzle.piece(), options.goal.is_some(), options.has_walls, options.per)
                .map_err(Refusal::of_whole)?;
            let puzzle = overruled(puzzle, options).map_err(Refusal::of_whole)?;
            Ok(Reading { link: Some(fragment), ..Reading::new("Link", puzzle) })
        }
        Found::Unclear(ambiguity) => Err(ambiguity.into()),
    }
}

/// A grid with no other mark may use B for a blocked square.
fn doubt_of_bishops(board: &Parsed, options: &ReadOptions) -> Option<Ambiguity> {
    let has_only_bishops =
        board.form == Form::Grid && board.piece == Some(Piece::Bishop) && board.marks.len() == 0;
    let blocked = ReadOptions { marks: Some(Meaning::Blocked), ..options.clone() };
    (has_only_bishops
        && !board.pins.is_empty()
        && options.piece != Piece::Bishop
        && options.marks.is_none())
    .then(|| Ambiguity {
        question: "Each B was read as a pinned bishop.".into(),
        choices: vec![Choice::new("They are blocked squares", "--marks blocked", blocked)],
    })
}

/// The goal goes first: it may make room for pins that would be too many among walls.
fn overruled(puzzle: Puzzle, options: &ReadOptions) -> Result<Puzzle, PuzzleError> {
    if let (Some(regions), Some(per)) = (puzzle.regions(), options.per) {
        return puzzle.with_regions(regions.with_per_house(per)?);
    }
    let puzzle = match options.goal {
        Some(goal) => puzzle.with_goal(goal)?,
        None => puzzle,
    };
    if options.has_walls { puzzle.with_walls(true) } else { Ok(puzzle) }
}

pub(super) fn open_link(start: usize, fragment: &str) -> Result<Puzzle, TextError> {
    link::parse(fragment)
        .map_err(|error| TextError::new(start, format!("this link cannot be opened: {error}")))
}
