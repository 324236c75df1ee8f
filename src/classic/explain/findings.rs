//! The best that any search has found, and the bounds that prove it best.
//!
//! The two questions feed each other. A solution with k pieces on blocked squares has N − k on open
//! ones. So it shows that N − k fit, and if at most M fit, at least N − M squares must be opened.

use crate::puzzle::{Classic, Explanation, Most, Placement, Reason, Square, Unblock, Why};
use crate::verify::{check_pieces, check_unblocking, insist};

/// So many lines can be seen at a glance to leave each other no room.
const FEW_LINES: usize = 4;

pub struct Findings {
    /// Without its pins, if they attack each other.
    puzzle: Classic,
    explanation: Explanation,
    /// No more pieces than this fit, and no fewer squares than that will do.
    most_possible: usize,
    fewest_possible: usize,
    revision: u64,
}

/// A search that adds to the findings.
pub trait Subsearch: Send {
    /// Takes a step and gives its work, or gives nothing once it has no more to add.
    fn step(&mut self, findings: &mut Findings) -> Option<u64>;
}

impl Findings {
    pub fn new(puzzle: &Classic, reason: Reason) -> Self {
        let ignores_pins = matches!(reason, Reason::PinsAttack(..));
        let unblock = match reason {
            _ if puzzle.is_too_small() => Unblock::TooSmall,
            Reason::PinsAttack(..) => Unblock::Pins,
            _ if puzzle.blocked().is_empty() => Unblock::Pins,
            _ => Unblock::Unknown,
        };
        let puzzle = if ignores_pins { puzzle.without_pins() } else { puzzle.clone() };
        let pieces = puzzle.pins().iter().collect();
        let most = Most { piece: puzzle.piece(), pieces, ignores_pins, is_proven: false };
        let why = Why { is_proven: reason != Reason::Exhausted, reason };
        Self {
            most_possible: puzzle.size() as usize - usize::from(!ignores_pins),
            fewest_possible: 1,
            revision: 0,
            explanation: Explanation { why, unblock, most },
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Classic {
        &self.puzzle
    }

    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Grows whenever the explanation changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The most pieces placed so far, with the pins.
    pub fn most(&self) -> usize {
        self.explanation.most.pieces.len()
    }

    /// The fewest squares known to do.
    pub fn fewest(&self) -> Option<usize> {
        self.explanation.unblock.squares().map(<[_]>::len)
    }

    /// Takes a reason that the verifier has passed, unless the one in hand is simpler.
    pub fn offer_why(&mut self, why: Why) {
        if intricacy(&why.reason) <= intricacy(&self.explanation.why.reason) {
            self.explanation.why = why;
            self.revision += 1;
        }
    }

    /// Whether the reason in hand lies in the diagonals, so that only a few lines would be simpler.
    pub fn wants_only_few_lines(&self) -> bool {
        matches!(self.explanation.why.reason, Reason::DualWeights(_) | Reason::Sums(_))
    }

    /// Takes peaceful pieces on open squares, besides the pins.
    pub fn offer_pieces(&mut self, pieces: impl Iterator<Item = Square>) {
        let mut squares = Vec::from_iter(pieces.chain(self.puzzle.pins().iter()));
        if squares.len() > self.most() {
            squares.sort_unstable();
            insist(check_pieces(&self.puzzle, &squares));
            self.explanation.most.pieces = squares.into_iter().collect();
            self.label();
        }
    }

    /// Takes a solution of the board with nothing blocked.
    pub fn offer_solution(&mut self, solution: Placement) {
        let puzzle = self.puzzle.clone();
        let is_blocked = |square: &Square| puzzle.blocked().contains(*square);
        let squares = Vec::from_iter(solution.squares().filter(is_blocked));
        if self.fewest().is_none_or(|fewest| squares.len() < fewest) {
            insist(check_unblocking(&puzzle, &squares, &solution));
            self.offer_pieces(
                solution.squares().filter(|it| !is_blocked(it) && !puzzle.is_pinned(*it)),
            );
            let squares = squares.into();
            self.explanation.unblock = Unblock::Squares { squares, solution, is_proven: false };
            self.label();
        }
    }

    /// Notes a proof that no more than `most` pieces fit.
    pub fn limit_pieces(&mut self, most: usize) {
        self.most_possible = self.most_possible.min(most);
        self.label();
    }

    /// Notes a proof that no unblocking beats the best so far, or, if there is none, that none helps.
    pub fn close_unblocking(&mut self) {
        match self.fewest() {
            Some(fewest) => self.fewest_possible = fewest,
            None => self.explanation.unblock = Unblock::Pins,
        }
        self.label();
    }

    fn label(&mut self) {
        self.revision += 1;
        self.explanation.most.is_proven = self.most() == self.most_possible;
        let missing = self.puzzle.size() as usize - self.most_possible;
        if let Unblock::Squares { squares, is_proven, .. } = &mut self.explanation.unblock {
            *is_proven = squares.len() == self.fewest_possible.max(missing);
        }
    }
}

/// How much it takes to see that a reason is true.
pub fn intricacy(reason: &Reason) -> u8 {
    match reason {
        Reason::Unservable(lines) if lines.len() <= FEW_LINES => 1,
        Reason::DualWeights(_) => 2,
        Reason::Sums(_) => 3,
        Reason::Unservable(_) => 4,
        Reason::Exhausted => 5,
        _ => 0,
    }
}
