use std::time::{Duration, Instant};

use super::answer::columns;
use super::{Count, Puzzle, Verdict};
use crate::job::{Answer, Question, Request, threads};

/// Solves and counts. Unless told otherwise, it takes every core and as long as it needs.
///
/// The same puzzle and seed give the same answer on any machine and any number of threads.
///
/// ```
/// use std::time::Duration;
/// use npieces::{Puzzle, Solver};
///
/// let solver = Solver::new().threads(1).time_limit(Duration::from_millis(10));
/// let hopeless: Puzzle = "nqueen 30 0".parse()?;
/// assert_eq!(solver.count(&hopeless), None);
/// # Ok::<(), npieces::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    seed: u64,
    threads: Option<u32>,
    time_limit: Option<Duration>,
}

impl Solver {
    /// A solver with seed 0, a thread for each core and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed for the random choices, which may change which solution is found.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads that a long search uses, from 1 to 1,024. Other numbers are clamped.
    /// It never uses more than one for each core.
    pub fn threads(self, threads: u32) -> Self {
        Self { threads: Some(threads.clamp(1, threads::MOST)), ..self }
    }

    /// Sets how long each call may search.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Finds a solution, or proves that there is none.
    ///
    /// ```
    /// use npieces::{Solver, Verdict};
    ///
    /// let verdict = Solver::new().solve(&"nrook 2 2 1 1 1 2".parse()?);
    /// assert_eq!(verdict, Verdict::Impossible("Every square of row 1 is blocked.".into()));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solve(&self, puzzle: &Puzzle) -> Verdict {
        match self.ask(Question::Solve, puzzle) {
            Some(Answer::Solved { placement, .. }) => Verdict::Solved(columns(&placement)),
            Some(Answer::Impossible { reason, .. }) => {
                Verdict::Impossible(reason.sentence(&puzzle.0))
            }
            _ => Verdict::Undecided,
        }
    }

    /// Counts the solutions. Gives `None`, and never a partial count, if the time limit comes first.
    ///
    /// ```
    /// let count = npieces::Solver::new().count(&"nrook 25 0".parse()?).unwrap();
    /// assert_eq!(count.to_u128(), Some((1..=25).product()));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn count(&self, puzzle: &Puzzle) -> Option<Count> {
        match self.ask(Question::COUNT, puzzle)? {
            Answer::Count(count) => Some(Count(count)),
            _ => None,
        }
    }

    fn ask(&self, question: Question, puzzle: &Puzzle) -> Option<Answer> {
        let request = Request { seed: self.seed, ..Request::asking(question, puzzle.0.clone()) };
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        threads::run(&request, self.threads, |_| deadline.is_none_or(|it| Instant::now() < it)).ok()
    }
}
