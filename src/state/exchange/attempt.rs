//! A whole placement that was imported, marked as somebody's answer to a board.

use crate::puzzle::{Piece, Pins, Placement, Puzzle};
use crate::state::board::marks::{Mark, Marks};
use crate::state::board::scene::Scene;
use crate::verify::{Marking, Mistake};
use crate::words::counted;

#[derive(Debug)]
pub struct Attempt {
    pub pieces: Placement,
    pub marking: Marking,
    /// The imported board, if the one on show has stayed in its place.
    pub own_board: Option<Puzzle>,
}

impl Attempt {
    /// None unless all the pieces are placed. Pieces with no board of their own answer the one on
    /// show, if that is as large and has something left to solve.
    pub fn new(imported: &Puzzle, on_show: Option<&Puzzle>) -> Option<Self> {
        let is_whole = |puzzle: &Puzzle| Some(puzzle.pins().len()) == puzzle.piece_count();
        if !is_whole(imported) {
            return None;
        }
        let answered = on_show.filter(|&board| {
            let may_be_its_piece = [board.piece(), Piece::default()].contains(&imported.piece());
            let is_other_puzzle = board.listed() > 0 || board.piece() != imported.piece();
            board.shape() == imported.shape()
                && imported.blocked().is_empty()
                && may_be_its_piece
                && is_other_puzzle
                && !is_whole(board)
        });
        let pieces = imported.pins().iter().collect();
        let marking = Marking::new(answered.unwrap_or(imported), imported.shape(), &pieces);
        Some(Self { pieces, marking, own_board: answered.map(|_| imported.clone()) })
    }

    pub fn verdict(&self) -> String {
        let more = if self.marking.is_cut_short { "more than " } else { "" };
        match self.marking.mistakes.len() {
            0 => "It is right.".into(),
            count => format!("It has {more}{}.", counted(count, "fault")),
        }
    }

    /// The pieces and their faults. A blocked square under a piece is drawn as a mark over it.
    pub fn scene(&self, puzzle: &Puzzle) -> Scene {
        let mut marks = Marks::default();
        let mut clashing = Vec::new();
        for &mistake in &self.marking.mistakes {
            match mistake {
                Mistake::Blocked(square) => marks.add_squares([square], Mark::OnBlocked),
                Mistake::PinMissing(square) => marks.add_squares([square], Mark::PinMissing),
                Mistake::Attack(first, second) => clashing.extend([first, second]),
                Mistake::Size { .. } | Mistake::Count { .. } | Mistake::OffBoard(_) => {}
            }
        }
        clashing.sort_unstable();
        clashing.dedup();
        // A square is described by its last mark, and a clash is the easiest to see.
        marks.squares.splice(..0, clashing.into_iter().map(|square| (square, Mark::Clash)));

        let pins = puzzle.pins().iter().filter(|&pin| self.pieces.contains(pin)).collect();
        let blocked = puzzle.blocked().filtered(|square| !self.pieces.contains(square));
        let shown = puzzle.with_squares(blocked, Pins::new(puzzle.shape(), pins));
        let shown = shown.expect("taking squares away breaks no rule");
        Scene { marks: marks.into(), ..Scene::new(shown, self.pieces.clone()) }
    }
}
