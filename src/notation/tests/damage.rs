//! Spoil one token of a valid text: the result is an error, or the board that it now spells.

use super::*;
use crate::notation::Meaning;
use crate::puzzle::{Puzzle, Square};

const JUNK: [&str; 7] = ["?", "zz", "n/a", "7.5", "-3", "2.000", "99"];

/// A board with a marked square in each row.
struct Board {
    shape: Shape,
    marks: Vec<Square>,
}

impl Board {
    fn pairs(&self, origin: u32, spell: fn(u32, u32) -> String, between: &str) -> String {
        Vec::from_iter(self.marks.iter().map(|it| spell(it.row + origin, it.column + origin)))
            .join(between)
    }

    fn grid(&self, [mark, open]: [&str; 2], between: &str, between_rows: &str) -> String {
        let cell =
            |row, column| if self.marks.contains(&Square::new(row, column)) { mark } else { open };
        let row = |row| {
            Vec::from_iter((0..self.shape.columns).map(|column| cell(row, column))).join(between)
        };
        Vec::from_iter((0..self.shape.rows).map(row)).join(between_rows)
    }

    fn rectangular_spellings(&self) -> Vec<String> {
        let Shape { rows, columns } = self.shape;
        let rank =
            |it: &Square| format!("{}Q{}", it.column, columns - 1 - it.column).replace('0', "");
        let listed = self.pairs(0, |r, c| format!("[{r}, {c}]"), ", ");
        vec![
            format!(
                "nqueen {rows}×{columns} {rows} {}",
                self.pairs(1, |r, c| format!("{r} {c}"), "\n")
            ),
            format!("{{\"shape\": [{rows}, {columns}], \"blocks\": [{listed}]}}"),
            Vec::from_iter(self.marks.iter().map(rank)).join("/"),
            self.grid(["X", "_"], " ", "\n"),
            self.grid(["X", "_"], " ", "\n\n"),
            self.grid(["*", "."], "", "\n"),
            self.grid(["#", "."], "", "\n"),
            self.grid(["x", "."], ",", "\n"),
            format!("A title\n{}\nA footer", self.grid(["X", "."], "", "\n")),
            format!("{rows} {columns}\n{}", self.grid(["*", "."], "", "\n")),
            format!("{rows}x{columns}\n{}", self.grid(["x", ""], ",", "\n")),
            self.grid(["1", "0"], " ", "\n"),
            self.grid(["1", "0"], "", "\n"),
            format!("[[{}]]", self.grid(["1", "0"], ", ", "],\n[")),
            format!("A = [{}]", self.grid(["1", "0"], " ", "; ")),
            format!("| {} |", self.grid(["X", "."], " | ", " |\n| ")),
        ]
    }

    fn square_spellings(&self) -> Vec<String> {
        let n = self.shape.rows;
        let listed = |origin| self.pairs(origin, |r, c| format!("[{r}, {c}]"), ", ");
        let lines = |origin| self.pairs(origin, |r, c| format!("{r} {c}"), "\n");
        let columns = |between| self.pairs(1, |_, c| c.to_string(), between);
        let rank = |it: &Square| format!("{}Q{}", it.column, n - 1 - it.column).replace('0', "");
        let chess = |it: &Square| format!("{}{}", char::from(b'a' + it.column as u8), n - it.row);
        vec![
            format!("nqueen {n} {n} {}", lines(1)),
            format!("{n} {n}\n{}\n0 0", lines(0)),
            format!("{n}\n{}", lines(1)),
            format!("letting n = {n}\nletting blocks = [{}]", listed(1)),
            format!("{{\"n\": {n}, \"blocks\": [{}]}}", listed(0)),
            format!("num(1..{n}).\n{}", self.pairs(1, |r, c| format!("block({r},{c})."), "\n")),
            format!(
                "n = {n};\nrow = [{}];\ncol = [{}];",
                self.pairs(1, |r, _| r.to_string(), ","),
                columns(",")
            ),
            columns(" "),
            columns("\n"),
            format!("{n}\n{}", columns(" ")),
            format!("q = [{}]", columns(", ")),
            Vec::from_iter(self.marks.iter().map(rank)).join("/"),
            Vec::from_iter(self.marks.iter().map(chess)).join(" "),
            self.grid(["X", "_"], " ", "\n"),
            format!("{n}\n{}", self.grid(["*", "."], "", "\n")),
            self.grid(["x", ""], ",", "\n"),
            self.grid(["x", ""], "\t", "\n"),
            format!("Rota\n{}", self.grid(["x", ""], ";", "\n")),
            format!("\"{}\"", self.grid(["X", ""], "\",\"", "\"\n\"")),
            self.grid(["1", ""], ",", "\n"),
            self.grid(["1", "0"], " ", "\n"),
            format!("[[{}]]", self.grid(["1", "0"], ", ", "],\n[")),
            format!("A = [{}]", self.grid(["1", "0"], " ", "; ")),
            format!("| {} |", self.grid(["X", " "], " | ", " |\n| ")),
        ]
    }
}

