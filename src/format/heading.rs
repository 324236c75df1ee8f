//! The lines above a board. Most are only a title, but one may give N or the piece.

use super::draft::{is_star, piece_named};
use super::rules::{parse_per, sides};
use super::text::{Kind, Span, TextError, Token, Tokens, is_quote, is_space};
use crate::puzzle::{Piece, Shape};

/// What other programs call N. Unlike `n`, these may mean something else.
pub const SIZE_NAMES: [&str; 4] = ["size", "board_size", "boardsize", "dim"];

/// What they call the length of the list of squares or of diagonals.
pub const COUNT_NAMES: [&str; 4] = ["m", "numdiags", "num_blocks", "nblocks"];

/// And the number of stars in each row, column and region.
pub const PER_NAMES: [&str; 2] = ["per", "stars"];

#[derive(Clone, Copy, Default)]
pub struct Heading<'a> {
    /// How many there have been since the last board.
    pub lines: u32,
    /// The latest line with words in it.
    pub title: Option<Span<'a>>,
    /// The latest line that is not blank, a fence or a setting.
    pub above: Option<Span<'a>>,
    /// What stands before the `=` or `:` of a named list.
    pub list_name: Option<Span<'a>>,
    /// From a size line, or from `n = 8`.
    pub size: Option<Token<'a>>,
    /// From a size line with unequal sides, such as `5x6`.
    pub sides: Option<Shape>,
    /// How many columns a line of their numbers has.
    pub ruler: Option<u32>,
    /// Whether the size line has the empty cells of a sheet.
    pub is_size_a_cell: bool,
    /// From `m = 4`.
    pub count: Option<Token<'a>>,
    /// From `piece: rook`, which may be a comment.
    pub piece: Option<Piece>,
    /// From `per: 2` or `stars = 2`.
    pub per: Option<Span<'a>>,
    /// From `piece: star`. Like `per`, it only tells of a grid of regions.
    pub names_stars: bool,
}

impl<'a> Heading<'a> {
    /// Takes in a line that belongs to no board.
    pub fn note(&mut self, line: Span<'a>) {
        if line.is_blank() || is_fence(line) {
            return;
        }
        let words = line.skip(|it| !it.is_alphanumeric());
        let mut tokens = Tokens::new(words);
        let [name, is, value, end] = [(); 4].map(|()| tokens.next());
        if is.kind == Kind::Is && end.kind == Kind::End && self.set(name, value) {
            return;
        }
        self.sides = sides(words.text).filter(|it| it.rows != it.columns).or(self.sides);
        self.above = Some(line);
        if !words.text.is_empty() {
            self.title = Some(line);
        }
    }

    /// Takes in `name = value`. Returns whether that is a setting.
    pub fn set(&mut self, name: Token<'a>, value: Token<'a>) -> bool {
        match value.kind {
            Kind::Word if name.is("piece") => {
                self.piece = piece_named(value.span);
                self.names_stars = is_star(value.span);
            }
            Kind::Number(_) if name.is_any(&PER_NAMES) => self.per = Some(value.span),
            // A spoilt N is kept too, for the reader that needs it to refuse.
            Kind::Word if name.is("n") && value.span.has_digit() => self.size = Some(value),
            Kind::Number(_) if name.is("n") => self.size = Some(value),
            Kind::Number(_) if name.is_any(&SIZE_NAMES) => self.size = self.size.or(Some(value)),
            Kind::Number(_) if name.is_any(&COUNT_NAMES) => self.count = Some(value),
            _ => return false,
        }
        true
    }

    /// How many stars a line holds, by a setting or by a title such as `2 stars`, `2-star` or `2★`.
    pub fn stars_per_line(&self) -> Result<Option<u32>, TextError> {
        if let Some(per) = self.per {
            return parse_per(per.text).map(Some).or_else(|cause| per.fail(cause));
        }
        let title = self.title.unwrap_or_default().text.to_lowercase().replace('★', " stars");
        let words = Vec::from_iter(
            title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()),
        );
        let mut before_stars = words.windows(2).filter(|pair| matches!(pair[1], "star" | "stars"));
        Ok(before_stars.find_map(|pair| parse_per(pair[0]).ok()))
    }

    /// The title without the marks of a comment or the empty cells of a sheet.
    pub fn name(&self) -> &'a str {
        let is_mark = |it| is_space(it) || is_quote(it) || "#$%/*>|,;:".contains(it);
        self.title.unwrap_or_default().text.trim_matches(is_mark)
    }
}

/// The line that opens or closes a block of code in Markdown.
pub fn is_fence(line: Span) -> bool {
    matches!(line.skip(is_space).text.as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
}

/// Whether the line holds a word of three letters or more.
pub fn is_prose(line: Span) -> bool {
    line.split(|it| !it.is_alphabetic()).any(|word| word.text.chars().nth(2).is_some())
}

/// The N of a line such as `8`, `8 8` or `8 x 8`.
pub fn bare_size(line: Span) -> Option<Token> {
    let mut tokens = Tokens::new(line);
    let size = tokens.next();
    let second = tokens.next();
    let again = if second.is("x") || second.is("×") { tokens.next() } else { second };
    let is_alone = (second.kind == Kind::End || again.kind == size.kind) && tokens.take(Kind::End);
    (is_alone && size.number().is_some()).then_some(size)
}

/// The rows and the columns of a line such as `5 6`, `5x6` or `5 x 6`, if they differ.
pub fn bare_sides(line: Span) -> Option<Shape> {
    let mut tokens = Tokens::new(line);
    let [first, second, end] = [(); 3].map(|()| tokens.next());
    let shape = match (first.kind, second.kind, end.kind) {
        (Kind::Number(rows), Kind::Number(columns), Kind::End) => Shape { rows, columns },
        _ => sides(line.skip(|it| is_space(it) || it == '>').text)?,
    };
    (shape.rows != shape.columns && shape.area() > 0).then_some(shape)
}
