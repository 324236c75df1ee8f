//! The session's changes to the board.

use std::rc::Rc;

use super::Session;
use crate::job::Sign;
use crate::puzzle::{Goal, Piece, Puzzle, Square};
use crate::state::board::edit::{Brush, Edit, Tool, path};
use crate::state::solve::{stars, wording};
use crate::state::watch::captions;
use crate::state::{Mode, play};

/// A change that is still in the making. It is one step to undo, and may yet be cancelled.
#[derive(Clone)]
pub struct Gesture {
    kind: GestureKind,
    /// The whole session, so that cancelling also brings back the answer, the lesson and Redo.
    before: Rc<Session>,
}

#[derive(Clone, Copy, PartialEq)]
enum GestureKind {
    Stroke {
        brush: Brush,
        reached: Square,
    },
    /// Carries the pin that was on this square, or that the press put there.
    Pin(Square),
    /// Carries the piece of this row, in the start of a local search.
    Start(u32),
    /// Play knows where its stroke is.
    Move,
    Typing,
}

impl Session {
    /// Makes one step to undo, unless the edit is refused or changes nothing.
    pub(super) fn edit(&mut self, edit: Edit) {
        self.gesture = None;
        let edit = match edit {
            Edit::Piece(_) if self.mode == Mode::Play => return,
            Edit::Piece(piece) => self.change_of_piece(piece),
            _ => edit,
        };
        let is_resize = edit.is_resize();
        let chosen_count = self.chosen_count();
        let Some(puzzle) = self.edited(edit) else { return };
        let loss = wording::cropped(&self.puzzle, &puzzle);
        self.history.record(self.snapshot());
        self.set_puzzle(puzzle);
        if is_resize {
            self.notice = loss.map(Rc::from);
            self.count_before_resize = chosen_count;
        }
    }

    /// Stars cannot share a board with queens and rooks, so each kind finds its own as it was left.
    fn change_of_piece(&self, piece: Piece) -> Edit {
        let is_star = piece == Piece::Star;
        match &self.other_board {
            _ if is_star && self.puzzle.piece() == piece => Edit::Replace(self.puzzle.clone()),
            Some(stars) if is_star => Edit::Replace(stars.clone()),
            None if is_star => Edit::Replace(stars::first_puzzle()),
            Some(board) if self.puzzle.piece() == Piece::Star => {
                board.with_piece(piece).map_or(Edit::Piece(piece), Edit::Replace)
            }
            _ => Edit::Piece(piece),
        }
    }

    /// A puzzle forgets that 5 pieces were chosen once it is 5×5, but the next resize must not.
    fn chosen_count(&self) -> Option<u32> {
        match self.puzzle.goal() {
            Goal::Exactly(count) => Some(count),
            Goal::Full | Goal::Most => self.count_before_resize,
        }
    }

    /// None if the edit changes nothing, or is refused with an alert.
    fn edited(&mut self, edit: Edit) -> Option<Puzzle> {
        let kept_count = self.chosen_count().filter(|_| edit.is_resize());
        let mut edited = edit.apply(&self.puzzle);
        if let Some(count) = kept_count {
            edited = edited.and_then(|puzzle| puzzle.with_goal(Goal::Exactly(count)));
        }
        self.alert = edited.as_ref().err().map(|error| wording::refusal(error).into());
        edited.ok().filter(|puzzle| *puzzle != self.puzzle)
    }

    pub(super) fn replace_puzzle(&mut self, puzzle: Puzzle) {
        let former = std::mem::replace(&mut self.puzzle, puzzle);
        if former.regions().is_some() != self.puzzle.regions().is_some() {
            self.other_board = Some(former);
        }
    }

    fn set_puzzle(&mut self, puzzle: Puzzle) {
        self.replace_puzzle(puzzle);
        self.solve_afresh();
        self.enter_mode(self.mode, self.bookmark().rewound());
    }

    /// Puts up a different board, as one step to undo.
    pub(super) fn put_up(&mut self, puzzle: Puzzle) {
        if puzzle != self.puzzle {
            self.edit(Edit::Replace(puzzle));
            self.board_number = self.revision;
        }
    }

    pub(super) fn load(&mut self, puzzle: Puzzle, notice: Option<Rc<str>>) {
        self.entries += u32::from(puzzle != self.puzzle);
        self.put_up(puzzle);
        self.say(notice);
    }

