//! What a slide of an argument puts on the board, in Play and in Solve.

use super::marks::{Mark, Marks, Streak, Tone};
use crate::job::Slide;
use crate::puzzle::{Count, Move, Part, Puzzle, Sign, Square, Technique};

/// What is drawn beside a slide's [`Marks`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    pub imagined: Vec<Move>,
    /// The squares that the real and the imagined pieces rule out. The slide's count rests on them.
    pub ruled_out: Vec<Square>,
    /// The parts that it counts.
    pub parts: Vec<Part>,
}

impl Sketch {
    pub fn new(slide: &Slide, puzzle: &Puzzle, placed: impl Iterator<Item = Square>) -> Self {
        use Technique::{Blocks, Overcounting, Squeeze, Undercounting};

        let imagined = slide.imagined.clone();
        let placed = placed.filter(|it| !slide.ringed.contains(it));
        let pieces = Vec::from_iter(placed.chain(Sign::Piece.squares_among(&imagined)));
        let mut ruled_out = ruled_out_by(puzzle, &pieces);
        ruled_out.retain(|&it| Move::sign_on(&imagined, it).is_none());
        let parts = match &slide.count {
            Some(Count {
                technique: Blocks | Squeeze | Undercounting | Overcounting,
                parts,
                ..
            }) => parts.clone(),
            _ => Vec::new(),
        };
        Self { imagined, ruled_out, parts }
    }
}

/// The open squares that some pieces attack, or whose house they fill.
pub fn ruled_out_by(puzzle: &Puzzle, pieces: &[Square]) -> Vec<Square> {
    let full = puzzle.full_houses(pieces);
    let is_ruled_out = |&square: &Square| {
        pieces.iter().any(|&it| puzzle.attacks(it, square))
            || !pieces.contains(&square) && puzzle.houses_of(square).any(|it| full.contains(&it))
    };
    puzzle.blocked().inverted().iter().filter(is_ruled_out).collect()
}

impl Marks {
    /// Marks the groups and the squares that a slide speaks of.
    pub fn add_slide(&mut self, slide: &Slide) {
        let pair = |&unit| Streak { unit, tone: Tone::Notable, strength: 0 };
        self.streaks.extend(slide.pairing.iter().map(pair));
        self.add_units(slide.group.as_slice(), Tone::Fault);
        if let Some(count) = &slide.count {
            self.add_units(&count.outer, Tone::Notable);
            self.add_units(
                &count.needy,
                if count.is_short() { Tone::Fault } else { Tone::Notable },
            );
        }
        self.add_squares(slide.ringed.iter().copied(), Mark::Hinted);
    }
}
