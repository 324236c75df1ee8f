use super::lines::TakenLines;
use super::taken::{TakenSquares, holds_one};
use super::{Flaw, Refutation, diagonals, stars};
use crate::puzzle::{Axis, Classic, Family, General, Puzzle, Reason, Square, Unit};

/// The most work that goes into a reason that only a search can check: some seconds.
const PATIENCE: u64 = 1_000_000_000;

/// Checks that the reason is true of the puzzle. A bare [`Reason::Exhausted`] has no witness to
/// check; the property tests hold the searches that give it to brute force.
pub fn check_reason(puzzle: &Puzzle, reason: &Reason) -> Result<(), Flaw> {
    match puzzle.family() {
        Family::Classic(classic) => check_classic(&classic, reason),
        Family::General(general) => {
            holds_in_general(&general, reason).then_some(()).ok_or(Flaw::FalseReason)
        }
    }
}

fn holds_in_general(puzzle: &General, reason: &Reason) -> bool {
    match *reason {
        Reason::PinsAttack(a, b) => are_attacking_pins(puzzle, a, b),
        Reason::Exhausted => puzzle.piece_count().is_some(),
        Reason::BlockedLine(line) if line.axis == Axis::Row && puzzle.has_one_to_a_row() => {
            line.index < puzzle.shape().rows
                && puzzle.shape().squares_on(line).all(|it| puzzle.blocked().contains(it))
        }
        _ if let Some(regions) = puzzle.regions() => stars::holds(puzzle, regions, reason),
        Reason::Covered(ref units) => are_too_few(puzzle, units),
        _ => false,
    }
}

fn are_too_few(puzzle: &Puzzle, units: &[Unit]) -> bool {
    let is_covered = || {
        let mut taken = TakenSquares::of_pins(puzzle);
        taken.strike_out(units.iter().flat_map(|it| it.squares()));
        taken.open().next().is_none()
    };
    puzzle.piece_count().is_some_and(|count| units.len() + puzzle.pins().len() < count)
        && units.iter().all(|&it| holds_one(puzzle, it))
        && is_covered()
}

fn are_attacking_pins(puzzle: &Puzzle, a: Square, b: Square) -> bool {
    puzzle.is_pinned(a) && puzzle.is_pinned(b) && puzzle.attacks(a, b)
}

fn check_classic(puzzle: &Classic, reason: &Reason) -> Result<(), Flaw> {
    let size = puzzle.size();
    let is_queens = puzzle.piece().has_diagonals();
    let holds = match *reason {
        Reason::PinsAttack(a, b) => are_attacking_pins(puzzle, a, b),
        Reason::TooSmall { size: claimed } => is_queens && claimed == size && matches!(size, 2 | 3),
        Reason::BlockedLine(line) => {
            line.index < size
                && (0..size).all(|across| puzzle.blocked().contains(line.square(across)))
        }
        Reason::HallSet { axis, ref lines, ref reach } => is_hall_set(puzzle, axis, lines, reach),
        Reason::Unservable(ref lines) => {
            let result = Refutation::new(puzzle, lines).advance(PATIENCE);
            return result.unwrap_or(Err(Flaw::Unconfirmed));
        }
        Reason::Covered(ref units) => is_queens && diagonals::are_too_few(puzzle, units),
        Reason::DualWeights(ref duals) => {
            is_queens && diagonals::is_farkas_certificate(puzzle, duals)
        }
        Reason::Sums(ref sums) => is_queens && diagonals::do_not_add_up(puzzle, sums),
        Reason::RegionCount(_)
        | Reason::PinsOverfill(_)
        | Reason::Cramped(_)
        | Reason::Confined { .. } => false,
        Reason::Exhausted => true,
    };
    holds.then_some(()).ok_or(Flaw::FalseReason)
}

fn is_hall_set(puzzle: &Classic, axis: Axis, lines: &[u32], reach: &[u32]) -> bool {
    let size = puzzle.size();
    let pinned = TakenLines::of_pins(puzzle);
    let is_closed = |square| puzzle.blocked().contains(square) || pinned.reach(square);
    let beyond: Vec<_> = (0..size)
        .filter(|&across| {
            !pinned.has(axis.other().line(across)) && reach.binary_search(&across).is_err()
        })
        .collect();
    reach.len() < lines.len()
        && lines.is_sorted_by(|a, b| a < b)
        && lines.iter().all(|&index| {
            index < size
                && !pinned.has(axis.line(index))
                && beyond.iter().all(|&across| is_closed(axis.line(index).square(across)))
        })
}

#[test]
fn false_reasons_are_rejected() {
    use crate::puzzle::Piece;

    let at = Square::new;
    let blocked = [at(0, 1), at(0, 2), at(1, 1), at(1, 2)];
    let rooks = Classic::new(Piece::Rook, 4, &blocked, &[at(3, 3)]).unwrap();
    let hall_set = |lines: &[u32], reach: &[u32]| Reason::HallSet {
        axis: Axis::Row,
        lines: lines.to_vec(),
        reach: reach.to_vec(),
    };
    assert_eq!(check_reason(&rooks, &hall_set(&[0, 1], &[0])), Ok(()));
    for reason in [
        hall_set(&[0, 1], &[0, 1]),
        hall_set(&[0, 0], &[0]),
        hall_set(&[0, 2], &[0]),
        hall_set(&[0, 1, 2, 3], &[0, 1, 2]),
        Reason::BlockedLine(Axis::Row.line(0)),
        Reason::PinsAttack(at(3, 3), at(3, 0)),
        Reason::TooSmall { size: 4 },
    ] {
        assert_eq!(check_reason(&rooks, &reason), Err(Flaw::FalseReason), "{reason:?}");
    }
}
