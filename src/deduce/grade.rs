//! Grades a puzzle by solving it as a person would.

use super::Level;
use super::deduction::Deduction;
use super::notes::Notes;
use super::trial::Look;
use crate::puzzle::Sign;

/// What solving a puzzle takes. Harder grades are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub level: Level,
    /// How many deductions of that level, if the simplest is always taken.
    pub steps: u32,
}

impl Grade {
    /// Takes steps until no piece is missing, or none is left within a grade.
    pub fn of<const W: usize>(notes: &mut Notes<W>, limit: Self) -> Self {
        let mut grade = Self::default();
        while notes.missing > 0 {
            let Some((deduction, level)) = notes.any_within(limit.level) else { break };
            grade.count(level);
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

impl<const W: usize> Notes<'_, W> {
    /// A deduction of the lowest level that has one. Within a level it takes the quickest to find, and
    /// not the simplest. It does not split into cases.
    pub fn any_within(&self, limit: Level) -> Option<(Deduction<W>, Level)> {
        let from = |level, find: fn(&Self) -> _| (limit >= level).then(|| find(self))?;
        let long_trial = |notes: &Self| {
            notes
                .candidates()
                .into_iter()
                .find_map(|it| notes.trial(Sign::Piece, it, Look::UNLIMITED).ok())
        };
        let hard = |notes: &Self| match notes.layout.has_several_to_a_house() {
            true => notes.hard_count().or_else(|| notes.short_trial()),
            false => notes.short_trial().or_else(|| notes.hard_count()),
        };
        let expert = || {
            from(Level::Expert, Self::any_finned_count).or_else(|| from(Level::Expert, long_trial))
        };
        self.count_within(limit)
            .or_else(|| Some((from(Level::Hard, hard)?, Level::Hard)))
            .or_else(|| Some((expert()?, Level::Expert)))
    }
}
