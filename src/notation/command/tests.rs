use super::*;
use crate::testing::small_puzzles;

#[test]
fn what_is_written_reads_back() {
    for puzzle in small_puzzles(300, 9) {
        assert_eq!(parse(&write(&puzzle)), Ok(puzzle.into()));
    }
}

#[test]
fn case_spacing_order_and_repeats_make_no_difference() {
    let puzzle = parse("\u{feff} NQueen\t7 3\r\n7 7\u{a0}1 1 7 7 --pin=2,4\n").unwrap();
    assert_eq!(write(&puzzle), "nqueen 7 2 1 1 7 7 --pin 2,4");
}

#[test]
fn rules_may_stand_anywhere_and_the_usual_ones_go_without_saying() {
    let puzzle =
        parse("npieces --walls count nrook 3X5 1 1 2 --pin 1,1 --json --pieces=MAX").unwrap();
    assert_eq!(write(&puzzle), "nrook 3x5 1 1 2 --pieces max --walls --pin 1,1");
    assert_eq!(parse("nqueen 200×200 0 --pieces 200"), parse("nqueen 200 0"));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, offset, cause) in [
        ("", 0, "expected a command"),
        ("npawn 8 0", 0, "nknight or nbishop, not \"npawn\""),
        ("nqueen", 6, "N is missing"),
        ("nqueen 0 0", 7, "N must be a whole number from 1 to 10,000,000, not \"0\""),
        ("nqueen -8 0", 7, "N must be a whole number from 1 to 10,000,000, not \"-8\""),
        ("nqueen 99999999999999999999 0", 7, "N must be a whole number"),
        ("nqueen 8 20000001", 9, "blocked squares must be a whole number from 0 to 20,000,000"),
        ("nqueen 8 2 1 1 7", 16, "the column of blocked square 2 of 2 is missing"),
        (
            "nqueen 8 1 9 1",
            11,
            "the row of blocked square 1 of 1 must be a whole number from 1 to 8",
        ),
        ("nqueen 4 1\n1 <b", 13, "the column of blocked square 1 of 1 must be a whole number"),
        ("nqueen 8 9 1 1x 2 2 3 3 4 4", 13, "not \"1x\""),
        ("nqueen 8 9 1 9 2 2 3 3 4 4", 13, "from 1 to 8, not \"9\""),
        ("nqueen 8 1 1 1 7 7", 15, "the number of blocked squares is 1, but \"7\" follows"),
        ("nqueen 8 0 --pin 0,1", 17, "--pin needs R,C, each from 1 to 8, not \"0,1\""),
        ("nqueen 8 1 1 1 --pin 1,1", 21, "row 1, column 1 is both pinned and blocked"),
        ("nqueen 0x7 0", 7, "1 row and 1 column at least, not \"0x7\""),
        ("nqueen 6x 0", 7, "rows and columns such as 6x7, not \"6x\""),
        ("nqueen 6x101 9 1", 7, "the limit is 100 rows and 100 columns"),
        (
            "nqueen 6x7 1 7 1",
            13,
            "the row of blocked square 1 of 1 must be a whole number from 1 to 6",
        ),
        ("nqueen 6x7 0 --pin 7,1", 19, "with R from 1 to 6 and C from 1 to 7, not \"7,1\""),
        ("nqueen 8 0 --pieces", 19, "--pieces: the number of pieces is missing"),
        ("nqueen 8 0 --pieces 0", 20, "must be 1 at least"),
        ("nqueen 8 0 --pieces -3", 20, "or max, not \"-3\""),
        ("nqueen 8 0 --pieces 65", 20, "65 pieces are too many: the 8×8 board has 64 squares"),
        ("nqueen 101 0 --pieces 5", 22, "the limit is 100 rows and 100 columns"),
        ("nqueen 8 0 --pieces 1 --pin 1,1 --pin 2,3", 38, "2 pins are too many"),
        ("nqueen 8 0 --walls 3", 19, "\"3\" follows"),
        ("nqueen 8 0 --walls=no", 11, "--walls takes no value"),
        ("\u{1b}c", 0, "not \"\u{fffd}c\""),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text:?} gave: {error}");
        assert_eq!(error.offset, offset, "{text:?}");
    }
}
