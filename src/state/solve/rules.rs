//! The rules in force, in words.

use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Feature, Goal, Piece, Puzzle};
use crate::words::{capitalised, counted};

/// Those that are chosen under Rules, and not on the first screen.
pub const FURTHER_PIECES: [Piece; 3] = [Piece::King, Piece::Knight, Piece::Bishop];

/// Each rule that differs from the plain puzzle's: `6×7, 5 pieces, walls`.
pub fn summary(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let pieces = match puzzle.goal() {
        _ if puzzle.per_line() > 1 => Some(format!("{} stars to a row", puzzle.per_line())),
        Goal::Full => None,
        Goal::Exactly(count) => Some(counted(count as usize, "piece")),
        Goal::Most => Some("as many as fit".into()),
    };
    let sides = (shape.rows != shape.columns).then(|| shape.to_string());
    let walls = puzzle.has_walls().then(|| "walls".into());
    let piece =
        FURTHER_PIECES.contains(&puzzle.piece()).then(|| format!("{}s", puzzle.piece().name()));
    Vec::from_iter([piece, sides, pieces, walls].into_iter().flatten()).join(", ")
}

pub fn about_limit() -> String {
    format!(
        "Other pieces, other numbers of them, rectangles and walls need a board of at most \
         {MAX_GENERAL_SIDE}×{MAX_GENERAL_SIDE}."
    )
}

/// For the line under the title.
pub fn brief_task(puzzle: &Puzzle) -> String {
    let task = puzzle.task();
    let walls = if puzzle.has_walls() { ", with walls" } else { "" };
    match puzzle.goal() {
        _ if puzzle.supports(Feature::Regions) => format!("{task}."),
        Goal::Most => format!("{} on {}{walls}.", capitalised(&task), puzzle.shape()),
        _ => format!("Place {task} on {}{walls}.", puzzle.shape()),
    }
}

/// What a printed board asks of its reader.
pub fn printed_task(puzzle: &Puzzle) -> String {
    let name = puzzle.piece().name();
    let mut task = format!("Place {}. No two may {}", puzzle.task(), puzzle.rules().ban());
    task += &match (puzzle.blocked().is_empty(), puzzle.has_walls()) {
        (true, _) => ".".into(),
        (false, true) if !puzzle.is_walled() => format!(". No {name} may stand on a wall."),
        (false, true) => {
            format!(", unless a wall stands between them. No {name} may stand on a wall.")
        }
        _ if puzzle.piece().slides().is_empty() => format!(". No {name} may stand on a cross."),
        (false, false) => format!(". No {name} may stand on a cross, but attacks pass through it."),
    };
    if !puzzle.pins().is_empty() {
        task += &format!(" A {name} on a dark plate is given.");
    }
    task
}

#[test]
fn each_rule_is_named_only_where_it_is_in_force() {
    let said = |command| {
        let puzzle = crate::notation::command::parse(command).unwrap();
        [summary(&puzzle), brief_task(&puzzle), printed_task(&puzzle)]
    };
    assert_eq!(
        said("nrook 6x7 1 1 1 --pieces max --walls"),
        [
            "6×7, as many as fit, walls",
            "As many rooks as fit on 6×7, with walls.",
            "Place as many rooks as fit. No two may share a row or column, unless a wall \
             stands between them. No rook may stand on a wall.",
        ]
    );
    assert_eq!(said("nqueen 8 0 --pieces 1")[..2], ["1 piece", "Place 1 queen on 8×8."]);
    assert_eq!(
        said("nstar AA/BB --per 2"),
        [
            "2 stars to a row",
            "2 stars in each row, column and region.",
            "Place 2 stars in each row, column and region. No two may touch, even at a corner.",
        ]
    );
    assert_eq!(said("nqueen 8 1 1 1")[0], "");
    assert!(said("nqueen 8 1 1 1")[2].ends_with("attacks pass through it."));
}
