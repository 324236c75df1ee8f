//! What a step puts on the board.

use super::step::{Moment, Step};
use crate::job::{Ending, Event, Strategy, Verdict, lowest};
use crate::puzzle::{Line, Puzzle, Square};
use crate::state::board::marking;
use crate::state::board::marks::{Mark, Marks, Tone};
use crate::state::board::scene::Scene;

/// Above this N, a square has no room for a number.
const LARGEST_NUMBERED: u32 = 32;

/// The marks that only a lesson has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Squares that the search knows to be attacked.
    pub shaded: Vec<Square>,
    /// The squares that it is choosing among.
    pub options: Vec<Square>,
    /// The squares that the step is about.
    pub focus: Vec<(Square, Tone)>,
    /// The squares that the latest piece has struck out.
    pub struck: Vec<Square>,
    /// What a move there would leave or meet, or the row of the piece that struck the square out.
    pub numbers: Vec<(Square, u64)>,
    /// The squares that each empty row has left.
    pub tallies: Vec<(u32, usize)>,
    /// The outlines of pieces that are not, or no longer, there.
    pub ghosts: Vec<(Square, Tone)>,
    /// An attack is a fault, and a move is a hint.
    pub arrows: Vec<(Square, Square, Tone)>,
}

pub fn has_numbers(puzzle: &Puzzle) -> bool {
    puzzle.shape().longest() <= LARGEST_NUMBERED
}

pub fn scene(puzzle: &Puzzle, step: &Step) -> Scene {
    let band = |line: &Line, tone| {
        let mut marks = Marks::default();
        marks.add_lines(line.axis, &[line.index], tone);
        marks
    };
    let mut marks = match &step.moment {
        Moment::End(Ending::Decided(Verdict::Solved(placement))) => {
            return Scene::new(puzzle.clone(), placement.clone());
        }
        Moment::End(Ending::Decided(Verdict::Impossible(reason)))
        | Moment::Event(Event::NoChain(reason)) => marking::reason(reason, puzzle.shape()),
        Moment::Event(Event::Consider(line)) => band(line, Tone::Notable),
        Moment::Event(Event::Force(square, axis)) => band(&square.line(*axis), Tone::Notable),
        Moment::Event(Event::DeadEnd(line) | Event::WipeOut(line)) => band(line, Tone::Fault),
        _ => Marks::default(),
    };
    let pieces = step.pieces.iter().copied().filter(|&it| Some(it) != lifted(step));
    // On its way down a hill nearly every piece is attacked, and frames would hide the best moves.
    if step.strategy == Strategy::MinConflicts || step.ending() == Some(&Ending::GaveUp) {
        let conflicts = step.conflicts(puzzle);
        marks.add_squares(pieces.clone().filter(|&it| conflicts.at(it) > 0), Mark::Clash);
    }
    Scene { marks: marks.into(), ..Scene::new(puzzle.clone(), pieces.collect()) }
}

/// The piece that min-conflicts has picked. It is only outlined, so that its number shows.
fn lifted(step: &Step) -> Option<Square> {
    match step.moment {
        Moment::Event(Event::Consider(row)) if step.strategy == Strategy::MinConflicts => {
            step.pieces.iter().copied().find(|piece| piece.row == row.index)
        }
        _ => None,
    }
}

impl Drawing {
    pub fn new(puzzle: &Puzzle, step: &Step) -> Self {
        let mut drawing = Self::default();
        match step.strategy {
            _ if step.ending().is_some_and(|it| *it != Ending::GaveUp) => {}
            Strategy::Forward(_) => drawing.add_struck_squares(puzzle, step),
            Strategy::HillClimb => drawing.add_moves(puzzle, step),
            Strategy::MinConflicts => drawing.add_conflicts(puzzle, step),
            Strategy::Smart => {
                let squares = puzzle.shape().squares();
                drawing.shaded.extend(squares.filter(|&it| step.attacker(puzzle, it).is_some()));
            }
            Strategy::Backtrack | Strategy::Local | Strategy::Chains => {}
        }
        if !has_numbers(puzzle) {
            drawing.numbers.clear();
        }
        if let Moment::Event(event) = &step.moment {
            drawing.add_event(puzzle, step, event);
        }
        for &to in &step.chain {
            drawing.ghosts.push((to, Tone::Notable));
            let rook = step.pieces.iter().find(|rook| rook.row == to.row);
            drawing.arrows.extend(rook.map(|&from| (from, to, Tone::Notable)));
        }
        drawing
    }

