//! Lists the solutions of a board of stars by clause learning, on the [`tiled`] formula.
//!
//! The solver is `batsat`, a port of MiniSat that reads no clock. A step lets it learn a fixed number of
//! clauses, so the caller's slices cannot change what it finds. Each solution is then ruled out by a
//! clause, and what was learnt on the way to it speeds up the search for the next.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::tiled;
use crate::general::Model;
use crate::search::Search;

/// The clauses of a step at first. Steps grow slowly, so that the longest search still ends.
const FIRST_STEP: u64 = 500;

/// Counts down the clauses that the present step may learn.
struct Countdown(u64);

impl Callbacks for Countdown {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(matches!(kind, ClauseKind::Learnt).into());
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub struct ClauseLearning {
    solver: Box<batsat::Solver<Countdown>>,
    squares: Vec<Lit>,
    /// Apart from the solver's propagations.
    work: u64,
}

impl ClauseLearning {
    /// The model must be of stars.
    pub fn new(model: &Model) -> Self {
        let mut solver = Box::new(batsat::Solver::new(SolverOpts::default(), Countdown(0)));
        let squares = tiled::encode(model, &mut *solver);
        Self { work: 10 * solver.num_clauses(), solver, squares }
    }

    /// Leaves a solution out of the list.
    pub fn exclude(&mut self, stars: &[usize]) {
        self.solver.add_clause_reuse(&mut stars.iter().map(|&it| !self.squares[it]).collect());
    }

    pub fn decisions(&self) -> u64 {
        self.solver.num_decisions()
    }
}

impl Search for ClauseLearning {
    /// The squares of the next solution, or none if there are no more. It may be stepped on after one.
    type Outcome = Option<Vec<usize>>;

    fn work(&self) -> u64 {
        self.work + 15 * self.solver.num_propagations()
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += 1 + self.solver.num_clauses() / 8;
        self.solver.cb_mut().0 = FIRST_STEP + self.solver.num_conflicts() / 256;
        let result = self.solver.solve_limited(&[]);
        if result != lbool::TRUE {
            return (result == lbool::FALSE).then_some(None);
        }
        let has_star = |&it: &usize| self.solver.value_lit(self.squares[it]) == lbool::TRUE;
        let stars = Vec::from_iter((0..self.squares.len()).filter(has_star));
        self.exclude(&stars);
        Some(Some(stars))
    }
}
