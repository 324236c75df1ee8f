//! An answer in any form is marked against its puzzle.

use super::solutions::PRINTED;
use super::*;
use crate::notation::{claims_no_solution, grid, pairs, read_answer};
use crate::puzzle::{Goal, Placement, Puzzle};
use crate::testing::{brute_force, general_puzzles};
use crate::verify::check_placement;

const PUZZLE: &str = "nqueen 5 5 1 2 2 1 3 3 4 5 5 5";

fn mistakes(puzzle: &str, text: &str) -> String {
    let puzzle = command::parse(puzzle).unwrap();
    match read_answer(text.as_bytes(), &puzzle, &ReadOptions::default()) {
        Ok(answer) => {
            let sentences = answer.marking.mistakes.iter().map(|it| it.sentence(puzzle.piece()));
            Vec::from_iter(sentences).join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_solution_is_right_in_any_form() {
    let more = [
        "1 1\n2 3\n3 5\n4 2\n5 4",
        "0 0 1 2 2 4 3 1 4 3",
        "n = 5; row = [1,2,3,4,5]; col = [1,3,5,2,4];",
        "x,,,,\n,,x,,\n,,,,x\n,x,,,\n,,,x,",
        "_X___\nX____\n__X__\n____X\n____X\nMy answer:\n1 3 5 2 4\n\nThat is:\n[0, 2, 4, 1, 3]",
        super::solutions::SOLUTION,
    ];
    for text in PRINTED.into_iter().chain(more) {
        assert_eq!(mistakes(PUZZLE, text), "", "{text}");
    }
}

#[test]
fn the_piece_is_whichever_symbol_fits() {
    let drawing = "PB___\nB_P__\n__B_P\n_P__B\n___PB";
    for symbols in ["QX.", "*#.", "*..", "*##", "100", "O..", "@X-", "D#_", "XOO", "👑⬛⬜"] {
        let symbols = Vec::from_iter(symbols.chars());
        let spell = |it| "PB_".find(it).map_or(it, |nth| symbols[nth]);
        let text = String::from_iter(drawing.chars().map(spell));
        assert_eq!(mistakes(PUZZLE, &text), "", "{text}");
    }
}

#[test]
fn a_wrong_answer_has_every_fault_named() {
    let none = "5 of 5 queens are missing.";
    let cases = [
        (".....\n".repeat(5), none),
        (".x...\nx....\n..x..\n....x\n....x".into(), none),
        ("blocked: (1,1) (2,3) (3,5) (4,2) (5,4)".into(), none),
        ("a5 c4 e3 b2".into(), "1 of 5 queens is missing."),
        ("1 3 5 2".into(), "1 of 5 queens is missing."),
        ("1 0 5 2 4".into(), "1 of 5 queens is missing."),
        (
            "1 3 5 2 9".into(),
            "The answer's board is 9×9, not 5×5. The queen on row 5, column 9 is off the board.",
        ),
        (
            "3 1 4 2".into(),
            "The answer's board is 4×4, not 5×5. 1 of 5 queens is missing. The queen on row 2, column 1 stands on a blocked square.",
        ),
        (
            "1 3 5 2 5".into(),
            "The queen on row 5, column 5 stands on a blocked square. The queens on row 3, column 5 and row 5, column 5 attack each other. The queens on row 1, column 1 and row 5, column 5 attack each other.",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(mistakes(PUZZLE, &text), expected, "{text}");
    }
    assert_eq!(
        mistakes("nrook 2 0 --pin 1,1", "2 1"),
        "The pinned rook on row 1, column 1 is missing."
    );
}

#[test]
fn stars_may_be_marked_with_any_sign() {
    let puzzle = "nstar AABB/AACB/DCCB/DDCC";
    for text in [
        "A#BB\nAAC#\n#CCB\nDD#C",
        "A  A# B  B\nA  A  C  B#\nD# C  C  B\nD  D  C# C",
        ".#..\n...#\n#...\n..#.",
        "A★BB\nAAC★\n★CCB\nDD★C",
    ] {
        assert_eq!(mistakes(puzzle, text), "", "{text}");
    }
    assert_ne!(mistakes(puzzle, "#ABB\nAAC#\nD#CB\nDD#C"), "");
    assert_ne!(mistakes(puzzle, "AABB\nAACB\nDCCB\nDDCC"), "");
}

#[test]
fn pairs_that_are_right_with_the_column_first_are_never_marked_wrong() {
    let puzzle = "nqueen 4 1 1 3";
    assert_eq!(mistakes(puzzle, "(1,0) (3,1) (0,2) (2,3)"), "");
    assert!(
        mistakes(puzzle, "(0,2) (1,0) (2,3) (3,1)").contains("only if each gives its column first")
    );
    assert!(mistakes(puzzle, "row,column\n0,2\n1,0\n2,3\n3,1").contains("blocked square"));
    assert_eq!(mistakes("nqueen 2x5 1 1 1", "(2,1) (5,2)"), "");
}

#[test]
fn no_solution_may_be_said_in_many_ways() {
    let puzzle = command::parse(PUZZLE).unwrap();
    for text in [
        "No solution\n",
        "NO SOLUTIONS!",
        "Impossible.",
        "False",
        "-1\n",
        "=====UNSATISFIABLE=====",
        "[]",
        "{\"status\":\"impossible\",\"columns\":null}",
    ] {
        assert!(claims_no_solution(text.as_bytes(), &puzzle), "{text}");
    }
    for text in ["", "1 3 5 2 4", "No solution but this:\n1 3 5 2 4", "-1 2 3"] {
        assert!(!claims_no_solution(text.as_bytes(), &puzzle), "{text}");
    }
}

#[test]
fn what_is_no_answer_cannot_be_read() {
    assert!(mistakes(PUZZLE, "I do not know").starts_with("line 1: expected a board"));
    assert_eq!(mistakes(PUZZLE, "1 3 5 2 4\n2 4 1 3 5"), "There are 2 boards here. Which one?");
}

/// The ways in which we print pieces.
fn printed(puzzle: &Puzzle, pieces: &Placement) -> Vec<String> {
    let pairs = Vec::from_iter(pieces.squares().map(|it| [it.row + 1, it.column + 1]));
    vec![
        grid::draw(puzzle, Some(pieces), grid::QUEEN_LETTER),
        pairs::write(pieces),
        format!("{pairs:?}"),
        format!("{{\"status\":\"solved\",\"columns\":null,\"squares\":{pairs:?},\"proven\":true}}"),
    ]
}

#[test]
fn under_other_rules_what_we_print_is_right_exactly_if_it_is_a_solution() {
    let mut rng = fastrand::Rng::with_seed(0);
    let is_right = |puzzle: &Puzzle, text: &str| {
        let answer = read_answer(text.as_bytes(), puzzle, &ReadOptions::default());
        answer.is_ok_and(|it| it.marking.is_right())
    };
    for puzzle in general_puzzles(1_500, 5) {
        let shape = puzzle.shape();
        if let Some(solution) = rng.choice(brute_force(&puzzle)) {
            let mut texts = printed(&puzzle, &solution);
            texts.push(write("link", &puzzle, Some(&solution)).unwrap().text);
            if puzzle.goal() == Goal::Full && puzzle.has_one_to_a_row() && !puzzle.has_walls() {
                texts.push(
                    Vec::from_iter(solution.columns().map(|it| (it + 1).to_string())).join(" "),
                );
            }
            for text in texts {
                assert!(is_right(&puzzle, &text), "{}: {text}", command::write(&puzzle));
            }
        }
        let Some(count) = puzzle.piece_count() else { continue };
        let mut squares = Vec::from_iter(shape.squares());
        rng.shuffle(&mut squares);
        let pieces = Placement::from_iter(squares.into_iter().take(count + 1 - rng.usize(..3)));
        let is_solution = check_placement(&puzzle, &pieces).is_ok();
        for text in printed(&puzzle, &pieces) {
            assert_eq!(
                is_right(&puzzle, &text),
                is_solution,
                "{}: {text}",
                command::write(&puzzle)
            );
        }
    }
}

#[test]
fn under_other_rules_an_answer_is_read_as_it_was_meant() {
    let walled = "nrook 2x3 1 1 2 --walls --pieces 3";
    for text in [
        "3\n1 1\n1 3\n2 2",
        "0 0\n0 2\n1 1",
        "*#*\n.*.",
        "1 0 1\n0 1 0",
        "a2 c2 b1",
        "R1R/1R1",
        "3\nRXR\n.R.",
    ] {
        assert_eq!(mistakes(walled, text), "", "{text}");
    }
    assert_eq!(
        mistakes("nrook 2x3 1 1 2 --pieces 3", "RXR\n.R."),
        "The rooks on row 1, column 1 and row 1, column 3 attack each other."
    );
    assert_eq!(mistakes("nqueen 2x3 0", "Q...\n..Q."), "The answer's board is 2×4, not 2×3.");
    // Counted from 0, it would be right.
    assert_eq!(
        mistakes("nqueen 8 1 1 1 --pieces 2", "(1,1) (2,3)"),
        "The queen on row 1, column 1 stands on a blocked square."
    );
}
