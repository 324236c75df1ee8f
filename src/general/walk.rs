//! Walks through the solutions in lexicographic order, forwards or backwards, round and round.
//!
//! It is backtracking: the first free square gets a piece, or else none. Once it has gone long without
//! a solution, it asks the [`Optimiser`] before it enters any node that is not known to hold one. So
//! the next solution is never more questions away than there are squares.

use std::sync::Arc;

use super::solve::Optimiser;
use super::{Model, Position};
use crate::puzzle::Placement;
use crate::search::{Order, Search, Stats, Stop, Tuned, Verdict};

/// The work after which the walk stops trusting to luck, besides what the board's size allows it.
const PATIENCE: Tuned<u64> = Tuned { release: 30_000, brief: 30 };

struct Node {
    /// How many pieces of the path it keeps, and the one that it adds.
    kept: usize,
    added: Option<usize>,
    position: Position,
    /// One of its solutions.
    witness: Option<Placement>,
}

pub struct Walk {
    model: Arc<Model>,
    /// Besides the placed pieces.
    wanted: usize,
    order: Order,
    path: Vec<usize>,
    stack: Vec<Node>,
    question: Option<(Node, Box<Optimiser>)>,
    patience: u64,
    /// The work at the latest solution.
    last_found: Option<u64>,
    placements: u64,
    work: u64,
}

impl Walk {
    /// Starts with the first solution in the order. `wanted` counts the placed pieces too.
    pub fn new(model: Arc<Model>, wanted: usize, order: Order) -> Self {
        let mut walk = Self {
            wanted: wanted - model.placed.len(),
            order,
            path: Vec::new(),
            stack: Vec::new(),
            question: None,
            patience: PATIENCE[model.tuning] * (1_000 + model.weight()) / 1_000,
            last_found: None,
            placements: 0,
            work: 0,
            model,
        };
        walk.start_round();
        walk
    }

    /// Starts with the solution that follows the given one.
    pub fn after(model: Arc<Model>, order: Order, solution: &Placement) -> Self {
        let mut walk = Self::new(model, solution.len(), order);
        walk.last_found = Some(0);
        walk.stack[0].witness = Some(solution.clone());
        // Nodes with no witness come before the solution, unless they lie under one that has.
        while let Some(node) = walk.stack.pop() {
            if node.witness.is_some() {
                walk.enter(&node);
                if walk.path.len() == walk.wanted {
                    break;
                }
                walk.split(node);
            }
        }
        walk
    }

    /// As plain backtracking, which asks no questions.
    pub fn unaided(self) -> Self {
        Self { patience: u64::MAX, ..self }
    }

    pub fn stats(&self) -> Stats {
        Stats::depth_first(self.placements, self.path.len())
    }

    fn start_round(&mut self) {
        self.path.clear();
        self.stack.push(Node { kept: 0, added: None, position: self.model.start(), witness: None });
    }

    fn enter(&mut self, node: &Node) {
        self.path.truncate(node.kept);
        self.path.extend(node.added);
        self.placements += u64::from(node.added.is_some());
    }

    fn split(&mut self, Node { mut position, witness, .. }: Node) {
        let Some(square) = position.free.minimum() else { return };
        let (witness_with, witness_without) = match witness {
            Some(it) if it.contains(self.model.squares[square]) => (Some(it), None),
            other => (None, other),
        };
        let kept = self.path.len();
        let left = self.model.after(square, &position);
        let with = Node { kept, added: Some(square), position: left, witness: witness_with };
        position.free.remove(square);
        let without = Node { kept, added: None, position, witness: witness_without };
        match self.order {
            Order::Ascending => self.stack.extend([without, with]),
            Order::Descending => self.stack.extend([with, without]),
        }
    }

    fn pursue(&mut self, mut node: Node, mut optimiser: Box<Optimiser>) {
        match optimiser.step_within(&mut self.work) {
            Some(Verdict::Solved(witness)) => {
                node.witness = Some(witness);
                self.split(node);
            }
            Some(Verdict::Impossible(_)) => {}
            None => self.question = Some((node, optimiser)),
        }
    }
}

impl Search for Walk {
    type Outcome = Stop;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Stop> {
        if let Some((node, optimiser)) = self.question.take() {
            self.pursue(node, optimiser);
            return None;
        }
        self.work += 12 + self.model.squares.len() as u64 / 32;
        let Some(node) = self.stack.pop() else {
            self.start_round();
            return Some(if self.last_found.is_some() { Stop::End } else { Stop::Nowhere });
        };
        self.enter(&node);
        let missing = self.wanted - self.path.len();
        if missing == 0 {
            self.last_found = Some(self.work);
            return Some(Stop::Solution(self.model.placement(&self.path)));
        }
        self.work += missing as u64;
        let is_trusting = self.work - self.last_found.unwrap_or(0) < self.patience;
        if node.witness.is_none() && !self.model.has_room(&node.position, missing) {
            return None;
        }
        if node.witness.is_some() || is_trusting {
            self.split(node);
        } else {
            self.work += self.model.weight();
            let narrowed = self.model.narrowed(&self.path, &node.position);
            let wanted = narrowed.placed.len() + missing;
            self.question = Some((node, Optimiser::new(narrowed.into(), Some(wanted), 0).into()));
        }
        None
    }
}
