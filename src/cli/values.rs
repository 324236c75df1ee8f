//! The verbs, and the values that flags take.

use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::job::{Part, Portion, RowOrder};
use crate::notation::{Meaning, NOTATIONS, Notation, Numbers, Origin, named, parse_goal};
use crate::puzzle::{Goal, Placement};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Verb {
    Solve,
    Explain,
    Count,
    List,
    Check,
    Hint,
    Generate,
    Convert,
}

pub const ORDERS: [(&str, RowOrder); 2] = [("top", RowOrder::Top), ("fewest", RowOrder::Fewest)];

pub const MEANINGS: [(&str, Meaning); 3] =
    [("blocked", Meaning::Blocked), ("open", Meaning::Open), ("pinned", Meaning::Pinned)];

pub const NUMBERS: [(&str, Numbers); 2] =
    [("pairs", Numbers::Pairs), ("columns", Numbers::Columns)];

pub const ORIGINS: [(&str, Origin); 2] = [("0", Origin::Zero), ("1", Origin::One)];

pub const YES_OR_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

pub const IS_COLUMN_FIRST: [(&str, bool); 2] = [("row", false), ("column", true)];

/// One of the notations that are `is_offered`.
pub fn notation(
    is_offered: fn(&Notation) -> bool,
) -> impl TypedValueParser<Value = &'static Notation> {
    let ids = NOTATIONS.iter().filter(|it| is_offered(it)).map(|it| it.id);
    PossibleValuesParser::new(ids).map(|id| named(&id).expect("clap has checked the name"))
}

pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl Into<Vec<(&'static str, T)>>,
) -> impl TypedValueParser<Value = T> {
    let choices = choices.into();
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).map(move |name| {
        let chosen = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name));
        chosen.expect("clap has checked the name").1
    })
}

/// As it is typed.
pub fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("no value is hidden").get_name().into()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhichBoard {
    /// From 1.
    Number(u32),
    All,
}

impl WhichBoard {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub fn which_board(text: &str) -> Result<WhichBoard, &'static str> {
    match text.parse() {
        Ok(number @ 1..) => Ok(WhichBoard::Number(number)),
        _ if text.eq_ignore_ascii_case("all") => Ok(WhichBoard::All),
        _ => Err("expected a board's number, from 1, or all"),
    }
}

/// No puzzle has 0 pieces, but `count` answers for them.
pub fn pieces(text: &str) -> Result<Goal, String> {
    if text.parse() == Ok(0) { Ok(Goal::Exactly(0)) } else { parse_goal(text) }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, 0 or more"),
    }
}

pub fn shard(text: &str) -> Result<Portion, String> {
    match text.split_once('/').map(|(nth, of)| (nth.parse::<u32>(), of.parse())) {
        Some((Ok(nth @ 1..), Ok(of @ ..=Part::MOST_SHARDS))) if nth <= of => {
            Ok(Portion { index: nth - 1, of })
        }
        _ => Err(format!("expected I/K, with 1 ≤ I ≤ K ≤ {}", grouped(Part::MOST_SHARDS))),
    }
}

pub fn columns(text: &str) -> Result<Placement, &'static str> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let columns = words.map(|word| word.parse::<u32>().ok()?.checked_sub(1));
    let columns = columns.collect::<Option<_>>();
    columns.map(Placement::one_to_a_row).ok_or("expected columns from 1, with commas between them")
}

pub fn queen_letter(text: &str) -> Result<char, &'static str> {
    match text.parse::<char>() {
        Ok('X' | '_') => Err("X and _ stand for blocked and empty squares"),
        Ok(letter) if !letter.is_whitespace() && !letter.is_control() => Ok(letter),
        _ => Err("expected one visible character"),
    }
}
