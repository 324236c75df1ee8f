//! A board as a reader gathers it. Unlike a puzzle it takes no memory for N, so a file of many
//! huge boards can be listed in the time that it takes to read.

use super::Origin;
use super::diagonals::Diagonal;
use super::marks::Marks;
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, after};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE};
use crate::puzzle::{Axis, Goal, Piece, PuzzleError, Regions, Shape, Square};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Blocked,
    Pinned,
    /// The text does not say which.
    Marked,
}

#[derive(Default)]
pub struct Draft {
    /// How the summary begins.
    pub notation: &'static str,
    pub piece: Option<Piece>,
    pub shape: Shape,
    /// Whether only the count of its rows says that the board is not square.
    pub is_shape_unconfirmed: bool,
    pub goal: Goal,
    pub has_walls: bool,
    /// With them the piece is a star, and `per` says how many each holds.
    pub regions: Option<Regions>,
    pub per: Option<u32>,
    pub blocked: Vec<Square>,
    pub pins: Vec<Square>,
    pub marks: Marks,
    /// Blocked too. A few characters each can stand for millions of squares.
    pub diagonals: Vec<Diagonal>,
    /// The byte to point at if the squares do not go together.
    pub offset: usize,
    /// The same, if the rules do not go with the board.
    pub rules_offset: Option<usize>,
    /// The size may come after the squares, so the last row and column wait to be checked.
    farthest: [Option<Coordinate>; 2],
}

/// A row or a column, and where it is written.
#[derive(Clone, Copy)]
struct Coordinate {
    index: u32,
    origin: Origin,
    offset: usize,
}

impl Draft {
    pub fn new(notation: &'static str) -> Self {
        Self { notation, ..Self::default() }
    }

    pub fn set_regions(&mut self, regions: Regions) {
        self.piece = Some(Piece::Star);
        self.shape = regions.shape();
        self.regions = Some(regions);
    }

    /// The square is written at byte `offset`.
    pub fn add(&mut self, role: Role, square: Square, offset: usize) -> Result<(), TextError> {
        if self.blocked.len() + self.pins.len() + self.marks.len() >= MAX_LISTED as usize {
            return Err(TextError::new(offset, PuzzleError::TooManySquares));
        }
        match role {
            Role::Blocked => self.blocked.push(square),
            Role::Pinned => {
                self.pins.push(square);
                self.offset = offset;
            }
            Role::Marked => self.marks.add(Marks::PLAIN, square),
        }
        Ok(())
    }

    /// Reads the pairs up to the bracket that closes the one just taken, however they are nested.
    pub fn add_list(
        &mut self,
        role: Role,
        origin: Origin,
        tokens: &mut Tokens,
    ) -> Result<(), TextError> {
        // An inner bracket may hold only one pair, or the rows of a matrix would pass for pairs.
        let mut depth = 1_usize;
        let mut pairs = 0;
        while depth > 0 {
            let token = tokens.next();
            match token.kind {
                Kind::Open => (depth, pairs) = (depth + 1, 0),
                Kind::Close => depth -= 1,
                Kind::Number(_) if depth > 1 && pairs > 0 => {
                    return token.unexpected("the end of the pair");
                }
                Kind::Number(_) => {
                    let square = self.square(token, tokens.next(), origin)?;
                    self.add(role, square, token.span.start)?;
                    pairs += 1;
                }
                // Essence may end a list with the range of its indices.
                Kind::Word if token.is("int") && tokens.take(Kind::Open) => tokens.skip_group()?,
                _ => return token.unexpected("a pair of whole numbers or a closing bracket"),
            }
        }
        Ok(())
    }

    pub fn square(
        &mut self,
        row: Token,
        column: Token,
        origin: Origin,
    ) -> Result<Square, TextError> {
        let row = self.index(row, Axis::Row, origin)?;
        Ok(Square::new(row, self.index(column, Axis::Column, origin)?))
    }

    fn index(&mut self, token: Token, axis: Axis, origin: Origin) -> Result<u32, TextError> {
        let Some(number) = token.number() else {
            return token.unexpected("a row or a column");
        };
        let Some(index) = number.checked_sub(origin as u32).filter(|&it| it < MAX_SIZE) else {
            let number = Quoted(token.span.text);
            let origin = origin as u32;
            return token
                .span
                .fail(format!("{number} is on no board that is counted from {origin}"));
        };
        if self.farthest[axis].is_none_or(|it| index > it.index) {
            self.farthest[axis] = Some(Coordinate { index, origin, offset: token.span.start });
        }
        Ok(index)
    }

    /// The least N that holds the squares of the lists.
    pub fn smallest_size(&self) -> u32 {
        self.farthest.iter().flatten().map(|it| it.index + 1).max().unwrap_or(0)
    }

    /// Sets the shape, once the lists are read.
    pub fn sized(self, shape: Shape) -> Result<Self, TextError> {
        for axis in Axis::BOTH {
            if let Some(Coordinate { index, origin, offset }) = self.farthest[axis]
                && index >= shape.count(axis)
            {
                let cause = off_board(index + origin as u32, origin, shape, axis);
                return Err(TextError::new(offset, cause));
            }
        }
        Ok(Self { shape, ..self })
    }
}

pub fn off_board(number: u32, origin: Origin, shape: Shape, axis: Axis) -> String {
    let first = origin as u32;
    let last = shape.count(axis) - 1 + first;
    let lines = if shape.rows == shape.columns { "rows and column" } else { axis.name() };
    format!("{number} is off the board, whose {lines}s run from {first} to {last}")
}

pub fn read_size(token: Token) -> Result<u32, TextError> {
    match token.number() {
        Some(size @ 1..=MAX_SIZE) => Ok(size),
        _ => token.unexpected(&format!("N, a whole number from 1 to {}", grouped(MAX_SIZE))),
    }
}

/// A list that is named for stars holds no regions, so they are not among these.
pub fn piece_named(word: Span) -> Option<Piece> {
    Piece::SLIDING.into_iter().find(|&piece| names(word, piece))
}

pub fn is_star(word: Span) -> bool {
    names(word, Piece::Star)
}

/// The name may be in the plural, or have the `n` of a command.
fn names(word: Span, piece: Piece) -> bool {
    let word = after("n", word.text).unwrap_or(word.text);
    matches!(after(piece.name(), word), Some("" | "s" | "S"))
}

/// "595 blocked", or "4 blocked, 2 pinned".
pub fn tally(blocked: usize, pinned: usize) -> String {
    match pinned {
        0 => format!("{} blocked", grouped(blocked)),
        _ => format!("{} blocked, {} pinned", grouped(blocked), grouped(pinned)),
    }
}
