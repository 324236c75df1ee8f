//! The `list` verb.

use std::io::{self, Write};

use serde_json::json;

use super::arguments::{Arguments, Format, Turn};
use super::output::{Columns, Out, Squares, print};
use super::run::Clock;
use super::solution::Printer;
use super::status::{Error, Status, tell};
use crate::job::{Job, Listing, Stop};
use crate::notation::{Reading, write_shape};
use crate::puzzle::{Placement, Shape};

pub fn list(reading: &Reading, arguments: &Arguments) -> Result<Status, Error> {
    let puzzle = &reading.puzzle;
    let printer = Printer::new(reading, arguments, Format::line_for(puzzle))?;
    let layout = Layout { printer, shape: puzzle.shape(), arguments };
    // A grid may take far longer to draw than to find, so its squares count as work.
    let work_to_draw =
        if layout.printer.format() == Format::Grid { layout.shape.area() } else { 0 };
    let clock = Clock::start(arguments.time_limit);
    let mut listing = Listing::new(puzzle).distinct(arguments.distinct);
    let most = arguments.limit.unwrap_or(u64::MAX);
    let mut is_cut_short = false;
    print(|out| {
        layout.start(out)?;
        let (mut printed, mut flushed_at) = (0, 0);
        while printed < most && !is_cut_short {
            match listing.advance(Job::SLICE) {
                Some(Stop::End | Stop::Nowhere) => break,
                Some(Stop::Solution(placement)) => {
                    layout.write(out, &placement, printed == 0)?;
                    printed += 1;
                }
                None => {}
            }
            // Solutions that come slowly must not wait in the buffer.
            let work = listing.work() + printed * work_to_draw;
            if work - flushed_at >= Job::SLICE && printed < most {
                out.flush()?;
                flushed_at = work;
                is_cut_short = !clock.has_time();
            }
        }
        layout.end(out, is_cut_short)
    })?;
    if is_cut_short {
        tell("Undecided: the time limit came first. There may be more solutions.");
        return Ok(Status::Undecided);
    }
    Ok(Status::Answered)
}

/// What goes around and between the solutions.
struct Layout<'a> {
    printer: Printer<'a>,
    shape: Shape,
    arguments: &'a Arguments,
}

impl Layout<'_> {
    /// In JSON, one board of many has one line for all its solutions.
    fn shared_line(&self) -> Option<&Turn> {
        self.arguments.turn.as_ref().filter(|_| self.arguments.json)
    }

    fn start(&self, out: &mut Out) -> io::Result<()> {
        let Some(Turn { board, name, .. }) = self.shared_line() else { return Ok(()) };
        write!(out, r#"{{"board":{board},"name":{},"solutions":["#, json!(name))
    }

    fn write(&self, out: &mut Out, solution: &Placement, is_first: bool) -> io::Result<()> {
        if self.arguments.json {
            return self.write_array(out, solution, is_first);
        }
        let format = self.printer.format();
        if matches!(format, Format::Grid | Format::Names) && !is_first {
            writeln!(out)?;
        }
        // Wide grids would otherwise read as one square grid with gaps in it.
        if format == Format::Grid && self.shape.rows < self.shape.columns {
            writeln!(out, "{}", write_shape(self.shape))?;
        }
        self.printer.write(out, solution)
    }

    fn write_array(&self, out: &mut Out, solution: &Placement, is_first: bool) -> io::Result<()> {
        let shares_line = self.shared_line().is_some();
        if shares_line && !is_first {
            write!(out, ",")?;
        }
        match self.printer.format() {
            Format::Squares => serde_json::to_writer(&mut *out, &Squares(solution))?,
            _ => serde_json::to_writer(&mut *out, &Columns(solution))?,
        }
        if shares_line { Ok(()) } else { writeln!(out) }
    }

    fn end(&self, out: &mut Out, is_cut_short: bool) -> io::Result<()> {
        let status = if is_cut_short { "undecided" } else { "complete" };
        self.shared_line().map_or(Ok(()), |_| writeln!(out, r#"],"status":"{status}"}}"#))
    }
}
