//! Checks the reasons that lie in the diagonals: too few of them, dual weights, and sums.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lines::TakenLines;
use crate::puzzle::{
    Axis, Classic, Direction, DualWeights, LineNumbers, Square, Stretch, Sums, Unit,
};

/// The lines through each square that is neither blocked, pinned nor attacked by a pin.
fn open_squares(puzzle: &Classic) -> impl Iterator<Item = [u32; 4]> {
    let pinned = TakenLines::of_pins(puzzle);
    let [rows, columns] = free_lines(puzzle, &pinned);
    let crossings = (0..rows.len()).flat_map(move |nth| {
        Vec::from_iter(columns.iter().map(|&column| Square::new(rows[nth], column)))
    });
    let open = crossings.filter(move |&it| !puzzle.blocked().contains(it) && !pinned.reach(it));
    open.map(|square| puzzle.shape().lines_through(square).map(|line| line as u32))
}

pub fn free_lines(puzzle: &Classic, pinned: &TakenLines) -> [Vec<u32>; 2] {
    Axis::BOTH.map(|axis| (0..puzzle.size()).filter(|&it| !pinned.has(axis.line(it))).collect())
}

/// Each stretch stands for its whole line, so this takes no longer on a huge board with many pins.
pub fn are_too_few(puzzle: &Classic, units: &[Unit]) -> bool {
    let line = |it: Stretch| {
        (
            it.direction as usize,
            puzzle.shape().lines_through(it.first)[it.direction as usize] as u32,
        )
    };
    let covered = BTreeSet::from_iter(units.iter().filter_map(|it| it.stretch()).map(line));
    units.len() + puzzle.pins().len() < puzzle.piece_count()
        && open_squares(puzzle)
            .all(|lines| lines.into_iter().enumerate().any(|it| covered.contains(&it)))
}

/// Whether just the free rows and columns have numbers, every open square has four, and `holds` of
/// them.
fn are_sound<T: Copy>(
    puzzle: &Classic,
    numbers: &LineNumbers<T>,
    holds: fn([T; 4]) -> bool,
) -> bool {
    let free = free_lines(puzzle, &TakenLines::of_pins(puzzle));
    let of_square = |lines: [u32; 4]| {
        let number = |family: usize| numbers[family].get(&lines[family]).copied();
        Some([number(0)?, number(1)?, number(2)?, number(3)?])
    };
    numbers.iter().zip(&free).all(|(numbered, free)| numbered.keys().eq(free))
        && open_squares(puzzle).all(|lines| of_square(lines).is_some_and(holds))
}

/// The largest total weight that a solution can have, if the dual weights are sound.
fn slack(puzzle: &Classic, duals: &DualWeights) -> Option<i128> {
    let is_sound = are_sound(puzzle, duals, |four| four.map(i128::from).iter().sum::<i128>() >= 0);
    let [required, diagonals] =
        [&duals[..2], &duals[2..]].map(|it| it.iter().flat_map(BTreeMap::values));
    is_sound.then(|| {
        required.chain(diagonals.filter(|&&dual| dual > 0)).map(|&it| i128::from(it)).sum()
    })
}

pub fn is_farkas_certificate(puzzle: &Classic, duals: &DualWeights) -> bool {
    slack(puzzle, duals).is_some_and(|slack| slack < 0)
}

/// For some diagonals: by the checksum of their family and then of both, the least that a choice
/// among them takes from the slack. They are sorted.
type Totals = Vec<([u64; 2], i128)>;

pub fn do_not_add_up(puzzle: &Classic, sums: &Sums) -> bool {
    let Sums { checksums: [rising, falling, both], duals, .. } = sums;
    let is_identity =
        |it| are_sound(puzzle, it, |four| four.into_iter().fold(0, u64::wrapping_add) == 0);
    let is_blind =
        |it: &LineNumbers<u64>, to: Direction| it[to as usize].values().all(|&it| it == 0);
    let is_sound = sums.checksums.iter().all(is_identity)
        && is_blind(rising, Direction::Falling)
        && is_blind(falling, Direction::Rising);
    let Some(slack) = slack(puzzle, duals).filter(|_| is_sound) else { return false };

    let risings = totals_of_family(sums, rising, Direction::Rising, slack);
    let fallings = totals_of_family(sums, falling, Direction::Falling, slack);
    pairs(&risings, &fallings, both, slack).next().is_none()
}

/// The choices of one family that have its own checksum right, by the checksum of both.
fn totals_of_family(
    sums: &Sums,
    own: &LineNumbers<u64>,
    direction: Direction,
    slack: i128,
) -> Totals {
    let family = direction as usize;
    let mut diagonals = Vec::from_iter(&sums.duals[family]);
    diagonals.sort_by_key(|(_, dual)| Reverse(dual.unsigned_abs()));
    let mut halves = [(); 2].map(|()| Totals::from([([0; 2], 0)]));
    for (nth, (index, &dual)) in diagonals.into_iter().enumerate() {
        let numbers =
            [own, &sums.checksums[2]].map(|it| it[family].get(index).copied().unwrap_or(0));
        let dual = i128::from(dual);
        let left_or_taken = halves[nth % 2].iter().flat_map(|&(totals, cost)| {
            let more = [0, 1].map(|at| totals[at].wrapping_add(numbers[at]));
            [(totals, cost + dual.max(0)), (more, cost - dual.min(0))]
        });
        halves[nth % 2] = cheapest(left_or_taken.filter(|&(_, cost)| cost <= slack));
    }
    cheapest(pairs(&halves[0], &halves[1], own, slack))
}

/// The pairs whose first totals make a checksum 0, and that the slack allows.
fn pairs<'a>(
    left: &'a Totals,
    right: &'a Totals,
    checksum: &LineNumbers<u64>,
    slack: i128,
) -> impl Iterator<Item = ([u64; 2], i128)> + 'a {
    let required = checksum[..2].iter().flat_map(BTreeMap::values);
    let wanted = required.fold(0_u64, |sum, &it| sum.wrapping_sub(it));
    let joined = left.iter().flat_map(move |&([first, next], cost)| {
        let rest = wanted.wrapping_sub(first);
        let from = right.partition_point(|(totals, _)| totals[0] < rest);
        let partners = right[from..].iter().take_while(move |(totals, _)| totals[0] == rest);
        partners.map(move |&([_, other], more)| ([next.wrapping_add(other), 0], cost + more))
    });
    joined.filter(move |&(_, cost)| cost <= slack)
}

fn cheapest(choices: impl Iterator<Item = ([u64; 2], i128)>) -> Totals {
    let mut choices = Vec::from_iter(choices);
    choices.sort_unstable();
    choices.dedup_by_key(|(totals, _)| *totals);
    choices
}