/// The numbers, words and symbols of a text, and the empty cells of a sheet.
fn tokens(text: &str) -> Vec<std::ops::Range<usize>> {
    let bytes = text.as_bytes();
    let mut tokens = Vec::new();
    let mut start = 0;
    for run in bytes.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
        if run[0].is_ascii_alphanumeric() || b"_*.".contains(&run[0]) {
            tokens.push(start..start + run.len());
        } else if b",\t".contains(&run[0]) && (start == 0 || b",\t\n".contains(&bytes[start - 1])) {
            tokens.push(start..start);
        }
        start += run.len();
    }
    tokens
}

fn marked(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.blocked().iter().chain(puzzle.pins().iter()).collect()
}

/// Each way to spoil one token after which the text reads as another board.
fn misreadings(board: &Board, text: &str) -> Vec<String> {
    let options = ReadOptions { ones: Some(Meaning::Blocked), ..ReadOptions::default() };
    let clean = read(text.as_bytes(), &options).map(|it| (it.puzzle.shape(), marked(&it.puzzle)));
    assert_eq!(clean, Ok((board.shape, board.marks.clone())), "{text}");
    let mut misreadings = Vec::new();
    for (token, junk) in tokens(text).into_iter().flat_map(|it| JUNK.map(|junk| (it.clone(), junk)))
    {
        let spoilt = format!("{}{junk}{}", &text[..token.start], &text[token.end..]);
        let Ok(reading) = read(spoilt.as_bytes(), &options) else { continue };
        // 99 is a fair side, so in that one place it spells a larger board.
        let is_side = |found: u32, side: u32| {
            found == side || found == 99 && text[token.clone()] == side.to_string()
        };
        let Shape { rows, columns } = reading.puzzle.shape();
        let has_shape = is_side(rows, board.shape.rows) && is_side(columns, board.shape.columns);
        if marked(&reading.puzzle) != board.marks || !has_shape {
            misreadings.push(format!("{spoilt:?} gave {}", command::write(&reading.puzzle)));
        }
    }
    misreadings
}

fn assert_never_misread(shapes: &[[u32; 2]], spellings: fn(&Board) -> Vec<String>) {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut found = Vec::new();
    for &[rows, columns] in shapes {
        let mut order = Vec::from_iter(0..columns);
        rng.shuffle(&mut order);
        let marks = (0..rows).zip(order.into_iter().cycle()).map(|(row, it)| Square::new(row, it));
        let board = Board { shape: Shape { rows, columns }, marks: marks.collect() };
        found.extend(spellings(&board).iter().flat_map(|text| misreadings(&board, text)));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_spoilt_token_loses_no_square_and_moves_none() {
    assert_never_misread(&[4, 5, 6, 7, 4, 5, 6, 7].map(|it| [it, it]), Board::square_spellings);
}

#[test]
fn nor_does_it_make_a_rectangle_smaller() {
    assert_never_misread(
        &[[2, 5], [3, 4], [3, 7], [4, 5], [4, 6], [5, 8]],
        Board::rectangular_spellings,
    );
}

/// A grid of regions is spoilt by a token too. Its cell may then be a region of its own, or its title may
/// say something else, but no other square changes its company.
#[test]
fn nor_does_it_change_any_region() {
    let mut found = Vec::new();
    let is_whole = |it: &crate::puzzle::General| {
        it.listed() == 0
            && it.shape().rows >= 4
            && it.regions().unwrap().used().count() as u32 == it.shape().rows
    };
    for puzzle in crate::testing::star_puzzles(300).filter(is_whole).take(12) {
        let regions = puzzle.regions().unwrap();
        let company = |regions: &crate::puzzle::Regions| {
            Vec::from_iter(
                regions
                    .squares()
                    .iter()
                    .map(|it| regions.squares().iter().position(|other| other == it)),
            )
        };
        for text in super::tables::spellings(regions) {
            for (token, junk) in
                tokens(&text).into_iter().flat_map(|it| JUNK.map(|junk| (it.clone(), junk)))
            {
                let spoilt = format!("{}{junk}{}", &text[..token.start], &text[token.end..]);
                let Ok(reading) = read(spoilt.as_bytes(), &ReadOptions::default()) else {
                    continue;
                };
                if reading.puzzle.regions().is_none_or(|it| company(it) != company(regions))
                    || reading.puzzle.listed() > 0
                {
                    found.push(format!("{spoilt:?} gave {}", command::write(&reading.puzzle)));
                }
            }
        }
    }
    assert!(
        found.is_empty(),
        "{} such as\n{}",
        found.len(),
        found[..found.len().min(30)].join("\n")
    );
}
