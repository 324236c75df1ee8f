//! Reaches any step of a search, forwards or back, without keeping its events.
//!
//! A search is deterministic, so a copy of it is a checkpoint, and going back is replaying from the
//! checkpoint before. *Milestones* are spread evenly over all that is known: when there are too
//! many, every other one goes. *Recent* checkpoints lie close behind the step on show, so that a
//! step back is short however long the search is. Both are bounded in number.
//!
//! A scout runs ahead, to lay milestones and to learn how long the search is.

use std::collections::VecDeque;
use std::rc::Rc;

use super::frame::Frame;
use crate::puzzle::Puzzle;
use crate::solve::{Ending, Event, Strategy, Verdict, Watched};
use crate::verify::{check_placement, check_reason, insist};

const MOST_MILESTONES: usize = 32;
const MOST_RECENT: usize = 8;

/// The steps between recent checkpoints, and at first between milestones.
const STRIDE: u64 = if cfg!(test) { 16 } else { 2048 };

/// The work of replaying an event, besides the search's own.
const EVENT_WORK: u64 = 2;

/// The scout stops after about a second.
const SCOUT_WORK: u64 = if cfg!(test) { 1_000_000 } else { 100_000_000 };

/// How many steps a search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(u64),
    /// Local search stopped here without an answer.
    GaveUp(u64),
    MoreThan(u64),
}

impl Length {
    /// The furthest step that is known to exist.
    pub fn known(self) -> u64 {
        let (Self::Exactly(steps) | Self::GaveUp(steps) | Self::MoreThan(steps)) = self;
        steps
    }
}

/// A frame, and all that it takes to go on from there.
#[derive(Clone)]
struct Cursor {
    frame: Frame,
    search: Watched,
    /// What the search has done, but the frame does not show yet.
    events: VecDeque<Event>,
    ending: Option<Ending>,
}

impl Cursor {
    /// The frame must not be the last.
    fn step(&mut self, puzzle: &Puzzle) {
        loop {
            if let Some(event) = self.events.pop_front() {
                return self.frame.apply(event);
            }
            if let Some(ending) = self.ending.take() {
                verify(puzzle, &ending);
                return self.frame.end(ending);
            }
            self.ending = self.search.step(&mut self.events);
        }
    }

    fn work(&self) -> u64 {
        self.search.work() + EVENT_WORK * self.frame.step
    }
}

fn verify(puzzle: &Puzzle, ending: &Ending) {
    match ending {
        Ending::Decided(Verdict::Solved(placement)) => insist(check_placement(puzzle, placement)),
        Ending::Decided(Verdict::Impossible(reason)) => insist(check_reason(puzzle, reason)),
        Ending::GaveUp => {}
    }
}

/// What is known of the whole search.
#[derive(Clone)]
struct Survey {
    /// Milestone `n` is at step `n * spacing`.
    milestones: Vec<Rc<Cursor>>,
    spacing: u64,
    length: Length,
}

impl Survey {
    fn note(&mut self, cursor: &Cursor) {
        let step = cursor.frame.step;
        if step <= self.length.known() {
            return;
        }
        self.length = match cursor.frame.ending() {
            None => Length::MoreThan(step),
            Some(Ending::Decided(_)) => Length::Exactly(step),
            Some(Ending::GaveUp) => Length::GaveUp(step),
        };
        if step == self.milestones.len() as u64 * self.spacing {
            self.milestones.push(cursor.clone().into());
            if self.milestones.len() > MOST_MILESTONES {
                self.milestones = self.milestones.iter().step_by(2).cloned().collect();
                self.spacing *= 2;
            }
        }
    }
}

#[derive(Clone)]
pub struct Tape {
    puzzle: Puzzle,
    shown: Cursor,
    recent: VecDeque<Rc<Cursor>>,
    scout: Cursor,
    survey: Survey,
}

impl Tape {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let mut events = VecDeque::new();
        let search = Watched::new(puzzle, strategy, &mut events);
        let start = Cursor { frame: Frame::new(strategy), search, events, ending: None };
        let milestones = vec![start.clone().into()];
        Self {
            puzzle: puzzle.clone(),
            shown: start.clone(),
            recent: VecDeque::new(),
            scout: start,
            survey: Survey { milestones, spacing: STRIDE, length: Length::MoreThan(0) },
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.shown.frame
    }

    pub fn length(&self) -> Length {
        self.survey.length
    }

    /// Gets as close to a step as about `budget` work allows.
    pub fn seek(&mut self, goal: u64, budget: u64) {
        let checkpoints = self.survey.milestones.iter().chain(&self.recent);
        let before = checkpoints.filter(|it| it.frame.step <= goal).max_by_key(|it| it.frame.step);
        let before = before.expect("the first milestone is at step 0");
        if !(before.frame.step..=goal).contains(&self.shown.frame.step) {
            self.shown = Cursor::clone(before);
        }

        let until = self.shown.work().saturating_add(budget);
        while self.frame().step < goal && !self.frame().is_last() && self.shown.work() < until {
            self.shown.step(&self.puzzle);
            self.survey.note(&self.shown);
            if self.frame().step.is_multiple_of(STRIDE) {
                self.recent.truncate(MOST_RECENT - 1);
                self.recent.push_front(self.shown.clone().into());
            }
        }
    }

    pub fn is_scouting(&self) -> bool {
        matches!(self.length(), Length::MoreThan(_)) && self.scout.work() < SCOUT_WORK
    }

    pub fn scout(&mut self, budget: u64) {
        let until = self.scout.work().saturating_add(budget);
        while self.is_scouting() && self.scout.work() < until {
            self.scout.step(&self.puzzle);
            self.survey.note(&self.scout);
        }
    }
}

#[test]
fn a_search_of_millions_of_steps_keeps_few_checkpoints_and_still_steps_back() {
    let puzzle = crate::format::command::parse("nqueen 20 0").unwrap();
    let mut tape = Tape::new(&puzzle, Strategy::Backtrack);
    tape.seek(1_999_999, u64::MAX);
    let before = tape.frame().clone();
    tape.seek(2_000_000, u64::MAX);
    assert!(tape.survey.milestones.len() <= MOST_MILESTONES && tape.recent.len() <= MOST_RECENT);
    tape.seek(1_999_999, 10 * STRIDE);
    assert_eq!((tape.frame(), before.step), (&before, 1_999_999));
}
