//! The strategy for one share of a count.
//!
//! Share 0 has two duties more than the others. In the *opening* it tries the whole count alone, so
//! that a cheap one needs no helpers. And while its counter has little to show, it gives turns to a
//! [`Tour`], which soon has some solutions even on a board that will never be counted.

use super::tour::Tour;
use super::{Counter, Part, Tally, counter};
use crate::puzzle::Puzzle;
use crate::solve::{Progress, Search, Share};

/// The work after which the count starts again in shares.
const OPENING: u64 = if cfg!(test) { 500 } else { 1_500_000 };

/// The work of a turn. The counter goes first, and a small board needs no second turn.
const TURN: u64 = if cfg!(test) { 100 } else { 50_000 };

/// The tour rests once it has found this many solutions.
const PLENTY: u64 = 10_000;

pub struct Census {
    puzzle: Puzzle,
    part: Part,
    blank: Tally,
    counter: Box<dyn Counter>,
    /// Whether the counter is on all the shares' work.
    is_alone: bool,
    tour: Option<Tour>,
    /// The solutions found in the opening or by the tour, which the shares will find again.
    seen: u64,
    work: u64,
}

pub enum Counted {
    Whole(Tally),
    Share(Tally),
}

impl Census {
    /// `blank` has a map if the squares are to be counted too.
    pub fn new(puzzle: &Puzzle, part: Part, blank: Tally) -> Self {
        let is_alone = part.share.index == 0;
        let first = if is_alone { Part { share: Share::WHOLE, ..part } } else { part };
        let has_tour = is_alone && part.shard == Share::WHOLE;
        Self {
            puzzle: puzzle.clone(),
            part,
            counter: counter(puzzle, first, blank.clone()),
            is_alone,
            tour: has_tour.then(|| Tour::new(puzzle, blank.clone())),
            blank,
            seen: 0,
            work: 0,
        }
    }

    pub fn is_alone(&self) -> bool {
        self.is_alone
    }

    pub fn seen(&self) -> u64 {
        self.seen
    }

    pub fn progress(&self) -> Progress {
        Progress { work: self.work, fraction: self.counter.fraction(), found: self.counter.found() }
    }

    /// The tour takes half the work until it has a solution, and little after that.
    fn is_tour_due(&self, tour: &Tour) -> bool {
        let handicap = if tour.found() == 0 { 2 } else { 8 };
        (self.counter.found()..PLENTY).contains(&tour.found()) && handicap * tour.work() < self.work
    }
}

fn take_turn(counter: &mut dyn Counter, work: &mut u64) -> Option<Tally> {
    let before = counter.work();
    let tally = counter.advance(TURN);
    *work += counter.work() - before;
    tally
}

impl Search for Census {
    type Outcome = Counted;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Counted> {
        if self.is_alone && self.part.share != Share::WHOLE && self.counter.work() > OPENING {
            self.seen = self.seen.max(self.counter.found());
            self.counter = counter(&self.puzzle, self.part, self.blank.clone());
            self.is_alone = false;
        }
        let is_tour_due = self.tour.as_ref().is_some_and(|tour| self.is_tour_due(tour));
        if let Some(tour) = self.tour.as_mut().filter(|_| is_tour_due) {
            let tally = take_turn(tour, &mut self.work);
            self.seen = self.seen.max(tour.found());
            return tally.map(Counted::Whole);
        }
        let tally = take_turn(&mut *self.counter, &mut self.work)?;
        Some(if self.is_alone { Counted::Whole(tally) } else { Counted::Share(tally) })
    }
}
