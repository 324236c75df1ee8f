//! Makes N regions from the squares' colours and the lines between them.
//!
//! Bold borders cut the board into patches; without them each square is a patch. N patches are the
//! regions, whatever their colours. More are joined by single linkage, the closest colours first,
//! until N are left. That is believed only if noise explains every join that was made, the next
//! join would be far longer, and the lines do not say otherwise.
//!
//! The cost is the square of the number of squares, for Prim's spanning tree.

use super::borders::{self, Side};
use super::colour::{self, Colour, Colours};
use super::{Grid, ScreenshotError, median};

/// Colours closer than this are the same, even in a picture with no noise.
const SAME: f32 = 5.0;
/// Colours further apart than this differ, however much noise there is.
const DIFFERENT: f32 = 18.0;

/// Two squares, and the distance between their colours.
struct Link {
    squares: [usize; 2],
    length: f32,
}

pub(super) fn find(
    size: usize,
    colours: &Colours,
    sides: &[Side],
) -> Result<Grid, ScreenshotError> {
    let mut squares = colours.squares.clone();
    if let Some(patches) = patches(size, sides) {
        if count(&patches) == size && borders_part_colours(&patches, colours, sides) {
            return Ok(grid(size, &patches));
        }
        if count(&patches) > size {
            even_out(&mut squares, &patches);
        }
    }

    let links = spanning_tree(&squares);
    let (within, between) = links.split_at(squares.len() - size);
    let is_noise = |link: &Link| link.length <= tolerance(colours, link.squares);
    let has_gap = between[0].length >= SAME.max(2.0 * within[within.len() - 1].length);
    let regions = join(squares.len(), within.iter().map(|link| link.squares));
    if has_gap && within.iter().all(is_noise) && lines_agree(&regions, sides) {
        return Ok(grid(size, &regions));
    }
    let fewest = 1 + links.iter().filter(|link| !is_noise(link)).count() as u32;
    let most = 1 + links.iter().filter(|link| link.length > SAME).count() as u32;
    let size = size as u32;
    if fewest == 1 {
        // An empty table.
        Err(ScreenshotError::NoBoard)
    } else if (fewest..=most).contains(&size) {
        Err(ScreenshotError::Unclear { size })
    } else {
        Err(ScreenshotError::Colours { size, colours: fewest })
    }
}

/// How far apart two squares of one colour may seem.
fn tolerance(colours: &Colours, [a, b]: [usize; 2]) -> f32 {
    DIFFERENT.min(SAME + 2.0 * colours.noises[a].max(colours.noises[b]))
}

/// The patch of each square, if there are bold borders that could be those of regions.
fn patches(size: usize, sides: &[Side]) -> Option<Vec<usize>> {
    let bold = borders::bold(sides)?;
    let thin = sides.iter().zip(&bold).filter(|(_, is_bold)| !**is_bold);
    let patches = join(size * size, thin.map(|(side, _)| side.squares));
    let all_closed =
        sides.iter().zip(&bold).all(|(side, &is_bold)| is_bold == parts(side, &patches));
    // Lines that are bold from end to end are a sudoku's, or were rounded up to whole pixels.
    let some_turn = bold.chunks(size).any(|line| line.contains(&true) && line.contains(&false));
    (all_closed && some_turn).then_some(patches)
}

/// Whether the colour seldom changes within a patch. Hatching may change it here and there.
fn borders_part_colours(patches: &[usize], colours: &Colours, sides: &[Side]) -> bool {
    let within = sides.iter().filter(|side| !parts(side, patches));
    let changes = within.clone().filter(|side| {
        let [a, b] = side.squares.map(|square| colours.squares[square]);
        a.distance(b) > 2.0 * tolerance(colours, side.squares)
    });
    3 * changes.count() <= within.count()
}

/// Gives each square the colour of its patch, in which the squares' errors cancel out.
fn even_out(squares: &mut [Colour], patches: &[usize]) {
    for patch in 0..count(patches) {
        let members: Vec<_> = (0..squares.len()).filter(|&it| patches[it] == patch).collect();
        let colours: Vec<_> = members.iter().map(|&square| squares[square]).collect();
        let colour = colour::middle(&colours);
        for square in members {
            squares[square] = colour;
        }
    }
}

/// Whether, if borders are bolder on the whole, no line is clearly of the wrong kind.
fn lines_agree(regions: &[usize], sides: &[Side]) -> bool {
    let typical = |is_border| {
        let kind = sides.iter().filter(|side| parts(side, regions) == is_border);
        // Regions may be so scattered that every side is a border.
        median(kind.map(|side| side.weight).chain([0.0]))
    };
    let thin = typical(false);
    let bold = typical(true);
    let is_plausible = |side: &Side| {
        let boldness = (side.weight - thin) / (bold - thin);
        if parts(side, regions) { boldness > 0.15 } else { boldness < 0.95 }
    };
    bold < 1.6 * thin.abs() + 0.2 || sides.iter().all(is_plausible)
}

fn parts(side: &Side, groups: &[usize]) -> bool {
    groups[side.squares[0]] != groups[side.squares[1]]
}

/// The shortest links that join all the colours, from the shortest up.
fn spanning_tree(colours: &[Colour]) -> Vec<Link> {
    let link =
        |a: usize, b: usize| Link { squares: [a, b], length: colours[a].distance(colours[b]) };
    // For each square outside the tree, its shortest link from the tree.
    let mut outside: Vec<_> = (1..colours.len()).map(|square| link(0, square)).collect();
    let mut tree = Vec::new();
    while let Some(nearest) =
        (0..outside.len()).min_by(|&a, &b| outside[a].length.total_cmp(&outside[b].length))
    {
        let added = outside.swap_remove(nearest);
        for old in &mut outside {
            let new = link(added.squares[1], old.squares[1]);
            if new.length < old.length {
                *old = new;
            }
        }
        tree.push(added);
    }
    tree.sort_by(|a, b| a.length.total_cmp(&b.length));
    tree
}

/// The group of each square once the pairs are joined, numbered from 0 by first appearance.
fn join(squares: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut groups: Vec<_> = (0..squares).collect();
    for [a, b] in pairs {
        let kept = groups[a].min(groups[b]);
        let lost = groups[a].max(groups[b]);
        if kept == lost {
            continue;
        }
        for group in &mut groups {
            if *group == lost {
                *group = kept;
            } else if *group > lost {
                *group -= 1;
            }
        }
    }
    groups
}

fn count(groups: &[usize]) -> usize {
    groups.iter().max().map_or(0, |last| last + 1)
}

fn grid(size: usize, regions: &[usize]) -> Grid {
    Grid { size: size as u32, regions: regions.iter().map(|&region| region as u8).collect() }
}
