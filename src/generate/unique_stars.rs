//! Moves squares between regions, until one chosen solution of a board of stars is the only one.
//!
//! It finds a rival solution, and hands one of that rival's squares to another region, which then has a
//! star too many. That may let other rivals in, so it prefers a move that revives none of those that it
//! has seen. It also prefers one that takes from a small region, since small regions leave few choices.
//! Once a search proves that no rival is left, it tries to give each square back. A new solution would
//! have to use that square, so one search with a star there settles it.
//!
//! It then starts again, knowing more rivals, and keeps the attempt that has moved the fewest squares.
//! The chosen solution always holds, and no region is ever split. It may get nowhere, and then gives up.

use std::sync::Arc;

use fastrand::Rng;

use super::borders::{is_bridge, size_of};
use super::handover::Handover;
use crate::deduce::{Remainder, Rival};
use crate::general::Model;
use crate::general::solve::Optimiser;
use crate::puzzle::{Placement, Puzzle, Regions, Square};
use crate::search::{Search, Verdict};

/// The work after which it gives up, or stops giving squares back.
const EFFORT: u64 = 1_000_000_000;

/// How often it starts, and the work after which it starts no more.
const ATTEMPTS: u32 = 24;
const EFFORT_TO_IMPROVE: u64 = 100_000_000;

/// A region of one square gives its star away, so it counts as this many squares moved.
const SINGLE_SQUARE: u32 = 8;

/// How many of the latest rivals are remembered.
const MOST_RIVALS: usize = 200;

pub struct MakeStarsUnique {
    puzzle: Puzzle,
    solution: Placement,
    regions: Regions,
    rivals: Vec<Placement>,
    stage: Stage,
    best: Option<Regions>,
    attempts: u32,
    rng: Rng,
    work: u64,
}

enum Stage {
    Moving(Box<Rival>),
    GivingBack {
        /// The squares that a search has shown to be needed where they are.
        kept: Vec<Square>,
        trial: Option<(Square, Box<Optimiser>)>,
    },
}

impl MakeStarsUnique {
    /// `solution` must solve the puzzle, whose regions these are.
    pub fn new(puzzle: &Puzzle, regions: &Regions, solution: &Placement) -> Self {
        Self {
            puzzle: puzzle.clone(),
            solution: solution.clone(),
            regions: regions.clone(),
            rivals: Vec::new(),
            stage: Stage::Moving(
                Rival::new(Remainder::new(puzzle, solution.len()), solution).into(),
            ),
            best: None,
            attempts: 0,
            rng: Rng::with_seed(0),
            work: 0,
        }
    }

    fn with(&self, regions: Regions) -> Puzzle {
        self.puzzle.with_regions(regions).expect("only the regions change")
    }

    fn first(&self) -> &Regions {
        self.puzzle.regions().expect("the board is of stars")
    }

    /// How many squares have moved, and more for each region that has shrunk to one.
    fn damage(&self, regions: &Regions) -> u32 {
        let moved =
            self.first().squares().iter().zip(regions.squares()).filter(|(was, is)| was != is);
        let shrunk =
            regions.used().filter(|&it| size_of(regions, it) == 1 && size_of(self.first(), it) > 1);
        moved.count() as u32 + SINGLE_SQUARE * shrunk.count() as u32
    }

    /// Gives the outcome, unless another attempt is worth its while.
    fn end_attempt(&mut self, is_unique: bool) -> Option<Option<Puzzle>> {
        let least = |best: &Option<Regions>| best.as_ref().map_or(u32::MAX, |it| self.damage(it));
        let best = if is_unique && self.damage(&self.regions) < least(&self.best) {
            Some(self.regions.clone())
        } else {
            self.best.clone()
        };
        let effort = if best.is_some() { EFFORT_TO_IMPROVE } else { EFFORT };
        if least(&best) <= 1 || self.attempts + 1 == ATTEMPTS || self.work > effort {
            return Some(best.map(|it| self.with(it)));
        }
        self.best = best;
        self.attempts += 1;
        self.regions = self.first().clone();
        self.seek_rival();
        None
    }

    fn seek_rival(&mut self) {
        let model = Arc::new(model_of(&self.with(self.regions.clone())));
        self.work += 40 * model.weight();
        self.stage = Stage::Moving(
            Rival::new(Remainder::General(model, self.solution.len()), &self.solution).into(),
        );
    }

