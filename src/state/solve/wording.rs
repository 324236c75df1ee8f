//! The sentences that the page makes from its state.

use crate::job::Progress;
use crate::puzzle::{Piece, Puzzle, PuzzleError, Reason, Shape, Square};
use crate::state::board::scene::Cell;
use crate::state::{Outcome, Tool};
use crate::words::{counted, grouped};

pub const BLOCKS: &str = "A blocked square only refuses a piece. Attacks pass through it.";

/// The one line that says what to click.
pub fn invitation(tool: Tool, piece: Piece) -> String {
    let name = piece.name();
    match tool {
        Tool::Block => format!("Click a square to block it, and the {name}s find another way."),
        Tool::Pin => format!("Click a square to pin a {name}, and the others fit around it."),
    }
}

/// A verdict in a word or two, and the sentence that follows it.
pub fn status(
    puzzle: &Puzzle,
    outcome: &Outcome,
    reason: Option<&Reason>,
) -> (&'static str, String) {
    if let Some(reason) = reason {
        return ("No solution", reason.sentence(puzzle));
    }
    let pieces = counted(puzzle.piece_count().unwrap_or_else(|| todo!()), puzzle.piece().name());
    match outcome {
        Outcome::Solving(_) => ("Solving", format!("Looking for room for {pieces}.")),
        Outcome::Stopped => ("Stopped", "This board may or may not have a solution.".into()),
        Outcome::Answered(_) | Outcome::Chosen(_) => {
            let peace = if puzzle.piece_count().unwrap_or_else(|| todo!()) == 1 {
                "with the board to itself"
            } else {
                "none attacking another"
            };
            let around = match puzzle.blocked().len() {
                0 => String::new(),
                blocked => format!(", around {}", counted(blocked, "blocked square")),
            };
            ("Solved", format!("{pieces}, {peace}{around}."))
        }
    }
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
        Cell::Pencilled => ("", "pencilled out"),
        Cell::Piece => ("", piece.name()),
        Cell::Pinned => ("pinned ", piece.name()),
    };
    format!("Row {}, column {}: {pinned}{content}", square.row + 1, square.column + 1)
}

pub fn board_name(puzzle: &Puzzle) -> String {
    let Shape { rows, columns } = puzzle.shape();
    format!("{} by {} board of {}s", grouped(rows), grouped(columns), puzzle.piece().name())
}

/// What a printed board asks of its reader.
pub fn task(puzzle: &Puzzle) -> String {
    let name = puzzle.piece().name();
    let pieces = counted(puzzle.piece_count().unwrap_or_else(|| todo!()), puzzle.piece().name());
    let lines = match puzzle.piece() {
        Piece::Queen => "row, column or diagonal",
        Piece::Rook => "row or column",
    };
    let mut task = format!("Place {pieces} so that no two share a {lines}.");
    if !puzzle.blocked().is_empty() {
        task += &format!(" No {name} may stand on a cross, but attacks pass through it.");
    }
    if !puzzle.pins().is_empty() {
        task += &format!(" A {name} on a dark plate is given.");
    }
    task
}

/// What the link of Solve does.
pub fn about_link(outcome: &Outcome, omits_solution: bool) -> &'static str {
    match (outcome.solution(), outcome.reason()) {
        (Some(_), _) if omits_solution => "It opens this board, but maybe with another solution.",
        (Some(_), _) => "It opens this board and its answer.",
        (None, Some(_)) => "It opens this board, and shows why it has no solution.",
        (None, None) => "It opens this board, and starts to solve it.",
    }
}

pub fn cropped(squares: usize) -> Option<String> {
    let lost = counted(squares, "blocked or pinned square");
    (squares > 0).then(|| format!("{lost} fell off the board. Undo goes back."))
}

pub fn refusal(error: &PuzzleError) -> String {
    format!("The board is unchanged: {error}.")
}

#[test]
fn numbers_read_as_people_write_them() {
    assert_eq!([1, 1_000].map(|count| counted(count, "rook")), ["1 rook", "1,000 rooks"]);
    assert_eq!(progress(Progress { work: 5_000, fraction: 0.001, found: 0 }), "5,000 steps");
    assert_eq!(
        progress(Progress { work: 1_234_567_890, fraction: 1.0, found: 0 }),
        "1,234 million steps, about 99% searched"
    );
}
