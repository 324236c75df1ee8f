//! Runs a verb on one board.

use super::arguments::Arguments;
use super::check::AnswerFile;
use super::input::{Source, complete};
use super::status::{Error, Status};
use super::values::Verb;
use super::{check, convert, count, explain, hint, list, solve};
use crate::notation::{ReadOptions, Reading};
use crate::puzzle::Goal;

pub enum Task {
    Board(Box<Reading>),
    /// The count for a number of pieces that makes no puzzle.
    Count(u8),
}

impl Task {
    /// From what the source has given, which it may be asked for again.
    pub fn new(
        reading: Result<Reading, String>,
        source: &Source,
        arguments: &Arguments,
    ) -> Result<Self, Error> {
        let count = || {
            let options = arguments.options();
            let board = arguments.turn.as_ref().map(|it| it.board).or(options.board);
            let reading =
                source.read(&ReadOptions { board, goal: Some(Goal::Most), ..options }).ok()?;
            count::of_extreme_number(&complete(reading, arguments).ok()?.puzzle, arguments)
        };
        let is_counting =
            arguments.verb_and_command().0 == Verb::Count && arguments.pieces.is_some();
        match reading.and_then(|it| complete(it, arguments)) {
            Ok(reading) => Ok(Self::Board(reading.into())),
            Err(_) if is_counting && let Some(count) = count() => Ok(Self::Count(count)),
            Err(error) => Err(Error::Input(error)),
        }
    }

    pub fn run(self, answers: &[AnswerFile], arguments: &Arguments) -> Result<Status, Error> {
        let reading = match self {
            Self::Board(reading) => reading,
            Self::Count(count) => return count::print_known(count, arguments),
        };
        match arguments.verb_and_command().0 {
            Verb::Explain => explain::explain(reading.puzzle, arguments),
            Verb::Count => count::count(reading.puzzle, arguments),
            Verb::List => list::list(&reading, arguments),
            Verb::Check => check::check(&reading.puzzle, answers, arguments),
            Verb::Solve => solve::solve(&reading, arguments),
            Verb::Convert => convert::convert(&reading.puzzle, arguments),
            Verb::Hint => hint::hint(&reading.puzzle, arguments),
            Verb::Generate => unreachable!("it reads no board"),
        }
    }
}
