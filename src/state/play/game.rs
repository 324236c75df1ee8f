//! The signs that a player has put on a board, and the way back and forth through them.

use std::rc::Rc;

use crate::job::LARGEST_PLAYED;
use crate::puzzle::{House, Move, Puzzle, Sign, Square};
use crate::state::history::{History, Undoable};
use crate::verify::check_placement;

impl Undoable for Rc<[Move]> {
    const MOST_STEPS: usize = 1_000;

    fn weight(&self) -> usize {
        3 * self.len()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    puzzle: Puzzle,
    /// Oldest first, so that a hint can tell which one went wrong.
    moves: Rc<[Move]>,
    pub history: History<Rc<[Move]>>,
    pub hints: u32,
    /// Where the goal is the most pieces, how many that is, once it is proven.
    pub most: Option<usize>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: Rc::default(), history: History::new(), hints: 0, most: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn is_playable(&self) -> bool {
        self.puzzle.shape().longest() <= LARGEST_PLAYED
    }

    pub fn moves(&self) -> &Rc<[Move]> {
        &self.moves
    }

    pub fn sign(&self, square: Square) -> Option<Sign> {
        Move::sign_on(&self.moves, square)
    }

    pub fn signed(&self, sign: Sign) -> impl Iterator<Item = Square> + '_ {
        self.moves.iter().filter(move |it| it.sign == sign).map(|it| it.square)
    }

    /// The pins, then the player's own.
    pub fn pieces(&self) -> impl Iterator<Item = Square> + '_ {
        self.puzzle.pins().iter().chain(self.signed(Sign::Piece))
    }

    /// How many pieces win, the pins among them.
    pub fn target(&self) -> Option<usize> {
        self.puzzle.piece_count().or(self.most)
    }

    /// Whether all the pieces are on the board. A game for the most has as many as the player likes.
    pub fn is_full(&self) -> bool {
        self.puzzle.piece_count().is_some_and(|count| self.pieces().count() >= count)
    }

    /// Each of the player's pieces, with each earlier piece that it attacks.
    pub fn clashes(&self) -> Vec<[Square; 2]> {
        let pairs = self.signed(Sign::Piece).flat_map(|later| {
            self.pieces().take_while(move |&it| it != later).map(move |earlier| [earlier, later])
        });
        pairs.filter(|&[a, b]| self.puzzle.attacks(a, b)).collect()
    }

    /// Those with a star too many. Where they hold only one, that is a clash instead.
    pub fn overfull(&self) -> Vec<House> {
        let (pieces, most) = (Vec::from_iter(self.pieces()), self.puzzle.per_line() as usize);
        let overfull =
            self.puzzle.house_counts(&pieces).filter(|&(_, held)| most > 1 && held > most);
        overfull.map(|(house, _)| house).collect()
    }

    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.is_won()
    }

    pub fn is_won(&self) -> bool {
        self.is_playable()
            && self.target() == Some(self.pieces().count())
            && check_placement(&self.puzzle, &self.pieces().collect()).is_ok()
    }

    /// Puts a sign on a square, or with none clears it, as part of the latest step. Refuses squares
    /// that are not the player's, and too many pieces.
    pub fn put(&mut self, square: Square, sign: Option<Sign>) -> bool {
        let is_allowed = self.is_playable()
            && self.puzzle.shape().contains(square)
            && !self.puzzle.blocked().contains(square)
            && !self.puzzle.is_pinned(square)
            && !(sign == Some(Sign::Piece) && self.is_full());
        if is_allowed {
            let others = self.moves.iter().copied().filter(|it| it.square != square);
            self.moves = others.chain(sign.map(|sign| Move { square, sign })).collect();
        }
        is_allowed
    }

    /// The moves that were on the board before it was last emptied.
    pub fn cleared(&self) -> Option<&Rc<[Move]>> {
        let latest_first = std::iter::once(&self.moves).chain(self.history.past());
        latest_first.skip_while(|moves| !moves.is_empty()).find(|moves| !moves.is_empty())
    }

    pub fn clear(&mut self) {
        self.moves = Rc::default();
    }

    /// Makes a change one step to undo, unless it changes nothing. Returns whether it did.
    pub fn step(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let before = self.moves.clone();
        change(self);
        let has_changed = self.moves != before;
        if has_changed {
            self.history.record(before);
        }
        has_changed
    }

    /// Takes over the moves of the same game in another tab, as one step to undo.
    pub fn catch_up(&mut self, other: &Self) {
        self.step(|game| game.moves = other.moves.clone());
        self.hints = self.hints.max(other.hints);
    }

    pub fn undo(&mut self) {
        self.moves = self.history.undo(self.moves.clone());
    }

    pub fn redo(&mut self) {
        self.moves = self.history.redo(self.moves.clone());
    }
}
