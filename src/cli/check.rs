//! The `check` verb: one answer with all its faults, or many with a line each.

use std::io::Write;

use serde::Serialize;

use super::arguments::{Arguments, Turn};
use super::input::Input;
use super::marking::{Grade, Mark, Marker};
use super::output::{print, print_json};
use super::status::{Error, Status, tell};
use crate::notation::{ReadOptions, printable};
use crate::puzzle::Puzzle;
use crate::words::{counted, grouped, listed};

pub struct AnswerFile {
    path: String,
    /// Or why it cannot be opened.
    input: Result<Input, String>,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    /// Which answer of the file, if all are marked against one puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u32>,
    #[serde(flatten)]
    mark: &'a Mark,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn load_answers(arguments: &Arguments) -> Vec<AnswerFile> {
    let paths = arguments.answer_paths.iter();
    paths
        .map(|path| AnswerFile { path: path.to_string_lossy().into(), input: Input::load(path) })
        .collect()
}

impl AnswerFile {
    fn count(&self, options: &ReadOptions) -> usize {
        let boards = self.input.as_ref().ok().and_then(|it| it.read_all(options).ok());
        boards.map_or(1, |it| it.len())
    }

    /// Among many boards, a file holds an answer to each in order, or one for them all.
    fn mark(
        &self,
        marker: &Marker,
        options: &ReadOptions,
        turn: Option<&Turn>,
    ) -> Result<Mark, String> {
        let input = self.input.as_ref()?;
        let board = match turn.map(|it| (it, self.count(options))) {
            None | Some((_, 1)) => options.board,
            Some((turn, count)) if count == turn.boards => Some(turn.board),
            Some((turn, count)) => {
                let [answers, boards] = [counted(count, "answer"), counted(turn.boards, "board")];
                return Err(format!("{} has {answers}, for {boards}", input.name));
            }
        };
        marker.mark(input, &ReadOptions { board, ..options.clone() })
    }
}

pub fn check(
    puzzle: &Puzzle,
    files: &[AnswerFile],
    arguments: &Arguments,
) -> Result<Status, Error> {
    // With a file for the puzzle, the flags that settle a meaning are for that one.
    let options = match arguments.options() {
        ReadOptions { is_column_first, .. } if arguments.file.is_some() => {
            ReadOptions { is_column_first, ..ReadOptions::default() }
        }
        options => options,
    };
    let marker = Marker::new(puzzle, arguments);
    let turn = arguments.turn.as_ref();
    let splits_files = arguments.wants_every_board() && turn.is_none();
    if let ([file], false) = (files, splits_files) {
        return print_one(&file.mark(&marker, &options, turn).map_err(Error::Input)?, arguments);
    }
    let mut grades = Vec::new();
    for file in files {
        let count = if splits_files { file.count(&options) } else { 1 };
        for board in (1..).take(count).map(|nth| splits_files.then_some(nth)) {
            let options = ReadOptions { board: board.or(options.board), ..options.clone() };
            grades.push(print_line(
                &file.path,
                board,
                file.mark(&marker, &options, turn),
                arguments,
            )?);
        }
    }
    let total = total(&grades);
    if arguments.json {
        tell(total)
    } else {
        print(|out| writeln!(out, "{total}"))?
    }
    Ok(if grades.iter().all(|&it| it == Grade::Right) {
        Status::Answered
    } else if grades.iter().all(|it| matches!(it, Grade::Right | Grade::Undecided)) {
        Status::Undecided
    } else {
        Status::Impossible
    })
}

fn print_one(mark: &Mark, arguments: &Arguments) -> Result<Status, Error> {
    if mark.findings.is_none() {
        tell(&mark.sentence);
    }
    if arguments.json {
        print_json(mark, arguments)?;
    } else if let Some(findings) = &mark.findings {
        print(|out| {
            writeln!(out, "{}", mark.sentence)?;
            findings.faults.iter().try_for_each(|it| writeln!(out, "{}", it.text))
        })?;
    }
    Ok(match mark.status {
        Grade::Right => Status::Answered,
        Grade::Wrong | Grade::Unreadable => Status::Impossible,
        Grade::Undecided => Status::Undecided,
    })
}

/// In text, the line has only the first fault.
fn print_line(
    file: &str,
    board: Option<u32>,
    mark: Result<Mark, String>,
    arguments: &Arguments,
) -> Result<Grade, Error> {
    let error = mark.as_ref().err().cloned();
    let mark = mark.unwrap_or_else(|cause| {
        let cause = Vec::from_iter(cause.split_whitespace()).join(" ");
        Mark { status: Grade::Unreadable, sentence: format!("Unreadable: {cause}"), findings: None }
    });
    if arguments.json {
        print_json(&Line { file, board, mark: &mark, error }, arguments)?;
    } else {
        let place = board.map(|it| format!(", answer {it}")).unwrap_or_default();
        let fault = mark.findings.as_ref().and_then(|it| it.faults.first());
        let fault = fault.map(|it| format!(" {}", it.text)).unwrap_or_default();
        print(|out| writeln!(out, "{}{place}: {}{fault}", printable(file, 200), mark.sentence))?;
    }
    Ok(mark.status)
}

fn total(grades: &[Grade]) -> String {
    let kinds = [
        (Grade::Right, "right"),
        (Grade::Wrong, "wrong"),
        (Grade::Unreadable, "unreadable"),
        (Grade::Undecided, "undecided"),
    ];
    let counts =
        kinds.map(|(grade, word)| (grade, grades.iter().filter(|&&it| it == grade).count(), word));
    let told = counts.into_iter().filter(|&(grade, count, _)| count > 0 || grade == Grade::Right);
    let told = listed(told.map(|(_, count, word)| format!("{} {word}", grouped(count))), "and");
    format!("{}: {told}.", counted(grades.len(), "answer"))
}
