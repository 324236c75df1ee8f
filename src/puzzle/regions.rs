//! The coloured regions of a board of stars, and the houses that each hold the same number of stars.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use either::Either;
use serde::{Deserialize, Serialize};

use super::limits::{MAX_PER_HOUSE, MAX_STARS_SIDE};
use super::{Axis, Line, PuzzleError, Shape, Square};
use crate::words::listed;

/// A region's number, from 0. People see it as a letter, or as a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Region(pub u8);

impl Region {
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// A row, a column or a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum House {
    Line(Line),
    Region(Region),
}

impl House {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Line(line) => line.axis.name(),
            Self::Region(_) => "region",
        }
    }

    /// What tells it from the others of its kind.
    pub fn label(self) -> String {
        match self {
            Self::Line(line) => (line.index + 1).to_string(),
            Self::Region(region) => region.letter().into(),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.label())
    }
}

/// Houses of one kind in words: `regions A, C and D`.
pub struct HouseList<'a>(pub &'a [House]);

impl fmt::Display for HouseList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.0.first() else { return Ok(()) };
        let plural = if self.0.len() > 1 { "s" } else { "" };
        write!(f, "{}{plural} {}", first.kind(), listed(self.0.iter().map(|it| it.label()), "and"))
    }
}

/// The region of every square of an N×N board. Cheap to clone.
///
/// A region need not be in one piece. There may be more or fewer than N, as while they are painted,
/// and then the puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regions {
    size: u32,
    /// In row, then column order.
    squares: Arc<[Region]>,
    per_house: u32,
}

impl Regions {
    /// The regions' numbers must be below [`MAX_STARS_SIDE`], and there must be one for each square.
    pub fn new(size: u32, squares: Vec<Region>, per_house: u32) -> Result<Self, PuzzleError> {
        if !(1..=MAX_STARS_SIDE).contains(&size) {
            return Err(PuzzleError::StarsSize);
        }
        if !(1..=MAX_PER_HOUSE).contains(&per_house) {
            return Err(PuzzleError::PerHouse);
        }
        assert!(squares.len() as u32 == size * size);
        assert!(squares.iter().all(|it| u32::from(it.0) < MAX_STARS_SIDE));
        Ok(Self { size, squares: squares.into(), per_house })
    }

    /// The numbers of stars that are worth offering on a board. K stars need a side of 4K, since two
    /// neighbouring lines must hold 2K blocks. Three are always offered, so that the page can say why not.
    pub fn counts_for(size: u32) -> RangeInclusive<u32> {
        1..=(size / 4).clamp(3, MAX_PER_HOUSE)
    }

    pub fn shape(&self) -> Shape {
        Shape::square(self.size)
    }

    /// How many stars each row, each column and each region holds.
    pub fn per_house(&self) -> u32 {
        self.per_house
    }

    /// In row, then column order.
    pub fn squares(&self) -> &[Region] {
        &self.squares
    }

    pub fn at(&self, square: Square) -> Region {
        self.squares[self.shape().index(square)]
    }

    /// Those that have a square, in order.
    pub fn used(&self) -> impl Iterator<Item = Region> + use<> {
        let used = self.squares.iter().fold(0, |bits, region| bits | 1 << region.0);
        crate::bits::ones(used).map(|it| Region(it as u8))
    }

    /// The rows, the columns, and then the regions.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        self.shape().lines().map(House::Line).chain(self.used().map(House::Region))
    }

    /// Its row, its column and its region.
    pub fn houses_of(&self, square: Square) -> [House; 3] {
        let [row, column] = Axis::BOTH.map(|axis| House::Line(square.line(axis)));
        [row, column, House::Region(self.at(square))]
    }

    /// In row, then column order.
    pub fn squares_of(&self, house: House) -> impl Iterator<Item = Square> + '_ {
        match house {
            House::Line(line) => Either::Left(self.shape().squares_on(line)),
            House::Region(region) => {
                Either::Right(self.shape().squares().filter(move |&it| self.at(it) == region))
            }
        }
    }

    /// Numbered by first appearance, so that two boards with the same borders are equal.
    pub fn renumbered(&self) -> Self {
        let mut seen = Vec::new();
        let mut number = |region| {
            if !seen.contains(&region) {
                seen.push(region);
            }
            Region(seen.iter().take_while(|&&it| it != region).count() as u8)
        };
        Self { squares: self.squares.iter().map(|&it| number(it)).collect(), ..*self }
    }

    /// The first square of each connected part of each region, in row order.
    pub fn lettered_squares(&self) -> Vec<Square> {
        let shape = self.shape();
        let mut is_met = vec![false; self.squares.len()];
        let mut is_head = |&head: &Square| {
            let is_new = !is_met[shape.index(head)];
            let mut pending = vec![head];
            while let Some(square) = pending.pop() {
                if !std::mem::replace(&mut is_met[shape.index(square)], true) {
                    pending.extend(shape.beside(square).filter(|&it| self.at(it) == self.at(head)));
                }
            }
            is_new
        };
        shape.squares().filter(|it| is_head(it)).collect()
    }

    /// Whether some region is in several parts, so that borders alone do not show it.
    pub fn has_split_region(&self) -> bool {
        self.lettered_squares().len() > self.used().count()
    }

    /// With some squares moved to a region.
    pub fn painted(&self, squares: &[Square], region: Region) -> Self {
        let mut all = self.squares.to_vec();
        squares.iter().for_each(|&it| all[self.shape().index(it)] = region);
        Self { squares: all.into(), ..*self }
    }

    pub fn with_per_house(&self, per_house: u32) -> Result<Self, PuzzleError> {
        Self::new(self.size, self.squares.to_vec(), per_house)
    }
}
