//! Boards that invite a first click.

use crate::notation::command;
use crate::puzzle::{Puzzle, Square};

pub struct Example {
    pub name: &'static str,
    pub about: &'static str,
    command: &'static str,
    /// For a pattern that is plainer as a rule than as a list. Rows and columns count from 0.
    is_blocked: Option<fn(Square) -> bool>,
}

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

pub static OF_CHESS: [Example; 8] = [
    Example {
        name: "Nauck, 1850",
        about: "Franz Nauck's puzzle: two queens are given, and six more must fit.",
        command: "nqueen 8 0 --pin 4,4 --pin 5,2",
        is_blocked: None,
    },
    Example {
        name: "Four closed gates",
        about: "Only eight squares are blocked, yet there is no solution.",
        command: "nqueen 8 0",
        is_blocked: Some(|it| matches!((it.row, it.column), (0 | 7, 3 | 4) | (3 | 4, 0 | 7))),
    },
    Example {
        name: "One colour",
        about: "Eight queens cannot all stand on light squares. Count the diagonals.",
        command: "nqueen 8 0",
        is_blocked: Some(|it| (it.row + it.column) % 2 == 1),
    },
    Example {
        name: "Wrong hats",
        about: "Rooks off the diagonal: no guest leaves with their own hat.",
        command: "nrook 7 0",
        is_blocked: Some(|it| it.row == it.column),
    },
    Example {
        name: "The moat",
        about: "24 queens on either side of a ring of blocked squares.",
        command: "nqueen 24 0",
        is_blocked: Some(|Square { row, column }| {
            (150..400).contains(&((2 * row).abs_diff(23).pow(2) + (2 * column).abs_diff(23).pow(2)))
        }),
    },
    Example {
        name: "A million queens",
        about: "Zoom in until you can see them.",
        command: "nqueen 1000000 0",
        is_blocked: None,
    },
    Example {
        name: "Nine queens",
        about: "Nine queens on 8×8: one wall stops attacks, and makes room for the ninth.",
        command: "nqueen 8 1 4 4 --pieces 9 --walls",
        is_blocked: None,
    },
    Example {
        name: "The castle",
        about: "As many rooks as fit among the walls. Build one more, and see if it makes room.",
        command: "nrook 9x11 0 --pieces max --walls",
        is_blocked: Some(|it| CASTLE[it.row as usize][it.column as usize] == b'#'),
    },
];

/// The first is what the choice of Stars opens on.
pub static OF_STARS: [Example; 4] = [
    Example {
        name: "One star",
        about: "One star goes in each row, column and region. Switch to Play to find them yourself.",
        command: "nstar AAAAAAAA/AAAABBBB/ACCCCCBB/ADDCCCBB/ADDEECCC/DDDEECFC/DDGGGCFC/DDGGGCHH",
        is_blocked: None,
    },
    Example {
        name: "Two stars",
        about: "Two stars go in each row, column and region, and still no two may touch.",
        command: "nstar AABBBBBCDD/AABBBBBCDD/ABBBCCCCDD/BBBBDDDDDD/EEFBGGDDDD/EEFHGGGGGG/EEFHHHIIII/\
            FEFHJIIIII/FEFHJIIIII/FFFHJJJIII --per 2",
        is_blocked: None,
    },
    Example {
        name: "Nine rooms",
        about: "These regions allow many solutions. Under Set a puzzle, Make unique leaves just one.",
        command: "nstar AAABBBCCC/AAABBBCCC/AAABBBCCC/DDDEEEFFF/DDDEEEFFF/DDDEEEFFF/GGGHHHIII/GGGHHHIII/GGGHHHIII",
        is_blocked: None,
    },
    Example {
        name: "Crowded corner",
        about: "Three regions share two rows, so there is no solution. Paint until there is one.",
        command: "nstar AABBCC/AABBCC/DDDEEE/DDDEEE/DFFFFE/FFFFFF",
        is_blocked: None,
    },
];

impl Example {
    pub fn puzzle(&self) -> Puzzle {
        let puzzle = command::parse(self.command).expect("the examples are tested");
        let Some(is_blocked) = self.is_blocked else { return puzzle };
        let blocked = Vec::from_iter(puzzle.shape().squares().filter(|&it| is_blocked(it)));
        Puzzle::new(puzzle.rules().clone(), puzzle.shape(), &blocked, &[])
            .expect("the examples are tested")
    }
}

#[test]
fn the_examples_are_what_they_claim() {
    let solutions = |example: &Example| crate::testing::brute_force(&example.puzzle()).len();
    assert_eq!([0, 1, 2, 3, 6].map(|at| solutions(&OF_CHESS[at])), [2, 0, 0, 1_854, 10]);
    assert_eq!([0, 1, 3].map(|at| solutions(&OF_STARS[at])), [1, 1, 0]);
    assert!(solutions(&OF_STARS[2]) > 100);
    assert!(OF_CHESS.iter().all(|it| it.puzzle().regions().is_none()));
}
