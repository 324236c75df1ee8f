//! Tells what a player has put on a square: a piece, a cross or nothing.
//!
//! *Ink* is whatever is unlike the square's own colour. A little ink in the middle is a cross or a dot, and
//! so is more of it that keeps to the diagonals. Anything else in the middle is a piece, be it a crown, a
//! star or a ring.

use super::Picture;
use super::colour::{Colour, pixel};
use super::lattice::Lattice;
use crate::puzzle::{Move, Shape, Sign};

/// A square is sampled this many steps each way from its middle, which together reach this far.
const STEPS: i32 = 12;
const REACH: f32 = 0.3;

/// The least distance of ink from the square's colour, on a white square.
const INK: f32 = 55.0;

/// As shares of the samples: the least ink of a cross, and of a piece.
const LEAST_OF_A_CROSS: f32 = 0.008;
const LEAST_OF_A_PIECE: f32 = 0.11;

/// The pieces come first, since a wrong piece is the cause of the wrong crosses around it.
pub fn read(picture: &Picture, lattice: &Lattice, colours: &[Colour]) -> Vec<Move> {
    let squares = Shape::square(lattice.size as u32).squares().zip(colours);
    let mut moves = Vec::from_iter(squares.filter_map(|(square, &paper)| {
        let at = |across: f32, down: f32| {
            let x = lattice.columns.at(square.column as usize, 0.5 + across);
            pixel(picture, x as u32, lattice.rows.at(square.row as usize, 0.5 + down) as u32)
        };
        Some(Move { square, sign: sign(paper, at)? })
    }));
    moves.sort_by_key(|it| it.sign != Sign::Piece);
    moves
}

/// `at` gives the colour at a point, measured in squares from the middle.
fn sign(paper: Colour, at: impl Fn(f32, f32) -> Colour) -> Option<Sign> {
    let steps = || (-STEPS..=STEPS).map(|step| step as f32 * REACH / STEPS as f32);
    let least = INK * (paper.brightness() / 255.0).max(0.6);
    let mut ink = Vec::new();
    for (x, y) in steps().flat_map(|y| steps().map(move |x| (x, y))) {
        ink.extend(Some((x, y, at(x, y))).filter(|it| it.2.distance(paper) > least));
    }
    // Red hatching, which marks a broken rule, reaches three corners at least. No piece is red as well.
    let is_red = |it: &Colour| it.is_reddened(paper) && it.0[0] > 150.0 && it.0[1] - it.0[2] < 40.0;
    let reaches = |(right, down): (f32, f32)| {
        ink.iter().any(|(x, y, it)| right * x > 0.18 && down * y > 0.18 && is_red(it))
    };
    let red = ink.iter().filter(|it| is_red(&it.2)).count() as f32 / steps().count().pow(2) as f32;
    if red > 0.25
        && [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .into_iter()
            .filter(|&it| reaches(it))
            .count()
            >= 3
    {
        ink.retain(|it| it.2.0[0] < 100.0 || it.2.0[1] - it.2.0[2] >= 60.0);
    }

    let share_of = |is_counted: fn(f32, f32) -> bool| {
        ink.iter().filter(|&&(x, y, _)| is_counted(x, y)).count() as f32
            / steps().count().pow(2) as f32
    };
    let all = share_of(|_, _| true);
    if all >= LEAST_OF_A_PIECE
        && share_of(|x, y| (x.abs() - y.abs()).abs() > 0.11) > 0.15 * all
        && share_of(|x, y| x.hypot(y) < 0.29) > 0.6 * all
    {
        Some(Sign::Piece)
    } else {
        (share_of(|x, y| x.hypot(y) < 0.14) >= LEAST_OF_A_CROSS).then_some(Sign::Pencil)
    }
}
