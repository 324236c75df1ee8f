//! Boards that invite a first click.

use crate::puzzle::{Goal, Piece, Puzzle, Rules, Shape, Square};

pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    piece: Piece,
    shape: Shape,
    goal: Goal,
    has_walls: bool,
    /// Asked of the top left [`DRAWN`] rows and columns, counted from 0.
    is_blocked: fn(u32, u32) -> bool,
    pins: &'static [Square],
}

const DRAWN: u32 = 32;

const EIGHT_QUEENS: Example = Example {
    name: "",
    about: "",
    piece: Piece::Queen,
    shape: Shape::square(8),
    goal: Goal::Full,
    has_walls: false,
    is_blocked: |_, _| false,
    pins: &[],
};

const CASTLE: [&[u8; 11]; 9] = [
    b"...........",
    b".###...###.",
    b".#.......#.",
    b".#..#.#..#.",
    b".....#.....",
    b".#..#.#..#.",
    b".#.......#.",
    b".###...###.",
    b"...........",
];

pub static EXAMPLES: [Example; 8] = [
    Example {
        name: "Nauck, 1850",
        about: "Franz Nauck's puzzle: two queens are given, and six more must fit.",
        pins: &[Square::new(3, 3), Square::new(4, 1)],
        ..EIGHT_QUEENS
    },
    Example {
        name: "Four closed gates",
        about: "Only eight squares are blocked, yet there is no solution.",
        is_blocked: |row, column| matches!((row, column), (0 | 7, 3 | 4) | (3 | 4, 0 | 7)),
        ..EIGHT_QUEENS
    },
    Example {
        name: "One colour",
        about: "Eight queens cannot all stand on light squares. Count the diagonals.",
        is_blocked: |row, column| (row + column) % 2 == 1,
        ..EIGHT_QUEENS
    },
    Example {
        name: "Wrong hats",
        about: "Rooks off the diagonal: no guest leaves with their own hat.",
        piece: Piece::Rook,
        shape: Shape::square(7),
        is_blocked: |row, column| row == column,
        ..EIGHT_QUEENS
    },
    Example {
        name: "The moat",
        about: "24 queens on either side of a ring of blocked squares.",
        shape: Shape::square(24),
        is_blocked: |row, column| {
            (150..400).contains(&((2 * row).abs_diff(23).pow(2) + (2 * column).abs_diff(23).pow(2)))
        },
        ..EIGHT_QUEENS
    },
    Example {
        name: "A million queens",
        about: "Zoom in until you can see them.",
        shape: Shape::square(1_000_000),
        ..EIGHT_QUEENS
    },
    Example {
        name: "Nine queens",
        about: "Nine queens on 8×8: one wall stops attacks, and makes room for the ninth.",
        goal: Goal::Exactly(9),
        has_walls: true,
        is_blocked: |row, column| (row, column) == (3, 3),
        ..EIGHT_QUEENS
    },
    Example {
        name: "The castle",
        about: "As many rooks as fit among the walls. Build one more, and see if it makes room.",
        piece: Piece::Rook,
        shape: Shape { rows: 9, columns: 11 },
        goal: Goal::Most,
        has_walls: true,
        is_blocked: |row, column| CASTLE[row as usize][column as usize] == b'#',
        pins: &[],
    },
];

impl Example {
    pub fn puzzle(&self) -> Puzzle {
        self.on(self.shape)
    }

    /// As much of the board as a small picture shows.
    pub fn drawn(&self) -> Shape {
        Shape { rows: self.shape.rows.min(DRAWN), columns: self.shape.columns.min(DRAWN) }
    }

    pub fn on(&self, shape: Shape) -> Puzzle {
        let blocked = self.drawn().squares().filter(|it| (self.is_blocked)(it.row, it.column));
        let Self { piece, goal, has_walls, .. } = *self;
        Puzzle::new(
            Rules::Chess { piece, goal, has_walls },
            shape,
            &Vec::from_iter(blocked),
            self.pins,
        )
        .expect("the examples are tested")
    }

    pub fn piece_count(&self) -> Option<u32> {
        match self.goal {
            Goal::Full => Some(self.shape.shortest()),
            Goal::Exactly(count) => Some(count),
            Goal::Most => None,
        }
    }
}

#[test]
fn the_examples_are_what_they_claim() {
    let solutions = |at: usize| crate::testing::brute_force(&EXAMPLES[at].puzzle()).len();
    assert_eq!([0, 1, 2, 3, 6].map(solutions), [2, 0, 0, 1_854, 10]);
    assert!(EXAMPLES.iter().all(|example| example.puzzle().shape() == example.shape));
}
