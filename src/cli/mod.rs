//! The `npieces` command line.

mod arguments;
mod check;
mod conclusion;
mod convert;
mod count;
mod digits;
mod explain;
mod generate;
mod hint;
mod input;
mod list;
mod method;
mod output;
mod run;
mod solution;
mod solve;
mod stats;
mod status;
mod timing;
mod values;

use std::process::ExitCode;
use std::time::Instant;

use arguments::Arguments;
use status::{Error, Status, tell};
use values::Verb;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let status = answer(&Arguments::from_env()).unwrap_or_else(|error| {
        tell(format_args!("error: {error}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn answer(arguments: &Arguments) -> Result<Status, Error> {
    let (verb, command) = arguments.verb_and_command();
    let start = Instant::now();
    arguments.check_flags(verb).map_err(Error::Input)?;
    if let Some(note) = arguments.unused_format(verb) {
        tell(format_args!("note: {note}"));
    }
    let puzzle = || input::read_puzzle(arguments, command, verb).map_err(Error::Input);
    if arguments.time_phases {
        let puzzle = puzzle()?;
        return timing::time_phases(puzzle, start.elapsed().as_secs_f64(), arguments);
    }
    match verb {
        Verb::Explain => explain::explain(puzzle()?, arguments),
        Verb::Count => count::count(puzzle()?, arguments),
        Verb::List => list::list(&puzzle()?, arguments),
        Verb::Check => check::check(puzzle, arguments),
        Verb::Solve => solve::solve(&puzzle()?, arguments),
        Verb::Convert => convert::convert(&puzzle()?, arguments),
        Verb::Hint => hint::hint(&puzzle()?, arguments),
        Verb::Generate => generate::generate(command, arguments),
    }
}
