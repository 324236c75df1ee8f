//! Which squares of a small board are taken, found by walking out from each piece.

use std::iter::successors;

use fixedbitset::FixedBitSet;

use crate::puzzle::{House, Piece, Puzzle, Square, Unit};

const STRAIGHT: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const LEAPS: [[(i32, i32); 4]; 2] =
    [[(1, 2), (1, -2), (-1, 2), (-1, -2)], [(2, 1), (2, -1), (-2, 1), (-2, -1)]];

/// The squares that hold a piece, are attacked by one, or lie in a house that is full.
pub struct TakenSquares<'a> {
    puzzle: &'a Puzzle,
    taken: FixedBitSet,
    /// The houses of each piece.
    houses: Vec<House>,
}

impl<'a> TakenSquares<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let taken = FixedBitSet::with_capacity(puzzle.shape().area() as usize);
        Self { puzzle, taken, houses: Vec::new() }
    }

    pub fn of_pins(puzzle: &'a Puzzle) -> Self {
        let mut taken = Self::new(puzzle);
        puzzle.pins().iter().for_each(|pin| _ = taken.take(pin));
        taken
    }

    /// Whether the square is neither blocked nor taken.
    pub fn is_open(&self, square: Square) -> bool {
        !self.taken.contains(self.puzzle.shape().index(square))
            && !self.puzzle.blocked().contains(square)
    }

    pub fn open(&self) -> impl Iterator<Item = Square> {
        self.puzzle.shape().squares().filter(|&it| self.is_open(it))
    }

    /// How many more stars a house needs. Negative if it has too many.
    pub fn lacking(&self, house: House) -> i64 {
        i64::from(self.puzzle.per_line())
            - self.houses.iter().filter(|&&it| it == house).count() as i64
    }

    pub fn strike_out(&mut self, squares: impl Iterator<Item = Square>) {
        self.taken.extend(squares.map(|it| self.puzzle.shape().index(it)));
    }

    /// Puts a piece on the square, and returns whether it is safe there.
    pub fn take(&mut self, square: Square) -> bool {
        let puzzle = self.puzzle;
        let was_taken = self.taken.put(puzzle.shape().index(square));
        let (steps, furthest): (&[_], _) = match puzzle.piece() {
            Piece::Queen => (&[STRAIGHT, DIAGONAL], usize::MAX),
            Piece::Rook => (&[STRAIGHT], usize::MAX),
            Piece::Bishop => (&[DIAGONAL], usize::MAX),
            Piece::King | Piece::Star => (&[STRAIGHT, DIAGONAL], 1),
            Piece::Knight => (&LEAPS, 1),
        };
        for &step in steps.as_flattened() {
            let next =
                |&it: &Square| puzzle.shape().shifted(it, step).filter(|&it| !puzzle.is_wall(it));
            self.strike_out(successors(next(&square), next).take(furthest));
        }
        for house in puzzle.houses_of(square) {
            self.houses.push(house);
            if self.lacking(house) == 0 {
                self.strike_out(puzzle.squares_of(house));
            }
        }
        !was_taken
    }
}

/// Whether it lies on the board, and each of its squares attacks all the others.
pub fn holds_one(puzzle: &Puzzle, unit: Unit) -> bool {
    let squares = unit.squares();
    let attacks_the_rest =
        |nth: usize| squares[..nth].iter().all(|&it| puzzle.attacks(it, squares[nth]));
    squares.iter().all(|&it| puzzle.shape().contains(it))
        && match unit {
            Unit::Stretch(it) => it.length == 1 || puzzle.attacks(it.first, it.last()),
            Unit::Block(_) | Unit::Pair(_) => (0..squares.len()).all(attacks_the_rest),
            Unit::House(_) => false,
        }
}

/// Whether so many pieces fit on the squares. If any do, then so do some with one on the first square or
/// attacking it.
pub fn fit(puzzle: &Puzzle, squares: &[Square], pieces: usize) -> bool {
    let clash = |a: Square, b: Square| a == b || puzzle.attacks(a, b);
    pieces == 0
        || squares.iter().filter(|&&it| clash(it, squares[0])).any(|&chosen| {
            let left = Vec::from_iter(squares.iter().copied().filter(|&it| !clash(it, chosen)));
            fit(puzzle, &left, pieces - 1)
        })
}

#[test]
fn two_pieces_are_safe_exactly_when_neither_attacks_the_other() {
    for puzzle in crate::testing::general_puzzles(200, 5) {
        let open = Vec::from_iter(puzzle.shape().squares().filter(|&it| !puzzle.is_wall(it)));
        for &first in &open {
            for &second in &open {
                let mut taken = TakenSquares::new(&puzzle);
                assert!(taken.take(first));
                assert_eq!(taken.take(second), first != second && !puzzle.attacks(first, second));
            }
        }
    }
}
