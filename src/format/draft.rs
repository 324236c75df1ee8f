//! A board as a reader gathers it. Unlike a puzzle it takes no memory for N, so a file of many
//! huge boards can be listed in the time that it takes to read.

use super::Origin;
use super::text::{Kind, Quoted, Span, TextError, Token, Tokens, after};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE};
use crate::puzzle::{Classic, Piece, Puzzle, PuzzleError, Square};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Blocked,
    Pinned,
}

#[derive(Default)]
pub struct Draft {
    /// How the summary begins.
    pub notation: &'static str,
    pub piece: Option<Piece>,
    pub size: u32,
    pub blocked: Vec<Square>,
    pub pins: Vec<Square>,
    /// The byte at which the latest pin is written.
    pinned_at: usize,
    /// N may come after the squares, so the one that needs the largest board waits to be checked.
    farthest: Option<Coordinate>,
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

    /// The square is written at byte `offset`.
    pub fn add(&mut self, role: Role, square: Square, offset: usize) -> Result<(), TextError> {
        if self.blocked.len() + self.pins.len() >= MAX_LISTED as usize {
            return Err(TextError::new(offset, PuzzleError::TooManySquares));
        }
        match role {
            Role::Blocked => self.blocked.push(square),
            Role::Pinned => {
                self.pins.push(square);
                self.pinned_at = offset;
            }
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
                    let row = self.index(token, origin)?;
                    let column = self.index(tokens.next(), origin)?;
                    self.add(role, Square::new(row, column), token.span.start)?;
                    pairs += 1;
                }
                // Essence may end a list with the range of its indices.
                Kind::Word if token.is("int") && tokens.take(Kind::Open) => tokens.skip_group()?,
                _ => return token.unexpected("a pair of whole numbers or a closing bracket"),
            }
        }
        Ok(())
    }

    fn index(&mut self, token: Token, origin: Origin) -> Result<u32, TextError> {
        let Some(number) = token.number() else {
            return token.unexpected("the column of the pair");
        };
        let Some(index) = number.checked_sub(origin as u32).filter(|&it| it < MAX_SIZE) else {
            let number = Quoted(token.span.text);
            let origin = origin as u32;
            return token
                .span
                .fail(format!("{number} is on no board that is counted from {origin}"));
        };
        if self.farthest.is_none_or(|it| index > it.index) {
            self.farthest = Some(Coordinate { index, origin, offset: token.span.start });
        }
        Ok(index)
    }

    /// Sets N, once the lists are read.
    pub fn sized(self, size: u32) -> Result<Self, TextError> {
        match self.farthest {
            Some(Coordinate { index, origin, offset }) if index >= size => {
                Err(TextError::new(offset, off_board(index + origin as u32, origin, size)))
            }
            _ => Ok(Self { size, ..self }),
        }
    }

    /// `piece` serves if the text named none.
    pub fn finish(self, piece: Piece) -> Result<Puzzle, TextError> {
        Classic::new(self.piece.unwrap_or(piece), self.size, &self.blocked, &self.pins)
            .map(Puzzle::from)
            .map_err(|error| TextError::new(self.pinned_at, error))
    }
}

pub fn off_board(number: u32, origin: Origin, size: u32) -> String {
    let (first, last) = (origin as u32, size - 1 + origin as u32);
    format!("{number} is off the board, whose rows and columns run from {first} to {last}")
}

pub fn read_size(token: Token) -> Result<u32, TextError> {
    match token.number() {
        Some(size @ 1..=MAX_SIZE) => Ok(size),
        _ => token.unexpected(&format!("N, a whole number from 1 to {}", grouped(MAX_SIZE))),
    }
}

/// `queen` or `rook`, perhaps in the plural or with the `n` of a command.
pub fn piece_named(word: Span) -> Option<Piece> {
    let word = after("n", word.text).unwrap_or(word.text);
    Piece::BOTH.into_iter().find(|piece| matches!(after(piece.name(), word), Some("" | "s" | "S")))
}

/// "595 blocked", or "4 blocked, 2 pinned".
pub fn tally(blocked: usize, pinned: usize) -> String {
    match pinned {
        0 => format!("{} blocked", grouped(blocked)),
        _ => format!("{} blocked, {} pinned", grouped(blocked), grouped(pinned)),
    }
}
