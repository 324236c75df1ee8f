//! The intervals at which a search changes course: when to start helpers, or to ask a stronger search.
//!
//! They never change which solutions a board has. Boards that are small enough for brute force end before
//! the first interval is over, so the tests also run every search with brief ones.

use std::ops::Index;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tuning {
    #[default]
    Release,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests ask for it"))]
    Brief,
}

/// A constant of a search, which is indexed by the tuning.
pub struct Tuned<T> {
    pub release: T,
    pub brief: T,
}

impl<T> Index<Tuning> for Tuned<T> {
    type Output = T;

    fn index(&self, tuning: Tuning) -> &T {
        match tuning {
            Tuning::Release => &self.release,
            Tuning::Brief => &self.brief,
        }
    }
}
