//! The flags that choose a search, and which of them go together.

use clap::ValueEnum;

use super::values::{ORDERS, Verb, columns, one_of};
use crate::job::{Method, RowOrder, Runs, Settings, Strategy};
use crate::puzzle::{Placement, Puzzle};
use crate::words::grouped;

/// Forward checking keeps every square in memory, and hill climbing rates them all for each move.
const MOST_ROWS_BY_SQUARE: u32 = 2_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Name {
    Auto,
    Backtrack,
    Forward,
    HillClimb,
    MinConflicts,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The search")]
pub struct SearchFlags {
    /// The fastest search for the board, or one of the textbook's
    #[arg(long, default_value = "auto", value_enum)]
    method: Name,

    /// forward: take the rows from the top, or the one with the fewest squares left [default: top]
    #[arg(long, value_parser = one_of(ORDERS))]
    order: Option<RowOrder>,

    /// hill-climb: the most sideways moves in a row [default: 0]
    #[arg(long, value_name = "K")]
    sideways: Option<u32>,

    /// hill-climb, min-conflicts: how often to start again before giving up [default: 0]
    #[arg(long, value_name = "K")]
    restarts: Option<u32>,

    /// hill-climb, min-conflicts: the column of each row's piece at the start [default: at random]
    #[arg(long, value_name = "C,C,…", value_parser = columns)]
    start: Option<Placement>,

    /// solve: also print what the search did, and how long it took
    #[arg(long)]
    pub stats: bool,
}

impl SearchFlags {
    pub fn name(&self) -> &'static str {
        self.method.text()
    }

    /// Refuses a flag that belongs to another method, and a method that belongs to another verb.
    pub fn check(&self, verb: Verb) -> Result<(), String> {
        let local = &[Name::HillClimb, Name::MinConflicts];
        let owners: [(_, _, &[Name]); 4] = [
            ("--order", self.order.is_some(), &[Name::Forward]),
            ("--sideways", self.sideways.is_some(), &[Name::HillClimb]),
            ("--restarts", self.restarts.is_some(), local),
            ("--start", self.start.is_some(), local),
        ];
        for (flag, is_given, owners) in owners {
            if is_given && !owners.contains(&self.method) {
                let owners = Vec::from_iter(owners.iter().map(|it| it.text())).join(" or ");
                return Err(format!(
                    "{flag} goes only with --method {owners}, not {}",
                    self.name()
                ));
            }
        }
        if verb != Verb::Solve && !matches!(self.method, Name::Auto | Name::Backtrack) {
            return Err(format!("--method {} goes only with the verb solve", self.name()));
        }
        Ok(())
    }

    /// What the solver is asked for, where no search of the textbook runs in its place.
    pub fn solver_method(&self) -> Method {
        if self.method == Name::Auto { Method::Auto } else { Method::Backtrack }
    }

    /// The solver's own backtracking takes any rules, but looks for plain reasons first and matches
    /// rooks. So the figures of `--stats` come from the textbook's, which a trace by hand matches.
    pub fn textbook(&self, puzzle: &Puzzle) -> Result<Option<Strategy>, String> {
        let strategy = match self.method {
            Name::Backtrack if self.stats && puzzle.has_one_to_a_row() => Strategy::Backtrack,
            Name::Auto | Name::Backtrack => return Ok(None),
            Name::Forward => Strategy::Forward(self.order.unwrap_or_default()),
            Name::HillClimb => Strategy::HillClimb,
            Name::MinConflicts => Strategy::MinConflicts,
        };
        if let Some(obstacle) = Strategy::obstacle(puzzle) {
            return Err(format!("--method {} {obstacle}", self.name()));
        }
        let is_by_square = matches!(self.method, Name::Forward | Name::HillClimb);
        if is_by_square && puzzle.shape().rows > MOST_ROWS_BY_SQUARE {
            let most = grouped(MOST_ROWS_BY_SQUARE);
            return Err(format!("--method {} takes at most {most} rows", self.name()));
        }
        Ok(Some(strategy))
    }

    pub fn settings(&self, puzzle: &Puzzle, seed: u64) -> Result<Settings, String> {
        if let Some(start) = &self.start {
            Runs::check_start(puzzle, start).map_err(|cause| format!("--start {cause}"))?;
        }
        Ok(Settings {
            finds_all: false,
            sideways: self.sideways.unwrap_or(0),
            restarts: self.restarts.unwrap_or(0),
            start: self.start.clone().unwrap_or_default(),
            seed,
        })
    }
}

impl Name {
    fn text(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Forward => "forward",
            Self::HillClimb => "hill-climb",
            Self::MinConflicts => "min-conflicts",
        }
    }
}
