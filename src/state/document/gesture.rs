//! Changes that are still in the making: a stroke, a pin that is carried, or a command that is typed.
//!
//! Each move of a gesture goes back to the document from before it, and makes the whole change as one
//! edit. So a gesture is one step to undo, or none if it ends where it began.

use std::rc::Rc;

use super::{Document, Effect, Shown};
use crate::puzzle::{Puzzle, PuzzleError, Square};
use crate::state::board::edit::{Brush, Edit, Tool, path};

#[derive(Clone)]
pub struct Gesture {
    kind: Kind,
    before: Rc<(Document, Shown)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stroke {
        brush: Brush,
        reached: Square,
    },
    /// Carries the pin that was on this square, or that the press put there.
    Pin(Square),
    Typing,
}

impl Document {
    /// The board that the command box would go back to, if what is being typed were cancelled.
    pub fn untyped(&self) -> &Puzzle {
        let typing = self.gesture.as_ref().filter(|it| it.kind == Kind::Typing);
        typing.map_or(self.puzzle(), |gesture| gesture.before.0.puzzle())
    }

    pub(super) fn is_typing(&self) -> bool {
        self.gesture.as_ref().is_some_and(|it| it.kind == Kind::Typing)
    }

    pub(super) fn press(&mut self, tool: Tool, square: Square, shown: Shown) -> Option<Effect> {
        let puzzle = self.puzzle();
        let brush = tool.brush(puzzle, square)?;
        let kind = match tool {
            Tool::Paint(_) => Kind::Stroke { brush, reached: square },
            _ if tool == Tool::Pin || puzzle.is_pinned(square) => Kind::Pin(square),
            _ => Kind::Stroke { brush, reached: square },
        };
        let painted = Edit::Paint(brush, vec![square]).apply(puzzle);
        self.gesture = None;
        if painted.is_ok() {
            self.begin(kind, shown);
        }
        self.amend(painted)
    }

    pub(super) fn drag(&mut self, to: Square) -> Option<Effect> {
        let Gesture { kind, before } = self.gesture.as_mut()?;
        let dragged = match *kind {
            Kind::Typing => return None,
            Kind::Pin(from) => Ok(carry_pin(before.0.puzzle(), from, to).ok()?),
            Kind::Stroke { reached, .. } if reached == to => return None,
            Kind::Stroke { brush, reached } => {
                *kind = Kind::Stroke { brush, reached: to };
                let mut squares = path(reached, to);
                if matches!(brush, Brush::Block | Brush::Unblock) {
                    squares.retain(|&it| !self.puzzle().is_pinned(it));
                }
                Edit::Paint(brush, squares).apply(self.puzzle())
            }
        };
        self.amend(dragged)
    }

    pub(super) fn follow_typing(&mut self, puzzle: Puzzle, shown: Shown) -> Option<Effect> {
        if puzzle == *self.puzzle() {
            return None;
        }
        if !self.is_typing() {
            self.begin(Kind::Typing, shown);
        }
        self.amend(Ok(puzzle))
    }

    pub(super) fn cancel_gesture(&mut self) -> Option<Effect> {
        let (document, shown) = Rc::unwrap_or_clone(self.gesture.take()?.before);
        *self = document;
        Some(Effect::Restore(shown.into()))
    }

    fn begin(&mut self, kind: Kind, shown: Shown) {
        self.gesture = None;
        self.gesture = Some(Gesture { kind, before: Rc::new((self.clone(), shown)) });
    }

    /// Makes this the board that the gesture has led to.
    fn amend(&mut self, puzzle: Result<Puzzle, PuzzleError>) -> Option<Effect> {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return Some(Effect::Refused(error)),
        };
        let gesture = self.gesture.clone()?;
        let (document, shown) = (*gesture.before).clone();
        let goal = if gesture.kind == Kind::Typing { puzzle.goal() } else { document.goal() };
        *self = Self { gesture: Some(gesture), ..document };
        if puzzle == *self.puzzle() {
            return Some(Effect::Restore(shown.into()));
        }
        self.record(shown);
        self.set(super::Board { puzzle, goal, ..self.board });
        None
    }
}

/// A pin passes over blocked squares and other pins, and leaves them as they were.
fn carry_pin(before: &Puzzle, from: Square, to: Square) -> Result<Puzzle, PuzzleError> {
    let is_taken = to != from && (before.blocked().contains(to) || before.is_pinned(to));
    let landing = if is_taken { from } else { to };
    let lifted = Edit::Paint(Brush::Unpin, vec![from]).apply(before)?;
    Edit::Paint(Brush::Pin, vec![landing]).apply(&lifted)
}
