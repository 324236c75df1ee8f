//! Forward checking: backtracking in which each piece strikes out the squares that it attacks, and
//! is taken back at once if that wipes out a row.
//!
//! A waiting row's squares are those that are not blocked and that no piece attacks. A placement
//! looks at all of them, and memory is that of the board's squares; time can be exponential.

use super::{Conflicts, Settings, exhausted, unpinned_rows};
use crate::puzzle::{Axis, Puzzle, Square};
use crate::search::{Ending, Event, Observer, Verdict};

/// Which row gets the next piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowOrder {
    #[default]
    Top,
    /// The one with the fewest squares left, and the topmost of those.
    Fewest,
}

#[derive(Clone)]
pub struct ForwardChecking {
    puzzle: Puzzle,
    order: RowOrder,
    /// The columns that each row has left, in no order.
    left: Vec<Vec<u32>>,
    /// The rows that are neither pinned nor on the path, from the top.
    waiting: Vec<u32>,
    path: Vec<Choice>,
    next: Next,
    finds_all: bool,
    solutions: u64,
    pub work: u64,
}

/// A row on the path, with the piece that it holds now.
#[derive(Clone)]
struct Choice {
    row: u32,
    column: Option<u32>,
    struck: Vec<Square>,
}

#[derive(Clone, Copy)]
enum Next {
    Row,
    Square,
    Retreat,
}

impl ForwardChecking {
    pub fn new(puzzle: &Puzzle, order: RowOrder, settings: &Settings) -> Self {
        let pins = Conflicts::new(puzzle);
        let open = |row| pins.squares_of(row).filter(|&it| pins.at(it) == 0).map(|it| it.column);
        Self {
            puzzle: puzzle.clone(),
            order,
            left: (0..puzzle.shape().rows).map(|row| open(row).collect()).collect(),
            waiting: unpinned_rows(puzzle),
            path: Vec::new(),
            next: Next::Row,
            finds_all: settings.finds_all,
            solutions: 0,
            work: 0,
        }
    }

    /// Chooses a row, tries a square, or takes a piece back.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        self.work += 4;
        if let Next::Row = self.next {
            return self.choose_row(observer);
        }
        let Some(mut choice) = self.path.pop() else { return Some(exhausted(self.solutions)) };
        if let Next::Retreat = self.next {
            observer.see(|| Event::Retreat { keep: self.path.len() });
            for square in choice.struck.drain(..) {
                self.left[square.row as usize].push(square.column);
            }
            self.path.push(choice);
            self.next = Next::Square;
        } else {
            self.try_next_square(choice, observer);
        }
        None
    }

    fn choose_row(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        let rows = self.waiting.iter().copied();
        let chosen = match self.order {
            RowOrder::Top => rows.min(),
            RowOrder::Fewest => rows.min_by_key(|&row| self.left[row as usize].len()),
        };
        match chosen {
            Some(row) => {
                observer.see(|| Event::Consider(Axis::Row.line(row)));
                self.waiting.retain(|&it| it != row);
                self.path.push(Choice { row, column: None, struck: Vec::new() });
                self.next = Next::Square;
            }
            None if self.finds_all => {
                observer.see(|| Event::Solution);
                self.solutions += 1;
                self.next = Next::Retreat;
            }
            None => {
                let placed =
                    self.path.iter().filter_map(|it| Some(Square::new(it.row, it.column?)));
                let solution = self.puzzle.pins().iter().chain(placed).collect();
                return Some(Ending::Decided(Verdict::Solved(solution)));
            }
        }
        None
    }

    fn try_next_square(&mut self, choice: Choice, observer: &mut impl Observer) {
        let row = choice.row;
        let untried = self.left[row as usize].iter().filter(|&&it| Some(it) > choice.column);
        let Some(&column) = untried.min() else {
            observer.see(|| Event::DeadEnd(Axis::Row.line(row)));
            self.waiting.insert(self.waiting.partition_point(|&it| it < row), row);
            self.next = Next::Retreat;
            return;
        };
        let piece = Square::new(row, column);
        observer.see(|| Event::Place(piece));
        let struck = self.strike_out(piece);
        self.path.push(Choice { row, column: Some(column), struck });
        self.next = match self.waiting.iter().find(|&&row| self.left[row as usize].is_empty()) {
            Some(&row) => {
                observer.see(|| Event::WipeOut(Axis::Row.line(row)));
                Next::Retreat
            }
            None => Next::Row,
        };
    }

    fn strike_out(&mut self, piece: Square) -> Vec<Square> {
        let mut struck = Vec::new();
        for &row in &self.waiting {
            let columns = &mut self.left[row as usize];
            self.work += 1 + columns.len() as u64 / 2;
            let is_attacked =
                |column: &mut u32| self.puzzle.attacks(piece, Square::new(row, *column));
            struck
                .extend(columns.extract_if(.., is_attacked).map(|column| Square::new(row, column)));
        }
        struck
    }
}
