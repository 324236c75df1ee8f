//! The sentences that the page makes from its state.

use std::fmt::Display;

use super::outcome::Best;
use super::rules;
use crate::artwork::region_name;
use crate::job::Progress;
use crate::puzzle::{Goal, Piece, Puzzle, Rules, Shape, Square};
use crate::state::board::pointer::Pointer;
use crate::state::board::scene::Cell;
use crate::state::{Outcome, Tool};
use crate::words::{counted, grouped};

pub const NOT_MADE_UNIQUE: &str = "The board is unchanged: no way was found to move its borders so \
    that only this solution is left. Small regions, or a few pinned stars, make it easier.";

const BLOCKS: &str = "No piece may stand on a blocked square, but attacks pass through it.";

const WALLS: &str =
    "A wall stops attacks, so two pieces can share a line with a wall between them.";

const LEAPS: &str =
    "No piece may stand on a wall. Walls do not stop the attacks of kings or knights.";
const STARS: &str =
    "Stars may not touch, even at a corner. Two may share a diagonal if they do not touch.";

/// What is easiest to get wrong about attacks on this board.
pub fn blocks(puzzle: &Puzzle) -> &'static str {
    match puzzle.rules() {
        Rules::Stars(_) => STARS,
        rules if rules.stops_attacks() => WALLS,
        Rules::Chess { has_walls: true, .. } => LEAPS,
        Rules::Chess { has_walls: false, .. } => BLOCKS,
    }
}

/// The one line that says what to click, after the task if that is not the plain one.
pub fn invitation(tool: Tool, puzzle: &Puzzle, pointer: Pointer) -> String {
    let name = puzzle.piece().name();
    let effect = match tool {
        Tool::Block if puzzle.has_walls() => "a square to build a wall".into(),
        Tool::Block => "a square to block it".into(),
        Tool::Pin | Tool::Move => format!("a square to pin a {name}"),
        Tool::Paint(region) => format!("or drag to paint squares {}", region_name(region)),
    };
    let click = format!("{} {effect}", pointer.click());
    match tool {
        _ if !puzzle.is_plain() => format!("{}\n{click}.", rules::brief_task(puzzle)),
        Tool::Block | Tool::Paint(_) => format!("{click}, and the {name}s find another way."),
        Tool::Pin | Tool::Move => format!("{click}, and the others fit around it."),
    }
}

/// A verdict in a word or two, and the sentence that follows it.
pub fn status(
    puzzle: &Puzzle,
    outcome: &Outcome,
    why_not: Option<String>,
) -> (&'static str, String) {
    if let Some(sentence) = why_not {
        return ("No solution", sentence);
    }
    let name = puzzle.piece().name();
    match (outcome, puzzle.piece_count()) {
        (Outcome::Solving(_), Some(count)) => {
            ("Solving", format!("Looking for room for {}.", counted(count, name)))
        }
        (Outcome::Solving(_), None) => ("Solving", format!("Looking for as many {name}s as fit.")),
        (Outcome::Improving(best), _) => ("Solving", best_found(best, name)),
        (Outcome::StoppedAt(best), _) => ("Stopped", best_found(best, name)),
        (Outcome::Stopped, Some(_)) => {
            ("Stopped", "This board may or may not have a solution.".into())
        }
        (Outcome::Stopped, None) => ("Stopped", format!("It is not known how many {name}s fit.")),
        (Outcome::Answered(_) | Outcome::Chosen(_), _) => {
            ("Solved", solved(puzzle, outcome.solution().map_or(0, |it| it.len())))
        }
    }
}

fn best_found(Best { placement, at_most, .. }: &Best, name: &str) -> String {
    let room = match at_most.filter(|&it| it > placement.len()) {
        Some(at_most) => format!("There may be room for up to {}.", grouped(at_most)),
        None => "There may be room for more.".into(),
    };
    format!("The best found is {}. {room}", counted(placement.len(), name))
}

