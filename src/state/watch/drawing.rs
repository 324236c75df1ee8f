//! What a step puts on the board.

use super::frame::{Frame, Moment};
use crate::puzzle::{Line, Puzzle, Square};
use crate::solve::{Ending, Event, Strategy, Verdict};
use crate::state::marking;
use crate::state::marks::{Marks, Tone};
use crate::state::scene::Scene;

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

pub fn scene(puzzle: &Puzzle, frame: &Frame) -> Scene {
    let band = |line: &Line, tone| {
        let mut marks = Marks::default();
        marks.add_lines(line.axis, &[line.index], tone);
        marks
    };
    let marks = match &frame.moment {
        Moment::End(Ending::Decided(Verdict::Solved(placement))) => {
            return Scene::new(puzzle.clone(), Some(placement.clone()));
        }
        Moment::End(Ending::Decided(Verdict::Impossible(reason)))
        | Moment::Event(Event::Crowd(reason)) => marking::reason(reason),
        Moment::Event(Event::Consider(line)) => band(line, Tone::Hint),
        Moment::Event(Event::Force(square, axis)) => band(&square.line(*axis), Tone::Hint),
        Moment::Event(Event::DeadEnd(line)) => band(line, Tone::Fault),
        _ => Marks::default(),
    };
    let mut pieces = frame.pieces.clone();
    pieces.sort_unstable();
    Scene { partial: pieces.into(), marks: marks.into(), ..Scene::new(puzzle.clone(), None) }
}

impl Drawing {
    pub fn new(puzzle: &Puzzle, frame: &Frame) -> Self {
        let mut drawing = Self::default();
        if frame.strategy == Strategy::Smart && !frame.is_last() {
            let lines = || 0..puzzle.size();
            let squares = lines().flat_map(|row| lines().map(move |it| Square::new(row, it)));
            drawing.shaded.extend(squares.filter(|&it| frame.attacker(puzzle, it).is_some()));
        }
        if let Moment::Event(event) = &frame.moment {
            drawing.add_event(puzzle, frame, event);
        }
        for &to in &frame.chain {
            drawing.ghosts.push((to, Tone::Hint));
            let rook = frame.pieces.iter().find(|rook| rook.row == to.row);
            drawing.arrows.extend(rook.map(|&from| (from, to, Tone::Hint)));
        }
        drawing
    }

    fn add_event(&mut self, puzzle: &Puzzle, frame: &Frame, event: &Event) {
        match *event {
            Event::Consider(line) => self.options = frame.open_in(puzzle, line),
            Event::Refuse(square) => {
                self.focus = Some((square, Tone::Fault));
                if !puzzle.blocked().contains(square) {
                    self.ghosts.push((square, Tone::Fault));
                    let attacker = frame.attacker(puzzle, square);
                    self.arrows.extend(attacker.map(|from| (from, square, Tone::Fault)));
                }
            }
            Event::Place(square) | Event::Force(square, _) | Event::Slide(square) => {
                self.focus = Some((square, Tone::Hint));
            }
            Event::Retreat { .. } => {
                self.focus = frame.left.first().map(|&square| (square, Tone::Fault));
                self.ghosts.extend(frame.left.iter().map(|&square| (square, Tone::Fault)));
            }
            Event::Evict { queen, by } => {
                self.focus = Some((by, Tone::Hint));
                self.ghosts.extend([(queen, Tone::Fault), (by, Tone::Hint)]);
                self.arrows.push((queen, by, Tone::Fault));
            }
            Event::DeadEnd(_) | Event::Outweigh | Event::Chain(_) | Event::Crowd(_) => {}
        }
    }
}
