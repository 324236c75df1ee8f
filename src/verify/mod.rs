//! Checks what the solvers claim, with none of their code.

mod pieces;
mod placement;
mod reason;
mod refutation;

pub use pieces::{check_pieces, check_service, check_unblocking};
pub use placement::check_placement;
pub use reason::check_reason;
pub use refutation::Refutation;

use crate::puzzle::{Line, Piece, Puzzle, Square};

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
    #[error("its reason takes too long to check")]
    Unconfirmed,
    #[error("{0} holds no piece")]
    Empty(Line),
}

/// Panics if the check has failed: no answer is better than a wrong one.
pub fn insist(check: Result<(), Flaw>) {
    if let Err(flaw) = check {
        panic!("the verifier rejected an answer: {flaw}");
    }
}

/// The rows, the columns and, for queens, the diagonals that hold a piece.
struct Lines {
    size: u32,
    kinds: Vec<Seen>,
}

impl Lines {
    fn new(puzzle: &Puzzle) -> Self {
        let (size, kinds) = (puzzle.size(), if puzzle.piece() == Piece::Queen { 4 } else { 2 });
        Self { size, kinds: (0..kinds).map(|_| Seen::below(2 * size)).collect() }
    }

    fn through(&self, Square { row, column }: Square) -> [u32; 4] {
        [row, column, row + column, self.size + row - column]
    }

    fn has(&self, line: Line) -> bool {
        self.kinds[line.axis as usize].contains(line.index)
    }

    /// Whether a piece stands on the square or attacks it.
    fn reach(&self, square: Square) -> bool {
        self.kinds.iter().zip(self.through(square)).any(|(seen, line)| seen.contains(line))
    }

    /// Puts a piece on the square, and returns whether it is safe there.
    fn take(&mut self, square: Square) -> bool {
        let (is_safe, lines) = (!self.reach(square), self.through(square));
        self.kinds.iter_mut().zip(lines).for_each(|(seen, line)| _ = seen.insert(line));
        is_safe
    }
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
