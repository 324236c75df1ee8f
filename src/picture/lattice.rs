//! Tests whether a rectangle is ruled into N×N squares, and finds exactly where they are.
//!
//! For each N, a line must lie near each place where one is due, and the lines must be evenly
//! spaced. A fit by medians (Theil and Sen's) then gives the squares, even if a mark misplaced a
//! line. The lattice must be the whole of a board: no line runs on beyond it, or lies between two
//! of its own.
//!
//! The cost is a few dozen probes for each pixel of a side, for each N. A wrong N fails early.

use super::plane::Plane;
use super::spans::{Rectangle, Span};
use super::{median, quantile};
use crate::puzzle::limits::MAX_STARS_SIDE;

/// The smallest square, in pixels.
const LEAST_PITCH: f32 = 9.0;
/// How far from a line its sides are, as a fraction of a square.
const REACH: f32 = 0.2;
/// The number of points along a line at which it is looked for.
const PROBES: usize = 48;

/// The lines along one axis, with its two edges. They are evenly spaced, or nearly.
#[derive(Clone, Copy)]
pub struct Axis {
    lines: [f32; MAX_STARS_SIDE as usize + 2],
    pub pitch: f32,
}

impl Axis {
    fn even(origin: f32, pitch: f32) -> Self {
        Self { lines: std::array::from_fn(|index| origin + index as f32 * pitch), pitch }
    }

    /// The place, in pixels, that is `fraction` of the way through square `index`.
    pub fn at(&self, index: usize, fraction: f32) -> f32 {
        self.lines[index] + fraction * (self.lines[index + 1] - self.lines[index])
    }
}

/// Where a board's squares are.
#[derive(Clone)]
pub struct Lattice {
    pub bounds: Rectangle,
    pub size: usize,
    pub columns: Axis,
    pub rows: Axis,
}

/// The squares that fill the rectangle.
pub fn fit(plane: &Plane, turned: &Plane, bounds: Rectangle) -> Option<Lattice> {
    let Rectangle { across, down } = bounds;
    if across.length().abs_diff(down.length()) > across.length() / 4 {
        return None;
    }
    (4..=MAX_STARS_SIDE as usize).rev().find_map(|size| {
        let columns = fit_columns(plane, across, down, size)?;
        let rows = fit_columns(turned, down, across, size)?;
        let is_board = is_whole(plane, columns, rows, size)
            && is_whole(turned, rows, columns, size)
            && !skips_lines(plane, columns, down, size);
        is_board.then_some(Lattice { bounds, size, columns, rows })
    })
}

fn fit_columns(plane: &Plane, across: Span, down: Span, size: usize) -> Option<Axis> {
    let rough = Axis::even(across.start as f32, across.length() as f32 / size as f32);
    if rough.pitch < LEAST_PITCH {
        return None;
    }
    let most_misplaced = (size - 1) / 5;
    let mut lines: Vec<f32> = Vec::new();
    let mut odd_steps = 0;
    for index in 1..size {
        let line = find_line(plane, rough.at(index, 0.0), rough.pitch, down)?;
        if lines.last().is_some_and(|last| (line - last - rough.pitch).abs() > 0.2 * rough.pitch) {
            odd_steps += 1;
            if odd_steps > 2 * most_misplaced {
                return None;
            }
        }
        lines.push(line);
    }

    let apart = lines.len() / 2;
    let pitch = median(lines.iter().zip(&lines[apart..]).map(|(a, b)| (b - a) / apart as f32));
    let origins = lines.iter().zip(1..).map(|(line, index)| line - index as f32 * pitch);
    let origin = median(origins.clone());
    let mut axis = Axis::even(origin, pitch);

    // A frame may hide a little of the outer squares, and what is next to it may lengthen a line.
    let overruns = [origin - across.start as f32, across.end as f32 - axis.at(size, 0.0)];
    let fills = overruns.iter().all(|overrun| (-0.25 * pitch - 1.0..0.6 * pitch).contains(overrun));
    let further_than = |leeway: f32| {
        origins.clone().filter(|it| (it - origin).abs() > 1.0 + leeway * pitch).count()
    };
    if further_than(0.05) > most_misplaced {
        // Heavy lines of several widths, or a curled page, put many lines a little out.
        (further_than(0.17) == 0).then_some(())?;
        axis.lines[1..size].copy_from_slice(&lines);
    }
    fills.then_some(axis)
}

