//! A subproblem with its lines and squares renumbered from 0, so that it fits in a few vectors.

use crate::classic::solve::queens::exact::cover::{Cover, LineIds};

/// The lanes in a vector, and the squares in a lane.
pub const LANES: usize = 16;

/// The most rows and columns together that may wait.
pub const MOST_WAITING: usize = 128;

/// The most lines, diagonals included.
pub const MOST_LINES: usize = 512;

/// Waiting rows and columns have the lowest numbers. Diagonals follow.
pub struct Packed {
    /// How many rows and columns wait.
    pub waiting: usize,
    /// How many lines there are in all.
    pub lines: usize,
    pub squares: Vec<Square>,
    /// The live squares of each lane. A spare lane has a square that nothing kills.
    pub start: [u16; MOST_WAITING],
    slots: Box<[Slot; MOST_WAITING * LANES]>,
}

pub struct Square {
    pub lines: [u16; 4],
    /// Its bit in its row's lane and in its column's.
    bits: [u16; 2],
}

impl Square {
    #[inline(always)]
    pub fn slots(&self) -> [(usize, u16); 2] {
        [(self.lines[0].into(), self.bits[0]), (self.lines[1].into(), self.bits[1])]
    }
}

/// A square as seen from one of its two lanes.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub square: u16,
    /// Its other lane and its diagonals.
    pub crossing: [u16; 3],
}

impl Packed {
    /// Every unpinned row and column must be required.
    pub fn new(cover: &Cover, live: &[LineIds]) -> Option<Self> {
        let counts = cover.counts();
        let required = &counts[..cover.required()];
        let alive = |counts: &[u32]| counts.iter().filter(|&&count| count > 0).count();
        let waiting = alive(required);
        let lines = alive(counts);
        let is_too_long = required.iter().any(|&count| count as usize > LANES);
        if waiting > MOST_WAITING || lines > MOST_LINES || is_too_long {
            return None;
        }
        let mut next = 0;
        let number = |&count: &u32| {
            next += u16::from(count > 0);
            next.wrapping_sub(1)
        };
        let numbers: Vec<_> = counts.iter().map(number).collect();

        let mut start = [0_u16; MOST_WAITING];
        start[waiting..].fill(1);
        let mut slots = Box::new([Slot::default(); MOST_WAITING * LANES]);
        let pack = |(square, through): (u16, &LineIds)| {
            let lines @ [row, column, rising, falling] = through.map(|line| numbers[line as usize]);
            let bits = [(row, column), (column, row)].map(|(line, other)| {
                let lane = &mut start[usize::from(line)];
                let position = lane.trailing_ones() as usize;
                slots[usize::from(line) * LANES + position] =
                    Slot { square, crossing: [other, rising, falling] };
                *lane |= 1 << position;
                1 << position
            });
            Square { lines, bits }
        };
        let squares = (0..).zip(live).map(pack).collect();
        Some(Self { waiting, lines, squares, start, slots })
    }

    /// The first of some squares of a lane.
    #[inline(always)]
    pub fn slot(&self, line: usize, squares: u16) -> &Slot {
        &self.slots[(line * LANES + squares.trailing_zeros() as usize) % self.slots.len()]
    }

    /// For each line in turn, `width` lanes with all squares but those on the line.
    pub fn spared_by_lines(&self, width: usize) -> Vec<u16> {
        let mut spared = vec![u16::MAX; self.lines * width];
        for square in &self.squares {
            for line in square.lines {
                for (lane, bit) in square.slots() {
                    spared[usize::from(line) * width + lane] &= !bit;
                }
            }
        }
        spared
    }
}
