use std::fmt;

use num_bigint::BigUint;

use super::puzzle::from_one;
use crate::puzzle::Placement;

/// What [`Solver::solve`](super::Solver::solve) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The column of the piece in each row. A separate verifier has checked them.
    Solved(Vec<u32>),
    /// It is proven that there is no solution. The sentence says why, and its wording may change.
    Impossible(String),
    /// The time limit came first.
    Undecided,
}

/// What [`Solver::solve_problem`](super::Solver::solve_problem) found. Squares are `(row, column)`,
/// in row and then column order, and a separate verifier has checked them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The squares of the pieces. For [`Pieces::Most`](super::Pieces::Most), it is proven that no
    /// more fit.
    Solved(Vec<(u32, u32)>),
    /// The time limit came before the most pieces were proven.
    #[non_exhaustive]
    BestFound {
        /// The largest placement that was found.
        squares: Vec<(u32, u32)>,
        /// No placement has more pieces than this.
        at_most: usize,
    },
    /// It is proven that there is no solution. The sentence says why, and its wording may change.
    Impossible(String),
    /// The time limit came first.
    Undecided,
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

pub(super) fn columns(placement: &Placement) -> Vec<u32> {
    placement.columns().map(|column| column + 1).collect()
}

pub(super) fn squares(placement: &Placement) -> Vec<(u32, u32)> {
    placement.squares().map(from_one).collect()
}
