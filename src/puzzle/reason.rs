//! Why a puzzle has no solution, as data that can be checked and as a sentence.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Axis, DualWeights, House, HouseList, Line, Puzzle, Square, Sums, Unit};
use crate::words::{capitalised, counted, grouped, listed};

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Two pins attack each other.
    PinsAttack(Square, Square),
    /// Queens fit on no 2×2 or 3×3 board, whatever is blocked.
    TooSmall {
        size: u32,
    },
    /// Every square of the line is blocked.
    BlockedLine(Line),
    /// `lines` hold no pin, and all their squares that are neither blocked nor attacked by a pin
    /// lie on the fewer lines `reach` of the other axis. Both lists are sorted.
    HallSet {
        axis: Axis,
        lines: Vec<u32>,
        reach: Vec<u32>,
    },
    /// No peaceful queens, the pins among them, stand on all of these lines. They are sorted.
    Unservable(Vec<Line>),
    /// A Farkas certificate: the weights under any solution must add up to 0 at least, and cannot.
    DualWeights(Arc<DualWeights>),
    Sums(Arc<Sums>),
    /// Every square that is neither blocked nor attacked by a pin lies in one of these sorted groups. Each
    /// holds one piece at most, and they are fewer than the pieces to place.
    Covered(Vec<Unit>),
    /// A board of stars has this many regions, and not N.
    RegionCount(u32),
    /// The house has more pins than it holds stars.
    PinsOverfill(House),
    /// The open squares of the house touch too much to hold the stars that it needs.
    Cramped(House),
    /// All that is open of `houses` lies in the houses `within`, which have room for fewer stars. Each
    /// list is of one kind, and sorted. A square that the pins rule out is not open.
    Confined {
        houses: Vec<House>,
        within: Vec<House>,
    },
    /// A complete search found nothing.
    Exhausted,
}

impl Reason {
    pub fn unservable(lines: &[Line]) -> Self {
        let mut lines = lines.to_vec();
        lines.sort_unstable();
        Self::Unservable(lines)
    }

    pub fn covered(mut units: Vec<Unit>) -> Self {
        units.sort_unstable();
        Self::Covered(units)
    }

    /// Whether a person can check it by looking at the board.
    pub fn is_plain_to_see(&self) -> bool {
        match self {
            Self::Unservable(lines) => lines.len() <= 2,
            Self::DualWeights(_) | Self::Sums(_) | Self::Exhausted => false,
            _ => true,
        }
    }

    /// Every line that the reason names. Those of one axis are in order.
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::BlockedLine(line) => vec![*line],
            Self::HallSet { axis, lines, reach } => {
                let reach = reach.iter().map(|&index| axis.other().line(index));
                lines.iter().map(|&index| axis.line(index)).chain(reach).collect()
            }
            Self::Unservable(lines) => lines.clone(),
            _ => Vec::new(),
        }
    }

    /// The rows, or the columns, among [`Self::lines`].
    pub fn indices(&self, axis: Axis) -> Vec<u32> {
        self.lines().iter().filter(|line| line.axis == axis).map(|line| line.index).collect()
    }

    /// The sentences of the argument in figures, if it has one.
    pub fn arithmetic(&self, puzzle: &Puzzle) -> Vec<String> {
        if let Self::Sums(sums) = self { sums.arithmetic(puzzle.shape()) } else { Vec::new() }
    }

    /// Says so if it counts on the puzzle's pins.
    pub fn sentence(&self, puzzle: &Puzzle) -> String {
        let clause = match self {
            Self::PinsAttack(a, b) => {
                return format!("The pins on {a} and on {b} attack each other.");
            }
            Self::TooSmall { size } => {
                return format!(
                    "{size} queens never fit on a {size}×{size} board, even an open one."
                );
            }
            Self::BlockedLine(line) => return format!("Every square of {line} is blocked."),
            Self::HallSet { axis, lines, reach } if reach.is_empty() => {
                let lines = LineList(*axis, lines);
                return format!("Every square of {lines} is blocked or attacked by a pin.");
            }
            Self::HallSet { axis, lines, reach } => format!(
                "the {} pieces of {} can only stand in {}",
                grouped(lines.len()),
                LineList(*axis, lines),
                LineList(axis.other(), reach),
            ),
            Self::Unservable(_) => {
                let named = Axis::BOTH.map(|axis| (axis, self.indices(axis)));
                let named = named.iter().filter(|(_, indices)| !indices.is_empty());
                let named = Vec::from_iter(named.map(|(axis, it)| LineList(*axis, it).to_string()));
                format!("queens cannot fill {} without an attack", named.join(" together with "))
            }
            Self::DualWeights(duals) => {
                let overfull =
                    duals[2..].iter().flat_map(|it| it.values()).filter(|&&dual| dual > 0);
                let diagonals = counted(overfull.count(), "diagonal");
                format!(
                    "the queens do not fit on the diagonals: even if they could be cut into fractions, one of {diagonals} would hold too much"
                )
            }
            Self::Sums(_) => "the numbers of the queens' diagonals must have certain sums, and no choice of open diagonals has them".to_owned(),
            Self::Covered(units) => too_few_groups(units, puzzle),
            Self::RegionCount(count) => {
                let needed = counted(puzzle.shape().rows as usize, "region");
                return format!(
                    "A board of {} needs {needed}, and this one has {count}.",
                    puzzle.shape()
                );
            }
            Self::PinsOverfill(house) => {
                return format!("There are more than {} pins in {house}.", puzzle.per_line());
            }
            Self::Cramped(house) => {
                format!("{} stars do not fit in {house} without touching", puzzle.per_line())
            }
            Self::Confined { houses, within } => match (&houses[..], &within[..]) {
                (_, []) => format!("no square is left for a star in {}", HouseList(houses)),
                ([_], _) => format!("{} lies within {}, where too few stars fit", HouseList(houses), HouseList(within)),
                _ => format!("{} lie within {}, where too few stars fit", HouseList(houses), HouseList(within)),
            },
            Self::Exhausted => "a complete search ruled out every placement".to_owned(),
        };
        if puzzle.pins().is_empty() {
            capitalised(&clause) + "."
        } else {
            format!("With the pins in place, {clause}.")
        }
    }
}