    /// In Play, what would edit the board moves the player's pieces and pencil instead.
    pub(super) fn press(&mut self, tool: Tool, square: Square) {
        if !self.puzzle.shape().contains(square) {
            return;
        }
        let before = self.before_gesture();
        let is_pinned = self.puzzle.is_pinned(square);
        let brush = match tool {
            _ if self.mode == Mode::Play => {
                let sign = if tool == Tool::Pin { Sign::Piece } else { Sign::Pencil };
                self.play.apply(play::Action::Press(sign, square));
                self.gesture = Some(Gesture { kind: GestureKind::Move, before });
                return;
            }
            Tool::Move => {
                self.gesture = Some(Gesture { kind: GestureKind::Start(square.row), before });
                self.drag(square);
                if let Some(refusal) = captions::refused_move(&self.puzzle, square) {
                    self.say(Some(refusal.into()));
                }
                return;
            }
            Tool::Block if self.puzzle.blocked().contains(square) => Brush::Unblock,
            Tool::Block => Brush::Block,
            Tool::Pin if is_pinned => Brush::Unpin,
            Tool::Pin => Brush::Pin,
            Tool::Paint(region) => Brush::Region(region),
        };
        self.edit(Edit::Paint(brush, vec![square]));
        self.displaced = before.in_the_way(brush, square);
        let kind = match tool {
            // A stroke of paint often starts within its own region, and so with no change.
            Tool::Paint(_) => GestureKind::Stroke { brush, reached: square },
            _ if self.puzzle == before.puzzle => return,
            _ if is_pinned || tool == Tool::Pin => GestureKind::Pin(square),
            _ => GestureKind::Stroke { brush, reached: square },
        };
        self.gesture = Some(Gesture { kind, before });
    }

    pub(super) fn drag(&mut self, to: Square) {
        let Some(Gesture { kind, before }) = &mut self.gesture else { return };
        let before = before.clone();
        match *kind {
            GestureKind::Move => self.play.apply(play::Action::Drag(to)),
            GestureKind::Typing => {}
            GestureKind::Pin(from) => self.carry_pin(&before.puzzle, from, to),
            GestureKind::Start(row) => {
                if let Some(start) = self.start_with(Square::new(row, to.column)) {
                    if before.bookmark().settings == self.bookmark().settings {
                        self.record_start();
                    }
                    self.start_from(start);
                }
            }
            GestureKind::Stroke { reached, .. } if reached == to => {}
            GestureKind::Stroke { brush, reached } => {
                *kind = GestureKind::Stroke { brush, reached: to };
                let mut squares = path(reached, to);
                if matches!(brush, Brush::Block | Brush::Unblock) {
                    squares.retain(|&it| !self.puzzle.is_pinned(it));
                }
                if let Some(puzzle) = self.edited(Edit::Paint(brush, squares)) {
                    if before.revision == self.revision {
                        self.history.record(self.snapshot());
                    }
                    self.set_puzzle(puzzle);
                }
            }
        }
    }

    /// A pin passes over blocked squares and other pins, and leaves them as they were.
    fn carry_pin(&mut self, before: &Puzzle, from: Square, to: Square) {
        let is_taken = |it| it != from && (before.blocked().contains(it) || before.is_pinned(it));
        let landing = if is_taken(to) { from } else { to };
        let lifted = Edit::Paint(Brush::Unpin, vec![from]).apply(before);
        let moved = lifted.and_then(|it| Edit::Paint(Brush::Pin, vec![landing]).apply(&it));
        if let Some(puzzle) = moved.ok().filter(|it| *it != self.puzzle) {
            self.set_puzzle(puzzle);
        }
    }

    pub(super) fn follow_typing(&mut self, puzzle: Puzzle) {
        if puzzle == self.puzzle {
            return;
        }
        if self.is_typing() {
            self.set_puzzle(puzzle);
        } else {
            let before = self.before_gesture();
            self.edit(Edit::Replace(puzzle));
            self.gesture = Some(Gesture { kind: GestureKind::Typing, before });
        }
    }

    /// The board that the command box would go back to, if what is being typed were cancelled.
    pub fn untyped(&self) -> &Puzzle {
        let typing = self.gesture.as_ref().filter(|_| self.is_typing());
        typing.map_or(&self.puzzle, |gesture| &gesture.before.puzzle)
    }

    pub(super) fn finish_typing(&mut self) {
        if self.is_typing() {
            self.gesture = None;
        }
    }

    pub(super) fn cancel_typing(&mut self) {
        if self.is_typing() {
            self.cancel_gesture();
        }
    }

    pub(super) fn cancel_stroke(&mut self) {
        if !self.is_typing() {
            self.cancel_gesture();
        }
    }

    fn is_typing(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.kind == GestureKind::Typing)
    }

    fn before_gesture(&mut self) -> Rc<Self> {
        self.gesture = None;
        Rc::new(self.clone())
    }

    fn cancel_gesture(&mut self) {
        if let Some(Gesture { before, .. }) = self.gesture.take() {
            *self = Self { revision: self.revision + 1, ..Rc::unwrap_or_clone(before) };
        }
    }
}
