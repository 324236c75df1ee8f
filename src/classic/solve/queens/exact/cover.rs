//! The board as an exact-cover problem, with forced queens and undo.
//!
//! Each open square lies on four lines. A *required* line (a listed row or column) needs exactly
//! one queen; any other line takes at most one. A queen kills the squares on its lines. Every kill
//! goes on a trail, so undoing costs what doing did: the number of squares killed.

use crate::classic::solve::queens::shortlist::Shortlist;
use crate::puzzle::{Axis, Line, Shape, Square};
use crate::search::{Event, Observer, Silent};

/// The row, the column and the two diagonals through a square, numbered among all lines.
pub type LineIds = [u32; 4];

#[derive(Clone)]
pub struct Cover {
    squares: Vec<Square>,
    lines: Vec<LineIds>,
    /// Line `l` holds the squares `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
    /// The lines below this number are required.
    required: u32,
    listed: Vec<Line>,

    is_live: Vec<bool>,
    /// The live squares on each line.
    counts: Vec<u32>,
    is_served: Vec<bool>,
    killed: Vec<u32>,
    queens: Vec<u32>,
    /// Required lines that may be down to one square, or none.
    urgent: Vec<u32>,
}

/// A state that the cover can go back to.
#[derive(Clone, Copy)]
pub struct UndoPoint {
    killed: usize,
    pub queens: usize,
}

impl Cover {
    pub fn new(shortlist: &Shortlist, size: u32) -> Self {
        let listed = shortlist.lines();
        let open_squares = |&line| {
            let open = shortlist.open_in(line).into_iter().flatten();
            open.map(move |&across| line.square(across))
        };
        Self::requiring(listed, listed.iter().flat_map(open_squares).collect(), size)
    }

    /// `squares` are the open squares of the `listed` lines. They may repeat.
    pub fn requiring(listed: &[Line], mut squares: Vec<Square>, size: u32) -> Self {
        squares.sort_unstable();
        squares.dedup();

        // The listed lines keep their order, and the others follow as they are met.
        let shape = Shape::square(size);
        let mut numbers = shape.line_counts().map(|count| vec![0; count]);
        for (line, from_one) in listed.iter().zip(1..) {
            numbers[line.axis as usize][line.index as usize] = from_one;
        }
        let mut counts = vec![0; listed.len()];
        let number_lines = |square: &Square| -> LineIds {
            let indices = shape.lines_through(*square);
            std::array::from_fn(|family| {
                let from_one = &mut numbers[family][indices[family]];
                if *from_one == 0 {
                    counts.push(0);
                    *from_one = counts.len() as u32;
                }
                counts[*from_one as usize - 1] += 1;
                *from_one - 1
            })
        };
        let lines: Vec<_> = squares.iter().map(number_lines).collect();

        let ends = counts.iter().chain([&0]).scan(0, |end, count| {
            *end += count;
            Some(*end)
        });
        let mut starts = Vec::from_iter(ends);
        let mut members = vec![0; 4 * squares.len()];
        for (square, through) in lines.iter().enumerate().rev() {
            for &line in through {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = square as u32;
            }
        }

        let required = listed.len() as u32;
        Self {
            is_live: vec![true; squares.len()],
            is_served: vec![false; counts.len()],
            killed: Vec::new(),
            queens: Vec::new(),
            urgent: (0..required).collect(),
            squares,
            lines,
            starts,
            members,
            required,
            listed: listed.to_vec(),
            counts,
        }
    }

    /// Puts a queen on a live square. [`Self::settle`] must follow.
    pub fn place(&mut self, queen: u32) {
        self.queens.push(queen);
        for line in self.lines[queen as usize].map(|line| line as usize) {
            self.is_served[line] = true;
            for &square in &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
            {
                if !std::mem::take(&mut self.is_live[square as usize]) {
                    continue;
                }
                self.killed.push(square);
                for line in self.lines[square as usize] {
                    self.counts[line as usize] -= 1;
                    if self.counts[line as usize] == 1 && line < self.required {
                        self.urgent.push(line);
                    }
                }
            }
        }
    }

    /// Places every forced queen. Returns false if a required line is left with no square.
    pub fn settle(&mut self) -> bool {
        self.settle_observed(&mut Silent)
    }

    #[inline]
    pub fn settle_observed(&mut self, observer: &mut impl Observer) -> bool {
        while let Some(line) = self.urgent.pop() {
            if self.is_served[line as usize] || self.counts[line as usize] > 1 {
                continue;
            }
            let Some(last) = self.live_on(line).next() else {
                observer.see(|| Event::DeadEnd(self.listed[line as usize]));
                self.urgent.clear();
                return false;
            };
            observer.see(|| Event::Force(self.square(last), self.listed[line as usize].axis));
            self.place(last);
        }
        true
    }

    pub fn mark(&self) -> UndoPoint {
        UndoPoint { killed: self.killed.len(), queens: self.queens.len() }
    }

    pub fn undo(&mut self, mark: UndoPoint) {
        for square in self.killed.drain(mark.killed..) {
            self.is_live[square as usize] = true;
            self.lines[square as usize].iter().for_each(|&line| self.counts[line as usize] += 1);
        }
        for queen in self.queens.drain(mark.queens..) {
            self.lines[queen as usize]
                .iter()
                .for_each(|&line| self.is_served[line as usize] = false);
        }
    }

    pub fn live_on(&self, line: u32) -> impl Iterator<Item = u32> + '_ {
        let members = self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize;
        self.members[members].iter().copied().filter(|&square| self.is_live[square as usize])
    }

    /// The lines of each live square, in row, then column order.
    pub fn live(&self) -> Vec<LineIds> {
        let mut live = Vec::with_capacity(self.live_count());
        live.extend(self.lines.iter().zip(&self.is_live).filter(|it| *it.1).map(|it| *it.0));
        live
    }

    /// In the order of [`Self::live`].
    pub fn live_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.squares.iter().zip(&self.is_live).filter(|it| *it.1).map(|it| *it.0)
    }

    pub fn live_count(&self) -> usize {
        self.squares.len() - self.killed.len()
    }

    pub fn square(&self, square: u32) -> Square {
        self.squares[square as usize]
    }

    /// The row or the column that two squares have in common.
    pub fn line_joining(&self, a: u32, b: u32) -> Line {
        let (a, b) = (self.square(a), self.square(b));
        a.line(if a.row == b.row { Axis::Row } else { Axis::Column })
    }

    pub fn lines_through(&self, square: u32) -> LineIds {
        self.lines[square as usize]
    }

    /// The number of live squares on each line.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The lines below this number are required.
    pub fn required(&self) -> usize {
        self.required as usize
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.queens.iter().map(|&queen| self.squares[queen as usize])
    }
}
