//! Local search with learned penalties, for large boards whose diagonals are nearly all needed.
//!
//! Every row and every column holds a queen on an open square throughout. A step takes a queen that
//! shares a diagonal, and swaps her column with the queen's that lowers the penalties most. If no swap
//! does, her shared diagonals get dearer, so the search learns where room is scarce. Now and then
//! all penalties fade. A step costs N. It can never prove impossibility.

use fastrand::Rng;

use crate::classic::solve::Board;
use crate::puzzle::{Placement, Square};
use crate::search::pick;

/// Penalties fade after this many rises for each queen.
const RISES_BEFORE_FADING: usize = 8;

pub struct Penalties {
    queens: Vec<Square>,
    /// For the rising diagonals, and for the falling ones.
    diagonals: [Vec<Diagonal>; 2],
    rises: usize,
    rng: Rng,
}

#[derive(Clone, Copy)]
struct Diagonal {
    queens: u32,
    penalty: i64,
}

impl Penalties {
    /// The queens must stand on open squares, one in each free row and column.
    pub fn new(board: &Board, queens: Vec<Square>, seed: u64) -> Self {
        let [.., count] = board.puzzle().shape().line_counts();
        let diagonals = [(); 2].map(|()| vec![Diagonal { queens: 0, penalty: 1 }; count]);
        let mut search =
            Self { queens: Vec::new(), diagonals, rises: 0, rng: Rng::with_seed(seed) };
        for &queen in &queens {
            search.add(board, queen);
        }
        Self { queens, ..search }
    }

    pub fn step(&mut self, board: &Board) -> Option<Placement> {
        let is_attacked =
            |&nth: &usize| self.on(board, self.queens[nth]).iter().any(|it| it.queens > 1);
        let attacked = Vec::from_iter((0..self.queens.len()).filter(is_attacked));
        if attacked.is_empty() {
            return Some(board.placement(self.queens.iter().copied()));
        }
        let nth = pick(&mut self.rng, &attacked);
        let queen = self.queens[nth];
        match self.best_swap(board, queen) {
            Some((change, other)) if change <= 0 => {
                self.swap(board, nth, other);
                if change == 0 {
                    self.raise(board, queen);
                }
            }
            _ => self.raise(board, queen),
        }
        None
    }

    /// The change in penalties, and the other queen. It overlooks diagonals that the two have in
    /// common, before or after, except that it never leaves them attacking each other.
    fn best_swap(&mut self, board: &Board, queen: Square) -> Option<(i64, usize)> {
        let count = self.queens.len();
        let start = self.rng.u32(..count as u32) as usize;
        let penalty = |square, least: u32| {
            self.on(board, square)
                .iter()
                .filter(|it| it.queens >= least)
                .map(|it| it.penalty)
                .sum::<i64>()
        };
        let relief = penalty(queen, 2);
        let change = |nth: usize| {
            let other = self.queens[nth];
            let [first, second] = swapped(queen, other);
            let is_apart = queen.row.abs_diff(other.row) != queen.column.abs_diff(other.column);
            let is_allowed = is_apart && board.is_open(first) && board.is_open(second);
            is_allowed
                .then(|| (penalty(first, 1) + penalty(second, 1) - relief - penalty(other, 2), nth))
        };
        (start..count).chain(0..start).filter_map(change).min_by_key(|&(change, _)| change)
    }

    fn swap(&mut self, board: &Board, a: usize, b: usize) {
        for (nth, to) in [a, b].into_iter().zip(swapped(self.queens[a], self.queens[b])) {
            let from = std::mem::replace(&mut self.queens[nth], to);
            self.on_mut(board, from).into_iter().for_each(|diagonal| diagonal.queens -= 1);
            self.add(board, to);
        }
    }

    fn add(&mut self, board: &Board, queen: Square) {
        self.on_mut(board, queen).into_iter().for_each(|diagonal| diagonal.queens += 1);
    }

    fn raise(&mut self, board: &Board, queen: Square) {
        for diagonal in self.on_mut(board, queen) {
            diagonal.penalty += i64::from(diagonal.queens > 1);
        }
        self.rises += 1;
        if self.rises.is_multiple_of(RISES_BEFORE_FADING * self.queens.len()) {
            for diagonal in self.diagonals.iter_mut().flatten() {
                diagonal.penalty -= diagonal.penalty / 4;
            }
        }
    }

    #[inline]
    fn on(&self, board: &Board, square: Square) -> [Diagonal; 2] {
        let [.., rising, falling] = board.puzzle().shape().lines_through(square);
        [self.diagonals[0][rising], self.diagonals[1][falling]]
    }

    fn on_mut(&mut self, board: &Board, square: Square) -> [&mut Diagonal; 2] {
        let [.., rising, falling] = board.puzzle().shape().lines_through(square);
        let [risings, fallings] = &mut self.diagonals;
        [&mut risings[rising], &mut fallings[falling]]
    }
}

fn swapped(a: Square, b: Square) -> [Square; 2] {
    [Square::new(a.row, b.column), Square::new(b.row, a.column)]
}
