//! Each search as a few lines of pseudocode, and the line that a step is on.

use super::step::{Moment, Step};
use crate::job::{Ending, Event, Strategy, Verdict};
use crate::puzzle::Piece;

pub struct Script {
    pub name: &'static str,
    pub code: &'static [&'static str],
    /// What the placements, the revisions and the pieces on the board are called.
    pub counters: [&'static str; 3],
}

const DEPTH_FIRST: [&str; 3] = ["Placements", "Backtracks", "Depth"];

pub fn of(strategy: Strategy) -> Script {
    match strategy {
        Strategy::Backtrack => Script {
            name: "Backtracking",
            code: &[
                "solve(row):",
                "  if no row is left: done",
                "  for each square of the row:",
                "    if blocked or attacked: skip it",
                "    place a queen; solve(next row)",
                "    take the queen back",
                "  dead end: return",
            ],
            counters: DEPTH_FIRST,
        },
        Strategy::Smart => Script {
            name: "Smart search",
            code: &[
                "search():",
                "  fill lines with one square left",
                "  if every line is filled: done",
                "  if the rest cannot fit: return",
                "  for each square of the best line:",
                "    place a queen; search()",
                "    take back all that followed",
            ],
            counters: DEPTH_FIRST,
        },
        Strategy::Local => Script {
            name: "Local search",
            code: &[
                "start with no queens",
                "while some line has no queen:",
                "  pick such a line at random",
                "  if it finds no cheap square: skip",
                "  evict a cheap square's attackers",
                "  place a queen there",
                "done",
            ],
            counters: ["Placements", "Evictions", "Queens"],
        },
        Strategy::Chains => Script {
            name: "Chains",
            code: &[
                "fill the open diagonal squares",
                "for each row with no rook:",
                "  find a chain to a free column",
                "  if there is none: no solution",
                "  slide each rook of the chain",
                "  place the new rook",
                "done",
            ],
            counters: ["Placements", "Slides", "Rooks"],
        },
    }
}

/// Backtracking takes rooks too.
pub fn code(strategy: Strategy, piece: Piece) -> impl Iterator<Item = String> {
    of(strategy).code.iter().map(move |line| line.replace("queen", piece.name()))
}

/// An index into the code, if the step is on any line.
pub fn current_line(step: &Step) -> Option<usize> {
    use Strategy::{Backtrack, Chains, Local, Smart};

    let event = match (&step.moment, step.strategy) {
        (Moment::Start, _) => return Some(0),
        (Moment::Event(event), _) => event,
        (Moment::End(Ending::Decided(Verdict::Solved(_))), Backtrack) => return Some(1),
        (Moment::End(Ending::Decided(Verdict::Solved(_))), Smart) => return Some(2),
        (Moment::End(Ending::Decided(Verdict::Solved(_))), Local | Chains) => return Some(6),
        (Moment::End(_), _) => return None,
    };
    Some(match (event, step.strategy) {
        (Event::Refuse(_), Chains) => 0,
        (Event::Place(_), Chains) if step.is_on_diagonal_pass() => 0,
        (Event::Force(..), _) | (Event::Consider(_), Chains) => 1,
        (Event::Chain(_), _) | (Event::Consider(_), Local) => 2,
        (Event::DeadEnd(_), Backtrack) | (Event::Retreat { .. }, Smart) => 6,
        (Event::Refuse(_) | Event::DeadEnd(_) | Event::Outweigh | Event::Crowd(_), _) => 3,
        (Event::Place(_), Backtrack) => 4,
        (Event::Consider(_) | Event::Evict { .. } | Event::Slide(_), _) => 4,
        (Event::Place(_) | Event::Retreat { .. }, _) => 5,
    })
}
