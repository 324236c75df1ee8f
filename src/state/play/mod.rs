//! Play: the person places the pieces, on the board of the session.

mod game;
pub mod saved;
pub mod showing;
#[cfg(test)]
mod tests;
pub mod wording;

pub use game::Game;

use super::edit::path;
use crate::generate::{Grade, Hint, Level, Recipe, Sign};
use crate::job::Question;
use crate::puzzle::{Puzzle, Square};

#[derive(Clone, Debug)]
pub enum Action {
    /// Toggles a sign. A pencil starts a stroke that `Drag` extends.
    Press(Sign, Square),
    Drag(Square),
    Undo,
    Redo,
    Restart,
    Choose(Sign),
    Shade(bool),
    /// Takes the hint one stage further.
    Hint,
    /// Sets what the next new puzzle will be like.
    Wish(Recipe),
    Generate {
        seed: u64,
    },
    /// Takes up a saved game of this board, unless another has begun.
    Resume(String),
}

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Unknown,
    None,
    One,
    Several,
}

/// A hint gives itself away in stages. The one after `Shown` carries it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Asked,
    /// Says what to look for, and where.
    Nudged(Hint),
    /// Names the squares, and says why.
    Shown(Hint),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub game: Game,
    pub level: Option<Level>,
    pub tool: Sign,
    pub is_shaded: bool,
    pub advice: Option<Advice>,
    pub recipe: Recipe,
    /// The seed of the puzzle that is being made.
    pub ordered: Option<u64>,
    /// Whether the player has done anything here. Until then, what is saved is left alone.
    pub has_begun: bool,
    /// What the latest stroke leaves behind, and the square it has reached.
    stroke: Option<(Option<Sign>, Square)>,
}

impl Play {
    /// The next new puzzle will be like this one.
    pub fn new(puzzle: &Puzzle) -> Self {
        let level = level_of(puzzle);
        Self {
            game: Game::new(puzzle.clone()),
            level,
            tool: Sign::Piece,
            is_shaded: false,
            advice: None,
            recipe: Recipe::nearest(puzzle.piece(), puzzle.size(), level.unwrap_or_default()),
            ordered: None,
            has_begun: false,
            stroke: None,
        }
    }

    /// Starts afresh if the board is another one.
    pub fn open(&mut self, puzzle: &Puzzle) {
        if self.game.puzzle() != puzzle {
            *self = Self { is_shaded: self.is_shaded, ..Self::new(puzzle) };
        }
    }

    /// What a worker should be doing.
    pub fn question(&self) -> Option<Question> {
        match (self.ordered, &self.advice) {
            (Some(seed), _) => Some(Question::Generate { recipe: self.recipe, seed }),
            (None, Some(Advice::Asked)) => Some(Question::Hint(self.game.moves().to_vec())),
            _ => None,
        }
    }

    pub fn withdraw_question(&mut self) {
        (self.ordered, self.advice) = (None, None);
    }

    pub fn hear(&mut self, hint: Hint) {
        self.game.hints = self.game.hints.saturating_add(1);
        self.advice = Some(Advice::Nudged(hint));
        self.has_begun = true;
    }

    pub fn can_hint(&self) -> bool {
        let is_spent = matches!(self.advice, Some(Advice::Nudged(Hint::Impossible)));
        self.game.is_playable() && !is_spent && !self.game.is_won()
    }

    pub fn apply(&mut self, action: Action) {
        let (before, stroke) = (self.game.moves().clone(), self.stroke.take());
        match action {
            Action::Press(sign, square) => self.press(sign, square),
            Action::Drag(to) => self.stroke = stroke.map(|stroke| self.drag(stroke, to)),
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(),
            Action::Restart => _ = self.game.step(Game::clear),
            Action::Choose(sign) => self.tool = sign,
            Action::Shade(is_shaded) => self.is_shaded = is_shaded,
            Action::Hint if self.can_hint() => self.advance_hint(),
            Action::Wish(recipe) => self.recipe = recipe,
            Action::Generate { seed } => self.ordered = Some(seed),
            Action::Resume(text) if !self.has_begun => return self.resume(&text),
            Action::Hint | Action::Resume(_) => {}
        }
        if *self.game.moves() != before {
            (self.advice, self.has_begun) = (None, true);
        }
    }

    fn resume(&mut self, text: &str) {
        if let Some(game) = saved::read(self.game.puzzle(), text) {
            self.game = game;
        }
    }

    fn press(&mut self, sign: Sign, square: Square) {
        let left = Some(sign).filter(|_| self.game.sign(square) != Some(sign));
        if self.game.step(|game| _ = game.put(square, left)) && sign == Sign::Pencil {
            self.stroke = Some((left, square));
        }
    }

    /// A stroke passes over pieces.
    fn drag(&mut self, (left, from): (Option<Sign>, Square), to: Square) -> (Option<Sign>, Square) {
        for square in path(from, to) {
            if ![left, Some(Sign::Piece)].contains(&self.game.sign(square)) {
                self.game.put(square, left);
            }
        }
        (left, to)
    }

    fn advance_hint(&mut self) {
        self.advice = match self.advice.take() {
            None | Some(Advice::Asked) => Some(Advice::Asked),
            Some(Advice::Nudged(hint)) => Some(Advice::Shown(hint)),
            Some(Advice::Shown(hint)) => {
                let (squares, sign) = consequence(&hint);
                self.game
                    .step(|game| squares.iter().for_each(|&square| _ = game.put(square, sign)));
                None
            }
        };
    }
}

/// None if deductions do not solve the board, or it is larger than any that is generated.
fn level_of(puzzle: &Puzzle) -> Option<Level> {
    let is_small = puzzle.size() <= *Recipe::SIZES.end();
    Some(is_small.then(|| Grade::of(puzzle, Grade::HARDEST))??.level)
}

/// The squares that a hint is about, and what belongs on them.
fn consequence(hint: &Hint) -> (Vec<Square>, Option<Sign>) {
    match hint {
        Hint::Deduce(deduction) => match deduction.placed() {
            Some(square) => (vec![square], Some(Sign::Piece)),
            None => (deduction.ruled_out().to_vec(), Some(Sign::Pencil)),
        },
        Hint::Try(_, square) => (vec![*square], Some(Sign::Piece)),
        Hint::Mistake(square, _) => (vec![*square], None),
        Hint::Impossible | Hint::Finished => (Vec::new(), None),
    }
}