/// The middle of the vertical line near `due`, if one runs most of the way down.
fn find_line(plane: &Plane, due: f32, pitch: f32, down: Span) -> Option<f32> {
    let first = (due - 0.33 * pitch) as usize;
    let reach = (REACH * pitch).round() as usize;
    let mut tallies = vec![(0.0, 0); (0.66 * pitch) as usize + 1];
    for probe in 0..PROBES {
        let row = plane.row(down.sample(probe, PROBES));
        let sides = row[first.saturating_sub(reach)..].iter().zip(row.iter().skip(first + reach));
        for (((sum, sightings), &here), (&left, &right)) in
            tallies.iter_mut().zip(row.iter().skip(first)).zip(sides)
        {
            let contrast = contrast([left, here, right].map(f32::from));
            // The root keeps a few black crosses from outweighing a long faint line.
            *sum += contrast.sqrt();
            *sightings += u32::from(contrast >= f32::from(plane.faintest));
        }
    }
    let strength = |&(sum, sightings)| if 3 * sightings >= 2 * PROBES as u32 { sum } else { 0.0 };
    let strengths: Vec<f32> = tallies.iter().map(strength).collect();
    let strongest = strengths.iter().copied().fold(0.0, f32::max);
    let peak = strengths.iter().position(|&it| it > 0.0 && it == strongest)?;

    // A bold line is about as strong all the way through.
    let is_strong = |strength: &&f32| **strength >= 0.93 * strongest;
    let start = peak - strengths[..peak].iter().rev().take_while(is_strong).count();
    let end = peak + strengths[peak..].iter().take_while(is_strong).count();
    Some(first as f32 + (start + end) as f32 / 2.0)
}

fn contrast_at(plane: &Plane, x: f32, y: f32, pitch: f32) -> f32 {
    let reach = (REACH * pitch).round();
    contrast([x - reach, x, x + reach].map(|x| plane.at(x, y)))
}

/// How much a point looks like part of a line, whether dark or light.
fn contrast([left, here, right]: [f32; 3]) -> f32 {
    // A change of colour counts for less than a line that differs from both its sides.
    let change = (left - right).abs();
    let both = (left + right - 2.0 * here).abs();
    (both - change / 2.0).max(both / 2.0)
}

/// Whether the lines between the columns run through every row, and on to no further row.
fn is_whole(plane: &Plane, columns: Axis, rows: Axis, size: usize) -> bool {
    let leeway = (1.0 + 0.03 * columns.pitch) as i32;
    let near = |column, fraction, y| {
        let x = columns.at(column, fraction);
        let shifted = |shift| contrast_at(plane, x + shift as f32, y, columns.pitch);
        (-leeway..=leeway).map(shifted).fold(0.0, f32::max)
    };
    let runs_through = |y| {
        2 * (1..size).filter(|&it| near(it, 0.0, y) >= f32::from(plane.faintest)).count() >= size
    };
    let runs_on = |edge: f32, step: f32| {
        // The first distance finds a sliver of a further row. A line's blur is fainter there.
        let distances = [(0.025 + 1.5 / rows.pitch, 0.6), (0.15, 0.2), (0.3, 0.0)];
        distances.into_iter().any(|(distance, share)| {
            let y = edge + distance * step;
            let is_line = |&column: &usize| {
                // Text has contrast too, but between the lines as well.
                let between = near(column, -0.5, y).max(near(column, 0.5, y));
                let within = near(column, 0.0, edge - 0.3 * step);
                near(column, 0.0, y)
                    >= (f32::from(plane.faintest) + 2.0 * between).max(share * within)
            };
            let lines = (1..size).filter(is_line).count();
            (0.0..plane.height as f32).contains(&y) && 3 * lines > 2 * (size - 1)
        })
    };
    (0..size).all(|row| [0.25, 0.5, 0.75].into_iter().any(|it| runs_through(rows.at(row, it))))
        && !runs_on(rows.at(0, 0.0), -rows.pitch)
        && !runs_on(rows.at(size, 0.0), rows.pitch)
}

/// Whether most columns have a line within them, as when the lattice is every second line.
fn skips_lines(plane: &Plane, columns: Axis, down: Span, size: usize) -> bool {
    // So narrow a search from the middle of a column does not reach its sides.
    let pitch = 0.55 * columns.pitch;
    // The contrast that a line keeps for three quarters of its length, as crosses do not.
    let steady = |due| {
        find_line(plane, due, pitch, down).map_or(0.0, |x| {
            let at = |probe| contrast_at(plane, x, down.sample(probe, PROBES) as f32, pitch);
            quantile((0..PROBES).map(at).collect(), 4)
        })
    };
    let between = median((0..size).map(|column| steady(columns.at(column, 0.5))));
    between > 0.5 * median((1..size).map(|column| steady(columns.at(column, 0.0))))
}
