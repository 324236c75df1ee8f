//! Squares that a text marks without saying what for: the crosses of a grid, or bare pairs. They are
//! blocked, unless the options say otherwise.

use super::options::{Ambiguity, Choice, Meaning, ReadOptions};
use crate::puzzle::limits::MAX_LISTED;
use crate::puzzle::{PuzzleError, Shape, Square, SquareSet};

#[derive(Default)]
pub struct Marks {
    /// The squares of each symbol.
    pub kinds: Vec<(char, Vec<Square>)>,
    /// Set by a reader that knows.
    pub meaning: Option<Meaning>,
}

/// Why the marks may be something other than blocked squares.
pub enum Doubt {
    /// Worth a word, once they are read as usual.
    Mild(Ambiguity),
    /// Too strong to read them at all.
    Strong(Ambiguity),
}

impl Marks {
    /// The symbol of squares that are listed, and not drawn.
    pub const PLAIN: char = 'X';

    pub fn plain(squares: Vec<Square>, meaning: Option<Meaning>) -> Self {
        Self { kinds: vec![(Self::PLAIN, squares)], meaning }
    }

    pub fn len(&self) -> usize {
        self.kinds.iter().map(|(_, squares)| squares.len()).sum()
    }

    pub fn add(&mut self, symbol: char, square: Square) {
        match self.kinds.iter_mut().find(|kind| kind.0 == symbol) {
            Some((_, squares)) => squares.push(square),
            None => self.kinds.push((symbol, vec![square])),
        }
    }

    /// Where there are several symbols, this one is the likeliest to be the pieces.
    fn rarest(&self) -> Option<usize> {
        (0..self.kinds.len()).min_by_key(|&nth| self.kinds[nth].1.len())
    }

    pub fn into_squares(self) -> Vec<Square> {
        let kinds = self.kinds.into_iter().map(|(_, squares)| squares);
        kinds.reduce(|all, more| [all, more].concat()).unwrap_or_default()
    }

    pub fn meaning(&self, options: &ReadOptions) -> Meaning {
        self.meaning.or(options.marks).unwrap_or(Meaning::Blocked)
    }

    /// How many squares are neither marked nor pinned.
    pub fn unmarked(&self, shape: Shape, pins: &[Square]) -> usize {
        let area = usize::try_from(shape.area()).unwrap_or(usize::MAX);
        area.saturating_sub(self.len() + pins.len())
    }

    pub fn doubt(&self, shape: Shape, pins: &[Square], options: &ReadOptions) -> Option<Doubt> {
        if self.meaning.is_some() || options.marks.is_some() || shape.shortest() < 3 {
            return None;
        }
        let (symbol, rarest) = &self.kinds[self.rarest()?];
        let choice = |label: &str, flag: &str, meaning| {
            let options = ReadOptions { marks: Some(meaning), ..options.clone() };
            Choice::new(label, &format!("--marks {flag}"), options)
        };
        let ask = |question: &str, choices| Ambiguity { question: question.into(), choices };
        let unmarked = self.unmarked(shape, pins);
        let are_pieces = pins.is_empty() && looks_solved(rarest, shape);
        let open = choice("They are open", "open", Meaning::Open);
        if self.kinds.len() > 1 && (are_pieces || unmarked == 0) {
            let blocked = choice("They are all blocked", "blocked", Meaning::Blocked);
            let pinned = choice(&format!("Each {symbol} is a piece"), "pinned", Meaning::Pinned);
            let question = "This grid has more than one kind of mark. What do they stand for?";
            return Some(Doubt::Strong(ask(question, vec![blocked, pinned, open])));
        }
        if are_pieces {
            let pinned = choice("They are pieces", "pinned", Meaning::Pinned);
            let remark = "The marks were read as blocked, but look like a solution.";
            return Some(Doubt::Mild(ask(remark, vec![pinned, open])));
        }
        let is_background = unmarked <= shape.shortest() as usize;
        let remark = "The marks were read as blocked, but cover nearly all the board.";
        is_background.then(|| Doubt::Mild(ask(remark, vec![open])))
    }

    /// Moves the marks among the blocked squares or the pins.
    pub fn settle(
        mut self,
        shape: Shape,
        [blocked, pins]: [&mut Vec<Square>; 2],
        options: &ReadOptions,
    ) -> Result<(), PuzzleError> {
        let unmarked = self.unmarked(shape, pins);
        let Some(rarest) = self.rarest() else { return Ok(()) };
        match self.meaning(options) {
            Meaning::Blocked if blocked.is_empty() => *blocked = self.into_squares(),
            Meaning::Blocked => blocked.extend(self.into_squares()),
            Meaning::Pinned => {
                pins.extend(self.kinds.swap_remove(rarest).1);
                // With no other sign for an open square, the other marks are that.
                if unmarked > 0 {
                    blocked.extend(self.into_squares());
                }
            }
            Meaning::Open if unmarked > MAX_LISTED as usize => {
                return Err(PuzzleError::TooManySquares);
            }
            Meaning::Open => {
                let mut open = self.into_squares();
                open.extend(pins.iter());
                blocked.extend(SquareSet::new(shape, &open).inverted().iter());
            }
        }
        Ok(())
    }
}

/// Whether there are as many squares as the shorter side has, and no two share a row or a column.
fn looks_solved(squares: &[Square], shape: Shape) -> bool {
    squares.len() == shape.shortest() as usize
        && are_distinct(&mut squares.iter().map(|square| square.row), shape.rows)
        && are_distinct(&mut squares.iter().map(|square| square.column), shape.columns)
}

/// Whether each row and each column holds exactly one of the squares.
pub fn is_one_to_a_line(squares: &[Square], size: u32) -> bool {
    looks_solved(squares, Shape::square(size))
}

/// Whether the indices differ, and are all less than `size`.
pub fn are_distinct(indices: &mut dyn Iterator<Item = u32>, size: u32) -> bool {
    let mut is_seen = vec![false; size as usize];
    for index in indices {
        match is_seen.get_mut(index as usize) {
            Some(is_seen @ false) => *is_seen = true,
            _ => return false,
        }
    }
    true
}
