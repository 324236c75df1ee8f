//! The field of a compact link that holds all but the squares: `q8` in version 1, and
//! `q6x7-max-walls` or `s4-A0B0dCaDe` in version 2.
//!
//! It starts with `q`, `r`, `k`, `n`, `b` or `s` for the piece, and N or the rows and columns. The rules are a
//! number of pieces, `max` and `walls`. Those of stars are their number to a line, unless it is 1, and then
//! the [`regions`].
//!
//! Every rule is a word of this field. It comes before the squares, so a link that is cut short
//! cannot lose one, and a word that is unknown is refused.

use super::error::LinkError;
use super::regions;
use crate::notation::rules::{sides, write_goal, write_shape};
use crate::notation::text::whole_number;
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Feature, Goal, Piece, Puzzle, PuzzleError, Regions, Rules, Shape};

const DAMAGED: LinkError = LinkError::Damaged("piece and size");

pub struct Board {
    pub rules: Rules,
    pub shape: Shape,
}

pub fn parse_v1(field: &str) -> Result<Board, LinkError> {
    let (piece, size) = split_piece(field).ok_or(DAMAGED)?;
    let shape = Shape::square(whole_number(size).ok_or(DAMAGED)?).checked()?;
    Ok(Board { rules: Rules::plain(piece), shape })
}

/// `is_last` says that nothing follows the field, so an unknown word may be one that was cut.
pub fn parse_v2(field: &str, is_last: bool) -> Result<Board, LinkError> {
    if let Some(rest) = field.strip_prefix(initial(Piece::Star)) {
        return parse_stars(rest, is_last);
    }
    let (piece, rest) = match split_piece(field) {
        Some(parts) => parts,
        None if field.is_empty() => return Err(DAMAGED),
        None => return Err(LinkError::Version),
    };
    let mut words = rest.split('-');
    let size = words.next().unwrap_or_default();
    let shape = sides(size).or(whole_number(size).map(Shape::square)).ok_or(DAMAGED)?.checked()?;
    let (mut goal, mut has_walls) = (Goal::Full, false);
    for word in words {
        let has_goal = goal != Goal::Full;
        match (word, whole_number(word)) {
            ("walls", _) => has_walls = true,
            ("max", _) if !has_goal => goal = Goal::Most,
            (_, Some(count)) if !has_goal => goal = Goal::Exactly(count),
            _ if is_last => return Err(LinkError::Damaged("rules")),
            _ => return Err(LinkError::Version),
        }
    }
    Ok(Board { rules: Rules::Chess { piece, goal, has_walls }, shape })
}

/// N, then the stars to a line unless that is 1, then the regions.
fn parse_stars(field: &str, is_last: bool) -> Result<Board, LinkError> {
    const REGIONS: LinkError = LinkError::Damaged("regions");

    let mut words = field.split('-');
    let size = words.next().and_then(whole_number).ok_or(DAMAGED)?;
    if !(1..=MAX_STARS_SIDE).contains(&size) {
        return Err(PuzzleError::StarsSize.into());
    }
    let mut per_house = None;
    let mut squares = None;
    for word in words {
        match whole_number(word) {
            Some(count) if per_house.is_none() => per_house = Some(count),
            None if squares.is_none() && word.starts_with(char::is_uppercase) => {
                squares = Some(regions::read(word, size as usize).ok_or(REGIONS)?);
            }
            _ if is_last => return Err(REGIONS),
            _ => return Err(LinkError::Version),
        }
    }
    let regions = Regions::new(size, squares.ok_or(REGIONS)?, per_house.unwrap_or(1))?;
    Ok(Board { shape: regions.shape(), rules: Rules::Stars(regions) })
}

fn split_piece(field: &str) -> Option<(Piece, &str)> {
    Piece::ALL
        .into_iter()
        .filter(|it| !it.supports(Feature::Regions))
        .find_map(|piece| Some((piece, field.strip_prefix(initial(piece))?)))
}

fn initial(piece: Piece) -> &'static str {
    if piece == Piece::Knight { "n" } else { &piece.name()[..1] }
}

/// The version and the field.
pub fn write(puzzle: &Puzzle) -> String {
    // Walls need version 2 even with no square blocked, or the page would lose that choice.
    let version = if puzzle.is_plain() { 1 } else { 2 };
    let mut text = format!("v{version}.{}{}", initial(puzzle.piece()), write_shape(puzzle.shape()));
    if let Some(goal) = write_goal(puzzle.goal()) {
        text += &format!("-{goal}");
    }
    if puzzle.has_walls() {
        text += "-walls";
    }
    if puzzle.per_line() > 1 {
        text += &format!("-{}", puzzle.per_line());
    }
    if let Some(regions) = puzzle.regions() {
        text += &format!("-{}", regions::write(regions));
    }
    text
}
