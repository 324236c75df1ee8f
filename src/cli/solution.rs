//! Prints a solution in the format that the flags ask for.

use std::io::{self, Write};

use super::arguments::{Arguments, Format};
use super::output::{Columns, Out};
use super::status::Error;
use crate::format::grid;
use crate::puzzle::{Placement, Puzzle};

pub struct Printer<'a> {
    puzzle: &'a Puzzle,
    format: Format,
    queen_letter: char,
}

impl<'a> Printer<'a> {
    /// Refuses a board that is too large for a grid, so that no search is spent on it.
    pub fn new(puzzle: &'a Puzzle, arguments: &Arguments, default: Format) -> Result<Self, Error> {
        // JSON holds columns, whatever the format.
        let format =
            if arguments.json { Format::Columns } else { arguments.format.unwrap_or(default) };
        if format == Format::Grid {
            grid::check_size(puzzle)
                .map_err(|error| Error::Input(format!("{error}; use --format columns")))?;
        }
        Ok(Self { puzzle, format, queen_letter: arguments.queen_letter })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn write(&self, out: &mut Out, solution: &Placement) -> io::Result<()> {
        match self.format {
            Format::Columns => Columns(solution).write_line(out),
            Format::Grid => {
                let text = grid::write(self.puzzle, Some(solution), self.queen_letter);
                out.write_all(text.expect("the size has been checked").as_bytes())
            }
        }
    }
}
