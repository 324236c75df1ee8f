//! Tells the bold lines between regions from the thin ones within them.
//!
//! A line's weight is its ink: how much darker it is than the squares beside it, summed across it.
//! Blur spreads the ink but keeps the sum. The weights are split in two by Otsu's method, and the
//! split is believed only if a clear gap lies between the halves.
//!
//! The cost is about one probe for each pixel of each line's length.

use super::colour::Colour;
use super::lattice::{Axis, Lattice};
use super::plane::Plane;
use super::quantile;

/// The line between two neighbouring squares.
pub struct Side {
    pub squares: [usize; 2],
    /// The width of a black line with as much ink, in pixels.
    pub weight: f32,
}

/// The sides within a board, `size` at a time for each line that runs across or down it.
pub fn weigh(plane: &Plane, turned: &Plane, lattice: &Lattice, colours: &[Colour]) -> Vec<Side> {
    let &Lattice { size, columns, rows, .. } = lattice;
    let mut sides = Vec::new();
    for (plane, across, down, step_across, step_down) in
        [(plane, columns, rows, 1, size), (turned, rows, columns, size, 1)]
    {
        for column in 1..size {
            for row in 0..size {
                let after = column * step_across + row * step_down;
                let squares = [after - step_across, after];
                let papers = squares.map(|square| colours[square].brightness().max(1.0));
                let sums = [0.25, 0.37, 0.5, 0.63, 0.75].map(|fraction| {
                    inks(plane, across, column, down.at(row, fraction), papers).sum()
                });
                // Marks and hatching only ever add ink.
                let weight = sums.into_iter().fold(f32::MAX, f32::min);
                sides.push(Side { squares, weight });
            }
        }
    }
    sides
}

/// Whether the board has a frame on only one side, both across and down. It is then likely to be
/// the corner of a larger board, cut off along its lines.
pub fn is_corner(plane: &Plane, turned: &Plane, lattice: &Lattice) -> bool {
    let &Lattice { size, columns, rows, .. } = lattice;
    let is_lopsided = |plane: &Plane, across: Axis, down: Axis| {
        let frame = |line, inside: f32| {
            let sums = (0..size).map(|row| {
                let y = down.at(row, 0.25);
                let paper = plane.at(across.at(line, inside), y).max(1.0);
                // A white page beside the frame takes no ink away.
                inks(plane, across, line, y, [paper; 2]).map(|it| it.max(0.0)).sum()
            });
            // A frame is bold all the way, and a line within a board only in places.
            quantile(sums.collect(), 4)
        };
        let first = frame(0, 0.25);
        let last = frame(size, -0.25);
        let heavier = first.max(last);
        heavier > 0.5 + 0.03 * across.pitch && heavier > 2.5 * first.min(last)
    };
    is_lopsided(plane, columns, rows) && is_lopsided(turned, rows, columns)
}

/// The ink of each pixel in row `y` of the line before `column`, between squares as bright as
/// `papers`. It is negative where the pixel is brighter.
fn inks(
    plane: &Plane,
    across: Axis,
    column: usize,
    y: f32,
    papers: [f32; 2],
) -> impl Iterator<Item = f32> {
    let line = across.at(column, 0.0);
    let reach = 1.0 + 0.11 * across.pitch;
    let pixels = (line - reach) as usize..((line + reach) as usize + 1).min(plane.width);
    pixels.map(move |x| {
        let share_before = (line - x as f32).clamp(0.0, 1.0);
        let paper = share_before * papers[0] + (1.0 - share_before) * papers[1];
        (1.0 - plane.at(x as f32, y) / paper).max(-0.5)
    })
}

/// Where the weights split into thin and bold.
pub struct Split {
    /// The lightest bold weight.
    pub threshold: f32,
    /// The mean of the bold weights, less that of the thin ones.
    pub spread: f32,
    /// Whether a gap lies between the two.
    pub is_clear: bool,
}

/// None unless the bold sides are much bolder on the whole.
pub fn split(sides: &[Side]) -> Option<Split> {
    let mut order: Vec<_> = sides.iter().map(|side| side.weight).collect();
    order.sort_by(f32::total_cmp);
    let total: f32 = sides.iter().map(|side| side.weight).sum();
    let mut thin_total = 0.0;
    let mut best_variance = 0.0;
    let mut best = None;
    for split in 1..order.len() {
        let heaviest_thin = order[split - 1];
        let lightest_bold = order[split];
        thin_total += heaviest_thin;
        let thin = thin_total / split as f32;
        let bold = (total - thin_total) / (order.len() - split) as f32;
        let variance = (split * (order.len() - split)) as f32 * (bold - thin) * (bold - thin);
        if variance > best_variance {
            best_variance = variance;
            let is_clear = lightest_bold - heaviest_thin > 0.12 * (bold - thin);
            let found = Split { threshold: lightest_bold, spread: bold - thin, is_clear };
            best = (bold > 1.4 * thin.abs() + 0.1).then_some(found);
        }
    }
    best
}
