//! Checks stars, and the reasons why they do not fit, by looking at the squares of each house.

use super::taken::{TakenSquares, fit};
use crate::puzzle::{House, Puzzle, Reason, Regions, Square};

pub fn holds(puzzle: &Puzzle, regions: &Regions, reason: &Reason) -> bool {
    let taken = TakenSquares::of_pins(puzzle);
    let lacks = |&house: &House| taken.lacking(house);
    let open = |house| Vec::from_iter(regions.squares_of(house).filter(|&it| taken.is_open(it)));
    let exists = |house: &House| regions.houses().any(|it| it == *house);
    match reason {
        Reason::RegionCount(count) => {
            *count == regions.used().count() as u32 && *count != regions.shape().rows
        }
        Reason::PinsOverfill(house) => lacks(house) < 0,
        Reason::Cramped(house) => {
            exists(house) && !fit(puzzle, &open(*house), lacks(house).max(0) as usize)
        }
        Reason::Confined { houses, within } => {
            let lies_within =
                |&it: &Square| regions.houses_of(it).iter().any(|it| within.contains(it));
            houses.iter().all(exists)
                && houses.is_sorted_by(|a, b| a < b && a.kind() == b.kind())
                && houses.iter().all(|&house| open(house).iter().all(lies_within))
                && houses.iter().map(lacks).sum::<i64>()
                    > within.iter().map(|it| lacks(it).max(0)).sum()
        }
        _ => false,
    }
}

#[test]
fn false_reasons_for_stars_are_rejected() {
    use crate::puzzle::{Axis, Region};

    let puzzle = crate::testing::stars("AABB/CCCC/CCDD/CCDD", 1);
    let holds = |reason| holds(&puzzle, puzzle.regions().unwrap(), &reason);
    let [a, b, c, absent] = [0, 1, 2, 9].map(|it| House::Region(Region(it)));
    let top = House::Line(Axis::Row.line(0));
    let confined = |houses: &[House]| Reason::Confined { houses: houses.into(), within: vec![top] };
    assert!(holds(confined(&[a, b])));
    for houses in [&[a][..], &[a, a], &[a, c], &[a, absent], &[top, a]] {
        assert!(!holds(confined(houses)), "{houses:?}");
    }
    for reason in [
        Reason::RegionCount(4),
        Reason::RegionCount(3),
        Reason::PinsOverfill(a),
        Reason::Cramped(a),
    ] {
        assert!(!holds(reason));
    }
}
