//! How far the present board has been solved.

use crate::job::{Answer, Progress};
use crate::puzzle::{Placement, Reason};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// There is no progress to show until the search has run for a while.
    Solving(Option<Progress>),
    /// The search for the most pieces is running, and has something to show.
    Improving(Best),
    Answered(Answer),
    /// A verified solution that the visitor stepped to, or that a link gave.
    Chosen(Placement),
    Stopped,
    /// The search for the most pieces was stopped before its proof.
    StoppedAt(Best),
}

/// The most pieces found so far. They are verified, but are no solution until no more can fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub placement: Placement,
    /// A number of pieces that none can pass, once the search has told of one.
    pub at_most: Option<usize>,
    /// Whether the visitor brought it or stopped at it, so that a link should keep it.
    pub is_chosen: bool,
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

    pub fn best(&self) -> Option<&Best> {
        if let Self::Improving(best) | Self::StoppedAt(best) = self { Some(best) } else { None }
    }

    /// The solution, or else the best found.
    pub fn pieces(&self) -> Option<&Placement> {
        self.solution().or(self.best().map(|best| &best.placement))
    }

    /// The pieces, if solving the board again might not give them.
    pub fn chosen(&self) -> Option<&Placement> {
        match self {
            Self::Chosen(placement) => Some(placement),
            _ => self.best().filter(|best| best.is_chosen).map(|best| &best.placement),
        }
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::Stopped | Self::StoppedAt(_))
    }

    /// Takes in the search's best, unless what is on show is as good.
    pub fn improve(&mut self, placement: Placement, at_most: usize) {
        let kept = self.best().filter(|best| best.placement.len() >= placement.len()).cloned();
        let best = kept.unwrap_or(Best { placement, at_most: None, is_chosen: false });
        *self = Self::Improving(Best { at_most: Some(at_most), ..best });
    }

    pub fn stop(&mut self) {
        let best = self.best().map(|best| Best { is_chosen: true, ..best.clone() });
        *self = best.map_or(Self::Stopped, Self::StoppedAt);
    }

    /// What a search that starts again goes on from.
    pub fn resumed(&self) -> Self {
        match self {
            Self::Solving(_) | Self::Stopped => Self::Solving(None),
            Self::Improving(best) | Self::StoppedAt(best) => Self::Improving(best.clone()),
            Self::Answered(_) | Self::Chosen(_) => self.clone(),
        }
    }

    pub fn reason(&self) -> Option<&Reason> {
        if let Self::Answered(Answer::Impossible { reason, .. }) = self {
            Some(reason)
        } else {
            None
        }
    }
}
