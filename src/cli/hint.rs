//! The `hint` verb.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::arguments::Arguments;
use super::output::{from_one, print, print_json};
use super::run::Clock;
use super::status::{Error, Status, tell};
use crate::job::{Answer, Hint, LARGEST_PLAYED, Question, Voice};
use crate::puzzle::{Feature, Move, Placement, Puzzle, Sign, Step};

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    text: String,
    place: Vec<[u32; 2]>,
    rule_out: Vec<[u32; 2]>,
    follows: usize,
    /// A sentence for each move of a trial, indented for each supposition that is open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trial: Vec<String>,
}

pub fn hint(puzzle: &Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    if puzzle.shape().longest() > LARGEST_PLAYED {
        return Err(Error::Input(format!("hints go up to {LARGEST_PLAYED}×{LARGEST_PLAYED}")));
    }
    let mut walk =
        Hints { puzzle, arguments, clock: Clock::start(arguments.time_limit), steps: Vec::new() };
    let (status, name, remark) = match walk.ask(Question::SOLVE, puzzle) {
        Some(Answer::Solved { placement, .. }) => match walk.take_steps(&placement)? {
            Some(true) => (Status::Answered, "solved", Some("Solved.")),
            Some(false) => (Status::Answered, "hinted", None),
            None => UNDECIDED,
        },
        Some(_) => {
            walk.find_mistake()?;
            (Status::Impossible, "impossible", Some("No solution."))
        }
        None => UNDECIDED,
    };
    if arguments.json {
        print_json(&json!({ "status": name, "steps": walk.steps }), arguments)?;
    } else if let Some(remark) = remark {
        print(|out| writeln!(out, "{remark}"))?;
    }
    if status == Status::Undecided {
        tell("Undecided: the time limit came first.");
    }
    Ok(status)
}

const UNDECIDED: (Status, &str, Option<&str>) = (Status::Undecided, "undecided", None);

struct Hints<'a> {
    puzzle: &'a Puzzle,
    arguments: &'a Arguments,
    /// One for all the steps.
    clock: Clock,
    steps: Vec<JsonStep>,
}

impl Hints<'_> {
    fn ask(&mut self, question: Question, puzzle: &Puzzle) -> Option<Answer> {
        self.clock.run(&question.about(puzzle), self.arguments.threads).ok()
    }

    /// Tells whether the board is finished, unless the time limit comes first.
    fn take_steps(&mut self, solution: &Placement) -> Result<Option<bool>, Error> {
        let puzzle = self.puzzle.with_as_many_as(solution);
        let mut moves = Vec::new();
        loop {
            let question = Question::Hint { moves: moves.clone(), known: Some(solution.clone()) };
            let Some(Answer::Hint(hint)) = self.ask(question, &puzzle) else { return Ok(None) };
            let (squares, Some(sign)) = hint.consequence() else { return Ok(Some(true)) };
            self.add(&hint)?;
            moves.extend(squares.into_iter().map(|square| Move { square, sign }));
            if !self.arguments.all {
                return Ok(Some(false));
            }
        }
    }

    /// Takes the pins as moves, and on a board of stars the blocked squares too. Other boards have those
    /// from the start. There is no mistake if the board has no solution even without them.
    fn find_mistake(&mut self) -> Result<(), Error> {
        let bare =
            self.puzzle.without_pins().with_opened(|_| self.puzzle.supports(Feature::Regions));
        let pieces = self.puzzle.pins().iter().map(|square| Move { square, sign: Sign::Piece });
        let crosses = self.puzzle.blocked().iter().filter(|&it| !bare.blocked().contains(it));
        let moves =
            Vec::from_iter(pieces.chain(crosses.map(|square| Move { square, sign: Sign::Pencil })));
        match (!moves.is_empty()).then(|| self.ask(Question::Hint { moves, known: None }, &bare)) {
            Some(Some(Answer::Hint(mistake @ Hint::Mistake(..)))) => self.add(&mistake),
            _ => Ok(()),
        }
    }

    /// Text is printed at once, since a large board takes a while.
    fn add(&mut self, hint: &Hint) -> Result<(), Error> {
        let step = JsonStep::new(hint, Voice::plain(self.puzzle));
        if !self.arguments.json {
            let number = if self.arguments.all {
                format!("{}. ", self.steps.len() + 1)
            } else {
                String::new()
            };
            print(|out| {
                writeln!(out, "{number}{}", step.text)?;
                step.trial.iter().try_for_each(|line| writeln!(out, "    {line}"))
            })?;
        }
        self.steps.push(step);
        Ok(())
    }
}

impl JsonStep {
    fn new(hint: &Hint, voice: Voice) -> Self {
        let (squares, sign) = hint.consequence();
        let (technique, sign) = match hint {
            Hint::Mistake(wrong, _) => ("mistake", Some(wrong.sign.opposite())),
            _ => (hint.step().map_or("guess", Step::technique_name), sign),
        };
        let with = |wanted| {
            squares.iter().filter(|_| sign == Some(wanted)).map(|&it| from_one(it)).collect()
        };
        let slides = hint
            .step()
            .filter(|it| it.follows() > 0)
            .map(|it| voice.slides(it))
            .unwrap_or_default();
        Self {
            technique,
            text: voice.summary(hint),
            place: with(Sign::Piece),
            rule_out: with(Sign::Pencil),
            follows: hint.step().map_or(0, Step::follows),
            trial: slides.into_iter().map(|it| "  ".repeat(it.depth) + &it.text).collect(),
        }
    }
}
