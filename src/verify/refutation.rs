//! Confirms that some rows and columns cannot all hold a queen, by a complete search of its own.
//! The same search confirms that a puzzle has exactly one solution.
//!
//! The squares on those lines are bits. A node takes the unserved line with the fewest safe squares,
//! among equals the one that has run out most often, and tries each. It can take exponential time,
//! so it works a budget at a time.

use std::collections::BTreeMap;

use super::Flaw;
use super::diagonals::free_lines;
use super::lines::TakenLines;
use crate::puzzle::{Axis, Classic, Line, Square};

type Bits = Vec<u64>;

pub struct Refutation {
    /// The squares on each line. Those that must be served come first.
    members: Vec<Bits>,
    /// The four lines through each square.
    crossings: Vec<[usize; 4]>,
    dead_ends: Vec<u64>,
    /// The nodes still to visit: the safe squares, and the unserved lines.
    stack: Vec<(Bits, Vec<usize>)>,
    /// How many more ways to serve the lines there must be.
    expected: u32,
}

impl Refutation {
    pub fn new(puzzle: &Classic, given: &[Line]) -> Self {
        let pinned = TakenLines::of_pins(puzzle);
        let free = free_lines(puzzle, &pinned);

        // A pin serves its own lines. Queens in all rows serve all columns, and the other way round.
        let is_free = |line: &Line| free[line.axis].binary_search(&line.index).is_ok();
        let mut lines = Vec::from_iter(given.iter().copied().filter(is_free));
        lines.sort_unstable();
        lines.dedup();
        let every = |axis: Axis| free[axis].iter().map(move |&index| axis.line(index));
        let is_given = |line| lines.binary_search(&line).is_ok();
        if Axis::BOTH.into_iter().any(|axis| every(axis).all(is_given)) {
            lines = Axis::BOTH.into_iter().flat_map(every).collect();
        }

        let squares_of =
            |line: Line| free[line.axis.other()].iter().map(move |&it| line.square(it));
        let is_safe = |&it: &Square| !puzzle.blocked().contains(it) && !pinned.reach(it);
        let mut squares =
            Vec::from_iter(lines.iter().copied().flat_map(squares_of).filter(is_safe));
        squares.sort_unstable();
        squares.dedup();
        let words = squares.len().div_ceil(64);

        let names = lines.iter().map(|line| (line.axis as usize, line.index as usize));
        let mut numbers = BTreeMap::new();
        numbers.extend(names.zip(0..));
        let mut members = vec![vec![0; words]; lines.len()];
        let mut crossings = Vec::new();
        for (nth, square) in squares.into_iter().enumerate() {
            let through @ [row, column, ..] = puzzle.shape().lines_through(square);
            let indices =
                if puzzle.piece().has_diagonals() { through } else { [row, column, row, column] };
            crossings.push(std::array::from_fn(|kind| {
                let line = *numbers.entry((kind, indices[kind])).or_insert_with(|| {
                    members.push(vec![0; words]);
                    members.len() - 1
                });
                members[line][nth / 64] |= 1 << (nth % 64);
                line
            }));
        }
        let stack = vec![(vec![u64::MAX; words], (0..lines.len()).collect())];
        Self { members, crossings, dead_ends: vec![0; lines.len()], stack, expected: 0 }
    }

    /// Of all solutions but one, which must exist.
    pub fn of_all_but_one(puzzle: &Classic) -> Self {
        Self { expected: 1, ..Self::new(puzzle, &Vec::from_iter(puzzle.shape().lines())) }
    }

    /// Does about `budget` more work, in units of roughly ten nanoseconds.
    pub fn advance(&mut self, budget: u64) -> Option<Result<(), Flaw>> {
        let mut work = 0;
        while work < budget {
            let Some((safe, unserved)) = self.stack.pop() else {
                return Some(if self.expected == 0 { Ok(()) } else { Err(Flaw::FalseReason) });
            };
            work += 10 + (safe.len() * unserved.len()) as u64 / 6;
            let safe_on = |line: usize| self.members[line].iter().zip(&safe).map(|(a, b)| a & b);
            let urgency = |&line: &usize| {
                (safe_on(line).map(u64::count_ones).sum::<u32>(), !self.dead_ends[line], line)
            };
            let Some((count, _, line)) = unserved.iter().map(urgency).min() else {
                if self.expected == 0 {
                    return Some(Err(Flaw::FalseReason));
                }
                self.expected -= 1;
                continue;
            };
            for (at, mut word) in safe_on(line).enumerate() {
                while word != 0 {
                    let taken = self.crossings[64 * at + word.trailing_zeros() as usize];
                    word &= word - 1;
                    let attacked =
                        |at: usize| taken.iter().fold(0, |all, &it| all | self.members[it][at]);
                    self.stack.push((
                        safe.iter().enumerate().map(|(at, word)| word & !attacked(at)).collect(),
                        unserved.iter().copied().filter(|line| !taken.contains(line)).collect(),
                    ));
                }
            }
            self.dead_ends[line] += u64::from(count == 0);
        }
        None
    }
}

#[test]
fn only_a_puzzle_with_one_solution_passes_for_unique() {
    for puzzle in crate::testing::small_puzzles(600, 8) {
        if puzzle.pins().len() < 2 {
            let result = Refutation::of_all_but_one(&puzzle).advance(u64::MAX).unwrap();
            assert_eq!(
                result.is_ok(),
                crate::testing::brute_force(&puzzle).len() == 1,
                "{puzzle:?}"
            );
        }
    }
}
