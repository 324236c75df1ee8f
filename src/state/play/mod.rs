//! Play: the person places the pieces, on the board of the session.

mod game;
mod hints;
mod hints_on_groups;
mod naming;
pub mod saved;
pub mod showing;
#[cfg(test)]
mod tests;
pub mod wording;

pub use game::Game;

use super::board::edit::path;
use crate::job::{Hint, Level, Question, Recipe, Sign, level_of};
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
    /// Takes up this board's game as it is saved, by an earlier visit or by another tab.
    Resume(Option<String>),
    See(Seen),
}

/// What the player has looked at of this board, outside Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seen {
    Nothing,
    Search,
    Answer,
}

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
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
    pub seen: Seen,
    /// How often the player has changed the game here. What is saved is left alone until then.
    pub changes: u32,
    stroke: Option<Stroke>,
}

/// A pencil on its way across the board. It passes over pieces, and may start on one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stroke {
    /// What it leaves behind.
    sign: Option<Sign>,
    reached: Square,
    /// Whether it has made its one step to undo.
    is_recorded: bool,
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
            recipe: Recipe::nearest(
                puzzle.piece(),
                puzzle.shape().longest(),
                level.unwrap_or_default(),
            ),
            ordered: None,
            seen: Seen::Nothing,
            changes: 0,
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
        self.ordered = None;
        self.advice = None;
    }

    pub fn hear(&mut self, hint: Hint) {
        self.game.hints = self.game.hints.saturating_add(1);
        self.advice = Some(Advice::Nudged(hint));
        self.changes += 1;
    }

    /// Whether a look at Solve or Watch would give away what the player has yet to find.
    pub fn is_unspoilt(&self) -> bool {
        self.seen == Seen::Nothing && self.game.is_playable() && !self.game.is_won()
    }

    pub fn can_hint(&self) -> bool {
        let is_spent = matches!(self.advice, Some(Advice::Nudged(Hint::Impossible)));
        self.game.is_playable() && !is_spent && !self.game.is_won()
    }

    pub fn apply(&mut self, action: Action) {
        let before = self.game.moves().clone();
        let stroke = self.stroke.take();
        match action {
            Action::Press(Sign::Piece, square) => self.toggle_piece(square),
            Action::Press(Sign::Pencil, square) => self.start_stroke(square),
            Action::Drag(to) => {
                self.stroke = stroke.map(|it| self.pencil(it, &path(it.reached, to)))
            }
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(),
            Action::Restart => _ = self.game.step(Game::clear),
            Action::Choose(sign) => self.tool = sign,
            Action::Shade(is_shaded) => self.is_shaded = is_shaded,
            Action::Hint if self.can_hint() => self.advance_hint(),
            Action::Wish(recipe) => self.recipe = recipe,
            Action::Generate { seed } => self.ordered = Some(seed),
            Action::Resume(text) => return self.resume(text.as_deref()),
            Action::See(seen) => self.seen = self.seen.max(seen),
            Action::Hint => {}
        }
        if *self.game.moves() != before {
            self.advice = None;
            self.changes += 1;
        }
    }

    /// A damaged game is passed over.
    fn resume(&mut self, text: Option<&str>) {
        let mut blank = Game::new(self.game.puzzle().clone());
        blank.most = self.game.most;
        let saved = text.map_or(Some(blank.clone()), |text| saved::read(blank.puzzle(), text));
        let Some(saved) = saved else { return };
        if self.game == blank {
            self.game = saved;
        } else {
            self.game.catch_up(&saved);
        }
        self.advice = None;
    }

    fn toggle_piece(&mut self, square: Square) {
        let sign = Some(Sign::Piece).filter(|&it| self.game.sign(square) != Some(it));
        self.game.step(|game| _ = game.put(square, sign));
    }

    fn start_stroke(&mut self, square: Square) {
        let sign = Some(Sign::Pencil).filter(|&it| self.game.sign(square) != Some(it));
        let stroke = Stroke { sign, reached: square, is_recorded: false };
        self.stroke = Some(self.pencil(stroke, &[square]));
    }

    fn pencil(&mut self, mut stroke: Stroke, squares: &[Square]) -> Stroke {
        let draw = |game: &mut Game| {
            for &square in squares {
                if ![stroke.sign, Some(Sign::Piece)].contains(&game.sign(square)) {
                    game.put(square, stroke.sign);
                }
            }
        };
        if stroke.is_recorded {
            draw(&mut self.game);
        } else {
            stroke.is_recorded = self.game.step(draw);
        }
        Stroke { reached: squares.last().copied().unwrap_or(stroke.reached), ..stroke }
    }

    fn advance_hint(&mut self) {
        self.advice = match self.advice.take() {
            None | Some(Advice::Asked) => Some(Advice::Asked),
            Some(Advice::Nudged(hint)) => Some(Advice::Shown(hint)),
            Some(Advice::Shown(hint)) => {
                let (squares, sign) = hints::consequence(&hint);
                self.game
                    .step(|game| squares.iter().for_each(|&square| _ = game.put(square, sign)));
                None
            }
        };
    }
}
