//! The one door for output: a puzzle in any notation, and what that notation could not keep.

use serde::{Deserialize, Serialize};

use super::link::{self, TooLong};
use super::regions::{self, puzzlink};
use super::rules::write_shape;
use super::{command, dimacs, essence, grid, json, svg};
use crate::puzzle::limits::{MAX_FORMULA_SIZE, MAX_GRID_SIZE, MAX_PICTURE_SIZE, MAX_SIZE};
use crate::puzzle::{Goal, Piece, Placement, Puzzle, Rules, Shape};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Command,
    Grid,
    Link,
    Essence,
    Json,
    Dimacs,
    Svg,
    PuzzLink,
}

impl Notation {
    #[cfg(any(test, fuzzing))]
    pub const ALL: [Self; 8] = [
        Self::Command,
        Self::Grid,
        Self::Link,
        Self::Essence,
        Self::Json,
        Self::Dimacs,
        Self::Svg,
        Self::PuzzLink,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Command => "Command",
            Self::Grid => "Text grid",
            Self::Link => "Link",
            Self::Essence => "Essence",
            Self::Json => "JSON",
            Self::Dimacs => "DIMACS CNF",
            Self::Svg => "SVG",
            Self::PuzzLink => "puzz.link",
        }
    }

    /// Without its full stop.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Command | Self::Grid | Self::Link | Self::PuzzLink => "txt",
            Self::Essence => "param",
            Self::Json => "json",
            Self::Dimacs => "cnf",
            Self::Svg => "svg",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Svg => "image/svg+xml",
            _ => "text/plain",
        }
    }

    /// Whether [`write()`] makes use of an answer.
    pub fn shows_answer(self) -> bool {
        matches!(self, Self::Grid | Self::Link | Self::Svg)
    }

    /// Refuses a puzzle that is too large, or has a rule that the notation cannot hold. A grid with
    /// an answer on it is a picture of that answer, and needs no rules.
    pub fn check(self, puzzle: &Puzzle, has_answer: bool) -> Result<(), WriteError> {
        let lost = match self {
            Self::Dimacs if puzzle.goal() == Goal::Most => return Err(WriteError::NeedsCount),
            Self::PuzzLink => match puzzle.regions() {
                None => Some(Rule::Piece),
                Some(_) if puzzle.listed() > 0 => Some(Rule::Squares),
                Some(regions) => (!puzzlink::can_hold(regions)).then_some(Rule::SplitRegion),
            },
            Self::Grid if has_answer => None,
            Self::Essence if puzzle.regions().is_some() => Some(Rule::Regions),
            Self::Grid | Self::Essence if puzzle.is_walled() => Some(Rule::Walls),
            Self::Grid | Self::Essence if puzzle.goal() != Goal::Full => Some(Rule::Pieces),
            Self::Essence if !puzzle.is_classic() => Some(Rule::Rectangle),
            _ => None,
        };
        match lost {
            Some(rule) => Err(WriteError::CannotHold { notation: self, rule }),
            None => self.check_size(puzzle.shape()),
        }
    }

    /// Refuses a board too large for a notation that grows with N².
    pub fn check_size(self, shape: Shape) -> Result<(), WriteError> {
        let limit = match self {
            Self::Grid => MAX_GRID_SIZE,
            Self::Dimacs => MAX_FORMULA_SIZE,
            Self::Svg => MAX_PICTURE_SIZE,
            _ => MAX_SIZE,
        };
        if shape.longest() <= limit {
            Ok(())
        } else {
            Err(WriteError::TooLarge { notation: self, limit })
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    /// It ends in a newline. A link is `#` and its fragment.
    pub text: String,
    /// A sentence on what the notation could not keep.
    pub caveat: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum WriteError {
    #[error("{} output is limited to N = {}", notation.name(), grouped(limit))]
    TooLarge { notation: Notation, limit: u32 },
    #[error("{}", TooLong)]
    LinkTooLong,
    #[error("{} output cannot hold {}, but a command, a link or JSON can", notation.name(), rule.name())]
    CannotHold { notation: Notation, rule: Rule },
    #[error(
        "DIMACS CNF output needs a number of pieces, and cannot ask for the most as a command, a link or JSON can"
    )]
    NeedsCount,
}

