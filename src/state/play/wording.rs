//! The sentences of Play.

use super::kind_name;
use super::score::Score;
use super::{Advice, Play, Seen};
use crate::job::{Hint, LARGEST_PLAYED, Level, Recipe};
use crate::puzzle::{Feature, Puzzle, Sign, Tightening, Unit};
use crate::state::board::pointer::Pointer;
use crate::state::solve::{Solve, Uniqueness};
use crate::words::{counted, listed};

pub const UNSAVED: &str = "This browser will not save your moves, so a reload would lose them.";

pub const LEFT_GAME: &str = "This is no longer the puzzle that you played. Undo goes back to it.";

const ONE_SOLUTION: &str = "It has exactly one solution.";

impl Play {
    fn piece(&self) -> &'static str {
        self.game.puzzle().piece().name()
    }

    /// The one line that says what to click.
    pub fn invitation(&self, pointer: Pointer) -> String {
        let click = pointer.click();
        let puzzle = self.game.puzzle();
        let pieces = puzzle.task();
        if puzzle.supports(Feature::Regions) {
            return format!("{pieces}, none touching. {click} once for a cross, twice for a star.");
        }
        let blocks = if puzzle.rules().stops_attacks() {
            ". Walls stop attacks"
        } else if puzzle.piece().slides().is_empty() {
            ""
        } else {
            ", even across a blocked square"
        };
        match self.tool {
            _ if !self.game.is_playable() => "This board is too large to play.".into(),
            Sign::Piece => format!("Place {pieces} so that none attacks another{blocks}."),
            Sign::Pencil => {
                format!("{click} or drag to pencil out where no {} can go.", self.piece())
            }
        }
    }

    /// A verdict in a word or two, and the sentence that follows it.
    pub fn status(&self, uniqueness: Uniqueness) -> (&'static str, String) {
        let impossible = || ("No solution", self.voice().nudge(&Hint::Impossible));
        let sentence = match &self.advice {
            _ if self.upcoming.is_awaited || self.is_making_the_daily() => {
                "Making a new puzzle…".into()
            }
            _ if !self.game.is_playable() => {
                let limit =
                    format!("Play goes up to {LARGEST_PLAYED}×{LARGEST_PLAYED}. Try a new puzzle.");
                return ("Stopped", limit);
            }
            _ if self.game.is_won() => return ("Solved", self.praise()),
            Some(Advice::Nudged(Hint::Impossible)) => return impossible(),
            _ if uniqueness == Uniqueness::None => return impossible(),
            Some(Advice::Asked) => "Looking for a hint…".into(),
            Some(Advice::Nudged(hint)) => self.voice().nudge(hint),
            Some(Advice::Shown(hint, nth)) => {
                match self.slide().filter(|_| self.place_in_trial().is_some()) {
                    Some(slide) if *nth == 0 && matches!(hint, Hint::Mistake(..)) => {
                        format!("The ringed move is wrong. {}", slide.text)
                    }
                    Some(slide) => slide.text,
                    None => self.voice().summary(hint),
                }
            }
            None => self.remark(uniqueness),
        };
        ("Solving", sentence)
    }

    pub fn tally(&self) -> String {
        let placed = self.game.pieces().count();
        match self.game.target() {
            Some(target) => format!("{placed} of {}", counted(target, self.piece())),
            None => counted(placed, self.piece()),
        }
    }

    /// What the hint button will do next.
    pub fn hint_label(&self) -> &'static str {
        match &self.advice {
            _ if !self.can_hint() => "Hint",
            None | Some(Advice::Asked) => "Hint",
            Some(Advice::Nudged(_)) => "Show me",
            _ if self.place_in_trial().is_some_and(|(nth, slides)| nth + 1 < slides) => "Next",
            Some(Advice::Shown(Hint::Mistake(..), _)) => "Remove it",
            Some(Advice::Shown(..)) => "Do it",
        }
    }

    /// For the help.
    pub fn rules(&self) -> String {
        let puzzle = self.game.puzzle();
        if puzzle.regions().is_some() {
            "A cross is your own note that no star goes there. Drag to make many, or drag from one to \
             rub them out.".into()
        } else if puzzle.is_classic() {
            "Put one piece in every row and every column. Queens may not share a diagonal either."
                .into()
        } else {
            format!(
                "No two {}s may {}. A new puzzle has the plain rules.",
                self.piece(),
                puzzle.rules().ban()
            )
        }
    }

    /// What the next puzzle will ask of the player.
    pub fn level_note(&self) -> &'static str {
        let Recipe { piece, per, level, .. } = self.upcoming.recipe();
        match (piece.supports(Feature::Regions), per, level) {
            _ if !piece.supports(Feature::Levels) => {
                "These are always easy: some line has only one square left."
            }
            (.., Level::Expert) => {
                "Expert ones need you to suppose a move, and to follow it a long way."
            }
            (true, 1, Level::Easy) => {
                "In easy ones, some region or line always has one square left, or lies within another."
            }
            (true, 1, Level::Medium) => {
                "Medium ones need you to look at two or three regions at once."
            }
            (true, 1, Level::Hard) => {
                "Hard ones need you to try a move, or to look at many regions at once."
            }
            (true, _, Level::Easy) => {
                "For easy ones, it is enough to split a region or two lines into 2×2 blocks."
            }
            (true, _, Level::Medium) => {
                "Medium ones need undercounting and overcounting across a few lines."
            }
            (true, _, Level::Hard) => "Hard ones need finned counting, or a short trial.",
            (.., Level::Easy) => "In easy puzzles, some line always has only one square left.",
            (.., Level::Medium) => {
                "Medium ones need you to look one move ahead, or at a few lines at once."
            }
            (.., Level::Hard) => {
                "Hard ones need you to try a move, and to follow up to three that it forces."
            }
        }
    }

    pub fn time(&self) -> String {
        clock_time(self.score().seconds)
    }

    /// What a puzzle that is won has asked of the player.
    pub fn techniques(&self) -> Option<String> {
        let said = |name: &String| match name.as_str() {
            "last-square" => "last squares".into(),
            "blocks" => "2×2 blocks".into(),
            "squeeze" => "the squeeze".into(),
            "hall-set" => "Hall sets".into(),
            "finned-hall-set" => "finned Hall sets".into(),
            "wipeout" | "trial" => format!("{name}s"),
            "harmless" | "costly" => format!("{name} squares"),
            _ => name.replace('-', " "),
        };
        let names = self.techniques.as_ref().filter(|it| !it.is_empty())?;
        Some(format!("This puzzle called for {}.", listed(names.iter().map(said), "and")))
    }

    /// The line that a winner passes on. It gives nothing away.
    pub fn result(&self) -> String {
        let shape = self.game.puzzle().shape();
        let which = match (self.day, self.level) {
            (Some(day), _) => format!("of {day}"),
            (None, Some(level)) => format!("{shape}, {}", level.name()),
            (None, None) => shape.to_string(),
        };
        let board = self.game.puzzle();
        let kind = kind_name(board.piece(), board.per_line()).to_lowercase();
        format!("N-Pieces {kind} {which}: solved {}.", self.effort())
    }

    /// How long the game took, and with what help. A game that was saved with no clock has no time.
    fn effort(&self) -> String {
        let Score { seconds, hints: count, seen } = self.score();
        let hints = counted(count as usize, "hint");
        let look = if seen == Seen::Answer { "the answer" } else { "the search" };
        let help = match (count, seen) {
            (0, Seen::Nothing) => "without a single hint".into(),
            (_, Seen::Nothing) => format!("with {hints}"),
            (0, _) => format!("after a look at {look}"),
            _ => format!("with {hints} and a look at {look}"),
        };
        if seconds == 0 { help } else { format!("in {} {help}", self.time()) }
    }

    fn praise(&self) -> String {
        let level = self.level.map(|level| format!("{} ", level.name())).unwrap_or_default();
        let most = if self.game.most.is_some() { ", and no more fit" } else { "" };
        let (piece, effort) = (self.piece(), self.effort());
        format!("Every {piece} is in place{most}. You finished this {level}puzzle {effort}.")
    }

    /// The latest rule that the player's pieces break.
    fn broken_rule(&self) -> Option<String> {
        let puzzle = self.game.puzzle();
        let piece = self.piece();
        if let Some(&house) = self.game.overfull().first() {
            let house = self.voice().groups(&[Unit::House(house)]);
            return Some(format!("There are too many {piece}s in {house}."));
        }
        let &[earlier, later] = self.game.clashes().last()?;
        let verb = puzzle.clash(later, earlier)?.verb();
        Some(format!("The {piece} on {later} {verb} the one on {earlier}."))
    }

    fn remark(&self, uniqueness: Uniqueness) -> String {
        let is_classic = self.game.puzzle().is_classic();
        match (self.broken_rule(), self.level) {
            (Some(fault), _) if self.game.is_full() => format!("{fault} Pick one up to move it."),
            (Some(fault), _) => fault,
            (None, Some(level)) => format!(
                "{} has exactly one solution. It is {}.",
                self.day.map_or("This puzzle".into(), |day| format!("The puzzle of {day}")),
                level.promise(),
            ),
            (None, None) => match uniqueness {
                Uniqueness::One => ONE_SOLUTION.into(),
                Uniqueness::Several => "It has several solutions, and any of them will do.".into(),
                _ if is_classic => "Fill every row and every column.".into(),
                _ if self.game.target().is_none() => "How many fit is not proven yet.".into(),
                _ => format!("Find room for every {}.", self.piece()),
            },
        }
    }
}

