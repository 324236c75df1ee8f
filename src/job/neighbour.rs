//! The job that finds the solution next to a given one, or any other if that one is out of reach.

use super::{Answer, Listing, Order, Stop};
use crate::deduce::{Remainder, Rival};
use crate::puzzle::{Placement, Puzzle};
use crate::search::{Search, Tuned, Tuning};
use crate::verify::{check_placement, insist};

/// The work that the walk has to itself. From then on the two searches take turns.
const HEAD_START: Tuned<u64> = Tuned { release: 30_000_000, brief: 100_000 };

/// With more queens to place than this the walk seldom gets anywhere, so its head start shrinks.
const MOST_WALKED_QUEENS: u64 = 1000;

/// The length of a turn. It is fixed, so that the caller's slices do not decide who finishes first.
const TURN: u64 = 10_000;

pub struct Neighbour {
    puzzle: Puzzle,
    from: Placement,
    in_order: Listing,
    head_start: u64,
    another: Option<Rival>,
}

impl Neighbour {
    pub fn new(
        puzzle: &Puzzle,
        order: Order,
        from: &Placement,
        is_distinct: bool,
        tuning: Tuning,
    ) -> Self {
        let puzzle = &puzzle.with_as_many_as(from);
        let unpinned = from.len().saturating_sub(puzzle.pins().len()) as u64;
        let mut head_start = HEAD_START[tuning];
        if puzzle.is_classic() && puzzle.piece().has_diagonals() {
            head_start = head_start * MOST_WALKED_QUEENS / unpinned.max(MOST_WALKED_QUEENS);
        }
        let in_order = Listing::after(puzzle, order, Some(from), tuning).distinct(is_distinct);
        Self { puzzle: puzzle.clone(), from: from.clone(), in_order, head_start, another: None }
    }

    fn step_in_order(&mut self) -> Option<Answer> {
        match self.in_order.advance(TURN)? {
            Stop::Solution(placement) => Some(Answer::Neighbour(Some(placement))),
            Stop::Nowhere => Some(Answer::Neighbour(None)),
            Stop::End => None,
        }
    }

    fn step_out_of_order(&mut self) -> Option<Answer> {
        let rival = || Rival::new(Remainder::new(&self.puzzle, self.from.len()), &self.from);
        let another = self.another.get_or_insert_with(rival);
        let Some(other) = another.advance(TURN)? else {
            return Some(Answer::Neighbour(Some(self.from.clone())));
        };
        insist(check_placement(&self.puzzle, &other));
        Some(Answer::Another(other))
    }
}

impl Search for Neighbour {
    type Outcome = Answer;

    fn work(&self) -> u64 {
        self.in_order.work() + self.another.as_ref().map_or(0, |it| it.work())
    }

    fn step(&mut self) -> Option<Answer> {
        let spent_out_of_order = self.another.as_ref().map_or(0, |it| it.work());
        if self.in_order.work() <= self.head_start + spent_out_of_order {
            self.step_in_order()
        } else {
            self.step_out_of_order()
        }
    }
}
