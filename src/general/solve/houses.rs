//! The reasons that a person can see in rows, columns and regions, each of which needs its stars.

use crate::general::Model;
use crate::puzzle::{Group, House, Reason, Unit};

/// Rows are 0, columns 1 and regions 2. Among reasons that are as short, the earliest wins.
const NEAR_AND_FAR: [[usize; 2]; 6] = [[2, 0], [2, 1], [0, 2], [1, 2], [0, 1], [1, 0]];

/// The one that names the fewest houses.
pub fn simplest_reason(model: &Model) -> Option<Reason> {
    let mut hall_sets = Vec::new();
    for families in NEAR_AND_FAR {
        let as_groups =
            |numbers: Vec<usize>| Vec::from_iter(numbers.into_iter().map(|it| &model.groups[it]));
        hall_sets.extend(model.matching(families).hall_sets().map(|it| it.map(as_groups)));
    }
    // Pins may have met some of the need.
    hall_sets.retain(|[near, far]| {
        near.iter().map(|it| it.least).sum::<usize>() > far.iter().map(|it| it.most).sum()
    });
    let smallest = hall_sets.into_iter().min_by_key(|[near, _]| near.len());
    let is_cramped = |it: &&Group| !it.members.is_empty() && !fit(model, it.least, &it.members);
    let cramped = model.groups.iter().filter(is_cramped).find_map(house);
    let confined = smallest.map(|hall_set| {
        let [houses, within] =
            hall_set.map(|groups| groups.into_iter().filter_map(house).collect());
        Reason::Confined { houses, within }
    });
    cramped.map(Reason::Cramped).or(confined)
}

fn house(group: &Group) -> Option<House> {
    if let Unit::House(house) = group.unit { Some(house) } else { None }
}

/// Whether that many of the squares do not touch each other.
fn fit(model: &Model, stars: usize, squares: &[usize]) -> bool {
    stars == 0
        || squares.iter().enumerate().any(|(nth, &first)| {
            let is_apart = |&it: &usize| !model.squares[first].touches(model.squares[it]);
            fit(
                model,
                stars - 1,
                &Vec::from_iter(squares[nth + 1..].iter().copied().filter(is_apart)),
            )
        })
}
