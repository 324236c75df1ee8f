//! Moves squares across the borders between regions, and judges how tidy that leaves them.

use fastrand::Rng;

use crate::puzzle::{Region, Regions, Square};

/// A square, and a region beside it that it could join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Transfer {
    pub square: Square,
    pub to: Region,
}

impl Transfer {
    /// One for each side on which a square meets another region.
    pub fn all_of(regions: &Regions, square: Square) -> impl Iterator<Item = Self> + '_ {
        let others = regions.shape().beside(square).map(|it| regions.at(it));
        others.filter(move |&it| it != regions.at(square)).map(move |to| Self { square, to })
    }

    pub fn applied(self, regions: &Regions) -> Regions {
        regions.painted(&[self.square], self.to)
    }

    /// How many more corners the regions would have. People draw bars and boxes, which have few.
    pub fn corners_added(self, regions: &Regions) -> i32 {
        let mut added = 0;
        for (down, across) in [(-1, -1), (-1, 1), (1, 1), (1, -1)] {
            let [second, third, fourth] = [(down, 0), (down, across), (0, across)]
                .map(|step| regions.shape().shifted(self.square, step).map(|it| regions.at(it)));
            added += corners([Some(self.to), second, third, fourth]);
            added -= corners([Some(regions.at(self.square)), second, third, fourth]);
        }
        added
    }

    /// From 1 to 4,096. Each two corners more make it a quarter.
    pub fn tidiness(self, regions: &Regions) -> u32 {
        1 << (6 - self.corners_added(regions)).clamp(0, 12)
    }
}

/// How many corners of regions meet at a point, given the squares around it in order.
fn corners(around: [Option<Region>; 4]) -> i32 {
    let has_corner = |&nth: &usize| {
        let [own, next, opposite, last] = [0, 1, 2, 3].map(|turn| around[(nth + turn) % 4]);
        let is_outward = next != own && last != own;
        let is_inward = next == own && last == own && opposite != own;
        own.is_some() && (is_outward || is_inward)
    };
    (0..4).filter(has_corner).count() as i32
}

/// The squares beside one that are of its own region.
pub fn kin(regions: &Regions, square: Square) -> impl Iterator<Item = Square> + '_ {
    regions.shape().beside(square).filter(move |&it| regions.at(it) == regions.at(square))
}

/// Whether a square's region would fall into more pieces without it.
pub fn is_bridge(regions: &Regions, square: Square) -> bool {
    let shape = regions.shape();
    let mut is_reached = vec![false; regions.squares().len()];
    is_reached[shape.index(square)] = true;
    let mut stack = Vec::from_iter(kin(regions, square).next());
    while let Some(next) = stack.pop() {
        if !std::mem::replace(&mut is_reached[shape.index(next)], true) {
            stack.extend(kin(regions, next));
        }
    }
    kin(regions, square).any(|it| !is_reached[shape.index(it)])
}

pub fn size_of(regions: &Regions, region: Region) -> u32 {
    regions.squares().iter().filter(|&&it| it == region).count() as u32
}

/// Takes one out at random, in proportion to its weight.
pub fn draw(weighted: &mut Vec<(Transfer, u32)>, rng: &mut Rng) -> Option<Transfer> {
    let total: u64 = weighted.iter().map(|&(_, weight)| u64::from(weight)).sum();
    let mut left = rng.u64(..total.max(1));
    for nth in 0..weighted.len() {
        match left.checked_sub(weighted[nth].1.into()) {
            Some(rest) => left = rest,
            None => return Some(weighted.swap_remove(nth).0),
        }
    }
    None
}
