//! The squares in view, gathered into bins for drawing: a square to a bin when they are large
//! enough to see, and a density picture when they are not.
//!
//! Bins are aligned to the board, so the picture does not shimmer as it is dragged. Where the view
//! holds more than [`MOST_VISITS`] rows or blocked squares, evenly spaced rows stand for the rest.

use std::ops::Range;

use super::camera::Camera;
use super::scene::Scene;
use crate::puzzle::{Axis, Square};

const MOST_VISITS: u64 = 250_000;

/// How strongly a bin shows each thing, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bin {
    pub blocked: f32,
    pub pieces: f32,
}

pub struct Picture {
    /// The side of a bin, in squares.
    pub step: u32,
    /// Which bins are in view, by [`Axis`].
    pub ranges: [Range<u32>; 2],
    /// Row by row.
    pub bins: Vec<Bin>,
}

impl Picture {
    /// A picture of about `across` bins a side, or fewer.
    pub fn new(scene: &Scene, camera: Camera, across: f64) -> Self {
        let step = (camera.span() / across.max(1.0)).ceil() as u32;
        let ranges = Axis::BOTH
            .map(|axis| camera.lines(axis))
            .map(|it| it.start / step..it.end.div_ceil(step));
        let mut picture =
            Self { step, bins: vec![Bin::default(); ranges[0].len() * ranges[1].len()], ranges };
        let stride = picture.count(scene);
        picture.shade(stride);
        picture
    }

    /// Each bin, with its row and column among the bins of the whole board.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &Bin)> {
        let [rows, columns] = &self.ranges;
        rows.clone()
            .flat_map(|row| columns.clone().map(move |column| Square::new(row, column)))
            .zip(&self.bins)
    }

    /// Counts what lies in every `stride`th row of each bin, and returns the stride.
    fn count(&mut self, scene: &Scene) -> u32 {
        let blocked = scene.puzzle.blocked();
        let pins = scene.puzzle.pins();
        let all_rows = scene.puzzle.shape().rows;
        let rows = self.ranges[Axis::Row].len() as u64 * u64::from(self.step);
        let visits = rows.max(rows * scene.puzzle.listed() as u64 / u64::from(all_rows));
        let stride = (visits.div_ceil(MOST_VISITS) as u32).clamp(1, self.step);
        // A handful of squares must not fall between the sampled rows.
        let [has_few_blocked, has_few_pins] =
            [blocked.len(), pins.len()].map(|count| count as u64 <= MOST_VISITS && stride > 1);
        let pin = |bin: &mut Bin| bin.pieces = bin.pieces.max(1.0);
        if has_few_blocked {
            for square in blocked.iter() {
                self.add(square, |bin| bin.blocked += 1.0 / stride as f32);
            }
        }
        for band in self.ranges[Axis::Row].clone() {
            let rows = band * self.step..all_rows.min((band + 1) * self.step);
            for row in rows.step_by(stride as usize) {
                if !has_few_blocked {
                    for column in blocked.row(row) {
                        self.add(Square::new(row, column), |bin| bin.blocked += 1.0);
                    }
                }
                for square in scene.pieces.in_row(row) {
                    self.add(square, |bin| bin.pieces += 1.0);
                }
                if !has_few_pins && !pins.is_empty() {
                    pins.in_row(row).for_each(|square| self.add(square, pin));
                }
            }
        }
        if has_few_pins {
            pins.iter().for_each(|square| self.add(square, pin));
        }
        stride
    }

    fn add(&mut self, square: Square, count: impl Fn(&mut Bin)) {
        let [rows, columns] = &self.ranges;
        let (row, column) = (square.row / self.step, square.column / self.step);
        if rows.contains(&row) && columns.contains(&column) {
            let at =
                (row - rows.start) as usize * columns.len() + (column - columns.start) as usize;
            count(&mut self.bins[at]);
        }
    }

    /// Turns counts into strengths. Blocked squares show at least their true share of the bin.
    fn shade(&mut self, stride: u32) {
        let sampled = self.step.div_ceil(stride) as f32 * self.step as f32;
        let blocked = contrast(&self.bins, |bin| bin.blocked);
        let pieces = contrast(&self.bins, |bin| bin.pieces);
        for bin in &mut self.bins {
            bin.blocked = (bin.blocked / sampled).max(0.6 * blocked(bin.blocked)).min(1.0);
            bin.pieces = pieces(bin.pieces);
        }
    }
}

/// Scales counts so that a lone mark stands out, while marks in every bin make a light grain.
fn contrast(bins: &[Bin], count: fn(&Bin) -> f32) -> impl Fn(f32) -> f32 + use<> {
    let most = bins.iter().map(count).fold(0.0, f32::max);
    let marked = bins.iter().filter(|bin| count(bin) > 0.0).count() as f32 / bins.len() as f32;
    let (faintest, strongest) = (0.6 * (1.0 - marked), 1.0 - 0.5 * marked);
    move |count| if count > 0.0 { faintest + (strongest - faintest) * count / most } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::command;
    use crate::puzzle::{Placement, Shape};

    fn marked(picture: &Picture, strength: fn(&Bin) -> f32) -> Vec<usize> {
        (0..picture.bins.len()).filter(|&at| strength(&picture.bins[at]) > 0.0).collect()
    }

    #[test]
    fn close_up_a_bin_is_a_square() {
        let puzzle = command::parse("nrook 100 2 1 1 100 91 --pin 91,92").unwrap();
        let camera = Camera::whole(Shape::square(100)).visiting(Square::new(99, 99), 10.0);
        let picture = Picture::new(&Scene::new(puzzle, Placement::default()), camera, 200.0);
        assert_eq!((picture.step, &picture.ranges), (1, &[90..100, 90..100]));
        assert_eq!(marked(&picture, |bin| bin.blocked), [90]);
        assert_eq!(marked(&picture, |bin| bin.pieces), [1]);
    }

    #[test]
    fn far_out_the_diagonal_and_a_lone_block_still_show() {
        let puzzle = command::parse("nrook 1000000 1 2 999999").unwrap();
        let scene = Scene::new(puzzle, Placement::one_to_a_row((0..1_000_000).collect()));
        let picture = Picture::new(&scene, Camera::whole(Shape::square(1_000_000)), 4.0);
        assert_eq!(marked(&picture, |bin| bin.blocked), [3]);
        assert_eq!(marked(&picture, |bin| bin.pieces), [0, 5, 10, 15]);
    }
}
