//! `--time-phases`, which lets `make bench` tell reading from solving. It is no part of the manual.

use std::hint::black_box;
use std::time::Instant;

use serde_json::json;

use super::arguments::Arguments;
use super::output::print_json;
use super::run::run;
use super::status::{Error, Status};
use crate::job::{Answer, Question};
use crate::puzzle::Puzzle;
use crate::verify::{check_placement, check_reason};

/// Solving includes one verification, as it always does.
pub fn time_phases(puzzle: Puzzle, read: f64, arguments: &Arguments) -> Result<Status, Error> {
    let request = Question::SOLVE.about(&puzzle);
    let (answer, solve) = best_of_five(|| run(&request, arguments));
    let (_, verify) = best_of_five(|| match &answer {
        Some(Answer::Solved { placement, .. }) => check_placement(&puzzle, placement),
        Some(Answer::Impossible { reason, .. }) => check_reason(&puzzle, reason),
        _ => Ok(()),
    });
    print_json(&json!({"read": read, "solve": solve, "verify": verify}), arguments)?;
    Ok(Status::Answered)
}

fn best_of_five<T>(mut task: impl FnMut() -> T) -> (T, f64) {
    let runs = (0..5).map(|_| {
        let start = Instant::now();
        (black_box(task()), start.elapsed())
    });
    let (result, least) = runs.min_by_key(|run| run.1).expect("there are five runs");
    (result, least.as_secs_f64())
}
