//! Marks answers to one puzzle, which it solves once at most.

use std::cell::OnceCell;

use serde::Serialize;

use super::arguments::Arguments;
use super::input::Input;
use super::output::from_one;
use crate::job::Conclusion;
use crate::notation::{MarkedAnswer, ReadOptions, Reading, claims_no_solution, read_answer};
use crate::puzzle::{Goal, Piece, Puzzle, Sign};
use crate::verify::Mistake;
use crate::words::counted;

/// How an answer is said to be read, if it only claims that.
const NO_SOLUTION: &str = "No solution";

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    Wrong,
    Unreadable,
    Undecided,
}

#[derive(Serialize)]
pub struct Mark {
    pub status: Grade,
    #[serde(skip)]
    pub sentence: String,
    /// Of an answer that is right or wrong.
    #[serde(flatten)]
    pub findings: Option<Findings>,
}

#[derive(Serialize)]
pub struct Findings {
    notation: &'static str,
    pub faults: Vec<Fault>,
    complete: bool,
}

#[derive(Serialize)]
pub struct Fault {
    kind: &'static str,
    squares: Vec<[u32; 2]>,
    pub text: String,
}

impl Mark {
    /// `praise` ends the sentence if there is no fault.
    fn new(findings: Findings, praise: &str) -> Self {
        let Findings { notation, faults, complete } = &findings;
        let more = if *complete { "" } else { "more than " };
        let (status, sentence) = match faults.len() {
            0 => (Grade::Right, format!("Right: {praise}")),
            count => (
                Grade::Wrong,
                format!(
                    "Wrong: {more}{}. The answer was read as: {notation}.",
                    counted(count, "fault")
                ),
            ),
        };
        Self { status, sentence, findings: Some(findings) }
    }

    fn undecided(what: &str) -> Self {
        let sentence = format!("Undecided: the time limit came before {what}.");
        Self { status: Grade::Undecided, sentence, findings: None }
    }
}

pub struct Marker<'a> {
    puzzle: &'a Puzzle,
    arguments: &'a Arguments,
    conclusion: OnceCell<Conclusion>,
}

impl<'a> Marker<'a> {
    pub fn new(puzzle: &'a Puzzle, arguments: &'a Arguments) -> Self {
        Self { puzzle, arguments, conclusion: OnceCell::new() }
    }

    /// Fails with the cause if the answer cannot be read.
    pub fn mark(&self, input: &Input, options: &ReadOptions) -> Result<Mark, String> {
        if claims_no_solution(&input.bytes, self.puzzle) {
            return Ok(self.mark_no_solution());
        }
        let picture = input.as_picture(options).transpose()?;
        let read = |puzzle: &Puzzle| match &picture {
            Some(picture) => pictured_answer(picture, puzzle),
            None => read_answer(&input.bytes, puzzle, options).map_err(|it| input.describe(it)),
        };
        let is_for_most = self.puzzle.goal() == Goal::Most;
        if is_for_most {
            // An answer that cannot be read is not worth a search.
            read(self.puzzle)?;
        }
        let Some(puzzle) = self.with_known_count() else {
            return Ok(Mark::undecided("the most pieces were proven"));
        };
        let MarkedAnswer { notation, marking, .. } = read(&puzzle)?;
        let faults = marking.mistakes.iter().map(|&it| fault(it, puzzle.piece())).collect();
        let pieces = counted(puzzle.piece_count().unwrap_or(0), puzzle.piece().name());
        let most = if is_for_most { ", and no more fit" } else { "" };
        let findings = Findings { notation, faults, complete: !marking.is_cut_short };
        Ok(Mark::new(findings, &format!("a solution with {pieces}{most}.")))
    }

    fn conclusion(&self) -> &Conclusion {
        self.conclusion.get_or_init(|| Conclusion::of(self.puzzle, self.arguments).0)
    }

    /// Marks the claim that the puzzle is impossible, by solving it.
    fn mark_no_solution(&self) -> Mark {
        let findings = |faults| Findings { notation: NO_SOLUTION, faults, complete: true };
        match self.conclusion() {
            Conclusion::Impossible { reason, .. } => Mark::new(
                findings(Vec::new()),
                &format!("there is no solution. {}", reason.sentence(self.puzzle)),
            ),
            Conclusion::Solved { placement, .. } | Conclusion::BestFound { placement, .. } => {
                let text = "The answer says that there is no solution, but there is one.".into();
                let squares = placement.squares().map(from_one).collect();
                Mark::new(findings(vec![Fault { kind: "has-solution", squares, text }]), "")
            }
            Conclusion::Undecided | Conclusion::GaveUp => Mark::undecided("the puzzle was decided"),
        }
    }

    /// The puzzle with a number in the place of "the most". None if the time limit comes first.
    fn with_known_count(&self) -> Option<Puzzle> {
        if self.puzzle.goal() != Goal::Most {
            return Some(self.puzzle.clone());
        }
        match self.conclusion() {
            Conclusion::Solved { placement, .. } => Some(self.puzzle.with_as_many_as(placement)),
            // Pins that attack each other are a fault already.
            Conclusion::Impossible { .. } => Some(self.puzzle.clone()),
            Conclusion::BestFound { .. } | Conclusion::Undecided | Conclusion::GaveUp => None,
        }
    }
}

/// The pieces of a picture, which must not show other regions than the puzzle's.
fn pictured_answer(picture: &Reading, puzzle: &Puzzle) -> Result<MarkedAnswer, String> {
    if let Some((own, shown)) = puzzle.regions().zip(picture.puzzle.regions())
        && own.renumbered().squares() != shown.renumbered().squares()
    {
        return Err("the answer's picture shows other regions than the puzzle's".into());
    }
    let pieces = Sign::Piece.squares_among(&picture.moves).into_iter().collect();
    Ok(MarkedAnswer::new("Picture", puzzle, picture.puzzle.shape(), pieces))
}

fn fault(mistake: Mistake, piece: Piece) -> Fault {
    let kind = match mistake {
        Mistake::Size { .. } => "wrong-size",
        Mistake::Count { found, wanted } if found < wanted => "missing-pieces",
        Mistake::Count { .. } => "extra-pieces",
        Mistake::OffBoard(_) => "off-board",
        Mistake::Blocked(_) => "blocked",
        Mistake::PinMissing(_) => "missing-pin",
        Mistake::Attack(..) => "attack",
        Mistake::House { .. } => "wrong-number",
    };
    let squares = mistake.squares().iter().copied().map(from_one).collect();
    Fault { kind, squares, text: mistake.sentence(piece) }
}
