//! Spoil one token of a valid text: the result is an error, or the board that it now spells.

use super::*;
use crate::format::Meaning;
use crate::puzzle::{Puzzle, Square};

const JUNK: [&str; 6] = ["?", "zz", "7.5", "-3", "2.000", "99"];

/// A board with N from 4 to 7, and a marked square in each row.
struct Board {
    size: u32,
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
        let row =
            |row| Vec::from_iter((0..self.size).map(|column| cell(row, column))).join(between);
        Vec::from_iter((0..self.size).map(row)).join(between_rows)
    }

    fn spellings(&self) -> Vec<String> {
        let n = self.size;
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
            format!("n = {n}\nAvoid {}.", self.pairs(1, |r, c| format!("({r},{c})"), " and ")),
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

#[test]
fn a_spoilt_token_loses_no_square_and_moves_none() {
    let mut rng = fastrand::Rng::with_seed(2);
    let options = ReadOptions { ones: Some(Meaning::Blocked), ..ReadOptions::default() };
    let mut misreadings = Vec::new();
    for size in (4..8).cycle().take(8) {
        let mut columns = Vec::from_iter(0..size);
        rng.shuffle(&mut columns);
        let marks = Vec::from_iter((0..).zip(columns).map(|(row, it)| Square::new(row, it)));
        let board = Board { size, marks };
        for text in board.spellings() {
            let clean = read(text.as_bytes(), &options).map(|it| marked(&it.puzzle));
            assert_eq!(clean.as_ref(), Ok(&board.marks), "{text}");
            for (token, junk) in
                tokens(&text).into_iter().flat_map(|it| JUNK.map(|junk| (it.clone(), junk)))
            {
                let spoilt = format!("{}{junk}{}", &text[..token.start], &text[token.end..]);
                let Ok(reading) = read(spoilt.as_bytes(), &options) else { continue };
                // 99 is a fair N, so in that one place it spells a larger board.
                let is_size = junk == "99" && text[token] == size.to_string();
                let shapes = [Shape::square(size), Shape::square(if is_size { 99 } else { size })];
                if marked(&reading.puzzle) != board.marks
                    || !shapes.contains(&reading.puzzle.shape())
                {
                    misreadings
                        .push(format!("{spoilt:?} gave {}", command::write(&reading.puzzle)));
                }
            }
        }
    }
    assert!(misreadings.is_empty(), "{}", misreadings.join("\n"));
}
