//! What the rest of a count's course can still give to the houses of stars.
//!
//! A house, or two neighbouring lines, can take no more stars than the 2×2 blocks of any one tiling that
//! they have squares in. For the squares from a place on, that number is known beforehand. So a state that
//! asks for more is dropped without a look at its squares.

use std::collections::BTreeSet;

use super::course::Place;
use crate::general::Model;
use crate::puzzle::Unit;

/// Some houses have room for no more than so many stars in all.
#[derive(Clone, Copy)]
pub struct Limit {
    /// The second is the first again, if there is only one.
    pub houses: [usize; 2],
    pub stars: usize,
}

/// For each place, the limits that a state could break.
pub fn limits(model: &Model, places: &[Place]) -> Vec<Vec<Limit>> {
    let mut limits = vec![Vec::new(); places.len()];
    let singles = (0..model.roomy_groups()).map(|it| [it; 2]);
    let neighbours = (1..model.roomy_groups()).map(|it| [it - 1, it]);
    let are_neighbours =
        |&[a, b]: &[usize; 2]| model.groups[a].unit.is_just_before(model.groups[b].unit);
    for houses in singles.chain(neighbours.filter(are_neighbours)) {
        let need: usize = BTreeSet::from(houses).iter().map(|&it| model.groups[it].most).sum();
        let mut tilings = [const { BTreeSet::new() }; 4];
        for (place, limits) in places.iter().zip(&mut limits).rev() {
            let groups = model.groups_of(place.square);
            if houses.iter().any(|it| groups.contains(it)) {
                let blocks =
                    groups.iter().filter(|&&it| matches!(model.groups[it].unit, Unit::Block(_)));
                tilings.iter_mut().zip(blocks).for_each(|(tiling, block)| _ = tiling.insert(block));
            }
            let stars = tilings.iter().map(BTreeSet::len).min().unwrap_or(0);
            limits.extend((1..need).contains(&stars).then_some(Limit { houses, stars }));
        }
    }
    limits
}
