//! A step as a series of slides, so that a person can go through a trial one move at a time.

use super::names::Voice;
use crate::puzzle::{Count, Move, Sign, Square, Step, Unit, Walkthrough};
use crate::words::capitalised;

/// One sentence, and what the board shows beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub text: String,
    /// The moves that are only supposed, or forced by those, in order.
    pub imagined: Vec<Move>,
    pub count: Option<Count>,
    /// The squares that the sentence is about.
    pub ringed: Vec<Square>,
    /// The group that a walkthrough starts from, on its first and last slides.
    pub group: Option<Unit>,
    /// The knights' pairs, if the argument counts on them.
    pub pairing: Vec<Unit>,
    /// How many suppositions are open.
    pub depth: usize,
}

impl Voice<'_> {
    /// A direct argument is one slide.
    pub fn slides(self, step: &Step) -> Vec<Slide> {
        let mut slides = Vec::new();
        self.add_slides(
            step,
            Slide { pairing: step.pairing.clone(), ..Slide::default() },
            &mut slides,
        );
        slides
    }

    /// The opening, then the slides against each square, and last the conclusion.
    pub fn walkthrough(self, walkthrough: &Walkthrough) -> Vec<Slide> {
        let Walkthrough { group, steps } = walkthrough;
        let opening = self.opening(walkthrough);
        let conclusion = Slide {
            text: format!(
                "So no free square of {} can take a {}, and the board has no solution.",
                self.groups(&[*group]),
                self.piece()
            ),
            imagined: steps.iter().flat_map(Step::moves).collect(),
            ..opening.clone()
        };
        let refutations = steps.iter().flat_map(|it| self.slides(it));
        [opening].into_iter().chain(refutations).chain([conclusion]).collect()
    }

    /// The whole of a walkthrough in one slide.
    fn opening(self, Walkthrough { group, steps }: &Walkthrough) -> Slide {
        let squares = match steps.len() {
            1 => "its only free square leads".into(),
            2 => "both of its free squares lead".into(),
            count => format!("all {count} of its free squares lead"),
        };
        let name = capitalised(&self.groups(&[*group]));
        let wanted = match *group {
            Unit::House(house) => {
                let pins =
                    self.puzzle.squares_of(house).filter(|&it| self.puzzle.is_pinned(it)).count();
                let missing = self.puzzle.per_line() as usize - pins;
                if pins > 0 { self.more_pieces(missing) } else { self.pieces(missing) }
            }
            _ => self.pieces(1),
        };
        Slide {
            text: format!(
                "{}{name} needs {wanted}, but {squares} to a dead end.",
                self.why_needed(*group)
            ),
            group: Some(*group),
            pairing: steps[0].pairing.clone(),
            ..Slide::default()
        }
    }

    /// `around` holds what is supposed already.
    fn add_slides(self, step: &Step, around: Slide, slides: &mut Vec<Slide>) {
        let (piece, square, count) = (self.piece(), step.squares[0], Some(step.count.clone()));
        let mut slide = Slide { ringed: step.squares.clone(), ..around };
        if step.count.is_short() {
            slide.imagined.push(Move { square, sign: step.sign.opposite() });
        }
        if step.forced.is_empty() {
            return slides.push(Slide { text: self.direct(step), count, ..slide });
        }
        let (supposed, result) = match step.sign {
            Sign::Pencil => (
                format!("a {piece} stands on {square}"),
                format!("no {piece} can stand on {square}"),
            ),
            Sign::Piece => (format!("{square} is empty"), format!("a {piece} goes on {square}")),
        };
        let text = match (slide.depth, step.cases()) {
            (0, 1) => format!("Suppose that {supposed}, and follow what that forces."),
            (0, cases) => {
                format!(
                    "Suppose that {supposed}. That leads to {cases} cases, and each is a dead end."
                )
            }
            _ => format!("Nothing more is forced, so try a case. Suppose that {supposed}."),
        };
        slides.push(Slide { text, ..slide.clone() });
        slide.depth += 1;
        for forced in &step.forced {
            self.add_slides(forced, slide.clone(), slides);
            slide.imagined.extend(forced.moves());
        }
        let shortage = self.premise(&step.count) + &capitalised(&self.shortage(&step.count));
        let text = format!("{shortage}. That is a dead end, so {result}.");
        slides.push(Slide { text, count, ..slide });
    }
}
