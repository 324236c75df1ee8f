//! Puts the right search to work on a question, and has its claims verified.

use std::convert::identity;
use std::sync::Arc;

use super::composing::Composing;
use super::explaining::Explaining;
use super::neighbour::Neighbour;
use super::report::PAST_THE_LAST;
use super::{Answer, Part, Portion, Question, Report, Request, Tally};
use crate::classic::count::{CountScheduler, Counted, RookPolynomials};
use crate::classic::solve::{Board, Solver};
use crate::deduce::HintSearch;
use crate::format::{self, ReadOptions, link};
use crate::generate::{Generator, MakeUnique};
use crate::puzzle::{Classic, Puzzle, Rules};
use crate::search::{Search, Verdict};
use crate::verify::{check_placement, check_reason, insist};

/// One portion of the work on a request.
pub struct Job(Work);

enum Work {
    Solve(Classic, Box<Solver>),
    Count(Box<CountScheduler>, fn(Tally) -> Answer),
    Explain(Box<Explaining>),
    Polynomials(Box<RookPolynomials>),
    /// A search with no portions and no progress to tell, which verifies its own answer.
    Plain(Box<dyn Search<Outcome = Answer> + Send>),
    Hint(Box<HintSearch>),
    Read(Arc<Vec<u8>>, ReadOptions),
    Link(Arc<str>),
}

impl Job {
    /// A budget that takes about a millisecond.
    pub const SLICE: u64 = 100_000;

    pub fn new(request: &Request, portion: Portion) -> Self {
        match request.puzzle.rules() {
            Rules::Classic(classic) => Self::classic(&classic, request, portion),
            Rules::General(_) => todo!(),
        }
    }

    fn classic(puzzle: &Classic, request: &Request, portion: Portion) -> Self {
        let Request { question, method, seed, .. } = request;
        let solving =
            || Work::Solve(puzzle.clone(), Box::new(Solver::new(puzzle, *method, *seed, portion)));
        let scheduler =
            |shard, blank| Box::new(CountScheduler::new(puzzle, Part { shard, portion }, blank));
        Self(match question {
            Question::Solve => solving(),
            Question::Count { shard } => {
                Work::Count(scheduler(*shard, Tally::default()), |tally| Answer::Count(tally.total))
            }
            Question::Heat => {
                let size = Some(puzzle.size()).filter(|&size| size <= Tally::LARGEST_MAP);
                let blank = size.map(Tally::with_map).unwrap_or_default();
                Work::Count(scheduler(Portion::WHOLE, blank), Answer::Heat)
            }
            Question::Explain { reason, effort } => {
                Work::Explain(Box::new(Explaining::new(puzzle, reason, *effort, *seed)))
            }
            Question::Polynomials => match Board::new(puzzle) {
                Ok(board) => Work::Polynomials(Box::new(RookPolynomials::new(&board))),
                Err(_) => solving(),
            },
            Question::Neighbour { from, order } => {
                Work::Plain(Box::new(Neighbour::new(puzzle, *order, from)))
            }
            Question::Generate { recipe, seed } => {
                Work::Plain(Box::new(Composing::new(Generator::new(*recipe, *seed), None)))
            }
            Question::MakeUnique(solution) => {
                let search = MakeUnique::new(puzzle, solution);
                Work::Plain(Box::new(Composing::new(search, Some(solution.clone()))))
            }
            Question::Hint(moves) => Work::Hint(Box::new(HintSearch::new(puzzle, moves))),
            Question::Read { bytes, options } => Work::Read(bytes.clone(), options.clone()),
            Question::Link(fragment) => Work::Link(fragment.clone()),
        })
    }

    /// Takes a slice, and more for as long as `goes_on` says so. The report stands for them all.
    pub fn advance_while(&mut self, mut goes_on: impl FnMut() -> bool) -> Report {
        let mut report = self.advance(Self::SLICE);
        while !report.is_final() && goes_on() {
            report.update(self.advance(Self::SLICE));
        }
        report
    }

    /// Does about `budget` more work.
    ///
    /// # Panics
    ///
    /// If the verifier rejects what a search claims: no answer is better than a wrong one.
    pub fn advance(&mut self, budget: u64) -> Report {
        match &mut self.0 {
            Work::Solve(puzzle, solver) => solve(puzzle, solver, budget),
            Work::Count(scheduler, answer) => count(scheduler, *answer, budget),
            Work::Explain(explaining) => explaining.advance(budget),
            Work::Plain(search) => alone(&mut **search, identity, budget),
            Work::Hint(search) => alone(&mut **search, Answer::Hint, budget),
            Work::Read(bytes, options) => {
                Report::alone(0, 0.0, Some(Answer::Read(format::read(bytes, options).into())))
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
    let verdict = solver.advance(budget);
    let technique = solver.technique();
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

fn count(scheduler: &mut CountScheduler, answer: fn(Tally) -> Answer, budget: u64) -> Report {
    let counted = scheduler.advance(budget);
    let mut progress = scheduler.progress();
    let (task, answer) = match counted {
        None => (u64::from(!scheduler.is_alone()), None),
        Some(Counted::Whole(tally)) => (0, Some(answer(tally))),
        Some(Counted::OutOfReach) => (0, Some(Answer::OutOfReach)),
        Some(Counted::Portion(tally)) => {
            progress.fraction = 1.0;
            progress.found = tally.at_least();
            (PAST_THE_LAST, Some(answer(tally)))
        }
    };
    Report { progress, seen: scheduler.seen(), task, answer, draft: None }
}

fn alone<T>(search: &mut dyn Search<Outcome = T>, answer: fn(T) -> Answer, budget: u64) -> Report {
    let answer = search.advance(budget).map(answer);
    Report::alone(search.work(), 0.0, answer)
}
