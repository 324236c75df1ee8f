//! The `npieces` command line.

mod arguments;
mod check;
mod conclusion;
mod convert;
mod count;
mod digits;
mod every_board;
mod explain;
mod generate;
mod hint;
mod input;
mod list;
mod marking;
mod method;
mod output;
mod proof;
mod run;
mod solution;
mod solve;
mod stats;
mod status;
mod task;
mod terminal;
mod timing;
mod values;

use std::process::ExitCode;
use std::time::Instant;

use arguments::Arguments;
use input::Source;
use status::{Error, Status, tell};
use task::Task;
use values::Verb;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let status = answer(&mut Arguments::from_env()).unwrap_or_else(|error| {
        tell(format_args!("error: {error}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn answer(arguments: &mut Arguments) -> Result<Status, Error> {
    let (verb, command) = arguments.verb_and_command();
    let start = Instant::now();
    arguments.check_flags(verb).map_err(Error::Input)?;
    if let Some(note) = arguments.unused_format(verb) {
        tell(format_args!("note: {note}"));
    }
    if verb == Verb::Generate {
        return generate::generate(command, arguments);
    }
    let source = Source::load(arguments).map_err(Error::Input)?;
    let answers = check::load_answers(arguments);
    let options = arguments.options();
    if let Source::File(input) = &source
        && arguments.wants_every_board()
    {
        let boards = input.read_all(&options).map_err(Error::Input)?;
        return every_board::run(boards, &source, &answers, arguments);
    }
    let task = Task::new(source.read(&options), &source, arguments)?;
    // The text of a huge board takes as much memory as its search.
    drop(source);
    match task {
        Task::Board(reading) if arguments.time_phases => {
            timing::time_phases(reading.puzzle, start.elapsed().as_secs_f64(), arguments)
        }
        task => task.run(&answers, arguments),
    }
}
