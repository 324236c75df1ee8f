//! Works out how many stars a line holds, where a file or a picture does not say.
//!
//! A published puzzle has one solution, so the smallest count that gives exactly one is taken. Each try
//! stops at its second solution, or when its budget is spent.

use super::Job;
use crate::general::Model;
use crate::general::solve::ClauseLearning;
use crate::notation::{Ambiguity, Choice, ReadOptions, Reading, Subject};
use crate::puzzle::{Pins, Placement, Puzzle, Regions};
use crate::search::Search;
use crate::words::counted;

/// The work for one count, which is some tens of seconds. Only the largest boards come near it.
const EFFORT: u64 = 30_000 * Job::SLICE;

/// The same where somebody waits only for a text to be written.
const WRITING_EFFORT: u64 = 30 * Job::SLICE;

/// Gives the reading with its count settled, and a doubt unless it is unique with one star.
pub struct StarsPerLine {
    reading: Reading,
    /// Those that it was read with.
    options: ReadOptions,
    /// The puzzle with the count that is being tried. None once all have failed.
    tried: Option<Puzzle>,
    /// The search of this try, and how many solutions it has found.
    search: Option<(ClauseLearning, u32)>,
    effort: u64,
    /// The work at which this try gives up.
    deadline: u64,
    has_given_up: bool,
    work: u64,
}

impl StarsPerLine {
    pub fn new(reading: Reading, options: ReadOptions) -> Self {
        let tried = Some(reading.puzzle.clone());
        Self {
            reading,
            options,
            tried,
            search: None,
            effort: EFFORT,
            deadline: 0,
            has_given_up: false,
            work: 0,
        }
    }

    /// The reading of this puzzle, with the reason for its count and the other counts to choose.
    fn settled(&self, puzzle: Puzzle, reason: &str) -> Reading {
        let choice = |per| Choice {
            label: counted(per as usize, "star"),
            options: ReadOptions { per: Some(per), ..self.options.clone() },
            flags: format!("--per {per}"),
        };
        let others = Regions::counts_for(puzzle.shape().rows).filter(|&it| it != puzzle.per_line());
        let stars = counted(puzzle.per_line() as usize, "star");
        let question = format!(
            "The number of stars is not stated. Each line has {stars}, since {reason} exactly one solution."
        );
        let doubt = Some(Ambiguity { question, choices: others.map(choice).collect() });
        Reading { puzzle, doubt, ..self.reading.clone() }
    }

    /// Says whether the puzzle has exactly one solution, once that is known.
    fn step_try(&mut self, puzzle: &Puzzle) -> Option<bool> {
        let Some((search, solutions)) = &mut self.search else {
            let Ok(model) = Model::new(puzzle) else { return Some(false) };
            self.work += model.weight();
            self.deadline = self.work + self.effort;
            self.search = Some((ClauseLearning::new(&model), 0));
            return None;
        };
        if self.work >= self.deadline {
            self.has_given_up = true;
            return Some(false);
        }
        if search.step_within(&mut self.work)?.is_none() {
            return Some(*solutions == 1);
        }
        *solutions += 1;
        (*solutions > 1).then_some(false)
    }
}

impl Search for StarsPerLine {
    type Outcome = Reading;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Reading> {
        if !self.reading.is_per_unstated {
            return Some(self.reading.clone());
        }
        let Some(puzzle) = self.tried.clone() else {
            let reason =
                if self.has_given_up { "no number was found to give" } else { "no number gives" };
            return Some(self.settled(self.reading.puzzle.clone(), reason));
        };
        let per = puzzle.per_line();
        if self.step_try(&puzzle)? {
            return Some(if per == 1 {
                self.reading.clone()
            } else {
                self.settled(puzzle, "that gives")
            });
        }
        let next = Regions::counts_for(puzzle.shape().rows).find(|&it| it > per);
        let regions = puzzle.regions().and_then(|it| it.with_per_house(next?).ok());
        self.tried = regions.and_then(|it| puzzle.with_regions(it).ok());
        self.search = None;
        None
    }
}

/// The same in one go.
pub fn settle(reading: Reading) -> Reading {
    StarsPerLine::new(reading, ReadOptions::default())
        .advance(u64::MAX)
        .expect("each try has a budget")
}

/// What is to be written, with the knowledge whether a grid of it can leave out that a line holds one star.
pub fn subject<'a>(puzzle: &'a Puzzle, answer: Option<&'a Placement>) -> Subject<'a> {
    let is_per_evident = puzzle.regions().is_some() && puzzle.per_line() == 1 && {
        // The pieces of an answer read back as pins.
        let pinned = answer.map(|it| Pins::new(puzzle.shape(), it.squares().collect()));
        let shown =
            pinned.and_then(|pins| puzzle.with_squares(puzzle.blocked().clone(), pins).ok());
        let reading = Reading {
            is_per_unstated: true,
            ..Reading::new("", shown.unwrap_or_else(|| puzzle.clone()))
        };
        let mut search = StarsPerLine {
            effort: WRITING_EFFORT,
            ..StarsPerLine::new(reading, ReadOptions::default())
        };
        search.advance(u64::MAX).is_some_and(|it| it.puzzle.per_line() == 1) && !search.has_given_up
    };
    Subject { is_per_evident, ..Subject::new(puzzle, answer) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{self, grid};
    use crate::testing::{brute_force, star_puzzles};

    const UNIQUE_WITH_TWO: &str =
        "AAAAAAAAA ACCCBBBAA CCCCCCCCC CDDDDDDDD DDDEEEEEE DFFFFFFFF GGGGGGGGH IHHHHHHHH IIIIIIIII";

    fn read(text: &str) -> Reading {
        settle(notation::read(text.as_bytes(), &ReadOptions::default()).unwrap())
    }

    #[test]
    fn the_smallest_count_with_one_solution_is_taken_and_told() {
        let reading = read(UNIQUE_WITH_TWO);
        assert_eq!(reading.puzzle.per_line(), 2);
        assert_eq!(
            Vec::from_iter(reading.doubt.unwrap().choices.into_iter().map(|it| it.flags)),
            ["--per 1", "--per 3"]
        );
        let stated = read(&format!("1 star\n{UNIQUE_WITH_TWO}"));
        assert_eq!((stated.puzzle.per_line(), stated.doubt), (1, None));
    }

    #[test]
    fn one_star_needs_no_word_only_if_it_gives_one_solution() {
        let is_plain = |it: &Puzzle| it.per_line() == 1 && it.shape().rows <= 7;
        for puzzle in star_puzzles(300).filter(|it| is_plain(it)) {
            let reading = settle(Reading {
                is_per_unstated: true,
                ..Reading::new("", Puzzle::clone(&puzzle))
            });
            assert_eq!(reading.doubt.is_none(), brute_force(&puzzle).len() == 1);
        }
    }

    #[test]
    fn a_grid_states_one_star_exactly_if_it_would_read_back_with_more() {
        for (text, is_stated) in [(UNIQUE_WITH_TWO, true), ("AABB AABB CCDD CCDD", false)] {
            let puzzle = read(&format!("per: 1\n{text}")).puzzle;
            let written = grid::NOTATION.write(subject(&puzzle, None)).unwrap();
            assert_eq!((written.starts_with("per: 1"), read(&written).puzzle), (is_stated, puzzle));
        }
    }
}
