//! Play: the person places the pieces. A game is saved as it changes.

mod advice;
mod booklet;
mod daily;
mod game;
pub mod record;
pub mod saved;
mod saving;
mod score;
pub mod showing;
#[cfg(test)]
mod stars_tests;
mod stroke;
#[cfg(test)]
mod tests;
mod upcoming;
pub mod wording;

use std::rc::Rc;

pub use advice::Advice;
pub use booklet::Booklet;
pub use daily::{Daily, Day, kind_name};
pub use game::Game;
pub use score::Seen;

use super::solve::Uniqueness;
use crate::job::{Answer, Hint, Level, Question, Recipe, Request, Series, level_of};
use crate::puzzle::{Feature, Move, Placement, Puzzle, Sign, Square};
use record::Record;
use saved::Storage;
use score::Score;
use stroke::Stroke;
use upcoming::Upcoming;

#[derive(Clone, Debug)]
pub enum Action {
    /// Toggles a sign, but a star takes its turn after a note. A note starts a stroke that `Drag` extends.
    Press(Sign, Square),
    Drag(Square),
    /// Leaves nothing behind of the latest press and its stroke.
    CancelStroke,
    Undo,
    Redo,
    Restart,
    Choose(Sign),
    Shade(bool),
    Letters(bool),
    HideClock(bool),
    /// The visitor's calendar has come to this day.
    Today(Day),
    /// A second of play has passed.
    Tick,
    /// Takes the hint one stage further.
    Hint,
    /// Shows another slide of a trial.
    TurnTo(usize),
    /// Sets what the next new puzzle will be like.
    Wish(Recipe),
    /// Starts to make it, before it is asked for.
    Plan {
        seed: u64,
    },
    Generate {
        seed: u64,
    },
    /// Asks for the puzzle of a day.
    Daily(Daily, Day),
    /// Starts a booklet of puzzles like the next one.
    Booklet {
        puzzles: usize,
        seed: u64,
    },
    CloseBooklet,
    /// Takes up what another tab has saved of this game.
    CatchUp,
}

/// It outlasts a visit to another mode, and is replaced when another board is played.
#[derive(Clone)]
pub struct Play {
    storage: Rc<dyn Storage>,
    /// False for the blank game that stands in until a board is played.
    is_open: bool,
    pub game: Game,
    pub level: Option<Level>,
    /// The day whose puzzle this is.
    pub day: Option<Day>,
    /// How long the game has been on show, until it was first won.
    seconds: u32,
    seen: Seen,
    /// The score of the first win. Nothing changes it afterwards.
    result: Option<Score>,
    pub advice: Option<Advice>,
    /// What the latest hint led to.
    last_hint: Option<String>,
    /// The game before the latest press, and the stroke that the press began.
    pressed: Option<(Game, Option<Stroke>)>,
    pub tool: Sign,
    pub is_shaded: bool,
    pub has_letters: bool,
    pub is_clock_hidden: bool,
    pub today: Option<Day>,
    pub record: Rc<Record>,
    /// Those that the puzzle needs, which are worked out once it is won.
    techniques: Option<Vec<String>>,
    pub booklet: Option<Booklet>,
    pub upcoming: Upcoming,
    /// The puzzle of a day that a worker is making. The board and the mode stay until it is ready.
    daily: Option<(Daily, Day)>,
    /// It saves each hint a search.
    solution: Option<Placement>,
    /// Whether the storage has refused to keep this game.
    pub is_unsaved: bool,
}

