//! The jobs of the searches on groups. Each runs in one portion.

use std::sync::Arc;

use super::{Algorithm, Answer, Draft, Job, Portion, Question, Report, Tally};
use crate::general::count::{Aim, Counter, PolynomialSearch};
use crate::general::explain::Explainer;
use crate::general::{Model, Solver};
use crate::puzzle::{Explanation, General, Puzzle, Reason, Unblock};
use crate::search::{Search, Tuning, Verdict};
use crate::verify::{check_pieces, check_placement, check_unblocking, insist};

pub fn job(puzzle: &General, question: &Question, tuning: Tuning) -> Job {
    if let Question::Explain { reason, effort, seed } = question {
        return explaining(puzzle.clone(), Explainer::new(puzzle, reason.clone(), *effort, *seed));
    }
    let model = match Model::new(puzzle) {
        Ok(model) => Arc::new(model.tuned(tuning)),
        Err(reason) => return with_attacking_pins(puzzle, reason, question),
    };
    // Of the most pieces, it is asked to count only where the pins leave no square.
    let wanted = puzzle.pieces_or_pins();
    let counter = |aim| Counter::new(puzzle, model.clone(), wanted, aim);
    let total = |tally: Tally| Answer::Count(tally.total);
    match question {
        Question::Solve { method, seed } => {
            solving(puzzle.clone(), Solver::new(model, puzzle.piece_count(), *method, *seed))
        }
        Question::Polynomials => {
            let mut search = PolynomialSearch::new(puzzle, model);
            Job::of(move |budget| {
                let answer = search.advance(budget).map(Answer::Polynomials);
                Report::alone(search.work(), search.fraction(), answer)
            })
        }
        Question::Count { shard: Portion::WHOLE } => counting(counter(Aim::Total), total),
        Question::Count { shard } => counting(counter(Aim::Shard(*shard)), total),
        Question::Heat => {
            let is_mapped = puzzle.shape().longest() <= Tally::LARGEST_MAP;
            counting(counter(if is_mapped { Aim::Heat } else { Aim::Total }), Answer::Heat)
        }
        _ => unreachable!("the other questions are alike for all rules"),
    }
}

fn with_attacking_pins(puzzle: &Puzzle, reason: Reason, question: &Question) -> Job {
    let answer = match question {
        Question::Count { .. } => Answer::Count(0_u8.into()),
        Question::Heat => Answer::Heat(Tally::with_map(puzzle.shape())),
        _ => Answer::verified(puzzle, Verdict::Impossible(reason), Algorithm::Rules),
    };
    Job::at_once(move || answer.clone())
}

fn solving(puzzle: General, mut solver: Solver) -> Job {
    let mut reported = None;
    Job::of(move |budget| {
        let answer =
            solver.advance(budget).map(|it| Answer::verified(&puzzle, it, solver.algorithm()));
        let bounds @ [_, at_most] = solver.optimiser.bounds();
        let is_open_ended = answer.is_none() && puzzle.piece_count().is_none();
        let draft = (is_open_ended && reported.replace(bounds) != Some(bounds)).then(|| {
            let placement = solver.optimiser.best();
            insist(check_placement(&puzzle, &placement));
            Draft::Best { placement, at_most }
        });
        let mut report = Report::alone(solver.work(), solver.optimiser.fraction(), answer);
        report.progress.stats = solver.stats();
        Report { draft, ..report }
    })
}

fn counting(mut counter: Counter, answer: fn(Tally) -> Answer) -> Job {
    Job::of(move |budget| {
        let answer = counter.advance(budget).map(answer);
        Report { progress: counter.progress(), answer, ..Report::default() }
    })
}

fn explaining(puzzle: General, mut explainer: Explainer) -> Job {
    let mut reported = 0;
    Job::of(move |budget| {
        let answer = explainer.advance(budget).map(|it| Answer::Explained(verified(&puzzle, it)));
        let is_due = answer.is_none() && explainer.revision > reported;
        reported = explainer.revision;
        let draft =
            is_due.then(|| Draft::Explanation(verified(&puzzle, explainer.explanation.clone())));
        Report { draft, ..Report::alone(explainer.work(), explainer.fraction(), answer) }
    })
}

fn verified(puzzle: &Puzzle, explanation: Explanation) -> Box<Explanation> {
    let Explanation { most, unblock, .. } = &explanation;
    let ruled = if most.ignores_pins { puzzle.without_pins() } else { puzzle.clone() };
    insist(check_pieces(&ruled, &Vec::from_iter(most.pieces.squares())));
    if let Unblock::Squares { squares, solution, .. } = unblock {
        insist(check_unblocking(puzzle, squares, solution));
    }
    explanation.into()
}
