//! Local search: grows a peaceful set of queens by letting newcomers evict others.
//!
//! The queens on the board never attack each other. A step takes a row or column that waits for a
//! queen, and puts one on the square that evicts the fewest: none if it can, else one, rarely two.
//! The latest arrivals cannot be evicted, which keeps the walk from undoing itself.
//!
//! It starts from what the board allows of the closed-form solution, so a huge and mostly open
//! board needs only a few repairs. A step costs a constant. It can never prove impossibility.

use std::sync::Arc;

use fastrand::Rng;

use super::construct;
use super::shortlist::Shortlist;
use super::tables::{Queens, Waiting};
use crate::classic::solve::board::{Board, NONE};
use crate::puzzle::{Axis, Line, Placement, Square};
use crate::search::{Event, Observer, Search, Silent, pick};

/// How many squares of a long line one step looks at.
const SAMPLES: u32 = 48;

/// How many of the latest arrivals are safe from eviction.
const TABU: usize = 3;

/// Evicting several queens loses ground, so it happens once in this many chances.
const SETBACK_ODDS: u32 = 256;

#[derive(Clone)]
pub struct Local {
    /// Holds just the pins.
    board: Arc<Board>,
    shortlist: Arc<Shortlist>,
    queens: Queens,
    waiting: [Waiting; 2],
    latest: [u32; TABU],
    moves: usize,
    rng: Rng,
    work: u64,
}

impl Local {
    pub fn new(board: Arc<Board>, shortlist: Arc<Shortlist>, seed: u64) -> Self {
        let constructed = (0..board.size()).zip(construct::columns(board.size()));
        let start = constructed.map(|(row, column)| Square::new(row, column));
        Self::starting_from(start, board, shortlist, seed)
    }

    /// Keeps those of some peaceful queens that stand on open squares.
    pub fn starting_from(
        start: impl IntoIterator<Item = Square>,
        board: Arc<Board>,
        shortlist: Arc<Shortlist>,
        seed: u64,
    ) -> Self {
        let size = board.size();
        let mut queens = Queens::new(size);
        for square in start {
            if board.is_open(square) {
                queens.set(square, square.row);
            }
        }
        let waiting = Axis::BOTH.map(|axis| {
            Waiting::new(size, board.free_lines(axis).filter(|&it| queens.lacks(axis.line(it))))
        });
        let rng = Rng::with_seed(seed);
        Self { board, shortlist, queens, waiting, latest: [NONE; TABU], moves: 0, rng, work: 0 }
    }

    pub fn turns(&self) -> usize {
        self.moves
    }

    /// The queens besides the pins.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        let squares = (0..).zip(&self.queens.columns).map(|(row, &it)| Square::new(row, it));
        squares.filter(|square| square.column != NONE)
    }

    /// The square of the line that evicts the fewest queens, up to `most`. Ties fall at random.
    fn gentlest(&mut self, line: Line, most: usize) -> Option<Square> {
        let listed = self.shortlist.open_in(line);
        let whole = listed.filter(|open| open.len() <= SAMPLES as usize);
        let mut best: Option<(Square, (usize, u32))> = None;
        for nth in 0..whole.map_or(SAMPLES, |open| open.len() as u32) {
            self.work += 1;
            let across = match (whole, listed) {
                (Some(open), _) => open[nth as usize],
                _ if nth % 2 == 0 => pick(&mut self.rng, &self.waiting[line.axis.other()].lines),
                (_, Some(open)) => pick(&mut self.rng, open),
                (_, None) => self.rng.u32(0..self.board.size()),
            };
            let square = line.square(across);
            if whole.is_none() && !self.board.is_open(square) {
                continue;
            }
            let attackers = self.queens.attackers(square);
            let count = attackers.iter().filter(|&&row| row != NONE).count();
            if count == 0 {
                return Some(square);
            }
            if count <= most
                && !attackers.iter().any(|row| *row != NONE && self.latest.contains(row))
            {
                let rank = (count, self.rng.u32(..));
                best = best.filter(|&(_, least)| least < rank).or(Some((square, rank)));
            }
        }
        best.map(|(square, _)| square)
    }

    fn put(&mut self, square: Square, observer: &mut impl Observer) {
        for row in self.queens.attackers(square).into_iter().filter(|&row| row != NONE) {
            let evicted = Square::new(row, self.queens.columns[row as usize]);
            observer.see(|| Event::Evict { queen: evicted, by: square });
            self.queens.set(evicted, NONE);
            Axis::BOTH.iter().for_each(|&axis| self.waiting[axis].add(evicted.line(axis).index));
        }
        observer.see(|| Event::Place(square));
        self.queens.set(square, square.row);
        Axis::BOTH.iter().for_each(|&axis| self.waiting[axis].remove(square.line(axis).index));
    }

    /// Gives one waiting line its turn.
    #[inline]
    pub fn step_observed(&mut self, observer: &mut impl Observer) -> Option<Placement> {
        self.work += 8;
        if self.waiting[Axis::Row].lines.is_empty() {
            return Some(self.board.placement(self.queens()));
        }
        let axis = if self.rng.bool() { Axis::Row } else { Axis::Column };
        let line = axis.line(pick(&mut self.rng, &self.waiting[axis].lines));
        let most = if self.rng.u32(0..SETBACK_ODDS) == 0 { 3 } else { 1 };
        let chosen = self.gentlest(line, most);
        observer.see(|| Event::Consider(line));
        match chosen {
            Some(square) => self.put(square, observer),
            None => observer.see(|| Event::DeadEnd(line)),
        }
        self.latest[self.moves % TABU] = chosen.map_or(NONE, |square| square.row);
        self.moves += 1;
        None
    }
}

impl Search for Local {
    type Outcome = Placement;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Placement> {
        self.step_observed(&mut Silent)
    }
}
