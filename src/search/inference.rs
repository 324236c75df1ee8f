//! What a search tells of its reasoning, so that an observer can write a proof.

use crate::puzzle::{DualWeights, Rule, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// Whether the square holds a piece.
    Square(Square),
    /// One that the search has defined, by its own number.
    Defined(u32),
}

/// That a variable has this value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(pub Variable, pub bool);

impl Literal {
    pub fn piece_on(square: Square) -> Self {
        Self(Variable::Square(square), true)
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0, !self.1)
    }
}

/// A linear inequality that holds in every solution.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Premise {
    Rule(Rule),
    /// One of these holds at most, since unit propagation from each makes the others false.
    Clique(Vec<Literal>),
    /// What follows by its definition if this literal holds.
    Meaning(Literal),
}

#[derive(Clone, Debug)]
pub enum Inference {
    /// These premises, each so many times, add up to what refutes the pieces that the search has placed,
    /// or rules out squares beside them.
    Sum(Vec<(Premise, u64)>),
    /// The same for the lines of a classic board.
    Weights(DualWeights),
    /// The literal is true exactly if at least so many of some others are.
    Define { literal: Literal, at_least: usize, of: Vec<Literal> },
    /// One of the literals holds, by unit propagation once the premises are added up.
    Clause(Vec<Literal>, Vec<Premise>),
    /// A clause that will not be used again.
    Forget(Vec<Literal>),
}
