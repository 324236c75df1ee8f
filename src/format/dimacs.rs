//! The puzzle as a formula for SAT solvers, in DIMACS CNF.
//!
//! The first N² variables are the squares, row by row. Each row and each column needs a piece, and
//! no line may hold two. A short line forbids each pair of its open squares. A long one would need
//! too many pairs, so it gets Sinz's sequential counter: a further variable for each square, true
//! once a piece has been passed. The formula has about 16 N² clauses for queens.

use std::fmt::Write;

use crate::puzzle::{Axis, Puzzle, Rules, Square};

/// Up to this many squares, pairs take no more clauses than a counter.
const LONGEST_PAIRWISE: usize = 7;

pub fn write(puzzle: &Puzzle) -> String {
    let Rules::Classic(puzzle) = &puzzle.rules() else { todo!() };
    let size = puzzle.size();
    let variable = |square: Square| (square.row * size + square.column + 1) as i32;
    let mut formula = Formula { variables: (size * size) as i32, clauses: 0, text: String::new() };
    puzzle.blocked().iter().for_each(|square| formula.add(&[-variable(square)]));
    puzzle.pins().iter().for_each(|square| formula.add(&[variable(square)]));

    let mut diagonals = vec![Vec::new(); 2 * (2 * size as usize - 1)];
    for line in puzzle.shape().lines() {
        let squares = puzzle.shape().squares_on(line);
        // Blocked squares stay in this clause, since some solvers refuse an empty one.
        formula.add(&Vec::from_iter(squares.clone().map(variable)));
        let mut open = Vec::new();
        for square in squares.filter(|&square| !puzzle.blocked().contains(square)) {
            open.push(variable(square));
            if line.axis == Axis::Row && puzzle.piece().has_diagonals() {
                let [.., rising, falling] = puzzle.shape().lines_through(square);
                diagonals[2 * rising].push(variable(square));
                diagonals[2 * falling + 1].push(variable(square));
            }
        }
        formula.at_most_one(&open);
    }
    diagonals.iter().for_each(|open| formula.at_most_one(open));

    let Formula { variables, clauses, mut text } = formula;
    let header = format!(
        "c N-Pieces: {piece}s on a {size} by {size} board\n\
         c Variable (R - 1) * {size} + C is true if a piece is on row R, column C, from 1.\n\
         c Variables above {squares} are auxiliary. Each model is a different solution.\n\
         p cnf {variables} {clauses}\n",
        piece = puzzle.piece().name(),
        squares = size * size,
    );
    text.insert_str(0, &header);
    text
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
            self.variables += 1;
            let next = self.variables;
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
