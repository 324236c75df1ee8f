//! A refusal gives its line and its cause, and never passes for another board.

use super::*;

fn no_square(line: u32, found: &str) -> String {
    let allowed =
        "_ or . if it is open, X, * or # if it is blocked, and Q, N, R, K, S or B for a piece";
    format!("line {line}: \"{found}\" is no square. A square is {allowed}")
}

#[test]
fn of_commands_and_links() {
    assert_outcomes([
        (" \n", "line 1: there is nothing to read"),
        (
            "\nHello there",
            "line 2: expected a board, such as a command, a grid or a link, not \"Hello there\"",
        ),
        (
            "npawn 8 0",
            "line 1: expected nqueen, nrook, nstar, nking, nknight or nbishop, not \"npawn\"",
        ),
        ("nqueen 1,000", "line 1: write N without separators, such as 1000"),
        (
            "nqueen 8 1\r1 1\r2 2",
            "line 3: the number of blocked squares is 1, but \"2\" follows them",
        ),
        (
            "nqueen 8 0 --pins 1,1",
            "line 1: the number of blocked squares is 0, but \"1\" follows them",
        ),
        ("nqueen 8 20000000 1 1", "line 1: the row of blocked square 2 of 20000000 is missing"),
        (
            "Look\n#v1.q8.2gb",
            "line 2: this link cannot be opened: its blocked squares are cut short or damaged",
        ),
        (
            "#v9.new",
            "line 1: this link cannot be opened: it was made by a newer version of N-Pieces",
        ),
        ("c a formula\np cnf 1 1\n1 0", "line 2: a DIMACS formula can be written, but not read"),
    ]);
}

#[test]
fn of_grids() {
    assert_outcomes([
        ("_ _\n\n_ ?\n", &*no_square(3, "?")),
        ("_ ? _\n_ _ _\n_ _ _", &*no_square(1, "?")),
        (",y,\n,,\nx,,", &*no_square(1, "y")),
        (",,\nx,,\n,,y", &*no_square(3, "y")),
        ("_ _\n_ _ _\n", "line 2: this row has 3 squares, but the first has 2"),
        ("2024\nx,\n,x", "line 2: the size is given as 2024, but the grid has 2 rows of 2 squares"),
        ("[[a\n[[a\n", "line 2: expected a closing bracket, but the text ends"),
        ("N _\n_ R\n", "line 2: the grid holds both queens and rooks"),
        (
            "10000000\n..\n..",
            "line 3: the size is given as 10000000, but the grid has 2 rows of 2 squares",
        ),
        ("[\"..\",\n\"..\"", "line 2: expected a closing bracket, but the text ends"),
    ]);
    assert_eq!(outcome(".".repeat(5_001)), "line 1: a text grid is limited to N = 5,000");
}

#[test]
fn of_pairs() {
    assert_outcomes([
        ("8", "line 1: expected rows or pairs after the size"),
        (
            "8 20000000\n1 2\n0 0",
            "line 1: this line gives the number of pairs as 20,000,000, not 1",
        ),
        (
            "8 2\n1 2\n8 0\n0 0",
            "line 3: 8 is off the board, whose rows and columns run from 0 to 7",
        ),
        ("8 2\n1\n2 3\n0 0", "line 2: this number has no partner"),
        ("8 2\n1 2\n-1 3\n0 0", "line 3: expected a whole number, not \"-1\""),
        ("row,column\nn/a,1\n2,3", "line 2: expected a whole number, not \"n/a\""),
        ("2 3\n4 5\nl 1", "line 3: expected a whole number, not \"l\""),
        ("10.000 1\n1 2", "line 1: expected a whole number, not \"10.000\""),
        ("8 2\n1 2.5", "line 2: expected a whole number, not \"2.5\""),
        ("[[1, 2], [4, 5, 6]]", "line 1: the last number of this line has no partner"),
        (
            "10000001 0\n0 0",
            "line 1: expected N, a whole number from 1 to 10,000,000, not \"10000001\"",
        ),
    ]);
}

#[test]
fn of_essence_asp_and_json() {
    assert_outcomes([
        (
            "letting blocks = [[1,1],\n[9,1]]\nletting n = 8",
            "line 2: 9 is off the board, whose rows and columns run from 1 to 8",
        ),
        (
            "letting n = 8\nletting blocks = [[0,1]]",
            "line 2: 0 is off the board, whose rows and columns run from 1 to 8",
        ),
        (
            "letting n = 8\nletting walls = [[3,0]]",
            "line 2: the table \"walls\" is not in any notation that can be read",
        ),
        ("letting blocks = []", "line 1: the size is missing, such as: letting n = 8"),
        (
            "num(1..8).\nblok(1,1).",
            "line 2: expected a fact such as num(1) or block(2,3), not \"blok\"",
        ),
        (
            "num(1..8).\nblock(1,1). blo",
            "line 2: expected a fact such as num(1) or block(2,3), not \"blo\"",
        ),
        (
            "num(1..4294967297).",
            "line 1: expected N, a whole number from 1 to 10,000,000, not \"4294967297\"",
        ),
        (
            "{\"n\": 8,\n\"walls\": [[1, 1]]}",
            "line 2: the table \"walls\" is not in any notation that can be read",
        ),
        ("{\"n\": 8, \"n\": 9}", "line 1: \"n\" is given twice"),
        (
            "{\"n\": 8, \"blocks\": [[0, 1, 0, 1]]}",
            "line 1: expected a pair of whole numbers, not \"0, 1, 0, 1\"",
        ),
        (
            "{\"n\": 8, \"blocks\": [[0, 1]]",
            "line 1: this is not valid JSON: EOF while parsing an object",
        ),
        (
            "{\"n\": 8, \"blocks\": [[0, 1]],\n\"pins\": [[0, 1]]}",
            "line 2: row 1, column 2 is both pinned and blocked",
        ),
    ]);
}

