//! Confirms that some rows and columns cannot all hold a queen, by a complete search of its own.
//!
//! The squares on those lines are bits. A node takes the unserved line with the fewest safe squares,
//! among equals the one that has run out most often, and tries each. It can take exponential time,
//! so it works a budget at a time.

use std::collections::{BTreeMap, BTreeSet};

use super::Flaw;
use super::lines::Lines;
use crate::puzzle::{Axis, Line, Piece, Puzzle, Square};

type Bits = Vec<u64>;

pub struct Refutation {
    /// The squares on each line. Those that must be served come first.
    members: Vec<Bits>,
    /// The four lines through each square.
    crossings: Vec<[usize; 4]>,
    dead_ends: Vec<u64>,
    /// The nodes still to visit: the safe squares, and the unserved lines.
    stack: Vec<(Bits, Vec<usize>)>,
}

impl Refutation {
    pub fn new(puzzle: &Puzzle, given: &[Line]) -> Self {
        let size = puzzle.size();
        let mut pinned = Lines::new(puzzle);
        puzzle.pins().iter().for_each(|pin| _ = pinned.take(pin));
        let free = Axis::BOTH
            .map(|axis| Vec::from_iter((0..size).filter(|&it| !pinned.has(axis.line(it)))));

        // A pin serves its own lines. Queens in all rows serve all columns, and the other way round.
        let is_free = |line: &Line| free[line.axis].binary_search(&line.index).is_ok();
        let mut lines = BTreeSet::new();
        lines.extend(given.iter().copied().filter(is_free));
        let every = |axis: Axis| free[axis].iter().map(move |&index| axis.line(index));
        if Axis::BOTH.into_iter().any(|axis| every(axis).all(|line| lines.contains(&line))) {
            lines.extend(Axis::BOTH.into_iter().flat_map(every));
        }

        let squares_of =
            |line: Line| free[line.axis.other()].iter().map(move |&it| line.square(it));
        let is_safe = |&it: &Square| !puzzle.blocked().contains(it) && !pinned.reach(it);
        let mut squares =
            Vec::from_iter(lines.iter().copied().flat_map(squares_of).filter(is_safe));
        squares.sort_unstable();
        squares.dedup();
        let words = squares.len().div_ceil(64);

        let names = lines.iter().map(|line| (line.axis as usize, line.index));
        let mut numbers = BTreeMap::new();
        numbers.extend(names.zip(0..));
        let (mut members, mut crossings) = (vec![vec![0; words]; lines.len()], Vec::new());
        for (nth, Square { row, column }) in squares.into_iter().enumerate() {
            let indices = match puzzle.piece() {
                Piece::Queen => [row, column, row + column, size + row - column],
                Piece::Rook => [row, column, row, column],
            };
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
        Self { members, crossings, dead_ends: vec![0; lines.len()], stack }
    }

    /// Does about `budget` more work, in units of roughly ten nanoseconds.
    pub fn advance(&mut self, budget: u64) -> Option<Result<(), Flaw>> {
        let mut work = 0;
        while work < budget {
            let Some((safe, unserved)) = self.stack.pop() else { return Some(Ok(())) };
            work += 10 + (safe.len() * unserved.len()) as u64 / 6;
            let safe_on = |line: usize| self.members[line].iter().zip(&safe).map(|(a, b)| a & b);
            let urgency = |&line: &usize| {
                (safe_on(line).map(u64::count_ones).sum::<u32>(), !self.dead_ends[line], line)
            };
            let Some((count, _, line)) = unserved.iter().map(urgency).min() else {
                return Some(Err(Flaw::FalseReason));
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
