//! Branch and bound: finds a given number of pieces, or proves that they do not fit.
//!
//! A node is some pieces and the squares still free. Its [`Relaxation`] is improved until the bound
//! falls short, or clearly will not. Then squares that are too dear are struck out, and the square
//! whose fraction clashes most with others gets a piece, or else none. The root first has some rounds
//! of looking for [`Cliques`]. The number wanted may rise from step to step, but never fall.

use std::sync::Arc;

use super::cliques::Cliques;
use super::relaxation::{Estimate, Relaxation};
use crate::general::{Model, Position};
use crate::puzzle::Rule;
use crate::search::{Event, Inference, Literal, Observer, Premise, Search, Silent, Stats};

/// Far more than the rounding of a bound.
const MARGIN: f64 = 1e-4;

/// What a dual weight of 1 becomes in a proof, which has whole numbers. That rounds far less than the margin.
const WHOLE: f64 = (1_u64 << 32) as f64;

const PASSES_IN_A_TURN: u32 = 5;
const MOST_TURNS: u32 = 20;
const ROUNDS_AT_THE_ROOT: u32 = 10;

/// Deeper nodes wait with an ancestor's estimate, to save memory.
const MOST_ESTIMATES: usize = 200;

struct Node {
    pieces: Vec<usize>,
    position: Position,
    start: Arc<Estimate>,
    /// Its part of the whole tree.
    share: f64,
}

enum Stage {
    Idle,
    Relaxing { node: Node, relaxation: Relaxation, turns: u32 },
    SeekingCliques { root: Node, squares: Vec<usize> },
}

pub struct Branch {
    model: Arc<Model>,
    cliques: Cliques,
    stack: Vec<Node>,
    stage: Stage,
    rounds_left: u32,
    /// How many pieces it looks for, besides the placed ones.
    pub wanted: usize,
    /// Whether each placement is found once and left, rather than added to.
    is_listing: bool,
    placements: u64,
    /// The pieces of the node in hand.
    depth: usize,
    /// The root's bound.
    pub at_most: usize,
    /// How much of the tree is ruled out.
    pub fraction: f64,
    work: u64,
}

impl Branch {
    pub fn new(model: Arc<Model>) -> Self {
        let root =
            Node { pieces: Vec::new(), position: model.start(), start: Arc::default(), share: 1.0 };
        Self {
            cliques: Cliques::new(&model),
            stack: vec![root],
            stage: Stage::Idle,
            rounds_left: ROUNDS_AT_THE_ROOT,
            wanted: 0,
            is_listing: false,
            placements: 0,
            depth: 0,
            at_most: model.squares.len(),
            fraction: 0.0,
            work: model.weight(),
            model,
        }
    }

    /// It then finds every placement of one number of pieces.
    pub fn listing(model: Arc<Model>, wanted: usize) -> Self {
        Self { is_listing: true, wanted, ..Self::new(model) }
    }

    pub fn stats(&self) -> Stats {
        Stats::depth_first(self.placements, self.depth)
    }

    pub fn step_observed(&mut self, observer: &mut impl Observer) -> Option<Option<Vec<usize>>> {
        self.work += 1;
        match std::mem::replace(&mut self.stage, Stage::Idle) {
            Stage::Idle => return self.open_next(observer),
            Stage::Relaxing { node, relaxation, turns } => {
                self.relax(node, relaxation, turns, observer)
            }
            Stage::SeekingCliques { root, mut squares } => match squares.pop() {
                Some(square) => {
                    self.work +=
                        self.cliques.look_around(&self.model, &root.start.fractions, square);
                    self.stage = Stage::SeekingCliques { root, squares };
                }
                None => self.stack.push(root),
            },
        }
        None
    }

