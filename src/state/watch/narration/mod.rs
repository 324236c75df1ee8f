//! A headline and a sentence for every step.

mod forward;
mod repair;

use super::step::{Moment, Step};
use crate::job::{Ending, Event, LOCAL_TURNS, RowOrder, Strategy, Verdict};
use crate::puzzle::{Axis, Clash, House, Line, Puzzle, Reason, Square};
use crate::words::{counted, grouped};

type Narration = (&'static str, String);

pub fn seeking(goal: u64) -> Narration {
    ("Seeking", format!("On the way to step {}. Pause stops here.", grouped(goal)))
}

pub fn narrate(puzzle: &Puzzle, step: &Step) -> Narration {
    match &step.moment {
        Moment::Start => ("Ready", plan(step.strategy, puzzle.piece().name())),
        Moment::Event(event) => tell(puzzle, step, event),
        Moment::End(Ending::Decided(Verdict::Solved(solution))) => {
            let pieces = counted(solution.len(), puzzle.piece().name());
            (
                "Solved",
                format!("{pieces} and no attack, after {}.", counted(step.number as usize, "step")),
            )
        }
        Moment::End(Ending::Decided(Verdict::Impossible(Reason::Exhausted))) => (
            "No solution",
            "Every choice ran into a dead end, and none is left to try. That is a proof.".into(),
        ),
        Moment::End(Ending::Decided(Verdict::Impossible(it))) => {
            ("No solution", it.sentence(puzzle))
        }
        Moment::End(Ending::FoundAll(count)) => {
            let solutions = counted(*count as usize, "solution");
            ("Finished", format!("The whole tree has been searched, and it holds {solutions}."))
        }
        Moment::End(Ending::GaveUp) if step.strategy.takes_a_start() => {
            repair::give_up(puzzle, step)
        }
        Moment::End(Ending::GaveUp) => {
            let turns = grouped(LOCAL_TURNS);
            (
                "Stopped",
                format!(
                    "Local search found no solution in {turns} turns. It cannot tell whether there is one."
                ),
            )
        }
    }
}

fn plan(strategy: Strategy, piece: &str) -> String {
    match strategy {
        Strategy::Backtrack => {
            "Fill the rows from the top, trying squares from the left. At a dead end, go back."
                .into()
        }
        Strategy::Forward(RowOrder::Top) => {
            format!(
                "Fill the rows from the top. Each {piece} strikes out the squares that it attacks."
            )
        }
        Strategy::Forward(RowOrder::Fewest) => {
            format!(
                "Each {piece} strikes out the squares that it attacks. The row with the fewest left goes next."
            )
        }
        Strategy::HillClimb => {
            format!(
                "Move one {piece} at a time along its row, to where the fewest pairs would attack."
            )
        }
        Strategy::MinConflicts => {
            format!(
                "Pick an attacked {piece} at random, and move it to the least attacked square of its row."
            )
        }
        Strategy::Smart => {
            "Make the forced moves. Then try the squares of the line that looks quickest to settle."
                .into()
        }
        Strategy::Local => {
            format!(
                "Add {piece}s at random, and let each newcomer evict a {piece} that attacks it."
            )
        }
        Strategy::Chains => {
            "Fill the diagonal, then move rooks aside for each row that is left out.".into()
        }
    }
}

fn tell(puzzle: &Puzzle, step: &Step, event: &Event) -> Narration {
    match *event {
        Event::Consider(line) => consider(puzzle, step, line),
        Event::Refuse(square) => refuse(puzzle, step, square),
        Event::Place(square) => ("Place", place(puzzle, step, square)),
        Event::Force(square, axis) => {
            let line = square.line(axis);
            let across = square.line(axis.other());
            (
                "Forced",
                format!("The only square left in {line} is in {across}, so a queen goes there."),
            )
        }
        Event::DeadEnd(line) if step.strategy == Strategy::Local => (
            "Skip",
            format!(
                "Each square tried in {line} is blocked, is attacked by a pin or a newcomer, or has several attackers."
            ),
        ),
        Event::DeadEnd(line) if matches!(step.strategy, Strategy::Forward(_)) => {
            forward::dead_end(puzzle, step, line)
        }
        Event::DeadEnd(line) => ("Dead end", format!("No square of {line} is left to try.")),
        Event::WipeOut(line) => forward::wipe_out(puzzle, line),
        Event::Solution => (
            "Solution",
            format!("That is solution {}. The search goes on.", grouped(step.solutions)),
        ),
        Event::Survey(ref best) => repair::survey(puzzle, step, best.as_ref()),
        Event::Move { to, ties } => repair::make_move(puzzle, step, to, ties),
        Event::Restart(_) => repair::restart(puzzle, step),
        Event::Outweigh => (
            "Dead end",
            "Every line has squares left, but those crowd onto too few lines to hold all the queens."
                .into(),
        ),
        Event::Retreat { .. } => match step.left[..] {
            [square] => (
                "Backtrack",
                format!("Take back the {} on {square}, and move on.", puzzle.piece().name()),
            ),
            ref queens => (
                "Backtrack",
                format!(
                    "Take back {} queens, as far as the latest line that has a square left to try.",
                    queens.len()
                ),
            ),
        },
        Event::Evict { queen, by } => (
            "Evict",
            format!("The queen on {queen} attacks {by} along {}, so it leaves.", path(queen, by)),
        ),
        Event::Chain(ref squares) => ("Chain", chain(squares)),
        Event::Slide(to) => {
            let [row, column] = Axis::BOTH.map(|axis| to.line(axis));
            ("Slide", format!("The rook of {row} moves to {column}, which frees its old column."))
        }
        Event::NoChain(ref reason) => ("No chain", reason.sentence(puzzle)),
    }
}

fn consider(puzzle: &Puzzle, step: &Step, line: Line) -> Narration {
    match step.strategy {
        Strategy::Forward(order) => forward::consider(puzzle, step, line, order),
        Strategy::MinConflicts => repair::consider(puzzle, step, line),
        Strategy::Smart => {
            let open = step.open_in(puzzle, line).len();
            (
                "Choose",
                format!(
                    "Nothing is forced, and {line} looks quickest to settle. Try each of its {open} open squares."
                ),
            )
        }
        Strategy::Chains => ("Make room", format!("There is no rook in {line} yet.")),
        _ => (
            "Pick a line",
            format!("There is no queen in {line}. Look there for a square that few queens attack."),
        ),
    }
}

fn refuse(puzzle: &Puzzle, step: &Step, square: Square) -> Narration {
    match step.attacker(puzzle, square).filter(|_| !puzzle.blocked().contains(square)) {
        None => ("Blocked", format!("The square in {square} is blocked.")),
        Some(from) => {
            let piece = puzzle.piece().name();
            let row = from.line(Axis::Row);
            let clash = match puzzle.clash(from, square) {
                Some(clash @ (Clash::Touch | Clash::Share(House::Region(_)))) => {
                    format!("{} {square}", clash.verb())
                }
                _ => format!("attacks {square} along {}", path(from, square)),
            };
            ("Attacked", format!("The {piece} in {row} {clash}."))
        }
    }
}

fn place(puzzle: &Puzzle, step: &Step, square: Square) -> String {
    match step.strategy {
        Strategy::Forward(_) => forward::place(puzzle, step, square),
        Strategy::Smart => format!("Try a queen on {square}, the best rated square not yet tried."),
        Strategy::Chains if step.is_on_diagonal_pass() => {
            format!("A rook goes on the diagonal, on {square}.")
        }
        Strategy::Chains => format!("The new rook goes on {square}."),
        _ => format!("Nothing attacks {square}, so a {} goes there.", puzzle.piece().name()),
    }
}

fn chain(squares: &[Square]) -> String {
    let [first, last] = [0, squares.len() - 1].map(|at| squares[at].line(Axis::Column));
    match squares.len() - 1 {
        0 => format!("No rook has to move: {first} is free."),
        1 => format!("The new rook can have {first}, if the rook there moves to {last}."),
        moved => format!(
            "The new rook can have {first}, if {moved} rooks move over, the last to {last}."
        ),
    }
}

/// The line along which one square attacks another.
fn path(from: Square, to: Square) -> &'static str {
    match (from.row == to.row, from.column == to.column) {
        (true, _) => "the row",
        (_, true) => "the column",
        _ => "a diagonal",
    }
}
