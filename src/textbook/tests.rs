//! Each search against a naive twin, which shares none of its bookkeeping.

use std::collections::VecDeque;

use super::*;
use crate::notation::command::parse;
use crate::puzzle::{Axis, Square};
use crate::search::{Event, Stats};
use crate::testing::{brute_force, general_puzzles, small_puzzles, star_puzzles};
use crate::verify::check_pieces;

type Events = VecDeque<Event>;

/// Queens, rooks and stars, on squares and rectangles, with blocks and peaceful pins.
fn boards() -> impl Iterator<Item = Puzzle> {
    let classic = small_puzzles(300, 7).map(Puzzle::from);
    let general = general_puzzles(300, 5).chain(star_puzzles(80)).map(|it| Puzzle::clone(&it));
    let has_peaceful_pins =
        |it: &Puzzle| check_pieces(it, &Vec::from_iter(it.pins().iter())).is_ok();
    classic.chain(general).filter(Puzzle::has_one_to_a_row).filter(has_peaceful_pins)
}

fn run(mut step: impl FnMut(&mut Events) -> Option<Ending>) -> (Events, Ending) {
    let mut events = Events::new();
    let ending = std::iter::repeat_with(|| step(&mut events)).flatten().next().unwrap();
    (events, ending)
}

fn stats(events: &Events) -> Stats {
    let mut stats = Stats::default();
    events.iter().for_each(|event| stats.count(event));
    stats
}

fn is_solved(ending: &Ending) -> bool {
    matches!(ending, Ending::Decided(Verdict::Solved(_)))
}

/// A board on which everything is worked out afresh from the pieces.
struct Naive<'a> {
    puzzle: &'a Puzzle,
    pieces: Vec<Square>,
    events: Events,
    finds_all: bool,
}

impl<'a> Naive<'a> {
    fn new(puzzle: &'a Puzzle, finds_all: bool) -> Self {
        Self { puzzle, pieces: Vec::new(), events: Events::new(), finds_all }
    }

    fn all(&self) -> impl Iterator<Item = Square> {
        self.puzzle.pins().iter().chain(self.pieces.iter().copied())
    }

    fn attackers(&self, square: Square) -> u64 {
        self.all().filter(|&it| it.row != square.row && self.puzzle.attacks(it, square)).count()
            as u64
    }

    fn pairs(&self) -> u64 {
        self.all().map(|it| self.attackers(it)).sum::<u64>() / 2
    }

    fn unblocked(&self, row: u32) -> Vec<Square> {
        let squares = self.puzzle.shape().squares_on(Axis::Row.line(row));
        squares.filter(|&it| !self.puzzle.blocked().contains(it)).collect()
    }

    fn left(&self, row: u32) -> Vec<Square> {
        self.unblocked(row).into_iter().filter(|&it| self.attackers(it) == 0).collect()
    }

    fn empty_rows(&self) -> Vec<u32> {
        (0..self.puzzle.shape().rows).filter(|&row| self.all().all(|it| it.row != row)).collect()
    }

    /// Returns whether the search ends here.
    fn solution(&mut self) -> bool {
        self.events.extend(self.finds_all.then_some(Event::Solution));
        !self.finds_all
    }

    fn place(&mut self, square: Square) {
        self.events.push_back(Event::Place(square));
        self.pieces.push(square);
    }

    fn take_back(&mut self) {
        self.pieces.pop();
        self.events.push_back(Event::Retreat { keep: self.pieces.len() });
    }

    fn backtrack(&mut self) -> bool {
        let Some(&row) = self.empty_rows().first() else { return self.solution() };
        for square in self.puzzle.shape().squares_on(Axis::Row.line(row)) {
            if !self.left(row).contains(&square) {
                self.events.push_back(Event::Refuse(square));
                continue;
            }
            self.place(square);
            if self.backtrack() {
                return true;
            }
            self.take_back();
        }
        self.events.push_back(Event::DeadEnd(Axis::Row.line(row)));
        false
    }

    fn forward(&mut self, order: RowOrder) -> bool {
        let mut rows = self.empty_rows();
        if order == RowOrder::Fewest {
            rows.sort_by_key(|&row| (self.left(row).len(), row));
        }
        let Some(&row) = rows.first() else { return self.solution() };
        self.events.push_back(Event::Consider(Axis::Row.line(row)));
        for square in self.left(row) {
            self.place(square);
            match self.empty_rows().into_iter().find(|&it| self.left(it).is_empty()) {
                Some(wiped) => self.events.push_back(Event::WipeOut(Axis::Row.line(wiped))),
                None if self.forward(order) => return true,
                None => {}
            }
            self.take_back();
        }
        self.events.push_back(Event::DeadEnd(Axis::Row.line(row)));
        false
    }

    /// Returns where the piece was.
    fn move_to(&mut self, to: Square) -> Square {
        std::mem::replace(self.pieces.iter_mut().find(|it| it.row == to.row).unwrap(), to)
    }

    fn best_moves(&mut self) -> Option<(u64, Vec<Square>)> {
        let mut rated = Vec::new();
        for from in self.pieces.clone() {
            for to in self.unblocked(from.row).into_iter().filter(|&it| it != from) {
                self.move_to(to);
                rated.push((self.pairs(), to));
                self.move_to(from);
            }
        }
        let least = rated.iter().min()?.0;
        Some((least, rated.iter().filter(|it| it.0 == least).map(|it| it.1).collect()))
    }

    /// Chance is taken from the events, and must choose among the best.
    fn follow_move(&mut self, best: &[Square]) {
        let Some(Event::Move { to, ties }) = self.events.pop_front() else { panic!("no move") };
        assert!(best.contains(&to) && ties == best.len());
        self.move_to(to);
    }

