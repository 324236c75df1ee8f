//! Grades a puzzle by solving it as a person would.

use super::deduction::Deduction;
use super::{Inference, Level, Notes, Position};
use crate::puzzle::Classic;

/// What solving a puzzle takes. Harder grades are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub level: Level,
    /// How many deductions of that level, if the simplest is always taken.
    pub steps: u32,
}

impl Grade {
    pub const HARDEST: Self = Self { level: Level::Hard, steps: u32::MAX };

    /// None unless deductions solve the puzzle within a grade. N must fit a [`Position`].
    pub fn of(puzzle: &Classic, limit: Self) -> Option<Self> {
        let pins = puzzle.pins();
        if pins.iter().any(|a| pins.iter().any(|b| puzzle.attacks(a, b))) {
            return None;
        }
        let mut position = Position::new(puzzle);
        let mut grade = Self::default();
        while !position.is_solved() {
            let deduction = Deduction::next(&position, limit.level)?;
            deduction.apply(&mut position);
            grade.count(deduction.level());
            if grade > limit {
                return None;
            }
        }
        Some(grade)
    }

    /// Takes steps until no piece is missing, or none is left within a grade.
    pub fn on_groups(notes: &mut Notes, limit: Self) -> Self {
        let mut grade = Self::default();
        while notes.missing > 0 {
            let Some(inference) = Inference::within(notes, limit.level) else { break };
            grade.count(inference.level());
            if grade > limit {
                break;
            }
            inference.apply(notes);
        }
        grade
    }

    fn count(&mut self, level: Level) {
        if level > self.level {
            *self = Self { level, steps: 0 };
        }
        self.steps += u32::from(level == self.level);
    }
}
