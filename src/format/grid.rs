//! The text grid: `N` a queen, `R` a rook, `_` empty, `X` blocked, with single spaces between.

use crate::puzzle::limits::{MAX_GRID_SIZE, grouped};
use crate::puzzle::{Piece, Placement, Puzzle, Square};

/// The letter for a queen, unless the user picks another.
pub const QUEEN_LETTER: char = 'N';

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a text grid is limited to N = {}", grouped(MAX_GRID_SIZE))]
pub struct TooLarge;

pub fn check_size(puzzle: &Puzzle) -> Result<(), TooLarge> {
    if puzzle.size() <= MAX_GRID_SIZE { Ok(()) } else { Err(TooLarge) }
}

/// Draws the placement on the board, or with none the pins. Every line ends in a newline.
pub fn write(
    puzzle: &Puzzle,
    placement: Option<&Placement>,
    queen_letter: char,
) -> Result<String, TooLarge> {
    check_size(puzzle)?;
    let size = puzzle.size();
    let letter = match puzzle.piece() {
        Piece::Queen => queen_letter,
        Piece::Rook => 'R',
    };
    let mut text = String::with_capacity(2 * (size as usize).pow(2));
    for row in 0..size {
        for column in 0..size {
            let square = Square::new(row, column);
            let has_piece =
                placement.map_or_else(|| puzzle.is_pinned(square), |it| it.contains(square));
            text.push(match (has_piece, puzzle.blocked().contains(square)) {
                (true, _) => letter,
                (false, true) => 'X',
                (false, false) => '_',
            });
            text.push(if column + 1 < size { ' ' } else { '\n' });
        }
    }
    Ok(text)
}

#[test]
fn draws_the_placement_or_else_the_pins() {
    let puzzle = super::command::parse("nrook 2 1 1 1 --pin 2,1").unwrap();
    let placement = Placement::new(vec![1, 0]);
    assert_eq!(write(&puzzle, Some(&placement), QUEEN_LETTER).unwrap(), "X R\nR _\n");
    assert_eq!(write(&puzzle, None, QUEEN_LETTER).unwrap(), "X _\nR _\n");
}