impl Play {
    /// With no game open. The next new puzzle will be like this board.
    pub fn blank(puzzle: &Puzzle, storage: Rc<dyn Storage>) -> Self {
        let level = level_of(puzzle);
        let recipe = Recipe {
            piece: puzzle.piece(),
            per: puzzle.per_line(),
            size: puzzle.shape().longest(),
            level: level.unwrap_or_default(),
        };
        Self {
            is_open: false,
            game: Game::new(puzzle.clone()),
            level,
            day: None,
            seconds: 0,
            seen: Seen::Nothing,
            result: None,
            advice: None,
            last_hint: None,
            pressed: None,
            tool: Sign::Piece,
            is_shaded: storage.get(saved::SHADING).is_some(),
            has_letters: storage.get(saved::LETTERS).is_some(),
            today: None,
            record: Rc::default(),
            techniques: None,
            booklet: None,
            is_clock_hidden: storage.get(saved::HIDDEN_CLOCK).is_some(),
            upcoming: Upcoming::new(recipe),
            daily: None,
            solution: None,
            is_unsaved: false,
            storage,
        }
    }

    /// Whether the open game is on this board.
    pub fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.is_open && self.game.puzzle() == puzzle
    }

    /// So far, or as it was when the game was first won.
    fn score(&self) -> Score {
        let Self { seconds, seen, .. } = *self;
        self.result.unwrap_or(Score { seconds, hints: self.game.hints, seen })
    }

    pub fn has_begun(&self) -> bool {
        self.seconds > 0 || !self.game.moves().is_empty()
    }

    /// Whether a look at Solve or Watch would give away what the player has yet to find.
    pub fn is_unspoilt(&self) -> bool {
        self.seen == Seen::Nothing && self.game.is_playable() && self.result.is_none()
    }

    pub fn is_clock_running(&self, uniqueness: Uniqueness) -> bool {
        self.game.is_playable() && self.result.is_none() && uniqueness != Uniqueness::None
    }

    pub fn can_hint(&self) -> bool {
        let is_spent = matches!(self.advice, Some(Advice::Nudged(Hint::Impossible)));
        self.game.is_playable() && !is_spent && !self.game.is_won()
    }

    /// Records a look at the answer or the search, unless the game is over.
    pub fn see(&mut self, seen: Seen) {
        if seen > self.seen && self.result.is_none() {
            self.change(|play| play.seen = seen);
        }
    }

    pub fn date(&mut self, day: Day) {
        self.change(|play| play.day = Some(day));
    }

    /// Where the goal is the most pieces, a solution also tells how many that is.
    pub fn learn(&mut self, solution: &Placement, level: Option<Level>) {
        self.level = self.level.or(level);
        if self.game.is_playable() {
            self.solution.get_or_insert_with(|| solution.clone());
        }
        if self.game.target().is_none() {
            self.change(|play| play.game.most = Some(solution.len()));
        }
    }

    pub fn apply(&mut self, action: Action) {
        let moves = self.game.moves().clone();
        match action {
            Action::CatchUp => self.catch_up(),
            Action::Choose(sign) => self.tool = sign,
            Action::Shade(is_shaded) => {
                self.is_shaded = is_shaded;
                self.save_setting(saved::SHADING, is_shaded);
            }
            Action::Letters(has_letters) => {
                self.has_letters = has_letters;
                self.save_setting(saved::LETTERS, has_letters);
            }
            Action::Today(day) => self.today = Some(day),
            Action::Booklet { puzzles, seed } => {
                self.booklet =
                    Some(Booklet::new(Series::new(self.upcoming.recipe(), seed, puzzles)));
            }
            Action::CloseBooklet => self.booklet = None,
            Action::HideClock(is_hidden) => {
                self.is_clock_hidden = is_hidden;
                self.save_setting(saved::HIDDEN_CLOCK, is_hidden);
            }
            Action::TurnTo(slide) => self.turn_to(slide),
            Action::Wish(recipe) => {
                self.upcoming = Upcoming::new(recipe);
                if let Some(Booklet { series, .. }) = &self.booklet {
                    self.apply(Action::Booklet { puzzles: series.wanted, seed: series.first_seed });
                }
            }
            Action::Plan { seed } => self.upcoming.plan(seed),
            Action::Generate { seed } => {
                self.daily = None;
                self.upcoming.ask_for(seed);
            }
            Action::Daily(daily, day) => {
                self.daily = Some((daily, day));
                self.upcoming.is_awaited = false;
            }
            Action::Tick if self.result.is_some() => {}
            Action::Tick => self.change(|play| play.seconds = play.seconds.saturating_add(1)),
            Action::Press(sign, square) => self.change(|play| play.press(sign, square)),
            Action::Drag(to) => self.change(|play| play.drag(to)),
            Action::CancelStroke => self.change(Self::cancel_stroke),
            Action::Undo => self.edit_game(Game::undo),
            Action::Redo => self.edit_game(Game::redo),
            Action::Restart => self.edit_game(|game| _ = game.step(Game::clear)),
            Action::Hint if self.can_hint() => self.advance_hint(),
            Action::Hint => {}
        }
        if *self.game.moves() != moves {
            self.advice = None;
        }
    }

    /// Puts the moves of a picture in place of the game's own, as one step to undo.
    pub fn take_position(&mut self, moves: &[Move]) {
        self.advice = None;
        self.edit_game(|game| {
            game.step(|game| {
                game.clear();
                moves.iter().for_each(|it| _ = game.put(it.square, Some(it.sign)));
            });
        });
    }

    pub fn is_making_the_daily(&self) -> bool {
        self.daily.is_some()
    }

    /// A change to the game that is no part of a stroke.
    fn edit_game(&mut self, edit: impl FnOnce(&mut Game)) {
        self.pressed = None;
        self.change(|play| edit(&mut play.game));
    }

    fn press(&mut self, sign: Sign, square: Square) {
        let game = &mut self.game;
        let before = game.clone();
        let stroke = match sign {
            Sign::Pencil => Some(Stroke::pencil(game, square)),
            Sign::Piece if game.puzzle().supports(Feature::Regions) => {
                Some(Stroke::cycle(game, square))
            }
            Sign::Piece => {
                let sign = Some(Sign::Piece).filter(|&it| game.sign(square) != Some(it));
                game.step(|game| _ = game.put(square, sign));
                None
            }
        };
        self.pressed = Some((before, stroke));
    }

    fn drag(&mut self, to: Square) {
        if let Some((_, Some(stroke))) = &mut self.pressed {
            *stroke = stroke.drag(&mut self.game, to);
        }
    }

    fn cancel_stroke(&mut self) {
        if let Some((before, _)) = self.pressed.take() {
            self.game = before;
        }
    }

    /// What the worker for hints should be doing. It also makes the puzzle of a day, and a booklet.
    pub fn request(&self) -> Option<Request> {
        let about = |question: Question| Some(question.about(self.game.puzzle()));
        match (&self.booklet, self.daily, &self.advice) {
            (Some(booklet), ..) => booklet.request(),
            (_, Some((daily, day)), _) => Some(daily.request(day)),
            (.., Some(Advice::Asked)) => about(Question::Hint {
                moves: self.game.moves().to_vec(),
                known: self.solution.clone(),
            }),
            _ if self.techniques.is_none() && self.level.is_some() && self.game.is_won() => {
                about(Question::Techniques(self.game.pieces().collect()))
            }
            _ => None,
        }
    }

    /// Waits for no puzzle any more, and puts away the hint and the stroke.
    pub fn stop(&mut self) {
        self.daily = None;
        self.booklet = None;
        self.techniques = self.techniques.take().or(self.game.is_won().then(Vec::new));
        self.upcoming.is_awaited = false;
        self.advice = None;
        self.pressed = None;
    }

    /// Takes in the answer to [`Self::request`]. Returns the puzzle of a day, with that day.
    pub fn hear(&mut self, answer: Answer) -> Option<(Puzzle, Day)> {
        if let Some(booklet) = &mut self.booklet {
            booklet.hear(answer);
            return None;
        }
        match (self.daily.take(), answer) {
            (Some((_, day)), Answer::Puzzle(puzzle)) => return Some((puzzle, day)),
            (None, Answer::Techniques(names)) => self.techniques = Some(names),
            (None, Answer::Hint(hint)) => self.take_hint(hint),
            _ => unreachable!("an answer fits its request"),
        }
        None
    }
}
