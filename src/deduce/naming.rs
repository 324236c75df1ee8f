//! What a hint calls squares and groups. A player sees a region as a colour.

use crate::artwork::region_name;
use crate::puzzle::{Axis, Direction, House, LineList, Puzzle, Square, Stretch, Unit};

/// More regions than this are easier to find by their marks than by their colours.
const MOST_NAMED: usize = 4;

/// The squares that a hint rings.
pub fn ringed(squares: &[Square]) -> String {
    match squares {
        [only] => only.to_string(),
        [first, second] => format!("{first} or {second}"),
        _ => format!("any of the {} ringed squares", squares.len()),
    }
}

/// Groups of one family that are marked on the board: `rows 2 and 3`, `the purple region`.
pub fn marked(units: &[Unit], puzzle: &Puzzle) -> String {
    if let Some(names) = by_name(units, puzzle) {
        return names;
    }
    match units {
        [only] => format!("the marked {}", kind(*only, puzzle)),
        _ => format!("the {} marked {}", units.len(), kinds(units[0], puzzle)),
    }
}

/// A group that has no mark: `row 2`, `a rising diagonal`.
pub fn unmarked(unit: Unit, puzzle: &Puzzle) -> String {
    by_name(&[unit], puzzle).unwrap_or_else(|| format!("a {}", kind(unit, puzzle)))
}

/// How many groups of one family there are: `one row`, `3 regions`.
pub fn how_many(units: &[Unit], puzzle: &Puzzle) -> String {
    match units {
        [only] => format!("one {}", kind(*only, puzzle)),
        _ => format!("{} {}", units.len(), kinds(units[0], puzzle)),
    }
}

pub fn kind(unit: Unit, puzzle: &Puzzle) -> String {
    match unit {
        Unit::Stretch(stretch) => stretch_name(stretch.direction, puzzle),
        Unit::House(house) => house.kind().into(),
        Unit::TwoByTwo => unreachable!("no hint speaks of a 2×2"),
    }
}

fn kinds(unit: Unit, puzzle: &Puzzle) -> String {
    match unit {
        Unit::Stretch(stretch) => stretches_name(stretch.direction, puzzle),
        _ => kind(unit, puzzle) + "s",
    }
}

/// Among walls, a line is several stretches.
pub fn stretch_name(direction: Direction, puzzle: &Puzzle) -> String {
    format!("{}{}", if puzzle.is_walled() { "stretch of a " } else { "" }, direction.name())
}

pub fn stretches_name(direction: Direction, puzzle: &Puzzle) -> String {
    format!("{}{}s", if puzzle.is_walled() { "stretches of " } else { "" }, direction.name())
}

/// None for diagonals and for stretches between walls, which have no names.
fn by_name(units: &[Unit], puzzle: &Puzzle) -> Option<String> {
    let mut lines = Vec::new();
    let mut colours = Vec::new();
    for &unit in units {
        match unit {
            Unit::House(House::Region(region)) => colours.push(region_name(region)),
            Unit::House(House::Line(line)) => lines.push(line),
            Unit::Stretch(Stretch { direction, first, .. }) if !puzzle.is_walled() => {
                lines.push(first.line(*Axis::BOTH.get(direction as usize)?));
            }
            Unit::Stretch(_) | Unit::TwoByTwo => return None,
        }
    }
    match &colours[..] {
        [] => {
            let indices = Vec::from_iter(lines.iter().map(|it| it.index));
            Some(LineList(lines[0].axis, &indices).to_string())
        }
        [only] => Some(format!("the {only} region")),
        _ if colours.len() > MOST_NAMED => None,
        [others @ .., last] => Some(format!("the {} and {last} regions", others.join(", "))),
    }
}
