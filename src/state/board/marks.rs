//! What is painted over the board, in terms that the grid and the canvas both draw.

use std::ops::Range;

use crate::puzzle::{Axis, Square};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The piece here attacks another.
    Clash,
    /// A blocked square to open.
    Opening,
    /// Another solution has a piece here.
    Ghost,
    /// A hint is about this square.
    Hinted,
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

    pub fn add_squares(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        self.squares.extend(squares.into_iter().map(|square| (square, mark)));
    }
}