/// `4:07`, or `1:04:07`.
pub fn clock_time(total: u32) -> String {
    let [hours, minutes, seconds] = [total / 3600, total / 60 % 60, total % 60];
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn advice_to_setter(puzzle: &Puzzle, solve: &Solve) -> String {
    let [busy, offer] = match puzzle.rules().tightening() {
        Tightening::MoveBorders => {
            ["Looking for the squares to move…", "moves squares between regions"]
        }
        Tightening::Pin => ["Looking for the pieces to pin…", "pins pieces"],
        Tightening::Block => [
            "Looking for the squares to block. On a large board this takes a while…",
            "blocks more squares",
        ],
    };
    match solve.uniqueness() {
        _ if solve.follow_up.wants_unique => busy,
        Uniqueness::None => "This board has no solution, so it makes no puzzle yet.",
        Uniqueness::One => match solve.follow_up.level.flatten() {
            Some(level) => return format!("{ONE_SOLUTION} It is {}.", level.promise()),
            None => ONE_SOLUTION,
        },
        _ => return format!("Make unique {offer}, until only the solution on show is left."),
    }
    .into()
}

/// What the link of Share as puzzle does, and what a player should be warned of.
pub fn about_puzzle_link(uniqueness: Uniqueness) -> &'static str {
    match uniqueness {
        Uniqueness::One => "It opens in Play. The link does not contain the answer.",
        Uniqueness::Several => {
            "It opens in Play with no answer on show, but has several solutions."
        }
        Uniqueness::None => {
            "It opens in Play, but this board has no solution: nobody can finish it."
        }
        Uniqueness::Unknown => "It opens in Play, but it is not known how many solutions it has.",
    }
}
