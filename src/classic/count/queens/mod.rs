//! Chooses how to count queens.
//!
//! The [`Sweep`] takes a nanosecond or so for a node, but visits every node of plain backtracking.
//! The [`Tree`] takes hundreds of times as long, but on a tight board it has far fewer. Random
//! descents estimate the size of each. They are seeded, so every portion and shard chooses alike.

mod lanes;
mod rows;
mod sweep;
mod symmetry;
mod tree;

use super::{Counter, Part};
use crate::classic::solve::Board;
use crate::puzzle::{Goal, Piece, Puzzle, Square};
use crate::search::{Portion, Tally, Tuned, Tuning};
use lanes::NODES_A_UNIT;
use rows::Rows;
use sweep::Sweep;
use tree::{NODE_WORK, Tree};

/// A sweep of fewer nodes is over before a better way could be found.
const FEW_NODES: Tuned<f64> = Tuned { release: 1e6, brief: 100.0 };

/// Gives nothing for a large board with a line too roomy to list.
pub fn counter(board: &Board, part: Part, blank: Tally) -> Option<Box<dyn Counter>> {
    if !(2..=Rows::LARGEST).contains(&board.size()) {
        return Some(Box::new(Tree::new(board, part, blank)?));
    }
    let mut rows = Rows::new(board);
    let mut nodes = rows.estimate_nodes(256);
    // Descents seldom get far on a tight board, so on a large one they say too little.
    if nodes > FEW_NODES[board.tuning] || board.unpinned() > 16 {
        if blank.has_map() {
            // Each solution is found once for each row, though each pin prunes.
            nodes *= f64::from(board.unpinned()) / 2.0;
        } else {
            let estimates = symmetry::orientations(&rows).map(|it| (it.estimate_nodes(1024), it));
            (nodes, rows) = estimates.min_by(|a, b| a.0.total_cmp(&b.0))?;
        }
        if let Some(mut tree) = Tree::new(board, part, blank.clone())
            && tree.estimate_nodes(32) * f64::from(NODE_WORK * NODES_A_UNIT) < nodes
        {
            return Some(Box::new(tree));
        }
    }
    Some(Box::new(Sweep::new(&rows, nodes, part, blank, board.tuning)))
}

/// None unless the puzzle has a queen in each of its shorter side's lines, and is small enough for the sweep.
/// The pins must be peaceful.
pub fn of_rectangle(puzzle: &Puzzle, blank: Tally, tuning: Tuning) -> Option<Box<dyn Counter>> {
    let is_tall = puzzle.shape().rows > puzzle.shape().columns;
    let suits = puzzle.piece() == Piece::Queen
        && puzzle.goal() == Goal::Full
        && !puzzle.is_walled()
        && puzzle.shape().shortest() > 1
        && puzzle.shape().longest() <= Rows::LARGEST
        && !(is_tall && blank.has_map());
    if !suits {
        return None;
    }
    let turned = |it: Square| if is_tall { it.transposed() } else { it };
    let mut rows = Rows::closed(if is_tall { puzzle.shape().transposed() } else { puzzle.shape() });
    puzzle.blocked().inverted().iter().for_each(|it| rows.toggle(turned(it)));
    puzzle.pins().iter().for_each(|it| rows.pin(turned(it)));
    let whole = Part { shard: Portion::WHOLE, portion: Portion::WHOLE };
    Some(Box::new(Sweep::new(&rows, rows.estimate_nodes(256), whole, blank, tuning)))
}

/// Every counter that can take the board, whichever is best.
#[cfg(test)]
pub fn every_counter(board: &Board, part: Part, blank: &Tally) -> Vec<Box<dyn Counter>> {
    let mut counters = Vec::<Box<dyn Counter>>::new();
    if board.size() > 1 {
        let rows = Rows::new(board);
        counters.push(Box::new(Sweep::new(
            &rows,
            rows.estimate_nodes(8),
            part,
            blank.clone(),
            board.tuning,
        )));
    }
    counters.extend(Tree::new(board, part, blank.clone()).map(|tree| Box::new(tree) as _));
    counters
}
