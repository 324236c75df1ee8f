//! Play: the person places the pieces, on the board of the session.

mod daily;
mod game;
mod hints;
mod hints_on_groups;
mod naming;
pub mod saved;
pub mod showing;
#[cfg(test)]
mod stars_tests;
mod stroke;
#[cfg(test)]
mod tests;
pub mod wording;

pub use daily::Day;
pub use game::Game;

use super::Mode;
use crate::job::{Hint, Level, Question, Recipe, Sign, level_of};
use crate::notation::link;
use crate::puzzle::{Piece, Puzzle, Square};
use stroke::Stroke;

#[derive(Clone, Debug)]
pub enum Action {
    /// Toggles a sign, but a star takes its turn after a note. A note starts a stroke that `Drag` extends.
    Press(Sign, Square),
    Drag(Square),
    Undo,
    Redo,
    Restart,
    Choose(Sign),
    Shade(bool),
    HideClock(bool),
    /// A second of play has passed.
    Tick,
    /// Takes up the seconds that are saved with this board's game.
    CatchUpClock(u32),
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
    pub is_clock_hidden: bool,
    /// How long the game has been on show, until it was first won.
    pub seconds: u32,
    was_won: bool,
    /// The day whose puzzle this is.
    pub day: Option<Day>,
    pub advice: Option<Advice>,
    pub recipe: Recipe,
    /// The seed of the puzzle that is being made.
    pub ordered: Option<u64>,
    pub seen: Seen,
    /// How often the player has changed the game here. What is saved is left alone until then.
    pub changes: u32,
    stroke: Option<Stroke>,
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
            is_clock_hidden: false,
            seconds: 0,
            was_won: false,
            day: None,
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
            let Self { is_shaded, is_clock_hidden, .. } = *self;
            *self = Self { is_shaded, is_clock_hidden, ..Self::new(puzzle) };
        }
    }

    /// The fragment that opens this puzzle in Play.
    pub fn link(&self) -> Option<String> {
        let day = self.day.map(Day::link_fields).unwrap_or_default();
        link::write_with(self.game.puzzle(), &[Mode::Play.link_fields(), day].concat()).ok()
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

    /// A stray tap after the finish does not take it back.
    pub fn has_been_won(&self) -> bool {
        self.was_won || self.game.is_won()
    }

    pub fn has_begun(&self) -> bool {
        self.seconds > 0 || !self.game.moves().is_empty()
    }

    /// Whether a look at Solve or Watch would give away what the player has yet to find.
    pub fn is_unspoilt(&self) -> bool {
        self.seen == Seen::Nothing && self.game.is_playable() && !self.has_been_won()
    }

    pub fn is_clock_running(&self, uniqueness: Uniqueness) -> bool {
        self.game.is_playable() && !self.has_been_won() && uniqueness != Uniqueness::None
    }

    pub fn can_hint(&self) -> bool {
        let is_spent = matches!(self.advice, Some(Advice::Nudged(Hint::Impossible)));
        self.game.is_playable() && !is_spent && !self.game.is_won()
    }

    pub fn apply(&mut self, action: Action) {
        self.was_won = self.has_been_won();
        let before = self.game.moves().clone();
        let is_clock = matches!(action, Action::Tick | Action::CatchUpClock(_));
        let stroke = self.stroke.take_if(|_| !is_clock);
        let game = &mut self.game;
        match action {
            Action::Press(Sign::Piece, square) if game.puzzle().piece() == Piece::Star => {
                self.stroke = Some(Stroke::cycle(game, square));
            }
            Action::Press(Sign::Piece, square) => self.toggle_piece(square),
            Action::Press(Sign::Pencil, square) => self.stroke = Some(Stroke::pencil(game, square)),
            Action::Drag(to) => self.stroke = stroke.map(|it| it.drag(game, to)),
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(),
            Action::Restart => _ = self.game.step(Game::clear),
            Action::Choose(sign) => self.tool = sign,
            Action::Shade(is_shaded) => self.is_shaded = is_shaded,
            Action::HideClock(is_hidden) => self.is_clock_hidden = is_hidden,
            Action::Tick => self.seconds = self.seconds.saturating_add(1),
            Action::CatchUpClock(seconds) => self.seconds = self.seconds.max(seconds),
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