fn solved(puzzle: &Puzzle, count: usize) -> String {
    let name = puzzle.piece().name();
    let pieces = counted(count, name);
    let peace = match count {
        1 => "with the board to itself".into(),
        _ => format!("none {} another", puzzle.rules().usual_clash().participle()),
    };
    let noun = if puzzle.has_walls() { "wall" } else { "blocked square" };
    let around = match puzzle.blocked().len() {
        0 => String::new(),
        blocked => format!(", around {}", counted(blocked, noun)),
    };
    match puzzle.goal() {
        Goal::Most if count == 0 => format!("No square is open, so no {name} fits (proven)."),
        Goal::Most => format!("{pieces}, {peace}{around}. That is the most (proven)."),
        Goal::Full | Goal::Exactly(_) => format!("{pieces}, {peace}{around}."),
    }
}

/// The search has found more pieces than a link or an answer had.
pub fn bettered(puzzle: &Puzzle, before: usize) -> String {
    let pieces = counted(before, puzzle.piece().name());
    format!("The search has found room for more than the {pieces} that you saw.")
}

pub fn progress(progress: Progress) -> String {
    let steps = match progress.work {
        ..1_000_000 => grouped(progress.work),
        work => format!("{} million", grouped(work / 1_000_000)),
    };
    match (progress.fraction * 100.0) as u32 {
        0 => format!("{steps} steps"),
        percent => format!("{steps} steps, about {}% searched", percent.min(99)),
    }
}

/// What a screen reader says of a square.
pub fn cell_name(square: Square, cell: Cell, piece: Piece) -> String {
    let (pinned, content) = match cell {
        Cell::Empty => ("", "empty"),
        Cell::Blocked => ("", "blocked"),
        Cell::Wall => ("", "wall"),
        Cell::Pencilled => ("", "pencilled out"),
        Cell::Piece => ("", piece.name()),
        Cell::Pinned => ("pinned ", piece.name()),
    };
    format!("Row {}, column {}: {pinned}{content}", square.row + 1, square.column + 1)
}

pub fn whereabouts(piece: Piece, square: Square) -> String {
    let [row, column] = [square.row, square.column].map(|index| grouped(index + 1));
    format!("The {} of row {row} went to column {column}.", piece.name())
}

pub fn board_name(puzzle: &Puzzle) -> String {
    let Shape { rows, columns } = puzzle.shape();
    format!("{} by {} board of {}s", grouped(rows), grouped(columns), puzzle.piece().name())
}

/// What the link of Solve does.
pub fn about_link(outcome: &Outcome, omits_solution: bool) -> &'static str {
    match (outcome.solution(), outcome.reason()) {
        (None, None) if outcome.chosen().is_some() && !omits_solution => {
            "It opens this board with the best found, and looks for better."
        }
        (Some(_), _) if omits_solution => "It opens this board, but maybe with another solution.",
        (Some(_), _) => "It opens this board and its answer.",
        (None, Some(_)) => "It opens this board, and shows why it has no solution.",
        (None, None) => "It opens this board, and starts to solve it.",
    }
}

/// What a resize has cost, if anything.
pub fn cropped(before: &Puzzle, after: &Puzzle) -> Option<String> {
    if after.regions().is_some() && after.shape().rows < before.shape().rows {
        return Some("The regions were cut to fit the smaller board. Undo goes back.".into());
    }
    let squares = before.listed().saturating_sub(after.listed());
    let noun =
        if after.has_walls() { "walled or pinned square" } else { "blocked or pinned square" };
    let lost = counted(squares, noun);
    (squares > 0).then(|| format!("{lost} fell off the board. Undo goes back."))
}

pub fn refusal(cause: impl Display) -> String {
    format!("The board is unchanged: {cause}.")
}

#[test]
fn numbers_read_as_people_write_them() {
    assert_eq!([1, 1_000].map(|count| counted(count, "rook")), ["1 rook", "1,000 rooks"]);
    assert_eq!(
        progress(Progress { work: 5_000, fraction: 0.001, ..Progress::default() }),
        "5,000 steps"
    );
    assert_eq!(
        progress(Progress { work: 1_234_567_890, fraction: 1.0, ..Progress::default() }),
        "1,234 million steps, about 99% searched"
    );
}
