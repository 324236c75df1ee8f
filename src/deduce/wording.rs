//! What a hint says, and what it does.

use super::deduction_wording;
use super::naming::{marked, ringed};
use super::{Cause, Hint, Sign};
use crate::puzzle::{Axis, Puzzle, Square, Unit};

/// The squares that a hint is about, and what belongs on them.
pub fn consequence(hint: &Hint) -> (Vec<Square>, Option<Sign>) {
    match hint {
        Hint::Deduce(deduction) => match deduction.placed() {
            Some(square) => (vec![square], Some(Sign::Piece)),
            None => (deduction.ruled_out().to_vec(), Some(Sign::Pencil)),
        },
        Hint::Suggest(square) => (vec![*square], Some(Sign::Piece)),
        Hint::Mistake(square, _) => (vec![*square], None),
        Hint::Impossible | Hint::Finished => (Vec::new(), None),
    }
}

/// Says what kind of step comes next, and names no square.
pub fn nudge(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    match hint {
        Hint::Deduce(deduction) => deduction_wording::nudge(deduction, puzzle),
        Hint::Suggest(square) => {
            format!("No short deduction applies, so try a square of {}.", square.line(Axis::Row))
        }
        Hint::Mistake(_, Cause::Needed | Cause::Trail(Sign::Pencil, _)) => {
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

pub fn explanation(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let these = ringed(&consequence(hint).0);
    match hint {
        Hint::Deduce(deduction) => deduction_wording::explanation(deduction, puzzle),
        Hint::Suggest(_) => {
            format!("A {piece} on {these} still leads to a solution.")
        }
        Hint::Mistake(_, cause) => match cause {
            Cause::Needed => format!("There is no way to finish without a {piece} on {these}."),
            Cause::Clash(by, clash) => {
                format!("The {piece} on {these} {} the one on {by}.", clash.verb())
            }
            Cause::Overfull(house) => format!(
                "The {piece} on {these} is one too many for {}.",
                marked(&[Unit::House(*house)], puzzle)
            ),
            Cause::Trail(Sign::Piece, trail) => {
                format!("The {piece} on {these} {}", deduction_wording::ending(trail, puzzle))
            }
            Cause::Trail(Sign::Pencil, trail) => {
                format!("Pencilling out {these} {}", deduction_wording::ending(trail, puzzle))
            }
            Cause::NoSolution => format!("There was a solution until the {piece} went on {these}."),
        },
        Hint::Impossible | Hint::Finished => nudge(hint, puzzle),
    }
}
