//! A step as a series of slides, so that a person can go through a trial one move at a time.

use super::names::Voice;
use crate::puzzle::{Count, Move, Sign, Square, Step};
use crate::words::capitalised;

/// One sentence, and what the board shows beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide<'a> {
    pub text: String,
    /// The moves that are only supposed, or forced by those, in order.
    pub imagined: Vec<Move>,
    pub count: Option<&'a Count>,
    /// The squares that the sentence is about.
    pub ringed: &'a [Square],
    /// How many suppositions are open.
    pub depth: usize,
}

impl Voice<'_> {
    /// A direct argument is one slide.
    pub fn slides(self, step: &Step) -> Vec<Slide<'_>> {
        let mut slides = Vec::new();
        self.add_slides(step, Vec::new(), 0, &mut slides);
        slides
    }

    fn add_slides<'a>(
        self,
        step: &'a Step,
        mut imagined: Vec<Move>,
        depth: usize,
        slides: &mut Vec<Slide<'a>>,
    ) {
        let (piece, square, ringed) = (self.piece(), step.squares[0], &step.squares[..]);
        let count = Some(&step.count);
        if step.count.is_short() {
            imagined.push(Move { square, sign: step.sign.opposite() });
        }
        if step.forced.is_empty() {
            return slides.push(Slide { text: self.direct(step), imagined, count, ringed, depth });
        }
        let (supposed, result) = match step.sign {
            Sign::Pencil => {
                (format!("a {piece} on {square}"), format!("no {piece} can stand on {square}"))
            }
            Sign::Piece => {
                (format!("that {square} has no {piece}"), format!("a {piece} goes on {square}"))
            }
        };
        let text = match (depth, step.cases()) {
            (0, 1) => format!("Suppose {supposed}, and follow what that forces."),
            (0, cases) => {
                format!("Suppose {supposed}. That leads to {cases} cases, and each is a dead end.")
            }
            _ => format!("Nothing more is forced, so take a case: suppose {supposed}."),
        };
        slides.push(Slide { text, imagined: imagined.clone(), count: None, ringed, depth });
        for forced in &step.forced {
            self.add_slides(forced, imagined.clone(), depth + 1, slides);
            imagined.extend(forced.moves());
        }
        let shortage = self.premise(&step.count) + &capitalised(&self.shortage(&step.count));
        let text = format!("{shortage}. That is a dead end, so {result}.");
        slides.push(Slide { text, imagined, count, ringed, depth: depth + 1 });
    }
}
