//! The files of tests/inputs, each in a shape that people publish.

use crate::{Run, run};

const FOLDER: &str = "tests/inputs";

/// The boards that a file leads to: at once, by the answers to its questions, or by a suggestion.
fn boards(file: &str, flags: &str) -> Vec<String> {
    let Run { status, out, err } =
        run(&format!("convert --file {FOLDER}/{file} --to command {flags}"));
    if status == 0 {
        return vec![out.trim().into()];
    }
    assert_eq!(status, 2, "{file} {flags}");
    let suggestion = err.split_once("write: ").map(|(_, command)| command.trim().into());
    let answers = err.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    answers.flat_map(|more| boards(file, &format!("{flags} {more}"))).chain(suggestion).collect()
}

#[test]
fn each_file_leads_to_its_board_or_is_refused() {
    let index = std::fs::read_to_string(format!("{FOLDER}/index.tsv")).unwrap();
    for case in index.lines().skip(1) {
        let [file, flags, expected] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        if expected == "refuse" {
            let Run { status, err, .. } = run(&format!("--file {FOLDER}/{file} {flags}"));
            assert!(status == 2 && err.contains(file), "{file}: {err}");
        } else {
            let boards = boards(file, flags);
            assert!(boards.iter().any(|it| it == expected), "{file}: {boards:?}");
        }
    }
}

#[test]
fn marks_that_look_like_a_solution_get_a_note() {
    let convert =
        |flags| run(&format!("convert --file {FOLDER}/star-is-queen.txt --to command {flags}"));
    let Run { status, out, err } = convert("");
    assert!(status == 0 && out.starts_with("nqueen 6 6 "), "{out}");
    assert!(err.starts_with("note: ") && err.contains("--marks pinned"), "{err}");
    assert_eq!(convert("--marks blocked").err, "");
}

#[test]
fn each_command_line_gives_its_result() {
    let results = std::fs::read_to_string(format!("{FOLDER}/results.tsv")).unwrap();
    for case in results.lines().skip(1) {
        let [arguments, expected, output] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        let Run { status, out, err } = run(arguments);
        assert_eq!(status.to_string(), expected, "{arguments}: {err}");
        assert!(output.is_empty() || out.trim() == output, "{arguments}: {out}");
    }
}

#[test]
fn a_number_of_stars_that_was_worked_out_gets_a_note() {
    let Run { out, err, .. } =
        run(&format!("convert --file {FOLDER}/two-stars-bare.txt --to command"));
    assert!(out.ends_with("--per 2\n") && err.contains("Each line has 2 stars"), "{out}{err}");
    assert_eq!(run(&format!("count --file {FOLDER}/level-module.ts")).err, "");
}
