//! What is painted over the board, in terms that the grid and the canvas both draw.

use std::ops::Range;

use crate::puzzle::{Axis, House, Region, Square, Unit};

/// Tones differ in their outline as well as their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Where the trouble is.
    Fault,
    /// Where to look.
    Notable,
}

/// Neighbouring rows or columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub axis: Axis,
    pub lines: Range<u32>,
    pub tone: Tone,
}

/// A line drawn through a group that holds one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub unit: Unit,
    pub tone: Tone,
    /// Up to 100.
    pub strength: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The piece here attacks another.
    Clash,
    /// The piece here stands on a blocked square.
    OnBlocked,
    /// An answer leaves out the piece that is pinned here.
    PinMissing,
    /// A blocked square to open.
    Opening,
    /// Another solution has a piece here.
    Ghost,
    /// A hint or a walkthrough is about this square.
    Hinted,
    /// Make unique has given it to another region.
    Moved,
    /// A picture has left its region in doubt.
    Doubtful,
    Always,
    Never,
    /// In some solutions. `percent` is rounded, and `warmth` is 100 on the most used such square.
    Frequency {
        percent: u8,
        warmth: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub bands: Vec<Band>,
    pub regions: Vec<(Region, Tone)>,
    pub streaks: Vec<Streak>,
    pub squares: Vec<(Square, Mark)>,
    /// Whether the chequer and the pieces recede, for marks that cover the board.
    pub is_map: bool,
}

impl Marks {
    /// Sorted lines join into as few bands as possible.
    pub fn add_lines(&mut self, axis: Axis, sorted: &[u32], tone: Tone) {
        let band = |run: &[u32]| Band { axis, lines: run[0]..run[0] + run.len() as u32, tone };
        self.bands.extend(sorted.chunk_by(|a, b| a + 1 == *b).map(band));
    }

    /// The houses must be sorted.
    pub fn add_houses(&mut self, houses: &[House], tone: Tone) {
        let mut lines = [Vec::new(), Vec::new()];
        for &house in houses {
            match house {
                House::Line(line) => lines[line.axis].push(line.index),
                House::Region(region) => self.regions.push((region, tone)),
            }
        }
        for axis in Axis::BOTH {
            self.add_lines(axis, &lines[axis], tone);
        }
    }

    /// Any houses among them must be sorted.
    pub fn add_units(&mut self, units: &[Unit], tone: Tone) {
        let mut houses = Vec::new();
        for &unit in units {
            match unit {
                Unit::House(house) => houses.push(house),
                _ => self.streaks.push(Streak { unit, tone, strength: 75 }),
            }
        }
        self.add_houses(&houses, tone);
    }

    /// Whether a square fades, so that the marked houses stand out among the colours.
    pub fn is_faded(&self, square: Square, region: Region) -> bool {
        let is_in_band = |band: &Band| band.lines.contains(&square.line(band.axis).index);
        let has_houses = !self.bands.is_empty() || !self.regions.is_empty();
        has_houses
            && !self.bands.iter().any(is_in_band)
            && !self.regions.iter().any(|&(marked, _)| marked == region)
    }

    pub fn add_squares(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        self.squares.extend(squares.into_iter().map(|square| (square, mark)));
    }
}
