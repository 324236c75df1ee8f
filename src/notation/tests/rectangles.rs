//! What is not square is a rectangle, but only if it is plainly a board and has lost no row.

use super::*;
use crate::notation::{Meaning, Origin};
use crate::puzzle::Goal;

const WIDE: &str = "nqueen 3x5 2 1 2 3 5";

fn sized(rows: u32, columns: u32) -> ReadOptions {
    ReadOptions { size: Some(Shape { rows, columns }), ..ReadOptions::default() }
}

#[test]
fn a_rectangle_reads_in_each_notation_that_can_show_its_shape() {
    let grid = ".X...\n.....\n....X";
    let texts = [
        grid.to_owned(),
        format!("3 5\n{grid}\n0 0"),
        format!("3x5\n{grid}"),
        format!("3 × 5\n{grid}"),
        format!("n = 3\nm = 5\n{grid}"),
        format!("# Board 1\n{grid}\nGood luck."),
        format!("The map\n-------\n{grid}\n--------"),
        format!("```\n{grid}\n```"),
        grid.replace('\n', "\r\n\r\n"),
        "  1 2 3 4 5\n1 . X . . .\n2 . . . . .\n3 . . . . X".into(),
        "  a b c d e\n3 . X . . .\n2 . . . . .\n1 . . . . X".into(),
        "+-+-+-+-+-+\n|.|X|.|.|.|\n+-+-+-+-+-+\n|.|.|.|.|.|\n+-+-+-+-+-+\n|.|.|.|.|X|\n+-+-+-+-+-+"
            .into(),
        "3,5\n,x,,,\n,,,,\n,,,,x".into(),
        "[\".X...\", \".....\", \"....X\"]".into(),
        "{\"rows\": [\".X...\", \".....\", \"....X\"]}".into(),
        "{\"shape\": [3, 5], \"blocks\": [[0, 1], [2, 4]]}".into(),
        "{\"rows\": 3, \"cols\": 5, \"blocks\": [[0, 1], [2, 4]]}".into(),
        "3x5\n(1,2) (3,5)".into(),
        "$ npieces count NQUEEN 3X5 2 1 2 3 5".into(),
        "nqueen 3×5\n2\n1 2\n3 5".into(),
    ];
    assert_outcomes(texts.map(|text| (text, WIDE)));
    assert_outcomes([
        ("..\n..\nx.", "nqueen 3x2 1 3 1"),
        ("1x4\n.X..", "nqueen 1x4 1 1 2"),
        ("2 1\n.\nX", "nqueen 2x1 1 2 1"),
        ("Q4/2Q2", "nqueen 2x5 0 --pin 1,1 --pin 2,3"),
        ("R2/3/3/2R w - - 0 1", "nrook 4x3 0 --pin 1,1 --pin 4,3"),
    ]);
}

#[test]
fn a_size_that_is_given_may_be_a_rectangle() {
    let options =
        ReadOptions { origin: Some(Origin::One), ones: Some(Meaning::Blocked), ..sized(3, 5) };
    for text in [
        "1 2\n3 5",
        "column,row\n2,1\n5,3",
        ",x,,,\n,,,,\n,,,,x",
        "0 1 0 0 0\n0 0 0 0 0\n0 0 0 0 1",
        "blocked: b3 e1",
        "block(1,2). block(3,5).",
    ] {
        assert_eq!(outcome_with(text, &options), WIDE, "{text}");
    }
    assert_eq!(
        outcome_with("1 2\n4 5", &options),
        "line 2: 4 is off the board, whose rows run from 1 to 3"
    );
    assert!(outcome_with("x,\n,\n?,x", &sized(3, 2)).starts_with("line 3: \"?\" is no square"));
    assert_eq!(outcome("3x5\n,x,,,\n,,,,x"), "nqueen 3x5 2 1 2 2 5");
    assert_eq!(outcome_with(".X..", &sized(1, 4)), "nqueen 1x4 1 1 2");
    assert_eq!(outcome_with("x,\n,", &sized(2, 3)), "nqueen 2x3 1 1 1");
}

