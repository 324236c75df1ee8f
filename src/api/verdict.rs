use std::fmt;

use num_bigint::BigUint;

use super::squares::from_one;
use crate::job::Conclusion;
use crate::puzzle::{self, Axis};

/// What [`Solver::solve`](super::Solver::solve) found. A separate verifier has checked its placement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// For [`Pieces::Most`](super::Pieces::Most), it is also proven that no more pieces fit.
    Solved(Placement),
    /// It is proven that there is no solution.
    Impossible(Reason),
    /// The time limit came before it was proven how many pieces fit.
    #[non_exhaustive]
    BestFound {
        /// The largest placement that was found.
        placement: Placement,
        /// No placement has more pieces than this.
        at_most: usize,
    },
    /// The time limit came first.
    Undecided,
}

impl Verdict {
    pub(super) fn new(conclusion: Conclusion, puzzle: &puzzle::Puzzle) -> Self {
        match conclusion {
            Conclusion::Solved { placement, .. } => Self::Solved(Placement(placement)),
            Conclusion::Impossible { reason, .. } => Self::Impossible(Reason {
                sentence: reason.sentence(puzzle),
                lines: reason.lines(),
            }),
            Conclusion::BestFound { placement, at_most } => {
                Self::BestFound { placement: Placement(placement), at_most }
            }
            Conclusion::Undecided | Conclusion::GaveUp => Self::Undecided,
        }
    }
}

/// Pieces on squares. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement(pub(super) puzzle::Placement);

impl Placement {
    /// Each piece's `(row, column)`, in row and then column order.
    pub fn squares(&self) -> Vec<(u32, u32)> {
        self.0.squares().map(from_one).collect()
    }

    /// Each piece's column, in the same order. Where every row has one piece, that says it all.
    pub fn columns(&self) -> Vec<u32> {
        self.0.columns().map(|column| column + 1).collect()
    }
}

/// Why a puzzle has no solution. It displays as a sentence, whose wording may change.
///
/// ```
/// use npieces::{Solver, Verdict};
///
/// let Verdict::Impossible(reason) = Solver::new().solve(&"nrook 2 2 1 1 1 2".parse()?) else {
///     panic!("row 1 has no open square");
/// };
/// assert_eq!(reason.to_string(), "Every square of row 1 is blocked.");
/// assert_eq!((reason.rows(), reason.columns()), (vec![1], vec![]));
/// # Ok::<(), npieces::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    sentence: String,
    lines: Vec<puzzle::Line>,
}

impl Reason {
    /// The rows that the reason is about, if it names any.
    pub fn rows(&self) -> Vec<u32> {
        self.numbers(Axis::Row)
    }

    /// The columns that the reason is about, if it names any.
    pub fn columns(&self) -> Vec<u32> {
        self.numbers(Axis::Column)
    }

    fn numbers(&self, axis: Axis) -> Vec<u32> {
        self.lines.iter().filter(|line| line.axis == axis).map(|line| line.index + 1).collect()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// An exact number of solutions, however large. It displays every digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
