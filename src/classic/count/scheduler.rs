//! The strategy for one portion of a count.
//!
//! Portion 0 has two duties more than the others. In the *opening* it tries the whole count alone, so
//! that a cheap one needs no helpers. And while its counter has little to show, it gives turns to an
//! [`Enumeration`], which soon has some solutions even on a board that will never be counted. If that
//! is slow to move on, a [`Sampler`] takes half of its turns.

use super::choice;
use super::counter::{Counter, OutOfReach, Part};
use super::enumeration::Enumeration;
use super::sampler::Sampler;
use crate::puzzle::Classic;
use crate::search::{Portion, Progress, Search, Tally, Tuned, Tuning};

/// The work after which the count starts again in portions.
const OPENING: Tuned<u64> = Tuned { release: 1_500_000, brief: 500 };

/// The work of a turn. The counter goes first, and a small board needs no second turn.
const TURN: Tuned<u64> = Tuned { release: 50_000, brief: 100 };

/// The enumeration rests once it has found this many solutions.
const PLENTY: u64 = 10_000;

pub struct CountScheduler {
    puzzle: Classic,
    part: Part,
    tuning: Tuning,
    blank: Tally,
    /// Once it has found the board out of reach, the enumeration goes on alone.
    counter: Option<Box<dyn Counter>>,
    /// Whether the counter is on all the portions' work.
    is_alone: bool,
    enumeration: Option<Enumeration>,
    sampler: Option<Sampler>,
    /// The solutions found before or beside the portions' count, which will find them again.
    seen: u64,
    work: u64,
}

pub enum Counted {
    Whole(Tally),
    Portion(Tally),
    /// Only an enumeration could count the board, and an enumeration has no shards.
    OutOfReach,
}

impl CountScheduler {
    /// `blank` has a map if the squares are to be counted too.
    pub fn new(puzzle: &Classic, mut part: Part, blank: Tally, tuning: Tuning) -> Self {
        // Threads gain rooks nothing, so their opening never ends and no helper starts.
        if !puzzle.piece().has_diagonals() {
            part.portion = Portion::WHOLE;
        }
        let is_alone = part.portion.index == 0;
        let first = if is_alone { Part { portion: Portion::WHOLE, ..part } } else { part };
        let has_enumeration = is_alone && part.shard == Portion::WHOLE;
        Self {
            puzzle: puzzle.clone(),
            part,
            tuning,
            counter: Some(choice::best(puzzle, first, blank.clone(), tuning)),
            is_alone,
            enumeration: has_enumeration.then(|| Enumeration::new(puzzle, blank.clone(), tuning)),
            blank,
            sampler: None,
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
        Progress { work: self.work, fraction, found, ..Progress::default() }
    }

    /// The enumeration takes half the work until it has a solution, and little after that.
    fn is_enumeration_due(&self) -> bool {
        let (Some(counter), Some(enumeration)) = (&self.counter, &self.enumeration) else {
            return self.counter.is_none();
        };
        let spent = enumeration.work() + self.sampler.as_ref().map_or(0, Sampler::work);
        let handicap = if enumeration.found() == 0 { 2 } else { 8 };
        (counter.found()..PLENTY).contains(&enumeration.found()) && handicap * spent < self.work
    }

    fn explore(&mut self) -> Option<Counted> {
        let Some(enumeration) = &mut self.enumeration else { return Some(Counted::OutOfReach) };
        if enumeration.found() > 0 {
            let sampler = self.sampler.get_or_insert_with(|| Sampler::new(&self.puzzle));
            if !sampler.is_done()
                && sampler.work() < enumeration.work()
                && sampler.found() + 1 >= enumeration.found()
            {
                sampler.advance_within(TURN[self.tuning], &mut self.work);
                self.seen = self.seen.max(sampler.found());
                return None;
            }
        }
        let tally = enumeration.advance_within(TURN[self.tuning], &mut self.work);
        self.seen = self.seen.max(enumeration.found());
        tally.map(Counted::Whole)
    }
}

impl Search for CountScheduler {
    type Outcome = Counted;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Counted> {
        if self.is_enumeration_due() {
            return self.explore();
        }
        let counter = self.counter.as_mut()?;
        if self.is_alone
            && self.part.portion != Portion::WHOLE
            && counter.work() > OPENING[self.tuning]
        {
            self.seen = self.seen.max(counter.found());
            *counter = choice::best(&self.puzzle, self.part, self.blank.clone(), self.tuning);
            self.is_alone = false;
        }
        match counter.advance_within(TURN[self.tuning], &mut self.work)? {
            Ok(tally) if self.is_alone => return Some(Counted::Whole(tally)),
            Ok(tally) => return Some(Counted::Portion(tally)),
            Err(OutOfReach) => self.counter = None,
        }
        None
    }
}
