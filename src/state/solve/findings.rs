//! What the page says of a follow-up.

use super::follow_up::{FollowUp, Jump};
use super::numbers;
use crate::job::{Answer, Order};
use crate::puzzle::{Placement, Puzzle};
use crate::state::board::marks::Mark;
use crate::state::jobs::TimedProgress;
use crate::words::{counted, grouped};

pub const HEAT_KEY: &str = "A stronger colour means more solutions. A ring marks a square in all of them, and a dash one in none.";

pub const DUAL_WEIGHTS_KEY: &str =
    "Those diagonals are shaded. The stronger the colour, the less room they have.";

pub const SKETCH_KEY: &str =
    "Hollow pieces are only supposed. A dot or a small cross marks a square that is ruled out.";

pub const COVER_KEY: &str = "Each of them is drawn in red, and holds one piece at most.";

/// Of a board that has a solution. A partial count always says so.
pub fn count(follow_up: &FollowUp) -> String {
    match follow_up.count.as_deref() {
        None => format!("At least {} so far", grouped(follow_up.found.max(1))),
        Some(_) if follow_up.has_exactly(1) => "Exactly one solution".into(),
        Some(count) if numbers::is_long(count) => {
            format!("About {} solutions", numbers::brief(count))
        }
        Some(count) => format!("{} solutions", numbers::brief(count)),
    }
}

/// Where the solution on show comes among them all. A long count is on show beside it already.
pub fn position(follow_up: &FollowUp, shown: &Placement) -> Option<String> {
    let count = follow_up.count.as_deref()?;
    let rank = follow_up.rank_of(shown).filter(|rank| !numbers::is_long(rank))?;
    Some(if *count < 100_000_u32.into() {
        format!("{} of {}", grouped(rank), grouped(count))
    } else {
        format!("No. {}", grouped(rank))
    })
}

pub fn distinct(answer: &Answer) -> String {
    let Answer::Count(count) = answer else {
        return "The distinct solutions would take too long to count.".into();
    };
    let about = if numbers::is_long(count) { "About " } else { "" };
    format!(
        "{about}{} distinct, not counting turns and mirror images. The arrows now go through those.",
        numbers::brief(count)
    )
}

pub fn estimate(pace: Option<TimedProgress>) -> String {
    let pace = pace.unwrap_or_default();
    let percent = ((100.0 * pace.progress.fraction) as u32).min(99);
    match pace.seconds_left() {
        Some(left) => {
            format!("Counting: {percent}% done, {} left at this pace.", numbers::duration(left))
        }
        None if pace.seconds < 3.0 => "Counting…".into(),
        None => "Counting. It is not known how long that will take.".into(),
    }
}

pub fn difference(puzzle: &Puzzle, [a, b]: &[Placement; 2]) -> String {
    let noun = if puzzle.is_classic() { "row" } else { puzzle.piece().name() };
    let moved = counted(a.squares().filter(|&square| !b.contains(square)).count(), noun);
    format!("They differ in {moved}. The outlines show the other solution.")
}

pub fn jump(Jump { order, from, to }: &Jump) -> String {
    let wanted = if *order == Order::Ascending { "next" } else { "previous" };
    let moved = from.squares().zip(to.squares()).find(|(left, reached)| left != reached);
    let row = grouped(moved.map_or(0, |(left, reached)| left.row.min(reached.row)) + 1);
    format!(
        "The {wanted} solution would take too long to find, so here is another. It first differs in row {row}."
    )
}

/// Each polynomial under its heading and the sum that gives the count, or why there are none.
pub fn polynomials(
    puzzle: &Puzzle,
    answer: &Answer,
) -> Result<Vec<(&'static str, String)>, &'static str> {
    match answer {
        Answer::Polynomials(both) => {
            let mut figures = vec![("Open squares", numbers::polynomial(&both.open))];
            if !both.blocked.is_empty() {
                figures.push(("Blocked squares", numbers::polynomial(&both.blocked)));
            }
            figures
                .extend(both.inclusion_exclusion(puzzle).map(|it| ("Inclusion and exclusion", it)));
            Ok(figures)
        }
        Answer::Impossible { .. } => Err("Pins that attack each other leave nothing to count."),
        _ => Err("The polynomials of this board would take too long to work out."),
    }
}

/// Only a square in every solution reads 100%, and none reads 0%.
pub fn percentage(mark: Mark) -> Option<String> {
    match mark {
        Mark::Frequency { percent: 0, .. } => Some("<1%".into()),
        Mark::Frequency { percent: 100, .. } => Some(">99%".into()),
        Mark::Frequency { percent, .. } => Some(format!("{percent}%")),
        _ => None,
    }
}

/// For a tooltip, and for a screen reader.
pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Clash => "Attacks another piece".into(),
        Mark::OnBlocked => "Stands on a blocked square".into(),
        Mark::PinMissing => "A pinned piece is missing".into(),
        Mark::Opening => "A square to open".into(),
        Mark::Ghost => "In the other solution".into(),
        Mark::Hinted => "Ringed".into(),
        Mark::Moved => "Moved from another region".into(),
        Mark::Doubtful => "May be of another region".into(),
        Mark::Always => "In every solution".into(),
        Mark::Never => "In no solution".into(),
        Mark::Frequency { .. } => {
            format!("In {} of the solutions", percentage(mark).unwrap_or_default())
        }
    }
}
