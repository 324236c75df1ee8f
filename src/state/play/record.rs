//! The games that have been won on this device.
//!
//! Each has an entry of its own, under its board's link, so two tabs never write over each other. An entry
//! is written once: the first win stands. Its value is a [`Win`] as JSON, and a file holds them all as
//! `{"format": "npieces.record.v1", "wins": […]}`. A file is loaded whole or not at all.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::daily::{Daily, Day};
use super::saved::{Refused, Storage};
use crate::notation::link;
use crate::puzzle::{Piece, Puzzle};

/// An entry's key is this, `#` and the board's link. A file names it as its format.
const FORMAT: &str = "npieces.record.v1";

/// Some thousands of years of daily puzzles.
pub const LONGEST_FILE: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// The fragment of its link.
    pub board: String,
    /// The day whose puzzle it was, and the day of the win, each as in 20270131.
    pub day: Option<u32>,
    pub won: Option<u32>,
    pub seconds: u32,
    pub hints: u32,
    /// Whether the player had looked at the answer, or at a search.
    pub looked: bool,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    wins: Vec<Win>,
}

/// The times of one kind of puzzle, in seconds.
#[derive(Debug, PartialEq)]
pub struct Times {
    pub piece: Piece,
    pub per: u32,
    pub wins: usize,
    /// The best and the median of the games without a look at the answer.
    pub best_and_usual: Option<[u32; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Vec<(Win, Puzzle)>);

impl Record {
    /// A damaged entry is passed over.
    pub fn load(storage: &dyn Storage) -> Self {
        let mut keys = storage.keys();
        keys.retain(|it| it.starts_with(&format!("{FORMAT}#")));
        keys.sort_unstable();
        let wins =
            keys.iter().filter_map(|key| serde_json::from_str::<Win>(&storage.get(key)?).ok());
        Self(wins.filter_map(|win| Some((win.clone(), link::parse(&win.board).ok()?))).collect())
    }

    /// Returns whether it is new.
    pub fn add(win: &Win, storage: &dyn Storage) -> Result<bool, Refused> {
        let key = format!("{FORMAT}#{}", win.board);
        let is_new = storage.get(&key).is_none();
        if is_new {
            storage.set(&key, serde_json::to_string(win).ok().as_deref())?;
        }
        Ok(is_new)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self) -> String {
        let file = File {
            format: FORMAT.into(),
            wins: self.0.iter().map(|(win, _)| win.clone()).collect(),
        };
        serde_json::to_string_pretty(&file).expect("it is plain data") + "\n"
    }

    /// Adds a file's wins to those that are stored, and returns how many are new. A damaged file adds none.
    pub fn merge(text: &str, storage: &dyn Storage) -> Result<usize, String> {
        let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| format!("it is no record of N-Pieces ({error})"))?;
        if file.format != FORMAT {
            return Err("it is a record of another release".into());
        }
        for (number, win) in (1..).zip(&file.wins) {
            let is_playable = link::weight(&win.board) < 10_000;
            if !is_playable || link::parse(&win.board).is_err() {
                return Err(format!("the board of its game {number} is damaged"));
            }
        }
        let added = file.wins.iter().map(|win| Self::add(win, storage).map(usize::from));
        added
            .sum::<Result<_, _>>()
            .map_err(|Refused| "this browser will not store all of it".into())
    }

    pub fn has_won(&self, daily: Daily, day: Day) -> bool {
        self.0
            .iter()
            .any(|(win, board)| win.day == Some(day.number()) && Daily::of(board) == Some(daily))
    }

    /// How many days in a row some puzzle was won on its own day, without a look at the answer. Today's
    /// may be yet to come.
    pub fn streak(&self, today: Day) -> usize {
        let on_time = self.0.iter().filter(|(win, _)| win.day == win.won && !win.looked);
        let days = BTreeSet::from_iter(on_time.filter_map(|(win, _)| win.day));
        let is_won = |day: &Day| days.contains(&day.number());
        let latest = Some(today).filter(is_won).or(today.before());
        std::iter::successors(latest, |it| it.before()).take_while(is_won).count()
    }

    /// For each kind that has been won: the stars first, the fewest to a row first.
    pub fn times(&self) -> Vec<Times> {
        let kinds = Piece::ALL.into_iter().rev().flat_map(|piece| {
            (1..=crate::puzzle::limits::MAX_PER_HOUSE).map(move |per| (piece, per))
        });
        let of = |(piece, per)| {
            let wins = self
                .0
                .iter()
                .filter(|(_, it)| (it.piece(), it.per_line()) == (piece, per))
                .map(|(win, _)| win);
            let mut seconds =
                Vec::from_iter(wins.clone().filter(|it| !it.looked).map(|it| it.seconds));
            seconds.sort_unstable();
            let best_and_usual = seconds.first().map(|&best| [best, seconds[seconds.len() / 2]]);
            Times { piece, per, wins: wins.count(), best_and_usual }
        };
        kinds.map(of).filter(|it| it.wins > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::saved::Memory;
    use super::*;

    /// The game of a day of January 2027, on a board that differs from day to day.
    fn win(day: u32, won: u32, seconds: u32) -> Win {
        let board = format!("v1.q{}.0g.0g", day + 3);
        Win {
            board,
            day: Some(20270100 + day),
            won: Some(20270100 + won),
            seconds,
            hints: 0,
            looked: false,
        }
    }

    fn stored(wins: &[Win]) -> Memory {
        let storage = Memory::default();
        wins.iter().for_each(|it| _ = Record::add(it, &storage));
        storage
    }

    #[test]
    fn a_streak_counts_the_days_that_were_won_in_time_up_to_yesterday_or_today() {
        let looked = Win { looked: true, ..win(8, 8, 5) };
        let record = Record::load(&stored(&[
            win(1, 1, 90),
            win(2, 4, 30),
            win(3, 3, 60),
            win(4, 4, 70),
            looked,
        ]));
        let on = |day| record.streak(Day::new(2027, 1, day).unwrap());
        assert_eq!([1, 2, 3, 4, 5, 6, 8].map(on), [1, 1, 1, 2, 2, 0, 0]);
        assert!(record.has_won(Daily::ChessQueens, Day::new(2027, 1, 2).unwrap()));
        assert!(!record.has_won(Daily::OneStar, Day::new(2027, 1, 2).unwrap()));
        assert_eq!(
            record.times(),
            [Times { piece: Piece::Queen, per: 1, wins: 5, best_and_usual: Some([30, 70]) }]
        );
    }

    #[test]
    fn a_file_adds_to_the_record_and_the_first_win_stands() {
        let file = Record::load(&stored(&[win(1, 1, 90), win(2, 2, 30)])).write();
        let other = stored(&[win(2, 3, 99), win(3, 3, 60)]);
        assert_eq!(Record::merge(&file, &other), Ok(1));
        assert_eq!(
            Record::load(&other),
            Record::load(&stored(&[win(1, 1, 90), win(2, 3, 99), win(3, 3, 60)]))
        );
    }

    #[test]
    fn a_damaged_file_is_refused_whole() {
        let file = Record::load(&stored(&[win(1, 1, 90), win(2, 2, 30)])).write();
        for text in [
            file.replace("q5", "q"),
            file.replace("record.v1", "record.v2"),
            file[..99].into(),
            String::new(),
        ] {
            let storage = Memory::default();
            assert!(
                Record::merge(&text, &storage).is_err() && Record::load(&storage).is_empty(),
                "{text}"
            );
        }
    }
}
