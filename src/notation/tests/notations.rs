//! However a board is saved or typed, it is the same board.

use super::*;
use crate::puzzle::Piece;

fn assert_all_are_the_board(texts: &[&str]) {
    assert_outcomes(texts.iter().map(|text| (text, BOARD)));
}

#[test]
fn the_summary_says_what_was_understood() {
    for (text, notation) in NOTATIONS {
        let reading = read(text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!(command::write(&reading.puzzle), BOARD);
        assert_eq!(reading.summary(), format!("{notation}, 4×4, 3 blocked"));
        assert_eq!(reading.link.is_some(), notation == "Link");
    }
}

#[test]
fn every_notation_survives_every_habit() {
    let habits: [fn(&str) -> String; 13] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', "  \n  "),
        |text| text.replace(' ', "\u{a0}\u{200b} "),
        |text| text.replace(',', ";"),
        |text| text.trim_end_matches('\n').into(),
        |text| text.to_uppercase(),
        |text| text.to_lowercase(),
        |text| format!("\u{feff}\n\n{text}\n\n\u{1a}"),
        |text| format!("4 queens, week 2 (hard)\n-----------------------\n{text}\nGood luck!\n"),
        |text| format!("# Board 1\n{text}"),
        |text| format!("Try this:\n```text\n{text}```\n"),
    ];
    let mut cases = Vec::from_iter(
        habits.iter().flat_map(|habit| NOTATIONS.map(|(text, _)| (habit(text), BOARD))),
    );
    // JSON has one separator and one kind of space, and its parser says so.
    for (text, _) in
        cases.extract_if(.., |(text, _)| text.contains('{') && text.contains([';', '\u{a0}']))
    {
        assert!(outcome(&text).contains("this is not valid JSON"), "{text}");
    }
    assert_outcomes(cases);
}

#[test]
fn a_byte_order_mark_says_the_encoding_and_bad_bytes_in_a_title_do_no_harm() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}Échiquier 4×4\n{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| {
            [b"\xc9chiquier 4\xd74\n\xe4\xee\xf1\xea\xe0 \xe4\xed\xff\n", text.as_bytes()].concat()
        },
    ];
    assert_outcomes(
        encodings.into_iter().flat_map(|encode| NOTATIONS.map(|it| (encode(it.0), BOARD))),
    );
}

#[test]
fn bad_bytes_in_a_board_ask_for_utf8() {
    let utf16 = Vec::from_iter(BOARD.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        &b".\xd7.\n...\n..."[..],
        b"\xb7\xb7\n\xd7\xb7",
        b"nqueen 4\xa00",
        b"AABB\nAA\xc9B\nD\xc9\xc9B\nDD\xc9\xc9",
        &utf16,
    ] {
        assert!(outcome(bytes).ends_with(" as UTF-8"), "{}", outcome(bytes));
    }
}

#[test]
fn commands_and_links_as_they_are_copied() {
    assert_all_are_the_board(&[
        "NQueens 4, 3: (1, 2); [3,1]; {4 4}.",
        "$ npieces count nqueen 4 3 1 2 \\\n> 3 1 4 4 --time-limit 0.5 --json | head -1",
        "PS C:\\boards> .\\npieces.exe nqueen 4 3 1 2 3 1 4 4 > out.txt",
        "Run `nqueen 4 3 1 2 3 1 4 4`",
        "small\tsat\tnqueen 4 3 1 2 3 1 4 4",
        "v1.q4.0g.3gBGG",
        "See <file:///boards/index.html?from=mail#v1.q4.0g.3gBGG.mode=play>.",
        "[a board](/my%20site/#nqueen%2B4%2B3%2b1%202+3+1+4+4)",
        "/redirect?to=%2Fpage%23v1.q4.0g.3gBGG&from=mail",
    ]);
}

