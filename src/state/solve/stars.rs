//! What Solve offers and says where there are regions.

use super::examples::OF_STARS;
use super::findings;
use crate::artwork::region_name;
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Puzzle, Region, Regions, Square};
use crate::state::board::marks::Marks;
use crate::words::counted;

/// What the choice of Stars opens on.
pub fn first_puzzle() -> Puzzle {
    OF_STARS[0].puzzle()
}

/// The regions that are on the board, and as many others as it takes to make N.
pub fn palette(regions: &Regions) -> Vec<Region> {
    let mut missing = (regions.shape().rows as usize).saturating_sub(regions.used().count());
    let mut palette = Vec::new();
    for region in (0..MAX_STARS_SIDE as u8).map(Region) {
        if regions.squares().contains(&region) {
            palette.push(region);
        } else if missing > 0 {
            palette.push(region);
            missing -= 1;
        }
    }
    palette
}

/// `Region C, blue`
pub fn region_label(region: Region) -> String {
    format!("Region {}, {}", region.letter(), region_name(region))
}

/// What a screen reader says after the name of each square. It hides the marks' titles, so it
/// repeats them.
pub fn descriptions(regions: &Regions, marks: &Marks) -> Vec<(Square, String)> {
    let describe = |square| {
        let region = region_label(regions.at(square));
        match marks.squares.iter().rfind(|(marked, _)| *marked == square) {
            Some(&(_, mark)) => format!("{region}. {}", findings::mark(mark)),
            None => region,
        }
    };
    regions.shape().squares().map(|square| (square, describe(square))).collect()
}

/// How to come to N regions, if there are more or fewer.
pub fn advice(regions: &Regions) -> Option<String> {
    let needed = regions.shape().rows as usize;
    let used = regions.used().count();
    if used < needed {
        let missing = counted(needed - used, "more region");
        Some(format!("Paint {missing}. Under the board, a colour that is not yet used is dashed."))
    } else if used > needed {
        let extra = counted(used - needed, "region");
        Some(format!("Paint over {extra}, or make the board larger."))
    } else {
        None
    }
}

/// The squares that have changed their region.
pub fn moved(before: &Puzzle, after: &Puzzle) -> Vec<Square> {
    let Some((before, after)) = before.regions().zip(after.regions()) else { return Vec::new() };
    after.shape().squares().filter(|&it| before.at(it) != after.at(it)).collect()
}

pub fn about_moved(squares: &[Square]) -> Option<String> {
    match squares.len() {
        0 => None,
        1 => Some("The ringed square has moved to another region. Undo goes back.".into()),
        count => {
            Some(format!("The {count} ringed squares have moved to other regions. Undo goes back."))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::command;
    use crate::state::board::marks::Mark;

    fn regions(rows: &str) -> Regions {
        command::parse(&format!("nstar {rows}")).unwrap().regions().unwrap().clone()
    }

    #[test]
    fn the_palette_and_the_advice_follow_the_number_of_regions() {
        for (rows, letters, start) in [
            ("BBB/BBB/BBF", "ABF", Some("Paint 1 more region.")),
            ("CCC/EEE/AAA", "ACE", None),
            ("AB/CF", "ABCF", Some("Paint over 2 regions,")),
        ] {
            let regions = regions(rows);
            assert_eq!(String::from_iter(palette(&regions).iter().map(|it| it.letter())), letters);
            let advice = advice(&regions);
            assert_eq!(advice.as_ref().map(|it| &it[..start.unwrap().len()]), start);
        }
    }

    #[test]
    fn a_square_is_described_by_its_region_and_its_mark() {
        let mut marks = Marks::default();
        marks.add_squares([Square::new(1, 0)], Mark::Never);
        let described = descriptions(&regions("AA/CC"), &marks);
        assert_eq!(described[1].1, "Region A, purple");
        assert_eq!(described[2].1, "Region C, blue. In no solution");
    }
}
