//! Hill climbing by steepest descent, on the number of pairs that attack each other.
//!
//! A move takes one piece to another square of its row. Each step rates every move, and makes one of
//! the best at random. That number never rises within a run. A step costs the board's area.

use super::Runs;
use super::runs::lowest;
use crate::search::{Ending, Event, Observer};

#[derive(Clone)]
pub struct HillClimb {
    runs: Runs,
    /// How many moves in a row have gained nothing, and how many may.
    sideways: u32,
    most_sideways: u32,
    pub work: u64,
}

impl HillClimb {
    pub fn new(runs: Runs, most_sideways: u32) -> Self {
        Self { runs, sideways: 0, most_sideways, work: 0 }
    }

    /// Makes one move, or starts again.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        if let Some(solution) = self.runs.solution() {
            return Some(solution);
        }
        let board = &self.runs.board;
        self.work += 10 + 2 * board.puzzle().shape().area();
        let squares = self.runs.rows.iter().flat_map(|&row| board.squares_of(row));
        let moves = squares.filter(|&to| board.piece(to.row) != Some(to));
        let best = lowest(moves.map(|to| (to, board.pairs_after(to))));
        let pairs = board.pairs();
        observer.see(|| Event::Survey(best.clone()));

        let squares = match best {
            Some((least, squares)) if least < pairs => {
                self.sideways = 0;
                squares
            }
            Some((least, squares)) if least == pairs && self.sideways < self.most_sideways => {
                self.sideways += 1;
                squares
            }
            _ => {
                self.sideways = 0;
                return self.runs.restart(observer);
            }
        };
        let to = self.runs.pick(&squares);
        observer.see(|| Event::Move { to, ties: squares.len() });
        self.runs.board.put(to);
        None
    }
}
