//! What a hint says of a deduction.
//!
//! A square is "left" if it is not blocked, attacked or pencilled out, nor in a house that is full.

use super::naming::{how_many, kind, marked, ringed, stretch_name, stretches_name, unmarked};
use super::{Deduction, End, HallSet, Trail};
use crate::puzzle::{Axis, Puzzle, Unit};
use crate::words::counted;

/// Says where to look, and names no square.
pub fn nudge(deduction: &Deduction, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    match *deduction {
        Deduction::LastSquare { unit, pieces, free, .. } => {
            let group = marked(&[unit], puzzle);
            if free == 1 {
                format!("Only one square is left in {group}. Can you find it?")
            } else if free == pieces {
                format!("Only {free} squares are left in {group}. Can you find them?")
            } else {
                format!(
                    "Of the {free} squares left in {group}, {pieces} need a {piece}. Which one can it \
                     not do without?"
                )
            }
        }
        Deduction::Harmless { .. } => format!(
            "On one square of the marked line, a {piece} would attack no free square off that line. \
             Can you find it?"
        ),
        Deduction::HallSet { hall_set: HallSet { ref inner, ref outer }, .. } => format!(
            "The squares left in {} lie in only {}. What does that rule out?",
            marked(inner, puzzle),
            how_many(outer, puzzle)
        ),
        Deduction::Wipeout { unit, .. } if puzzle.per_line() == 1 => format!(
            "A {piece} outside {} could rule out every square left in it. Where would it stand?",
            marked(&[unit], puzzle)
        ),
        Deduction::Wipeout { unit, .. } => format!(
            "A {piece} in the wrong place would leave too little room in {}. Where would it stand?",
            marked(&[unit], puzzle)
        ),
        Deduction::Costly { square, .. } => format!(
            "On one square of {}, a {piece} would leave too little room for the others. Which?",
            square.line(Axis::Row)
        ),
        Deduction::LookAhead { square, .. } => format!(
            "Imagine a {piece} in {}, and follow what it forces. One square leads to a dead end.",
            square.line(Axis::Row)
        ),
    }
}

pub fn explanation(deduction: &Deduction, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let stars = puzzle.per_line() as usize;
    match *deduction {
        Deduction::LastSquare { unit: Unit::Stretch(stretch), square, .. } => format!(
            "Only as many {} have a free square as there are {piece}s to place. So each needs one, \
             and one goes on {square}.",
            stretches_name(stretch.direction, puzzle)
        ),
        Deduction::LastSquare { unit, square, pieces, free } if free == pieces => format!(
            "Every {} needs {}, so one goes on {square}.",
            kind(unit, puzzle),
            if stars == 1 { format!("a {piece}") } else { counted(stars, piece) }
        ),
        Deduction::LastSquare { unit, square, .. } => format!(
            "Without {square}, the {piece}s of {} would have to touch. So one goes there.",
            marked(&[unit], puzzle)
        ),
        Deduction::Harmless { square, .. } => format!(
            "That line holds one {piece} at most, and on {square} it is least in the way. So one can \
             go there."
        ),
        Deduction::HallSet { hall_set: HallSet { ref inner, ref outer }, ref out } => {
            let [inside, around] = [inner, outer].map(|units| marked(units, puzzle));
            let cause = if stars == 1 && inner.len() == 1 {
                format!("The {piece} of {inside} must be in {around}, so no other")
            } else {
                format!("The {piece}s of {inside} will fill {around}, so no other")
            };
            format!("{}{cause} can stand on {}.", need(inner, puzzle), ringed(out))
        }
        Deduction::Wipeout { unit, ref out } => format!(
            "{}A {piece} on {} would {} {}, so none can stand there.",
            need(&[unit], puzzle),
            ringed(out),
            if stars == 1 { "wipe out" } else { "leave too little room in" },
            marked(&[unit], puzzle)
        ),
        Deduction::Costly { square, direction, left, missing } => format!(
            "With a {piece} on {square}, {left} {} a free square, for {}. So none can stand there.",
            match left {
                1 => stretch_name(direction, puzzle) + " has",
                _ => stretches_name(direction, puzzle) + " have",
            },
            counted(missing, &format!("more {piece}")),
        ),
        Deduction::LookAhead { square, ref trail } => {
            format!("A {piece} on {square} {}", ending(trail, puzzle))
        }
    }
}

/// What a move leads to: the rest of a sentence that starts with the move.
pub fn ending(Trail { forced, end }: &Trail, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let lack = if puzzle.per_line() == 1 { "no square" } else { "too little room" };
    let result = match end {
        End::Starved(unit) => format!("leaves {lack} in {}", marked(&[*unit], puzzle)),
        End::Overfull(HallSet { inner, outer }) => format!(
            "confines {} to {}, where too few {piece}s fit",
            marked(inner, puzzle),
            marked(outer, puzzle)
        ),
    };
    let why = match end.units() {
        [Unit::Stretch(_), ..] => " There is no such line to spare.",
        _ => "",
    };
    if forced.is_empty() {
        return format!("{result}.{why}");
    }
    let groups = Vec::from_iter(forced.iter().map(|&(unit, _)| unmarked(unit, puzzle)));
    format!("forces a {piece} in {}. That {result}.{why}", groups.join(", then in "))
}

/// Why some groups need a piece, as a first sentence. For a house that is the rule, and goes unsaid.
fn need(units: &[Unit], puzzle: &Puzzle) -> String {
    match units[0] {
        Unit::Stretch(stretch) => format!(
            "Every {} with a free square needs a {}. ",
            stretch_name(stretch.direction, puzzle),
            puzzle.piece().name()
        ),
        _ => String::new(),
    }
}
