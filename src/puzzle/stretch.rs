//! The parts into which walls cut a board's lines. Each holds one piece at most.

use std::fmt;
use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Square};

/// The way that a line runs, in the order of [`super::Shape::lines_through`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Rising => "rising diagonal",
            Self::Falling => "falling diagonal",
        }
    }

    /// The square some steps on: to the right along a row, and otherwise down. Before the first row
    /// or column it wraps round to far off the board.
    fn step(self, Square { row, column }: Square, steps: i32) -> Square {
        let [down, right] = match self {
            Self::Row => [0, 1],
            Self::Column => [1, 0],
            Self::Rising => [1, -1],
            Self::Falling => [1, 1],
        };
        Square::new(
            row.wrapping_add_signed(down * steps),
            column.wrapping_add_signed(right * steps),
        )
    }
}

/// Squares of a line, from an edge or a wall to the next. Without walls it is the whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stretch {
    pub direction: Direction,
    /// The first in row, then column order.
    pub first: Square,
    pub length: u32,
}

impl Stretch {
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.length as i32).map(move |steps| self.direction.step(self.first, steps))
    }

    pub fn last(self) -> Square {
        self.direction.step(self.first, self.length as i32 - 1)
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} from {} to {}", self.direction.name(), self.first, self.last())
    }
}

impl Puzzle {
    /// Those along which a queen or a rook attacks.
    pub fn directions(&self) -> &'static [Direction] {
        if self.piece.has_diagonals() { &Direction::ALL } else { &Direction::ALL[..2] }
    }

    /// The square must be on the board, and no wall.
    pub fn stretch_through(&self, square: Square, direction: Direction) -> Stretch {
        let reach = |steps| {
            successors(Some(square), move |&it| Some(direction.step(it, steps)))
                .take_while(|&it| self.is_passable(it))
        };
        let first = reach(-1).last().unwrap_or(square);
        Stretch { direction, first, length: (reach(-1).count() + reach(1).count() - 1) as u32 }
    }

    /// All that the piece attacks along, by direction and then by first square. Takes O(area).
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> + '_ {
        self.directions().iter().flat_map(move |&direction| {
            let is_first = move |&it: &Square| {
                self.is_passable(it) && !self.is_passable(direction.step(it, -1))
            };
            self.shape()
                .squares()
                .filter(is_first)
                .map(move |it| self.stretch_through(it, direction))
        })
    }

    fn is_passable(&self, square: Square) -> bool {
        self.shape().contains(square) && !self.is_wall(square)
    }
}

#[test]
fn two_squares_share_a_stretch_exactly_when_one_attacks_the_other() {
    for puzzle in crate::testing::general_puzzles(300, 6) {
        let stretches = Vec::from_iter(puzzle.stretches().map(|it| Vec::from_iter(it.squares())));
        let squares = Vec::from_iter(puzzle.shape().squares().filter(|&it| !puzzle.is_wall(it)));
        for (nth, a) in squares.iter().enumerate() {
            for b in &squares[..nth] {
                let shared = stretches.iter().filter(|it| it.contains(a) && it.contains(b));
                assert_eq!(shared.count(), usize::from(puzzle.attacks(*a, *b)), "{puzzle:?}");
            }
        }
    }
}
