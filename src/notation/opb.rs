//! The puzzle as linear constraints, in the OPB format of the pseudo-Boolean competitions.
//!
//! A proof cites the constraints by their numbers, so each has a line of its own and none is an equation.

use std::fmt::Write;

use super::definition::{Notation, Writer};
use crate::puzzle::limits::MAX_FORMULA_SIZE;
use crate::puzzle::{Constraint, Puzzle, Shape, Square};

pub static NOTATION: Notation = Notation {
    id: "opb",
    name: "OPB",
    reader: None,
    writer: Some(Writer {
        extension: "opb",
        purpose: Some("The rules as a formula, against which VeriPB checks the proof."),
        largest: MAX_FORMULA_SIZE,
        check: |subject| subject.piece_count(NOTATION.name).map(|_| None),
        ..Writer::of(|subject| Ok(write(subject.puzzle, subject.piece_count(NOTATION.name)?)))
    }),
};

/// The number of a square's variable.
pub fn variable(shape: Shape, square: Square) -> usize {
    shape.index(square) + 1
}

fn write(puzzle: &Puzzle, pieces: usize) -> String {
    let shape = puzzle.shape();
    let constraints = puzzle.constraints(pieces);
    let mut text = format!(
        "* #variable= {} #constraint= {}\n\
         * N-Pieces: x((R - 1) * {} + C) is 1 if a {} is on row R, column C, from 1.\n",
        shape.area(),
        constraints.len(),
        shape.columns,
        puzzle.piece().name(),
    );
    for Constraint { rule, squares, pieces } in constraints {
        let sign = if rule.is_upper_bound() { -1 } else { 1 };
        squares.iter().for_each(|&it| _ = write!(text, "{sign:+} x{} ", variable(shape, it)));
        _ = writeln!(text, ">= {} ;", sign * pieces as i64);
    }
    text
}
