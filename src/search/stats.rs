//! The figures by which courses compare searches.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::{Event, Observer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub placements: u64,
    /// Pieces taken back, evicted or slid aside. Those that go back together count once.
    pub backtracks: u64,
    /// Of a local search that has all its pieces on the board.
    pub moves: u64,
    pub restarts: u64,
}

impl Stats {
    /// Of a search that takes its pieces back one by one.
    pub fn depth_first(placements: u64, standing: usize) -> Self {
        Self { placements, backtracks: placements - standing as u64, ..Self::default() }
    }

    pub fn count(&mut self, event: &Event) {
        match event {
            Event::Place(_) | Event::Force(..) => self.placements += 1,
            Event::Retreat { .. } | Event::Evict { .. } | Event::Slide(_) => self.backtracks += 1,
            Event::Move { .. } => self.moves += 1,
            Event::Restart(_) => self.restarts += 1,
            _ => {}
        }
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            placements: self.placements + other.placements,
            backtracks: self.backtracks + other.backtracks,
            moves: self.moves + other.moves,
            restarts: self.restarts + other.restarts,
        }
    }
}

impl Observer for Stats {
    const ALLOWS_SHORT_CUTS: bool = false;

    fn see(&mut self, event: impl FnOnce() -> Event) {
        self.count(&event());
    }
}
