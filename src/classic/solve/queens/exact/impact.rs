//! Chooses the line to branch on.
//!
//! A line is *tense* when it is close to forcing a queen: tension falls threefold with each spare
//! square. A queen's *impact* is the tension that it adds to the board, and the subtree below it
//! shrinks about exponentially with that. So the best line has the least sum of subtree sizes: few
//! squares, each pressing hard on other tight lines. One pass over the live squares adds up the
//! pressure along every line, and an impact is then the sum of four numbers.
//!
//! All of it is integer arithmetic, so every machine makes the same choice.

use super::cover::{Cover, LineIds};

/// A queen with this much more impact is taken to leave half the subtree.
const HALVING: i32 = 64;

/// What a line with `count` squares gains in tension by losing one. Long lines keep a little, so
/// that near the root, where no line is tight, a queen that kills more squares is still preferred.
#[inline(always)]
pub fn strain(count: u32) -> i32 {
    match count {
        2 => 48,
        3 => 18,
        4 => 10,
        _ => 50 / count.max(5) as i32,
    }
}

/// Where a line's pressure starts. Serving the line takes its tension off the board, and the sums
/// count the strain of the queen's own square three times.
#[inline(always)]
pub fn relief(count: u32) -> i32 {
    let tension = match count {
        2 => 26,
        3 => 9,
        4 => 3,
        _ => 0,
    };
    -tension - 3 * strain(count)
}

/// About 2^(−impact / HALVING), read off the layout of a float.
#[inline(always)]
pub fn subtree_size(impact: i32) -> f32 {
    let exponent = 127 * HALVING - impact.clamp(-100 * HALVING, 100 * HALVING);
    f32::from_bits(exponent as u32 * ((1 << 23) / HALVING as u32))
}

/// The live squares of the best required line, gentlest first. Empty if all are served.
pub fn choices(cover: &Cover, live: &[LineIds]) -> Vec<u32> {
    let counts = cover.counts();
    let required = &counts[..cover.required()];
    let strain_of = |line: u32| required.get(line as usize).map_or(0, |&count| strain(count));

    let mut pressure = vec![0; counts.len()];
    pressure.iter_mut().zip(required).for_each(|(it, &count)| *it = relief(count));
    for &[row, column, rising, falling] in live {
        let by_row = strain_of(row);
        let by_column = strain_of(column);
        pressure[row as usize] += by_column;
        pressure[column as usize] += by_row;
        pressure[rising as usize] += by_row + by_column;
        pressure[falling as usize] += by_row + by_column;
    }
    let impact = |lines: LineIds| lines.iter().map(|&line| pressure[line as usize]).sum();

    let mut sizes = vec![0.0; counts.len()];
    for &lines @ [row, column, ..] in live {
        let size = subtree_size(impact(lines));
        sizes[row as usize] += size;
        sizes[column as usize] += size;
    }
    let unserved = (0..required.len()).filter(|&line| required[line] > 0);
    let Some(best) = unserved.min_by_key(|&line| f32::to_bits(sizes[line])) else {
        return Vec::new();
    };
    let mut squares: Vec<_> = cover.live_on(best as u32).collect();
    squares.sort_by_cached_key(|&square| impact(cover.lines_through(square)));
    squares
}
