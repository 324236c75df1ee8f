//! The counts across a *band* of neighbouring lines, where a house holds several stars.
//!
//! - The *squeeze*: two lines split into just as many 2×2 blocks as they need stars.
//! - *Undercounting*: the stars that regions cannot place outside the band fill it.
//! - *Overcounting*: the regions' parts within the band have only just the room that it needs.
//!
//! If a count has nothing to spare, each of its parts must be filled like a house. If it has a little to
//! spare, a star in the wrong place may still use that up, which is the *finned* form. Lines that are
//! full are passed over. A look at all bands costs a count of each region's room for each band.

use std::ops::Range;

use super::counting::{Argument, Groups, Split};
use super::deduction::Deduction;
use super::layout::REGIONS;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::limits::MAX_STARS_SIDE;
use crate::puzzle::{Axis, Sign, Technique};

/// The most lines of a band in a medium puzzle or within a trial, and in a hard puzzle.
pub const NARROW_BAND: usize = 4;
pub const ANY_BAND: usize = MAX_STARS_SIDE as usize / 2;

/// The most that a count may have to spare, for its finned form to be worth a look.
const FINNED_SLACK: isize = 1;

/// One count across one band.
#[derive(Clone)]
struct Band<const W: usize> {
    technique: Technique,
    axis: Axis,
    lines: Range<usize>,
    squares: Mask<W>,
}

impl<const W: usize> Notes<'_, W> {
    /// The narrowest first.
    fn bands(&self, widest: usize, techniques: &[Technique]) -> Vec<Band<W>> {
        let mut bands = Vec::new();
        if !self.layout.has_several_to_a_house() {
            return bands;
        }
        let open = Axis::BOTH.map(|axis| {
            Vec::from_iter(
                self.layout.families[axis as usize].clone().filter(|&it| self.room(it) > 0),
            )
        });
        for (width, axis) in (1..=widest).flat_map(|width| Axis::BOTH.map(|axis| (width, axis))) {
            for lines in open[axis].windows(width) {
                let squares = self.layout.union(lines.iter().copied());
                for &technique in techniques {
                    if technique != Technique::Squeeze
                        || width == 2 && self.are_neighbours(lines[0], lines[1])
                    {
                        bands.push(Band {
                            technique,
                            axis,
                            lines: lines[0]..lines[width - 1] + 1,
                            squares,
                        });
                    }
                }
            }
        }
        bands
    }

    /// The regions that must put stars into a band, and how many.
    fn forced_into(&self, band: &Band<W>) -> impl Iterator<Item = (usize, usize)> {
        let regions = self.by_regions(self.free & band.squares).map(|(region, _)| region);
        let forced = |region| {
            (region, self.room(region) - self.room_of(self.squares(region) - band.squares, region))
        };
        regions.map(forced).filter(|&(_, stars)| stars > 0)
    }

    /// As the slack of its argument, but quicker.
    fn band_slack(&self, band: &Band<W>) -> isize {
        let stars = band.lines.clone().map(|it| self.room(it)).sum::<usize>() as isize;
        let free = self.free & band.squares;
        match band.technique {
            Technique::Squeeze => self.blocks_along(free, band.axis) as isize - stars,
            Technique::Overcounting => self.room_by_regions(free) as isize - stars,
            _ => stars - self.forced_into(band).map(|(_, stars)| stars).sum::<usize>() as isize,
        }
    }

    fn argument(&self, band: &Band<W>) -> Argument {
        let technique = band.technique;
        let lines = band.lines.clone().filter(|&it| self.room(it) > 0).collect();
        let (needy, outer, split) = match technique {
            Technique::Squeeze => (lines, Groups::new(), Split::Strip(band.axis)),
            Technique::Overcounting => (lines, Groups::new(), Split::Family(REGIONS)),
            _ => (
                self.forced_into(band).map(|(region, _)| region).collect(),
                lines,
                Split::Family(REGIONS),
            ),
        };
        Argument { technique, needy, outer, split }
    }

    pub fn squeeze(&self) -> Option<Deduction<W>> {
        let strips = self.bands(2, &[Technique::Squeeze]);
        strips.iter().filter(|it| self.band_slack(it) == 0).find_map(|strip| {
            let squares = self.free & strip.squares;
            let fails = |sign, square| self.with(sign, square).band_slack(strip) < 0;
            if let Some(square) = squares.iter().find(|&it| fails(Sign::Pencil, it)) {
                return Some(Deduction::placing(square, self.argument(strip)));
            }
            let out = self.near(squares).filtered(|it| fails(Sign::Piece, it));
            (!out.is_empty()).then(|| Deduction::ruling_out(out, self.argument(strip)))
        })
    }

    /// Undercounting or overcounting, with nothing to spare.
    pub fn band_count(&self, widest: usize) -> Option<Deduction<W>> {
        let bands = self.bands(widest, &[Technique::Undercounting, Technique::Overcounting]);
        bands.iter().filter(|it| self.band_slack(it) == 0).find_map(|band| {
            let argument = self.argument(band);
            let needy = self.layout.union(argument.needy.iter().copied());
            let mut out = (self.free & self.layout.union(argument.outer.iter().copied())) - needy;
            for (region, part) in self.parts(self.remainder(&argument), REGIONS) {
                let stars = self.room_of(part, region);
                if let Some(square) = self.vital(part, stars) {
                    return Some(Deduction::placing(square, argument));
                }
                if stars == self.room(region) {
                    out = out | (self.squares(region) - part);
                }
                // A whole region has been looked at as a house.
                if part != self.squares(region) {
                    out = out | self.spoilers(part, stars);
                }
            }
            (!out.is_empty()).then(|| Deduction::ruling_out(out, argument))
        })
    }

    /// A square on which a star would make the count across some band fall short.
    pub fn finned_count(&self) -> Option<Deduction<W>> {
        let mut bands = self.bands(ANY_BAND, &Self::ALL_COUNTS);
        bands.retain(|it| self.band_slack(it) <= FINNED_SLACK);
        let supposed = Vec::from_iter(self.free.iter().map(|it| (it, self.with(Sign::Piece, it))));
        bands.iter().find_map(|band| {
            let (square, after) = supposed.iter().find(|(_, after)| after.band_slack(band) < 0)?;
            Some(Deduction::ruling_out(Mask::of(*square), after.argument(band)))
        })
    }

    /// A count across a band that falls short.
    pub fn short_band(&self) -> Option<Argument> {
        let bands = self.bands(NARROW_BAND, &Self::ALL_COUNTS);
        bands.iter().find(|it| self.band_slack(it) < 0).map(|it| self.argument(it))
    }

    const ALL_COUNTS: [Technique; 3] =
        [Technique::Squeeze, Technique::Undercounting, Technique::Overcounting];
}
