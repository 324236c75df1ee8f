//! Checks stars, and the reasons why they do not fit, by looking at the squares of each house.

use crate::puzzle::{House, Puzzle, Reason, Regions, Square};

/// Whether one more star can stand beside some others. The square must be on the board.
pub fn is_safe(regions: &Regions, others: &[Square], square: Square) -> bool {
    others.iter().all(|&it| it != square && !it.touches(square))
        && regions.houses_of(square).into_iter().all(|house| lacking(regions, others, house) > 0)
}

/// How many more stars a house needs. Negative if it has too many.
fn lacking(regions: &Regions, stars: &[Square], house: House) -> i64 {
    let held = stars.iter().filter(|&&it| regions.houses_of(it).contains(&house)).count();
    i64::from(regions.per_house()) - held as i64
}

pub fn holds(puzzle: &Puzzle, regions: &Regions, reason: &Reason) -> bool {
    let pins = Vec::from_iter(puzzle.pins().iter());
    let lacks = |&house: &House| lacking(regions, &pins, house);
    let open = |house| {
        let is_open = |&it: &Square| !puzzle.blocked().contains(it) && is_safe(regions, &pins, it);
        Vec::from_iter(regions.squares_of(house).filter(is_open))
    };
    let exists = |house: &House| regions.houses().any(|it| it == *house);
    match reason {
        Reason::RegionCount(count) => {
            *count == regions.used().count() as u32 && *count != regions.shape().rows
        }
        Reason::PinsOverfill(house) => lacks(house) < 0,
        Reason::Cramped(house) => {
            exists(house) && !fit_apart(&open(*house), lacks(house), &mut Vec::new())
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

fn fit_apart(squares: &[Square], stars: i64, chosen: &mut Vec<Square>) -> bool {
    if chosen.len() as i64 >= stars {
        return true;
    }
    for (nth, &square) in squares.iter().enumerate() {
        if chosen.iter().all(|it| !it.touches(square)) {
            chosen.push(square);
            if fit_apart(&squares[nth + 1..], stars, chosen) {
                return true;
            }
            chosen.pop();
        }
    }
    false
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
