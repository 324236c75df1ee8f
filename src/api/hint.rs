use super::squares::from_one;
use crate::job::{self, Voice};
use crate::puzzle::{Puzzle, Sign};

/// What [`Solver::hint`](super::Solver::hint) says to do next. The wording of a `text` may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A piece goes on this square. With several solutions, that may be a choice among them.
    #[non_exhaustive]
    Place {
        /// As `(row, column)`.
        square: (u32, u32),
        /// Why.
        text: String,
    },
    /// No piece can stand on these squares.
    #[non_exhaustive]
    RuleOut {
        /// As `(row, column)`.
        squares: Vec<(u32, u32)>,
        /// Why.
        text: String,
    },
    /// The pins are a whole solution.
    Finished,
    /// The pins and the blocked squares leave no solution.
    Impossible,
    /// The time limit came first.
    Undecided,
}

impl Hint {
    pub(super) fn new(hint: &job::Hint, puzzle: &Puzzle) -> Self {
        let text = Voice::plain(puzzle).summary(hint);
        match hint.consequence() {
            (squares, Some(Sign::Piece)) => Self::Place { square: from_one(squares[0]), text },
            (squares, Some(Sign::Pencil)) => {
                Self::RuleOut { squares: squares.into_iter().map(from_one).collect(), text }
            }
            (_, None) if *hint == job::Hint::Finished => Self::Finished,
            (_, None) => Self::Impossible,
        }
    }
}
