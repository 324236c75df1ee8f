//! Grades a puzzle by solving it as a person would.

use super::{Deduction, Level, Notes};

/// What solving a puzzle takes. Harder grades are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub level: Level,
    /// How many deductions of that level, if the simplest is always taken.
    pub steps: u32,
}

impl Grade {
    /// Takes steps until no piece is missing, or none is left within a grade.
    pub fn of(notes: &mut Notes, limit: Self) -> Self {
        let mut grade = Self::default();
        while notes.missing > 0 {
            let Some(deduction) = Deduction::within(notes, limit.level) else { break };
            grade.count(deduction.level());
            if grade > limit {
                break;
            }
            deduction.apply(notes);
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
