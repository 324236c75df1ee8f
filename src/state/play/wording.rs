//! The sentences of Play.

use super::hints::{explanation, nudge};
use super::{Advice, Play, Seen, Uniqueness};
use crate::job::level_of;
use crate::job::{Hint, LARGEST, Level, Sign};
use crate::puzzle::{Piece, Puzzle};
use crate::words::counted;

const ONE_SOLUTION: &str = "It has exactly one solution.";
const TRIAL_AND_ERROR: &str = "It has exactly one solution, but that may take trial and error.";

impl Play {
    fn piece(&self) -> &'static str {
        self.game.puzzle().piece().name()
    }

    /// The one line that says what to click.
    pub fn invitation(&self) -> String {
        let puzzle = self.game.puzzle();
        let pieces = match puzzle.piece_count() {
            Some(count) => counted(count, self.piece()),
            None => format!("as many {}s as fit", self.piece()),
        };
        let blocks = if puzzle.has_walls() {
            ". Walls stop attacks"
        } else {
            ", even across a blocked square"
        };
        match self.tool {
            _ if !self.game.is_playable() => "This board is too large to play.".into(),
            Sign::Piece => format!("Place {pieces} so that none attacks another{blocks}."),
            Sign::Pencil => {
                format!("Click or drag to pencil out where no {} can go.", self.piece())
            }
        }
    }

    /// A verdict in a word or two, and the sentence that follows it.
    pub fn status(&self, uniqueness: Uniqueness) -> (&'static str, String) {
        let puzzle = self.game.puzzle();
        let impossible = || ("No solution", nudge(&Hint::Impossible, puzzle));
        let sentence = match &self.advice {
            _ if self.ordered.is_some() => "Making a new puzzle…".into(),
            _ if !self.game.is_playable() => {
                let limit = format!("Play goes up to {LARGEST}×{LARGEST}. Try a new puzzle.");
                return ("Stopped", limit);
            }
            _ if self.game.is_won() => return ("Solved", self.praise()),
            Some(Advice::Nudged(Hint::Impossible)) => return impossible(),
            _ if uniqueness == Uniqueness::None => return impossible(),
            Some(Advice::Asked) => "Looking for a hint…".into(),
            Some(Advice::Nudged(hint)) => nudge(hint, puzzle),
            Some(Advice::Shown(hint)) => explanation(hint, puzzle),
            None => self.remark(uniqueness),
        };
        ("Solving", sentence)
    }

    pub fn tally(&self) -> String {
        let placed = self.game.pieces().count();
        match self.game.target() {
            Some(target) => format!("{placed} of {}", counted(target, self.piece())),
            None => counted(placed, self.piece()),
        }
    }

    /// What the hint button will do next.
    pub fn hint_label(&self) -> &'static str {
        match &self.advice {
            _ if !self.can_hint() => "Hint",
            None | Some(Advice::Asked) => "Hint",
            Some(Advice::Nudged(_)) => "Show me",
            Some(Advice::Shown(Hint::Mistake(..))) => "Remove it",
            Some(Advice::Shown(_)) => "Do it",
        }
    }

    /// For the help.
    pub fn rules(&self) -> &'static str {
        let puzzle = self.game.puzzle();
        if puzzle.is_classic() {
            "Put one piece in every row and every column. Queens may not share a diagonal either."
        } else {
            "Pieces attack along rows and columns, and queens along diagonals too. A new puzzle has \
             the plain rules."
        }
    }

    /// What the next puzzle will ask of the player.
    pub fn level_note(&self) -> &'static str {
        match self.recipe.parts() {
            (Piece::Rook, ..) => "Rooks are always easy: some line has only one square left.",
            (.., Level::Easy) => "In easy puzzles, some line always has only one square left.",
            (.., Level::Medium) => {
                "Medium ones need squares that would wipe out a line, or crowded lines."
            }
            (.., Level::Hard) => "Hard ones need a look ahead, of up to three forced moves.",
        }
    }

    fn praise(&self) -> String {
        let hints = counted(self.game.hints as usize, "hint");
        let look = if self.seen == Seen::Answer { "the answer" } else { "the search" };
        let help = match (self.game.hints, self.seen) {
            (0, Seen::Nothing) => "without a single hint".into(),
            (_, Seen::Nothing) => format!("with {hints}"),
            (0, _) => format!("after a look at {look}"),
            _ => format!("with {hints} and a look at {look}"),
        };
        let level = self.level.map(|level| format!("{} ", level.name())).unwrap_or_default();
        let most = if self.game.most.is_some() { ", and no more fit" } else { "" };
        format!("Every {} is at peace{most}. You finished this {level}puzzle {help}.", self.piece())
    }

    fn remark(&self, uniqueness: Uniqueness) -> String {
        let piece = self.piece();
        let is_classic = self.game.puzzle().is_classic();
        match (self.game.clashes().last(), self.level) {
            (Some([earlier, later]), _) => {
                let advice = if self.game.is_full() { " Click one to pick it up." } else { "" };
                format!("The {piece} on {later} attacks the one on {earlier}.{advice}")
            }
            (None, Some(level)) => format!(
                "This puzzle is {}. It has exactly one solution, and you never need to guess.",
                level.name()
            ),
            (None, None) => match uniqueness {
                Uniqueness::One if is_classic => TRIAL_AND_ERROR.into(),
                Uniqueness::One => ONE_SOLUTION.into(),
                Uniqueness::Several => "It has several solutions, and any of them will do.".into(),
                _ if is_classic => "Fill every row and every column.".into(),
                _ if self.game.target().is_none() => "How many fit is not proven yet.".into(),
                _ => format!("Find room for every {piece}."),
            },
        }
    }
}

pub fn advice_to_setter(puzzle: &Puzzle, uniqueness: Uniqueness, is_busy: bool) -> String {
    match uniqueness {
        _ if is_busy && puzzle.has_walls() => "Looking for the pieces to pin…",
        _ if is_busy => "Looking for the squares to block. On a large board this takes a while…",
        Uniqueness::None => "This board has no solution, so it makes no puzzle yet.",
        Uniqueness::One => match level_of(puzzle).map(Level::name) {
            Some(level) => {
                return format!(
                    "It has exactly one solution, and is {level}. It needs no guessing."
                );
            }
            None if puzzle.is_classic() => TRIAL_AND_ERROR,
            None => ONE_SOLUTION,
        },
        _ if puzzle.has_walls() => {
            "Make unique pins pieces, until only the solution on show is left."
        }
        _ => "Make unique blocks more squares, until only the solution on show is left.",
    }
    .into()
}

/// What the link of Share as puzzle does, and what a player should be warned of.
pub fn about_puzzle_link(uniqueness: Uniqueness) -> &'static str {
    match uniqueness {
        Uniqueness::One => "It opens in Play, and neither shows nor holds the answer.",
        Uniqueness::Several => {
            "It opens in Play with no answer on show, but has several solutions."
        }
        Uniqueness::None => {
            "It opens in Play, but this board has no solution: nobody can finish it."
        }
        Uniqueness::Unknown => "It opens in Play, but it is not known how many solutions it has.",
    }
}
