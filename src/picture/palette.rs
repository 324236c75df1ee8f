//! Gives each region the one of our colours that is most like its own, so that a hint's "green region" is
//! the green one in the player's game. A region's number is its colour, so links keep that.

use super::colour::{Colour, middle};
use crate::artwork::region_rgb;
use crate::puzzle::Region;
use crate::puzzle::limits::MAX_STARS_SIDE;

/// The first colours have the names that a player would use. Another is taken only if it is much closer.
const PLAIN_NAMES: u8 = 10;
const RARE_NAME: f32 = 1_200.0;

/// `groups` numbers the region of each square from 0. On a board with no colours they keep those numbers.
pub fn regions(groups: &[usize], squares: &[Colour]) -> Vec<Region> {
    let of_group = |group| {
        let members = groups.iter().zip(squares).filter(|&(&it, _)| it == group);
        middle(&Vec::from_iter(members.map(|(_, &colour)| colour)))
    };
    let own = Vec::from_iter((0..=groups.iter().copied().max().unwrap_or(0)).map(of_group));
    let tint = |it: &Colour| it.0.map(|channel| 200.0 * channel / it.brightness().max(1.0));
    let is_coloured = own.iter().any(|it| Colour(tint(it)).distance(Colour(tint(&own[0]))) > 25.0);

    let mut chosen = Vec::from_iter((0..MAX_STARS_SIDE as u8).map(Region));
    let cost = |group: usize, region: Region| {
        own.get(group).map_or(0.0, |&it| {
            let rarity = if region.0 < PLAIN_NAMES { 0.0 } else { RARE_NAME };
            unlikeness(it, Colour(region_rgb(region).map(f32::from))) + rarity
        })
    };
    // Any swap that helps is made, until none does. The colours past the last group are the spare ones.
    let pairs =
        || (0..own.len()).flat_map(|a| (a + 1..MAX_STARS_SIDE as usize).map(move |b| (a, b)));
    let helps = |chosen: &[Region], (a, b): (usize, usize)| {
        cost(a, chosen[b]) + cost(b, chosen[a]) + 1.0 < cost(a, chosen[a]) + cost(b, chosen[b])
    };
    while is_coloured && let Some((a, b)) = pairs().find(|&it| helps(&chosen, it)) {
        chosen.swap(a, b);
    }
    groups.iter().map(|&it| chosen[it]).collect()
}

/// People name a colour by its hue, so that counts for more than how light or how vivid it is.
fn unlikeness(a: Colour, b: Colour) -> f32 {
    let place = |it: Colour| {
        let [red, green, blue] = it.0;
        let opponents = [red - green.midpoint(blue), 0.87 * (green - blue)];
        let chroma = opponents[0].hypot(opponents[1]);
        let [x, y] = opponents.map(|it| 140.0 * it / (chroma + 35.0));
        Colour([0.4 * it.brightness(), x, y])
    };
    place(a).distance(place(b)).powi(2)
}
