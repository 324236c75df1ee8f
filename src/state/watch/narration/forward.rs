//! The sentences of forward checking.

use super::{Narration, Step};
use crate::job::RowOrder;
use crate::puzzle::{Line, Puzzle, Square};
use crate::words::counted;

pub fn consider(puzzle: &Puzzle, step: &Step, row: Line, order: RowOrder) -> Narration {
    let left = |row| step.open_in(puzzle, row).len();
    let squares = counted(left(row), "square");
    let is_tied = step.empty_rows(puzzle).into_iter().any(|it| it != row && left(it) == left(row));
    let choice = match order {
        RowOrder::Top => "the topmost empty row",
        RowOrder::Fewest if is_tied => "the topmost of the rows with the fewest",
        RowOrder::Fewest => "which has the fewest",
    };
    ("Next row", format!("Turn to {row}, {choice}: {squares} left."))
}

pub fn place(puzzle: &Puzzle, step: &Step, square: Square) -> String {
    let struck = step.struck_out(puzzle).iter().filter(|&&(_, by)| by == square).count();
    let piece = puzzle.piece().name();
    format!("A {piece} goes on {square}, and strikes out {}.", counted(struck, "square"))
}

pub fn wipe_out(puzzle: &Puzzle, row: Line) -> Narration {
    let piece = puzzle.piece().name();
    let is_closed = |it| {
        puzzle.blocked().contains(it) || puzzle.pins().iter().any(|pin| puzzle.attacks(pin, it))
    };
    let sentence = if puzzle.shape().squares_on(row).all(is_closed) {
        format!("No square of {row} was open from the start, so every choice is taken back.")
    } else {
        format!("No square of {row} is left, so the latest {piece} cannot stay.")
    };
    ("Wiped out", sentence)
}

/// The tally still counts the squares that were tried, since no piece has struck them out.
pub fn dead_end(puzzle: &Puzzle, step: &Step, row: Line) -> Narration {
    let sentence = match step.open_in(puzzle, row).len() {
        0 => format!("There is no open square in {row}."),
        1 => format!("The one square left in {row} has been tried, and it failed."),
        left => format!("The {left} squares left in {row} have been tried, and each failed."),
    };
    ("Dead end", sentence)
}
