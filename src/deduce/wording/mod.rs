//! What a hint says.

mod counts;
mod names;
mod slides;

pub use names::Voice;
pub use slides::Slide;

use super::{Cause, Hint};
use crate::puzzle::{Axis, Count, Sign, Step, Technique, Unit};
use crate::words::{capitalised, counted};

impl Voice<'_> {
    /// Says what kind of step comes next, and names no square.
    pub fn nudge(self, hint: &Hint) -> String {
        let piece = self.piece();
        match hint {
            Hint::Step(step) => self.nudge_to(step),
            Hint::Guess(square) => format!(
                "No short deduction applies, so try a square of {}.",
                square.line(Axis::Row)
            ),
            Hint::Mistake(wrong, _) if wrong.sign == Sign::Pencil => {
                format!("You have pencilled out a square that a {piece} needs.")
            }
            Hint::Mistake(_, Cause::Overfull(house)) => {
                format!("One {} has too many {piece}s.", house.kind())
            }
            Hint::Mistake(_, Cause::Clash(_, clash)) => {
                format!("One {piece} {} another.", clash.verb())
            }
            Hint::Mistake(..) => format!("One of your {piece}s leaves no way to finish."),
            Hint::Impossible => "This board cannot be finished. Switch to Solve to see why.".into(),
            Hint::Finished => "There is nothing left to do.".into(),
        }
    }

    fn nudge_to(self, step: &Step) -> String {
        let Count { technique, needy, need, outer, parts, .. } = &step.count;
        let (piece, row) = (self.piece(), step.squares[0].line(Axis::Row));
        let group = || self.groups(needy);
        match technique {
            _ if step.is_about_a_square() && step.sign == Sign::Piece => {
                format!(
                    "Imagine a square of {row} empty, and follow what that forces. For one square, that leads to a dead end."
                )
            }
            _ if !step.forced.is_empty() => {
                format!(
                    "Imagine a {piece} in {row}, and follow what it forces. On one of its squares, that leads to a dead end."
                )
            }
            _ if step.is_about_a_square() => {
                format!(
                    "On one square of {row}, a {piece} would leave too little room for the others. Which?"
                )
            }
            Technique::LastSquare if *need == 1 => {
                format!("Only one square is left in {}. Can you find it?", group())
            }
            Technique::LastSquare => {
                format!("Only {need} squares are left in {}. Can you find them?", group())
            }
            Technique::Harmless => format!(
                "Somewhere in {}, a {piece} would attack no free square outside it. Can you find where?",
                group()
            ),
            Technique::Wipeout => {
                format!(
                    "A {piece} outside {} could rule out every square left in it. Where would it stand?",
                    group()
                )
            }
            Technique::Blocks | Technique::Squeeze => {
                format!(
                    "A 2×2 block holds one {piece} at most. How few blocks cover what is left of {}?",
                    group()
                )
            }
            _ if parts.is_empty() => {
                format!(
                    "The squares left in {} lie in only {}. What does that rule out?",
                    group(),
                    self.how_many(outer)
                )
            }
            Technique::Overcounting => {
                format!("How many {piece}s can each region put into {}? Add them up.", group())
            }
            _ => format!(
                "How many {piece}s must each marked region put into {}? Add them up.",
                self.groups(outer)
            ),
        }
    }

    /// The whole hint in a sentence or two. A trial is only summed up, and its [`Self::slides`] say the rest.
    pub fn summary(self, hint: &Hint) -> String {
        let piece = self.piece();
        let (wrong, cause) = match hint {
            Hint::Step(step) => return self.summary_of(step),
            Hint::Guess(square) => {
                return format!("A {piece} on {square} still leads to a solution.");
            }
            Hint::Mistake(wrong, cause) => (wrong, cause),
            Hint::Impossible | Hint::Finished => return self.nudge(hint),
        };
        let square = wrong.square;
        let it = if wrong.sign == Sign::Piece {
            format!("the {piece} on {square}")
        } else {
            format!("the cross on {square}")
        };
        capitalised(&match cause {
            Cause::Clash(by, clash) => format!("{it} {} the one on {by}.", clash.verb()),
            Cause::Overfull(house) => {
                format!("{it} is one too many for {}.", self.groups(&[Unit::House(*house)]))
            }
            Cause::Refuted(step) if step.forced.is_empty() => {
                format!(
                    "{it} is wrong. {}With it, {}.",
                    self.premise(&step.count),
                    self.shortage(&step.count)
                )
            }
            Cause::Refuted(step) => format!("{it} is wrong. {}", self.summary_of(step)),
            Cause::NoSolution if wrong.sign == Sign::Pencil => {
                format!("there is no way to finish without a {piece} on {square}.")
            }
            Cause::NoSolution => {
                format!("there was a solution until the {piece} went on {square}.")
            }
        })
    }

    fn summary_of(self, step: &Step) -> String {
        let (piece, square) = (self.piece(), step.squares[0]);
        let end = match step.cases() {
            _ if step.forced.is_empty() => return self.direct(step),
            1 => format!("a dead end after {}", counted(step.follows(), "forced move")),
            cases => format!("a dead end in each of {cases} cases"),
        };
        match step.sign {
            Sign::Pencil => {
                format!("A {piece} on {square} leads to {end}. So none can stand there.")
            }
            Sign::Piece => {
                format!("Leaving {square} empty leads to {end}. So a {piece} goes there.")
            }
        }
    }
}