fn too_few_groups(units: &[Unit], puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let needed = puzzle.piece_count().unwrap_or_default() - puzzle.pins().len();
    let more = if puzzle.pins().is_empty() { "" } else { "more " };
    let pieces = counted(needed, &format!("{more}{piece}"));
    let (count, needed) = (units.len(), grouped(needed));
    let lines = match units.first() {
        None => return format!("no square is left for {pieces}"),
        Some(Unit::Block(_)) => {
            return format!(
                "the open squares lie in only {} of 2×2, and {pieces} need {needed}",
                counted(count, "block")
            );
        }
        Some(Unit::Pair(_)) => {
            let lone = units.iter().filter(|it| it.squares().len() == 1).count();
            let pairs =
                (count > lone).then(|| counted(count - lone, "pair") + " a knight's move apart");
            let parts = listed(
                pairs.into_iter().chain((lone > 0).then(|| counted(lone, "single square"))),
                "and",
            );
            return format!(
                "the open squares split into {parts}, with room for {}, so {pieces} do not fit",
                grouped(count)
            );
        }
        _ if puzzle.is_walled() && count == 1 => "1 stretch between walls".into(),
        _ if puzzle.is_walled() => format!("{} stretches between walls", grouped(count)),
        _ => {
            let directions =
                Vec::from_iter(units.iter().filter_map(|it| Some(it.stretch()?.direction)));
            listed(
                directions.chunk_by(|a, b| a == b).map(|it| counted(it.len(), it[0].name())),
                "and",
            )
        }
    };
    format!("the open squares lie on only {lines}, and {pieces} need {needed}")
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
        let plural = if indices.len() > 1 { "s" } else { "" };
        write!(f, "{}{plural} {}", axis.name(), listed(names, "and"))
    }
}

#[test]
fn the_lines_of_a_hall_set_are_named_from_one() {
    let puzzle = crate::testing::classic("nqueen 40 0");
    let hall_set = |lines: Vec<u32>, reach| Reason::HallSet { axis: Axis::Row, lines, reach };
    assert_eq!(
        hall_set(vec![0, 1, 4], vec![2, 3]).sentence(&puzzle),
        "The 3 pieces of rows 1, 2 and 5 can only stand in columns 3 and 4."
    );
    assert_eq!(
        hall_set(vec![6], vec![]).sentence(&puzzle),
        "Every square of row 7 is blocked or attacked by a pin."
    );
    let long = hall_set((0..20).collect(), (0..38).step_by(2).collect()).sentence(&puzzle);
    assert!(long.contains("of rows 1 to 20 can") && long.ends_with("21, 23 and 7 more."), "{long}");
    let lines = [Axis::Column.line(3), Axis::Row.line(1), Axis::Row.line(0)];
    assert_eq!(
        Reason::unservable(&lines).sentence(&puzzle),
        "Queens cannot fill rows 1 and 2 together with column 4 without an attack."
    );
}

#[test]
fn a_reason_that_counts_on_pins_says_so() {
    use super::{Direction, Shape, Stretch};

    let diagonal =
        |index| Unit::Stretch(Stretch::line(Shape::square(32), Direction::Falling, index));
    let reason = Reason::Covered((0..30).map(diagonal).collect());
    assert_eq!(
        ["nqueen 32 0", "nqueen 32 0 --pin 1,1"]
            .map(|it| reason.sentence(&crate::testing::classic(it))),
        [
            "The open squares lie on only 30 falling diagonals, and 32 queens need 32.",
            "With the pins in place, the open squares lie on only 30 falling diagonals, and 31 more queens need 31.",
        ]
    );
}
