//! The rook polynomials of a rectangle, and of a board with walls.
//!
//! Without walls, the classic methods take a rectangle once it is padded to a square: open padding
//! leaves the polynomial of the blocked squares as it is, and blocked padding that of the open ones.
//! Either gives the other. The sweep counts each coefficient of the open squares on any board.

use std::sync::Arc;

use super::course;
use super::sweep::Sweep;
use crate::classic::count::{Counter, OutOfReach, Outcome, RookPolynomials};
use crate::classic::solve::Board;
use crate::general::Model;
use crate::puzzle::{Axis, Classic, Feature, General, Piece, Shape, Square};
use crate::search::{Polynomials, Search, Tally, Tuning};

/// The classic methods, on what the pins leave of a board without walls.
pub struct Padded {
    left: Shape,
    is_padding_open: bool,
    search: RookPolynomials,
}

impl Padded {
    /// None unless the pieces are rooks that no wall stops. The pins must be peaceful.
    pub fn new(puzzle: &General) -> Option<Self> {
        if !puzzle.supports(Feature::Polynomials) || puzzle.is_walled() {
            return None;
        }
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let has_pin = |index| puzzle.pins().iter().any(|pin| pin.line(axis).index == index);
            Vec::from_iter((0..puzzle.shape().count(axis)).filter(|&it| !has_pin(it)))
        });
        let left = Shape { rows: rows.len() as u32, columns: columns.len() as u32 };
        let is_blocked = |it: Square| {
            puzzle
                .blocked()
                .contains(Square::new(rows[it.row as usize], columns[it.column as usize]))
        };
        let is_padding_open =
            2 * left.squares().filter(|&it| is_blocked(it)).count() as u64 <= left.area();
        let size = left.longest().max(1);
        let blocked = Shape::square(size)
            .squares()
            .filter(|&it| if left.contains(it) { is_blocked(it) } else { !is_padding_open });
        let padded = Classic::new(Piece::Rook, size, &Vec::from_iter(blocked), &[]).ok()?;
        Some(Self {
            left,
            is_padding_open,
            search: RookPolynomials::new(&Board::new(&padded, Tuning::Release).ok()?),
        })
    }
}

impl Search for Padded {
    /// None if they are out of its reach.
    type Outcome = Option<Polynomials>;

    fn work(&self) -> u64 {
        self.search.work()
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        Some(self.search.step()?.map(|Polynomials { open, blocked }| {
            if self.is_padding_open {
                Polynomials { open: Polynomials::complement(&blocked, self.left), blocked }
            } else {
                Polynomials { blocked: Polynomials::complement(&open, self.left), open }
            }
        }))
    }
}

/// The count of so many rooks besides the pins.
pub struct Coefficient {
    pub padded: Padded,
    pub pieces: usize,
}

impl Search for Coefficient {
    type Outcome = Outcome;

    fn work(&self) -> u64 {
        self.padded.work()
    }

    fn step(&mut self) -> Option<Outcome> {
        let total =
            self.padded.step()?.map(|it| it.open.get(self.pieces).cloned().unwrap_or_default());
        Some(total.map(|total| Tally { total, squares: Vec::new() }).ok_or(OutOfReach))
    }
}

impl Counter for Coefficient {
    fn fraction(&self) -> f64 {
        self.padded.search.fraction()
    }
}

pub struct PolynomialSearch {
    /// What the pins leave, unless there are walls.
    left: Option<Shape>,
    padded: Option<Padded>,
    sweep: Sweep,
    work: u64,
}

impl PolynomialSearch {
    pub fn new(puzzle: &General, model: Arc<Model>) -> Self {
        let start = model.start();
        let counts = (0..).take_while(|&rooks| model.has_room(&start, rooks));
        let tasks = counts.map(|rooks| (start.clone(), rooks)).collect();
        let places = course::of_squares(puzzle, &model);
        let padded = Padded::new(puzzle);
        Self {
            left: padded.as_ref().map(|it| it.left),
            padded,
            sweep: Sweep::new(model, places, tasks),
            work: 0,
        }
    }

    pub fn fraction(&self) -> f64 {
        self.padded.as_ref().map_or(0.0, |it| it.search.fraction()).max(self.sweep.fraction())
    }
}

impl Search for PolynomialSearch {
    type Outcome = Polynomials;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Polynomials> {
        if let Some(padded) = self.padded.as_mut().filter(|it| it.work() < self.sweep.work()) {
            let polynomials = padded.step_within(&mut self.work)?;
            self.padded = None;
            return polynomials;
        }
        let mut open = self.sweep.step_within(&mut self.work)?;
        open.retain(|it| it.bits() > 0);
        let blocked = self.left.map(|left| Polynomials::complement(&open, left));
        Some(Polynomials { open, blocked: blocked.unwrap_or_default() })
    }
}
