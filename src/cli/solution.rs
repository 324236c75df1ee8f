//! Prints a solution in the format that the flags ask for.

use std::io::{self, Write};

use super::arguments::{Arguments, Format};
use super::output::{Columns, Out};
use super::status::Error;
use crate::notation::{Names, Reading, grid, pairs};
use crate::puzzle::{Placement, Puzzle};

pub struct Printer<'a> {
    puzzle: &'a Puzzle,
    names: Option<&'a Names>,
    format: Format,
    queen_letter: char,
}

impl<'a> Printer<'a> {
    /// Refuses a format that cannot hold a solution, so that no search is spent on it.
    pub fn new(
        reading: &'a Reading,
        arguments: &Arguments,
        default: Format,
    ) -> Result<Self, Error> {
        let (puzzle, names) = (&reading.puzzle, reading.names.as_ref());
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
        if format == Format::Names && names.is_none() {
            return Err(Error::Input(
                "--format names needs a sheet with a name for every row and every column".into(),
            ));
        }
        if format == Format::Grid {
            grid::check_size(puzzle)
                .map_err(|error| Error::Input(format!("{error}; use --format columns")))?;
        }
        Ok(Self { puzzle, names, format, queen_letter: arguments.queen_letter })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// A line for each piece, if the rows and the columns have names.
    pub fn by_name(&self, solution: &Placement) -> Vec<String> {
        let names = self.names.iter().flat_map(|it| it.of(solution));
        names.map(|[row, column]| format!("{row}: {column}")).collect()
    }

    pub fn write(&self, out: &mut Out, solution: &Placement) -> io::Result<()> {
        match self.format {
            Format::Columns => Columns(solution).write_line(out),
            Format::Squares => writeln!(out, "{}", pairs::write(solution)),
            Format::Names => {
                self.by_name(solution).iter().try_for_each(|line| writeln!(out, "{line}"))
            }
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
