//! One search on its own, which tells every event: for a lesson, or for a `--method` of the textbook.

use crate::classic::solve::{Board, Watched as OwnSearch};
use crate::general::Model;
use crate::puzzle::{Family, Puzzle, Reason, Square};
use crate::search::{Ending, Observer, Tuning, Verdict};
use crate::textbook::{
    Backtrack, ForwardChecking, HillClimb, MinConflicts, RowOrder, Runs, Settings,
};
use crate::verify::{check_placement, check_reason, insist};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Backtrack,
    Forward(RowOrder),
    HillClimb,
    MinConflicts,
    Smart,
    Local,
    Chains,
}

impl Strategy {
    /// The textbook's come first, and then Solve's own.
    pub const ALL: [Self; 8] = [
        Self::Backtrack,
        Self::Forward(RowOrder::Top),
        Self::Forward(RowOrder::Fewest),
        Self::HillClimb,
        Self::MinConflicts,
        Self::Smart,
        Self::Local,
        Self::Chains,
    ];

    pub fn suits(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Smart | Self::Local => puzzle.is_classic() && puzzle.piece().has_diagonals(),
            Self::Chains => puzzle.is_classic() && !puzzle.piece().has_diagonals(),
            _ => puzzle.has_one_to_a_row(),
        }
    }

    /// Why no search suits a puzzle, as the end of a sentence.
    pub fn obstacle(puzzle: &Puzzle) -> Option<String> {
        let piece = puzzle.piece().name();
        let rows = counted(puzzle.shape().rows as usize, "row");
        let cause = match puzzle.piece_count() {
            _ if puzzle.has_one_to_a_row() => return None,
            _ if puzzle.is_walled() && puzzle.rules().has_one_to_a_line() => {
                "walls let a row hold several".into()
            }
            _ if !puzzle.rules().has_one_to_a_line() => "here a row may hold several".into(),
            Some(count) => format!("this board has {rows} for {}", counted(count, piece)),
            None => "here their number is not fixed".into(),
        };
        Some(format!("needs one {piece} to each row, but {cause}"))
    }

    pub fn is_of_textbook(self) -> bool {
        !matches!(self, Self::Smart | Self::Local | Self::Chains)
    }

    /// Whether it starts with a piece in every row, and only moves them.
    pub fn takes_a_start(self) -> bool {
        matches!(self, Self::HillClimb | Self::MinConflicts)
    }

    pub fn is_depth_first(self) -> bool {
        self.can_find_all() || self == Self::Smart
    }

    pub fn can_find_all(self) -> bool {
        matches!(self, Self::Backtrack | Self::Forward(_))
    }
}

/// A copy goes on exactly as the original would.
#[derive(Clone)]
pub struct Watched {
    puzzle: Puzzle,
    search: Search,
    start: Vec<Square>,
}

#[derive(Clone)]
enum Search {
    Refuted(Reason),
    Backtrack(Backtrack),
    Forward(ForwardChecking),
    HillClimb(HillClimb),
    MinConflicts(MinConflicts),
    Own(OwnSearch),
}

impl Watched {
    /// The strategy must suit the puzzle.
    pub fn new(
        puzzle: &Puzzle,
        strategy: Strategy,
        settings: &Settings,
        observer: &mut impl Observer,
    ) -> Self {
        let (search, start) = begin(puzzle, strategy, settings, observer)
            .unwrap_or_else(|reason| (Search::Refuted(reason), Vec::new()));
        Self { puzzle: puzzle.clone(), search, start }
    }

    /// The pieces, besides the pins, that stand before the first event.
    pub fn start(&self) -> &[Square] {
        &self.start
    }

    /// In units of roughly ten nanoseconds.
    pub fn work(&self) -> u64 {
        match &self.search {
            Search::Refuted(_) => 0,
            Search::Backtrack(search) => search.work,
            Search::Forward(search) => search.work,
            Search::HillClimb(search) => search.work,
            Search::MinConflicts(search) => search.work,
            Search::Own(search) => search.work(),
        }
    }

