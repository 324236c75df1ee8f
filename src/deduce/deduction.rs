//! A step in a form that can be tried again on another board, which is how a trial is shortened.

use super::counting::Argument;
use super::mask::Mask;
use super::notes::Notes;
use crate::puzzle::Sign;

/// A [`crate::puzzle::Step`] with its squares and groups by number.
#[derive(Clone)]
pub struct Deduction<const W: usize> {
    pub sign: Sign,
    pub squares: Mask<W>,
    pub forced: Vec<Deduction<W>>,
    pub argument: Argument,
}

impl<const W: usize> Deduction<W> {
    pub fn placing(square: usize, argument: Argument) -> Self {
        Self { sign: Sign::Piece, squares: Mask::of(square), forced: Vec::new(), argument }
    }

    pub fn ruling_out(squares: Mask<W>, argument: Argument) -> Self {
        Self { sign: Sign::Pencil, squares, forced: Vec::new(), argument }
    }

    pub fn apply(&self, notes: &mut Notes<W>) {
        notes.mark(self.sign, self.squares);
    }

    /// Those of its squares for which it holds on this board.
    pub fn proven(&self, notes: &Notes<W>) -> Mask<W> {
        (self.squares & notes.free).filtered(|square| {
            let mut supposed = notes.with(self.sign.opposite(), square);
            for forced in &self.forced {
                supposed.mark(forced.sign, forced.proven(&supposed));
            }
            supposed.slack(&self.argument) < 0
        })
    }

    /// How many further steps it follows.
    pub fn follows(&self) -> usize {
        self.forced.iter().map(|it| 1 + it.follows()).sum()
    }

    /// How many dead ends it reaches.
    pub fn cases(&self) -> usize {
        1 + self.forced.iter().filter(|it| !it.forced.is_empty()).map(Self::cases).sum::<usize>()
    }

    /// Drops each forced step that the dead end does not depend on, from the last.
    pub fn drop_needless_steps(&mut self, notes: &Notes<W>) {
        for nth in (0..self.forced.len()).rev() {
            let dropped = self.forced.remove(nth);
            if self.proven(notes).is_empty() {
                self.forced.insert(nth, dropped);
            }
        }
    }

    /// The same for each square that a forced step rules out.
    pub fn drop_needless_squares(&mut self, notes: &Notes<W>) {
        for nth in 0..self.forced.len() {
            for square in self.forced[nth].squares.iter() {
                self.forced[nth].squares = self.forced[nth].squares - Mask::of(square);
                if self.proven(notes).is_empty() {
                    self.forced[nth].squares.insert(square);
                }
            }
        }
    }
}
