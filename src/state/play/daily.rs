//! The puzzles of a calendar day, which follow from the date alone.

use std::fmt;

use jiff::Span;
use jiff::civil::Date;

use crate::job::{Level, Recipe, Request};
use crate::notation::link::{self, Fields};
use crate::puzzle::{Feature, Piece, Puzzle};

const DAY: &str = "day";

/// From Monday to Sunday. A change to these, or to the sizes, would give players different puzzles.
const LEVELS: [Level; 7] = [
    Level::Easy,
    Level::Easy,
    Level::Medium,
    Level::Medium,
    Level::Hard,
    Level::Hard,
    Level::Expert,
];

/// The calendar goes no further back.
const FIRST_YEAR: i16 = 2000;

/// The puzzles that each day has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    OneStar,
    TwoStars,
    ChessQueens,
}

impl Daily {
    pub const ALL: [Self; 3] = [Self::OneStar, Self::TwoStars, Self::ChessQueens];

    /// The piece, how many a row holds, and the sizes from Monday to Sunday.
    fn kind(self) -> (Piece, u32, [u32; 7]) {
        match self {
            Self::OneStar => (Piece::Star, 1, [7, 8, 8, 9, 9, 10, 10]),
            Self::TwoStars => (Piece::Star, 2, [9, 10, 9, 10, 9, 10, 10]),
            Self::ChessQueens => (Piece::Queen, 1, [7, 8, 8, 9, 9, 10, 10]),
        }
    }

    pub fn of(board: &Puzzle) -> Option<Self> {
        Self::ALL.into_iter().find(|it| matches!(it.kind(), (piece, per, _) if (piece, per) == (board.piece(), board.per_line())))
    }

    pub fn name(self) -> String {
        let (piece, per, _) = self.kind();
        kind_name(piece, per)
    }

    pub fn request(self, day: Day) -> Request {
        let (piece, per, sizes) = self.kind();
        let recipe =
            Recipe { piece, per, size: sizes[day.weekday()], level: LEVELS[day.weekday()] };
        Request::Generate { recipe, seed: day.number().into() }
    }
}

/// `Two stars`, `Chess queens`. The coloured game is called Queens too, so ours needs the word.
pub fn kind_name(piece: Piece, per: u32) -> String {
    match (piece.supports(Feature::Regions), per) {
        (false, _) => format!("Chess {}s", piece.name()),
        (true, 1) => "One star".into(),
        (true, _) => format!("{} stars", ["Two", "Three", "Four", "Five", "Six"][per as usize - 2]),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    pub fn before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    /// The days of the month that is so many before this day's.
    pub fn month(self, back: u32) -> Vec<Self> {
        let first = self.0.first_of_month().saturating_sub(Span::new().months(back));
        let days = std::iter::successors(Some(first), |it| it.tomorrow().ok());
        days.take_while(|it| it.month() == first.month() && it.year() >= FIRST_YEAR)
            .map(Self)
            .collect()
    }

    pub fn month_name(self) -> String {
        self.0.strftime("%B %Y").to_string()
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

#[test]
fn the_puzzles_grow_harder_from_monday_to_sunday() {
    let week = &Day::new(2027, 3, 9).unwrap().month(1)[..7];
    assert_eq!((week[0].to_string(), week[0].weekday()), ("1 February 2027".into(), 0));
    for daily in Daily::ALL {
        let difficulty = |&day: &Day| match daily.request(day) {
            Request::Generate { recipe, .. } => {
                recipe.checked().map(|it| (it.level, it.size)).unwrap()
            }
            other => panic!("{other:?}"),
        };
        assert!(week.iter().map(difficulty).is_sorted_by(|a, b| a < b));
    }
}
