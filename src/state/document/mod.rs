//! The board that is being edited, with its undo history and the boards that are set aside.

mod gesture;
pub mod tools;

use super::board::edit::{Edit, Tool};
use super::history::{History, Undoable};
use super::solve::outcome::Outcome;
use super::solve::{stars, wording};
use super::watch::Bookmark;
use crate::puzzle::{Classic, Goal, Piece, Placement, Puzzle, PuzzleError, Square};
use gesture::Gesture;

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    /// Puts up a different board.
    PutUp(Puzzle),
    /// Toggles a square, and starts a stroke that `Drag` extends. A stroke is one step to undo.
    Press(Tool, Square),
    Drag(Square),
    CancelStroke,
    /// Follows a command as it is typed. All of the typing is one step to undo.
    Type(Puzzle),
    FinishTyping,
    CancelTyping,
    Undo,
    Redo,
    /// Undoes everything since this board was put up.
    LastBoard,
    NextBoard,
    /// Names a board that was up before the page was loaded, for `LastBoard` to go to.
    RecallEarlier(Puzzle),
}

/// What the rest of the page has to know of an action, besides the board that it leaves.
pub enum Effect {
    /// The document went back or forward to a board for which this was on show.
    Restore(Box<Shown>),
    /// A resize lost something, as this sentence says.
    Cropped(String),
    Refused(PuzzleError),
}

/// What was on show for a board. Undo brings it back.
#[derive(Clone)]
pub struct Shown {
    pub outcome: Outcome,
    pub bookmark: Bookmark,
}

#[derive(Clone)]
struct Board {
    puzzle: Puzzle,
    /// Tells apart the boards that have been put up. An edit leaves it alone.
    number: u32,
    /// As it was chosen. A puzzle forgets that 5 pieces were asked for once it is 5×5.
    goal: Goal,
}

impl Board {
    fn new(puzzle: Puzzle, number: u32) -> Self {
        Self { goal: puzzle.goal(), puzzle, number }
    }
}

#[derive(Clone)]
pub struct Snapshot {
    board: Board,
    shown: Shown,
}

impl Undoable for Snapshot {
    const MOST_STEPS: usize = 500;

    fn weight(&self) -> usize {
        let puzzle = &self.board.puzzle;
        let solution = self.shown.outcome.pieces().map_or(0, Placement::len);
        puzzle.shape().rows as usize + solution + puzzle.listed() + puzzle.pins().len()
    }
}

#[derive(Clone)]
pub struct Document {
    board: Board,
    /// The latest board of stars while chess pieces are on show, and the other way round.
    other: Option<Puzzle>,
    /// The board before all those of the history.
    earlier: Option<Puzzle>,
    pub history: History<Snapshot>,
    /// The highest number that a board has been given. The earlier board has 0.
    boards: u32,
    gesture: Option<Gesture>,
    /// Whether the first board is only standing in for the one that the address names.
    pub is_stand_in: bool,
}

pub fn first_board() -> Puzzle {
    Classic::new(Piece::Queen, 8, &[], &[]).expect("an open 8×8 is within the limits").into()
}

fn are_alike(first: &Puzzle, second: &Puzzle) -> bool {
    first.regions().is_some() == second.regions().is_some()
}

impl Document {
    pub fn new(puzzle: Puzzle, other: Option<Puzzle>) -> Self {
        Self {
            other,
            board: Board::new(puzzle, 1),
            earlier: None,
            history: History::new(),
            boards: 1,
            gesture: None,
            is_stand_in: true,
        }
    }

