//! The `list` verb.

use std::io::Write;
use std::time::Instant;

use super::arguments::Arguments;
use super::output::{Columns, print, write_json};
use super::status::{Error, Status, tell};
use crate::job::{Job, Listing, Stop};
use crate::puzzle::Puzzle;

pub fn list(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let (start, mut listing) = (Instant::now(), Listing::new(puzzle));
    let (mut left, mut is_cut_short) = (arguments.limit.unwrap_or(u64::MAX), false);
    print(|out| {
        let mut flushed_at = 0;
        while left > 0 && !is_cut_short {
            match listing.advance(Job::SLICE) {
                Some(Stop::End | Stop::Nowhere) => break,
                Some(Stop::Solution(placement)) => {
                    let columns = Columns(&placement);
                    if arguments.json {
                        write_json(out, &columns)
                    } else {
                        columns.write_line(out)
                    }?;
                    left -= 1;
                }
                None => {}
            }
            // Solutions that come slowly must not wait in the buffer.
            if listing.work() - flushed_at >= Job::SLICE && left > 0 {
                out.flush()?;
                flushed_at = listing.work();
                is_cut_short = arguments.time_limit.is_some_and(|limit| start.elapsed() >= limit);
            }
        }
        Ok(())
    })?;
    if is_cut_short {
        tell("Undecided: the time limit came first. There may be more solutions.");
        return Ok(Status::Undecided);
    }
    Ok(Status::Answered)
}
