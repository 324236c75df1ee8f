//! The puzzles of a calendar day, which follow from the date alone.

use std::fmt;

use crate::job::{Level, Recipe, Request};
use crate::notation::link::{self, Fields};
use crate::puzzle::Piece;

const DAY: &str = "day";

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The sizes and levels that the days take in turn. A change would give players different puzzles.
const ROTA: [(u32, Level); 7] = [
    (7, Level::Easy),
    (8, Level::Medium),
    (9, Level::Medium),
    (8, Level::Hard),
    (8, Level::Easy),
    (7, Level::Medium),
    (9, Level::Hard),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// As in 20270131.
    pub fn number(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    pub fn request(self, piece: Piece) -> Request {
        let (size, level) = ROTA[self.number() as usize % ROTA.len()];
        Request::Generate {
            recipe: Recipe::nearest(piece, size, level),
            seed: self.number().into(),
        }
    }

    pub fn link_fields(self) -> Fields {
        vec![(DAY, self.number().to_string())]
    }

    /// None if the link names no day, or is cut short within it.
    pub fn of_link(fragment: &str) -> Option<Self> {
        Self::parse(link::field(fragment, DAY)?)
    }

    /// Reads a [`Self::number`].
    pub fn parse(text: &str) -> Option<Self> {
        let number: u32 = text.parse().ok().filter(|_| text.len() == 8)?;
        let day = Self { year: number / 10_000, month: number / 100 % 100, day: number % 100 };
        ((1..=12).contains(&day.month) && (1..=31).contains(&day.day)).then_some(day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.day, MONTHS[self.month as usize - 1], self.year)
    }
}

#[test]
fn a_link_names_a_whole_day_or_none() {
    let day = |field| Day::of_link(&format!("v1.q8.0g.0g.mode=play.day={field}"));
    assert_eq!(day("20270131").unwrap().to_string(), "31 January 2027");
    assert_eq!(["2027013", "20271301", "20270100", "tomorrow", ""].map(day), [None; 5]);
}
