//! The jobs of the classic searches, which share long work among portions.

use super::report::PAST_THE_LAST;
use super::{Answer, Draft, Job, Method, Part, Portion, Question, Report, Tally};
use crate::classic::count::{CountScheduler, Counted, RookPolynomials};
use crate::classic::explain::Explainer;
use crate::classic::solve::{Board, Solver};
use crate::puzzle::Classic;
use crate::search::{Search, Tuning};

pub fn job(puzzle: &Classic, question: &Question, portion: Portion, tuning: Tuning) -> Job {
    let scheduler =
        |shard, blank| CountScheduler::new(puzzle, Part { shard, portion }, blank, tuning);
    match question {
        Question::Count { shard } => {
            counting(scheduler(*shard, Tally::default()), |tally| Answer::Count(tally.total))
        }
        Question::Heat => {
            let shape = Some(puzzle.shape()).filter(|it| it.longest() <= Tally::LARGEST_MAP);
            let blank = shape.map(Tally::with_map).unwrap_or_default();
            counting(scheduler(Portion::WHOLE, blank), Answer::Heat)
        }
        Question::Explain { reason, effort, seed } => {
            explaining(Explainer::new(puzzle, reason.clone(), *effort, *seed, tuning))
        }
        Question::Polynomials if let Ok(board) = Board::new(puzzle, tuning) => {
            let mut search = RookPolynomials::new(&board);
            Job::of(move |budget| {
                let found = search.advance(budget);
                let answer = found.map(|it| it.map_or(Answer::OutOfReach, Answer::Polynomials));
                Report::alone(search.work(), search.fraction(), answer)
            })
        }
        // The pins attack each other, which the solver will say.
        Question::Polynomials => {
            solving(puzzle.clone(), Solver::new(puzzle, Method::Auto, 0, portion, tuning))
        }
        Question::Solve { method, seed } => {
            solving(puzzle.clone(), Solver::new(puzzle, *method, *seed, portion, tuning))
        }
        _ => unreachable!("the other questions are alike for all rules"),
    }
}

fn solving(puzzle: Classic, mut solver: Solver) -> Job {
    Job::of(move |budget| {
        let verdict = solver.advance(budget);
        let answer = verdict.map(|it| Answer::verified(&puzzle, it, solver.algorithm()));
        Report { progress: solver.progress(), seen: 0, task: solver.task(), answer, draft: None }
    })
}

fn counting(mut scheduler: CountScheduler, answer: fn(Tally) -> Answer) -> Job {
    Job::of(move |budget| {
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
    })
}

fn explaining(mut explainer: Explainer) -> Job {
    let mut reported = 0;
    Job::of(move |budget| {
        let answer = explainer.advance(budget).map(|it| Answer::Explained(it.into()));
        let is_due = answer.is_none() && explainer.revision() > reported;
        reported = explainer.revision();
        let draft = is_due.then(|| Draft::Explanation(explainer.explanation().clone().into()));
        Report { draft, ..Report::alone(explainer.work(), explainer.fraction(), answer) }
    })
}
