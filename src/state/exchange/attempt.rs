//! A whole placement that was imported, marked as somebody's answer to a board.

use crate::notation::MarkedAnswer;
use crate::puzzle::{Goal, Piece, Pins, Placement, Puzzle};
use crate::state::Outcome;
use crate::state::board::marks::{Mark, Marks};
use crate::state::board::scene::Scene;
use crate::verify::{Marking, Mistake};
use crate::words::counted;

#[derive(Debug)]
pub struct Attempt {
    pub pieces: Placement,
    pub marking: Marking,
    /// Whether the board on show stays, and is what the pieces were marked against.
    pub answers_board_on_show: bool,
    /// What was imported, if it could have been put up instead.
    pub own_board: Option<Puzzle>,
}

impl Attempt {
    /// None unless all the pieces are placed. Pieces with no board of their own answer the one on
    /// show, if that is as large and has something left to solve.
    pub fn new(imported: &Puzzle, on_show: Option<&Puzzle>) -> Option<Self> {
        let is_whole = Some(imported.pins().len()) == imported.piece_count();
        let answered = on_show.filter(|board| may_answer(imported, board));
        let pins = || Placement::from_iter(imported.pins().iter());
        if !is_whole && !answered.is_some_and(|board| !board.is_classic() && fills(&pins(), board))
        {
            return None;
        }
        let pieces = pins();
        let marking = Marking::new(answered.unwrap_or(imported), imported.shape(), &pieces);
        let own_board = answered.map(|_| imported.clone());
        Some(Self { pieces, marking, answers_board_on_show: answered.is_some(), own_board })
    }

    /// Of a text that was read with the help of the board on show.
    pub fn of_answer(
        answer: MarkedAnswer,
        board: &Puzzle,
        own_board: Option<Puzzle>,
    ) -> Option<Self> {
        let MarkedAnswer { pieces, marking, .. } = answer;
        let is_elsewhere = |it: &Mistake| matches!(it, Mistake::Size { .. } | Mistake::OffBoard(_));
        let is_answer = !marking.mistakes.iter().any(is_elsewhere) && fills(&pieces, board);
        is_answer.then_some(Self { pieces, marking, answers_board_on_show: true, own_board })
    }

    /// Whether the board on show, on which as many as fit are wanted, has been seen to hold more.
    pub fn is_beaten(&self, outcome: &Outcome) -> bool {
        outcome.pieces().is_some_and(|known| known.len() > self.pieces.len())
    }

    /// `outcome` is that of `board`, which the pieces were marked against.
    pub fn verdict(&self, board: &Puzzle, outcome: &Outcome) -> String {
        let more = if self.marking.is_cut_short { "more than " } else { "" };
        match self.marking.mistakes.len() {
            0 if board.goal() != Goal::Most => "It is right.".into(),
            0 if self.is_beaten(outcome) => {
                let pieces = counted(self.pieces.len(), board.piece().name());
                format!("It breaks no rule, but has only {pieces}. More fit, as the board shows.")
            }
            0 if outcome.solution().is_some() => "It is right: no more fit.".into(),
            0 => "It breaks no rule, and is the best found.".into(),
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
                Mistake::Attack(first, second, _) => clashing.extend([first, second]),
                Mistake::House { house, .. } => {
                    clashing
                        .extend(puzzle.squares_of(house).filter(|&it| self.pieces.contains(it)));
                }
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

fn may_answer(imported: &Puzzle, board: &Puzzle) -> bool {
    let may_be_its_piece = [board.piece(), Piece::default()].contains(&imported.piece());
    let has_own_regions = imported
        .regions()
        .is_some_and(|own| board.regions().is_none_or(|it| it.squares() != own.squares()));
    let has_own_rules = imported.goal() != Goal::Full || imported.has_walls() || has_own_regions;
    // A grid cannot hold the rules, so one that copies the board's squares is taken to be under them.
    let has_own_squares = !imported.blocked().is_empty()
        && (board.is_classic() || imported.blocked() != board.blocked());
    let is_other_puzzle = board.listed() > 0
        || board.piece() != imported.piece()
        || board.regions().is_some()
        || board.goal() != Goal::Full;
    board.shape() == imported.shape()
        && !has_own_rules
        && !has_own_squares
        && may_be_its_piece
        && is_other_puzzle
        && Some(board.pins().len()) != board.piece_count()
}

/// Whether these are all the pieces that the board wants. If it wants as many as fit, they must
/// leave no open square unattacked. They must lie on the board, which must be small.
fn fills(pieces: &Placement, board: &Puzzle) -> bool {
    match board.piece_count() {
        Some(count) => pieces.len() == count,
        None => pieces.len() > 0 && board.is_filled_by(pieces),
    }
}
