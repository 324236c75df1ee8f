//! Puts the right search to work on a question, and has its claims verified.

use super::generating::Generating;
use super::neighbour::Neighbour;
use super::ranking::Ranking;
use super::stars_per_line::StarsPerLine;
use super::{Answer, Input, Portion, Question, Report, Request, classic, general};
use crate::deduce::Grading;
use crate::generate::{Generator, MakeStarsUnique, MakeUnique, StarGenerator};
use crate::notation::{self, ReadOptions, Reading, Refusal, link};
use crate::picture;
use crate::puzzle::{Piece, Puzzle, Rules};
use crate::search::Search;

/// One portion of the work on a request.
pub struct Job(Box<dyn FnMut(u64) -> Report + Send>);

impl Job {
    /// A budget that takes about a millisecond.
    pub const SLICE: u64 = 100_000;

    pub fn new(request: &Request, portion: Portion) -> Self {
        match request {
            Request::About(puzzle, question) => Self::answering(puzzle, question, portion),
            Request::Generate { recipe, seed } => match recipe.parts() {
                (Piece::Star, size, level) => {
                    Self::plain(Generating::new(StarGenerator::new(size, level, *seed), None))
                }
                _ => Self::plain(Generating::new(Generator::new(*recipe, *seed), None)),
            },
            Request::Read { input, options } => Self::reading(input, options),
            Request::StarsPerLine(reading) => {
                Self::plain(StarsPerLine::new((**reading).clone(), ReadOptions::default()))
            }
            Request::WriteLink(puzzle) => {
                let puzzle = puzzle.clone();
                Self::at_once(move || Answer::Fragment(link::write_unlimited(&puzzle)))
            }
            Request::Link(fragment) => {
                let fragment = fragment.clone();
                Self::at_once(move || {
                    Answer::Link(link::parse(&fragment).map_err(|it| it.to_string()))
                })
            }
        }
    }

    pub(super) fn answering(puzzle: &Puzzle, question: &Question, portion: Portion) -> Self {
        match (question, puzzle.rules()) {
            (Question::Level, _) => Self::plain(Grading::new(puzzle)),
            (Question::MakeUnique(solution), _) if let Some(regions) = puzzle.regions() => {
                let search = MakeStarsUnique::new(puzzle, regions, solution);
                Self::plain(Generating::unsure(search, solution.clone()))
            }
            (Question::MakeUnique(solution), _) => Self::plain(Generating::new(
                MakeUnique::new(puzzle, solution),
                Some(solution.clone()),
            )),
            (Question::Neighbour { from, order }, _) => {
                Self::plain(Neighbour::new(puzzle, *order, from))
            }
            (Question::Rank(solution), _) => Self::plain(Ranking::new(puzzle, solution)),
            (_, Rules::Classic(classic)) => classic::job(&classic, question, portion),
            (_, Rules::General(general)) => general::job(&general, question, portion),
        }
    }

    fn reading(input: &Input, options: &ReadOptions) -> Self {
        let refusal = |cause: String| Refusal { line: None, cause }.into();
        let reading = match input {
            Input::Text(bytes) => notation::read(bytes, options),
            Input::File(_) => Err(refusal("the browser cannot open it".into())),
            Input::Picture(picture) => picture::read(picture, options.per.unwrap_or(1))
                .map(|puzzle| Reading {
                    is_per_unstated: options.per.is_none(),
                    ..Reading::new("Picture", puzzle)
                })
                .map_err(|error| refusal(error.to_string())),
        };
        match reading {
            Ok(reading) => Self::plain(StarsPerLine::new(reading, options.clone())),
            Err(error) => Self::at_once(move || Answer::Read(Err(error.clone()).into())),
        }
    }

    /// From what does about a budget of work, and reports.
    pub(super) fn of(advance: impl FnMut(u64) -> Report + Send + 'static) -> Self {
        Self(Box::new(advance))
    }

    /// The answer is worked out in the first slice.
    pub(super) fn at_once(answer: impl Fn() -> Answer + Send + 'static) -> Self {
        Self::of(move |_| Report::alone(0, 0.0, Some(answer())))
    }

    /// From a search with no portions and no progress to tell, which verifies its own answer.
    pub(super) fn plain(mut search: impl Search<Outcome: Into<Answer>> + Send + 'static) -> Self {
        Self::of(move |budget| {
            let answer = search.advance(budget).map(Into::into);
            Report::alone(search.work(), 0.0, answer)
        })
    }

    /// Takes a slice, and more for as long as `goes_on` says so. The report stands for them all.
    pub fn advance_while(&mut self, mut goes_on: impl FnMut() -> bool) -> Report {
        let mut report = self.advance(Self::SLICE);
        while !report.is_final() && goes_on() {
            report.update(self.advance(Self::SLICE));
        }
        report
    }

    /// Does about `budget` more work.
    ///
    /// # Panics
    ///
    /// If the verifier rejects what a search claims: no answer is better than a wrong one.
    pub fn advance(&mut self, budget: u64) -> Report {
        self.0(budget)
    }
}
