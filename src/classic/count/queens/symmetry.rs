//! Splits a board into cases, so that solutions that its symmetries exchange are counted once.
//!
//! The symmetries are those turns and mirrors that map the open squares onto themselves. They sort
//! the squares into orbits. Every solution meets an orbit of the top row, and is classed by the first
//! that it meets and by the queens that it has there. Sets of queens that are images of each other
//! have equally many solutions, so one stands for all. The weights are whole numbers, and solutions
//! that are themselves symmetric need no special care.

use super::rows::Rows;
use crate::bits::ones;
use crate::puzzle::{Square, Symmetry};
use std::collections::BTreeSet;

/// A board whose every solution adds `weight` to the total, and 1 to each of `squares`.
pub struct Case {
    pub rows: Rows,
    pub weight: u64,
    pub squares: Vec<Square>,
}

fn image(symmetry: Symmetry, rows: &Rows) -> Rows {
    let mut image = Rows::closed(rows.shape());
    rows.squares().for_each(|square| image.toggle(symmetry.image(square)));
    image
}

/// The board with each of its four sides on top.
pub fn orientations(rows: &Rows) -> impl Iterator<Item = Rows> {
    Symmetry::all(rows.shape()).take(4).map(|it| image(it, rows))
}

struct Group(Vec<Symmetry>);

impl Group {
    fn of(rows: &Rows) -> Self {
        Self(Symmetry::all(rows.shape()).filter(|&it| image(it, rows) == *rows).collect())
    }

    /// In row, then column order.
    fn orbit(&self, square: Square) -> Vec<Square> {
        distinct(self.0.iter().map(|it| it.image(square)))
    }

    /// The images of some sorted squares, least first.
    fn images(&self, squares: &[Square]) -> Vec<Vec<Square>> {
        let image = |it: &Symmetry| distinct(squares.iter().map(|&at| it.image(at)));
        distinct(self.0.iter().map(image))
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    Vec::from_iter(BTreeSet::from_iter(items))
}

/// Cases whose weighted counts add up to the board's.
pub fn cases_of_total(rows: &Rows) -> Vec<Case> {
    let group = Group::of(rows);
    let mut rest = rows.clone();
    let mut cases = Vec::new();
    // Any row would do, but a pinned one would gain nothing.
    let top = rows.open.iter().position(|open| open.count_ones() > 1).unwrap_or(0);
    while rest.open[top] != 0 {
        let orbit = group.orbit(Square::new(top as u32, rest.open[top].trailing_zeros()));
        orbit.iter().for_each(|&square| rest.toggle(square));
        for subset in 1..1 << orbit.len() {
            let queens = Vec::from_iter(ones(subset).map(|nth| orbit[nth as usize]));
            let mut rows = rest.clone();
            queens.iter().for_each(|&queen| rows.toggle(queen));
            queens.iter().for_each(|&queen| rows.pin(queen));
            if rows.open.contains(&0) {
                continue;
            }
            let images = group.images(&queens);
            if images[0] == queens {
                cases.push(Case { rows, weight: images.len() as u64, squares: Vec::new() });
            }
        }
    }
    cases
}

/// A case for each orbit, with a queen pinned on it. The total is that of the top row.
pub fn cases_of_map(rows: &Rows) -> Vec<Case> {
    let group = Group::of(rows);
    let case = |square| {
        let squares = Some(group.orbit(square)).filter(|orbit| orbit[0] == square)?;
        let weight = squares.iter().filter(|it| it.row == 0).count() as u64;
        let mut rows = rows.clone();
        rows.pin(square);
        Some(Case { rows, weight, squares })
    };
    rows.squares().filter_map(case).collect()
}
