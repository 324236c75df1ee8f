//! The words around a lesson: what to do, where it stands, and how the searches compare.

use super::lesson::{LARGEST_LESSON, SPEEDS};
use super::replay::{Length, Replay};
use super::step::Step;
use crate::job::{Ending, Strategy, Verdict};
use crate::puzzle::{Puzzle, Square};
use crate::state::Tool;
use crate::state::board::pointer::Pointer;
use crate::words::{counted, grouped};

pub fn invitation(tool: Tool, puzzle: &Puzzle, pointer: Pointer) -> String {
    let effect = match tool {
        Tool::Move => {
            return format!("Drag a {}, or paste a start for the search.", puzzle.piece().name());
        }
        Tool::Block if puzzle.has_walls() => "make it a wall",
        Tool::Block => "block it",
        Tool::Pin => "pin it",
        Tool::Paint(_) => "paint it",
    };
    let has_lesson = unsuited(puzzle).is_none() && puzzle.shape().longest() <= LARGEST_LESSON;
    let lead = if has_lesson { "Step through a search. " } else { "" };
    format!("{lead}{} a square to {effect}.", pointer.click())
}

/// Why the piece of a square's row cannot start on it.
pub fn refused_move(puzzle: &Puzzle, to: Square) -> Option<String> {
    let name = puzzle.piece().name();
    if puzzle.pins().iter().any(|pin| pin.row == to.row) {
        Some(format!("The {name} of row {} is pinned, so it stays.", to.row + 1))
    } else if puzzle.blocked().contains(to) {
        Some(format!("No {name} can start on {to}, which is blocked."))
    } else {
        None
    }
}

/// What a lesson needs of the rules, if they do not give it.
pub fn unsuited(puzzle: &Puzzle) -> Option<String> {
    Strategy::obstacle(puzzle).map(|obstacle| format!("A lesson {obstacle}."))
}

/// Over a search in the table. Those that have the same headings can be compared.
pub fn headings(strategy: Strategy) -> [&'static str; 3] {
    match strategy {
        _ if strategy.takes_a_start() => ["Local search", "Moves", "Result"],
        _ if strategy.is_of_textbook() => ["Depth first", "Placements", "Result"],
        _ => ["Our own", "Placements", "Result"],
    }
}

/// The placements or the moves of a whole search, as `--stats` counts them.
pub fn effort(replay: &Replay) -> String {
    let stats = replay.stats();
    let count = if replay.step().strategy.takes_a_start() { stats.moves } else { stats.placements };
    grouped(count) + if replay.last().is_none() { "+" } else { "" }
}

pub fn result(replay: &Replay) -> String {
    match replay.last().and_then(Step::ending) {
        Some(Ending::Decided(Verdict::Solved(_))) => "solved".into(),
        Some(Ending::Decided(Verdict::Impossible(_))) => "no solution".into(),
        Some(&Ending::FoundAll(count)) => counted(count as usize, "solution"),
        Some(Ending::GaveUp) => "gave up".into(),
        None => "unfinished".into(),
    }
}

pub fn position(step: u64, length: Length) -> String {
    match length {
        Length::MoreThan(_) => format!("Step {}", grouped(step)),
        Length::Exactly(steps) => format!("Step {} of {}", grouped(step), grouped(steps)),
    }
}

pub fn speed(speed: usize) -> String {
    match SPEEDS[speed] {
        u32::MAX => "Full speed".into(),
        count => format!("{} a second", grouped(count)),
    }
}
