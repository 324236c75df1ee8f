//! The `explain` verb.

use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Columns, from_one, print, print_json};
use super::run::Clock;
use super::status::{Error, Status, tell};
use crate::job::{Answer, LARGEST_PLAYED, Level, Order, Question};
use crate::puzzle::{Axis, Explanation, Goal, Placement, Puzzle, Reason, Square, Unblock, Unit};

#[derive(Default, Serialize)]
struct Json<'a> {
    status: &'static str,
    reason: Option<JsonReason>,
    unblock: Option<JsonSquares>,
    most: Option<JsonSquares>,
    /// A solution, once the squares of `unblock` are open.
    columns: Option<Columns<'a>>,
    /// The same off the classic boards, where `columns` is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<[u32; 2]>>,
    /// Whether a solved board has only the one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
    /// Of a board with one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    /// Where the goal is the most pieces, why one more does not fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_more: Option<String>,
}

#[derive(Serialize)]
struct JsonReason {
    kind: &'static str,
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// The two ends of each.
    #[serde(skip_serializing_if = "Option::is_none")]
    stretches: Option<Vec<[[u32; 2]; 2]>>,
    /// The squares of each block of kings, or of each pair of knights.
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<Vec<[u32; 2]>>>,
    proven: bool,
    text: String,
}

#[derive(Serialize)]
struct JsonSquares {
    squares: Option<Vec<[u32; 2]>>,
    proven: bool,
}

pub fn explain(puzzle: Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let mut clock = Clock::start(arguments.time_limit);
    let request =
        Question::Solve { method: arguments.search.solver_method(), seed: arguments.seed }
            .about(&puzzle);
    match clock.run(&request, arguments.threads).ok() {
        Some(Answer::Solved { placement, .. }) => {
            let (unique, level) = uniqueness(&puzzle, &placement, &mut clock);
            let sentence = match (unique, level) {
                (_, Some(level)) => format!("There is exactly one solution. It is {}.", level.promise()),
                (Some(true), None) => "There is exactly one solution.".into(),
                (Some(false), None) => "There is more than one solution.".into(),
                (None, None) => "There is a solution. The time limit came before it was known whether there are others.".into(),
            };
            let question = Question::WhyNoMore(placement.len()).about(&puzzle);
            let ceiling = (puzzle.goal() == Goal::Most)
                .then(|| clock.run(&question, arguments.threads).ok())
                .flatten();
            let no_more = ceiling.map(|it| it.why_no_more(&puzzle, placement.len()));
            let sentence =
                no_more.iter().fold(sentence, |first, second| format!("{first}\n{second}"));
            let json = Json {
                no_more,
                unique,
                level: level.map(Level::name),
                ..Json::solved(&placement, &puzzle)
            };
            if arguments.json {
                print_json(&json, arguments)?
            } else {
                print(|out| writeln!(out, "{sentence}"))?
            }
            Ok(Status::Answered)
        }
        Some(Answer::Impossible { reason, .. }) => {
            if !arguments.json {
                print(|out| writeln!(out, "No solution."))?;
            }
            // A time limit takes the place of the usual effort.
            let question = match arguments.time_limit {
                Some(_) => Question::Explain { reason, effort: u64::MAX, seed: arguments.seed },
                None => Question::explain(reason, arguments.seed),
            };
            let explanation = clock.explain(&question.about(&puzzle), |_| false);
            let Explanation { why, unblock, most } = &explanation;
            if arguments.json {
                print_json(&Json::impossible(&explanation, &puzzle), arguments)?;
            } else {
                print(|out| {
                    writeln!(out, "{}\n{unblock}\n{most}", why.sentences(&puzzle))?;
                    let arithmetic = why.reason.arithmetic(&puzzle);
                    arithmetic.iter().try_for_each(|sentence| writeln!(out, "{sentence}"))
                })?;
            }
            Ok(Status::Impossible)
        }
        _ => {
            tell(match puzzle.piece_count() {
                Some(_) => "Undecided: the time limit came first. There may still be a solution.",
                None => "Undecided: the time limit came before it was proven how many pieces fit.",
            });
            if arguments.json {
                print_json(&Json { status: "undecided", ..Json::default() }, arguments)?;
            }
            Ok(Status::Undecided)
        }
    }
}

