//! What a hint says, and what it does.

use crate::job::{DeadEnd, Deduction, Fault, Hint, Inference, Sign};
use crate::puzzle::{Axis, Direction, LineList, Puzzle, Square};
use crate::words::counted;

/// The squares that a hint is about, and what belongs on them.
pub fn consequence(hint: &Hint) -> (Vec<Square>, Option<Sign>) {
    match hint {
        Hint::Deduce(deduction) => match deduction.placed() {
            Some(square) => (vec![square], Some(Sign::Piece)),
            None => (deduction.ruled_out().to_vec(), Some(Sign::Pencil)),
        },
        Hint::Infer(Inference::Costly { square, .. }) => (vec![*square], Some(Sign::Pencil)),
        Hint::Infer(inference) => (vec![inference.square()], Some(Sign::Piece)),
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
        Hint::Infer(Inference::LastSquare { stretch, missing, .. }) => format!(
            "With {} to place, only {} a free square. The marked one has a single square left. Can \
             you find it?",
            counted(*missing, piece),
            have(puzzle, stretch.direction, *missing),
        ),
        Hint::Infer(Inference::Harmless { .. }) => format!(
            "On one square of the marked line, a {piece} would attack no free square off that line. \
             Can you find it?"
        ),
        Hint::Infer(Inference::Costly { square, .. }) => format!(
            "On one square of {}, a {piece} would leave too little room for the others. Which?",
            square.line(Axis::Row)
        ),
        Hint::Suggest(square) => {
            format!("No short deduction applies, so try a square of {}.", square.line(Axis::Row))
        }
        Hint::Mistake(_, Fault::Needed) => {
            format!("You have pencilled out a square that a {piece} needs.")
        }
        Hint::Mistake(_, Fault::Attacked(_)) => format!("Two of the {piece}s attack each other."),
        Hint::Mistake(..) => format!("One of your {piece}s leaves no way to finish."),
        Hint::Impossible => "This board cannot be finished. Switch to Solve to see why.".into(),
        Hint::Finished => "There is nothing left to do.".into(),
    }
}

pub fn explanation(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let these = named(&consequence(hint).0);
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
        Hint::Infer(Inference::LastSquare { stretch, .. }) => {
            format!(
                "That {} needs a {piece}, so one goes on {these}.",
                stretch_name(puzzle, stretch.direction)
            )
        }
        Hint::Infer(Inference::Harmless { .. }) => format!(
            "That line holds one {piece} at most, and on {these} it is least in the way. So one can go there."
        ),
        Hint::Infer(Inference::Costly { direction, left, missing, .. }) => format!(
            "With a {piece} on {these}, {} a free square, for {}. So none can stand there.",
            have(puzzle, *direction, *left),
            counted(*missing, &format!("more {piece}")),
        ),
        Hint::Try(..) | Hint::Suggest(_) => {
            format!("A {piece} on {these} still leads to a solution.")
        }
        Hint::Mistake(_, fault) => match fault {
            Fault::Needed => format!("There is no way to finish without a {piece} on {these}."),
            Fault::Attacked(by) => format!("The {piece} on {these} attacks the one on {by}."),
            Fault::DeadEnd(dead_end) => format!("The {piece} on {these} {}.", ending(dead_end)),
            Fault::Astray => format!("There was a solution until the {piece} went on {these}."),
        },
        Hint::Impossible | Hint::Finished => nudge(hint, puzzle),
    }
}

/// Among walls, a line is several stretches.
fn stretch_name(puzzle: &Puzzle, direction: Direction) -> String {
    format!("{}{}", if puzzle.is_walled() { "stretch of a " } else { "" }, direction.name())
}

/// `3 rows have`
fn have(puzzle: &Puzzle, direction: Direction, count: usize) -> String {
    match count {
        1 => format!("1 {} has", stretch_name(puzzle, direction)),
        _ if puzzle.is_walled() => format!("{count} stretches of {}s have", direction.name()),
        _ => format!("{count} {}s have", direction.name()),
    }
}

fn ending(DeadEnd { forced, line }: &DeadEnd) -> String {
    let lines = Vec::from_iter(forced.iter().map(|(line, _)| line.to_string()));
    match lines.len() {
        0 => format!("leaves no square in {line}"),
        _ => format!("leaves one square in {}, and then none in {line}", lines.join(", then in ")),
    }
}

fn named(squares: &[Square]) -> String {
    match squares {
        [only] => only.to_string(),
        [first, second] => format!("{first} or {second}"),
        _ => format!("any of the {} ringed squares", squares.len()),
    }
}
