//! What the page can export: every notation that is written, and a PNG of the SVG.

use crate::format::{self, Notation, Written};
use crate::puzzle::{Placement, Puzzle};

/// Past this N, writing a file only to show its start could hold up the page.
const LARGEST_PREVIEW: u32 = 64;

/// In bytes.
const LONGEST_PREVIEW: usize = 10_000;

/// A link is missing, because it is shared rather than exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Text(Notation),
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Png,
        Self::Text(Notation::Svg),
        Self::Text(Notation::Grid),
        Self::Text(Notation::Command),
        Self::Text(Notation::Essence),
        Self::Text(Notation::Json),
        Self::Text(Notation::Dimacs),
    ];

    /// Only the command holds a board of any size.
    pub fn first(is_small: bool) -> Self {
        if is_small { Self::Png } else { Self::Text(Notation::Command) }
    }

    pub fn notation(self) -> Notation {
        match self {
            Self::Png => Notation::Svg,
            Self::Text(notation) => notation,
        }
    }

    pub fn is_picture(self) -> bool {
        self.notation() == Notation::Svg
    }

    pub fn shows_answer(self) -> bool {
        self.notation().shows_answer()
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("PNG", "A picture, for a message or a slide."),
            Self::Text(Notation::Svg) => ("SVG", "A picture that stays sharp at any size."),
            Self::Text(Notation::Grid) => ("Grid", "Plain text. Pieces read back as pins."),
            Self::Text(Notation::Command) => ("Command", "For npieces --file, or for this page."),
            Self::Text(Notation::Link) => ("Link", "What follows this page's address."),
            Self::Text(Notation::Essence) => ("Essence", "CSPLib parameters, for Conjure."),
            Self::Text(Notation::Json) => ("JSON", "PyCSP3 data, counted from 0."),
            Self::Text(Notation::Dimacs) => ("DIMACS", "Clauses for any SAT solver."),
        }
    }
}

/// One board in one kind of file.
#[derive(Clone, PartialEq)]
pub struct Parcel {
    pub kind: Kind,
    pub puzzle: Puzzle,
    pub answer: Option<Placement>,
}

impl Parcel {
    pub fn write(&self) -> Result<Written, String> {
        format::write(self.kind.notation(), &self.puzzle, self.answer.as_ref())
            .map_err(|error| format!("This board is too large: {error}."))
    }

    pub fn file_name(&self) -> String {
        let extension =
            if self.kind == Kind::Png { "png" } else { self.kind.notation().extension() };
        format!("n{}-{}.{extension}", self.puzzle.piece().name(), self.puzzle.size())
    }

    /// The whole of a picture or the start of a text, and what there is to say about the file.
    pub fn preview(&self) -> (Option<String>, String) {
        let about = self.kind.words().1;
        let written = (self.puzzle.size() <= LARGEST_PREVIEW).then(|| self.write().ok()).flatten();
        let Some(Written { mut text, caveat }) = written else {
            let caveat = format::caveat(self.kind.notation(), &self.puzzle, self.answer.is_some());
            return (None, caveat.unwrap_or(about).into());
        };
        if !self.kind.is_picture() && text.len() > LONGEST_PREVIEW {
            text.replace_range(text.floor_char_boundary(LONGEST_PREVIEW).., "…");
        }
        (Some(text), caveat.unwrap_or_else(|| about.into()))
    }
}
