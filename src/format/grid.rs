//! The text grid: `N` a queen, `R` a rook, `_` empty, `X` blocked, with single spaces between.

use super::error::{Quoted, TextError};
use super::is_space;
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

/// Reads a grid, with its pieces as pins. `piece` serves where the grid shows none.
pub fn parse(text: &str, piece: Piece) -> Result<Puzzle, TextError> {
    let (mut blocked, mut pins, mut shown) = (Vec::new(), Vec::new(), None);
    let (mut row, mut size, mut start) = (0, None, 0);
    for line in text.split_inclusive('\n') {
        let mut column = 0;
        for (at, symbol) in line.char_indices().filter(|&(_, symbol)| !is_space(symbol)) {
            let fail = |cause: String| Err(TextError::new(start + at, cause));
            if row.max(column) == MAX_GRID_SIZE {
                return fail(TooLarge.to_string());
            }
            match symbol.to_ascii_uppercase() {
                '_' => {}
                'X' => blocked.push(Square::new(row, column)),
                letter @ ('N' | 'Q' | 'R') => {
                    let piece = if letter == 'R' { Piece::Rook } else { Piece::Queen };
                    if *shown.get_or_insert(piece) != piece {
                        return fail("the grid holds both queens and rooks".into());
                    }
                    pins.push(Square::new(row, column));
                }
                _ => {
                    let symbol = Quoted(&line[at..at + symbol.len_utf8()]);
                    return fail(format!("a square is _, X, N, Q or R, not {symbol}"));
                }
            }
            column += 1;
        }
        if column > 0 {
            let first = *size.get_or_insert(column);
            if column != first {
                let cause = format!("this row has {column} squares, but the first has {first}");
                return Err(TextError::new(start, cause));
            }
            row += 1;
        }
        start += line.len();
    }
    let size = size.unwrap_or(0);
    if row != size {
        let cause = format!("the grid has {row} rows of {size} squares, but a board is square");
        return Err(TextError::new(start, cause));
    }
    Puzzle::new(shown.unwrap_or(piece), size, &blocked, &pins)
        .map_err(|it| TextError::new(start, it))
}

#[test]
fn what_is_written_reads_back() {
    for puzzle in crate::testing::small_puzzles(300, 9) {
        assert_eq!(parse(&write(&puzzle, None, QUEEN_LETTER).unwrap(), puzzle.piece()), Ok(puzzle));
    }
}

#[test]
fn errors_name_the_cause_and_the_line() {
    for (text, line, cause) in [
        ("_ _\n\n_ ?\n", 3, "a square is _, X, N, Q or R, not \"?\""),
        ("_ _\n_ _ _\n", 2, "this row has 3 squares, but the first has 2"),
        ("_ _ _\n_ _ _\n", 2, "the grid has 2 rows of 3 squares, but a board is square"),
        ("N _\n_ R\n", 2, "the grid holds both queens and rooks"),
    ] {
        let error = parse(text, Piece::Queen).unwrap_err();
        assert_eq!((error.line_in(text), error.to_string()), (line, cause.to_string()));
    }
}

#[test]
fn draws_the_placement_or_else_the_pins() {
    let puzzle = super::command::parse("nrook 2 1 1 1 --pin 2,1").unwrap();
    let placement = Placement::new(vec![1, 0]);
    assert_eq!(write(&puzzle, Some(&placement), QUEEN_LETTER).unwrap(), "X R\nR _\n");
    assert_eq!(write(&puzzle, None, QUEEN_LETTER).unwrap(), "X _\nR _\n");
}
