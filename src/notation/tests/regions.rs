//! Boards of stars, as people save and type them.

use super::{assert_outcomes, outcome, outcome_with, question, write};
use crate::notation::{ReadOptions, fuzzing, read, read_answer};
use crate::puzzle::{Piece, Puzzle};
use crate::testing::{brute_force, star_puzzles, stars};

const ROWS: &str = "AABBB/AACBB/DCCCB/DDCEE/DDEEE";
const BOARD: &str = "nstar AABBB/AACBB/DCCCB/DDCEE/DDEEE";

/// The board with other symbols, and with these between the cells and between the rows.
fn spelled(symbols: [&str; 5], between_cells: &str, between_rows: &str) -> String {
    let cell = |letter: u8| symbols[usize::from(letter - b'A')];
    let row = |row: &str| Vec::from_iter(row.bytes().map(cell)).join(between_cells);
    Vec::from_iter(ROWS.split('/').map(row)).join(between_rows)
}

#[test]
fn any_symbols_and_separators_give_the_same_regions() {
    let mut texts = Vec::new();
    for symbols in [
        ["A", "B", "C", "D", "E"],
        ["a", "b", "c", "d", "e"],
        ["1", "2", "3", "4", "5"],
        ["0", "1", "2", "3", "4"],
        ["🟥", "🟦", "🟩", "🟨", "⬜"],
    ] {
        for cells in ["", " ", ",", ";", "\t", " | "] {
            for rows in ["\n", "\r\n", "\n\n"] {
                let grid = spelled(symbols, cells, rows);
                for above in ["", "Monday\n", "TODAY\n", "Puzzle 12\n\n", "5\n", "5x5\n", "```\n"] {
                    texts.push(format!("{above}{grid}\n"));
                }
            }
        }
        texts.push(spelled(symbols, "", "/"));
        texts.push(format!("\"{}\"", spelled(symbols, "\",\"", "\"\r\n\"")));
        texts.push(format!("[\"{}\"]", spelled(symbols, "", "\", \"")));
        texts.push(format!("board = [\n  '{}',\n]\n", spelled(symbols, "", "',\n  '")));
        texts.push(format!("[[{}]]", spelled(symbols, ", ", "], [")));
        texts.push(format!("array([[{}]])", spelled(symbols, " ", "]\n [")));
        texts.push(format!("{{\"regions\": [[\"{}\"]]}}", spelled(symbols, "\", \"", "\"], [\"")));
        texts.push(format!("{{\"grid\": [\"{}\"]}}", spelled(symbols, "", "\",\n\"")));
    }
    texts.push(
        ",A,B,C,D,E\n1,A,A,B,B,B\n2,A,A,C,B,B\n3,D,C,C,C,B\n4,D,D,C,E,E\n5,D,D,E,E,E\n".into(),
    );
    texts.push("1 2 3 4 5\nAABBB\naacbb\nDCCCB\nDDCEE\nDDEEE\nGood luck!".into());
    assert_outcomes(texts.iter().map(|text| (text, BOARD)));
}

#[test]
fn a_line_above_says_how_many_stars() {
    let grid = ROWS.replace('/', "\n");
    let two = format!("{BOARD} --per 2");
    let titles = [
        "per: 2",
        "Stars = 2",
        "5x5, 2 stars",
        "A 2-star puzzle",
        "2★ hard",
        "# Evening 2★\n# Copied",
        "num_stars = 2;",
        "starsPerRow: 2",
        "Two stars",
        "stars,2,,,",
        "5\n2",
        "5 2",
        "5 5 2",
        "★2",
    ];
    assert_outcomes(titles.map(|title| (format!("{title}\n{grid}"), two.as_str())));
    assert_eq!(outcome(format!("Star Battle 2\n{grid}")), BOARD);
    assert_eq!(outcome(format!("{grid}\n\n2 stars")), two);
    assert_eq!(outcome(format!("Difficulty: 3 stars\n{grid}")), BOARD);
    for title in ["per: 9", "9 stars", "5\n9"] {
        assert!(outcome(format!("{title}\n{grid}")).contains("stars, not \"9\""), "{title}");
    }
    assert!(outcome(format!("1 star\n2 stars\n{grid}")).contains("both as 1 and as 2"));
}

#[test]
fn a_spoilt_grid_of_regions_names_its_fault() {
    for (text, expected) in [
        ("AABBB\nAACB\nDCCCB\nDDCEE\nDDEEE", "line 2: row 2 of the regions has 4 squares, not 5"),
        ("AABBBB\nAACBB\nDCCCB\nDDCEE\nDDEEE", "row 1 of the regions has 6 squares, not 5"),
        ("AABBB\nAACBB\nDCCCB\nDDCEE", "is square, but this has 4 rows of 5"),
        ("AABBB\nAABBB\nAACBB\nDCCCB\nDDCEE\nDDEEE", "is square, but this has 6 rows of 5"),
        ("AABBB\nAACBB\nDCCCB\nDDCEE\nDDEWE", "line 5: a board of 5×5 needs 5 regions"),
        ("AAAA\nBBCC\nBBDD\nBEDD\nEEEE", "is square, but this has"),
        ("11222\n11322\n43332\n44333\n44333", "needs 5 regions, but this has 4"),
        ("n = 6\nAABBB\nAACBB\nDCCCB\nDDCEE\nDDEEE", "is not that of the regions"),
        (&"AAAAAAABBBBBBBCCCCCCDDDDDD\n".repeat(26), "from 1×1 to 25×25"),
    ] {
        assert!(outcome(text).contains(expected), "{text:?} gave {}", outcome(text));
    }
}

