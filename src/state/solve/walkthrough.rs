//! Stepping through why a small board has no solution.

use super::Solve;
use super::follow_up::Detail;
use crate::job::Slide;
use crate::state::board::sketch::Sketch;

/// Where the visitor is among the slides, which count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepping {
    pub nth: usize,
    pub slides: usize,
    /// The slide that takes up the next of the group's squares, if one is left.
    pub next_square: Option<usize>,
}

impl Solve {
    /// It is withdrawn if a plain reason turns up, unless the visitor has begun it.
    pub fn walkthrough(&self) -> Option<&[Slide]> {
        let is_needed = self.is_stepping() || !self.reason()?.is_plain_to_see();
        self.follow_up.walkthrough.as_deref().filter(|slides| is_needed && !slides.is_empty())
    }

    /// Until the visitor steps through, the opening stands in for a reason that is hard to see.
    pub fn slide(&self) -> Option<&Slide> {
        let slides = self.walkthrough()?;
        match self.detail {
            Some(Detail::Walkthrough(nth)) => slides.get(nth),
            Some(Detail::Arithmetic) => None,
            _ => slides.first(),
        }
    }

    pub fn sketch(&self) -> Sketch {
        let sketch = |slide| Sketch::new(slide, &self.puzzle, self.puzzle.pins().iter());
        self.slide().map(sketch).unwrap_or_default()
    }

    pub fn is_stepping(&self) -> bool {
        matches!(self.detail, Some(Detail::Walkthrough(_)))
    }

    pub fn stepping(&self) -> Option<Stepping> {
        let Some(Detail::Walkthrough(nth)) = self.detail else { return None };
        let slides = self.walkthrough()?;
        let next_square = (nth + 1..slides.len() - 1).find(|&it| slides[it].depth == 0);
        Some(Stepping { nth, slides: slides.len(), next_square })
    }
}
