//! The strategy for one share of a count.
//!
//! Share 0 has two duties more than the others. In the *opening* it tries the whole count alone, so
//! that a cheap one needs no helpers. And while its counter has little to show, it gives turns to a
//! [`Tour`], which soon has some solutions even on a board that will never be counted. If the tour
//! is slow to move on, a [`Scout`] takes half of its turns.

use super::Tally;
use super::choice;
use super::counter::{Counter, OutOfReach, Part};
use super::scout::Scout;
use super::tour::Tour;
use crate::puzzle::{Piece, Puzzle};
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
    /// Once it has found the board out of reach, the tour goes on alone.
    counter: Option<Box<dyn Counter>>,
    /// Whether the counter is on all the shares' work.
    is_alone: bool,
    tour: Option<Tour>,
    scout: Option<Scout>,
    /// The solutions found in the opening or by the tour or the scout, which the shares will find again.
    seen: u64,
    work: u64,
}

pub enum Counted {
    Whole(Tally),
    Share(Tally),
    /// Only a tour could count the board, and a tour has no shards.
    OutOfReach,
}

impl Census {
    /// `blank` has a map if the squares are to be counted too.
    pub fn new(puzzle: &Puzzle, mut part: Part, blank: Tally) -> Self {
        if puzzle.piece() == Piece::Rook {
            // Threads gain rooks nothing, so their opening never ends and no helper starts.
            part.share = Share::WHOLE;
        }
        let is_alone = part.share.index == 0;
        let first = if is_alone { Part { share: Share::WHOLE, ..part } } else { part };
        let has_tour = is_alone && part.shard == Share::WHOLE;
        Self {
            puzzle: puzzle.clone(),
            part,
            counter: Some(choice::best(puzzle, first, blank.clone())),
            is_alone,
            tour: has_tour.then(|| Tour::new(puzzle, blank.clone())),
            blank,
            scout: None,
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
        let (fraction, found) =
            self.counter.as_ref().map_or((0.0, 0), |it| (it.fraction(), it.found()));
        Progress { work: self.work, fraction, found }
    }

    /// The tour takes half the work until it has a solution, and little after that.
    fn is_tour_due(&self) -> bool {
        let (Some(counter), Some(tour)) = (&self.counter, &self.tour) else {
            return self.counter.is_none();
        };
        let spent = tour.work() + self.scout.as_ref().map_or(0, Scout::work);
        let handicap = if tour.found() == 0 { 2 } else { 8 };
        (counter.found()..PLENTY).contains(&tour.found()) && handicap * spent < self.work
    }

    fn explore(&mut self) -> Option<Counted> {
        let Some(tour) = &mut self.tour else { return Some(Counted::OutOfReach) };
        if tour.found() > 0 {
            let scout = self.scout.get_or_insert_with(|| Scout::new(&self.puzzle));
            if !scout.is_done() && scout.work() < tour.work() && scout.found() + 1 >= tour.found() {
                take_turn(scout, &mut self.work);
                self.seen = self.seen.max(scout.found());
                return None;
            }
        }
        let tally = take_turn(tour, &mut self.work);
        self.seen = self.seen.max(tour.found());
        tally.map(Counted::Whole)
    }
}

fn take_turn<S: Search + ?Sized>(search: &mut S, work: &mut u64) -> Option<S::Outcome> {
    let before = search.work();
    let outcome = search.advance(TURN);
    *work += search.work() - before;
    outcome
}

impl Search for Census {
    type Outcome = Counted;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Counted> {
        if self.is_tour_due() {
            return self.explore();
        }
        let counter = self.counter.as_mut()?;
        if self.is_alone && self.part.share != Share::WHOLE && counter.work() > OPENING {
            self.seen = self.seen.max(counter.found());
            *counter = choice::best(&self.puzzle, self.part, self.blank.clone());
            self.is_alone = false;
        }
        match take_turn(&mut **counter, &mut self.work)? {
            Ok(tally) if self.is_alone => return Some(Counted::Whole(tally)),
            Ok(tally) => return Some(Counted::Share(tally)),
            Err(OutOfReach) => self.counter = None,
        }
        None
    }
}