    /// The regions after the best move against a rival. None if no square of it can change its region.
    fn against(&mut self, rival: &Placement) -> Option<Regions> {
        let mut best: Option<(u32, Regions)> = None;
        for square in rival.squares() {
            if self.solution.contains(square) {
                continue;
            }
            for handover in Handover::all_of(&self.regions, &self.solution, square) {
                let moved = handover.applied(&self.regions);
                let cost = self.cost(&handover, &moved);
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, moved));
                }
            }
        }
        Some(best?.1)
    }

    fn stop(&mut self, rival: Placement) -> Option<Option<Puzzle>> {
        let moved = self.against(&rival);
        if self.rivals.len() == MOST_RIVALS {
            self.rivals.remove(0);
        }
        if !self.rivals.contains(&rival) {
            self.rivals.push(rival);
        }
        // Some squares will be given back, but seldom half.
        let most = self.best.as_ref().map_or(u32::MAX, |it| 2 * self.damage(it));
        let Some(moved) = moved.filter(|it| self.damage(it) <= most) else {
            return self.end_attempt(false);
        };
        self.regions = moved;
        self.seek_rival();
        None
    }

    /// A little chance keeps the moves from going round in a circle.
    fn cost(&mut self, Handover { squares, to }: &Handover, moved: &Regions) -> u32 {
        self.work +=
            (4 * moved.squares().len() + self.rivals.len() * self.solution.len() / 4) as u64;
        let revived = self.rivals.iter().filter(|it| fills(it, moved)).count() as u32;
        let from = size_of(&self.regions, self.regions.at(squares[0]));
        let share = 16 * from / (from + size_of(&self.regions, *to));
        let single = if from == squares.len() as u32 + 1 { SINGLE_SQUARE } else { 0 };
        16 * revived + 12 * (squares.len() as u32 + single) + share + self.rng.u32(..8)
    }

    /// The regions with a square where it started.
    fn given_back(&self, square: Square) -> Regions {
        self.regions.painted(&[square], self.first().at(square))
    }

    /// A square that can return, and the search for a solution that this would let in.
    fn next_trial(&self, kept: &[Square]) -> Option<(Square, Box<Optimiser>)> {
        let (regions, first) = (&self.regions, self.first());
        let square = regions.shape().squares().find(|&square| {
            regions.at(square) != first.at(square)
                && !kept.contains(&square)
                && regions.shape().beside(square).any(|it| regions.at(it) == first.at(square))
                && !is_bridge(regions, square)
        })?;
        let model = model_of(&self.with(self.given_back(square)));
        // A square that is blocked, or that a pin rules out, lets no solution in.
        let star = Vec::from_iter(model.number_of(square));
        let mut position = model.beside(&star);
        if star.is_empty() {
            position.free.clear();
        }
        let model = model.narrowed(&star, &position);
        Some((square, Optimiser::new(model.into(), Some(self.solution.len()), 0).into()))
    }
}

impl Search for MakeStarsUnique {
    /// None if it gives up.
    type Outcome = Option<Puzzle>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Option<Puzzle>> {
        let is_spent = self.work > EFFORT;
        match &mut self.stage {
            Stage::Moving(_) if is_spent => return self.end_attempt(false),
            Stage::Moving(search) => match search.step_within(&mut self.work)? {
                Some(rival) => return self.stop(rival),
                None => self.stage = Stage::GivingBack { kept: Vec::new(), trial: None },
            },
            Stage::GivingBack { trial: Some((square, search)), kept } if !is_spent => {
                let verdict = search.step_within(&mut self.work)?;
                let (square, mut kept) = (*square, std::mem::take(kept));
                match verdict {
                    Verdict::Solved(_) => kept.push(square),
                    Verdict::Impossible(_) => self.regions = self.given_back(square),
                }
                self.stage = Stage::GivingBack { kept, trial: None };
            }
            Stage::GivingBack { kept, .. } => {
                let kept = std::mem::take(kept);
                self.work += 100 * self.regions.squares().len() as u64;
                let trial = self.next_trial(&kept);
                if trial.is_none() || is_spent {
                    return self.end_attempt(true);
                }
                self.stage = Stage::GivingBack { kept, trial };
            }
        }
        None
    }
}

fn model_of(puzzle: &Puzzle) -> Model {
    Model::new(puzzle).expect("the chosen solution holds")
}

/// Whether no region has too many of some stars.
fn fills(stars: &Placement, regions: &Regions) -> bool {
    let mut held = [0; crate::puzzle::limits::MAX_STARS_SIDE as usize];
    stars.squares().all(|star| {
        let count = &mut held[usize::from(regions.at(star).0)];
        *count += 1;
        *count <= regions.per_house()
    })
}