/// Whether the solution is the only one, and if so the puzzle's level, as far as there is time to tell.
fn uniqueness(
    puzzle: &Puzzle,
    solution: &Placement,
    clock: &mut Clock,
) -> (Option<bool>, Option<Level>) {
    let puzzle = &puzzle.with_as_many_as(solution);
    let mut ask = |question: Question| clock.run(&question.about(puzzle), Some(1)).ok();
    if puzzle.shape().longest() <= LARGEST_PLAYED {
        return match ask(Question::Level) {
            Some(Answer::Level(level)) => (Some(level.is_some()), level),
            _ => (None, None),
        };
    }
    match ask(Question::Neighbour {
        from: solution.clone(),
        order: Order::Ascending,
        is_distinct: false,
    }) {
        Some(Answer::Neighbour(Some(next)) | Answer::Another(next)) => {
            (Some(next == *solution), None)
        }
        _ => (None, None),
    }
}

impl<'a> Json<'a> {
    fn holding(solution: Option<&'a Placement>, puzzle: &Puzzle) -> Self {
        if puzzle.is_classic() {
            Self { columns: solution.map(Columns), ..Self::default() }
        } else {
            Self {
                squares: solution.map(|it| it.squares().map(from_one).collect()),
                ..Self::default()
            }
        }
    }

    fn solved(solution: &'a Placement, puzzle: &Puzzle) -> Self {
        Self {
            status: "solved",
            unblock: Some(JsonSquares::new(Some(&[]), true)),
            most: Some(JsonSquares::new(Some(&Vec::from_iter(solution.squares())), true)),
            ..Self::holding(Some(solution), puzzle)
        }
    }

    fn impossible(Explanation { why, unblock, most }: &'a Explanation, puzzle: &Puzzle) -> Self {
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let indices = match why.reason {
                Reason::PinsAttack(a, b) => vec![a.line(axis).index, b.line(axis).index],
                _ => why.reason.indices(axis),
            };
            indices.into_iter().map(|index| index + 1).collect()
        });
        let units = if let Reason::Covered(units) = &why.reason { Some(units) } else { None };
        let ends = |it: &Unit| it.stretch().map(|it| [it.first, it.last()].map(from_one));
        let stretches = units.and_then(|all| all.iter().map(ends).collect());
        let squares = |it: &Unit| it.squares().into_iter().map(from_one).collect();
        let groups = units
            .filter(|_| Option::is_none(&stretches))
            .map(|all| all.iter().map(squares).collect());
        let solution = match unblock {
            Unblock::Squares { solution, .. } => Some(solution),
            _ => None,
        };
        let kind = kind(&why.reason, puzzle);
        let text = why.reason.sentence(puzzle);
        Self {
            status: "impossible",
            reason: Some(JsonReason {
                kind,
                rows,
                columns,
                stretches,
                groups,
                proven: why.is_proven,
                text,
            }),
            unblock: Some(JsonSquares::new(unblock.squares(), unblock.is_proven())),
            most: Some(JsonSquares::new(
                Some(&Vec::from_iter(most.pieces.squares())),
                most.is_proven,
            )),
            ..Self::holding(solution, puzzle)
        }
    }
}

impl JsonSquares {
    fn new(squares: Option<&[Square]>, proven: bool) -> Self {
        Self { squares: squares.map(|it| it.iter().copied().map(from_one).collect()), proven }
    }
}

fn kind(reason: &Reason, puzzle: &Puzzle) -> &'static str {
    match reason {
        Reason::PinsAttack(..) => "pins-attack",
        Reason::TooSmall { .. } => "too-small",
        Reason::BlockedLine(_) => "blocked-line",
        Reason::HallSet { axis: Axis::Row, .. } => "crowded-rows",
        Reason::HallSet { axis: Axis::Column, .. } => "crowded-columns",
        Reason::Unservable(_) => "unservable-lines",
        Reason::Covered(_) if puzzle.is_classic() => "few-diagonals",
        Reason::DualWeights(_) => "tolls",
        Reason::Sums(_) => "sums",
        Reason::Covered(_) if puzzle.piece().slides().is_empty() => "few-groups",
        Reason::Covered(_) => "few-stretches",
        Reason::RegionCount(_) => "region-count",
        Reason::PinsOverfill(_) => "pins-overfill",
        Reason::Cramped(_) => "cramped",
        Reason::Confined { .. } => "confined",
        Reason::Exhausted => "exhausted",
    }
}
