//! The puzzle as a formula for SAT solvers, in DIMACS CNF.
//!
//! The first variables are the squares, row by row. No group of squares that attack each other may
//! hold two pieces. A short one forbids each pair of its open squares. A long one would need too many pairs,
//! so it gets Sinz's sequential counter: a further variable for each square, true once a piece has
//! been passed. On a classic board each row and each column needs a piece, and the formula has about
//! 16 N² clauses for queens. On any other, the groups of one family that hold a piece are added up in
//! binary, and the sum must be K. Stars are added up in each row, column and region, and no two touch.
//!
//! The squares fix every other variable, so the formula has one model for each solution.

use std::collections::VecDeque;
use std::fmt::Write;

use super::board::{Found, ReadOptions};
use super::definition::{Notation, Reader, Writer};
use super::text::{Span, TextError};
use crate::puzzle::limits::MAX_FORMULA_SIZE;
use crate::puzzle::{Axis, Feature, Group, Puzzle, Rules, Shape, Square};
use crate::words::counted;

pub static NOTATION: Notation = Notation {
    id: "dimacs",
    name: "DIMACS",
    reader: Some(Reader::Board(refuse)),
    writer: Some(Writer {
        extension: "cnf",
        purpose: Some("Clauses for any SAT solver."),
        largest: MAX_FORMULA_SIZE,
        check: |subject| subject.piece_count(NOTATION.name).map(|_| None),
        ..Writer::of(|subject| Ok(write(subject.puzzle, subject.piece_count(NOTATION.name)?)))
    }),
};

fn refuse(text: &mut Span, _: &ReadOptions) -> Result<Option<Found>, TextError> {
    if text.text.starts_with("p cnf") {
        text.fail("a DIMACS formula can be written, but not read")
    } else {
        Ok(None)
    }
}

/// Up to this many squares, pairs take no more clauses than a counter.
const LONGEST_PAIRWISE: usize = 7;

/// `pieces` is how many a solution has.
fn write(puzzle: &Puzzle, pieces: usize) -> String {
    let shape = puzzle.shape();
    let mut formula = Formula { variables: shape.area() as i32, clauses: 0, text: String::new() };
    puzzle.blocked().iter().for_each(|square| formula.add(&[-variable(shape, square)]));
    puzzle.pins().iter().for_each(|square| formula.add(&[variable(shape, square)]));
    add_groups(&mut formula, puzzle, pieces);
    let name = puzzle.piece().name();
    let task = match puzzle.rules() {
        _ if puzzle.is_classic() => format!("{name}s"),
        Rules::Stars(_) => format!("{} in regions", counted(pieces, name)),
        Rules::Chess { has_walls: true, .. } => format!("{} among walls", counted(pieces, name)),
        Rules::Chess { .. } => counted(pieces, name),
    };
    let Formula { variables, clauses, mut text } = formula;
    let Shape { rows, columns } = shape;
    let header = format!(
        "c N-Pieces: {task} on a {rows} by {columns} board\n\
         c Variable (R - 1) * {columns} + C is true if a piece is on row R, column C, from 1.\n\
         c Variables above {squares} are auxiliary. Each model is a different solution.\n\
         p cnf {variables} {clauses}\n",
        squares = shape.area(),
    );
    text.insert_str(0, &header);
    text
}

fn variable(shape: Shape, square: Square) -> i32 {
    shape.index(square) as i32 + 1
}

fn add_groups(formula: &mut Formula, puzzle: &Puzzle, pieces: usize) {
    let variable = |&square: &Square| variable(puzzle.shape(), square);
    // For each group of the first family, whether it holds a piece.
    let mut in_use = VecDeque::new();
    let has_quotas = puzzle.is_classic() || puzzle.supports(Feature::Regions);
    for Group { family, least, most, mut members, .. } in puzzle.groups() {
        if most > 1 {
            formula.exactly(members.iter().map(variable).collect(), most);
            continue;
        }
        if least == 1 || puzzle.is_classic() && family < Axis::BOTH.len() {
            // Blocked squares stay in this clause, since some solvers refuse an empty one.
            formula.add(&Vec::from_iter(members.iter().map(variable)));
        }
        members.retain(|&it| !puzzle.blocked().contains(it));
        let open = Vec::from_iter(members.iter().map(variable));
        formula.at_most_one(&open);
        if !has_quotas && family == 0 && !open.is_empty() {
            in_use.push_back(formula.any(&open));
        }
    }
    if !has_quotas {
        formula.exactly(in_use, pieces);
    }
}

struct Formula {
    variables: i32,
    clauses: u32,
    text: String,
}

impl Formula {
    fn add(&mut self, literals: &[i32]) {
        literals.iter().for_each(|literal| _ = write!(self.text, "{literal} "));
        self.text += "0\n";
        self.clauses += 1;
    }

    fn new_variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// A variable that is true exactly when one of the inputs is.
    fn any(&mut self, inputs: &[i32]) -> i32 {
        let output = self.new_variable();
        inputs.iter().for_each(|input| self.add(&[-input, output]));
        self.add(&[inputs, &[-output]].concat());
        output
    }

    /// Adds up the bits one binary place at a time, in a number of clauses that is linear in theirs.
    fn exactly(&mut self, mut bits: VecDeque<i32>, mut count: usize) {
        if count > bits.len() {
            self.add(&[1]);
            self.add(&[-1]);
            return;
        }
        // Solvers reason far better about units than about adders.
        if count == bits.len() {
            bits.iter().for_each(|&bit| self.add(&[bit]));
            return;
        }
        while !bits.is_empty() {
            let mut carries = VecDeque::new();
            while bits.len() > 1 {
                let inputs = Vec::from_iter(bits.drain(..bits.len().min(3)));
                let [sum, carry] = self.adder(&inputs);
                bits.push_back(sum);
                carries.push_back(carry);
            }
            self.add(&[if count % 2 == 1 { bits[0] } else { -bits[0] }]);
            count /= 2;
            bits = carries;
        }
    }

    /// The two binary digits of the sum of two or three bits, defined by their truth table.
    fn adder(&mut self, inputs: &[i32]) -> [i32; 2] {
        let digits = [self.new_variable(), self.new_variable()];
        let signed = |variable: i32, bits: u32| if bits % 2 == 1 { variable } else { -variable };
        for values in 0..1_u32 << inputs.len() {
            let differs = (0..).zip(inputs).map(|(nth, &input)| -signed(input, values >> nth));
            for (place, digit) in (0..).zip(digits) {
                let value = signed(digit, values.count_ones() >> place);
                self.add(&Vec::from_iter(differs.clone().chain([value])));
            }
        }
        digits
    }

    fn at_most_one(&mut self, squares: &[i32]) {
        if squares.len() <= LONGEST_PAIRWISE {
            for (nth, first) in squares.iter().enumerate() {
                squares[nth + 1..].iter().for_each(|second| self.add(&[-first, -second]));
            }
            return;
        }
        let mut passed = squares[0];
        let last = squares.len() - 1;
        for &square in &squares[1..last] {
            let next = self.new_variable();
            self.add(&[-passed, -square]);
            self.add(&[-passed, next]);
            self.add(&[-square, next]);
            // Not needed to solve, but without it a model counter would count solutions twice.
            self.add(&[-next, passed, square]);
            passed = next;
        }
        self.add(&[-passed, -squares[last]]);
    }
}
