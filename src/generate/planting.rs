//! Picks a random solution for a new board of stars, and joins its stars into the seeds of regions.

use std::collections::VecDeque;

use fastrand::Rng;

use crate::puzzle::{Shape, Square};

/// So many stars in each row and column, none touching, in row order. None if it is unlucky.
///
/// It fills the rows from the top, and prefers the columns that are furthest behind.
pub fn plant(size: u32, per: u32, rng: &mut Rng) -> Option<Vec<Square>> {
    let mut stars: Vec<Square> = Vec::new();
    let mut lacking = vec![per; size as usize];
    for row in (0..size).flat_map(|row| (0..per).map(move |_| row)) {
        let recent = &stars[stars.len().saturating_sub(2 * per as usize)..];
        let mut tickets = Vec::new();
        for (square, &lacks) in (0..size).map(|column| Square::new(row, column)).zip(&lacking) {
            if recent.iter().all(|&it| it != square && !it.touches(square)) {
                tickets.extend((0..lacks.pow(3)).map(|_| square));
            }
        }
        let &star = tickets.get(rng.u32(..tickets.len().max(1) as u32) as usize)?;
        lacking[star.column as usize] -= 1;
        stars.push(star);
    }
    stars.sort_unstable();
    Some(stars)
}

/// For each region, its stars and the shortest paths that join them. None if some star is walled in.
///
/// The stars that are furthest from the middle go first, since they have the fewest others near them.
pub fn join(shape: Shape, stars: &[Square], per: u32, rng: &mut Rng) -> Option<Vec<Vec<Square>>> {
    let from_middle = |it: &Square| {
        (2 * it.row + 1).abs_diff(shape.rows) + (2 * it.column + 1).abs_diff(shape.columns)
    };
    let mut unjoined = stars.to_vec();
    unjoined.sort_by_cached_key(|it| from_middle(it) + rng.u32(..4));
    let mut is_taken = vec![false; shape.area() as usize];
    let mut seeds = Vec::new();
    while let Some(first) = unjoined.pop() {
        let mut seed = vec![first];
        is_taken[shape.index(first)] = true;
        for _ in 1..per {
            let path = path_to_nearest(shape, &seed, &unjoined, &is_taken, rng)?;
            unjoined.retain(|it| !path.contains(it));
            path.iter().for_each(|&it| is_taken[shape.index(it)] = true);
            seed.extend(path);
        }
        seeds.push(seed);
    }
    Some(seeds)
}

/// The squares after the seed, up to the nearest of some stars.
fn path_to_nearest(
    shape: Shape,
    seed: &[Square],
    stars: &[Square],
    is_taken: &[bool],
    rng: &mut Rng,
) -> Option<Vec<Square>> {
    let mut came_from = vec![None; is_taken.len()];
    let mut queue = VecDeque::from_iter(seed.iter().copied());
    let turn = rng.u32(..4) as usize;
    while let Some(square) = queue.pop_front() {
        if stars.contains(&square) {
            let back = std::iter::successors(Some(square), |&it| came_from[shape.index(it)]);
            return Some(back.filter(|it| !seed.contains(it)).collect());
        }
        let beside = shape.beside(square).skip(turn).chain(shape.beside(square).take(turn));
        for next in beside.filter(|&it| !is_taken[shape.index(it)]) {
            if came_from[shape.index(next)].is_none() {
                came_from[shape.index(next)] = Some(square);
                queue.push_back(next);
            }
        }
    }
    None
}