#[test]
fn what_reads_as_a_square_board_stays_one() {
    assert_outcomes([
        ("X...\n....\n\n....\n....", "nqueen 4 1 1 1"),
        ("nqueen 2x2\n0 X\n0 0", "nqueen 2 1 1 2"),
        ("{\"n\": 4, \"width\": 640, \"height\": 480, \"pieces\": \"queens\"}", "nqueen 4 0"),
    ]);
}

#[test]
fn a_ragged_or_spoilt_row_is_never_left_out() {
    for text in [
        "....\n....\n...",
        "...\n....\n....",
        "###\n....\n....",
        "....\n....\n###",
        "....\n....\n\n...",
        "..\n..\n..\n.",
        "0 1 0\n0 0 0\n1 0 0\n0 0 1\n0 0",
        "0100\n0001\n101",
        "....\n....\noooo",
        "oo.o\n....\n....",
        "_ _ _ _\n_ _ _ _\n_ _ wall _",
        "_ _ _ _\n_ _ _ _\n_ _ _ _ <- here",
        "Title\n----\n....\n....",
        "  a b c\n0 1 1 0\n1 1 1 1",
        "3 5\n.....\n.....",
        "3x5\n.....\n.....",
        "2x3\nX.\n..",
        ".X...\n.....\n-----",
        "3 4\n....\n....\n....\n....",
        "4\n....\n....\n....",
        "x,,.\n.,,x\n.,.,",
        "Q4/2Q1/5/5/5/5",
        "{\"shape\": [2, 3], \"rows\": [\"..\", \"..\"]}",
    ] {
        let reading = read(text.as_bytes(), &ReadOptions::default());
        assert!(matches!(reading, Err(ReadError::Refused(_))), "{text:?} gave {}", outcome(text));
    }
}

#[test]
fn other_text_is_no_rectangle() {
    for text in [
        "X X X",
        "Hello\n* * *\nWorld",
        "-\n-\n-",
        "Q1/Q2",
        "R5/R5",
        "10/10/10/10",
        "0 1\n1 1\n1 0",
        "0 1 1 0 1",
    ] {
        assert!(
            read(text.as_bytes(), &ReadOptions::default()).is_err(),
            "{text:?} gave {}",
            outcome(text)
        );
    }
    assert_eq!(
        outcome("..X."),
        "line 1: the grid has 1 row of 4 squares; if that is a board, put the line 1x4 above it"
    );
}

#[test]
fn rectangles_one_after_another_are_several_boards() {
    for text in ["X....\n.....\n\n...\n...", "2 5\nX....\n.....\n2 3\n...\n...\n0 0"] {
        let boards = question(text).choices.into_iter().map(|it| outcome_with(text, &it.options));
        assert_eq!(Vec::from_iter(boards), ["nqueen 2x5 1 1 1", "nqueen 2x3 0"]);
    }
}

#[test]
fn a_shape_that_nothing_confirms_is_told() {
    let reading = |text: &str| read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let short = reading("X...\n....\n....");
    assert_eq!(
        (&*short.summary(), short.is_shape_unconfirmed),
        ("Text grid, 3×4, 1 blocked", true)
    );
    assert!(!reading("3 4\nX...\n....\n....").is_shape_unconfirmed);
}

#[test]
fn the_rules_of_the_options_come_in_before_the_puzzle_is_checked() {
    let options =
        ReadOptions { goal: Some(Goal::Exactly(3)), has_walls: true, ..ReadOptions::default() };
    for text in [
        "RXR\n.R.",
        "nrook 2x3 1 1 2 --pieces 1 --pin 1,1 --pin 1,3 --pin 2,2",
        "{\"shape\": [2, 3], \"pieces\": 99, \"rows\": [\"RXR\", \".R.\"]}",
    ] {
        assert!(outcome(text).contains("too many"), "{text}");
        assert_eq!(
            outcome_with(text, &options),
            "nrook 2x3 1 1 2 --pieces 3 --walls --pin 1,1 --pin 1,3 --pin 2,2"
        );
    }
    assert_eq!(
        outcome_with("#v1.r2.3gBAA.1gA", &options),
        "nrook 2 1 1 1 --pieces 3 --walls --pin 1,2 --pin 2,1 --pin 2,2"
    );
}
