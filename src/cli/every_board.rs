//! `--board all`, which runs the verb on each board of a file.

use std::io::Write;

use serde_json::json;

use super::arguments::{Arguments, Turn};
use super::check::AnswerFile;
use super::input::{Boards, Source};
use super::output::{print, print_json};
use super::status::{Error, Status, tell};
use super::task::Task;
use super::terminal::progress_line;

/// The first that any board ends with is the status of the whole.
const PRECEDENCE: [Status; 3] = [Status::BadInput, Status::Undecided, Status::Impossible];

/// A board that is bad input does not stop the rest.
pub fn run(
    boards: Boards,
    source: &Source,
    answers: &[AnswerFile],
    arguments: &mut Arguments,
) -> Result<Status, Error> {
    let count = boards.len();
    let bar = progress_line("{wide_bar} {pos} of {len} boards");
    bar.set_length(count as u64);
    let mut statuses = Vec::new();
    for (board, (name, reading)) in (1..).zip(boards) {
        let turn = Turn { board, name: Some(name).filter(|it| !it.is_empty()), boards: count };
        if !arguments.json {
            let name = turn.name.iter().map(|it| format!(": {it}")).collect::<String>();
            print(|out| writeln!(out, "{}Board {board}{name}", if board > 1 { "\n" } else { "" }))?;
        }
        arguments.turn = Some(turn);
        statuses.push(
            match Task::new(reading, source, arguments).and_then(|it| it.run(answers, arguments)) {
                Err(Error::Input(error)) => {
                    tell(format_args!("error: board {board}: {error}"));
                    if arguments.json {
                        print_json(&json!({ "status": "error", "error": error }), arguments)?;
                    }
                    Status::BadInput
                }
                status => status?,
            },
        );
        bar.inc(1);
    }
    Ok(PRECEDENCE.into_iter().find(|it| statuses.contains(it)).unwrap_or(Status::Answered))
}
