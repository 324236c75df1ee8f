//! Lists the solutions of a board of stars by clause learning, on the [`tiled`] formula.
//!
//! The solver is `batsat`, a port of MiniSat that reads no clock. A step lets it learn a fixed number of
//! clauses, so the caller's slices cannot change what it finds. Each solution is then ruled out by a
//! clause, and what was learnt on the way to it speeds up the search for the next.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::tiled;
use crate::general::Model;
use crate::search::{Inference, Observer, Search, Silent};

/// The clauses of a step at first. Steps grow slowly, so that the longest search still ends.
const FIRST_STEP: u64 = 500;

#[derive(Default)]
struct Listener {
    /// How many more clauses the present step may learn.
    allowance: u64,
    /// For a proof: the clauses of this step, and whether each was learnt or forgotten.
    log: Option<Vec<(Vec<Lit>, bool)>>,
}

impl Callbacks for Listener {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.allowance = self.allowance.saturating_sub(1);
            self.log.iter_mut().for_each(|log| log.push((clause.to_vec(), true)));
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.log.iter_mut().for_each(|log| log.push((clause.to_vec(), false)));
    }

    fn stop(&self) -> bool {
        self.allowance == 0
    }
}

pub struct ClauseLearning {
    solver: Box<batsat::Solver<Listener>>,
    squares: Vec<Lit>,
    /// Apart from the solver's propagations.
    work: u64,
}

impl ClauseLearning {
    /// The model must be of stars.
    pub fn new(model: &Model) -> Self {
        Self::new_observed(model, &mut Silent)
    }

    pub fn new_observed(model: &Model, observer: &mut impl Observer) -> Self {
        let mut solver = Box::new(batsat::Solver::new(SolverOpts::default(), Listener::default()));
        let squares = tiled::encode(model, &mut *solver, observer);
        Self { work: 10 * solver.num_clauses(), solver, squares }
    }

    /// The model is the one that it was made from.
    pub fn step_observed(
        &mut self,
        model: &Model,
        observer: &mut impl Observer,
    ) -> Option<Option<Vec<usize>>> {
        self.solver.cb_mut().log = Some(Vec::new());
        let outcome = self.step();
        for (clause, is_learnt) in self.solver.cb_mut().log.take().into_iter().flatten() {
            let clause = tiled::literals(model, &clause);
            observer.follow(|| {
                if is_learnt {
                    Inference::Clause(clause, Vec::new())
                } else {
                    Inference::Forget(clause)
                }
            });
        }
        outcome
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
        self.solver.cb_mut().allowance = FIRST_STEP + self.solver.num_conflicts() / 256;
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
