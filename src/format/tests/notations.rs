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
        assert_eq!(reading.summary, format!("{notation}, 3 blocked"));
        assert_eq!(reading.link.is_some(), notation == "Link");
    }
}

#[test]
fn every_notation_survives_every_habit() {
    let habits: [fn(&str) -> String; 14] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', "  \n  "),
        |text| text.replace('\n', "\n> "),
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
    assert_outcomes(
        habits.iter().flat_map(|habit| NOTATIONS.map(|(text, _)| (habit(text), BOARD))),
    );
}

#[test]
fn every_notation_survives_every_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| {
            format!("\u{feff}{text}").chars().flat_map(|it| u32::from(it).to_le_bytes()).collect()
        },
        |text| text.chars().filter_map(|it| u8::try_from(it).ok()).collect(),
    ];
    for start in ["", "\u{feff}", "Échiquier 4×4\n"] {
        let saved = |encode: fn(&str) -> _| {
            NOTATIONS.map(|it| (encode(&format!("{start}{}", it.0)), BOARD))
        };
        assert_outcomes(encodings.into_iter().flat_map(saved));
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
        ",x,,\n,,,\nx,,,\n,,,x\n,,,\n,,,",
        ",x,,,,\n,,,,,\nx,,,,,\n,,,x,,",
        ",x\n,,,\nx\n,,,x",
        "sep=;\nTitle;;;\n;;;\n;x;;\n;;;\nx;;;\n;;;x",
        "board = [['.','x','.','.'], ['.','.','.','.'],\n ['x','.','.','.'], ['.','.','.','x']];",
        "['.', 'x', '.', '.']\n['.', '.', '.', '.']\n['x', '.', '.', '.']\n['.', '.', '.', 'x']",
        "[\n  “.x..”,\n  “....”,\n  “x...”,\n  “...x”,\n]",
        "{\"n\": 4, \"rows\": [\".x..\", \"....\", \"x...\", \"...x\"]}",
    ]);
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
