//! Seeded puzzles, and the brute force that the tests hold every solver to.

use fastrand::Rng;

use crate::puzzle::{Axis, Classic, Piece, Placement, Puzzle, Rules, Shape, Square};
use crate::search::{Search, Tally};

pub fn finish<S: Search>(mut search: S) -> S::Outcome {
    search.advance(u64::MAX).unwrap()
}

pub fn all_squares(size: u32) -> impl Iterator<Item = Square> {
    Shape::square(size).squares()
}

pub fn classic(command: &str) -> Classic {
    let Rules::Classic(classic) = crate::format::command::parse(command).unwrap().rules();
    classic
}

/// Blocks each square with the given chance, and pins up to `pins` of the others.
pub fn random_puzzle(rng: &mut Rng, piece: Piece, size: u32, percent: u32, pins: u32) -> Classic {
    let (blocked, open): (Vec<_>, Vec<_>) =
        all_squares(size).partition(|_| rng.u32(0..100) < percent);
    let pins: Vec<_> = (0..pins).filter_map(|_| rng.choice(&open).copied()).collect();
    Classic::new(piece, size, &blocked, &pins).unwrap()
}

/// Queens and rooks by turns, from open to crowded, a third of them with pins.
pub fn small_puzzles(count: u64, largest: u32) -> impl Iterator<Item = Classic> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(1..=largest);
        let (piece, size, percent) = match seed % 2 {
            0 => (Piece::Queen, size, rng.u32(0..55)),
            _ => (Piece::Rook, size.min(7), rng.u32(0..75)),
        };
        let pins = if seed % 3 == 0 { rng.u32(1..=3) } else { 0 };
        random_puzzle(&mut rng, piece, size, percent, pins)
    })
}

/// Every solution, in lexicographic order.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Placement> {
    fn extend(puzzle: &Puzzle, placed: &mut Vec<Square>, found: &mut Vec<Placement>) {
        let row = placed.len() as u32;
        if row == puzzle.shape().rows {
            return found.push(placed.iter().copied().collect());
        }
        for square in puzzle.shape().squares_on(Axis::Row.line(row)) {
            let mut others = placed.iter().copied().chain(puzzle.pins().iter());
            if !puzzle.blocked().contains(square) && !others.any(|it| puzzle.attacks(it, square)) {
                placed.push(square);
                extend(puzzle, placed, found);
                placed.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

/// Queens, with every square of `count` random diagonals blocked.
pub fn random_diagonals(rng: &mut Rng, size: u32, count: u32) -> Classic {
    let diagonals = 2 * size as usize - 1;
    let mut excluded = Vec::from_iter((0..2 * diagonals).map(|nth| nth < count as usize));
    rng.shuffle(&mut excluded);
    let is_excluded = |&square: &Square| {
        let [.., rising, falling] = Shape::square(size).lines_through(square);
        excluded[rising] || excluded[diagonals + falling]
    };
    Classic::new(Piece::Queen, size, &Vec::from_iter(all_squares(size).filter(is_excluded)), &[])
        .unwrap()
}

/// The heat map of some solutions.
pub fn map_of(puzzle: &Classic, solutions: &[Placement]) -> Tally {
    let mut map = Tally::with_map(puzzle.size());
    solutions.iter().for_each(|solution| map.add(1, solution.squares()));
    map
}