    /// A step may tell any number of events. The verifier has passed the ending.
    pub fn step(&mut self, observer: &mut impl Observer) -> Option<Ending> {
        let ending = match &mut self.search {
            Search::Refuted(reason) => Ending::Decided(Verdict::Impossible(reason.clone())),
            Search::Backtrack(search) => search.step(observer)?,
            Search::Forward(search) => search.step(observer)?,
            Search::HillClimb(search) => search.step(observer)?,
            Search::MinConflicts(search) => search.step(observer)?,
            Search::Own(search) => search.step(observer)?,
        };
        match &ending {
            Ending::Decided(Verdict::Solved(it)) => insist(check_placement(&self.puzzle, it)),
            Ending::Decided(Verdict::Impossible(it)) => insist(check_reason(&self.puzzle, it)),
            Ending::FoundAll(_) | Ending::GaveUp => {}
        }
        Some(ending)
    }
}

fn begin(
    puzzle: &Puzzle,
    strategy: Strategy,
    settings: &Settings,
    observer: &mut impl Observer,
) -> Result<(Search, Vec<Square>), Reason> {
    let board = match puzzle.family() {
        Family::Classic(classic) => Some(Board::new(&classic, Tuning::Release)?),
        Family::General(general) => Model::new(&general).map(|_| None)?,
    };
    let board = || board.expect("our own searches suit only classic boards");
    let mut start = Vec::new();
    let mut runs = || Runs::new(puzzle, settings).inspect(|runs| start = runs.pieces());
    let search = match strategy {
        Strategy::Backtrack => Search::Backtrack(Backtrack::new(puzzle, settings)),
        Strategy::Forward(order) => Search::Forward(ForwardChecking::new(puzzle, order, settings)),
        Strategy::HillClimb => Search::HillClimb(HillClimb::new(runs()?, settings.sideways)),
        Strategy::MinConflicts => Search::MinConflicts(MinConflicts::new(runs()?)),
        Strategy::Smart => Search::Own(OwnSearch::smart(board(), observer)),
        Strategy::Local => Search::Own(OwnSearch::local(board())),
        Strategy::Chains => Search::Own(OwnSearch::chains(board(), observer)),
    };
    Ok((search, start))
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::classic::solve::Solver;
    use crate::search::Silent;
    use crate::testing::{brute_force, small_puzzles};

    fn run(puzzle: &Puzzle, strategy: Strategy, observer: &mut impl Observer) -> Ending {
        let mut search = Watched::new(puzzle, strategy, &Settings::default(), observer);
        std::iter::repeat_with(|| search.step(observer)).flatten().next().unwrap()
    }

    #[test]
    fn recording_changes_nothing() {
        for puzzle in small_puzzles(600, 11) {
            for strategy in [Strategy::Smart, Strategy::Local, Strategy::Chains] {
                if strategy.suits(&puzzle) {
                    let recorded = run(&puzzle, strategy, &mut VecDeque::new());
                    assert_eq!(recorded, run(&puzzle, strategy, &mut Silent), "{puzzle:?}");
                }
            }
        }
    }

    #[test]
    fn a_watched_search_ends_on_what_the_solver_answers() {
        for puzzle in small_puzzles(1000, 8) {
            let answer = Solver::whole(&puzzle, 0, Tuning::Release).advance(u64::MAX).unwrap();
            let solutions = brute_force(&puzzle);
            for strategy in Strategy::ALL.into_iter().filter(|it| it.suits(&puzzle)) {
                let is_right = match (strategy, run(&puzzle, strategy, &mut VecDeque::new())) {
                    (Strategy::Chains, Ending::Decided(verdict)) => verdict == answer,
                    (Strategy::Backtrack, Ending::Decided(Verdict::Solved(it))) => {
                        it == solutions[0]
                    }
                    (_, Ending::Decided(Verdict::Solved(it))) => solutions.contains(&it),
                    (_, Ending::Decided(Verdict::Impossible(_))) => solutions.is_empty(),
                    (_, Ending::GaveUp) => strategy == Strategy::Local || strategy.takes_a_start(),
                    (_, Ending::FoundAll(_)) => false,
                };
                assert!(is_right, "{strategy:?} on {puzzle:?}");
            }
        }
    }
}
