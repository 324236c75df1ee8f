//! The next puzzle, which a worker makes while this one is played, so that New puzzle does not wait.

use crate::job::{Answer, Recipe, Request};
use crate::puzzle::Puzzle;
use crate::state::jobs::JobUpdate;

#[derive(Clone)]
pub struct Upcoming {
    recipe: Recipe,
    stage: Stage,
    /// Whether the player has asked for it.
    pub is_awaited: bool,
}

#[derive(Clone)]
enum Stage {
    Unplanned,
    /// The fraction never falls, though the worker may start over.
    Making {
        seed: u64,
        fraction: f64,
    },
    Ready(Puzzle),
    /// It is not made until the player asks.
    Stopped,
}

impl Upcoming {
    pub fn new(wish: Recipe) -> Self {
        Self { recipe: wish.nearest(), stage: Stage::Unplanned, is_awaited: false }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// Only the browser can give one.
    pub fn needs_seed(&self) -> bool {
        matches!(self.stage, Stage::Unplanned)
    }

    pub fn plan(&mut self, seed: u64) {
        if self.needs_seed() {
            self.stage = Stage::Making { seed, fraction: 0.0 };
        }
    }

    /// The seed is used only if the puzzle has not been begun.
    pub fn ask_for(&mut self, seed: u64) {
        self.is_awaited = true;
        if matches!(self.stage, Stage::Unplanned | Stage::Stopped) {
            self.stage = Stage::Making { seed, fraction: 0.0 };
        }
    }

    pub fn stop(&mut self) {
        self.is_awaited = false;
        self.stage = Stage::Stopped;
    }

    pub fn request(&self) -> Option<Request> {
        let Stage::Making { seed, .. } = self.stage else { return None };
        Some(Request::Generate { recipe: self.recipe, seed })
    }

    /// How far it has come, if the player is waiting.
    pub fn awaited_fraction(&self) -> Option<f64> {
        let Stage::Making { fraction, .. } = self.stage else { return None };
        self.is_awaited.then_some(fraction)
    }

    /// Returns what a player who is waiting should be told, if the worker has failed.
    pub fn hear(&mut self, update: JobUpdate) -> Option<&'static str> {
        match (update, &mut self.stage) {
            (JobUpdate::Progress(pace), Stage::Making { fraction, .. }) if self.is_awaited => {
                *fraction = fraction.max(pace.progress.fraction);
            }
            (JobUpdate::Answer(Answer::Puzzle(puzzle)), _) => self.stage = Stage::Ready(puzzle),
            (JobUpdate::Failed(message), _) => {
                let was_awaited = self.is_awaited;
                self.stop();
                return was_awaited.then_some(message);
            }
            _ => {}
        }
        None
    }

    /// Hands the puzzle over, once it is both ready and asked for.
    pub fn take(&mut self) -> Option<Puzzle> {
        let Stage::Ready(puzzle) = &self.stage else { return None };
        let puzzle = self.is_awaited.then(|| puzzle.clone())?;
        *self = Self::new(self.recipe);
        Some(puzzle)
    }
}
