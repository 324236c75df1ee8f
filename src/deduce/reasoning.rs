//! Finds the simplest step on a board: a count, or else the shortest trial, or else the fewest cases.

use super::Level;
use super::cases::Cases;
use super::deduction::Deduction;
use super::layout::Layout;
use super::mask::with_masks_for;
use super::notes::Notes;
use super::trial::Look;
use crate::general::Model;
use crate::puzzle::{Move, Placement, Puzzle, Sign, Step};
use crate::search::Search;

/// The work after which the search for cases makes do with what it has.
const EFFORT: u64 = 1_000_000_000;

/// How many moves are tried as the one to refute by cases.
const MOST_ATTEMPTS: usize = 5;

/// What the step is to show.
pub enum Aim<'a> {
    /// Anything. A solution tells which moves cannot be refuted.
    Next(&'a Placement),
    /// That a move is wrong, which it is known to be.
    Refute(Move),
}

pub enum Finding {
    Step(Box<Step>),
    /// No trial ends. If it is stepped on, it splits into cases, which is hopeless with several solutions.
    NoTrial,
    Nothing,
}

pub type Reasoning = Box<dyn Search<Outcome = Finding> + Send>;

/// `model` is what is left of the puzzle, in which so many pieces are `missing`.
pub fn start(puzzle: &Puzzle, model: &Model, missing: usize, aim: Aim) -> Reasoning {
    with_masks_for!(model.squares.len(), sized(puzzle, model, missing, aim))
}

fn sized<const W: usize>(puzzle: &Puzzle, model: &Model, missing: usize, aim: Aim) -> Reasoning {
    let layout = Layout::<W>::new(puzzle, model, missing);
    let may_give_up = matches!(aim, Aim::Refute(_));
    let (stage, untried) = match aim {
        Aim::Next(solution) => {
            let wrong = |square| {
                (
                    if solution.contains(model.squares[square]) {
                        Sign::Pencil
                    } else {
                        Sign::Piece
                    },
                    square,
                )
            };
            (
                Stage::Counts,
                Notes::blank(&layout).candidates().into_iter().rev().map(wrong).collect(),
            )
        }
        Aim::Refute(Move { square, sign }) => {
            (Stage::Trials, Vec::from_iter(model.number_of(square).map(|it| (sign, it))))
        }
    };
    Box::new(StepSearch {
        layout,
        stage,
        untried,
        stalled: Vec::new(),
        best: None,
        may_give_up,
        work: 0,
    })
}

struct StepSearch<const W: usize> {
    layout: Layout<W>,
    stage: Stage<W>,
    /// The moves that are yet to be supposed, the next last.
    untried: Vec<(Sign, usize)>,
    /// Those whose trial led nowhere, each after the number of squares that it left free.
    stalled: Vec<(usize, Sign, usize)>,
    best: Option<Deduction<W>>,
    /// A mistake can be shown without its reason, but a step without one would be a guess.
    may_give_up: bool,
    work: u64,
}

enum Stage<const W: usize> {
    Counts,
    Trials,
    Cases(Option<Cases<W>>),
}

/// How much a person has to follow.
fn length<const W: usize>(deduction: &Deduction<W>) -> [usize; 3] {
    let groups = |it: &Deduction<W>| it.argument.needy.len() + it.argument.outer.len();
    [
        deduction.cases(),
        deduction.follows(),
        groups(deduction) + deduction.forced.iter().map(groups).sum::<usize>(),
    ]
}

impl<const W: usize> StepSearch<W> {
    fn offer(&mut self, deduction: Deduction<W>) {
        if self.best.as_ref().is_none_or(|best| length(&deduction) < length(best)) {
            self.best = Some(deduction);
        }
    }

    fn conclude(&mut self) -> Finding {
        let Some(mut best) = self.best.take() else { return Finding::Nothing };
        let notes = Notes::blank(&self.layout);
        best.drop_needless_squares(&notes);
        let is_supposed = !matches!(self.stage, Stage::Counts);
        let step =
            if is_supposed { notes.describe_supposing(&best) } else { notes.describe(&best).0 };
        Finding::Step(Step { pairing: self.layout.pairing(), ..step }.into())
    }

    fn try_counts(&mut self) -> Option<Finding> {
        let notes = Notes::blank(&self.layout);
        let count = || {
            notes.count_within(Level::Medium).map(|(count, _)| count).or_else(|| notes.hard_count())
        };
        self.best = notes
            .last_square()
            .or_else(|| notes.harmless())
            .or_else(count)
            .or_else(|| notes.any_finned_count());
        let finding = self.best.is_some().then(|| self.conclude());
        self.stage = Stage::Trials;
        finding
    }

    fn try_trial(&mut self) -> Option<Finding> {
        let shortest = self.best.as_ref().map(Deduction::follows);
        let Some((sign, square)) = self.untried.pop().filter(|_| shortest != Some(1)) else {
            self.stalled.sort_by_key(|&(free, ..)| free);
            let likeliest = self.stalled.iter().take(MOST_ATTEMPTS).rev();
            self.untried = likeliest.map(|&(_, sign, square)| (sign, square)).collect();
            self.stage = Stage::Cases(None);
            return Some(if self.best.is_some() { self.conclude() } else { Finding::NoTrial });
        };
        // Most of the moves that a trial follows are dropped again, so it may run well past the shortest.
        let look = shortest.map_or(Look::UNLIMITED, |moves| Look::Long(4 * moves));
        match Notes::blank(&self.layout).trial(sign, square, look) {
            Ok(trial) => self.offer(trial),
            Err(free) => self.stalled.push((free, sign, square)),
        }
        None
    }

    fn try_cases(&mut self, attempt: Option<Cases<W>>) -> Option<Finding> {
        let fewest = self.best.as_ref().map_or(usize::MAX, Deduction::cases);
        // An attempt ends in one more case than it has had so far, at least.
        let attempt = attempt.filter(|it| it.ended + 1 < fewest).or_else(|| {
            let (sign, square) = self.untried.pop().filter(|_| fewest > 2)?;
            Some(Cases::new(&Notes::blank(&self.layout), sign, square))
        });
        let is_enough = self.work >= EFFORT && (self.best.is_some() || self.may_give_up);
        let Some(mut attempt) = attempt.filter(|_| !is_enough) else {
            return Some(self.conclude());
        };
        match attempt.step(&self.layout) {
            None => self.stage = Stage::Cases(Some(attempt)),
            Some(found) => found.into_iter().for_each(|it| self.offer(it)),
        }
        None
    }
}

impl<const W: usize> Search for StepSearch<W> {
    type Outcome = Finding;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Finding> {
        self.work += 1 + (10 * self.layout.groups.len() * self.layout.squares.len()) as u64;
        match &mut self.stage {
            Stage::Counts => self.try_counts(),
            Stage::Trials => self.try_trial(),
            Stage::Cases(attempt) => {
                let attempt = attempt.take();
                self.try_cases(attempt)
            }
        }
    }
}