#[test]
fn grids_and_sheets_as_they_are_saved() {
    assert_all_are_the_board(&[
        "4 x 4\n- x - -\n- - - -\nx - - -\n- - - x",
        ".x..\n….\nx…\n…x",
        "N = 4\n0 X 0 0\n0 0 0 0\nX 0 0 0\n0 0 0 X",
        "  1 2 3 4\n1 . x . .\n2 . . . .\n3 x . . .\n4 . . . x",
        "+-+-+-+-+\n| |x| | |\n+-+-+-+-+\n| | | | |\n|x| | | |\n| | | |x|\n+-+-+-+-+",
        "| | | | |\n|---|---|---|---|\n| | x | | |\n| | | | |\n| x | | | |\n| | | | x |",
        "| |a|b|c|d|\n|-|-|-|-|-|\n|4|.|x|.|.|\n|3|.|.|.|.|\n|2|x|.|.|.|\n|1|.|.|.|x|",
        "\"\",\"x\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"x\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"x\"",
        ",0,1,2,3\n0,,x,,\n1,,,,\n2,x,,,\n3,,,,x",
        ",x\n,,,\nx\n,,,x",
        "sep=;\nTitle;;;\n;x;;\n;;;\nx;;;\n;;;x",
        "board = [['.','x','.','.'], ['.','.','.','.'],\n ['x','.','.','.'], ['.','.','.','x']];",
        "['.', 'x', '.', '.']\n['.', '.', '.', '.']\n['x', '.', '.', '.']\n['.', '.', '.', 'x']",
        "[\n  “.x..”,\n  “....”,\n  “x...”,\n  “...x”,\n]",
        "{\"n\": 4, \"rows\": [\".x..\", \"....\", \"x...\", \"...x\"]}",
    ]);
}

#[test]
fn grids_in_boxes_or_with_names() {
    assert_all_are_the_board(&[
        "-----------------\n|   | X |   |   |\n-----------------\n|   |   |   |   |\n\
         -----------------\n| X |   |   |   |\n-----------------\n|   |   |   | X |\n-----------------",
        "┌─┬─┬─┬─┐\n│ │x│ │ │\n├─┼─┼─┼─┤\n│ │ │ │ │\n│x│ │ │ │\n│ │ │ │x│\n└─┴─┴─┴─┘",
        "    a   b   c   d\n  +---+---+---+---+\n4 |   | x |   |   |\n3 |   |   |   |   |\n\
         2 | x |   |   |   |\n1 |   |   |   | x |\n  +---+---+---+---+",
        " _ _ _ _\n|_|x|_|_|\n|_|_|_|_|\n|x|_|_|_|\n|_|_|_|x|",
        "| | Mon | Tue | Wed | Thu |\n|---|---|---|---|---|\n| Aid | | x | | |\n| Kitchen | | | | |\n\
         | Door | x | | | |\n| Bar | | | | x |",
        " |x| | \n | | | \nx| | | \n | | |x",
        "[ ][x][ ][ ]\n[ ][ ][ ][ ]\n[x][ ][ ][ ]\n[ ][ ][ ][x]",
        "\"\",\"1\",\"2\",\"3\",\"4\"\n\"A\",\"\",\"x\",\"\",\"\"\n,,,,\nB,,,,\nC,x,,,\n,,,,\nD,,,,x",
        ",A,B,C,D\nP,,x,,\nQ,,,,\nR,x,,,\nS,,,,x",
        ",Mon,Tue,Wed,Thu\nFirst aid,,x,,\nKitchen,,,,\nDoor,x,,,\nBar,,,,x",
        "\tC1\tC2\tC3\tC4\nR1\t\tx\t\t\nR2\t\t\t\t\nR3\tx\t\t\t\nR4\t\t\t\tx",
        "| |J1|J2|J3|J4|\n|-|-|-|-|-|\n|P1| |x| | |\n|P2| | | | |\n|P3|x| | | |\n|P4| | | |x|",
        "  A B C D\nA . x . .\nB . . . .\nC x . . .\nD . . . x",
        "Week;;;\nRoom;;;\nFloor;;;\n;x;;\n;;;\nx;;;\n;;;x",
    ]);
}

#[test]
fn assignments_as_solvers_take_them() {
    assert_all_are_the_board(&[
        "n = 4; m = 3; row = [1, 3, 4]; col = [2, 1, 4];",
        "% data\ncol = [2, 1, 4];\nrow = [1, 3, 4];\nboard_size = 4;",
        "n = 4;\nblocks = [| 1, 2\n         | 3, 1\n         | 4, 4 |];",
        "n = 4;\nk = 3;\nblocked = array2d(1..k, 1..2, [1,2, 3,1, 4,4]);",
        "board(4). block(1,2). block(3,1). block(4,4).",
        "{\"size\": 4, \"blocks\": [[0, 1], [2, 0], [3, 3]], \"tags\": [\"easy\"], \"seed\": 7}",
        "blocks = [[1, 2], [3, 1], [4, 4]]\nn = 4",
        "n = 4\nblocked (column, row): (2,1) (1,3) (4,4)",
        "A 4x4 board\nblocked: b4, a2, d1",
        "n = 4\nblocked: b4, a2, d1",
    ]);
}

