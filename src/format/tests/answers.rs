//! An answer in any form is marked against its puzzle.

use super::solutions::PRINTED;
use super::*;
use crate::format::read_answer;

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
        "Mine go on (1,1), (2,3), (3,5), (4,2) and (5,4).",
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
fn what_is_no_answer_cannot_be_read() {
    assert!(mistakes(PUZZLE, "I do not know").starts_with("line 1: expected a board"));
    assert_eq!(mistakes(PUZZLE, "1 3 5 2 4\n2 4 1 3 5"), "There are 2 boards here. Which one?");
}