    fn add_struck_squares(&mut self, puzzle: &Puzzle, step: &Step) {
        let is_fresh = matches!(step.moment, Moment::Event(Event::Place(_) | Event::WipeOut(_)));
        for (square, by) in step.struck_out(puzzle) {
            let is_latest = is_fresh && step.pieces.last() == Some(&by);
            if is_latest { &mut self.struck } else { &mut self.shaded }.push(square);
            self.numbers.push((square, u64::from(by.row) + 1));
        }
        let tally = |row: Line| (row.index, step.open_in(puzzle, row).len());
        self.tallies = step.empty_rows(puzzle).into_iter().map(tally).collect();
    }

    fn add_moves(&mut self, puzzle: &Puzzle, step: &Step) {
        let conflicts = step.conflicts(puzzle);
        for &piece in &step.pieces {
            let others = conflicts.squares_of(piece.row).filter(|&it| it != piece);
            self.numbers.extend(others.map(|it| (it, conflicts.pairs_after(it))));
        }
        if !matches!(step.moment, Moment::Event(Event::Move { .. })) {
            self.mark_the_lowest();
        }
    }

    fn add_conflicts(&mut self, puzzle: &Puzzle, step: &Step) {
        let conflicts = step.conflicts(puzzle);
        let rated = |row| conflicts.squares_of(row).map(|it| (it, conflicts.at(it)));
        if let Some(piece) = lifted(step) {
            self.numbers.extend(rated(piece.row));
            self.ghosts.push((piece, Tone::Notable));
            self.mark_the_lowest();
        } else if let Moment::Event(Event::Move { to, .. }) = step.moment {
            self.numbers.extend(rated(to.row).filter(|&(square, _)| square != to));
        }
    }

    fn mark_the_lowest(&mut self) {
        let (_, best) = lowest(self.numbers.iter().copied()).unwrap_or_default();
        self.focus.extend(best.into_iter().map(|square| (square, Tone::Notable)));
    }

    fn add_event(&mut self, puzzle: &Puzzle, step: &Step, event: &Event) {
        match *event {
            Event::Consider(_) if step.strategy.is_of_textbook() => {}
            Event::Consider(line) => self.options = step.open_in(puzzle, line),
            Event::Refuse(square) => {
                self.focus.push((square, Tone::Fault));
                if !puzzle.blocked().contains(square) {
                    self.ghosts.push((square, Tone::Fault));
                    let attacker = step.attacker(puzzle, square);
                    self.arrows.extend(attacker.map(|from| (from, square, Tone::Fault)));
                }
            }
            Event::Place(square) | Event::Force(square, _) | Event::Slide(square) => {
                self.focus.push((square, Tone::Notable));
            }
            Event::Move { to, .. } => {
                self.focus.push((to, Tone::Notable));
                let from = step.left.iter().filter(|&&from| from != to);
                self.ghosts.extend(from.map(|&from| (from, Tone::Notable)));
            }
            Event::Retreat { .. } => {
                self.focus.extend(step.left.first().map(|&square| (square, Tone::Fault)));
                self.ghosts.extend(step.left.iter().map(|&square| (square, Tone::Fault)));
            }
            Event::Evict { queen, by } => {
                self.focus.push((by, Tone::Notable));
                self.ghosts.extend([(queen, Tone::Fault), (by, Tone::Notable)]);
                self.arrows.push((queen, by, Tone::Fault));
            }
            Event::DeadEnd(row) if matches!(step.strategy, Strategy::Forward(_)) => {
                let tried = step.open_in(puzzle, row);
                self.ghosts.extend(tried.into_iter().map(|square| (square, Tone::Fault)));
            }
            Event::DeadEnd(_)
            | Event::WipeOut(_)
            | Event::Solution
            | Event::Survey(_)
            | Event::Restart(_)
            | Event::Outweigh
            | Event::Chain(_)
            | Event::NoChain(_) => {}
        }
    }
}
