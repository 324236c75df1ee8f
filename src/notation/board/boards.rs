//! The boards found in a text. It keeps those that are wanted, and only a label for each other.

use super::options::{Ambiguity, Choice, Meaning, ReadOptions};
use super::parsed::{Parsed, tally};
use crate::notation::text::printable;
use crate::puzzle::limits::MAX_BOARDS;
use crate::puzzle::{Goal, Piece};
use crate::words::counted;

/// A longer list would help nobody to choose.
const MOST_CHOICES: usize = 500;

pub enum Found {
    Board(Box<Parsed>),
    /// Not yet decoded, because a few characters can stand for millions of squares.
    Link {
        start: usize,
        fragment: String,
    },
    Unclear(Ambiguity),
}

impl From<Parsed> for Found {
    fn from(board: Parsed) -> Self {
        Self::Board(board.into())
    }
}

/// What the text around a board says of it.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub piece: Option<Piece>,
    /// With the byte at which it is written.
    pub goal: Option<(Goal, usize)>,
    pub has_walls: bool,
}

pub struct Boards<'a> {
    pub options: &'a ReadOptions,
    /// Of the boards that are added next.
    pub heading: Heading,
    pub count: u32,
    /// A choice for each of the first boards, unless the options have chosen one.
    pub choices: Vec<Choice>,
    pub wanted: Option<Found>,
    /// Every board with its name, which may be empty, if all are wanted.
    pub all: Option<Vec<(String, Found)>>,
}

impl<'a> Boards<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            heading: Heading::default(),
            count: 0,
            choices: Vec::new(),
            wanted: None,
            all: None,
        }
    }

    /// Whether the rest of the text can make no difference.
    pub fn is_full(&self) -> bool {
        self.room() == 0
    }

    /// How many more boards can matter.
    pub fn room(&self) -> usize {
        let most = if self.all.is_some() { MAX_BOARDS } else { MOST_CHOICES as u32 };
        self.options.board.unwrap_or(most + 1).max(1).saturating_sub(self.count) as usize
    }

    pub fn add(&mut self, found: impl Into<Found>) {
        let mut found = found.into();
        if let Found::Board(board) = &mut found {
            let Heading { piece, goal, has_walls, .. } = self.heading;
            board.piece = board.piece.or(piece);
            board.has_walls |= has_walls;
            if let Some((goal, offset)) = goal {
                (board.goal, board.rules_offset) = (goal, Some(offset));
            }
        }
        self.count += 1;
        let name = self.name_of(&found);
        if let Some(all) = &mut self.all {
            return all.push((name, found));
        }
        if self.options.board.is_none() && self.choices.len() < MOST_CHOICES {
            self.choices.push(self.choice(name, &found));
        }
        if self.count == self.options.board.unwrap_or(1) {
            self.wanted = Some(found);
        }
    }

    fn name_of(&self, found: &Found) -> String {
        let own_name = if let Found::Board(board) = found { board.name.as_ref() } else { None };
        printable(own_name.unwrap_or(&self.heading.title), 60)
    }

    fn choice(&self, name: String, found: &Found) -> Choice {
        let nth = self.count;
        let name = if name.is_empty() { format!("Board {nth}") } else { name };
        let label = match found {
            Found::Board(board) => format!("{name}: {}, {}", board.shape, self.contents(board)),
            Found::Link { fragment, .. } => format!("{name}: #{}", printable(fragment, 30)),
            Found::Unclear(_) => name,
        };
        let options = ReadOptions { board: Some(nth), ..self.options.clone() };
        Choice { label, options, flags: format!("--board {nth}") }
    }

    fn contents(&self, board: &Parsed) -> String {
        let [blocked, pins, marks] = [board.blocked.len(), board.pins.len(), board.marks.len()];
        match board.marks.meaning(self.options) {
            _ if board.regions.is_some() => "stars".into(),
            _ if !board.diagonals.is_empty() => counted(board.diagonals.len(), "blocked diagonal"),
            Meaning::Pinned => tally(blocked, pins + marks),
            Meaning::Open if marks > 0 => {
                tally(board.marks.unmarked(board.shape, &board.pins), pins)
            }
            Meaning::Open | Meaning::Blocked => tally(blocked + marks, pins),
        }
    }
}
