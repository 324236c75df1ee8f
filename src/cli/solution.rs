//! Prints a solution in the format that the flags ask for.

use std::io::{self, Write};

use super::arguments::{Arguments, Format};
use super::output::{Columns, Out};
use super::status::Error;
use crate::notation::{grid, pairs};
use crate::puzzle::{Placement, Puzzle};

pub struct Printer<'a> {
    puzzle: &'a Puzzle,
    format: Format,
    queen_letter: char,
}

impl<'a> Printer<'a> {
    /// Refuses a format that cannot hold a solution, so that no search is spent on it.
    pub fn new(puzzle: &'a Puzzle, arguments: &Arguments, default: Format) -> Result<Self, Error> {
        let format = if arguments.json {
            Format::line_for(puzzle)
        } else {
            arguments.format.unwrap_or(default)
        };
        if format == Format::Columns && !puzzle.has_one_to_a_row() {
            return Err(Error::Input(
                "--format columns needs one piece in every row, which these rules do not ask for; \
                 use --format squares"
                    .into(),
            ));
        }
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
            Format::Squares => writeln!(out, "{}", pairs::write(solution)),
            Format::Grid => {
                out.write_all(grid::draw(self.puzzle, Some(solution), self.queen_letter).as_bytes())
            }
        }
    }
}

impl Format {
    /// The usual way to put a solution on one line, and the only way in JSON.
    pub fn line_for(puzzle: &Puzzle) -> Self {
        if puzzle.is_classic() { Self::Columns } else { Self::Squares }
    }
}
