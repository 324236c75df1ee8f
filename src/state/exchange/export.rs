//! What the page can export: the notations, a PNG of the SVG, and the answer alone.

use crate::format::{self, Notation, WriteError, Written};
use crate::puzzle::{Placement, Puzzle};
use crate::state::session::jobs::is_heavy;
use crate::words::grouped;

/// Past this N, writing a square for every square only to show the start could hold up the page.
const LARGEST_PREVIEW: u32 = 64;

/// In bytes.
const LONGEST_PREVIEW: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Svg,
    Grid,
    Columns,
    Command,
    Essence,
    Json,
    Dimacs,
    PuzzLink,
}

impl Kind {
    /// Essence has no stars, and puzz.link nothing else.
    pub fn offered(puzzle: &Puzzle) -> [Self; 8] {
        use Kind::*;
        let foreign = if puzzle.regions().is_some() { PuzzLink } else { Essence };
        [Png, Svg, Grid, Columns, Command, foreign, Json, Dimacs]
    }

    /// Only the command holds a board of any size.
    pub fn first(is_small: bool) -> Self {
        if is_small { Self::Png } else { Self::Command }
    }

    /// Its name, what it is for, and the notation that it is made from.
    fn facts(self) -> (&'static str, &'static str, Option<Notation>) {
        match self {
            Self::Png => ("PNG", "The board as a picture.", Some(Notation::Svg)),
            Self::Svg => ("SVG", "A picture that stays sharp at any size.", Some(Notation::Svg)),
            Self::Grid => ("Grid", "Plain text. Pieces read back as pins.", Some(Notation::Grid)),
            Self::Columns => ("Columns", "Only the answer: the column in each row.", None),
            Self::Command => ("Command", "For npieces, or this page.", Some(Notation::Command)),
            Self::Essence => ("Essence", "CSPLib parameters.", Some(Notation::Essence)),
            Self::Json => ("JSON", "PyCSP3 data, counted from 0.", Some(Notation::Json)),
            Self::Dimacs => ("DIMACS", "Clauses for any SAT solver.", Some(Notation::Dimacs)),
            Self::PuzzLink => ("puzz.link", "An address on that site.", Some(Notation::PuzzLink)),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    fn notation(self) -> Option<Notation> {
        self.facts().2
    }

    /// Of the text that is written, which for a PNG is the SVG.
    pub fn media_type(self) -> &'static str {
        self.notation().map_or("text/plain", Notation::media_type)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    pub fn shows_answer(self) -> bool {
        self.notation().is_none_or(Notation::shows_answer)
    }
}

/// One board in one kind of file.
#[derive(Clone, PartialEq)]
pub struct ExportFile {
    pub kind: Kind,
    pub puzzle: Puzzle,
    pub answer: Option<Placement>,
}

impl ExportFile {
    /// Says at once why there can be no such file.
    pub fn check(&self) -> Result<(), String> {
        let Some(notation) = self.kind.notation() else { return self.check_columns() };
        notation.check(&self.puzzle, self.answer.is_some()).map_err(|error| match error {
            WriteError::TooLarge { limit, .. } => {
                format!("{} is limited to N = {}.", self.kind.name(), grouped(limit))
            }
            _ => format!("{error}."),
        })
    }

    fn check_columns(&self) -> Result<(), String> {
        let answer =
            self.answer.as_ref().ok_or("Columns hold only an answer, so they need one.")?;
        let rows = answer.squares().map(|square| square.row);
        if self.puzzle.is_classic() || rows.eq(0..self.puzzle.shape().rows) {
            Ok(())
        } else {
            Err("Columns need one piece in every row. A grid can hold this answer.".into())
        }
    }

    pub fn write(&self) -> Result<String, String> {
        self.check()?;
        let Some(notation) = self.kind.notation() else {
            let columns = self.answer.iter().flat_map(Placement::columns);
            let mut text: String = columns.map(|column| format!("{} ", column + 1)).collect();
            text.pop();
            return Ok(text + "\n");
        };
        let written = format::write(notation, &self.puzzle, self.answer.as_ref());
        written.map(|Written { text, .. }| text).map_err(|error| error.to_string())
    }

    pub fn file_name(&self) -> String {
        let extension = match self.kind.notation() {
            _ if self.kind == Kind::Png => "png",
            Some(notation) => notation.extension(),
            None => "columns.txt",
        };
        // A worksheet must not be saved over its answer.
        let role = if self.kind.shows_answer() && self.answer.is_none() { "-puzzle" } else { "" };
        let size = format::write_shape(self.puzzle.shape());
        format!("n{}-{size}{role}.{extension}", self.puzzle.piece().name())
    }

    /// What stands in the way of the file, or else what it loses, or else what it is for.
    pub fn note(&self) -> String {
        let caveat = |it| format::caveat(it, &self.puzzle, self.answer.is_some());
        let note = self.kind.notation().and_then(caveat).unwrap_or(self.kind.facts().1);
        self.check().err().unwrap_or_else(|| note.into())
    }

    /// The whole of a picture or the start of a text, if that is quick to write.
    pub fn preview(&self) -> Option<String> {
        let is_quadratic = self.kind.is_picture() || matches!(self.kind, Kind::Grid | Kind::Dimacs);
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
            for kind in Kind::offered(&puzzle) {
                let file = ExportFile { kind, puzzle: (*puzzle).clone(), answer: answer.clone() };
                assert_eq!(file.write().err(), file.check().err());
                assert!(file.note().ends_with('.'), "{}", file.note());
            }
        }
    }
}
