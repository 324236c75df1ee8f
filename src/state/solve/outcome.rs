//! How far the present board has been solved.

use crate::job::{Answer, Progress};
use crate::puzzle::{Placement, Reason};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// There is no progress to show until the search has run for a while.
    Solving(Option<Progress>),
    Answered(Answer),
    /// A verified solution that the visitor stepped to, or that a link gave.
    Chosen(Placement),
    Stopped,
}

impl Outcome {
    pub fn solution(&self) -> Option<&Placement> {
        match self {
            Self::Answered(Answer::Solved { placement, .. }) | Self::Chosen(placement) => {
                Some(placement)
            }
            _ => None,
        }
    }

    /// The solution, if solving the board again might not give it.
    pub fn chosen(&self) -> Option<&Placement> {
        if let Self::Chosen(placement) = self { Some(placement) } else { None }
    }

    pub fn reason(&self) -> Option<&Reason> {
        if let Self::Answered(Answer::Impossible { reason, .. }) = self {
            Some(reason)
        } else {
            None
        }
    }
}
