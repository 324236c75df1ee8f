//! The ground of a board of stars, as SVG.

use yew::prelude::*;

use super::stamps::names;
use crate::puzzle::{House, Puzzle, Region, Regions};
use crate::state::board::marks::{Marks, Tone};
use crate::web::ui::art::{self, translation};

/// Thin lines part the squares and bold ones the regions, so nothing rests on colour alone.
pub fn ground(puzzle: &Puzzle, regions: &Regions) -> Html {
    html! {
        <>
            { colours(regions) }
            <path class="blocked" d={art::stamped(art::TILE, puzzle.blocked().iter())} />
            <path class="crosses" d={art::stamped(art::CROSS, puzzle.blocked().iter())} />
            <path class="lines" d={art::grid_lines(regions.shape().rows)} />
            <path class="borders" d={art::region_borders(regions)} />
            { letters(regions) }
        </>
    }
}

pub fn colours(regions: &Regions) -> Html {
    let squares = |region| regions.squares_of(House::Region(region));
    html! {
        <g class="colours">
            for region in regions.used() {
                <path fill={art::region_colour(region)} d={art::stamped(art::TILE, squares(region))} />
            }
        </g>
    }
}

/// One for each part of each region. Play hides them, unless they are needed or asked for.
pub fn letters(regions: &Regions) -> Html {
    // Borders alone do not show a region that is in several parts.
    let are_needed = regions.has_split_region();
    html! {
        <g class={classes!("letters", are_needed.then_some("needed"))}>
            for head in regions.lettered_squares() {
                <text x="10" y="27" transform={translation(head)}>{ regions.at(head).letter() }</text>
            }
        </g>
    }
}

/// Outlines the marked regions, and fades what lies in no marked house.
pub fn marked(regions: &Regions, marks: &Marks) -> Html {
    let faded = regions.shape().squares().filter(|&it| marks.is_faded(it, regions.at(it)));
    let outline = |&(region, tone): &(Region, Tone)| {
        let squares = Vec::from_iter(regions.squares_of(House::Region(region)));
        html! { <path class={classes!("outline", names(tone).0)} d={art::outline(&squares)} /> }
    };
    html! {
        <>
            <path class="faded" d={art::stamped(art::TILE, faded)} />
            <g class="marks">{ for marks.regions.iter().map(outline) }</g>
        </>
    }
}
