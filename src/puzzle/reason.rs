//! Why a puzzle has no solution, as data that can be checked and as a sentence.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Axis, Line, Square};
use crate::words::grouped;

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Two pins attack each other.
    PinsAttack(Square, Square),
    /// Queens fit on no 2×2 or 3×3 board, whatever is blocked.
    TooSmall { size: u32 },
    /// Every square of the line is blocked.
    BlockedLine(Line),
    /// `lines` hold no pin, and all their squares that are neither blocked nor attacked by a pin
    /// lie on the fewer lines `reach` of the other axis. Both lists are sorted.
    Crowded { axis: Axis, lines: Vec<u32>, reach: Vec<u32> },
    /// No peaceful queens, the pins among them, stand on all of these lines. They are sorted.
    Unservable(Vec<Line>),
    /// A complete search found nothing.
    Exhausted,
}

impl Reason {
    pub fn unservable(lines: &[Line]) -> Self {
        let mut lines = lines.to_vec();
        lines.sort();
        Self::Unservable(lines)
    }

    /// Every line that the reason names. Those of one axis are in order.
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::BlockedLine(line) => vec![*line],
            Self::Crowded { axis, lines, reach } => {
                let reach = reach.iter().map(|&index| axis.other().line(index));
                lines.iter().map(|&index| axis.line(index)).chain(reach).collect()
            }
            Self::Unservable(lines) => lines.clone(),
            Self::PinsAttack(..) | Self::TooSmall { .. } | Self::Exhausted => Vec::new(),
        }
    }

    /// The rows, or the columns, among [`Self::lines`].
    pub fn indices(&self, axis: Axis) -> Vec<u32> {
        self.lines().iter().filter(|line| line.axis == axis).map(|line| line.index).collect()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PinsAttack(a, b) => write!(f, "The pins on {a} and on {b} attack each other."),
            Self::TooSmall { size } => {
                write!(f, "{size} queens never fit on a {size}×{size} board, even an open one.")
            }
            Self::BlockedLine(line) => write!(f, "Every square of {line} is blocked."),
            Self::Crowded { axis, lines, reach } if reach.is_empty() => {
                let lines = LineList(*axis, lines);
                write!(f, "Every square of {lines} is blocked or attacked by a pin.")
            }
            Self::Crowded { axis, lines, reach } => write!(
                f,
                "The {} pieces of {} can only stand in {}.",
                grouped(lines.len()),
                LineList(*axis, lines),
                LineList(axis.other(), reach),
            ),
            Self::Unservable(_) => {
                let named = Axis::BOTH.map(|axis| (axis, self.indices(axis)));
                let named = named.iter().filter(|(_, indices)| !indices.is_empty());
                let named = Vec::from_iter(named.map(|(axis, it)| LineList(*axis, it).to_string()));
                let lines = named.join(" together with ");
                write!(f, "Queens cannot fill {lines} without an attack.")
            }
            Self::Exhausted => write!(f, "A complete search ruled out every placement."),
        }
    }
}

/// Some lines in words: `rows 1, 2 and 5`. A long list has ranges, and may be cut short.
pub struct LineList<'a>(pub Axis, pub &'a [u32]);

impl fmt::Display for LineList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 12;
        let Self(axis, indices) = *self;
        let is_one_run = indices.len() > 4 && indices.windows(2).all(|it| it[0] + 1 == it[1]);
        let is_long = indices.len() > MOST_NAMED || is_one_run;
        let mut runs = indices.chunk_by(|a, b| is_long && a + 1 == *b);
        let name = |run: &[u32]| match run {
            [first, .., last] => format!("{} to {}", first + 1, last + 1),
            _ => (run[0] + 1).to_string(),
        };
        let mut names: Vec<_> = runs.by_ref().take(MOST_NAMED).map(name).collect();
        if let unnamed @ 1.. = runs.map(<[_]>::len).sum::<usize>() {
            names.push(format!("{} more", grouped(unnamed)));
        }
        match names.split_last() {
            None => write!(f, "no {}", axis.name()),
            Some((run, [])) if is_long => write!(f, "{}s {run}", axis.name()),
            Some((only, [])) => write!(f, "{} {only}", axis.name()),
            Some((last, rest)) => write!(f, "{}s {} and {last}", axis.name(), rest.join(", ")),
        }
    }
}

#[test]
fn crowded_lines_are_named_from_one() {
    let crowded = |lines: Vec<u32>, reach| Reason::Crowded { axis: Axis::Row, lines, reach };
    assert_eq!(
        crowded(vec![0, 1, 4], vec![2, 3]).to_string(),
        "The 3 pieces of rows 1, 2 and 5 can only stand in columns 3 and 4."
    );
    assert_eq!(
        crowded(vec![6], vec![]).to_string(),
        "Every square of row 7 is blocked or attacked by a pin."
    );
    let long = crowded((0..20).collect(), (0..38).step_by(2).collect()).to_string();
    assert!(long.contains("of rows 1 to 20 can") && long.ends_with("21, 23 and 7 more."), "{long}");
    let lines = [Axis::Column.line(3), Axis::Row.line(1), Axis::Row.line(0)];
    assert_eq!(
        Reason::unservable(&lines).to_string(),
        "Queens cannot fill rows 1 and 2 together with column 4 without an attack."
    );
}
