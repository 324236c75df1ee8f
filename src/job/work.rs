//! Puts the right search to work on a question, and has its claims verified.

use super::generating::Generating;
use super::neighbour::Neighbour;
use super::pictures::read_picture;
use super::ranking::Ranking;
use super::stars_per_line::StarsPerLine;
use super::{
    Answer, Hint, Input, Job, Method, Portion, Proving, Question, Report, Request, classic,
    distinct, general,
};
use crate::deduce::{Grading, HintSearch, Techniques, WalkthroughSearch};
use crate::general::{Model, Solver};
use crate::generate::{Generator, MakeStarsUnique, MakeUnique, StarGenerator};
use crate::notation::{self, ReadOptions, Refusal, link};
use crate::puzzle::{Family, Feature, Goal, Placement, Puzzle};
use crate::search::{Search, Tuning, Verdict};

impl Job {
    pub fn new(request: &Request, portion: Portion) -> Self {
        match request {
            Request::About(puzzle, question) => {
                Self::answering(puzzle, question, portion, Tuning::Release)
            }
            Request::Generate { recipe, seed } if recipe.piece.supports(Feature::Regions) => {
                let mut generating = Generating::new(StarGenerator::new(*recipe, *seed), None);
                Self::of(move |budget| {
                    let answer = generating.advance(budget);
                    Report::alone(generating.work(), generating.search.fraction(), answer)
                })
            }
            Request::Generate { recipe, seed } => {
                Self::plain(Generating::new(Generator::new(*recipe, *seed), None))
            }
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

    pub(super) fn answering(
        puzzle: &Puzzle,
        question: &Question,
        portion: Portion,
        tuning: Tuning,
    ) -> Self {
        match (question, puzzle.family()) {
            (Question::MakeUnique(solution), _) if let Some(regions) = puzzle.regions() => {
                let search = MakeStarsUnique::new(puzzle, regions, solution);
                Self::plain(Generating::new(search, Some(solution.clone())))
            }
            (Question::MakeUnique(solution), _) => Self::plain(Generating::new(
                MakeUnique::new(puzzle, solution),
                Some(solution.clone()),
            )),
            (Question::Neighbour { from, order, is_distinct }, _) => {
                Self::plain(Neighbour::new(puzzle, *order, from, *is_distinct, tuning))
            }
            (Question::WhyNoMore(most), _) => match puzzle.with_one_more_than(*most) {
                Some(fuller) => Self::answering(&fuller, &Question::SOLVE, portion, tuning),
                None => Self::at_once(|| Answer::OutOfReach),
            },
            (Question::Walkthrough, _) => match WalkthroughSearch::new(puzzle) {
                Some(search) => Self::plain(search),
                None => Self::at_once(|| Answer::Walkthrough(None)),
            },
            (Question::Prove(reason), _) => Proving::new(puzzle, reason).into_job(),
            (Question::Rank(solution), _) => Self::plain(Ranking::new(puzzle, solution)),
            (
                Question::Count { .. }
                | Question::Distinct
                | Question::Heat
                | Question::Hint { .. }
                | Question::Level,
                _,
            ) if puzzle.goal() == Goal::Most
                && let Ok(model) = Model::new(puzzle)
                && !model.squares.is_empty() =>
            {
                let (puzzle, question) = (puzzle.clone(), question.clone());
                Self::after_the_most(model.tuned(tuning), move |most| {
                    Self::answering(&puzzle.with_as_many_as(most), &question, portion, tuning)
                })
            }
            (Question::Hint { moves, known }, _) => match Model::new(puzzle) {
                Ok(model) => Self::plain(HintSearch::new(
                    puzzle,
                    model.tuned(tuning).into(),
                    puzzle.pieces_or_pins(),
                    moves,
                    known.as_ref(),
                )),
                Err(_) => Self::at_once(|| Hint::Impossible.into()),
            },
            (Question::Techniques(solution), _) => Self::plain(Techniques::new(puzzle, solution)),
            (Question::Level, _) => Self::plain(Grading::new(puzzle)),
            (Question::Distinct, _) => distinct::job(
                puzzle,
                Self::answering(puzzle, &Question::COUNT, Portion::WHOLE, tuning),
            ),
            (_, Family::Classic(classic)) => classic::job(&classic, question, portion, tuning),
            (_, Family::General(general)) => general::job(&general, question, tuning),
        }
    }

    /// Finds how many pieces fit, and then starts the job for that many. That may be a classic puzzle.
    fn after_the_most(model: Model, start: impl Fn(&Placement) -> Self + Send + 'static) -> Self {
        let mut solver = Solver::new(model.into(), None, Method::Auto, 0);
        let mut then: Option<Self> = None;
        Self::of(move |budget| {
            if let Some(job) = &mut then {
                let mut report = job.advance(budget);
                report.progress.work += solver.work();
                return report;
            }
            if let Some(Verdict::Solved(most)) = solver.advance(budget) {
                then = Some(start(&most));
            }
            Report::alone(solver.work(), 0.0, None)
        })
    }

    fn reading(input: &Input, options: &ReadOptions) -> Self {
        let refusal = |cause: String| Refusal { line: None, cause }.into();
        let reading = match input {
            Input::Text(bytes) => notation::read(bytes, options),
            Input::File(_) => Err(refusal("the browser cannot open it".into())),
            Input::Picture(picture) => read_picture(picture, options),
        };
        match reading {
            Ok(reading) => Self::plain(StarsPerLine::new(reading, options.clone())),
            Err(error) => Self::at_once(move || Answer::Read(Err(error.clone()).into())),
        }
    }
}