    fn open_next<O: Observer>(&mut self, observer: &mut O) -> Option<Option<Vec<usize>>> {
        let (wanted, before) = (self.wanted, self.depth);
        self.depth = self.stack.last().map_or(0, |node| node.pieces.len());
        let Some(node) = self.stack.pop() else { return Some(None) };
        observer.see(|| match node.pieces.get(before) {
            Some(&square) => Event::Place(self.model.squares[square]),
            None => Event::Retreat { keep: self.depth },
        });
        if node.pieces.len() >= wanted {
            let pieces = node.pieces.clone();
            if self.is_listing {
                self.fraction += node.share;
            } else {
                self.stack.push(node);
            }
            return Some(Some(pieces));
        }
        if O::ALLOWS_SHORT_CUTS && !self.model.has_room(&node.position, wanted - node.pieces.len())
        {
            self.fraction += node.share;
            return None;
        }
        self.work += self.model.weight() / 2;
        let relaxation = Relaxation::new(&self.cliques.list, &node.position, &node.start);
        self.stage = Stage::Relaxing { node, relaxation, turns: 0 };
        None
    }

    fn relax(
        &mut self,
        mut node: Node,
        mut relaxation: Relaxation,
        turns: u32,
        observer: &mut impl Observer,
    ) {
        for _ in 0..PASSES_IN_A_TURN {
            relaxation.improve();
            self.work += relaxation.weight();
        }
        let bound = relaxation.bound() + MARGIN;
        let missing = (self.wanted - node.pieces.len()) as f64;
        let is_root = node.share == 1.0;
        if is_root {
            self.at_most = self.at_most.min(bound as usize);
        }
        if bound < missing {
            observer.follow(|| self.sum(&relaxation));
            self.fraction += node.share;
            return;
        }
        if turns < MOST_TURNS && (is_root || turns == 0 || relaxation.floor() + MARGIN < missing) {
            self.stage = Stage::Relaxing { node, relaxation, turns: turns + 1 };
            return;
        }
        node.start = relaxation.estimate(self.model.squares.len(), self.cliques.list.len()).into();
        if is_root && self.rounds_left > 0 {
            self.rounds_left -= 1;
            let squares =
                node.position.free.ones().filter(|&it| node.start.fractions[it] > 0.0).collect();
            self.stage = Stage::SeekingCliques { root: node, squares };
        } else {
            observer.follow(|| self.sum(&relaxation));
            relaxation
                .dearer_than(bound - missing)
                .for_each(|square| node.position.free.remove(square));
            self.split(node);
        }
    }

    /// What the relaxation's bound rests on.
    fn sum(&self, relaxation: &Relaxation) -> Inference {
        let premise = |clique: usize| match self.model.groups.get(clique) {
            Some(group) => Premise::Rule(Rule::AtMost(group.unit)),
            None => {
                let squares = self.cliques.list[clique].iter().map(|&it| self.model.squares[it]);
                Premise::Clique(squares.map(Literal::piece_on).collect())
            }
        };
        let weighed = relaxation.duals().map(|(clique, dual)| (premise(clique), f64::from(dual)));
        let all = weighed.chain([(Premise::Rule(Rule::AtLeastInAll), 1.0)]);
        Inference::Sum(
            all.map(|(premise, dual)| (premise, (dual * WHOLE).round() as u64)).collect(),
        )
    }

    fn split(&mut self, mut node: Node) {
        let fractions = &node.start.fractions;
        let contention = |square: usize| {
            let around: f32 = self.model.clashing(square).map(|it| fractions[it]).sum();
            fractions[square] * (around + fractions[square] - 1.0)
        };
        let loaded = node.position.free.ones().filter(|&it| fractions[it] > 0.0);
        let keenest = loaded.map(|it| (contention(it), it)).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some(square) = keenest.map(|(_, it)| it).or(node.position.free.minimum()) else {
            self.fraction += node.share;
            return;
        };
        self.work += self.model.weight();
        self.placements += 1;
        node.share /= 2.0;
        let with = Node {
            pieces: [&node.pieces[..], &[square]].concat(),
            position: self.model.after(square, &node.position),
            start: node.start.clone(),
            share: node.share,
        };
        node.position.free.remove(square);
        if let Some(ancestor) = self.stack.get(MOST_ESTIMATES) {
            node.start = ancestor.start.clone();
        }
        self.stack.extend([node, with]);
    }
}

impl Search for Branch {
    /// The pieces, or none if there are no more. It may be stepped on after some.
    type Outcome = Option<Vec<usize>>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.step_observed(&mut Silent)
    }
}
