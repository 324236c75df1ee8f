//! The `solve` verb.

use serde::Serialize;

use super::arguments::{Arguments, Format};
use super::output::{Columns, print, write_json};
use super::run::run;
use super::solution::Printer;
use super::status::{Error, Status, tell};
use crate::job::{Answer, Method, Request};
use crate::puzzle::Puzzle;

#[derive(Serialize)]
struct Json<'a> {
    status: &'static str,
    columns: Option<Columns<'a>>,
    /// The search that decided, or the method that was asked for if none did.
    method: &'static str,
}

pub fn solve(puzzle: Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let request =
        Request { method: arguments.method, seed: arguments.seed, ..Request::new(puzzle) };
    let printer = Printer::new(&request.puzzle, arguments, Format::Grid)?;
    let answer = run(&request, arguments);

    let (exit, status, placement, method) = match &answer {
        Some(Answer::Solved { placement, technique }) => {
            (Status::Answered, "solved", Some(placement), technique.name())
        }
        Some(Answer::Impossible { reason, technique }) => {
            tell(format_args!("No solution. {}", reason.sentence(&request.puzzle)));
            (Status::Impossible, "impossible", None, technique.name())
        }
        _ => {
            tell("Undecided: the time limit came first. There may still be a solution.");
            let method = if request.method == Method::Auto { "auto" } else { "backtrack" };
            (Status::Undecided, "undecided", None, method)
        }
    };
    if arguments.json {
        print(|out| write_json(out, &Json { status, columns: placement.map(Columns), method }))?;
    } else if let Some(placement) = placement {
        print(|out| printer.write(out, placement))?;
    }
    Ok(exit)
}