#[test]
fn lists_and_grids_of_other_pieces_are_no_regions() {
    assert!(question("1 2 3 4\n1 2 4 3\n1 3 2 4\n1 3 4 2\n").question.contains("4 boards"));
    assert!(!outcome("0100\n0001\n1000\n0010").contains("nstar"));
    assert!(outcome("per: 2\n.X\n..").contains("is for stars"));
    let told = ReadOptions { piece: Piece::Star, ..ReadOptions::default() };
    assert_eq!(outcome_with("01\n11", &told), "nstar AB/BB");
}

#[test]
fn several_grids_of_regions_are_a_question() {
    let grid = ROWS.replace('/', "\n");
    for between in ["\n", "\n\n", "\n\nTuesday\n"] {
        assert_eq!(question(&format!("{grid}{between}{grid}")).choices.len(), 2);
    }
}

#[test]
fn stars_read_back_from_every_notation_that_holds_them() {
    for puzzle in star_puzzles(400) {
        fuzzing::check_round_trips(&puzzle);
        // An address has no letters, so only the borders come back.
        if let Ok(address) = write("puzzlink", &puzzle, None) {
            let read: Puzzle =
                read(address.text.as_bytes(), &ReadOptions::default()).unwrap().puzzle;
            assert_eq!(write("puzzlink", &read, None), Ok(address));
            assert_eq!(brute_force(&read), brute_force(&puzzle));
        }
    }
}

#[test]
fn an_address_of_puzzlink_holds_the_borders_five_to_a_digit() {
    // Between the columns 010 011 101 010, and between the rows 0010 1100 0101.
    let address = "https://puzz.link/p?starbattle/4/4/1/9qg5h8";
    let written = write("puzzlink", &stars("AABB/AACB/DCCB/DDCC", 1), None);
    assert_eq!(written.unwrap().text.trim(), address);
    let board = "nstar AABB/AACB/DCCB/DDCC";
    assert_outcomes([
        (address, board),
        ("Try <http://pzv.jp/p.html?starbattle/4/4/1/9qg5h8>.", board),
        ("starbattle_edit/4/4/1/9qg5h8", board),
        ("https://puzz.link/p?type=editor&starbattle/4/4/1/9qg5h8", board),
        ("(see https://puzz.link/p?starbattle/4/4/1/9qg5h8): good luck!", board),
        ("**https://puzz.link/p?starbattle/4/4/1/9qg5h8**…", board),
    ]);
    for (fields, expected) in [
        ("4/4/1/9qg5h", "take 6 digits, not 5"),
        ("v:/4/4/1/9qg5h8", "variant flag"),
        ("4/4/1/9qg5hz", "from 0 to v"),
        ("4/5/1/9qg5h8", "is square"),
        ("4/4/7/9qg5h8", "from 1 to 6 stars"),
        ("6/6/1/vvvvvvvvvvvv", "25 regions at most"),
    ] {
        assert!(outcome(format!("starbattle/{fields}")).contains(expected), "{fields}");
    }
    let refusal = write("puzzlink", &stars("ABA/BBB/CCC", 1), None).unwrap_err();
    assert!(refusal.to_string().contains("a region in several parts"));
}

#[test]
fn the_files_and_lines_of_other_programs_are_read() {
    let board = "nstar AABB/AACB/DCCB/DDCC --per 2";
    let file = "pzprv3\nstarbattle\n4\n4\n2\n4\n0 0 1 1 \n0 0 2 1 \n3 2 2 1 \n3 3 2 2 \n. # . . \n. . . . \n+ . . . \n. . . . \nhistory:{\"a\": [[1, 2]]}\n";
    let address =
        format!("https://puzz.link/p?type=editor&{}", file.replace('\n', "/").replace(' ', "%20"));
    // Between the columns 010 011 101 010, and between the rows, column by column, 010 011 100 001.
    assert_outcomes([
        (file, board),
        (&address, board),
        ("442WJgJX", board),
        ("442eJgJX2000W0~h:1", board),
        ("4x2.AABBAACBDCCBDDCC", board),
        ("4x2.AABBAACBDCCBDDCC.s42d7", board),
    ]);
    for (text, expected) in [
        (&*file.replace("starbattle", "sudoku"), "a puzzle of \"sudoku\""),
        (&file.replace("3 3 2 2 ", "3 3 2 "), "expected the number of a region"),
        ("442WJgI", "take 4 digits of SBN, not 3"),
        ("4x2.AABBAACBDCCBDDC", "takes 16 letters, not 15"),
        ("4x9.AABBAACBDCCBDDCC", "stars, not \"9\""),
    ] {
        assert!(outcome(text).contains(expected), "{text:?} gave {}", outcome(text));
    }
    assert_eq!(question("442WJgJX\n441WJgJX\n").choices.len(), 2);
}

#[test]
fn printed_stars_pass_as_an_answer() {
    for puzzle in star_puzzles(200) {
        let Some(solution) = brute_force(&puzzle).pop() else { continue };
        let grid = write("grid", &puzzle, Some(&solution)).unwrap().text;
        for text in [grid, crate::notation::pairs::write(&solution)] {
            let answer = read_answer(text.as_bytes(), &puzzle, &ReadOptions::default());
            assert!(answer.is_ok_and(|it| it.marking.is_right()), "{text}");
        }
    }
}
