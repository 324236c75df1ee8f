//! What the page can export: the notations that have a writer, a PNG of the SVG, and a proof.

use std::rc::Rc;

use crate::job::{Answer, LONGEST_WHOLE_PROOF, subject};
use crate::notation::{self, NOTATIONS, Notation, Subject, WriteError, command, opb, svg};
use crate::puzzle::limits::MAX_SIZE;
use crate::puzzle::{Placement, Puzzle};
use crate::state::jobs::is_heavy;
use crate::words::grouped;

/// Past this N, writing a square for every square only to show the start could hold up the page.
const LARGEST_PREVIEW: u32 = 64;

/// In bytes.
const LONGEST_PREVIEW: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Png,
    Text(&'static Notation),
    /// That there is no solution.
    Proof,
}

impl Kind {
    pub const SVG: Self = Self::Text(&svg::NOTATION);

    /// The proof and its formula come last, on a board that is known to be impossible.
    pub fn offered(puzzle: &Puzzle, is_impossible: bool) -> Vec<Self> {
        let is_offered = |it: &&Notation| {
            **it != opb::NOTATION
                && it.writer.as_ref().is_some_and(|it| it.purpose.is_some() && (it.suits)(puzzle))
        };
        let texts = NOTATIONS.iter().copied().filter(is_offered).map(Self::Text);
        let evidence =
            [Self::Text(&opb::NOTATION), Self::Proof].into_iter().filter(|_| is_impossible);
        [Self::Png].into_iter().chain(texts).chain(evidence).collect()
    }

    /// Only the command holds a board of any size.
    pub fn first(is_small: bool) -> Self {
        if is_small { Self::Png } else { Self::Text(&command::NOTATION) }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Text(notation) => notation.name,
            Self::Proof => "Proof",
        }
    }

    /// That of the text that is written, which for a PNG is the SVG. A proof has the limits of its formula.
    fn notation(self) -> &'static Notation {
        match self {
            Self::Png => &svg::NOTATION,
            Self::Text(notation) => notation,
            Self::Proof => &opb::NOTATION,
        }
    }

    pub fn media_type(self) -> &'static str {
        self.notation().writer().media_type
    }

    pub fn is_picture(self) -> bool {
        *self.notation() == svg::NOTATION
    }

    pub fn shows_answer(self) -> bool {
        self.notation().writer().shows_answer
    }
}

/// One board in one kind of file.
#[derive(Clone, PartialEq)]
pub struct ExportFile {
    pub kind: Kind,
    pub puzzle: Puzzle,
    pub answer: Option<Placement>,
    /// Whether the answer is only the best found.
    pub is_unproven: bool,
    /// What a worker has answered when asked for the proof.
    pub proof: Option<Rc<Answer>>,
}

impl ExportFile {
    /// Says at once why there can be no such file, or none yet, or else what it would lose.
    pub fn check(&self) -> Result<Option<&'static str>, String> {
        let caveat = self.check_notation()?;
        if self.kind == Kind::Proof {
            self.proof()?;
        }
        Ok(caveat)
    }

    fn check_notation(&self) -> Result<Option<&'static str>, String> {
        let subject = Subject::new(&self.puzzle, self.answer.as_ref());
        self.kind.notation().check(subject).map_err(|error| self.refusal(error))
    }

    /// Whether it is a proof that a worker can write.
    pub fn needs_proof(&self) -> bool {
        self.kind == Kind::Proof && self.check_notation().is_ok()
    }

    fn proof(&self) -> Result<&str, String> {
        match self.proof.as_deref() {
            Some(Answer::Proof(text)) => Ok(text),
            Some(_) => Err(format!(
                "The proof is longer than {} MB. The command line writes it with --proof.",
                LONGEST_WHOLE_PROOF / 1_000_000
            )),
            None => Err("The proof is being written. Closing this stops it.".into()),
        }
    }

    fn refusal(&self, error: WriteError) -> String {
        match error {
            WriteError::TooLarge(_, limit) => {
                format!("{} is limited to N = {}.", self.kind.name(), grouped(limit))
            }
            WriteError::NeedsColumns(_) if self.answer.is_none() => {
                "Columns can only hold an answer, and there is none on show.".into()
            }
            WriteError::NeedsColumns(_) => {
                "Columns need one piece in every row. A grid can hold this answer.".into()
            }
            _ => format!("{error}."),
        }
    }

    pub fn write(&self) -> Result<String, String> {
        if self.kind == Kind::Proof {
            return self.check_notation().and(self.proof()).map(Into::into);
        }
        let subject = subject(&self.puzzle, self.answer.as_ref());
        let subject = Subject { is_unproven: self.is_unproven, ..subject };
        self.kind.notation().write(subject).map_err(|error| self.refusal(error))
    }

    pub fn file_name(&self) -> String {
        let extension = match self.kind {
            Kind::Png => "png",
            Kind::Text(notation) => notation.writer().extension,
            Kind::Proof => "pbp",
        };
        // A worksheet must not be saved over its answer.
        let role = if self.kind.shows_answer() && self.answer.is_none() { "-puzzle" } else { "" };
        let size = notation::write_shape(self.puzzle.shape());
        format!("n{}-{size}{role}.{extension}", self.puzzle.piece().name())
    }

    /// What stands in the way of the file, or else what it loses, or else what it is for.
    pub fn note(&self) -> String {
        let purpose = match self.kind {
            Kind::Png => Some("The board as a picture."),
            Kind::Text(notation) => notation.writer().purpose,
            Kind::Proof => {
                Some("Shows that there is no solution. VeriPB checks it against the OPB file.")
            }
        };
        self.check()
            .map_or_else(|refusal| refusal, |caveat| caveat.or(purpose).unwrap_or_default().into())
    }

    /// The whole of a picture or the start of a text, if that is quick to write.
    pub fn preview(&self) -> Option<String> {
        let is_quadratic = self.kind.notation().writer().largest < MAX_SIZE;
        if is_heavy(&self.puzzle) || is_quadratic && self.puzzle.shape().longest() > LARGEST_PREVIEW
        {
            return None;
        }
        let mut text = self.write().ok()?;
        if !self.kind.is_picture() && text.len() > LONGEST_PREVIEW {
            text.replace_range(text.floor_char_boundary(LONGEST_PREVIEW).., "…");
        }
        Some(text)
    }
}

#[test]
fn every_kind_of_file_is_written_under_every_rule_or_says_why_not() {
    for puzzle in crate::testing::general_puzzles(100, 4).chain(crate::testing::star_puzzles(40)) {
        for answer in [None, crate::testing::brute_force(&puzzle).pop()] {
            for kind in Kind::offered(&puzzle, true) {
                let file = ExportFile {
                    kind,
                    puzzle: (*puzzle).clone(),
                    answer: answer.clone(),
                    is_unproven: false,
                    proof: None,
                };
                assert_eq!(file.write().err(), file.check().err());
                assert!(file.note().ends_with('.'), "{}", file.note());
            }
        }
    }
}

#[test]
fn a_picture_of_an_unproven_placement_says_that_it_is_the_best_found() {
    let puzzle = command::parse("nqueen 4 0 --pieces max").unwrap();
    let answer = Some(Placement::one_to_a_row(vec![0, 2]));
    for is_unproven in [true, false] {
        let (puzzle, answer) = (puzzle.clone(), answer.clone());
        let svg = ExportFile { kind: Kind::SVG, puzzle, answer, is_unproven, proof: None }
            .write()
            .unwrap();
        assert_eq!(svg.contains(": 2 (best found)</text>"), is_unproven);
    }
}
