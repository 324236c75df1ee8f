//! Finds the solutions one at a time, in no order.

use std::sync::Arc;

use crate::general::Model;
use crate::general::solve::{Branch, ClauseLearning, Finding};
use crate::search::Search;

pub enum Lister {
    /// With the number of pieces to place.
    Pieces(Box<Branch>, usize),
    Stars(ClauseLearning),
}

impl Lister {
    pub fn new(model: Arc<Model>, pieces: usize) -> Self {
        if model.has_quotas() {
            Self::Stars(ClauseLearning::new(&model))
        } else {
            Self::Pieces(Branch::listing(model).into(), pieces)
        }
    }

    pub fn is_of_stars(&self) -> bool {
        matches!(self, Self::Stars(_))
    }
}

impl Search for Lister {
    /// The squares of the next solution, or none if there are no more. It may be stepped on after one.
    type Outcome = Option<Vec<usize>>;

    fn work(&self) -> u64 {
        match self {
            Self::Pieces(branch, _) => branch.work,
            Self::Stars(learning) => learning.work(),
        }
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        match self {
            Self::Pieces(branch, pieces) => match branch.step(*pieces)? {
                Finding::Pieces(pieces) => Some(Some(pieces)),
                Finding::NoMore => Some(None),
            },
            Self::Stars(learning) => learning.step(),
        }
    }
}
