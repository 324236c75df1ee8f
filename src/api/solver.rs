use std::time::{Duration, Instant};

use super::answer::{columns, squares};
use super::{Count, Outcome, Problem, Puzzle, Verdict};
use crate::job::{Aggregator, Answer, Draft, Method, Question, threads};
use crate::puzzle::{self, Goal};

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
        match self.ask(Question::Solve { method: Method::Auto, seed: self.seed }, &puzzle.0) {
            Ok(Answer::Solved { placement, .. }) => Verdict::Solved(columns(&placement)),
            Ok(Answer::Impossible { reason, .. }) => {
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
        self.number(Question::COUNT, &puzzle.0)
    }

    /// Solves under any rules. A search for the most pieces always gives a placement if there is
    /// one, even if the time limit comes first.
    ///
    /// ```
    /// use npieces::{Outcome, Solver};
    ///
    /// let problem = "nrook 1x3 1 1 2 --walls --pieces max".parse()?;
    /// assert_eq!(Solver::new().solve_problem(&problem), Outcome::Solved(vec![(1, 1), (1, 3)]));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solve_problem(&self, problem: &Problem) -> Outcome {
        match self.ask(Question::Solve { method: Method::Auto, seed: self.seed }, &problem.0) {
            Ok(Answer::Solved { placement, .. }) => Outcome::Solved(squares(&placement)),
            Ok(Answer::Impossible { reason, .. }) => {
                Outcome::Impossible(reason.sentence(&problem.0))
            }
            Ok(_) => Outcome::Undecided,
            Err(aggregator) => match aggregator.draft() {
                Some(Draft::Best { placement, at_most }) if problem.0.goal() == Goal::Most => {
                    Outcome::BestFound { squares: squares(placement), at_most: *at_most }
                }
                _ => Outcome::Undecided,
            },
        }
    }

    /// Counts under any rules, as [`Self::count`] does. For [`Pieces::Most`](super::Pieces::Most) it
    /// counts the largest placements.
    ///
    /// ```
    /// let count = npieces::Solver::new().count_problem(&"nqueen 8 0 --pieces 2".parse()?);
    /// assert_eq!(count.unwrap().to_u128(), Some(1288));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn count_problem(&self, problem: &Problem) -> Option<Count> {
        self.number(Question::COUNT, &problem.0)
    }

    /// Counts once each set of solutions that the board's own symmetries map onto each other.
    ///
    /// ```
    /// let count = npieces::Solver::new().count_distinct(&"nqueen 8 0".parse()?);
    /// assert_eq!(count.unwrap().to_u128(), Some(12));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn count_distinct(&self, problem: &Problem) -> Option<Count> {
        self.number(Question::Distinct, &problem.0)
    }

    fn number(&self, question: Question, puzzle: &puzzle::Puzzle) -> Option<Count> {
        match self.ask(question, puzzle) {
            Ok(Answer::Count(count)) => Some(Count(count)),
            _ => None,
        }
    }

    fn ask(&self, question: Question, puzzle: &puzzle::Puzzle) -> Result<Answer, Aggregator> {
        let needs_draft = matches!(question, Question::Solve { .. }) && puzzle.goal() == Goal::Most;
        let request = question.about(puzzle);
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        threads::run(&request, self.threads, |aggregator| {
            deadline.is_none_or(|it| Instant::now() < it)
                || needs_draft && aggregator.draft().is_none()
        })
    }
}
