//! What the local searches share: a piece in every row from the start, chance, and starting again.
//!
//! They can never prove that there is no solution.

use fastrand::Rng;

use super::{Conflicts, Settings, unpinned_rows};
use crate::puzzle::{Axis, Placement, Puzzle, Reason, Square};
use crate::search::{Ending, Event, Observer, Verdict, pick};
use crate::words::counted;

#[derive(Clone)]
pub struct Runs {
    pub board: Conflicts,
    /// The rows without a pin, whose pieces may move.
    pub rows: Vec<u32>,
    rng: Rng,
    restarts_left: u32,
}

impl Runs {
    /// There is no start if every square of a row is blocked.
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Result<Self, Reason> {
        let rows = unpinned_rows(puzzle);
        let is_full = |&&row: &&u32| puzzle.blocked().row_len(row) == puzzle.shape().columns;
        if let Some(&row) = rows.iter().find(is_full) {
            return Err(Reason::BlockedLine(Axis::Row.line(row)));
        }
        let mut runs = Self {
            board: Conflicts::new(puzzle),
            rows,
            rng: Rng::with_seed(settings.seed),
            restarts_left: settings.restarts,
        };
        runs.scatter();
        for square in settings.start.squares().filter(|&it| Self::may_stand(puzzle, it)) {
            runs.board.put(square);
        }
        Ok(runs)
    }

    /// Whether a start may have a piece on a square.
    pub fn may_stand(puzzle: &Puzzle, square: Square) -> bool {
        puzzle.shape().contains(square)
            && !puzzle.blocked().contains(square)
            && puzzle.pins().in_row(square.row).next().is_none()
    }

    /// Why a whole start cannot be used as it is, as the end of a sentence.
    pub fn check_start(puzzle: &Puzzle, start: &Placement) -> Result<(), String> {
        let rows = puzzle.shape().rows as usize;
        if start.len() != rows {
            let [given, rows] = [counted(start.len(), "column"), counted(rows, "row")];
            return Err(format!("gives {given}, but the board has {rows}"));
        }
        let misfit =
            start.squares().find(|&it| !puzzle.is_pinned(it) && !Self::may_stand(puzzle, it));
        let Some(square) = misfit else { return Ok(()) };
        let cause = match square {
            _ if !puzzle.shape().contains(square) => "is off the board",
            _ if puzzle.blocked().contains(square) => "is blocked",
            _ => "shares its row with a pin",
        };
        Err(format!("has a piece on {square}, which {cause}"))
    }

    /// The pieces besides the pins.
    pub fn pieces(&self) -> Vec<Square> {
        self.rows.iter().filter_map(|&row| self.board.piece(row)).collect()
    }

    pub fn solution(&self) -> Option<Ending> {
        (self.board.pairs() == 0).then(|| Ending::Decided(Verdict::Solved(self.board.placement())))
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        pick(&mut self.rng, among)
    }

    /// Starts again from a random placement, or gives up if no restart is left.
    pub fn restart(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        if self.restarts_left == 0 {
            return Some(Ending::GaveUp);
        }
        self.restarts_left -= 1;
        self.scatter();
        observer.see(|| Event::Restart(self.pieces()));
        None
    }

    fn scatter(&mut self) {
        let columns = self.board.puzzle().shape().columns;
        for &row in &self.rows {
            let square = loop {
                let drawn = Square::new(row, self.rng.u32(..columns));
                if !self.board.puzzle().blocked().contains(drawn) {
                    break drawn;
                }
            };
            self.board.put(square);
        }
    }
}

/// The lowest score, and the squares that have it.
pub fn lowest(scored: impl Iterator<Item = (Square, u64)>) -> Option<(u64, Vec<Square>)> {
    let mut least = u64::MAX;
    let mut squares = Vec::new();
    for (square, score) in scored {
        if score < least {
            least = score;
            squares.clear();
        }
        if score == least {
            squares.push(square);
        }
    }
    (!squares.is_empty()).then_some((least, squares))
}
