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
