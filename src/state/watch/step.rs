//! The board after some number of steps, worked out from the events alone.

use std::collections::VecDeque;

use super::tree::Tree;
use crate::job::{Ending, Event, Strategy, Verdict};
use crate::puzzle::{Line, Puzzle, Reason, Square};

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
    /// The squares that the latest retreat or slide left empty.
    pub left: Vec<Square>,
    /// Where the rooks of the chain in hand have yet to go.
    pub chain: Vec<Square>,
    pub placements: u64,
    /// Backtracks, evictions or slides: a strategy has only one of them.
    pub revisions: u64,
    /// Grows only in a depth-first search.
    pub tree: Tree,
    /// In local search, the number of queens after each of the latest placements.
    pub levels: VecDeque<usize>,
}

impl Step {
    pub const MOST_LEVELS: usize = 80;

    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            number: 0,
            moment: Moment::Start,
            pieces: Vec::new(),
            left: Vec::new(),
            chain: Vec::new(),
            placements: 0,
            revisions: 0,
            tree: Tree::default(),
            levels: VecDeque::new(),
        }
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

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Place(square) | Event::Force(square, _) => self.place(square),
            Event::Retreat { keep } => {
                self.left.clear();
                self.left.extend(self.pieces.drain(keep..));
                self.revisions += 1;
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
            | Event::Outweigh
            | Event::Crowd(_) => {}
        }
        self.moment = Moment::Event(event);
        self.number += 1;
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
        self.placements += 1;
        match self.strategy {
            Strategy::Backtrack | Strategy::Smart => self.tree.grow(self.pieces.len()),
            Strategy::Local => {
                if self.levels.len() == Self::MOST_LEVELS {
                    self.levels.pop_front();
                }
                self.levels.push_back(self.pieces.len());
            }
            Strategy::Chains => self.chain.clear(),
        }
    }

    fn lift(&mut self, row: u32) {
        self.left.clear();
        self.left.extend(self.pieces.extract_if(.., |piece| piece.row == row));
        self.revisions += 1;
    }
}