    /// One run, until it is solved or stuck.
    fn climb(&mut self, most_sideways: u32) {
        let mut sideways = 0;
        while self.pairs() > 0 {
            let best = self.best_moves();
            assert_eq!(self.events.pop_front(), Some(Event::Survey(best.clone())));
            let Some((least, squares)) = best else { return };
            sideways = if least == self.pairs() { sideways + 1 } else { 0 };
            if least > self.pairs() || sideways > most_sideways {
                return;
            }
            self.follow_move(&squares);
        }
    }

    fn repair(&mut self) {
        for _ in 0..100 * self.puzzle.shape().rows {
            if self.pairs() == 0 {
                return;
            }
            let Some(Event::Consider(row)) = self.events.pop_front() else { panic!("no row") };
            assert!(self.pieces.iter().any(|&it| it.row == row.index && self.attackers(it) > 0));
            let mut squares = self.unblocked(row.index);
            let least = squares.iter().map(|&it| self.attackers(it)).min();
            squares.retain(|&it| Some(self.attackers(it)) == least);
            self.follow_move(&squares);
        }
    }

    fn follow_runs(&mut self, restarts: u32, ending: &Ending, run: impl Fn(&mut Self)) {
        run(self);
        for _ in 0..restarts {
            if self.pairs() > 0 {
                let Some(Event::Restart(pieces)) = self.events.pop_front() else {
                    panic!("no start")
                };
                self.pieces = pieces;
                run(self);
            }
        }
        assert!(self.events.is_empty() && self.empty_rows().is_empty());
        let solved = Ending::Decided(Verdict::Solved(self.all().collect()));
        assert_eq!(*ending, if self.pairs() == 0 { solved } else { Ending::GaveUp });
    }
}

#[test]
fn the_depth_first_searches_do_what_plain_recursion_does() {
    for (puzzle, finds_all) in boards().flat_map(|it| [(it.clone(), false), (it, true)]) {
        let settings = Settings { finds_all, ..Settings::default() };
        for order in [None, Some(RowOrder::Top), Some(RowOrder::Fewest)] {
            let mut naive = Naive::new(&puzzle, finds_all);
            let (has_stopped, (events, ending)) = if let Some(order) = order {
                let mut search = ForwardChecking::new(&puzzle, order, &settings);
                (naive.forward(order), run(|events| search.step(events)))
            } else {
                let mut search = Backtrack::new(&puzzle, &settings);
                (naive.backtrack(), run(|events| search.step(events)))
            };
            assert_eq!(events, naive.events, "{order:?} on {puzzle:?}");
            if has_stopped {
                assert_eq!(ending, Ending::Decided(Verdict::Solved(naive.all().collect())));
            } else if puzzle.regions().is_none() {
                assert_eq!(ending, exhausted(brute_force(&puzzle).len() as u64), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn the_local_searches_make_only_the_moves_that_their_rules_allow() {
    for (seed, puzzle) in (0..).zip(boards()) {
        let [restarts, sideways] = [seed as u32 % 3, seed as u32 % 4];
        let settings = Settings { restarts, seed, ..Settings::default() };
        let Ok(runs) = Runs::new(&puzzle, &settings) else { continue };
        let following =
            |events| Naive { events, pieces: runs.pieces(), ..Naive::new(&puzzle, false) };

        let mut search = HillClimb::new(runs.clone(), sideways);
        let (events, ending) = run(|events| search.step(events));
        following(events).follow_runs(restarts, &ending, |naive| naive.climb(sideways));

        let mut search = MinConflicts::new(runs.clone());
        let (events, ending) = run(|events| search.step(events));
        following(events).follow_runs(restarts, &ending, Naive::repair);
    }
}

#[test]
fn eight_queens_take_the_placements_that_the_books_give() {
    let puzzle = parse("nqueen 8 0").unwrap();
    for (finds_all, placements) in [(false, 113), (true, 2_056)] {
        let mut search = Backtrack::new(&puzzle, &Settings { finds_all, ..Settings::default() });
        assert_eq!(stats(&run(|events| search.step(events)).0).placements, placements);
    }
}

/// Russell and Norvig give 14%, and 94% with up to 100 sideways moves.
#[test]
fn hill_climbing_succeeds_as_often_as_the_book_says() {
    let puzzle = parse("nqueen 8 0").unwrap();
    for (sideways, percent) in [(0, 12..=16), (100, 92..=96)] {
        let succeeds = |&seed: &u64| {
            let runs = Runs::new(&puzzle, &Settings { seed, ..Settings::default() }).unwrap();
            let mut search = HillClimb::new(runs, sideways);
            is_solved(&run(|events| search.step(events)).1)
        };
        let successes = (0..3_000).filter(succeeds).count();
        assert!(percent.contains(&(successes / 30)), "{successes} with {sideways}");
    }
}

/// The board of their figure, turned so that each row has a queen.
#[test]
fn the_books_board_has_17_pairs_and_eight_moves_that_leave_12() {
    let start = Placement::one_to_a_row(vec![4, 5, 6, 3, 4, 5, 6, 5]);
    let puzzle = parse("nqueen 8 0").unwrap();
    let runs = Runs::new(&puzzle, &Settings { start, ..Settings::default() }).unwrap();
    assert_eq!(runs.board.pairs(), 17);
    let mut search = HillClimb::new(runs, 0);
    let (events, _) = run(|events| search.step(events));
    assert!(matches!(&events[0], Event::Survey(Some((12, best))) if best.len() == 8));
}
