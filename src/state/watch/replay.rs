//! Reaches any step of a search, forwards or back, without keeping its events.
//!
//! A search is deterministic, so a copy of it is a checkpoint, and going back is replaying from the
//! checkpoint before. *Milestones* are spread evenly over all that is known: when there are too
//! many, every other one goes. *Recent* checkpoints lie close behind the step on show, so that a
//! step back is short however long the search is. Both are bounded in number.
//!
//! A leader runs ahead, to lay milestones and to learn how long the search is.

use std::collections::VecDeque;
use std::rc::Rc;

use super::step::Step;
use crate::job::{Ending, Event, Settings, Stats, Strategy, Watched};
use crate::puzzle::Puzzle;

const MOST_MILESTONES: usize = 32;
const MOST_RECENT: usize = 8;

/// The steps between recent checkpoints, and at first between milestones.
const STRIDE: u64 = 2048;

/// The work of replaying an event, besides the search's own.
const EVENT_WORK: u64 = 2;

/// The leader stops after about a second.
const MEASURING_WORK: u64 = 100_000_000;

/// How many steps a search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(u64),
    MoreThan(u64),
}

impl Length {
    /// The furthest step that is known to exist.
    pub fn known(self) -> u64 {
        let (Self::Exactly(steps) | Self::MoreThan(steps)) = self;
        steps
    }
}

/// A step, and all that it takes to go on from there.
#[derive(Clone)]
struct Checkpoint {
    step: Step,
    search: Watched,
    /// What the search has done, but the step does not show yet.
    events: VecDeque<Event>,
    ending: Option<Ending>,
}

impl Checkpoint {
    /// The step must not be the last.
    fn step(&mut self, puzzle: &Puzzle) {
        loop {
            if let Some(event) = self.events.pop_front() {
                return self.step.apply(puzzle, event);
            }
            if let Some(ending) = self.ending.take() {
                return self.step.end(ending);
            }
            self.ending = self.search.step(&mut self.events);
        }
    }

    fn work(&self) -> u64 {
        self.search.work() + EVENT_WORK * self.step.number
    }
}

/// What is known of the whole search.
#[derive(Clone)]
struct Coverage {
    /// Milestone `n` is at step `n * spacing`.
    milestones: Vec<Rc<Checkpoint>>,
    spacing: u64,
    /// The number and the figures of the furthest step.
    steps: u64,
    stats: Stats,
    last: Option<Rc<Step>>,
}

impl Coverage {
    fn note(&mut self, checkpoint: &Checkpoint) {
        let step = checkpoint.step.number;
        if step <= self.steps {
            return;
        }
        self.steps = step;
        self.stats = checkpoint.step.stats;
        if checkpoint.step.is_last() {
            self.last = Some(checkpoint.step.clone().into());
        }
        if step == self.milestones.len() as u64 * self.spacing {
            self.milestones.push(checkpoint.clone().into());
            if self.milestones.len() > MOST_MILESTONES {
                self.milestones = self.milestones.iter().step_by(2).cloned().collect();
                self.spacing *= 2;
            }
        }
    }
}

#[derive(Clone)]
pub struct Replay {
    puzzle: Puzzle,
    shown: Checkpoint,
    recent: VecDeque<Rc<Checkpoint>>,
    leader: Checkpoint,
    coverage: Coverage,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, strategy: Strategy, settings: &Settings) -> Self {
        let mut events = VecDeque::new();
        let search = Watched::new(puzzle, strategy, settings, &mut events);
        let step = Step::new(puzzle, strategy, search.start());
        let start = Checkpoint { step, search, events, ending: None };
        let milestones = vec![start.clone().into()];
        Self {
            puzzle: puzzle.clone(),
            shown: start.clone(),
            recent: VecDeque::new(),
            leader: start,
            coverage: Coverage {
                milestones,
                spacing: STRIDE,
                steps: 0,
                stats: Stats::default(),
                last: None,
            },
        }
    }

    pub fn step(&self) -> &Step {
        &self.shown.step
    }

    pub fn length(&self) -> Length {
        let steps = self.coverage.steps;
        if self.last().is_some() { Length::Exactly(steps) } else { Length::MoreThan(steps) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Of as much of the search as is known.
    pub fn stats(&self) -> Stats {
        self.coverage.stats
    }

    /// The last step, once it is known.
    pub fn last(&self) -> Option<&Step> {
        self.coverage.last.as_deref()
    }

    /// Gets as close to a step as about `budget` work allows.
    pub fn seek(&mut self, goal: u64, budget: u64) {
        let checkpoints = self.coverage.milestones.iter().chain(&self.recent);
        let before =
            checkpoints.filter(|it| it.step.number <= goal).max_by_key(|it| it.step.number);
        let before = before.expect("the first milestone is at step 0");
        if !(before.step.number..=goal).contains(&self.shown.step.number) {
            self.shown = Checkpoint::clone(before);
        }

        let until = self.shown.work().saturating_add(budget);
        while self.step().number < goal && !self.step().is_last() && self.shown.work() < until {
            self.shown.step(&self.puzzle);
            self.coverage.note(&self.shown);
            if self.step().number.is_multiple_of(STRIDE) {
                self.recent.truncate(MOST_RECENT - 1);
                self.recent.push_front(self.shown.clone().into());
            }
        }
    }

    pub fn is_measuring(&self) -> bool {
        self.last().is_none() && self.leader.work() < MEASURING_WORK
    }

    pub fn measure(&mut self, budget: u64) {
        let until = self.leader.work().saturating_add(budget);
        while self.is_measuring() && self.leader.work() < until {
            self.leader.step(&self.puzzle);
            self.coverage.note(&self.leader);
        }
    }
}

#[test]
fn a_search_of_millions_of_steps_keeps_few_checkpoints_and_still_steps_back() {
    let puzzle = crate::notation::command::parse("nqueen 20 0").unwrap();
    let mut replay = Replay::new(&puzzle, Strategy::Backtrack, &Settings::default());
    replay.seek(1_999_999, u64::MAX);
    let before = replay.step().clone();
    replay.seek(2_000_000, u64::MAX);
    assert!(
        replay.coverage.milestones.len() <= MOST_MILESTONES && replay.recent.len() <= MOST_RECENT
    );
    replay.seek(1_999_999, 10 * STRIDE);
    assert_eq!((replay.step(), before.number), (&before, 1_999_999));
}
