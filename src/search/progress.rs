//! What a solver tells of itself.

use serde::{Deserialize, Serialize};

use super::Stats;

/// What decided a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    Rules,
    Matching,
    Backtrack,
    Construction,
    Local,
    Exact,
}

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Matching => "matching",
            Self::Backtrack => "backtrack",
            Self::Construction => "construction",
            Self::Local => "local",
            Self::Exact => "exact",
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Small steps taken so far.
    pub work: u64,
    /// An estimate, from 0 to 1, of how much of the search tree is ruled out.
    pub fraction: f64,
    /// In a count, there are at least this many solutions.
    pub found: u64,
    /// In a search for a solution, those of its depth-first searches.
    pub stats: Stats,
}
