//! Branch and bound for the most queens on open squares, which proves the best found to be the best.
//!
//! For [`Goal::Most`] a line may stay empty. For [`Goal::Unblock`] it may take a blocked square
//! instead. A node keeps the squares that no queen attacks. It can gain no more queens than there are
//! rows with an open one, or columns, or diagonals of either kind, and it is dropped if that cannot
//! beat the best so far. A node costs its squares; their number can be exponential.

use std::cmp::Reverse;

use super::findings::{Findings, Subsearch};
use crate::classic::solve::Board;
use crate::puzzle::{Axis, Square};

/// The most unpinned rows. Every node on the path keeps its squares.
const MOST_ROWS: u32 = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Most,
    Unblock,
}

#[derive(Clone, Copy)]
struct Spot {
    square: Square,
    /// Its row, its column and its two diagonals, numbered among all lines.
    lines: [u16; 4],
    is_open: bool,
}

struct Frame {
    spots: Vec<Spot>,
    line: u16,
    /// The squares of the line that are still to be tried, the likeliest last.
    choices: Vec<Spot>,
}

pub struct Branch {
    board: Board,
    goal: Goal,
    /// Which of the four kinds each line is of.
    kinds: Vec<usize>,
    /// The squares of the node to visit next, which lies below all of `queens`.
    next: Option<Vec<Spot>>,
    path: Vec<Frame>,
    queens: Vec<Spot>,
}

impl Branch {
    pub fn plan(board: &Board, goal: Goal) -> Option<Box<dyn Subsearch>> {
        if board.unpinned() > MOST_ROWS {
            return None;
        }
        let unblocked = Board::new(&board.puzzle().with_opened(|_| true), board.tuning).ok()?;
        let allowed = if goal == Goal::Most { board } else { &unblocked };
        let mut numbers = std::collections::BTreeMap::new();
        let mut kinds = Vec::new();
        let mut spots = Vec::new();
        let columns = Vec::from_iter(board.free_lines(Axis::Column));
        for row in board.free_lines(Axis::Row) {
            let squares = columns.iter().map(|&column| Square::new(row, column));
            for square in squares.filter(|&square| allowed.is_open(square)) {
                let indices = board.puzzle().shape().lines_through(square);
                let lines = std::array::from_fn(|kind| {
                    *numbers.entry((kind, indices[kind])).or_insert_with(|| {
                        kinds.push(kind);
                        kinds.len() as u16 - 1
                    })
                });
                spots.push(Spot { square, lines, is_open: board.is_open(square) });
            }
        }
        let board = board.clone();
        let next = Some(spots);
        Some(Box::new(Self { board, goal, kinds, next, path: Vec::new(), queens: Vec::new() }))
    }

    /// How many of the squares lie on each line, and how many lines of each kind have one.
    fn census<'a>(&self, spots: impl Iterator<Item = &'a Spot>) -> (Vec<u16>, [usize; 4]) {
        let mut counts = vec![0; self.kinds.len()];
        let mut reached = [0; 4];
        for spot in spots {
            for (reached, line) in reached.iter_mut().zip(spot.lines) {
                *reached += usize::from(counts[line as usize] == 0);
                counts[line as usize] += 1;
            }
        }
        (counts, reached)
    }

    /// How many more queens on open squares it takes to beat the best so far.
    fn wanted(&self, findings: &Findings) -> usize {
        let size = self.board.size() as usize;
        let target = match self.goal {
            Goal::Most => findings.most() + 1,
            Goal::Unblock => findings.fewest().map_or(0, |fewest| size + 1 - fewest),
        };
        let placed = self.queens.iter().filter(|queen| queen.is_open).count();
        target.saturating_sub(self.board.puzzle().pins().len() + placed)
    }

    fn visit(&mut self, mut spots: Vec<Spot>, findings: &mut Findings) {
        let (open, reached) = self.census(spots.iter().filter(|spot| spot.is_open));
        let wanted = self.wanted(findings);
        if reached.iter().any(|&lines| lines < wanted) {
            return;
        }
        // With no line of a kind to spare, each one that has an open square must use one.
        let is_reserved = |spot: &Spot, kind: usize| {
            reached[kind] == wanted && open[spot.lines[kind] as usize] > 0
        };
        spots.retain(|spot| spot.is_open || !(0..4).any(|kind| is_reserved(spot, kind)));
        let (all, reached) = self.census(spots.iter());
        let empty_rows = self.board.unpinned() as usize - self.queens.len();
        if self.goal == Goal::Unblock && reached.iter().any(|&lines| lines < empty_rows) {
            return;
        }

        let lines = (0..all.len()).filter(|&line| self.kinds[line] < 2 && all[line] > 0);
        let breadth = |&line: &usize| if open[line] > 0 { open[line] } else { all[line] };
        let queens = self.queens.iter().map(|queen| queen.square);
        match (lines.min_by_key(breadth).map(|line| line as u16), self.goal) {
            (None, Goal::Most) => findings.offer_pieces(queens),
            (None, Goal::Unblock) => findings.offer_solution(self.board.placement(queens)),
            (Some(line), _) => {
                let mut choices = spots.clone();
                choices.retain(|spot| spot.lines.contains(&line));
                let harm =
                    |spot: &Spot| spot.lines.iter().map(|&it| open[it as usize]).sum::<u16>();
                choices.sort_by_cached_key(|spot| (spot.is_open, Reverse(harm(spot))));
                self.path.push(Frame { spots, line, choices });
            }
        }
    }

    /// Moves the last node on the path to its next choice. The last of all is to leave its line empty.
    fn choose(&mut self) -> Option<()> {
        let mut frame = self.path.pop()?;
        self.queens.truncate(self.path.len());
        if let Some(queen) = frame.choices.pop() {
            let is_safe = |spot: &&Spot| (0..4).all(|kind| spot.lines[kind] != queen.lines[kind]);
            self.next = Some(frame.spots.iter().filter(is_safe).copied().collect());
            self.queens.push(queen);
            self.path.push(frame);
        } else if self.goal == Goal::Most {
            frame.spots.retain(|spot| !spot.lines.contains(&frame.line));
            self.next = Some(frame.spots);
        }
        Some(())
    }
}

impl Subsearch for Branch {
    fn step(&mut self, findings: &mut Findings) -> Option<u64> {
        let is_settled = match self.goal {
            Goal::Most => findings.explanation().most.is_proven,
            Goal::Unblock => findings.explanation().unblock.is_proven(),
        };
        if is_settled {
            return None;
        }
        if let Some(spots) = self.next.take() {
            let work = 20 + 2 * spots.len() + self.kinds.len() / 8;
            self.visit(spots, findings);
            return Some(work as u64);
        }
        if self.choose().is_none() {
            match self.goal {
                Goal::Most => findings.limit_pieces(findings.most()),
                Goal::Unblock => findings.close_unblocking(),
            }
        }
        Some(5)
    }
}
