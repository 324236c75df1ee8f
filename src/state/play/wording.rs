//! The sentences of Play.

use super::{Advice, Play, Seen, Uniqueness, consequence};
use crate::job::level_of;
use crate::job::{DeadEnd, Deduction, Fault, Hint, Inference, LARGEST, Level, Sign};
use crate::puzzle::{Axis, Direction, LineList, Piece, Puzzle, Square};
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

/// Says what kind of step comes next, and names no square.
fn nudge(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    match hint {
        Hint::Deduce(Deduction::OnlySquare { line, .. }) => format!(
            "Only one square of {line} is not blocked, attacked or pencilled out. Can you find it?"
        ),
        Hint::Deduce(Deduction::Wipeout { line, .. }) => format!(
            "A {piece} outside {line} could attack every square left in it. Where would it stand?"
        ),
        Hint::Deduce(Deduction::Crowd { axis, lines, .. }) => format!(
            "The squares left in {} lie in only {}. What does that leave for the others?",
            LineList(*axis, lines),
            counted(lines.len(), axis.other().name())
        ),
        Hint::Deduce(Deduction::LookAhead { square, .. }) => format!(
            "Imagine a {piece} in {}, and follow the moves it forces. One square soon leads to a \
             dead end.",
            square.line(Axis::Row)
        ),
        Hint::Try(line, _) => {
            format!("No short deduction applies, so try a square. There are fewest left in {line}.")
        }
        Hint::Infer(Inference::LastSquare { stretch, missing, .. }) => format!(
            "With {} to place, only {} a free square. The marked one has a single square left. Can \
             you find it?",
            counted(*missing, piece),
            have(puzzle, stretch.direction, *missing),
        ),
        Hint::Infer(Inference::Harmless { .. }) => format!(
            "On one square of the marked line, a {piece} would attack no free square off that line. \
             Can you find it?"
        ),
        Hint::Infer(Inference::Costly { square, .. }) => format!(
            "On one square of {}, a {piece} would leave too little room for the others. Which?",
            square.line(Axis::Row)
        ),
        Hint::Suggest(square) => {
            format!("No short deduction applies, so try a square of {}.", square.line(Axis::Row))
        }
        Hint::Mistake(_, Fault::Needed) => {
            format!("You have pencilled out a square that a {piece} needs.")
        }
        Hint::Mistake(_, Fault::Attacked(_)) => format!("Two of the {piece}s attack each other."),
        Hint::Mistake(..) => format!("One of your {piece}s leaves no way to finish."),
        Hint::Impossible => "This board cannot be finished. Switch to Solve to see why.".into(),
        Hint::Finished => "There is nothing left to do.".into(),
    }
}

fn explanation(hint: &Hint, puzzle: &Puzzle) -> String {
    let piece = puzzle.piece().name();
    let these = named(&consequence(hint).0);
    match hint {
        Hint::Deduce(Deduction::OnlySquare { line, .. }) => {
            format!("Every {} needs a {piece}, so one goes on {these}.", line.axis.name())
        }
        Hint::Deduce(Deduction::Wipeout { line, .. }) => {
            format!("A {piece} on {these} would wipe out {line}, so none can stand there.")
        }
        Hint::Deduce(Deduction::Crowd { axis, lines, across, .. }) => format!(
            "The {piece}s of {} will fill {}, so none can stand on {these}.",
            LineList(*axis, lines),
            LineList(axis.other(), across)
        ),
        Hint::Deduce(Deduction::LookAhead { dead_end, .. }) => {
            format!("A {piece} on {these} {}.", ending(dead_end))
        }
        Hint::Infer(Inference::LastSquare { stretch, .. }) => {
            format!(
                "That {} needs a {piece}, so one goes on {these}.",
                stretch_name(puzzle, stretch.direction)
            )
        }
        Hint::Infer(Inference::Harmless { .. }) => format!(
            "That line holds one {piece} at most, and on {these} it is least in the way. So one can go there."
        ),
        Hint::Infer(Inference::Costly { direction, left, missing, .. }) => format!(
            "With a {piece} on {these}, {} a free square, for {}. So none can stand there.",
            have(puzzle, *direction, *left),
            counted(*missing, &format!("more {piece}")),
        ),
        Hint::Try(..) | Hint::Suggest(_) => {
            format!("A {piece} on {these} still leads to a solution.")
        }
        Hint::Mistake(_, fault) => match fault {
            Fault::Needed => format!("There is no way to finish without a {piece} on {these}."),
            Fault::Attacked(by) => format!("The {piece} on {these} attacks the one on {by}."),
            Fault::DeadEnd(dead_end) => format!("The {piece} on {these} {}.", ending(dead_end)),
            Fault::Astray => format!("There was a solution until the {piece} went on {these}."),
        },
        Hint::Impossible | Hint::Finished => nudge(hint, puzzle),
    }
}

/// Among walls, a line is several stretches.
fn stretch_name(puzzle: &Puzzle, direction: Direction) -> String {
    format!("{}{}", if puzzle.is_walled() { "stretch of a " } else { "" }, direction.name())
}

/// `3 rows have`
fn have(puzzle: &Puzzle, direction: Direction, count: usize) -> String {
    match count {
        1 => format!("1 {} has", stretch_name(puzzle, direction)),
        _ if puzzle.is_walled() => format!("{count} stretches of {}s have", direction.name()),
        _ => format!("{count} {}s have", direction.name()),
    }
}

fn ending(DeadEnd { forced, line }: &DeadEnd) -> String {
    let lines = Vec::from_iter(forced.iter().map(|(line, _)| line.to_string()));
    match lines.len() {
        0 => format!("leaves no square in {line}"),
        _ => format!("leaves one square in {}, and then none in {line}", lines.join(", then in ")),
    }
}

fn named(squares: &[Square]) -> String {
    match squares {
        [only] => only.to_string(),
        [first, second] => format!("{first} or {second}"),
        _ => format!("any of the {} ringed squares", squares.len()),
    }
}
