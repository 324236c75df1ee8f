//! The `list` verb.

use std::io::Write;

use super::arguments::{Arguments, Format};
use super::output::{Columns, Squares, print, write_json};
use super::run::Clock;
use super::solution::Printer;
use super::status::{Error, Status, tell};
use crate::job::{Job, Listing, Stop};
use crate::notation::write_shape;
use crate::puzzle::Puzzle;

pub fn list(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let printer = Printer::new(puzzle, arguments, Format::line_for(puzzle))?;
    let shape = puzzle.shape();
    let clock = Clock::start(arguments.time_limit);
    let mut listing = Listing::new(puzzle);
    let most = arguments.limit.unwrap_or(u64::MAX);
    let mut is_cut_short = false;
    print(|out| {
        let mut printed = 0;
        // A grid may take far longer to draw than to find, so its squares count as work.
        let mut squares_drawn = 0;
        let mut flushed_at = 0;
        while printed < most && !is_cut_short {
            match listing.advance(Job::SLICE) {
                Some(Stop::End | Stop::Nowhere) => break,
                Some(Stop::Solution(placement)) => {
                    if printer.format() == Format::Grid {
                        if printed > 0 {
                            writeln!(out)?;
                        }
                        // Wide grids would otherwise read as one square grid with gaps in it.
                        if shape.rows < shape.columns {
                            writeln!(out, "{}", write_shape(shape))?;
                        }
                        squares_drawn += shape.area();
                    }
                    match (arguments.json, printer.format()) {
                        (true, Format::Squares) => write_json(out, &Squares(&placement))?,
                        (true, _) => write_json(out, &Columns(&placement))?,
                        (false, _) => printer.write(out, &placement)?,
                    }
                    printed += 1;
                }
                None => {}
            }
            // Solutions that come slowly must not wait in the buffer.
            let work = listing.work() + squares_drawn;
            if work - flushed_at >= Job::SLICE && printed < most {
                out.flush()?;
                flushed_at = work;
                is_cut_short = !clock.has_time();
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
