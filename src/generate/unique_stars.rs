//! Moves squares between regions, until one chosen solution of a board of stars is the only one.
//!
//! It finds a rival solution, and hands one of that rival's squares to another region, which then has a
//! star too many. That may let other rivals in, so it prefers a move that revives none of those that it
//! has seen. It also prefers one that takes from a small region, since small regions leave few choices.
//! Once a search proves that no rival is left, it tries to give each square back. A new solution would
//! have to use that square, so one search with a star there settles it.
//!
//! The chosen solution always holds, and no region is ever split. It may get nowhere, and then gives up.

use std::sync::Arc;

use fastrand::Rng;

use super::borders::{is_bridge, size_of};
use super::handover::Handover;
use crate::general::solve::Optimiser;
use crate::general::{Model, Rival};
use crate::puzzle::{Placement, Puzzle, Regions, Square};
use crate::search::{Search, Verdict};

/// The work after which it gives up, or stops giving squares back.
const EFFORT: u64 = 1_000_000_000;

/// How many of the latest rivals are remembered.
const MOST_RIVALS: usize = 200;

pub struct MakeStarsUnique {
    puzzle: Puzzle,
    solution: Placement,
    regions: Regions,
    rivals: Vec<Placement>,
    stage: Stage,
    rng: Rng,
    work: u64,
}

enum Stage {
    Moving(Rival),
    GivingBack {
        /// The squares that a search has shown to be needed where they are.
        kept: Vec<Square>,
        trial: Option<(Square, Optimiser)>,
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
            stage: Stage::Moving(Rival::new(model_of(puzzle).into(), solution)),
            rng: Rng::with_seed(0),
            work: 0,
        }
    }

    fn with(&self, regions: Regions) -> Puzzle {
        self.puzzle.with_regions(regions).expect("only the regions change")
    }

    /// None if no square of the rival can change its region.
    fn stop(&mut self, rival: Placement) -> Option<()> {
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
        self.regions = best?.1;
        if self.rivals.len() == MOST_RIVALS {
            self.rivals.remove(0);
        }
        self.rivals.push(rival);
        let model = Arc::new(model_of(&self.with(self.regions.clone())));
        self.work += 4 * model.weight();
        self.stage = Stage::Moving(Rival::new(model, &self.solution));
        Some(())
    }

    /// A little chance keeps the moves from going round in a circle.
    fn cost(&mut self, Handover { squares, to }: &Handover, moved: &Regions) -> u32 {
        self.work +=
            (4 * moved.squares().len() + self.rivals.len() * self.solution.len() / 4) as u64;
        let revived = self.rivals.iter().filter(|it| fills(it, moved)).count() as u32;
        let from = size_of(&self.regions, self.regions.at(squares[0]));
        let share = 16 * from / (from + size_of(&self.regions, *to));
        16 * revived + 4 * squares.len() as u32 + share + self.rng.u32(..8)
    }

    /// The regions with a square where it started.
    fn given_back(&self, square: Square) -> Regions {
        let first = self.puzzle.regions().expect("the board is of stars");
        self.regions.painted(&[square], first.at(square))
    }

    /// A square that can return, and the search for a solution that this would let in.
    fn next_trial(&self, kept: &[Square]) -> Option<(Square, Optimiser)> {
        let Self { regions, puzzle, .. } = self;
        let first = puzzle.regions()?;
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
        Some((square, Optimiser::new(model.into(), Some(self.solution.len()), 0)))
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
            Stage::Moving(_) if is_spent => return Some(None),
            Stage::Moving(search) => match search.step_within(&mut self.work)? {
                Some(rival) => return self.stop(rival).is_none().then_some(None),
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
                    return Some(Some(self.with(self.regions.clone())));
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