/// What a puzzle may have, and a notation may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Rectangle,
    Pieces,
    Walls,
    Regions,
    Piece,
    Squares,
    SplitRegion,
}

impl Rule {
    fn name(self) -> &'static str {
        match self {
            Self::Rectangle => "a rectangle",
            Self::Pieces => "the number of pieces",
            Self::Walls => "walls",
            Self::Regions => "regions",
            Self::Piece => "queens or rooks",
            Self::Squares => "blocked squares or pins",
            Self::SplitRegion => "a region in several parts",
        }
    }
}

pub fn write(
    notation: Notation,
    puzzle: &Puzzle,
    answer: Option<&Placement>,
) -> Result<Written, WriteError> {
    notation.check(puzzle, answer.is_some())?;
    let mut caveat = caveat(notation, puzzle, answer.is_some());
    let text = match notation {
        Notation::Command => command::write(puzzle) + "\n",
        Notation::Grid => {
            let rows = grid::write(puzzle, answer, grid::QUEEN_LETTER)
                .map_err(|_| WriteError::TooLarge { notation, limit: MAX_GRID_SIZE })?;
            let shape = puzzle.shape();
            let heading = match puzzle.regions() {
                Some(regions) => regions::write_heading(regions),
                None => grid::needs_size_line(shape).then(|| write_shape(shape)),
            };
            heading.map(|line| line + "\n").unwrap_or_default() + &rows
        }
        Notation::Link => {
            let solved = answer.and_then(|answer| link::write_solved(puzzle, answer).ok());
            if answer.is_some() && solved.is_none() {
                caveat =
                    Some("The solution is too large for a link, so this holds only the board.");
            }
            let fragment = solved.map_or_else(|| link::write(puzzle), Ok);
            format!("#{}\n", fragment.map_err(|TooLong| WriteError::LinkTooLong)?)
        }
        Notation::Essence => match puzzle.rules() {
            Rules::Classic(classic) => essence::write(&classic),
            Rules::General(_) => unreachable!("its rules have been refused"),
        },
        Notation::Json => json::write(puzzle),
        Notation::Dimacs => {
            dimacs::write(puzzle, puzzle.piece_count().ok_or(WriteError::NeedsCount)?)
        }
        Notation::Svg => svg::write(puzzle, answer),
        Notation::PuzzLink => {
            puzzlink::write(puzzle.regions().expect("other pieces have been refused"))
        }
    };
    Ok(Written { text, caveat: caveat.map(String::from) })
}

/// What a notation cannot keep of a puzzle, or what other programs will not take from it.
pub fn caveat(notation: Notation, puzzle: &Puzzle, has_answer: bool) -> Option<&'static str> {
    let is_rook = match puzzle.piece() {
        Piece::Queen | Piece::Star => false,
        Piece::Rook => true,
    };
    let has_pins = !puzzle.pins().is_empty();
    let has_blocks = !puzzle.blocked().is_empty();
    match notation {
        Notation::Grid if has_answer && notation.check(puzzle, false).is_err() => {
            Some("A grid shows the pieces, but not the rules that they were placed under.")
        }
        Notation::Json if !puzzle.is_classic() => {
            Some("No published model takes these rules, so only N-Pieces will read this file.")
        }
        Notation::Grid if has_answer && has_pins => {
            Some("A grid cannot tell the pins from the other pieces.")
        }
        Notation::Grid if is_rook && !has_answer && !has_pins => {
            Some("A grid with no piece on it cannot say that the piece is a rook.")
        }
        Notation::Essence if is_rook && has_pins && has_blocks => Some(
            "Only a comment says that the piece is a rook, and no published model takes both pins \
             and blocked squares.",
        ),
        Notation::Essence if is_rook => Some(
            "Only a comment says that the piece is a rook, so other programs will place queens.",
        ),
        Notation::Essence | Notation::Json if has_pins && has_blocks => Some(
            "No published model takes both pins and blocked squares, so other programs may refuse \
             this file or leave some of it out.",
        ),
        Notation::Json if is_rook || has_pins => Some(
            "PyCSP3's model takes only queens and blocked squares, so other programs may refuse \
             this file or leave some of it out.",
        ),
        _ => None,
    }
}
