//! Turns reasons, differences and heat maps into marks.

use num_bigint::BigUint;

use super::marks::{Mark, Marks, Streak, Tone};
use crate::job::Tally;
use crate::puzzle::{
    Axis, Direction, DualWeights, Placement, Puzzle, Reason, Shape, Square, Stretch, Unit,
};

pub fn reason(reason: &Reason, shape: Shape) -> Marks {
    let mut marks = Marks::default();
    match reason {
        Reason::PinsAttack(a, b) => marks.add_squares([*a, *b], Mark::Clash),
        Reason::HallSet { axis, lines, reach } => {
            marks.add_lines(axis.other(), reach, Tone::Notable);
            marks.add_lines(*axis, lines, Tone::Fault);
        }
        Reason::BlockedLine(_) | Reason::Unservable(_) => {
            for axis in Axis::BOTH {
                marks.add_lines(axis, &reason.indices(axis), Tone::Fault);
            }
        }
        Reason::Covered(units) => marks.add_units(units, Tone::Fault),
        Reason::PinsOverfill(house) | Reason::Cramped(house) => {
            marks.add_houses(&[*house], Tone::Fault);
        }
        Reason::Confined { houses, within } => {
            marks.add_houses(within, Tone::Notable);
            marks.add_houses(houses, Tone::Fault);
        }
        Reason::DualWeights(duals) => marks.streaks = overfull_diagonals(duals, shape),
        Reason::TooSmall { .. } | Reason::RegionCount(_) | Reason::Sums(_) | Reason::Exhausted => {}
    }
    marks
}

/// The diagonals that run out of room. A larger dual weight gives a stronger streak.
fn overfull_diagonals(duals: &DualWeights, shape: Shape) -> Vec<Streak> {
    let largest = duals[2..].iter().flat_map(|it| it.values().copied()).fold(1, i64::max);
    let mut streaks = Vec::new();
    for direction in Direction::DIAGONALS {
        for (&index, &dual) in duals[direction as usize].iter().filter(|&(_, &dual)| dual > 0) {
            let unit = Unit::Stretch(Stretch::line(shape, direction, index));
            streaks.push(Streak {
                unit,
                tone: Tone::Fault,
                strength: (100 * dual / largest) as u8,
            });
        }
    }
    streaks
}

/// The pieces of a pair that are not in the one on show.
pub fn difference(shown: &Placement, pair: &[Placement; 2]) -> Marks {
    let mut marks = Marks::default();
    let squares = pair.iter().flat_map(Placement::squares);
    marks.add_squares(squares.filter(|&square| !shown.contains(square)), Mark::Ghost);
    marks
}

/// Blocked squares get no mark: their crosses or walls say it all.
pub fn heat(puzzle: &Puzzle, Tally { total, squares }: &Tally) -> Vec<(Square, Mark)> {
    let warmest = squares.iter().flatten().filter(|&uses| uses < total).max().unwrap_or(total);
    let mark = |uses: &BigUint| match uses {
        _ if *uses == BigUint::ZERO => Mark::Never,
        _ if uses == total => Mark::Always,
        _ => Mark::Frequency { percent: percent(uses, total), warmth: percent(uses, warmest) },
    };
    let uses = (0..).zip(squares).flat_map(|(row, uses)| {
        (0..).zip(uses).map(move |(column, uses)| (Square::new(row, column), uses))
    });
    let open = uses.filter(|(square, _)| !puzzle.blocked().contains(*square));
    open.map(|(square, uses)| (square, mark(uses))).collect()
}

fn percent(part: &BigUint, whole: &BigUint) -> u8 {
    u8::try_from((part * 200_u8 + whole) / (whole * 2_u8)).expect("a part is at most the whole")
}
