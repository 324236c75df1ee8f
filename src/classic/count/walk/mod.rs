//! Walks through the solutions in lexicographic order, forwards or backwards, round and round.
//!
//! It is backtracking, rows from the top, with a guide for each piece that keeps it from searching
//! where there is nothing to find. Memory is linear in the input.

mod matching;
mod path;
mod pruning;

use crate::classic::solve::{Board, Solver};
use crate::puzzle::{Classic, Placement};
use crate::search::{Order, Search, Stop, Tuning, Verdict};
use matching::Rematcher;
use path::Path;
use pruning::Pruner;

pub struct Walk {
    puzzle: Classic,
    order: Order,
    tuning: Tuning,
    stage: Stage,
    /// The work of finding the solution that the guide starts from.
    sought: u64,
}

enum Stage {
    Seeking { solver: Solver, starts_there: bool },
    Walking(Path, Guide),
}

enum Guide {
    Queens(Pruner),
    Rooks(Box<Rematcher>),
}

impl Walk {
    /// Starts with the first solution in the order.
    pub fn new(puzzle: &Classic, order: Order, tuning: Tuning) -> Self {
        Self::seeking(puzzle, order, tuning, false)
    }

    /// Starts with whichever solution is quickest to find.
    pub fn from_anywhere(puzzle: &Classic, tuning: Tuning) -> Self {
        Self::seeking(puzzle, Order::Ascending, tuning, true)
    }

    /// Starts with the solution that follows the given one.
    pub fn after(puzzle: &Classic, order: Order, solution: &Placement, tuning: Tuning) -> Self {
        let (mut path, mut guide) = set_out(puzzle, order, solution, tuning);
        path.follow(solution);
        leave_solution(&mut path, &mut guide);
        Self {
            puzzle: puzzle.clone(),
            order,
            tuning,
            stage: Stage::Walking(path, guide),
            sought: 0,
        }
    }

    fn seeking(puzzle: &Classic, order: Order, tuning: Tuning, starts_there: bool) -> Self {
        let solver = Solver::whole(puzzle, 0, tuning);
        let stage = Stage::Seeking { solver, starts_there };
        Self { puzzle: puzzle.clone(), order, tuning, stage, sought: 0 }
    }
}

fn set_out(puzzle: &Classic, order: Order, solution: &Placement, tuning: Tuning) -> (Path, Guide) {
    let board = Board::new(puzzle, tuning).expect("the puzzle has a solution");
    let guide = if puzzle.piece().has_diagonals() {
        Guide::Queens(Pruner::new(&board, solution.clone()))
    } else {
        Guide::Rooks(Box::new(Rematcher::new(&board, solution)))
    };
    (Path::new(board, order), guide)
}

fn leave_solution(path: &mut Path, guide: &mut Guide) {
    if let Guide::Queens(pruner) = guide {
        pruner.note_solution(path);
    }
    path.leave();
}

fn walk_on(path: &mut Path, guide: &mut Guide) -> Option<Stop> {
    if path.is_solution() {
        let solution = path.placement();
        leave_solution(path, guide);
        return Some(Stop::Solution(solution));
    }
    let choice = match guide {
        Guide::Queens(pruner) => {
            if pruner.intervene(path) {
                return None;
            }
            path.find(|_| true)
        }
        Guide::Rooks(rematcher) => rematcher.choose(path),
    };
    match choice {
        Some(square) => path.push(square),
        None if path.pop() => {}
        None => return Some(Stop::End),
    }
    None
}

impl Search for Walk {
    type Outcome = Stop;

    fn work(&self) -> u64 {
        self.sought + if let Stage::Walking(path, _) = &self.stage { path.work } else { 0 }
    }

    fn step(&mut self) -> Option<Stop> {
        let (solver, starts_there) = match &mut self.stage {
            Stage::Walking(path, guide) => return walk_on(path, guide),
            Stage::Seeking { solver, starts_there } => (solver, *starts_there),
        };
        let verdict = solver.advance(1000);
        self.sought = solver.progress().work.max(self.sought + 1);
        let Verdict::Solved(solution) = verdict? else { return Some(Stop::Nowhere) };
        let (mut path, guide) = set_out(&self.puzzle, self.order, &solution, self.tuning);
        if starts_there {
            path.follow(&solution);
        }
        self.stage = Stage::Walking(path, guide);
        None
    }
}
