//! Games as the browser's `localStorage` keeps them. Every later release must read these.
//!
//! Each board has entries of its own, so one that is damaged or cannot be written costs no other,
//! and two tabs do not overwrite each other's puzzles. An entry that cannot be read is ignored, and the next
//! move on its board replaces it. A key is `npieces.play.v1`, a suffix, `#` and the board's plain link.
//!
//! | Suffix | Value |
//! | --- | --- |
//! | None | The hints taken, then the moves: `2 p1,2 x3,3` is two hints, a piece and a pencil mark. |
//! | `.clock` | The seconds played |
//! | `.seen` | `answer` after a look at Solve, or `search` after one at Watch |
//! | `.result` | The seconds, the hints and what was seen at the first win: `95 2` or `95 2 answer` |
//! | `.day` | The day whose puzzle it is: `20270131` |
//! | `.hint` | The moves of the latest hint, so that it is counted once. `-1,2` takes a sign away. |
//! | `.cleared` | The moves from before Start over, so that it can be undone |
//!
//! The keys of the options below hold `on`, or are absent.

use std::rc::Rc;

use super::game::Game;
use super::score::{Score, Seen};
use crate::notation::{command, link};
use crate::puzzle::{Move, Puzzle, Sign, Square};

/// Texts under keys, which outlast the page.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    fn keys(&self) -> Vec<String>;

    /// With no text, it removes the entry.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;
}

/// The storage is full or forbidden.
#[derive(Debug)]
pub struct Refused;

// The version is part of every key, so a release never reads what it might misread.
const PREFIX: &str = "npieces.play.v1";
pub const SHADING: &str = "npieces.play.v1.shading";
pub const LETTERS: &str = "npieces.play.v1.letters";
pub const HIDDEN_CLOCK: &str = "npieces.play.v1.hidden-clock";
/// Holds the link of the latest game that is under way.
pub const UNFINISHED: &str = "npieces.play.v1.unfinished";

/// The texts of one game's entries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGame {
    /// The number of hints, and then the moves.
    pub moves: Option<String>,
    /// The seconds. Every board that has been opened in Play has this entry.
    pub clock: Option<String>,
    pub seen: Option<String>,
    /// The score with which it was first won.
    pub result: Option<String>,
    pub day: Option<String>,
    /// What the latest hint led to.
    pub hint: Option<String>,
    /// The moves that were on the board before it was last emptied.
    pub cleared: Option<String>,
}

impl SavedGame {
    /// Each entry, with what follows the prefix in its key.
    fn entries(&mut self) -> [(&'static str, &mut Option<String>); 7] {
        [
            ("", &mut self.moves),
            (".clock", &mut self.clock),
            (".seen", &mut self.seen),
            (".result", &mut self.result),
            (".day", &mut self.day),
            (".hint", &mut self.hint),
            (".cleared", &mut self.cleared),
        ]
    }

    pub fn load(puzzle: &Puzzle, storage: &dyn Storage) -> Self {
        let mut saved = Self::default();
        if let Ok(fragment) = link::write(puzzle) {
            for (name, text) in saved.entries() {
                *text = storage.get(&format!("{PREFIX}{name}#{fragment}"));
            }
        }
        saved
    }

    /// Writes only what has changed here, so that another tab's moves are not written over.
    pub fn store(
        mut self,
        mut before: Self,
        puzzle: &Puzzle,
        storage: &dyn Storage,
    ) -> Result<(), Refused> {
        let fragment = link::write(puzzle).map_err(|_| Refused)?;
        for ((name, text), (_, former)) in self.entries().into_iter().zip(before.entries()) {
            if text != former {
                storage.set(&format!("{PREFIX}{name}#{fragment}"), text.as_deref())?;
            }
        }
        Ok(())
    }

    /// None unless every move could have been made. Each becomes a step to undo, and so does Start over.
    pub fn game(&self, puzzle: &Puzzle) -> Option<Game> {
        let mut game = Game::new(puzzle.clone());
        if let Some(cleared) = &self.cleared {
            // Those that are damaged cost only their steps to undo.
            _ = replay(&mut game, cleared.split(' '));
            game.step(Game::clear);
        }
        if let Some(moves) = &self.moves {
            let mut words = moves.split(' ');
            game.hints = words.next()?.parse().ok()?;
            replay(&mut game, words)?;
        }
        Some(game)
    }
}

fn replay<'a>(game: &mut Game, words: impl Iterator<Item = &'a str>) -> Option<()> {
    for word in words {
        let sign = [Sign::Piece, Sign::Pencil].into_iter().find(|&it| word.starts_with(letter(it)));
        let square = command::parse_pin(word.get(1..)?, game.puzzle().shape()).ok()?;
        if game.sign(square).is_some() || !game.step(|game| _ = game.put(square, sign)) {
            return None;
        }
    }
    Some(())
}

fn letter(sign: Sign) -> char {
    match sign {
        Sign::Piece => 'p',
        Sign::Pencil => 'x',
    }
}

fn write_square(Square { row, column }: Square) -> String {
    format!("{},{}", row + 1, column + 1)
}

fn words(moves: &Rc<[Move]>) -> impl Iterator<Item = String> {
    moves.iter().map(|it| format!("{}{}", letter(it.sign), write_square(it.square)))
}

/// None if there is nothing worth keeping.
pub fn write_moves(game: &Game) -> Option<String> {
    let words = Vec::from_iter([game.hints.to_string()].into_iter().chain(words(game.moves())));
    (game.hints > 0 || !game.moves().is_empty()).then(|| words.join(" "))
}

pub fn write_cleared(game: &Game) -> Option<String> {
    game.cleared().map(|moves| Vec::from_iter(words(moves)).join(" "))
}

/// The moves that a hint leads to. A `-` takes a sign away.
pub fn write_hint(squares: &[Square], sign: Option<Sign>) -> String {
    let word = |&square| format!("{}{}", sign.map_or('-', letter), write_square(square));
    Vec::from_iter(squares.iter().map(word)).join(" ")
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

/// As in `95 2` or `95 2 answer`.
pub fn write_score(Score { seconds, hints, seen }: Score) -> String {
    let seen = write_seen(seen).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{seconds} {hints}{seen}")
}

pub fn read_score(text: &str) -> Option<Score> {
    let mut words = text.split(' ');
    let (seconds, hints) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(Score { seconds, hints, seen: read_seen(words.next()) })
}

#[cfg(test)]
pub type Memory = std::cell::RefCell<std::collections::BTreeMap<String, String>>;

#[cfg(test)]
impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.borrow().get(key).cloned()
    }

    fn keys(&self) -> Vec<String> {
        self.borrow().keys().cloned().collect()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.borrow_mut().insert(key.into(), text.into()),
            None => self.borrow_mut().remove(key),
        };
        Ok(())
    }
}
