//! Each search's name, pseudocode and counters, and the line that a step is on.

use super::step::{Moment, Step};
use crate::job::{Ending, Event, RowOrder, Strategy, Verdict};
use crate::puzzle::Piece;

pub fn name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtrack => "Backtracking",
        Strategy::Forward(RowOrder::Top) => "Forward checking",
        Strategy::Forward(RowOrder::Fewest) => "Forward, fewest first",
        Strategy::HillClimb => "Hill climbing",
        Strategy::MinConflicts => "Min-conflicts",
        Strategy::Smart => "Smart search",
        Strategy::Local => "Local search",
        Strategy::Chains => "Chains",
    }
}

pub fn code(strategy: Strategy, piece: Piece, finds_all: bool) -> Vec<String> {
    let piece = piece.name();
    let on_solution = if finds_all && strategy.can_find_all() { "count it" } else { "done" };
    let is_by_fewest = strategy == Strategy::Forward(RowOrder::Fewest);
    let next_row = if is_by_fewest { "row with fewest left" } else { "topmost empty row" };
    let code = match strategy {
        Strategy::Backtrack => format!(
            "\
solve(row):
  if no row is left: {on_solution}
  for each square of the row:
    if blocked or attacked: skip it
    place a {piece}; solve(next row)
    take the {piece} back
  dead end: return"
        ),
        Strategy::Forward(_) => format!(
            "\
solve():
  if no row is left: {on_solution}
  take the {next_row}
  for each square left in it:
    place a {piece}; strike out
    if no row is wiped: solve()
    take the {piece} back"
        ),
        Strategy::HillClimb => format!(
            "\
start with a {piece} in each row
while some pair attacks:
  count the pairs after each move
  if the best leaves fewer: move
  if as many, and allowed: move
  else: restart, or give up
done"
        ),
        Strategy::MinConflicts => format!(
            "\
start with a {piece} in each row
while some pair attacks:
  pick an attacked {piece} at random
  count the conflicts along its row
  move it to where they are fewest
  if too long: restart, or give up
done"
        ),
        Strategy::Smart => format!(
            "\
search():
  fill lines with one square left
  if every line is filled: {on_solution}
  if the rest cannot fit: return
  for each square of the best line:
    place a {piece}; search()
    take back all that followed"
        ),
        Strategy::Local => format!(
            "\
start with no {piece}s
while some line has no {piece}:
  pick such a line at random
  if it finds no cheap square: skip
  evict a cheap square's attackers
  place a {piece} there
done"
        ),
        Strategy::Chains => "\
fill the open diagonal squares
for each row with no rook:
  find a chain to a free column
  if there is none: no solution
  slide each rook of the chain
  place the new rook
done"
            .into(),
    };
    code.lines().map(String::from).collect()
}

pub fn counters(step: &Step) -> [(&'static str, u64); 3] {
    let stats = step.stats;
    let [taken_back, standing] = match step.strategy {
        Strategy::HillClimb | Strategy::MinConflicts => {
            let pairs = step.levels.back().copied().unwrap_or_default();
            return [("Moves", stats.moves), ("Restarts", stats.restarts), ("Pairs", pairs)];
        }
        Strategy::Local => ["Evictions", "Queens"],
        Strategy::Chains => ["Slides", "Rooks"],
        Strategy::Backtrack | Strategy::Forward(_) | Strategy::Smart => ["Backtracks", "Depth"],
    };
    let pieces = step.pieces.len() as u64;
    [("Placements", stats.placements), (taken_back, stats.backtracks), (standing, pieces)]
}

/// An index into the code, if the step is on any line.
pub fn current_line(step: &Step) -> Option<usize> {
    match &step.moment {
        Moment::Start => Some(0),
        Moment::Event(event) => Some(line_of(step, event)),
        Moment::End(Ending::Decided(Verdict::Solved(_))) => Some(match step.strategy {
            Strategy::Backtrack | Strategy::Forward(_) => 1,
            Strategy::Smart => 2,
            _ => 6,
        }),
        Moment::End(Ending::GaveUp) if step.strategy.takes_a_start() => Some(5),
        Moment::End(_) => None,
    }
}

fn line_of(step: &Step, event: &Event) -> usize {
    match step.strategy {
        Strategy::Backtrack => match event {
            Event::Solution => 1,
            Event::Refuse(_) => 3,
            Event::Place(_) => 4,
            Event::Retreat { .. } => 5,
            _ => 6,
        },
        Strategy::Forward(_) => match event {
            Event::Solution => 1,
            Event::Consider(_) => 2,
            Event::DeadEnd(_) => 3,
            Event::Place(_) => 4,
            Event::WipeOut(_) => 5,
            _ => 6,
        },
        Strategy::HillClimb | Strategy::MinConflicts => match event {
            Event::Survey(_) | Event::Consider(_) => 2,
            Event::Restart(_) => 5,
            _ if step.strategy == Strategy::HillClimb && !step.is_sideways() => 3,
            _ => 4,
        },
        Strategy::Smart => match event {
            Event::Force(..) => 1,
            Event::Consider(_) => 4,
            Event::Place(_) => 5,
            Event::Retreat { .. } => 6,
            _ => 3,
        },
        Strategy::Local => match event {
            Event::Consider(_) => 2,
            Event::Evict { .. } => 4,
            Event::Place(_) => 5,
            _ => 3,
        },
        Strategy::Chains => match event {
            Event::Place(_) if step.is_on_diagonal_pass() => 0,
            Event::Refuse(_) => 0,
            Event::Consider(_) => 1,
            Event::Chain(_) => 2,
            Event::Slide(_) => 4,
            Event::Place(_) => 5,
            _ => 3,
        },
    }
}
