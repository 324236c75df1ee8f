//! What an import turns out to be: a link, a board, an answer to the board on show, or a lesson's start.

use std::rc::Rc;

use super::attempt::Attempt;
use super::import::Import;
use crate::job::Runs;
use crate::notation::{Names, ReadError, Reading, Refusal};
use crate::puzzle::{Move, Placement, Puzzle, Square};
use crate::state::mode::Mode;
use crate::state::solve::outcome::Outcome;
use crate::state::watch::LARGEST_LESSON;
use crate::verify::Mistake;

const DOUBTFUL: &str =
    "The regions of the ringed squares are hard to tell. Check them, and paint any that are wrong.";

const WITHHELD: &str = " Painting will show the answer. If they are all right, go back to Play, which keeps it hidden.";

pub enum Arrival {
    Link {
        fragment: String,
        puzzle: Puzzle,
    },
    /// With the names of its rows and columns, if it has any.
    Board(Puzzle, Option<Names>),
    /// A board with a player's moves on it, and the squares that may be of another region.
    Picture {
        puzzle: Puzzle,
        moves: Vec<Move>,
        doubtful: Vec<Square>,
    },
    /// A placement that should go on show, since it is right.
    RightAnswer(Placement),
    /// An answer that is wrong or has been beaten. The notice says which.
    OtherAnswer,
    /// The start of a local search, and the board that it is on.
    Start {
        board: Puzzle,
        start: Placement,
    },
}

/// What there is to say about the board on show, with what belongs to that sentence.
#[derive(Clone)]
pub struct Notice {
    pub text: Rc<str>,
    /// The import that gave the board, if it may have been meant otherwise.
    pub(super) doubted: Option<Import>,
    /// A wrong answer, whose faults are marked on the board.
    pub(super) attempt: Option<Rc<Attempt>>,
}

impl Notice {
    pub fn new(text: impl Into<Rc<str>>) -> Self {
        Self { text: text.into(), doubted: None, attempt: None }
    }

    /// Adds the verdict on an attempt. `outcome` is that of the board which it was marked against.
    fn marking(success: &str, attempt: Attempt, board: &Puzzle, outcome: &Outcome) -> Self {
        let text = format!("{success} {}", attempt.verdict(board, outcome));
        Self { attempt: (!attempt.marking.is_right()).then(|| attempt.into()), ..Self::new(text) }
    }
}

/// What the page shows as an import comes in.
#[derive(Clone, Copy)]
pub struct OnShow<'a> {
    pub puzzle: &'a Puzzle,
    pub outcome: &'a Outcome,
    pub mode: Mode,
    /// Whether the lesson on show is a local search.
    pub takes_a_start: bool,
}