#[test]
fn of_files_that_are_not_text() {
    assert_outcomes([
        (
            &b"PK\x03\x04"[..],
            "this is a workbook or a zip archive; save the board as CSV or plain text",
        ),
        (b"\x1f\x8b\x08", "this file is compressed; unpack it first"),
        (&[0; 64], "this file is not text in UTF-8; save the board as UTF-8"),
    ]);
}

#[test]
fn of_data_that_no_board_uses() {
    assert_outcomes([
        (",,\n,2,\n,,x", &*no_square(2, "2")),
        ("0 2 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0", &no_square(1, "2")),
        (
            "{\"n\": 4}\n8",
            "There is more here than a board (line 2: expected rows or pairs after the size). Read only the board?",
        ),
        (
            "3 2\n#.#\n.##\n##.",
            "line 4: the size is given as 3x2, but the grid has 3 rows of 3 squares",
        ),
        ("nqueen 8 0\nQueens: a1 b5", "There are 2 boards here. Which one?"),
        (
            "{\"n\": 8, \"blocks\": [], \"start\": {\"row\": 1, \"col\": 2}}",
            "There is more here than a board (line 1: \"row\" looks like part of a square, but is in no list of pairs). Read only the board?",
        ),
        ("{\"n\": 10,000}", "line 1: this is not valid JSON: key must be a string"),
        (
            "Best wishes\nx",
            "line 1: expected a board, such as a command, a grid or a link, not \"Best wishes\"",
        ),
        (
            "letting n = 10.000",
            "line 1: expected N, a whole number from 1 to 10,000,000, not \"10.000\"",
        ),
    ]);
}

#[test]
fn of_columns_chess_and_assignments() {
    assert_outcomes([
        ("2 4 9 1 3", "line 1: 9 is no column of the 5×5 board, and these 5 numbers are not pairs"),
        ("3Q/1K2/4/4", "line 1: a FEN may hold one kind of piece and no pawns, so not \"K\""),
        ("3Q/1Q3/4/4", "line 1: the rank \"1Q3\" has 5 squares, but there are 4 ranks"),
        ("a1 b? c3", "line 1: expected a square such as d8, not \"b?\""),
        ("a1 j9", "line 1: \"j9\" is off the 8×8 board"),
        ("n = 4;\nrow = [1, 2];\ncol = [3];", "line 3: there are 2 rows and 1 column"),
        (
            "n = 4\nm = 2\nrow = [1]\ncol = [3]",
            "line 2: the list's length is given as \"2\", but is 1",
        ),
        ("n = 4\ndiags = [[7, 1]]", "line 2: there is no diagonal 7: they run from 0 to 6"),
        (
            "nqueen 8 1 2",
            "line 1: the number of blocked squares goes before them; to block row 1, column 2, \
             write: nqueen 8 1 1 2",
        ),
    ]);
}

#[test]
fn of_squares_that_would_be_lost_or_mistaken() {
    for sentence in [
        "Queens at (1,2) and (2,4); (4,4) is blocked.",
        "Queens on a1 and c2; blocked squares: d4, e5.",
    ] {
        assert!(outcome(sentence).starts_with("line 1: expected a board"), "{sentence}");
    }
    assert_outcomes([
        ("n = 4\nblocked: (1,2), (4,4)\nqueens: (2,4)", "nqueen 4 2 1 2 4 4 --pin 2,4"),
        ("Qa1 Rb3", "line 1: the squares hold both queens and rooks"),
        (
            "6\n1 2\nand also (5,6)",
            "line 3: \"and also (5,6)\" holds squares that are not in the list of pairs",
        ),
        ("1Q2/3Q/Q3/2Q1\nblocked: a1", "There are 2 boards here. Which one?"),
        (
            "n = 3;\nb = array2d(1..3, 1..3, [0,1,0, 0,0,0, 1,0,0]);",
            "This is a matrix of 0s and 1s. What does a 1 mark?",
        ),
        ("A,x,,\nB,,x,\nC,,,\nD,off,,", &*no_square(4, "off")),
    ]);
}

#[test]
fn a_second_list_never_takes_the_place_of_the_first() {
    for text in [
        r#"{"n": 4, "open": [[1, 2], [2, 3]], "allowed": [[3, 1], [0, 3]]}"#,
        "n = 4; row = [1]; col = [1]; extra = [| 2, 2 | 3, 4 |];",
        r#"{"n": 4, "row": [1], "col": [1], "rows": [2], "cols": [2]}"#,
        r#"{"n": 4, "diags": [[1, 1]], "diagonals": [[2, 0]]}"#,
    ] {
        assert!(read(text.as_bytes(), &ReadOptions::default()).is_err(), "{text}");
    }
}

#[test]
fn no_flag_overrules_the_name_of_a_matrix() {
    let options =
        ReadOptions { ones: Some(crate::notation::Meaning::Open), ..ReadOptions::default() };
    let reading = read(b"blocked = [[0,1,0],[0,0,0],[0,0,1]]", &options).unwrap();
    assert_eq!(command::write(&reading.puzzle), "nqueen 3 2 1 2 3 3");
}
