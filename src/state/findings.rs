//! What the page says of an inquiry.

use super::errand::Pace;
use super::inquiry::{Inquiry, Jump};
use super::marks::Mark;
use super::numbers;
use crate::job::{Answer, Most, Order, Unblock, Why};
use crate::puzzle::{Placement, Reason};
use crate::words::{counted, grouped};

pub const HEAT_KEY: &str =
    "Each square's share of the solutions. A ring is in all of them, a dash in none.";

/// Of a board that has a solution. A partial count always says so.
pub fn count(inquiry: &Inquiry) -> String {
    match inquiry.count.as_deref() {
        None => format!("At least {} so far", grouped(inquiry.found.max(1))),
        Some(_) if inquiry.has_exactly(1) => "Exactly one solution".into(),
        Some(count) if numbers::is_long(count) => {
            format!("About {} solutions", numbers::brief(count))
        }
        Some(count) => format!("{} solutions", numbers::brief(count)),
    }
}

pub fn estimate(pace: Option<Pace>) -> String {
    let pace = pace.unwrap_or_default();
    let percent = ((100.0 * pace.progress.fraction) as u32).min(99);
    match pace.seconds_left() {
        Some(left) => {
            format!("Counting: {percent}% done, {} left at this pace.", numbers::duration(left))
        }
        None if pace.seconds < 3.0 => "Counting…".into(),
        None => "Counting, with no end in sight.".into(),
    }
}

pub fn difference([a, b]: &[Placement; 2]) -> String {
    let rows = counted(a.squares().filter(|&square| !b.contains(square)).count(), "row");
    format!("They differ in {rows}. The outlines show the other solution.")
}

pub fn jump(Jump { order, from, to }: &Jump) -> String {
    let wanted = if *order == Order::Ascending { "next" } else { "previous" };
    let moved = to.squares().find(|&square| !from.contains(square)).unwrap_or_default();
    let row = grouped(moved.row + 1);
    format!(
        "Another solution: the {wanted} in order is out of reach. It first differs in row {row}."
    )
}

/// A finding, and how sure it is.
pub type Claim = (String, &'static str);

pub fn unblock(unblock: &Unblock) -> Claim {
    let (text, label) = match unblock {
        Unblock::Squares { squares, is_proven, .. } => {
            let label = if *is_proven { "proven fewest" } else { "best found" };
            return (format!("{} to open", counted(squares.len(), "square")), label);
        }
        Unblock::TooSmall => ("No unblocking can help:", "N is too small"),
        Unblock::Pins => ("No unblocking can help:", "the pins forbid it"),
        Unblock::Unknown => ("No squares to open found", "undecided"),
    };
    (text.into(), label)
}

pub fn most(most: &Most) -> Claim {
    let pieces = counted(most.squares.len(), most.piece.name());
    let proviso = if most.ignores_pins { " without the pins" } else { "" };
    (
        format!("Room for {pieces}{proviso}"),
        if most.is_proven { "proven most" } else { "best found" },
    )
}

/// What to bear in mind about the reason.
pub fn caveat(why: &Why) -> &'static str {
    match (&why.reason, why.is_proven) {
        (Reason::Unservable(_), true) => "Each of those lines is to blame (proven).",
        (Reason::Unservable(_), false) => "Fewer lines may be to blame (best found).",
        (_, false) => "There may be a simpler reason (best found).",
        (_, true) => "",
    }
}

/// Each polynomial under its heading, or why there are none.
pub fn polynomials(answer: &Answer) -> Result<[(&'static str, String); 2], &'static str> {
    match answer {
        Answer::Polynomials(both) => Ok([
            ("Open squares", numbers::polynomial(&both.open)),
            ("Blocked squares", numbers::polynomial(&both.blocked)),
        ]),
        Answer::Impossible { .. } => Err("Pins that attack each other leave nothing to count."),
        _ => Err("The polynomials of this board are out of reach."),
    }
}

/// Only a square in every solution reads 100%, and none reads 0%.
pub fn share(mark: Mark) -> Option<String> {
    match mark {
        Mark::Share { percent: 0, .. } => Some("<1%".into()),
        Mark::Share { percent: 100, .. } => Some(">99%".into()),
        Mark::Share { percent, .. } => Some(format!("{percent}%")),
        _ => None,
    }
}

/// For a tooltip, and for a screen reader.
pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Clash => "Attacks another piece".into(),
        Mark::Opening => "A square to open".into(),
        Mark::Ghost => "In the other solution".into(),
        Mark::Hinted => "Ringed by the hint".into(),
        Mark::Always => "In every solution".into(),
        Mark::Never => "In no solution".into(),
        Mark::Share { .. } => format!("In {} of the solutions", share(mark).unwrap_or_default()),
    }
}
