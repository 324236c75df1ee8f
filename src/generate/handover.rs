//! Finds the ways to get a square into another region, with no region falling apart.
//!
//! The square goes with the shortest path that joins it to the other region, and with whatever that
//! cuts off from its own region's stars. No star changes region, so their solution holds. Each way
//! costs a few looks at the region.

use super::borders::kin;
use crate::puzzle::{Placement, Region, Regions, Square};

/// Squares of one region, and another that they can all join.
pub struct Handover {
    pub squares: Vec<Square>,
    pub to: Region,
}

impl Handover {
    /// One at most for each region that borders on the square's own. The square must have no star.
    pub fn all_of(regions: &Regions, stars: &Placement, square: Square) -> Vec<Self> {
        let mut handovers: Vec<Self> = Vec::new();
        // Breadth first. Each square has the place in this list of the one that led to it.
        let mut reached = vec![(square, 0)];
        let mut visited = 0;
        while let Some(&(end, _)) = reached.get(visited) {
            for next in regions.shape().beside(end) {
                let to = regions.at(next);
                if to == regions.at(square) {
                    if !stars.contains(next) && reached.iter().all(|it| it.0 != next) {
                        reached.push((next, visited));
                    }
                } else if handovers.iter().all(|it| it.to != to)
                    && let Some(squares) = with_cut_off(regions, stars, path(&reached, visited))
                {
                    handovers.push(Self { squares, to });
                }
            }
            visited += 1;
        }
        handovers
    }

    pub fn applied(&self, regions: &Regions) -> Regions {
        regions.painted(&self.squares, self.to)
    }
}

fn path(reached: &[(Square, usize)], mut end: usize) -> Vec<Square> {
    let mut path = vec![reached[end].0];
    while end > 0 {
        end = reached[end].1;
        path.push(reached[end].0);
    }
    path
}

/// Adds the pieces of the region that the path leaves with no star. None if it comes between two stars.
fn with_cut_off(regions: &Regions, stars: &Placement, path: Vec<Square>) -> Option<Vec<Square>> {
    let shape = regions.shape();
    let mut is_seen = vec![false; regions.squares().len()];
    for &square in &path {
        is_seen[shape.index(square)] = true;
    }
    let mut squares = path.clone();
    let mut has_met_stars = false;
    for start in path.iter().flat_map(|&it| kin(regions, it)) {
        let mut piece = Vec::new();
        let mut stack = vec![start];
        while let Some(next) = stack.pop() {
            if !std::mem::replace(&mut is_seen[shape.index(next)], true) {
                piece.push(next);
                stack.extend(kin(regions, next));
            }
        }
        if !piece.iter().any(|&it| stars.contains(it)) {
            squares.extend(piece);
        } else if std::mem::replace(&mut has_met_stars, true) {
            return None;
        }
    }
    Some(squares)
}
