//! However a solution is printed, it is the same pins.

use super::*;
use crate::notation::{Numbers, Origin};

pub const SOLUTION: &str = "nqueen 5 0 --pin 1,1 --pin 2,3 --pin 3,5 --pin 4,2 --pin 5,4";

pub const PRINTED: [&str; 24] = [
    "q =\n\n  1\n  3\n  5\n  2\n  4",
    "1 3 5 2 4",
    "0,2,4,1,3",
    "(1, 3, 5, 2, 4)",
    "5 1 3 5 2 4",
    "5\n0 2 4 1 3",
    "1\n3\n5\n2\n4",
    "0\n2\n4\n1\n3",
    "5\n1\n3\n5\n2\n4",
    "Solution 1: 1 3 5 2 4",
    "array([0, 2, 4, 1, 3], dtype=int32)",
    "[0 2 4\n 1 3]",
    "q = array1d(1..5, [1, 3, 5, 2, 4]);\n----------\n==========",
    "N = 5, Qs = [1, 3, 5, 2, 4] .",
    "{\"status\":\"solved\",\"columns\":[1,3,5,2,4],\"method\":\"backtrack\"}",
    "Q4/2Q2/4Q/1Q3/3Q1 w - - 0 1",
    "[FEN \"q4/2q2/4q/1q3/3q1 b - - 0 1\"]",
    "Qs = [1, 3, 5, 2, 4] ;\nfalse.",
    "5. 1 3 5 2 4",
    "n = 5\nsolution = {0: 0, 1: 2, 2: 4, 3: 1, 4: 3}",
    "a5 c4 e3 b2 d1",
    "n = 5\nqueens = [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]",
    "Answer: 1\nqueen(1,1) queen(2,3) queen(3,5) queen(4,2) queen(5,4)\nSATISFIABLE",
    "Q....\n..Q..\n....Q\n.Q...\n...Q.",
];

#[test]
fn a_whole_solution_needs_no_flag() {
    assert_outcomes(PRINTED.map(|text| (text, SOLUTION)));
    assert_outcomes(PRINTED.map(|text| (format!("Week 2\r\n{text}\r\n\r\nThanks!"), SOLUTION)));
}

#[test]
fn a_zero_is_an_empty_row() {
    assert_outcomes([
        ("4\n0 4 0 0", "nqueen 4 0 --pin 2,4"),
        ("4\n0 1 0 0", "nqueen 4 0 --pin 2,1"),
        ("n = 3; q = [0, 0, 0];", "nqueen 3 0"),
    ]);
}

#[test]
fn each_line_is_a_board() {
    let second = ReadOptions { board: Some(2), ..ReadOptions::default() };
    for text in [
        "2 4 1 3\n3 1 4 2",
        "[2,4,1,3]\n[3,1,4,2]",
        "[[1,3,0,2],[2,0,3,1]]",
        "1: 2 4 1 3\n2: 3 1 4 2",
        "b4 d3 a2 c1\nc4 a3 d2 b1",
    ] {
        assert_eq!(question(text).choices.len(), 2, "{text}");
        assert_eq!(
            outcome_with(text, &second),
            "nqueen 4 0 --pin 1,3 --pin 2,1 --pin 3,4 --pin 4,2"
        );
    }
}

#[test]
fn numbers_that_are_no_plain_solution_get_a_question() {
    let flags = |text| Vec::from_iter(question(text).choices.into_iter().map(|it| it.flags));
    assert_eq!(flags("4\n2 4 4 3"), ["--numbers columns --origin 1", "--numbers pairs"]);
    // Six columns from 0, or N and five.
    assert_eq!(
        flags("5 2 4 1 3 0").iter().filter(|it| it.contains("columns --origin 0")).count(),
        2
    );
}

#[test]
fn pairs_stay_pairs_where_the_text_or_the_flags_say_so() {
    let pairs = "nqueen 4 2 1 3 2 4";
    assert_outcomes([("4\n2,4 1,3", pairs), ("n = 4\nblocked = [2, 4, 1, 3]", pairs)]);
    let sized = ReadOptions {
        origin: Some(Origin::One),
        size: Some(Shape::square(4)),
        ..ReadOptions::default()
    };
    let told = ReadOptions { numbers: Some(Numbers::Pairs), ..ReadOptions::default() };
    assert_eq!([outcome_with("2 4 1 3", &sized), outcome_with("4\n2 4 1 3", &told)], [pairs; 2]);
}

#[test]
fn a_name_may_give_the_piece_or_the_meaning() {
    assert_outcomes([
        ("rooks = [1, 2, 3]", "nrook 3 0 --pin 1,1 --pin 2,2 --pin 3,3"),
        ("Rooks: a1 b2", "nrook 8 0 --pin 7,2 --pin 8,1"),
        ("n = 2\nallowed = [(1, 2), (2, 1), (2, 2)]", "nqueen 2 1 1 1"),
    ]);
}

#[test]
fn ones_and_zeros_are_columns_if_that_is_said() {
    let (numbers, origin) = (Some(Numbers::Columns), Some(Origin::One));
    let options = ReadOptions { numbers, origin, ..ReadOptions::default() };
    for text in ["1 1 0", "1,1,0"] {
        assert_eq!(outcome_with(text, &options), "nqueen 3 0 --pin 1,1 --pin 2,1");
    }
}

#[test]
fn a_choice_says_if_it_takes_a_zero_for_an_empty_row() {
    let labels = question("2 2 0").choices.into_iter().map(|choice| choice.label);
    assert_eq!(Vec::from_iter(labels.filter(|it| it.contains("0 is an empty row"))).len(), 2);
}
