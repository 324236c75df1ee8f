//! Games as browser storage keeps them. docs/formats.md specifies the format.
//!
//! Each board has an entry of its own, so one that is damaged or cannot be written costs no other,
//! and two tabs do not overwrite each other's puzzles.

use std::fmt::Write;

use super::{Game, Seen};
use crate::job::{Move, Sign};
use crate::notation::{command, link};
use crate::puzzle::{Puzzle, Square};

/// The version is part of every key, so a release never reads what it might misread.
const PREFIX: &str = "npieces.play.v1";

pub fn shading_key() -> String {
    format!("{PREFIX}.shading")
}

pub fn hidden_clock_key() -> String {
    format!("{PREFIX}.hidden-clock")
}

/// The entry that holds the link of the latest game that is under way.
pub fn unfinished_key() -> String {
    format!("{PREFIX}.unfinished")
}

pub fn key(puzzle: &Puzzle) -> Option<String> {
    link::write(puzzle).ok().map(|fragment| format!("{PREFIX}#{fragment}"))
}

/// The entry that says what has been seen of the board that `key` belongs to.
pub fn seen_key(key: &str) -> String {
    key.replacen('#', ".seen#", 1)
}

/// The entry with the seconds of the game that `key` belongs to.
pub fn clock_key(key: &str) -> String {
    key.replacen('#', ".clock#", 1)
}

pub fn write_seen(seen: Seen) -> Option<&'static str> {
    match seen {
        Seen::Nothing => None,
        Seen::Search => Some("search"),
        Seen::Answer => Some("answer"),
    }
}

pub fn read_seen(text: Option<&str>) -> Seen {
    let known = [Seen::Search, Seen::Answer].into_iter().find(|&it| write_seen(it) == text);
    known.unwrap_or(Seen::Nothing)
}

fn letter(sign: Sign) -> char {
    match sign {
        Sign::Piece => 'p',
        Sign::Pencil => 'x',
    }
}

/// None if there is nothing worth keeping.
pub fn write(game: &Game) -> Option<String> {
    let mut text = game.hints.to_string();
    for &Move { square: Square { row, column }, sign } in game.moves().iter() {
        _ = write!(text, " {}{},{}", letter(sign), row + 1, column + 1);
    }
    (game.hints > 0 || !game.moves().is_empty()).then_some(text)
}

/// None unless every move could have been made. Each becomes a step to undo.
pub fn read(puzzle: &Puzzle, text: &str) -> Option<Game> {
    let mut game = Game::new(puzzle.clone());
    let mut words = text.split(' ');
    game.hints = words.next()?.parse().ok()?;
    for word in words {
        let sign = [Sign::Piece, Sign::Pencil].into_iter().find(|&it| word.starts_with(letter(it)));
        let square = command::parse_pin(word.get(1..)?, puzzle.shape()).ok()?;
        if game.sign(square).is_some() || !game.step(|game| _ = game.put(square, sign)) {
            return None;
        }
    }
    Some(game)
}
