//! The `list` verb.

use std::io::Write;

use serde_json::json;

use super::arguments::{Arguments, Format, Turn};
use super::output::{Columns, Squares, print};
use super::run::Clock;
use super::solution::Printer;
use super::status::{Error, Status, tell};
use crate::job::{Job, Listing, Stop};
use crate::notation::{Reading, write_shape};

pub fn list(reading: &Reading, arguments: &Arguments) -> Result<Status, Error> {
    let puzzle = &reading.puzzle;
    let printer = Printer::new(reading, arguments, Format::line_for(puzzle))?;
    let shape = puzzle.shape();
    let clock = Clock::start(arguments.time_limit);
    let mut listing = Listing::new(puzzle).distinct(arguments.distinct);
    let most = arguments.limit.unwrap_or(u64::MAX);
    let mut is_cut_short = false;
    // In JSON, one board of many has one line for all its solutions.
    let line = arguments.turn.as_ref().filter(|_| arguments.json);
    print(|out| {
        if let Some(Turn { board, name, .. }) = line {
            write!(out, r#"{{"board":{board},"name":{},"solutions":["#, json!(name))?;
        }
        let mut printed = 0;
        // A grid may take far longer to draw than to find, so its squares count as work.
        let mut squares_drawn = 0;
        let mut flushed_at = 0;
        while printed < most && !is_cut_short {
            match listing.advance(Job::SLICE) {
                Some(Stop::End | Stop::Nowhere) => break,
                Some(Stop::Solution(placement)) => {
                    match printer.format() {
                        _ if printed == 0 => {}
                        Format::Grid | Format::Names => writeln!(out)?,
                        _ if line.is_some() => write!(out, ",")?,
                        Format::Columns | Format::Squares => {}
                    }
                    if printer.format() == Format::Grid {
                        // Wide grids would otherwise read as one square grid with gaps in it.
                        if shape.rows < shape.columns {
                            writeln!(out, "{}", write_shape(shape))?;
                        }
                        squares_drawn += shape.area();
                    }
                    match (arguments.json, printer.format()) {
                        (true, Format::Squares) => {
                            serde_json::to_writer(&mut *out, &Squares(&placement))?
                        }
                        (true, _) => serde_json::to_writer(&mut *out, &Columns(&placement))?,
                        (false, _) => printer.write(out, &placement)?,
                    }
                    if arguments.json && line.is_none() {
                        writeln!(out)?;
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
        let status = if is_cut_short { "undecided" } else { "complete" };
        line.map_or(Ok(()), |_| writeln!(out, r#"],"status":"{status}"}}"#))
    })?;
    if is_cut_short {
        tell("Undecided: the time limit came first. There may be more solutions.");
        return Ok(Status::Undecided);
    }
    Ok(Status::Answered)
}
