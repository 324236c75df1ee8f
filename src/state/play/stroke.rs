//! What a press and a drag do to the player's signs.

use super::Game;
use crate::puzzle::{Sign, Square};
use crate::state::board::edit::path;

/// A pencil on its way across the board. It passes over pieces, and may start on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// What it leaves behind.
    sign: Option<Sign>,
    reached: Square,
    /// Whether it has made its one step to undo.
    is_recorded: bool,
    /// What the first square should hold instead, if the tap on it turns out to start a drag.
    first: Option<Option<Sign>>,
}

impl Stroke {
    /// Toggles a note.
    pub fn pencil(game: &mut Game, square: Square) -> Self {
        let sign = Some(Sign::Pencil).filter(|&it| game.sign(square) != Some(it));
        Self { sign, reached: square, is_recorded: false, first: None }.draw(game, &[square])
    }

    /// Takes a square from empty to a note, to a piece if one is left, and to empty again.
    pub fn cycle(game: &mut Game, square: Square) -> Self {
        let (tapped, first, sign) = match game.sign(square) {
            None => return Self::pencil(game, square),
            Some(Sign::Pencil) => (Some(Sign::Piece).filter(|_| !game.is_full()), None, None),
            Some(Sign::Piece) => (None, Some(Sign::Piece), Some(Sign::Pencil)),
        };
        let is_recorded = game.step(|game| _ = game.put(square, tapped));
        Self { sign, reached: square, is_recorded, first: Some(first) }
    }

    pub fn drag(mut self, game: &mut Game, to: Square) -> Self {
        if to == self.reached {
            return self;
        }
        if let Some(sign) = self.first.take() {
            game.put(self.reached, sign);
        }
        self.draw(game, &path(self.reached, to))
    }

    fn draw(mut self, game: &mut Game, squares: &[Square]) -> Self {
        let sign = self.sign;
        let draw = |game: &mut Game| {
            for &square in squares {
                if ![sign, Some(Sign::Piece)].contains(&game.sign(square)) {
                    game.put(square, sign);
                }
            }
        };
        if self.is_recorded {
            draw(game);
        } else {
            self.is_recorded = game.step(draw);
        }
        Self { reached: squares.last().copied().unwrap_or(self.reached), ..self }
    }
}
