//! The default verb, and what all verbs share.

use serde_json::json;

use crate::{Run, finish, run, run_json, spawn};

#[test]
fn prints_the_grid_and_nothing_else() {
    let grid = "\
X N _ _ _ _ _
_ _ _ N _ _ _
N _ _ _ _ _ _
_ _ _ _ _ _ N
_ _ _ _ N _ _
_ _ N _ _ _ _
_ _ _ _ _ N X
";
    for arguments in ["nqueen 7 2 1 1 7 7", "solve nqueen 7 2 7 7 1 1 --method backtrack"] {
        let Run { status, out, err } = run(arguments);
        assert_eq!((status, out.as_str(), err.as_str()), (0, grid, ""));
    }
}

#[test]
fn flags_shape_the_answer_wherever_they_stand() {
    assert_eq!(run("nqueen 1 0 --queen-letter Q").out, "Q\n");
    assert_eq!(run("--format columns nrook 7 1 1 1").out, "2 1 3 4 5 6 7\n");
    assert_eq!(run("nqueen 4 --seed 3 0 --pin 1,3 --format=columns").out, "3 1 4 2\n");
}

#[test]
fn json_and_exit_status_tell_the_three_answers_apart() {
    let solved = json!({"status": "solved", "columns": [2, 4, 1, 3], "method": "backtrack"});
    assert_eq!(run_json("nqueen 4 0"), (0, solved));
    let impossible = json!({"status": "impossible", "columns": null, "method": "rules"});
    assert_eq!(run_json("nqueen 3 0"), (1, impossible));
    let undecided = json!({"status": "undecided", "columns": null, "method": "backtrack"});
    assert_eq!(run_json("nqueen 60 0 --method backtrack --time-limit 0.01"), (3, undecided));
}

#[test]
fn the_reason_goes_to_standard_error() {
    let Run { status, out, err } = run("nqueen 8 0 --pin 1,1 --pin 3,3");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.contains("row 1, column 1") && err.contains("row 3, column 3"), "{err}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("nrook 2000 0");
    drop(child.stdout.take());
    let Run { status, err, .. } = finish(child);
    assert_eq!((status, err.as_str()), (0, ""));
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(run("--help").out.contains("npieces nqueen 7 2 1 1 7 7"));
    assert_eq!(run("--version").out, concat!("npieces ", env!("CARGO_PKG_VERSION"), "\n"));
}
