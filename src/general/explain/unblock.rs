//! Looks for the fewest blocked squares to open, on a board without walls.
//!
//! It works on the board with every square open. First it adds to the most pieces that fit, which is
//! always the best way for rooks. Then it solves that board afresh, which tells whether any way exists.
//! Last, backtracking looks for a solution with fewer pieces on blocked squares than the best so far.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::general::solve::Optimiser;
use crate::general::{Model, Position};
use crate::puzzle::{General, Most, Placement, Unblock};
use crate::search::{Search, Verdict};

enum Stage {
    Completing(Optimiser),
    Solving(Optimiser),
    /// There is no way. Are the pins to blame?
    Unpinning(Optimiser),
    Improving(Vec<Node>),
}

struct Node {
    pieces: Vec<usize>,
    position: Position,
    opened: usize,
}

pub struct Unblocking {
    puzzle: General,
    wanted: usize,
    model: Arc<Model>,
    /// The model's squares that are open on the real board.
    open: FixedBitSet,
    /// No way opens fewer squares.
    at_least: usize,
    best: Option<Placement>,
    fewest: usize,
    stage: Stage,
    seed: u64,
    work: u64,
}

impl Unblocking {
    /// The pins must be peaceful, and the number of pieces fixed.
    pub fn new(puzzle: &General, most: &Most, seed: u64) -> Self {
        let wanted = puzzle.piece_count().expect("the most pieces always fit");
        let model = Model::new(&puzzle.with_opened(|_| true)).expect("the pins are peaceful");
        let mut open = model.start().free;
        puzzle.blocked().iter().filter_map(|it| model.number_of(it)).for_each(|it| open.remove(it));
        let pieces = model.numbers_of(&most.pieces);
        let rest = model.narrowed(&pieces, &model.beside(&pieces));
        Self {
            puzzle: puzzle.clone(),
            wanted,
            model: model.into(),
            open,
            at_least: if most.is_proven { wanted - most.pieces.len() } else { 1 },
            best: None,
            fewest: usize::MAX,
            stage: Stage::Completing(Optimiser::new(rest.into(), Some(wanted), seed)),
            seed,
            work: 0,
        }
    }

    fn offer(&mut self, solution: Placement) -> Option<Unblock> {
        self.fewest = solution.squares().filter(|&it| self.puzzle.blocked().contains(it)).count();
        self.best = Some(solution);
        if !matches!(self.stage, Stage::Improving(_)) {
            let root = Node { pieces: Vec::new(), position: self.model.start(), opened: 0 };
            self.stage = Stage::Improving(vec![root]);
        }
        self.finding(self.fewest == self.at_least)
    }

    fn finding(&self, is_proven: bool) -> Option<Unblock> {
        let solution = self.best.clone()?;
        let squares = solution.squares().filter(|&it| self.puzzle.blocked().contains(it)).collect();
        Some(Unblock::Squares { squares, solution, is_proven })
    }

    /// The nodes below one, the first to be tried last. None if it cannot beat the best.
    fn children(&self, Node { pieces, mut position, opened }: Node) -> Option<[Node; 2]> {
        let missing = self.wanted - self.model.placed.len() - pieces.len();
        let spare = self.fewest.checked_sub(opened + 1)?;
        let mut open = position.clone();
        open.free &= &self.open;
        let has_room = self.model.has_room(&position, missing)
            && self.model.has_room(&open, missing.saturating_sub(spare));
        let square = open.free.minimum().or(position.free.minimum()).filter(|_| has_room)?;
        let with = Node {
            pieces: [&pieces[..], &[square]].concat(),
            position: self.model.after(square, &position),
            opened: opened + usize::from(!open.free.contains(square)),
        };
        position.free.remove(square);
        Some([Node { pieces, position, opened }, with])
    }
}

impl Search for Unblocking {
    /// Each is better than the last. It may be stepped on until one is proven.
    type Outcome = Unblock;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Unblock> {
        let solving = |model| Optimiser::new(model, Some(self.wanted), self.seed);
        match &mut self.stage {
            Stage::Completing(optimiser) => match optimiser.step_within(&mut self.work)? {
                Verdict::Solved(solution) => return self.offer(solution),
                Verdict::Impossible(_) => self.stage = Stage::Solving(solving(self.model.clone())),
            },
            Stage::Solving(optimiser) => match optimiser.step_within(&mut self.work)? {
                Verdict::Solved(solution) => return self.offer(solution),
                Verdict::Impossible(_) => {
                    let bare = Model::new(&self.puzzle.with_opened(|_| true).without_pins());
                    self.stage = Stage::Unpinning(solving(bare.expect("it has no pins").into()));
                }
            },
            Stage::Unpinning(optimiser) => {
                return Some(match optimiser.step_within(&mut self.work)? {
                    Verdict::Solved(_) => Unblock::Pins,
                    Verdict::Impossible(_) if self.puzzle.regions().is_some() => Unblock::Regions,
                    Verdict::Impossible(_) => Unblock::TooSmall,
                });
            }
            Stage::Improving(stack) => {
                self.work += 20 + self.model.squares.len() as u64 / 8;
                let Some(node) = stack.pop() else { return self.finding(true) };
                let is_whole = self.model.placed.len() + node.pieces.len() == self.wanted;
                if is_whole && node.opened < self.fewest {
                    return self.offer(self.model.placement(&node.pieces));
                }
                if let Some(children) = self.children(node)
                    && let Stage::Improving(stack) = &mut self.stage
                {
                    stack.extend(children);
                }
            }
        }
        None
    }
}
