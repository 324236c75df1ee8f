use std::time::{Duration, Instant};

use super::{Count, Error, Hint, Puzzle, Verdict};
use crate::job::{
    Answer, LARGEST_PLAYED, Level, Method, Question, Recipe, Request, solve_in_time, threads,
};
use crate::puzzle::Piece;

/// Solves, counts, gives hints and makes puzzles.
///
/// Unless told otherwise, it takes every core and as long as it needs.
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

    /// Finds a solution, or proves that there is none. A search for the most pieces always gives a
    /// placement if there is one, even if the time limit comes first.
    ///
    /// ```
    /// use npieces::{Solver, Verdict};
    ///
    /// let verdict = Solver::new().solve(&"nrook 1x3 1 1 2 --walls --pieces max".parse()?);
    /// assert!(matches!(verdict, Verdict::Solved(rooks) if rooks.squares() == [(1, 1), (1, 3)]));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn solve(&self, puzzle: &Puzzle) -> Verdict {
        let has_time = self.start_clock();
        let (conclusion, _) =
            solve_in_time(&puzzle.0, Method::Auto, self.seed, self.threads, |_| has_time());
        Verdict::new(conclusion, &puzzle.0)
    }

    /// Counts the solutions. Gives `None`, and never a partial count, if the time limit comes first.
    /// For [`Pieces::Most`](super::Pieces::Most) it counts the largest placements.
    ///
    /// ```
    /// let count = npieces::Solver::new().count(&"nrook 25 0".parse()?).unwrap();
    /// assert_eq!(count.to_u128(), Some((1..=25).product()));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn count(&self, puzzle: &Puzzle) -> Option<Count> {
        self.number(&Question::COUNT.about(&puzzle.0))
    }

    /// Counts once each set of solutions that the board's own symmetries map onto each other.
    ///
    /// ```
    /// let count = npieces::Solver::new().count_distinct(&"nqueen 8 0".parse()?);
    /// assert_eq!(count.unwrap().to_u128(), Some(12));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    pub fn count_distinct(&self, puzzle: &Puzzle) -> Option<Count> {
        self.number(&Question::Distinct.about(&puzzle.0))
    }

    /// The next step for a person whose pieces are the pins, and whose crosses are the blocked squares.
    ///
    /// ```
    /// use npieces::{Hint, Solver};
    ///
    /// let hint = Solver::new().hint(&"nqueen 4 0 --pin 1,2".parse()?)?;
    /// assert!(matches!(hint, Hint::Place { square: (2, 4), .. }));
    /// # Ok::<(), npieces::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side of the board is longer than 64.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        if puzzle.size() > LARGEST_PLAYED {
            return Err(Error::new(format!("hints go up to {LARGEST_PLAYED}×{LARGEST_PLAYED}")));
        }
        Ok(match self.ask(&Question::Hint { moves: Vec::new(), known: None }.about(&puzzle.0)) {
            Some(Answer::Hint(hint)) => Hint::new(&hint, &puzzle.0),
            _ => Hint::Undecided,
        })
    }

    /// Makes a puzzle with exactly one solution, which a person can find without guessing. The seed
    /// chooses which, though a later release may give another for the same seed.
    ///
    /// ```
    /// use npieces::{Level, Piece, Solver};
    ///
    /// let puzzle = Solver::new().seed(7).generate(Piece::Star, 6, Level::Medium)?;
    /// assert_eq!(puzzle.solutions().count(), 1);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If N is not from 5 to 16, or to 12 for stars; for rooks at any level but easy, and for an expert
    /// puzzle below 8×8; or if the time limit comes first.
    pub fn generate(&self, piece: Piece, size: u32, level: Level) -> Result<Puzzle, Error> {
        self.make(Recipe::new(piece, size, level))
    }

    /// As [`Self::generate`], with so many stars in each row, column and region.
    ///
    /// ```
    /// let puzzle = npieces::Solver::new().generate_stars(9, 2, npieces::Level::Easy)?;
    /// assert_eq!(puzzle.solutions().next().unwrap().squares().len(), 18);
    /// # Ok::<(), npieces::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there is one star, or two on 9×9 to 12×12, or three on 13×13 or 14×14. Otherwise as `generate`.
    pub fn generate_stars(&self, size: u32, stars: u32, level: Level) -> Result<Puzzle, Error> {
        self.make(Recipe { piece: Piece::Star, per: stars, size, level })
    }

    fn make(&self, recipe: Recipe) -> Result<Puzzle, Error> {
        let recipe = recipe.checked().map_err(Error::new)?;
        match self.ask(&Request::Generate { recipe, seed: self.seed }) {
            Some(Answer::Puzzle(puzzle)) => Ok(Puzzle(puzzle)),
            _ => Err(Error::new("the time limit came before a puzzle")),
        }
    }

    fn number(&self, request: &Request) -> Option<Count> {
        if let Answer::Count(count) = self.ask(request)? { Some(Count(count)) } else { None }
    }

    fn ask(&self, request: &Request) -> Option<Answer> {
        let has_time = self.start_clock();
        threads::run(request, self.threads, |_| has_time()).ok()
    }

    /// Gives a function that tells whether there is time left.
    fn start_clock(&self) -> impl Fn() -> bool {
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        move || deadline.is_none_or(|it| Instant::now() < it)
    }
}
