//! The `solve` verb.

use std::io::Write;

use serde::Serialize;

use super::arguments::{Arguments, Format};
use super::output::{Columns, print, write_json};
use super::run::run;
use super::status::{Error, Status, tell};
use crate::format::grid;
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
    let too_large = |error| Error::Input(format!("{error}; use --format columns"));
    if arguments.format == Format::Grid && !arguments.json {
        grid::check_size(&puzzle).map_err(too_large)?;
    }
    let request =
        Request { method: arguments.method, seed: arguments.seed, ..Request::new(puzzle) };
    let answer = run(&request, arguments);

    let (exit, status, placement, method) = match &answer {
        Some(Answer::Solved { placement, technique }) => {
            (Status::Answered, "solved", Some(placement), technique.name())
        }
        Some(Answer::Impossible { reason, technique }) => {
            tell(format_args!("No solution. {reason}"));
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
    } else if let (Some(placement), Format::Columns) = (placement, arguments.format) {
        print(|out| Columns(placement).write_line(out))?;
    } else if placement.is_some() {
        let text =
            grid::write(&request.puzzle, placement, arguments.queen_letter).map_err(too_large)?;
        print(|out| out.write_all(text.as_bytes()))?;
    }
    Ok(exit)
}
