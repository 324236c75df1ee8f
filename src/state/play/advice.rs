//! A hint, which gives itself away in stages.

use super::{Game, Play, saved};
use crate::job::{Hint, Slide, Voice};

/// The stage after the last slide carries the hint out.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Asked,
    /// Says what to look for, and where.
    Nudged(Hint),
    /// Names the squares, and says why. A trial has a slide for each move, and this is the one on show.
    Shown(Hint, usize),
}

impl Play {
    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::drawn(self.game.puzzle()).lettered(self.has_letters)
    }

    /// Those of the hint on show, if it has an argument.
    fn slides(&self) -> Vec<Slide> {
        let Some(Advice::Shown(hint, _)) = &self.advice else { return Vec::new() };
        hint.step().map(|step| self.voice().slides(step)).unwrap_or_default()
    }

    pub fn slide(&self) -> Option<Slide> {
        let Some(Advice::Shown(_, nth)) = self.advice else { return None };
        self.slides().into_iter().nth(nth)
    }

    /// Where a trial is on show: its slide from 0, and how many it has.
    pub fn place_in_trial(&self) -> Option<(usize, usize)> {
        let Some(Advice::Shown(_, nth)) = self.advice else { return None };
        Some((nth, self.slides().len())).filter(|&(_, slides)| slides > 1)
    }

    pub(super) fn turn_to(&mut self, slide: usize) {
        let last = self.slides().len().saturating_sub(1);
        if let Some(Advice::Shown(_, nth)) = &mut self.advice {
            *nth = slide.min(last);
        }
    }

    pub(super) fn advance_hint(&mut self) {
        if let Some((nth, _)) = self.place_in_trial().filter(|(nth, slides)| nth + 1 < *slides) {
            return self.turn_to(nth + 1);
        }
        self.advice = match self.advice.take() {
            None | Some(Advice::Asked) => Some(Advice::Asked),
            Some(Advice::Nudged(hint)) => Some(Advice::Shown(hint, 0)),
            Some(Advice::Shown(hint, _)) => {
                let (squares, sign) = hint.consequence();
                let carry_out = |game: &mut Game| {
                    squares.iter().for_each(|&square| _ = game.put(square, sign));
                };
                self.edit_game(|game| _ = game.step(carry_out));
                None
            }
        };
    }

    /// The same hint again is not counted.
    pub(super) fn take_hint(&mut self, hint: Hint) {
        let (squares, sign) = hint.consequence();
        let text = Some(saved::write_hint(&squares, sign));
        if self.last_hint != text {
            self.change(|play| {
                play.game.hints = play.game.hints.saturating_add(1);
                play.last_hint = text;
            });
        }
        self.advice = Some(Advice::Nudged(hint));
    }
}
