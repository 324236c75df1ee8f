//! The order in which a person tries the deductions, and trials, which follow them from a supposed move.
//!
//! A trial makes whatever moves are forced until a count falls short, and then drops each move that this
//! dead end does not depend on. What is left can be followed in order.

use super::Level;
use super::bands::{ANY_BAND, NARROW_BAND};
use super::counting::Argument;
use super::deduction::Deduction;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::Sign;
use crate::puzzle::limits::MAX_STARS_SIDE;

/// The most groups in a Hall set of a medium puzzle.
const SMALL_HALL_SET: usize = 3;

/// The same at a dead end.
const HALL_SET_AT_AN_END: usize = 4;

/// The groups that a Hall set of stars leaves over are a Hall set too, so one of the two is never larger.
const LARGE_HALL_SET: usize = MAX_STARS_SIDE as usize / 2;

/// The most forced pieces of a trial in a hard puzzle.
const SHORT_TRIAL: usize = 3;

/// One piece leaves a wider stretch with too many squares to force a piece, or to end a trial.
const NARROW: usize = 6;

/// How hard a trial looks for a dead end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It follows only forced pieces, and sees no Hall sets.
    Short,
    /// It follows every deduction of a medium puzzle, up to so many.
    Long(usize),
}

impl Look {
    pub const UNLIMITED: Self = Self::Long(usize::MAX);
}

impl<const W: usize> Notes<'_, W> {
    /// The simplest easy or medium count within a limit, with its level. It keeps every solution.
    pub fn count_within(&self, limit: Level) -> Option<(Deduction<W>, Level)> {
        type Finder<'a, const W: usize> = fn(&Notes<'a, W>) -> Option<Deduction<W>>;
        // With several stars to a house, even the first moves come from the blocks of one.
        let of_wipeout =
            if self.layout.has_several_to_a_house() { Level::Easy } else { Level::Medium };
        let finders: [(Level, Finder<W>); _] = [
            (Level::Easy, Self::last_square),
            (Level::Easy, Self::hall_set_of_one),
            (of_wipeout, Self::wipeout),
            (Level::Easy, Self::squeeze),
            (Level::Medium, |it| it.filling_hall_set(SMALL_HALL_SET)),
            (Level::Medium, |it| it.band_count(NARROW_BAND)),
            (Level::Medium, Self::costly),
        ];
        let mut finders = finders.into_iter().filter(|&(level, _)| level <= limit);
        finders.find_map(|(level, find)| Some((find(self)?, level)))
    }

    pub fn hard_count(&self) -> Option<Deduction<W>> {
        self.filling_hall_set(LARGE_HALL_SET)
            .or_else(|| self.band_count(ANY_BAND))
            .or_else(|| self.finned_count())
    }

    /// A square on which a piece would leave a Hall set, or any narrow band, too little room. A puzzle
    /// that cannot do without this is expert.
    pub fn any_finned_count(&self) -> Option<Deduction<W>> {
        self.candidates().into_iter().find_map(|square| {
            let supposed = self.with(Sign::Piece, square);
            let argument = supposed
                .short_band()
                .or_else(|| supposed.overflowing_hall_set(HALL_SET_AT_AN_END))?;
            Some(Deduction::ruling_out(Mask::of(square), argument))
        })
    }

    /// The first trial that a hard puzzle may need.
    pub fn short_trial(&self) -> Option<Deduction<W>> {
        let trial = |square| self.trial(Sign::Piece, square, Look::Short).ok();
        self.candidates().into_iter().filter_map(trial).find(|it| it.forced.len() <= SHORT_TRIAL)
    }

    /// The squares to suppose a piece on. Those of the smallest groups gain most, so they come first.
    pub fn candidates(&self) -> Vec<usize> {
        let sizes = Vec::from_iter((0..self.layout.groups.len()).map(|it| self.squares(it).len()));
        let is_of_stars = self.layout.families.len() == 3;
        if !self.needed().any(|it| is_of_stars || sizes[it] <= NARROW) {
            return Vec::new();
        }
        let mut squares = Vec::from_iter(self.free.iter());
        squares
            .sort_by_cached_key(|&square| self.layout.groups_of(square).map(|it| sizes[it]).min());
        squares
    }

    /// Shows that a sign on a square leads to a dead end. Or else it tells how many squares stay free.
    pub fn trial(&self, sign: Sign, square: usize, look: Look) -> Result<Deduction<W>, usize> {
        let mut supposed = self.with(sign, square);
        let mut forced = Vec::new();
        let argument = supposed.follow(look, &mut forced).ok_or_else(|| supposed.free.len())?;
        let mut trial =
            Deduction { sign: sign.opposite(), squares: Mask::of(square), forced, argument };
        trial.drop_needless_steps(self);
        Ok(trial)
    }

    /// Makes the forced moves and lists them, until it comes to a dead end or nothing more is forced.
    pub fn follow(&mut self, look: Look, forced: &mut Vec<Deduction<W>>) -> Option<Argument> {
        while self.missing > 0 {
            if let Some(end) = self.starved() {
                return Some(end);
            }
            let mut next = self.last_square();
            // Where houses hold several, a band often falls short long before a house does.
            if (next.is_none() || look != Look::Short)
                && let Some(end) = self.short_band()
            {
                return Some(end);
            }
            if next.is_none() && look != Look::Short {
                if let Some(end) = self.overflowing_hall_set(HALL_SET_AT_AN_END) {
                    return Some(end);
                }
                next = self.count_within(Level::Medium).map(|(deduction, _)| deduction);
            }
            let next = next.filter(|_| look != Look::Long(forced.len()))?;
            next.apply(self);
            forced.push(next);
        }
        None
    }
}
