//! The board after some number of steps, worked out from the events alone.

use std::collections::VecDeque;

use super::tree::Tree;
use crate::job::{Conflicts, Ending, Event, Stats, Strategy, Verdict};
use crate::puzzle::{Axis, Line, Puzzle, Reason, Square};

/// What a step shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    Start,
    Event(Event),
    End(Ending),
}

/// Its size does not grow with the number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub strategy: Strategy,
    pub number: u64,
    pub moment: Moment,
    /// Besides the pins, oldest first.
    pub pieces: Vec<Square>,
    /// The squares that the latest retreat, slide or move left empty.
    pub left: Vec<Square>,
    /// Where the rooks of the chain in hand have yet to go.
    pub chain: Vec<Square>,
    pub stats: Stats,
    /// Those that the search has gone on past.
    pub solutions: u64,
    /// Grows only in a depth-first search.
    pub tree: Tree,
    /// In the others, the latest numbers of attacking pairs or, where none attack, of pieces.
    pub levels: VecDeque<u64>,
}

impl Step {
    pub const MOST_LEVELS: usize = 80;

    pub fn new(puzzle: &Puzzle, strategy: Strategy, start: &[Square]) -> Self {
        let mut step = Self {
            strategy,
            number: 0,
            moment: Moment::Start,
            pieces: start.to_vec(),
            left: Vec::new(),
            chain: Vec::new(),
            stats: Stats::default(),
            solutions: 0,
            tree: Tree::default(),
            levels: VecDeque::new(),
        };
        if strategy.takes_a_start() {
            step.add_level(step.conflicts(puzzle).pairs());
        }
        step
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Moment::End(ending) = &self.moment { Some(ending) } else { None }
    }

    pub fn is_last(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the latest rook came without a chain. A row only waits if its diagonal square is closed.
    pub fn is_on_diagonal_pass(&self) -> bool {
        self.pieces.last().is_some_and(|rook| rook.row == rook.column)
    }

    /// The pin, or else the oldest piece, that attacks a square.
    pub fn attacker(&self, puzzle: &Puzzle, square: Square) -> Option<Square> {
        let mut pieces = puzzle.pins().iter().chain(self.pieces.iter().copied());
        pieces.find(|&piece| puzzle.attacks(piece, square))
    }

    /// Whether a piece could be added on a square.
    pub fn is_open(&self, puzzle: &Puzzle, square: Square) -> bool {
        !puzzle.blocked().contains(square)
            && !puzzle.is_pinned(square)
            && !self.pieces.contains(&square)
            && self.attacker(puzzle, square).is_none()
    }

    pub fn open_in(&self, puzzle: &Puzzle, line: Line) -> Vec<Square> {
        puzzle.shape().squares_on(line).filter(|&square| self.is_open(puzzle, square)).collect()
    }

    /// The rows that hold neither a piece nor a pin.
    pub fn empty_rows(&self, puzzle: &Puzzle) -> Vec<Line> {
        let taken = Vec::from_iter(puzzle.pins().iter().chain(self.pieces.iter().copied()));
        let empty = (0..puzzle.shape().rows).filter(|&row| taken.iter().all(|it| it.row != row));
        empty.map(|row| Axis::Row.line(row)).collect()
    }

    /// Each attacked square of the empty rows that is not blocked, with its [`Self::attacker`].
    pub fn struck_out(&self, puzzle: &Puzzle) -> Vec<(Square, Square)> {
        let rows = self.empty_rows(puzzle).into_iter();
        let squares = rows.flat_map(|row| puzzle.shape().squares_on(row));
        let unblocked = squares.filter(|&it| !puzzle.blocked().contains(it));
        unblocked.filter_map(|it| Some((it, self.attacker(puzzle, it)?))).collect()
    }

    /// For a search that keeps to one piece in a row.
    pub fn conflicts(&self, puzzle: &Puzzle) -> Conflicts {
        let mut conflicts = Conflicts::new(puzzle);
        self.pieces.iter().for_each(|&piece| conflicts.put(piece));
        conflicts
    }

    /// Whether the latest move left as many attacking pairs as it found.
    pub fn is_sideways(&self) -> bool {
        self.levels.iter().nth_back(1) == self.levels.back()
    }

    pub fn apply(&mut self, puzzle: &Puzzle, event: Event) {
        self.number += 1;
        self.stats.count(&event);
        match event {
            Event::Place(square) | Event::Force(square, _) => self.place(square),
            Event::Retreat { keep } => {
                self.left.clear();
                self.left.extend(self.pieces.drain(keep..));
            }
            Event::Solution => self.solutions += 1,
            Event::Move { to, .. } => {
                self.lift(to.row);
                self.pieces.push(to);
                self.add_level(self.conflicts(puzzle).pairs());
            }
            Event::Restart(ref pieces) => {
                self.pieces.clone_from(pieces);
                self.add_level(self.conflicts(puzzle).pairs());
            }
            Event::Evict { queen, .. } => self.lift(queen.row),
            Event::Chain(ref squares) => self.chain.clone_from(squares),
            Event::Slide(to) => {
                self.lift(to.row);
                self.pieces.push(to);
                self.chain.pop();
            }
            Event::Consider(_)
            | Event::Refuse(_)
            | Event::DeadEnd(_)
            | Event::WipeOut(_)
            | Event::Survey(_)
            | Event::Outweigh
            | Event::NoChain(_) => {}
        }
        self.moment = Moment::Event(event);
    }

    pub fn end(&mut self, ending: Ending) {
        if ending == Ending::Decided(Verdict::Impossible(Reason::Exhausted)) {
            self.pieces.clear();
        }
        self.moment = Moment::End(ending);
        self.number += 1;
    }

    fn place(&mut self, square: Square) {
        self.pieces.push(square);
        self.chain.clear();
        if self.strategy.is_depth_first() {
            self.tree.grow(self.pieces.len(), square, self.number);
        } else {
            self.add_level(self.pieces.len() as u64);
        }
    }

    fn add_level(&mut self, level: u64) {
        if self.levels.len() == Self::MOST_LEVELS {
            self.levels.pop_front();
        }
        self.levels.push_back(level);
    }

    fn lift(&mut self, row: u32) {
        self.left.clear();
        self.left.extend(self.pieces.extract_if(.., |piece| piece.row == row));
    }
}
