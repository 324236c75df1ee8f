//! What a step puts on the board.

use super::step::{Moment, Step};
use crate::job::{Ending, Event, Strategy, Verdict};
use crate::puzzle::{Line, Puzzle, Square};
use crate::state::board::marking;
use crate::state::board::marks::{Marks, Tone};
use crate::state::board::scene::Scene;

/// The marks that only a lesson has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Squares that the search knows to be attacked.
    pub shaded: Vec<Square>,
    /// The squares that it is choosing among.
    pub options: Vec<Square>,
    /// The square that the step is about.
    pub focus: Option<(Square, Tone)>,
    /// The outlines of pieces that are not, or no longer, there.
    pub ghosts: Vec<(Square, Tone)>,
    /// An attack is a fault, and a move is a hint.
    pub arrows: Vec<(Square, Square, Tone)>,
}

pub fn scene(puzzle: &Puzzle, step: &Step) -> Scene {
    let band = |line: &Line, tone| {
        let mut marks = Marks::default();
        marks.add_lines(line.axis, &[line.index], tone);
        marks
    };
    let marks = match &step.moment {
        Moment::End(Ending::Decided(Verdict::Solved(placement))) => {
            return Scene::new(puzzle.clone(), placement.clone());
        }
        Moment::End(Ending::Decided(Verdict::Impossible(reason)))
        | Moment::Event(Event::Crowd(reason)) => marking::reason(reason),
        Moment::Event(Event::Consider(line)) => band(line, Tone::Notable),
        Moment::Event(Event::Force(square, axis)) => band(&square.line(*axis), Tone::Notable),
        Moment::Event(Event::DeadEnd(line)) => band(line, Tone::Fault),
        _ => Marks::default(),
    };
    Scene {
        marks: marks.into(),
        ..Scene::new(puzzle.clone(), step.pieces.iter().copied().collect())
    }
}

impl Drawing {
    pub fn new(puzzle: &Puzzle, step: &Step) -> Self {
        let mut drawing = Self::default();
        if step.strategy == Strategy::Smart && !step.is_last() {
            let squares = puzzle.shape().squares();
            drawing.shaded.extend(squares.filter(|&it| step.attacker(puzzle, it).is_some()));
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

    fn add_event(&mut self, puzzle: &Puzzle, step: &Step, event: &Event) {
        match *event {
            Event::Consider(line) => self.options = step.open_in(puzzle, line),
            Event::Refuse(square) => {
                self.focus = Some((square, Tone::Fault));
                if !puzzle.blocked().contains(square) {
                    self.ghosts.push((square, Tone::Fault));
                    let attacker = step.attacker(puzzle, square);
                    self.arrows.extend(attacker.map(|from| (from, square, Tone::Fault)));
                }
            }
            Event::Place(square) | Event::Force(square, _) | Event::Slide(square) => {
                self.focus = Some((square, Tone::Notable));
            }
            Event::Retreat { .. } => {
                self.focus = step.left.first().map(|&square| (square, Tone::Fault));
                self.ghosts.extend(step.left.iter().map(|&square| (square, Tone::Fault)));
            }
            Event::Evict { queen, by } => {
                self.focus = Some((by, Tone::Notable));
                self.ghosts.extend([(queen, Tone::Fault), (by, Tone::Notable)]);
                self.arrows.push((queen, by, Tone::Fault));
            }
            Event::DeadEnd(_) | Event::Outweigh | Event::Chain(_) | Event::Crowd(_) => {}
        }
    }
}
