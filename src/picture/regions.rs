//! Makes N regions from the squares' colours and the lines between them.
//!
//! Bold borders cut the board into patches; without them each square is a patch. N patches are the
//! regions, whatever their colours. More are joined by single linkage, the closest colours first,
//! until N are left. That is believed only if noise explains every join that was made, the next
//! join would be far longer, and the lines do not say otherwise. Or else it is only the best
//! reading, and the squares that it hangs on are doubtful.
//!
//! The cost is the square of the number of squares, for Prim's spanning tree.

use super::borders::{self, Side};
use super::colour::{self, Colour, Colours};
use super::{PictureError, median};
use crate::puzzle::limits::MAX_STARS_SIDE;

/// Colours closer than this are the same, even in a picture with no noise.
const SAME: f32 = 5.0;
/// Colours further apart than this differ, however much noise there is.
const DIFFERENT: f32 = 18.0;

/// Two squares, and the distance between their colours.
struct Link {
    squares: [usize; 2],
    length: f32,
}

/// The region of each square in row order, numbered from 0 by first appearance.
pub struct Grouping {
    pub groups: Vec<usize>,
    /// The squares that may be of another region. With none, the reading is clear.
    pub doubtful: Vec<usize>,
}

pub fn find(size: usize, colours: &Colours, sides: &[Side]) -> Result<Grouping, PictureError> {
    let by_borders =
        patches(size, sides).filter(|it| borders_part_colours(&it.groups, colours, sides));
    let coloured = by_colours(size, &colours.squares, colours, sides);
    let Some(patches) = by_borders else { return coloured };
    let count = count(&patches.groups);
    match (patches.doubtful.is_empty(), coloured) {
        (true, _) if count == size => Ok(patches),
        (_, Ok(clear)) if clear.doubtful.is_empty() => Ok(clear),
        (true, _) if count > size => {
            let mut squares = colours.squares.clone();
            even_out(&mut squares, &patches.groups);
            by_colours(size, &squares, colours, sides)
        }
        (false, _) if count.abs_diff(size) <= size / 3 && count <= MAX_STARS_SIDE as usize => {
            Ok(patches)
        }
        (_, other) => other,
    }
}

/// `squares` are the colours to go by, and `colours` tells their noise.
fn by_colours(
    size: usize,
    squares: &[Colour],
    colours: &Colours,
    sides: &[Side],
) -> Result<Grouping, PictureError> {
    let links = spanning_tree(squares);
    let (within, between) = links.split_at(squares.len() - size);
    let is_noise = |link: &Link| link.length <= tolerance(colours, link.squares);
    let [longest, next] = [&within[within.len() - 1], &between[0]];
    let has_gap = next.length >= SAME.max(2.0 * longest.length);
    let groups = join(squares.len(), within.iter().map(|link| link.squares));
    // Where the colours are beyond doubt, lines of the wrong weight are only how the picture was scaled.
    let is_vivid = next.length >= DIFFERENT.max(6.0 * longest.length);
    let odd_sides = if is_vivid { Vec::new() } else { implausible(&groups, sides) };
    if has_gap && within.iter().all(is_noise) && odd_sides.is_empty() {
        return Ok(Grouping { groups, doubtful: Vec::new() });
    }
    let fewest = 1 + links.iter().filter(|link| !is_noise(link)).count();
    let most = 1 + links.iter().filter(|link| link.length > SAME).count();
    if fewest == 1 {
        // An empty table.
        Err(PictureError::NoBoard)
    } else if (fewest..=most).contains(&size) {
        let close = links.iter().filter(|it| {
            !has_gap && (0.7 * longest.length..=1.4 * next.length).contains(&it.length)
        });
        let strained = within.iter().filter(|it| !is_noise(it));
        let doubtful = close.chain(strained).flat_map(|it| it.squares).chain(odd_sides).collect();
        Ok(Grouping { groups, doubtful })
    } else {
        Err(PictureError::Colours { size: size as u32, colours: fewest as u32 })
    }
}

/// How far apart two squares of one colour may seem.
fn tolerance(colours: &Colours, [a, b]: [usize; 2]) -> f32 {
    DIFFERENT.min(SAME + 2.0 * colours.noises[a].max(colours.noises[b]))
}

/// The patches, if there are bold borders that could be those of regions.
fn patches(size: usize, sides: &[Side]) -> Option<Grouping> {
    let split = borders::split(sides)?;
    let is_bold = |side: &Side| side.weight >= split.threshold;
    let groups = join(size * size, sides.iter().filter(|it| !is_bold(it)).map(|it| it.squares));
    let is_doubtful = |side: &&Side| {
        let is_close =
            !split.is_clear && (side.weight - split.threshold).abs() <= 0.2 * split.spread;
        is_close || is_bold(side) != parts(side, &groups)
    };
    let doubtful = sides.iter().filter(is_doubtful).flat_map(|it| it.squares).collect();
    // Lines that are bold from end to end are a sudoku's, or were rounded up to whole pixels.
    let some_turn =
        sides.chunks(size).any(|line| line.iter().any(is_bold) && !line.iter().all(is_bold));
    some_turn.then_some(Grouping { groups, doubtful })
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

/// If borders are bolder on the whole, the squares beside each line that is clearly of the wrong kind.
fn implausible(regions: &[usize], sides: &[Side]) -> Vec<usize> {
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
    let are_bolder = bold >= 1.6 * thin.abs() + 0.2;
    sides.iter().filter(|it| are_bolder && !is_plausible(it)).flat_map(|it| it.squares).collect()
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
