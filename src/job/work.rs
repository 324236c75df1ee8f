//! Puts the right search to work on a question, and has its claims verified.

use std::convert::identity;
use std::sync::Arc;

use super::explaining::Explaining;
use super::neighbour::Neighbour;
use super::report::PAST_THE_LAST;
use super::{Answer, Part, Question, Report, Request, Share, Tally};
use crate::count::{Census, Counted, RookPolynomials};
use crate::format::{self, Hints, link};
use crate::generate::{Adviser, Generator, Narrowing};
use crate::puzzle::Puzzle;
use crate::solve::{Board, Search, Solver, Verdict};
use crate::verify::{check_placement, check_reason, insist};

/// One share of the work on a request.
pub struct Job(Work);

enum Work {
    Solve(Puzzle, Box<Solver>),
    Count(Box<Census>, fn(Tally) -> Answer),
    Neighbour(Box<Neighbour>),
    Explain(Box<Explaining>),
    Polynomials(Box<RookPolynomials>),
    Compose(Box<dyn Search<Outcome = Puzzle> + Send>),
    Hint(Box<Adviser>),
    Read(Arc<Vec<u8>>, Hints),
    Link(Arc<str>),
}

impl Job {
    /// A budget that takes about a millisecond.
    pub const SLICE: u64 = 100_000;

    pub fn new(request: &Request, share: Share) -> Self {
        let Request { puzzle, question, method, seed } = request;
        let solving =
            || Work::Solve(puzzle.clone(), Box::new(Solver::new(puzzle, *method, *seed, share)));
        let census = |shard, blank| Box::new(Census::new(puzzle, Part { shard, share }, blank));
        Self(match question {
            Question::Solve => solving(),
            Question::Count { shard } => {
                Work::Count(census(*shard, Tally::default()), |tally| Answer::Count(tally.total))
            }
            Question::Heat => {
                let size = Some(puzzle.size()).filter(|&size| size <= Tally::LARGEST_MAP);
                let blank = size.map(Tally::with_map).unwrap_or_default();
                Work::Count(census(Share::WHOLE, blank), Answer::Heat)
            }
            Question::Explain { reason, effort } => {
                Work::Explain(Box::new(Explaining::new(puzzle, reason, *effort, *seed)))
            }
            Question::Polynomials => match Board::new(puzzle) {
                Ok(board) => Work::Polynomials(Box::new(RookPolynomials::new(&board))),
                Err(_) => solving(),
            },
            Question::Neighbour { from, order } => {
                Work::Neighbour(Box::new(Neighbour::new(puzzle, *order, from)))
            }
            Question::Generate { recipe, seed } => {
                Work::Compose(Box::new(Generator::new(*recipe, *seed)))
            }
            Question::MakeUnique(solution) => {
                Work::Compose(Box::new(Narrowing::new(puzzle, solution)))
            }
            Question::Hint(moves) => Work::Hint(Box::new(Adviser::new(puzzle, moves))),
            Question::Read { bytes, hints } => Work::Read(bytes.clone(), hints.clone()),
            Question::Link(fragment) => Work::Link(fragment.clone()),
        })
    }

    /// Does about `budget` more work.
    ///
    /// # Panics
    ///
    /// If the verifier rejects what a search claims: no answer is better than a wrong one.
    pub fn advance(&mut self, budget: u64) -> Report {
        match &mut self.0 {
            Work::Solve(puzzle, solver) => solve(puzzle, solver, budget),
            Work::Count(census, answer) => count(census, *answer, budget),
            Work::Explain(explaining) => explaining.advance(budget),
            Work::Neighbour(search) => alone(&mut **search, identity, budget),
            Work::Compose(search) => alone(&mut **search, Answer::Puzzle, budget),
            Work::Hint(adviser) => alone(&mut **adviser, Answer::Hint, budget),
            Work::Read(bytes, hints) => {
                Report::alone(0, 0.0, Some(Answer::Read(format::read(bytes, hints).into())))
            }
            Work::Link(fragment) => {
                let puzzle = link::parse(fragment).map_err(|error| error.to_string());
                Report::alone(0, 0.0, Some(Answer::Link(puzzle)))
            }
            Work::Polynomials(search) => {
                let answer = search
                    .advance(budget)
                    .map(|it| it.map_or(Answer::OutOfReach, Answer::Polynomials));
                Report::alone(search.work(), search.fraction(), answer)
            }
        }
    }
}

fn solve(puzzle: &Puzzle, solver: &mut Solver, budget: u64) -> Report {
    let (verdict, technique) = (solver.advance(budget), solver.technique());
    let answer = verdict.map(|verdict| match verdict {
        Verdict::Solved(placement) => {
            insist(check_placement(puzzle, &placement));
            Answer::Solved { placement, technique }
        }
        Verdict::Impossible(reason) => {
            insist(check_reason(puzzle, &reason));
            Answer::Impossible { reason, technique }
        }
    });
    Report { progress: solver.progress(), seen: 0, task: solver.task(), answer, draft: None }
}

fn count(census: &mut Census, answer: fn(Tally) -> Answer, budget: u64) -> Report {
    let (counted, mut progress) = (census.advance(budget), census.progress());
    let (task, answer) = match counted {
        None => (u64::from(!census.is_alone()), None),
        Some(Counted::Whole(tally)) => (0, Some(answer(tally))),
        Some(Counted::OutOfReach) => (0, Some(Answer::OutOfReach)),
        Some(Counted::Share(tally)) => {
            (progress.fraction, progress.found) = (1.0, tally.at_least());
            (PAST_THE_LAST, Some(answer(tally)))
        }
    };
    Report { progress, seen: census.seen(), task, answer, draft: None }
}

fn alone<T>(search: &mut dyn Search<Outcome = T>, answer: fn(T) -> Answer, budget: u64) -> Report {
    let answer = search.advance(budget).map(answer);
    Report::alone(search.work(), 0.0, answer)
}
