//! Which squares of a small board are taken, found by walking out from each piece until a wall.

use fixedbitset::FixedBitSet;

use crate::puzzle::{General, Square};

const STRAIGHT: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// The squares that hold a piece or are attacked by one.
pub struct TakenSquares<'a> {
    puzzle: &'a General,
    taken: FixedBitSet,
}

impl<'a> TakenSquares<'a> {
    pub fn new(puzzle: &'a General) -> Self {
        Self { puzzle, taken: FixedBitSet::with_capacity(puzzle.shape().area() as usize) }
    }

    pub fn reach(&self, square: Square) -> bool {
        self.taken.contains(self.puzzle.shape().index(square))
    }

    /// Puts a piece on the square, and returns whether it is safe there.
    pub fn take(&mut self, square: Square) -> bool {
        let shape = self.puzzle.shape();
        let diagonal = if self.puzzle.piece().has_diagonals() { &DIAGONAL[..] } else { &[] };
        for &(down, right) in STRAIGHT.iter().chain(diagonal) {
            let mut at = square;
            loop {
                at = Square::new(
                    at.row.wrapping_add_signed(down),
                    at.column.wrapping_add_signed(right),
                );
                if !shape.contains(at) || self.puzzle.is_wall(at) {
                    break;
                }
                self.taken.insert(shape.index(at));
            }
        }
        !self.taken.put(shape.index(square))
    }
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
