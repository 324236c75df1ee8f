//! Boards that invite a first click.

use crate::puzzle::{Classic, Piece, Puzzle, Shape, Square};

pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    piece: Piece,
    size: u32,
    /// Asked of the top left [`DRAWN`] rows and columns, counted from 0.
    is_blocked: fn(u32, u32) -> bool,
    pins: &'static [Square],
}

const DRAWN: u32 = 64;

pub static EXAMPLES: [Example; 6] = [
    Example {
        name: "Nauck, 1850",
        about: "Franz Nauck's puzzle: two queens are given, and six more must fit.",
        piece: Piece::Queen,
        size: 8,
        is_blocked: |_, _| false,
        pins: &[Square::new(3, 3), Square::new(4, 1)],
    },
    Example {
        name: "Four closed gates",
        about: "Only eight squares are blocked, yet there is no solution.",
        piece: Piece::Queen,
        size: 8,
        is_blocked: |row, column| matches!((row, column), (0 | 7, 3 | 4) | (3 | 4, 0 | 7)),
        pins: &[],
    },
    Example {
        name: "One colour",
        about: "Eight queens cannot all stand on light squares. Count the diagonals.",
        piece: Piece::Queen,
        size: 8,
        is_blocked: |row, column| (row + column) % 2 == 1,
        pins: &[],
    },
    Example {
        name: "Wrong hats",
        about: "Rooks off the diagonal: no guest leaves with their own hat.",
        piece: Piece::Rook,
        size: 7,
        is_blocked: |row, column| row == column,
        pins: &[],
    },
    Example {
        name: "The moat",
        about: "24 queens on either side of a ring of blocked squares.",
        piece: Piece::Queen,
        size: 24,
        is_blocked: |row, column| {
            (150..400).contains(&((2 * row).abs_diff(23).pow(2) + (2 * column).abs_diff(23).pow(2)))
        },
        pins: &[],
    },
    Example {
        name: "A million queens",
        about: "Zoom in until you can see them.",
        piece: Piece::Queen,
        size: 1_000_000,
        is_blocked: |_, _| false,
        pins: &[],
    },
];

impl Example {
    pub fn puzzle(&self) -> Puzzle {
        let squares = Shape::square(self.size.min(DRAWN)).squares();
        let blocked = Vec::from_iter(squares.filter(|it| (self.is_blocked)(it.row, it.column)));
        Classic::new(self.piece, self.size, &blocked, self.pins)
            .expect("the examples are tested")
            .into()
    }
}

#[test]
fn the_examples_are_what_they_claim() {
    let solutions = |at: usize| crate::testing::brute_force(&EXAMPLES[at].puzzle()).len();
    assert_eq!([0, 1, 2, 3].map(solutions), [2, 0, 0, 1_854]);
    assert!(EXAMPLES.iter().all(|example| example.puzzle().shape().rows == example.size));
}