#[test]
fn a_title_may_mention_squares_and_numbers() {
    assert_all_are_the_board(&[
        "With (1,2), (3,1) and (4,4) blocked\nnqueen 4 3 1 2 3 1 4 4",
        "No. 3, 4x4\nDate: 25 12 2024\n12:30:05\n.x..\n....\nx...\n...x\nBest wishes\nx",
        "N = 4, M = 3\n4 3\n0 1\n2 0\n3 3\n0 0",
        "id,1\nnum(1..4). block(1,2). block(3,1). block(4,4).\nBoard 1",
        "Q4/2026\nSee b4, a2 and d1, or page 2/2\n.x..\n....\nx...\n...x",
    ]);
}

#[test]
fn diagonals_are_blocked_from_the_first() {
    let first = |diagonals| ReadOptions { diagonals, ..ReadOptions::default() };
    for text in [
        "n =  3\nnumdiags =  2\ndiags =  [[1, 1], [1, 0]]",
        "letting n be 3 letting numdiags be 2 letting diags be [[1, 1], [1, 0]]",
        "{\"n\": 3, \"diags\": [[1, 1], [1, 0]]}",
    ] {
        let boards = [None, Some(1), Some(0)].map(|it| outcome_with(text, &first(it)));
        assert_eq!(boards, ["nqueen 3 3 1 2 2 1 2 3", "nqueen 3 2 1 2 2 1", "nqueen 3 0"]);
        assert!(
            outcome_with(text, &first(Some(3)))
                .ends_with("3 diagonals are asked for, but 2 listed")
        );
    }
}

#[test]
fn bracketed_notations_as_they_are_typed() {
    assert_all_are_the_board(&[
        "4 3 (0,1) (2,0) (3,3) 0 0",
        "4\n3\n0,1\n2,0\n3,3\n0,0",
        "# old = [[1, 1]]\n4\n1 2\n3 1\n4 4",
        "n = 4\ncolumn,row\n2,1\n1,3\n4,4",
        "language Essence 1.3\nletting blocks be {(1,2), $ not [9,9]\n(3,1), (4,4)}\nletting n be 4",
        "letting n=4 letting k=3 letting blocks=[[1,2;int(1..2)],[3,1],[4,4];int(1..3)]",
        "% block(2,2).\n#const n=4.\nrow(1..n). %* block(2,3). *% block(1,2;3,1).\nblocked(4,4).",
        "{'name': 'n: [', 'data': {N: '4', blocks: [[0, 1.0], /* [1, 1] */ [2, 0], [3, 3],]}}",
    ]);
}

#[test]
fn pieces_are_read_as_pins() {
    assert_outcomes([
        ("x q\n. .", "nqueen 2 1 1 1 --pin 1,2"),
        ("X ♜\nR _", "nrook 2 1 1 1 --pin 1,2 --pin 2,1"),
        ("npieces --pin 2,1 nrook 2 0 –pin (1, 2)", "nrook 2 0 --pin 1,2 --pin 2,1"),
        ("> nrook 2 0 \\\n> --pin 1,2", "nrook 2 0 --pin 1,2"),
        ("letting n = 4\nletting init = [[0, 3]]", "nqueen 4 0 --pin 1,4"),
        ("num(1..4). rook(1,4).", "nrook 4 0 --pin 1,4"),
        ("{\"n\": 4, \"pins\": [[0, 3]], \"piece\": \"Rook\"}", "nrook 4 0 --pin 1,4"),
    ]);
}

#[test]
fn the_piece_of_the_options_serves_only_where_the_text_names_none() {
    let options = ReadOptions { piece: Piece::Rook, ..ReadOptions::default() };
    assert_eq!(outcome_with("..\n..", &options), "nrook 2 0");
    for text in ["nqueen 2 0", "# piece: queen\n..\n.."] {
        assert_eq!(outcome_with(text, &options), "nqueen 2 0");
    }
}