    /// Replaces the stand-in, so that neither Undo nor Last board leads to it.
    pub fn start_with(&mut self, puzzle: Puzzle) {
        self.board = Board::new(puzzle, self.boards);
        self.is_stand_in = false;
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    pub fn goal(&self) -> Goal {
        self.board.goal
    }

    pub fn board_number(&self) -> u32 {
        self.board.number
    }

    pub fn other_board(&self) -> Option<&Puzzle> {
        self.other.as_ref().filter(|other| !are_alike(other, self.puzzle()))
    }

    /// The board that was up before this one, if Undo leads to it.
    pub fn last_in_history(&self) -> Option<&Puzzle> {
        let mut past = self.history.past().map(|it| &it.board);
        past.find(|it| it.number != self.board.number).map(|it| &it.puzzle)
    }

    pub fn has_last_board(&self) -> bool {
        let has_earlier = self.earlier.as_ref().is_some_and(|it| it != self.puzzle());
        has_earlier || self.last_in_history().is_some()
    }

    pub fn has_next_board(&self) -> bool {
        self.steps_to_next_board() > 0
    }

    /// The board as it was before its latest edit.
    pub fn unedited(&self) -> Option<&Puzzle> {
        let before = &self.history.past().next()?.board;
        (before.number == self.board.number).then_some(&before.puzzle)
    }

    /// `shown` is what is on show for the present board.
    pub fn apply(&mut self, action: Action, shown: Shown) -> Option<Effect> {
        match action {
            Action::Edit(edit) => {
                self.gesture = None;
                self.edit(edit, shown)
            }
            Action::PutUp(puzzle) if puzzle == *self.puzzle() => None,
            Action::PutUp(puzzle) => {
                self.gesture = None;
                self.record(shown);
                self.boards += 1;
                self.set(Board::new(puzzle, self.boards));
                None
            }
            Action::Press(tool, square) => self.press(tool, square, shown),
            Action::Drag(square) => self.drag(square),
            Action::CancelStroke if self.is_typing() => None,
            Action::CancelStroke => self.cancel_gesture(),
            Action::Type(puzzle) => self.follow_typing(puzzle, shown),
            Action::FinishTyping | Action::CancelTyping if !self.is_typing() => None,
            Action::FinishTyping => {
                self.gesture = None;
                None
            }
            Action::CancelTyping => self.cancel_gesture(),
            Action::Undo => self.travel(History::undo, 1, shown),
            Action::Redo => self.travel(History::redo, 1, shown),
            Action::LastBoard => self.go_to_last_board(shown),
            Action::NextBoard => self.travel(History::redo, self.steps_to_next_board(), shown),
            Action::RecallEarlier(puzzle) => {
                self.earlier = Some(puzzle);
                None
            }
        }
    }

    /// Starts a step to undo, from the present board and what is on show for it.
    pub fn record(&mut self, shown: Shown) {
        self.is_stand_in = false;
        self.history.record(Snapshot { board: self.board.clone(), shown });
    }

    /// Makes one step to undo, unless the edit is refused or changes nothing.
    fn edit(&mut self, edit: Edit, shown: Shown) -> Option<Effect> {
        let is_resize = edit.is_resize();
        let board = match self.edited(edit) {
            Ok(board) => board,
            Err(error) => return Some(Effect::Refused(error)),
        };
        let loss = wording::cropped(self.puzzle(), &board.puzzle).filter(|_| is_resize);
        if board.puzzle != *self.puzzle() {
            self.record(shown);
        }
        self.set(board);
        loss.map(Effect::Cropped)
    }

    fn edited(&self, edit: Edit) -> Result<Board, PuzzleError> {
        let Board { puzzle, number, goal } = &self.board;
        let edit = match edit {
            Edit::Piece(piece) => self.change_of_piece(piece),
            edit => edit,
        };
        let (puzzle, goal) = match edit {
            Edit::Goal(goal) => (puzzle.with_goal(goal)?, goal),
            Edit::Replace(_) | Edit::PlainRules => {
                return Ok(Board::new(edit.apply(puzzle)?, *number));
            }
            _ if edit.is_resize() && *goal != Goal::Full => {
                (edit.apply(puzzle)?.with_goal(*goal)?, *goal)
            }
            _ => (edit.apply(puzzle)?, *goal),
        };
        Ok(Board { puzzle, number: *number, goal })
    }

    /// Stars cannot share a board with chess pieces, so each kind finds its own as it was left.
    fn change_of_piece(&self, piece: Piece) -> Edit {
        let has_stars = self.puzzle().piece() == Piece::Star;
        match (has_stars, piece, self.other_board()) {
            (true, Piece::Star, _) => Edit::Replace(self.puzzle().clone()),
            (false, Piece::Star, Some(stars)) => Edit::Replace(stars.clone()),
            (false, Piece::Star, None) => Edit::Replace(stars::first_puzzle()),
            (true, _, other) => {
                let other = other.cloned().unwrap_or_else(first_board);
                other.with_piece(piece).map_or(Edit::Piece(piece), Edit::Replace)
            }
            (false, ..) => Edit::Piece(piece),
        }
    }

    fn set(&mut self, board: Board) {
        let former = std::mem::replace(&mut self.board, board).puzzle;
        if !are_alike(&former, self.puzzle()) {
            self.other = Some(former);
        }
    }

    fn travel(
        &mut self,
        step: fn(&mut History<Snapshot>, Snapshot) -> Snapshot,
        steps: usize,
        shown: Shown,
    ) -> Option<Effect> {
        self.gesture = None;
        let mut reached = Snapshot { board: self.board.clone(), shown };
        for _ in 0..steps {
            reached = step(&mut self.history, reached);
        }
        self.set(reached.board);
        Some(Effect::Restore(reached.shown.into()))
    }

    fn go_to_last_board(&mut self, shown: Shown) -> Option<Effect> {
        if !self.has_last_board() {
            return None;
        }
        let is_own = |it: &&Snapshot| it.board.number == self.board.number;
        let edits = self.history.past().take_while(is_own).count();
        if self.last_in_history().is_none() {
            let board = Board::new(self.earlier.take()?, 0);
            let shown = Shown { outcome: Outcome::Solving(None), ..shown.clone() };
            self.history.record_oldest(Snapshot { board, shown });
        }
        self.travel(History::undo, edits + 1, shown)
    }

    /// How many steps of Redo lead to the next board, with all its edits. Zero if none do.
    fn steps_to_next_board(&self) -> usize {
        let own = self.board.number;
        let numbers = || self.history.future().map(|it| it.board.number);
        let Some(next) = numbers().find(|&it| it != own) else { return 0 };
        numbers().take_while(|&it| it == own || it == next).count()
    }
}
