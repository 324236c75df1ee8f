//! Gets a walk of queens out of dead ends.
//!
//! Where solutions are plenty, plain backtracking reaches the next one sooner than a solver could
//! start. When it has not for a while, the solver is asked about the shortest part of the path that
//! is in doubt. That part is then either sure or cut off. Only empty subtrees are cut, so the order
//! of the solutions does not depend on when the solver is asked.

use super::path::Path;
use crate::classic::solve::{Board, Solver};
use crate::puzzle::Placement;
use crate::search::{Tuned, Verdict};

/// The solver's work in one step of the walk.
const STRIDE: u64 = 1000;

pub struct Pruner {
    /// The latest solution that the solver gave.
    known: Placement,
    /// This many queens of the path are part of some solution.
    sure: usize,
    /// Is asked about one queen more.
    solver: Option<Box<Solver>>,
    /// About what it costs to start the solver, and the work at which it is next due.
    patience: u64,
    due: u64,
}

impl Pruner {
    pub fn new(board: &Board, known: Placement) -> Self {
        let input = u64::from(board.size()) + board.puzzle().blocked().len() as u64;
        let patience = Tuned { release: 4000 + 2 * input, brief: 20 }[board.tuning];
        Self { known, sure: 0, solver: None, patience, due: patience }
    }

    pub fn note_solution(&mut self, path: &Path) {
        self.sure = path.pieces().len();
        self.due = path.work + self.patience;
    }

    /// Takes a step with the solver, if one is due. Returns whether it did.
    pub fn intervene(&mut self, path: &mut Path) -> bool {
        self.sure = self.sure.min(path.pieces().len());
        if path.work < self.due {
            return false;
        }
        let Some(solver) = &mut self.solver else { return self.ask(path) };
        let before = solver.progress().work;
        let verdict = solver.advance(STRIDE);
        path.work += STRIDE.max(solver.progress().work.saturating_sub(before));
        match verdict {
            None => return true,
            Some(Verdict::Solved(solution)) => self.known = solution,
            Some(Verdict::Impossible(_)) => {
                while path.pieces().len() > self.sure {
                    path.pop();
                }
            }
        }
        self.solver = None;
        self.due = path.work + self.patience / 4;
        true
    }

    fn ask(&mut self, path: &mut Path) -> bool {
        let agreed = path.pieces().iter().take_while(|&&it| self.known.contains(it)).count();
        self.sure = self.sure.max(agreed);
        let Some(in_doubt) = path.pieces().get(..=self.sure) else {
            self.due = path.work + self.patience / 4;
            return false;
        };
        let puzzle = path.board().puzzle().with_pinned(in_doubt.iter().copied());
        self.solver = Some(Box::new(Solver::whole(&puzzle, 0, path.board().tuning)));
        path.work += self.patience;
        true
    }
}