impl OnShow<'_> {
    pub(super) fn interpret(
        self,
        reading: Result<Reading, ReadError>,
        import: &Import,
    ) -> Result<(Arrival, Notice), ReadError> {
        let read = reading.as_ref().ok();
        if self.takes_a_start
            && read.is_none_or(|it| it.link.is_none())
            && let Some((board, start, summary)) = self.start(import, read.map(|it| &it.puzzle))
        {
            Runs::check_start(&board, &start).map_err(|cause| Refusal {
                line: None,
                cause: format!("as a start, it {cause}"),
            })?;
            return Ok((Arrival::Start { board, start }, Notice::new(import.success(&summary))));
        }
        let reading = match reading {
            Ok(reading) => reading,
            Err(ambiguity @ ReadError::Ambiguous(_)) => return Err(ambiguity),
            Err(refusal) => {
                let attempt = self.answer_under_rules(import, None).ok_or(refusal)?;
                return Ok(self.mark(attempt, import));
            }
        };
        let success = import.success(&reading.summary());
        let Reading { mut puzzle, link, doubt, is_bare_grid, moves, doubtful, names, .. } = reading;
        // The player has checked these regions already.
        let is_in_play = self.mode == Mode::Play && puzzle == *self.puzzle;
        let doubtful = if is_in_play { Vec::new() } else { doubtful };
        if let Some(fragment) = link {
            return Ok((Arrival::Link { fragment, puzzle }, Notice::new(success)));
        }
        if !doubtful.is_empty() {
            let warning = if self.mode == Mode::Play { WITHHELD } else { "" };
            return Ok((
                Arrival::Picture { puzzle, moves, doubtful },
                Notice::new(format!("{success} {DOUBTFUL}{warning}")),
            ));
        } else if !moves.is_empty() {
            let notice =
                Notice { doubted: doubt.map(|it| import.doubted(it)), ..Notice::new(success) };
            return Ok((Arrival::Picture { puzzle, moves, doubtful }, notice));
        }
        // Pieces are an answer to the board on show, and are marked under its rules.
        if is_bare_grid && puzzle.pins().is_empty() {
            puzzle = self.with_rules_on_show(puzzle);
        }
        let (arrival, notice) = self.board_or_answer(puzzle, names, import, &success);
        Ok((arrival, Notice { doubted: doubt.map(|it| import.doubted(it)), ..notice }))
    }

    /// A grid that names no piece keeps the piece and the rules on show, as far as they suit it.
    fn with_rules_on_show(self, grid: Puzzle) -> Puzzle {
        let board = self.puzzle;
        let Ok(with_piece) = grid.with_piece(board.piece()) else { return grid };
        let with_rules =
            with_piece.with_goal(board.goal()).and_then(|it| it.with_walls(board.has_walls()));
        with_rules.unwrap_or(with_piece)
    }

    fn board_or_answer(
        self,
        puzzle: Puzzle,
        names: Option<Names>,
        import: &Import,
        success: &str,
    ) -> (Arrival, Notice) {
        let mut attempt = Attempt::new(&puzzle, self.board_to_answer(import));
        // A list of columns does not tell how wide a rectangle is.
        let is_only_pieces = puzzle.blocked().is_empty() && !puzzle.pins().is_empty();
        if is_only_pieces && puzzle.is_classic() && puzzle.shape() != self.puzzle.shape() {
            attempt = self.answer_under_rules(import, Some(puzzle.clone())).or(attempt);
        }
        let notice = match attempt {
            Some(attempt) if attempt.answers_board_on_show => return self.mark(attempt, import),
            Some(attempt) => Notice::marking(success, attempt, &puzzle, &Outcome::Solving(None)),
            None => Notice::new(success),
        };
        (Arrival::Board(puzzle, names), notice)
    }

    fn board_to_answer(&self, import: &Import) -> Option<&Puzzle> {
        (self.mode == Mode::Solve && !import.is_on_show).then_some(self.puzzle)
    }

    /// Some answers make sense only under the rules on show, such as five queens on 4×6.
    fn answer_under_rules(self, import: &Import, own_board: Option<Puzzle>) -> Option<Attempt> {
        let board = self.board_to_answer(import).filter(|it| !it.is_classic())?;
        Attempt::of_answer(import.as_answer_to(board)?, board, own_board)
    }

    fn mark(self, attempt: Attempt, import: &Import) -> (Arrival, Notice) {
        let arrival = if attempt.marking.is_right() && !attempt.is_beaten(self.outcome) {
            Arrival::RightAnswer(attempt.pieces.clone())
        } else {
            Arrival::OtherAnswer
        };
        let success = import.success("an answer to this board");
        (arrival, Notice::marking(&success, attempt, self.puzzle, self.outcome))
    }

    /// The board, the start and a summary, if the import has a piece in each row. `read` is the board
    /// that it gives on its own, which is used if the pieces do not fit the one on show.
    fn start(self, import: &Import, read: Option<&Puzzle>) -> Option<(Puzzle, Placement, String)> {
        let own_board = read.filter(|it| {
            it.shape().longest() <= LARGEST_LESSON
                && it.has_one_to_a_row()
                && fills_the_rows(it, it.pins().iter())
        });
        let has_own_squares =
            own_board.is_some_and(|it| !it.blocked().is_empty() || it.regions().is_some());
        let answer = import.as_start_on(self.puzzle).filter(|answer| {
            let is_other_size = |it: &Mistake| matches!(it, Mistake::Size { .. });
            !has_own_squares
                && !answer.marking.mistakes.iter().any(is_other_size)
                && fills_the_rows(self.puzzle, answer.pieces.squares())
        });
        if let Some(answer) = answer {
            let summary = format!("{}, as the start of the search", answer.notation);
            return Some((self.puzzle.clone(), answer.pieces, summary));
        }
        let board = own_board?;
        let summary =
            format!("a start for the search, on a new {} board. Undo goes back", board.shape());
        Some((board.without_pins(), board.pins().iter().collect(), summary))
    }
}

fn fills_the_rows(puzzle: &Puzzle, pieces: impl Iterator<Item = Square>) -> bool {
    pieces.map(|piece| piece.row).eq(0..puzzle.shape().rows)
}
