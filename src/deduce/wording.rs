//! What a hint says, and what it does.

use super::naming::{marked, ringed};
use super::wording_on_groups;
use super::{DeadEnd, Deduction, Fault, Hint, Sign};
use crate::general::Unit;
use crate::puzzle::{Axis, LineList, Puzzle, Square};
use crate::words::counted;

/// The squares that a hint is about, and what belongs on them.
pub fn consequence(hint: &Hint) -> (Vec<Square>, Option<Sign>) {
    match hint {
        Hint::Deduce(deduction) => match deduction.placed() {
            Some(square) => (vec![square], Some(Sign::Piece)),
            None => (deduction.ruled_out().to_vec(), Some(Sign::Pencil)),
        },
        Hint::Infer(inference) => match inference.placed() {
            Some(square) => (vec![square], Some(Sign::Piece)),
            None => (inference.ruled_out().to_vec(), Some(Sign::Pencil)),
        },
        Hint::Try(_, square) | Hint::Suggest(square) => (vec![*square], Some(Sign::Piece)),
        Hint::Mistake(square, _) => (vec![*square], None),
        Hint::Impossible | Hint::Finished => (Vec::new(), None),
    }
}

/// Says what kind of step comes next, and names no square.
pub fn nudge(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    match hint {
        Hint::Deduce(Deduction::OnlySquare { line, .. }) => format!(
            "Only one square of {line} is not blocked, attacked or pencilled out. Can you find it?"
        ),
        Hint::Deduce(Deduction::Wipeout { line, .. }) => format!(
            "A {piece} outside {line} could attack every square left in it. Where would it stand?"
        ),
        Hint::Deduce(Deduction::Crowd { axis, lines, .. }) => format!(
            "The squares left in {} lie in only {}. What does that leave for the others?",
            LineList(*axis, lines),
            counted(lines.len(), axis.other().name())
        ),
        Hint::Deduce(Deduction::LookAhead { square, .. }) => format!(
            "Imagine a {piece} in {}, and follow the moves it forces. One square soon leads to a \
             dead end.",
            square.line(Axis::Row)
        ),
        Hint::Try(line, _) => {
            format!("No short deduction applies, so try a square. There are fewest left in {line}.")
        }
        Hint::Infer(inference) => wording_on_groups::nudge(inference, puzzle),
        Hint::Suggest(square) => {
            format!("No short deduction applies, so try a square of {}.", square.line(Axis::Row))
        }
        Hint::Mistake(_, Fault::Needed | Fault::Trail(Sign::Pencil, _)) => {
            format!("You have pencilled out a square that a {piece} needs.")
        }
        Hint::Mistake(_, Fault::Overfull(house)) => {
            format!("One {} has too many {piece}s.", house.kind())
        }
        Hint::Mistake(square, Fault::Attacked(by)) if puzzle.regions().is_some() => {
            format!("One {piece} {} another.", clash(*square, *by))
        }
        Hint::Mistake(_, Fault::Attacked(_)) => format!("Two of the {piece}s attack each other."),
        Hint::Mistake(..) => format!("One of your {piece}s leaves no way to finish."),
        Hint::Impossible => "This board cannot be finished. Switch to Solve to see why.".into(),
        Hint::Finished => "There is nothing left to do.".into(),
    }
}

pub fn explanation(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let these = ringed(&consequence(hint).0);
    match hint {
        Hint::Deduce(Deduction::OnlySquare { line, .. }) => {
            format!("Every {} needs a {piece}, so one goes on {these}.", line.axis.name())
        }
        Hint::Deduce(Deduction::Wipeout { line, .. }) => {
            format!("A {piece} on {these} would wipe out {line}, so none can stand there.")
        }
        Hint::Deduce(Deduction::Crowd { axis, lines, across, .. }) => format!(
            "The {piece}s of {} will fill {}, so none can stand on {these}.",
            LineList(*axis, lines),
            LineList(axis.other(), across)
        ),
        Hint::Deduce(Deduction::LookAhead { dead_end, .. }) => {
            format!("A {piece} on {these} {}.", ending(dead_end))
        }
        Hint::Infer(inference) => wording_on_groups::explanation(inference, puzzle),
        Hint::Try(..) | Hint::Suggest(_) => {
            format!("A {piece} on {these} still leads to a solution.")
        }
        Hint::Mistake(square, fault) => match fault {
            Fault::Needed => format!("There is no way to finish without a {piece} on {these}."),
            Fault::Attacked(by) if puzzle.regions().is_some() => {
                format!("The {piece} on {these} {} the one on {by}.", clash(*square, *by))
            }
            Fault::Overfull(house) => format!(
                "The {piece} on {these} is one too many for {}.",
                marked(&[Unit::House(*house)], puzzle)
            ),
            Fault::Trail(Sign::Piece, trail) => {
                format!("The {piece} on {these} {}", wording_on_groups::ending(trail, puzzle))
            }
            Fault::Trail(Sign::Pencil, trail) => {
                format!("Pencilling out {these} {}", wording_on_groups::ending(trail, puzzle))
            }
            Fault::Attacked(by) => format!("The {piece} on {these} attacks the one on {by}."),
            Fault::DeadEnd(dead_end) => format!("The {piece} on {these} {}.", ending(dead_end)),
            Fault::Astray => format!("There was a solution until the {piece} went on {these}."),
        },
        Hint::Impossible | Hint::Finished => nudge(hint, puzzle),
    }
}

/// Why two stars cannot stand together.
pub fn clash(first: Square, second: Square) -> &'static str {
    if first.touches(second) {
        "touches"
    } else if first.row == second.row {
        "shares a row with"
    } else if first.column == second.column {
        "shares a column with"
    } else {
        "shares a region with"
    }
}

fn ending(DeadEnd { forced, line }: &DeadEnd) -> String {
    let lines = Vec::from_iter(forced.iter().map(|(line, _)| line.to_string()));
    match lines.len() {
        0 => format!("leaves no square in {line}"),
        _ => format!("leaves one square in {}, and then none in {line}", lines.join(", then in ")),
    }
}
