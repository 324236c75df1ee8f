//! Undo and redo, in bounded memory. Solve's boards and Play's moves each have one.

use std::collections::VecDeque;

/// The numbers that all the earlier states may hold together, at about four bytes each.
const MOST_WEIGHT: usize = 32_000_000;

/// Something to go back to.
pub trait Undoable {
    const MOST_STEPS: usize;

    /// About how many numbers it holds.
    fn weight(&self) -> usize;
}

/// The states before and after the present one, which stays with its owner.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T: Undoable> History<T> {
    pub fn new() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }

    /// Latest first.
    pub fn past(&self) -> impl Iterator<Item = &T> {
        self.past.iter().rev()
    }

    /// Nearest first.
    pub fn future(&self) -> impl Iterator<Item = &T> {
        self.future.iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Notes the state that a step leaves behind. The oldest steps are forgotten, but never this one.
    pub fn record(&mut self, before: T) {
        self.past.push_back(before);
        self.future.clear();
        while self.past.len() > T::MOST_STEPS
            || (self.past.len() > 1 && self.past.iter().map(T::weight).sum::<usize>() > MOST_WEIGHT)
        {
            self.past.pop_front();
        }
    }

    /// Notes a state from before all the others.
    pub fn record_oldest(&mut self, oldest: T) {
        self.past.push_front(oldest);
    }

    /// Trades the present state for the one before, if there is one.
    pub fn undo(&mut self, present: T) -> T {
        let Some(earlier) = self.past.pop_back() else { return present };
        self.future.push(present);
        earlier
    }

    /// Trades the present state for the one after, if there is one.
    pub fn redo(&mut self, present: T) -> T {
        let Some(later) = self.future.pop() else { return present };
        self.past.push_back(present);
        later
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Undoable for usize {
        const MOST_STEPS: usize = 500;

        fn weight(&self) -> usize {
            *self
        }
    }

    #[test]
    fn keeps_many_light_states_and_few_heavy_ones() {
        let kept = |weight: usize| {
            let mut history = History::new();
            (0..600).for_each(|_| history.record(weight));
            history.past().count()
        };
        assert_eq!([8, 1_000_000, 40_000_000].map(kept), [500, 32, 1]);
    }
}
