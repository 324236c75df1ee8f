//! The `solve` verb.

use std::io::Write;
use std::time::Instant;

use serde::Serialize;

use super::arguments::{Arguments, Format};
use super::output::{Columns, Squares, print, print_json};
use super::proof::ProofFile;
use super::run::Clock;
use super::solution::Printer;
use super::stats::Effort;
use super::status::{Error, Status, tell};
use crate::job::{Conclusion, Job, Question};
use crate::notation::{Reading, grid};
use crate::puzzle::{Goal, Most, Puzzle};

/// For the most pieces that fit on an impossible board. It must not hold up the verdict, and `explain` has more.
const BRIEF_EFFORT: u64 = 100 * Job::SLICE;

#[derive(Default, Serialize)]
struct Json<'a> {
    status: &'static str,
    columns: Option<Columns<'a>>,
    /// The search that decided, or the method that was asked for if none did.
    method: &'static str,
    #[serde(flatten)]
    general: Option<GeneralJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<[&'a str; 2]>>,
    /// Whether it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Effort>,
}

/// The fields that classic boards lack.
#[derive(Serialize)]
struct GeneralJson<'a> {
    squares: Option<Squares<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    most: Option<MostJson<'a>>,
}

#[derive(Serialize)]
struct MostJson<'a> {
    squares: Squares<'a>,
    proven: bool,
}

pub fn solve(reading: &Reading, arguments: &Arguments) -> Result<Status, Error> {
    let puzzle = &reading.puzzle;
    let printer = Printer::new(reading, arguments, Format::Grid)?;
    let proof = arguments
        .proof
        .as_deref()
        .map(|path| ProofFile::new(path, puzzle, arguments))
        .transpose()?;
    let search = &arguments.search;
    let textbook = search.textbook(puzzle).map_err(Error::Input)?;
    let settings = search.settings(puzzle, arguments.seed).map_err(Error::Input)?;
    let (start, mut clock) = (Instant::now(), Clock::start(arguments.time_limit));
    let (conclusion, progress) = match textbook {
        Some(strategy) => Conclusion::of_textbook(puzzle, strategy, &settings, arguments),
        None => Conclusion::of(puzzle, arguments),
    };
    let stats = search.stats.then(|| Effort::new(textbook, progress, start.elapsed()));
    match conclusion.remark(puzzle) {
        // Under the heading of one board of many, it is the result.
        Some(remark)
            if arguments.turn.is_some() && !arguments.json && conclusion.placement().is_none() =>
        {
            print(|out| writeln!(out, "{remark}"))?
        }
        Some(remark) => tell(remark),
        None => {}
    }
    let proof = proof.map(|it| it.write(&conclusion, &mut clock)).transpose()?;
    let most = match &conclusion {
        Conclusion::Impossible { reason, .. } if !puzzle.is_classic() => {
            let request = Question::Explain {
                reason: reason.clone(),
                effort: BRIEF_EFFORT,
                seed: arguments.seed,
            }
            .about(puzzle);
            Some(clock.explain(&request, |it| it.most.is_proven).most)
        }
        _ => None,
    };
    if let Some(most) = &most {
        tell(most);
    }
    if arguments.json {
        let names =
            reading.names.as_ref().zip(conclusion.placement()).map(|(names, it)| names.of(it));
        let json = Json::new(&conclusion, most.as_ref(), puzzle, search.name());
        print_json(&Json { names, proof, stats, ..json }, arguments)?;
        return Ok(conclusion.status());
    }
    if let Some(placement) = conclusion.placement() {
        print(|out| printer.write(out, placement))?;
        if arguments.format.is_none() {
            printer.by_name(placement).into_iter().for_each(tell);
        }
    } else if let Some(most) = &most {
        // It is no solution, so a script must not find it on standard output.
        tell(grid::draw(puzzle, Some(&most.pieces), arguments.queen_letter).trim_end());
    }
    if let Some(stats) = stats {
        tell(format_args!("Stats: {stats}"));
    }
    Ok(conclusion.status())
}

impl<'a> Json<'a> {
    fn new(
        conclusion: &'a Conclusion,
        most: Option<&'a Most>,
        puzzle: &Puzzle,
        asked: &'static str,
    ) -> Self {
        let (status, method) = match *conclusion {
            Conclusion::Solved { method, .. } => ("solved", method),
            Conclusion::Impossible { method, .. } => ("impossible", method),
            Conclusion::BestFound { .. } | Conclusion::Undecided | Conclusion::GaveUp => {
                ("undecided", asked)
            }
        };
        if puzzle.is_classic() {
            return Self {
                status,
                columns: conclusion.placement().map(Columns),
                method,
                ..Self::default()
            };
        }
        let is_decided =
            matches!(conclusion, Conclusion::Solved { .. } | Conclusion::Impossible { .. });
        let general = GeneralJson {
            squares: conclusion.placement().map(Squares),
            proven: (puzzle.goal() == Goal::Most).then_some(is_decided),
            at_most: if let Conclusion::BestFound { at_most, .. } = conclusion {
                Some(*at_most)
            } else {
                None
            },
            most: most.map(|it| MostJson { squares: Squares(&it.pieces), proven: it.is_proven }),
        };
        Self { status, method, general: Some(general), ..Self::default() }
    }
}
