//! The puzzles of a calendar day, which follow from the date alone.

use std::fmt;

use jiff::civil::Date;

use crate::job::{Level, Recipe, Request};
use crate::notation::link::{self, Fields};
use crate::puzzle::Piece;

const DAY: &str = "day";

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
pub struct Day(Date);

impl Day {
    /// Months count from 1. None if the calendar has no such day.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
            .ok()
            .map(Self)
    }

    /// As in 20270131.
    pub fn number(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() as u32 * 100 + self.0.day() as u32
    }

    pub fn request(self, piece: Piece) -> Request {
        let (size, level) = ROTA[self.number() as usize % ROTA.len()];
        Request::Generate {
            recipe: Recipe::new(piece, size, level).nearest(),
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
        Self::new(number / 10_000, number / 100 % 100, number % 100)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%-d %B %Y").fmt(f)
    }
}

#[test]
fn a_link_names_a_whole_day_or_none() {
    let day = |field| Day::of_link(&format!("v1.q8.0g.0g.mode=play.day={field}"));
    assert_eq!(day("20270131").unwrap().to_string(), "31 January 2027");
    assert_eq!(["2027013", "20271301", "20270100", "20270230", ""].map(day), [None; 5]);
}
