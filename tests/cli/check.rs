//! The `check` verb.

use serde_json::{Value, json};

use crate::{Run, pipe, run};

const PUZZLE: &str = "nqueen 6 1 1 2";

#[test]
fn whatever_solve_prints_is_right() {
    for flags in ["", "--format columns", "--json", "--queen-letter @"] {
        let answer = run(&format!("{PUZZLE} {flags}")).out;
        let Run { status, out, err } = pipe(answer, &format!("check {PUZZLE} --answer -"));
        assert_eq!(
            (status, &*out, &*err),
            (0, "Right: a solution with 6 queens.\n", ""),
            "{flags}"
        );
    }
}

#[test]
fn the_puzzle_itself_is_no_answer() {
    let grid = run(&format!("convert {PUZZLE} --to grid")).out;
    let Run { status, out, .. } = pipe(grid, &format!("check {PUZZLE} --answer -"));
    assert_eq!((status, out.lines().last()), (1, Some("6 of 6 queens are missing.")));
}

#[test]
fn json_has_each_fault_with_its_squares() {
    let Run { status, out, .. } =
        pipe(".R.\n.R.\n...", "check nrook 3 1 1 2 --pin 3,3 --answer - --json");
    let json: Value = serde_json::from_str(&out).unwrap();
    let faults =
        json["faults"].as_array().unwrap().iter().map(|it| json!([it["kind"], it["squares"]]));
    assert_eq!((status, &json["status"]), (1, &json!("wrong")));
    assert_eq!(
        Value::from_iter(faults),
        json!([
            ["missing-pieces", []],
            ["blocked", [[1, 2]]],
            ["missing-pin", [[3, 3]]],
            ["attack", [[1, 2], [2, 2]]]
        ])
    );
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let Run { status, out, .. } = pipe("2 ".repeat(1_001), "check nrook 1001 0 --answer -");
    assert!(status == 1 && out.starts_with("Wrong: more than 10,000 faults"), "{}", &out[..80]);
}

#[test]
fn what_cannot_be_read_is_bad_input() {
    for (arguments, cause) in [
        ("check nqueen 4 0", "check needs --answer"),
        ("nqueen 4 0 --answer -", "--answer goes only with the verb check"),
        ("check --file - --answer -", "can be standard input"),
        ("check nqueen 4 0 --answer absent.txt", "cannot read absent.txt"),
        ("check nqueen 4 0 --answer tests/inputs/shopping-list.txt", "shopping-list.txt, line 1"),
        ("check nqueen 6 0 --answer tests/inputs/own-list.txt", "--board 4"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
    assert_eq!(run("check nqueen 6 0 --answer tests/inputs/own-list.txt --board 4").status, 0);
}
