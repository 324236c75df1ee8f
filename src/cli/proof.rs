//! `--proof`, which streams a proof for VeriPB to a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::arguments::Arguments;
use super::run::Clock;
use super::status::{Error, tell};
use crate::job::{Answer, Conclusion, Job, Proving, Question};
use crate::notation::{Subject, WriteError, opb, printable};
use crate::puzzle::{Goal, Puzzle, Reason};
use crate::words::counted;

const TOO_LATE: &str = "the time limit came first";

pub struct ProofFile<'a> {
    path: &'a Path,
    puzzle: &'a Puzzle,
}

impl<'a> ProofFile<'a> {
    /// Refuses what could have no proof, so that no search is spent on it.
    pub fn new(path: &'a Path, puzzle: &'a Puzzle, arguments: &Arguments) -> Result<Self, Error> {
        if let Err(error @ WriteError::TooLarge(..)) =
            opb::NOTATION.check(Subject::new(puzzle, None))
        {
            return Err(Error::Input(format!("--proof needs a formula, and {error}")));
        }
        let is_the_input =
            |input: &Path| Some(input.canonicalize().ok()? == path.canonicalize().ok()?);
        if path == "-" || arguments.file.as_deref().and_then(is_the_input) == Some(true) {
            return Err(Error::Input("--proof needs a file of its own".into()));
        }
        Ok(Self { path, puzzle })
    }

    /// Says what it has proven, or why there is no proof. Returns whether there is one.
    pub fn write(&self, conclusion: &Conclusion, clock: &mut Clock) -> Result<bool, Error> {
        let name = printable(&self.path.to_string_lossy(), 200);
        let (puzzle, reason) = match self.claim(conclusion, clock) {
            Ok(claim) => claim,
            Err(cause) => return Ok(no_proof(cause)),
        };
        let streamed = File::create(self.path).and_then(|file| {
            let streamed = stream(Proving::new(&puzzle, &reason), file, clock);
            // The path may be a pipe, which has to stay.
            if !matches!(streamed, Ok(true)) && self.path.is_file() {
                fs::remove_file(self.path)?;
            }
            streamed
        });
        if !streamed.map_err(|error| Error::Input(format!("cannot write {name}: {error}")))? {
            return Ok(no_proof(TOO_LATE));
        }
        let pieces = puzzle.pieces_or_pins();
        let number = if self.puzzle.goal() == Goal::Most {
            format!(" --pieces {pieces}")
        } else {
            String::new()
        };
        tell(format_args!(
            "{name} proves that there is no solution with {}. VeriPB checks it against the formula of convert --to opb{number}.",
            counted(pieces, puzzle.piece().name())
        ));
        Ok(true)
    }

    /// The impossible puzzle with its reason, or why there is none.
    fn claim(
        &self,
        conclusion: &Conclusion,
        clock: &mut Clock,
    ) -> Result<(Puzzle, Reason), &'static str> {
        match conclusion {
            _ if !clock.has_time() => Err(TOO_LATE),
            // A formula needs a number. Where the goal is the most, not even the pins fit.
            Conclusion::Impossible { reason, .. } => {
                let pins = self.puzzle.pins().iter().collect();
                Ok((self.puzzle.with_as_many_as(&pins), reason.clone()))
            }
            Conclusion::Solved { placement, .. } if self.puzzle.goal() == Goal::Most => {
                let fuller = self
                    .puzzle
                    .with_one_more_than(placement.len())
                    .ok_or("every square has a piece")?;
                match clock.run(&Question::SOLVE.about(&fuller), Some(1)) {
                    Ok(Answer::Impossible { reason, .. }) => Ok((fuller, reason)),
                    _ => Err(TOO_LATE),
                }
            }
            Conclusion::Solved { .. } => Err("the board has a solution"),
            Conclusion::BestFound { .. } | Conclusion::Undecided | Conclusion::GaveUp => {
                Err("the board is undecided")
            }
        }
    }
}

fn no_proof(cause: &str) -> bool {
    tell(format_args!("There is no proof, since {cause}."));
    false
}

/// Returns whether it came to the end in time.
fn stream(mut proving: Proving, mut file: File, clock: &mut Clock) -> io::Result<bool> {
    loop {
        let (text, is_last) = proving.advance(Job::SLICE);
        file.write_all(text.as_bytes())?;
        if is_last || !clock.tick(proving.progress()) {
            return Ok(is_last);
        }
    }
}
