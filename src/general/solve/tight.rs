//! Backtracking for a *tight* board, on which most groups must hold a piece.
//!
//! A group must if its family has only as many groups with a free square as pieces are missing. It also
//! must if its dual weight is more than the *slack*: what the weights of all such groups add up to, beyond
//! the missing pieces. A node takes the group that must with the fewest free squares, and tries each.
//!
//! The weights are found once, by a [`Relaxation`], and rounded up to whole numbers. So a node costs only
//! a few passes over its free squares, and is hundreds of times cheaper than one of branch and bound.

use std::sync::Arc;

use super::relaxation::{Estimate, Relaxation};
use crate::general::Model;
use crate::search::{Search, Tuned};

/// The weight of one piece.
const PIECE: i64 = 1 << 16;
/// With more slack than this, too few groups must hold a piece.
const MOST_SLACK: i64 = PIECE / 3;
const PASSES: Tuned<u64> = Tuned { release: 1_000, brief: 20 };

#[derive(Clone, Copy)]
struct Spot {
    square: u16,
    groups: [u16; 4],
    /// What a piece here takes from the slack.
    cost: i32,
}

struct Frame {
    /// Where its spots start in the list. They end where the next frame's start.
    start: usize,
    /// The next of them to look at.
    next: usize,
    group: u16,
    may_stay_empty: bool,
    slack: i64,
    pieces: usize,
}

pub struct Tight {
    model: Arc<Model>,
    pub wanted: usize,
    /// With the passes that it has yet to make.
    relaxation: Option<(Relaxation, u64)>,
    weights: Vec<i64>,
    /// The free squares of each node on the path.
    spots: Vec<Spot>,
    path: Vec<Frame>,
    pieces: Vec<usize>,
    /// For each group. All are 0 between nodes.
    counts: Vec<u16>,
    is_hopeful: bool,
    work: u64,
}

impl Tight {
    /// The model must have four families and no others, whose groups hold one piece each.
    pub fn new(model: Arc<Model>, wanted: usize) -> Self {
        let groups = Vec::from_iter(model.groups.iter().map(|it| it.members.clone()));
        let relaxation = Relaxation::new(&groups, &model.start(), &Estimate::default());
        Self {
            wanted,
            relaxation: Some((relaxation, PASSES[model.tuning])),
            weights: Vec::new(),
            spots: Vec::new(),
            path: Vec::new(),
            pieces: Vec::new(),
            counts: vec![0; groups.len()],
            is_hopeful: true,
            work: model.weight(),
            model,
        }
    }

    /// Whether it deserves any more work.
    pub fn is_hopeful(&self) -> bool {
        self.is_hopeful
    }

    /// A square whose weights fall short of a piece raises its first one.
    fn start(&mut self, duals: &[f32]) {
        let model = &self.model;
        self.weights = duals.iter().map(|it| (it * PIECE as f32) as i64).collect();
        let excess = |weights: &[i64], square| {
            model.groups_of(square).iter().map(|&it| weights[it]).sum::<i64>() - PIECE
        };
        for square in 0..model.squares.len() {
            self.weights[model.groups_of(square)[0]] -= excess(&self.weights, square).min(0);
        }
        let spot = |square: usize| Spot {
            square: square as u16,
            groups: std::array::from_fn(|family| model.groups_of(square)[family] as u16),
            cost: excess(&self.weights, square) as i32,
        };
        self.spots = (0..model.squares.len()).map(spot).collect();
        self.expand(0);
    }

    fn relax(&mut self, mut relaxation: Relaxation, passes: u64) {
        relaxation.improve();
        self.work += relaxation.weight();
        if passes > 0 {
            self.relaxation = Some((relaxation, passes - 1));
            return;
        }
        let slack = (relaxation.bound() - self.wanted as f64) * PIECE as f64;
        self.is_hopeful = slack <= MOST_SLACK as f64;
        self.start(&relaxation.estimate(self.model.squares.len(), self.counts.len()).duals);
    }

    /// Gives a frame to the node whose spots end the list, unless it is a dead end.
    fn expand(&mut self, start: usize) {
        let Self { spots, counts, weights, .. } = self;
        let missing = self.wanted - self.pieces.len();
        let (mut live, mut slack) = ([0; 4], -PIECE * missing as i64);
        for spot in &spots[start..] {
            for (live, group) in live.iter_mut().zip(spot.groups.map(usize::from)) {
                let is_first = counts[group] == 0;
                *live += usize::from(is_first);
                slack += weights[group] * i64::from(is_first);
                counts[group] += 1;
            }
        }
        let is_alive = slack >= 0 && live.iter().all(|&it| it >= missing);
        // The reluctance to branch on a group, with the group in the lowest bits.
        let mut best = u32::MAX;
        for spot in &spots[start..] {
            for (&live, group) in live.iter().zip(spot.groups) {
                let (count, weight) =
                    (std::mem::take(&mut counts[usize::from(group)]), weights[usize::from(group)]);
                let doubt = if live == missing || weight > slack {
                    0
                } else if weight > 0 {
                    9
                } else {
                    1_001
                };
                if count > 0 {
                    best = best.min((2 * u32::from(count) + doubt) << 16 | u32::from(group));
                }
            }
        }
        self.work += 3 + (spots.len() - start) as u64;
        if is_alive {
            let may_stay_empty = best >> 16 & 1 == 1;
            self.path.push(Frame {
                start,
                next: start,
                group: best as u16,
                may_stay_empty,
                slack,
                pieces: self.pieces.len(),
            });
        } else {
            spots.truncate(start);
        }
    }

    /// Goes on to the last node's next child.
    fn choose(&mut self) -> Option<Option<Vec<usize>>> {
        let Some(frame) = self.path.last_mut() else { return Some(None) };
        let (start, end, group) = (frame.start, self.spots.len(), frame.group);
        self.pieces.truncate(frame.pieces);
        let is_choice = |it: &Spot| it.groups.contains(&group) && i64::from(it.cost) <= frame.slack;
        let (taken, slack) = if let Some(nth) = self.spots[frame.next..].iter().position(is_choice)
        {
            let spot = self.spots[frame.next + nth];
            frame.next += nth + 1;
            self.pieces.push(spot.square.into());
            (spot.groups, frame.slack - i64::from(spot.cost))
        } else if std::mem::take(&mut frame.may_stay_empty) {
            frame.next = end;
            ([group; 4], frame.slack)
        } else {
            self.path.pop();
            self.spots.truncate(start);
            return None;
        };
        if self.pieces.len() == self.wanted {
            return Some(Some(self.pieces.clone()));
        }
        self.spots.extend_from_within(start..end);
        let mut kept = end;
        for nth in start..end {
            let spot = self.spots[nth];
            let is_taken =
                (0..4).fold(false, |is_taken, it| is_taken | (spot.groups[it] == taken[it]));
            self.spots[kept] = spot;
            kept += usize::from(!is_taken & (i64::from(spot.cost) <= slack));
        }
        self.spots.truncate(kept);
        self.work += (end - start) as u64 / 4;
        self.expand(end);
        None
    }
}

impl Search for Tight {
    /// The pieces, or none if they do not fit. There must be one to place at least.
    type Outcome = Option<Vec<usize>>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += 1;
        match self.relaxation.take() {
            Some((relaxation, passes)) => self.relax(relaxation, passes),
            None => return self.choose(),
        }
        None
    }
}
