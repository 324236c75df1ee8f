//! The one door for puzzles: bytes in any notation, and out a puzzle, a fault or a question.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, tally};
use super::fault::Fault;
use super::found::Found;
use super::marks::Doubt;
use super::scan::scan;
use super::text::{TextError, decode};
use super::{Ambiguity, ReadError, ReadOptions, diagonals, link};
use crate::puzzle::{Goal, Piece, Puzzle, PuzzleError, Shape};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// What was understood: "CSPLib parameters, counted from 1, 595 blocked".
    pub summary: String,
    /// The fragment, if the input was a link. It may hold a mode and a solution too.
    pub link: Option<String>,
    /// Why the marks may have been meant otherwise, and how to read them so.
    pub doubt: Option<Ambiguity>,
    /// Whether only the count of its rows made the board a rectangle. One may have been lost, so
    /// whoever does not show the summary should tell the shape.
    pub is_shape_unconfirmed: bool,
}

/// Takes time in proportion to the input, plus N and the squares of the one board that is read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let locate = |error| Fault::in_text(&text, error);
    match scan(&text, options)? {
        Found::Draft(draft) => {
            let doubt = match draft.doubt(options) {
                Some(Doubt::Strong(ambiguity)) => return Err(ambiguity.into()),
                Some(Doubt::Mild(ambiguity)) => Some(ambiguity),
                None => None,
            };
            let Draft { notation, is_shape_unconfirmed, .. } = draft;
            let puzzle = finish(draft, options).map_err(locate)?;
            let summary = summary(notation, &puzzle);
            Ok(Reading { summary, puzzle, link: None, doubt, is_shape_unconfirmed })
        }
        Found::Link { start, fragment } => {
            let puzzle = open_link(start, &fragment).map_err(locate)?;
            check_rules(puzzle.piece(), options.goal.is_some(), options.has_walls, options.per)
                .map_err(Fault::of_whole)?;
            let puzzle = overruled(puzzle, options).map_err(Fault::of_whole)?;
            let summary = summary("Link", &puzzle);
            Ok(Reading {
                summary,
                puzzle,
                link: Some(fragment),
                doubt: None,
                is_shape_unconfirmed: false,
            })
        }
        Found::Unclear(ambiguity) => Err(ambiguity.into()),
    }
}

pub(super) fn finish(mut draft: Draft, options: &ReadOptions) -> Result<Puzzle, TextError> {
    let offset = draft.offset;
    let rules_offset = draft.rules_offset.unwrap_or(offset);
    let locate = |error| match error {
        PuzzleError::TooLarge(_) | PuzzleError::TooManyPieces { .. } => {
            TextError::new(rules_offset, error)
        }
        _ => TextError::new(offset, error),
    };
    let shape = draft.shape.checked().map_err(locate)?;
    draft.settle_marks(options).map_err(locate)?;
    if !draft.diagonals.is_empty() && shape.rows != shape.columns {
        return Err(TextError::new(offset, format!("diagonals need a square board, not {shape}")));
    }
    diagonals::block(&draft.diagonals, shape.rows, &mut draft.blocked)?;
    let piece = draft.piece.unwrap_or(options.piece);
    let goal = options.goal.unwrap_or(draft.goal);
    let has_walls = options.has_walls || draft.has_walls;
    let per = options.per.or(draft.per);
    if piece == Piece::Star && draft.regions.is_none() {
        return Err(locate(PuzzleError::NoRegions));
    }
    check_rules(piece, goal != Goal::Full, has_walls, per)
        .map_err(|cause| TextError::new(rules_offset, cause))?;
    let puzzle = match draft.regions {
        Some(regions) => regions
            .with_per_house(per.unwrap_or(1))
            .and_then(|regions| Puzzle::of_regions(regions, &draft.blocked, &draft.pins)),
        None => Puzzle::new(piece, shape, goal, has_walls, &draft.blocked, &draft.pins),
    };
    puzzle.map_err(locate)
}

/// Refuses a rule that belongs to another piece.
fn check_rules(
    piece: Piece,
    has_goal: bool,
    has_walls: bool,
    per: Option<u32>,
) -> Result<(), String> {
    let (flag, owners) = match piece {
        Piece::Star if has_goal => ("--pieces", "queens and rooks"),
        Piece::Star if has_walls => ("--walls", "queens and rooks"),
        Piece::Queen | Piece::Rook if per.is_some() => ("--per", "stars"),
        _ => return Ok(()),
    };
    Err(format!("{flag} is for {owners}, and this puzzle has {}s", piece.name()))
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

fn summary(notation: &str, puzzle: &Puzzle) -> String {
    let squares = tally(puzzle.blocked().len(), puzzle.pins().len());
    let Shape { rows, columns } = puzzle.shape();
    if puzzle.regions().is_some() {
        let stars = counted(puzzle.per_line() as usize, "star");
        let squares = if puzzle.listed() > 0 { format!(", {squares}") } else { String::new() };
        return format!("{notation}, {stars} to a line{squares}");
    }
    if rows == columns {
        return format!("{notation}, {squares}");
    }
    format!("{notation}, {} of {columns}, {squares}", counted(rows as usize, "row"))
}
