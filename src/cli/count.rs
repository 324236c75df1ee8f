//! The `count` verb.

use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::digits::digits;
use super::output::{print, print_json};
use super::run::Clock;
use super::status::{Error, Status, tell};
use crate::job::{Answer, Portion, Question};
use crate::puzzle::limits::MAX_GENERAL_SIDE;
use crate::puzzle::{Feature, Goal, Puzzle};
use crate::words::grouped;

/// Numbers are strings, since they outgrow what most readers of JSON can hold.
#[derive(Default, Serialize)]
struct Json {
    status: &'static str,
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inclusion_exclusion: Option<String>,
}

pub fn count(puzzle: Puzzle, arguments: &Arguments) -> Result<Status, Error> {
    let json = if arguments.polynomial || arguments.inclusion_exclusion {
        polynomials(puzzle, arguments)?
    } else {
        total(puzzle, arguments)
    };
    print_count(json, arguments)
}

/// The count for a number of pieces that makes no puzzle: none, fewer than the pins, or more than the squares.
pub fn of_extreme_number(puzzle: &Puzzle, arguments: &Arguments) -> Option<u8> {
    let Some(Goal::Exactly(pieces)) = arguments.pieces else { return None };
    let is_first_shard = arguments.shard.is_none_or(|it| it.index == 0);
    match pieces {
        _ if arguments.polynomial || arguments.inclusion_exclusion => None,
        _ if (pieces as usize) < puzzle.pins().len()
            || u64::from(pieces) > puzzle.shape().area() =>
        {
            Some(0)
        }
        0 => Some(is_first_shard.into()),
        _ => None,
    }
}

pub fn print_known(count: u8, arguments: &Arguments) -> Result<Status, Error> {
    print_count(Json { count: Some(count.to_string()), ..Json::default() }, arguments)
}

fn print_count(json: Json, arguments: &Arguments) -> Result<Status, Error> {
    let (exit, status) = match json.count {
        Some(_) => (Status::Answered, "complete"),
        None => (Status::Undecided, "undecided"),
    };
    if arguments.json {
        let shard = arguments.shard.map(|Portion { index, of }| [index + 1, of]);
        print_json(&Json { status, shard, ..json }, arguments)?;
        return Ok(exit);
    }
    print(|out| match &json {
        Json { inclusion_exclusion: Some(line), .. } => writeln!(out, "{line}"),
        Json { open: Some(open), blocked, .. } => {
            writeln!(out, "open: {}", open.join(" "))?;
            blocked.iter().try_for_each(|it| writeln!(out, "blocked: {}", it.join(" ")))
        }
        Json { count: Some(count), .. } => writeln!(out, "{count}"),
        Json { count: None, .. } => Ok(()),
    })?;
    Ok(exit)
}

fn total(puzzle: Puzzle, arguments: &Arguments) -> Json {
    let question = match arguments.shard {
        Some(shard) => Question::Count { shard },
        None if arguments.distinct => Question::Distinct,
        None => Question::COUNT,
    };
    let mut json = Json::default();
    match Clock::start(arguments.time_limit).run(&question.about(&puzzle), arguments.threads) {
        Ok(Answer::Count(count)) => json.count = Some(count.to_string()),
        Ok(_) if arguments.distinct => tell(format_args!(
            "Undecided: this board has a symmetry, and then --distinct goes up to N = {MAX_GENERAL_SIDE}."
        )),
        Ok(_) => tell("Undecided: this board is too large and too open to count in shards."),
        Err(aggregator) => {
            let progress = aggregator.progress();
            let found = grouped(progress.found);
            tell(format_args!("Undecided: the time limit came first. At least {found} so far."));
            json.at_least = Some(progress.found.to_string());
        }
    }
    json
}

fn polynomials(puzzle: Puzzle, arguments: &Arguments) -> Result<Json, Error> {
    let flag = if arguments.polynomial { "--polynomial" } else { "--inclusion-exclusion" };
    puzzle.piece().check(Feature::Polynomials, flag).map_err(Error::Input)?;
    if arguments.inclusion_exclusion && puzzle.is_walled() {
        return Err(Error::Input(format!("{flag} does not hold among walls; use --polynomial")));
    }
    let mut clock = Clock::start(arguments.time_limit);
    let mut json = Json::default();
    match clock.run(&Question::Polynomials.about(&puzzle), arguments.threads).ok() {
        Some(Answer::Polynomials(it)) if arguments.inclusion_exclusion => {
            let Some(line) = it.inclusion_exclusion(&puzzle) else {
                return Err(Error::Input(
                    "this board's sum is too long to write out; use --polynomial".into(),
                ));
            };
            json.count = Some(it.count(&puzzle).to_string());
            json.inclusion_exclusion = Some(line);
        }
        Some(Answer::Polynomials(it)) => {
            if let Some(open) = digits(&it.open, || clock.has_time())
                && let Some(blocked) = digits(&it.blocked, || clock.has_time())
            {
                let count = open.get(it.rooks_to_place(&puzzle));
                json.count = Some(count.map_or("0", String::as_str).to_string());
                json.open = Some(open);
                json.blocked = Some(blocked).filter(|it| !it.is_empty());
            } else {
                tell("Undecided: the time limit came first.");
            }
        }
        Some(Answer::Impossible { reason, .. }) => {
            return Err(Error::Input(format!(
                "{flag} needs peaceful pins. {}",
                reason.sentence(&puzzle)
            )));
        }
        Some(_) => {
            tell("Undecided: this board's rook polynomials would take too long to work out.")
        }
        None => tell("Undecided: the time limit came first."),
    }
    Ok(json)
}
