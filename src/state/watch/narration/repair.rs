//! The sentences of hill climbing and min-conflicts, which repair a whole placement.

use std::cmp::Ordering;

use super::{Narration, Step};
use crate::job::{MinConflicts, Strategy};
use crate::puzzle::{Line, Puzzle, Square};
use crate::words::{counted, grouped};

pub fn survey(puzzle: &Puzzle, step: &Step, best: Option<&(u64, Vec<Square>)>) -> Narration {
    let now = format!("The board has {}.", pairs(puzzle, step));
    let Some((least, squares)) = best else {
        return ("Local minimum", format!("{now} No {} can move.", puzzle.piece().name()));
    };
    let moves = counted(squares.len(), "move");
    match least.cmp(&step.conflicts(puzzle).pairs()) {
        Ordering::Less => (
            "Rate the moves",
            format!(
                "{now} The fewest that a move can leave is {least}, and {moves} would do that."
            ),
        ),
        Ordering::Equal => (
            "Plateau",
            format!("{now} No move would leave fewer, but {moves} would leave as many."),
        ),
        Ordering::Greater => {
            ("Local minimum", format!("{now} Every move would leave more: {least} at best."))
        }
    }
}

pub fn consider(puzzle: &Puzzle, step: &Step, row: Line) -> Narration {
    let conflicts = step.conflicts(puzzle);
    let attackers = conflicts.piece(row.index).map_or(0, |piece| conflicts.at(piece));
    let piece = puzzle.piece().name();
    let count = counted(attackers as usize, "conflict");
    ("Pick", format!("The random pick is the {piece} in {row}, which has {count}."))
}

pub fn make_move(puzzle: &Puzzle, step: &Step, to: Square, ties: usize) -> Narration {
    let piece = puzzle.piece().name();
    let (headline, verb) = match step.strategy {
        _ if step.left == [to] => ("Stay", "stays on"),
        Strategy::HillClimb if step.is_sideways() => ("Sideways", "goes to"),
        _ => ("Move", "goes to"),
    };
    let draw =
        if ties > 1 { format!(", picked at random from the {ties} best") } else { String::new() };
    let effect = if step.strategy == Strategy::HillClimb {
        format!("That leaves {}", pairs(puzzle, step))
    } else {
        format!("It has {} there", counted(step.conflicts(puzzle).at(to) as usize, "conflict"))
    };
    (headline, format!("The {piece} {verb} {to}{draw}. {effect}."))
}

pub fn restart(puzzle: &Puzzle, step: &Step) -> Narration {
    ("Restart", format!("Start again at random, with {}.", pairs(puzzle, step)))
}

pub fn give_up(puzzle: &Puzzle, step: &Step) -> Narration {
    let cause = if step.strategy == Strategy::HillClimb {
        "No allowed move helps".into()
    } else {
        format!("The {} moves of a run are used up", grouped(MinConflicts::patience(puzzle)))
    };
    let pairs = pairs(puzzle, step);
    (
        "Gave up",
        format!(
            "{cause}, and no restart is left. It ends with {pairs}, but there may still be a solution."
        ),
    )
}

fn pairs(puzzle: &Puzzle, step: &Step) -> String {
    counted(step.conflicts(puzzle).pairs() as usize, "attacking pair")
}
