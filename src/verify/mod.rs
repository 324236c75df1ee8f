//! Checks what the solvers claim, with none of their code.

mod placement;
mod reason;

pub use placement::check_placement;
pub use reason::check_reason;

use crate::puzzle::Square;

/// What is wrong with a claim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it places {0} pieces")]
    Count(usize),
    #[error("{0} is off the board")]
    OffBoard(Square),
    #[error("{0} is blocked")]
    Blocked(Square),
    #[error("the piece on {0} is attacked")]
    Attacked(Square),
    #[error("the pin on {0} is missing")]
    PinMissing(Square),
    #[error("its reason does not hold")]
    FalseReason,
}

/// A set of numbers below a bound, a bit each, so that ten million lines stay in the cache.
struct Seen(Vec<u64>);

impl Seen {
    fn below(bound: u32) -> Self {
        Self(vec![0; bound.div_ceil(64) as usize])
    }

    fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Returns whether the number is new.
    fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number);
        self.0[number as usize / 64] |= 1 << (number % 64);
        is_new
    }
}
