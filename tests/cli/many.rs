//! Many boards or answers in one command, and what tables of results need.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, pipe, run};

const BOARDS: &str = "easy\tnqueen 4 0\nnone\tnqueen 3 0\nrooks\tnrook 3 0\n";

/// Each file's name in the arguments stands for its path, and comes back as its name.
fn run_with(files: &[(&str, &str)], arguments: &str) -> Run {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let prefix = format!("{}/", folder.path().display());
    let located = arguments
        .split(' ')
        .map(|it| if it.ends_with(".txt") { format!("{prefix}{it}") } else { it.into() });
    let Run { status, out, err } = run(&Vec::from_iter(located).join(" "));
    Run { status, out: out.replace(&prefix, ""), err: err.replace(&prefix, "") }
}

fn field(out: &str, name: &str) -> Value {
    out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[name].clone()).collect()
}

#[test]
fn many_answers_get_a_line_each_and_a_total() {
    let files =
        [("a.txt", "2 4 1 3"), ("b.txt", "what?"), ("c.txt", "2 4 1 1"), ("d.txt", "No solution")];
    let arguments = "check nqueen 4 0 --answer a.txt b.txt lost.txt c.txt d.txt";
    let Run { status, out, .. } = run_with(&files, arguments);
    let starts = [
        "a.txt: Right",
        "b.txt: Unreadable",
        "lost.txt: Unreadable",
        "c.txt: Wrong",
        "d.txt: Wrong",
    ];
    assert!(out.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{out}");
    assert_eq!(
        (status, out.lines().nth(5)),
        (1, Some("5 answers: 1 right, 2 wrong and 2 unreadable."))
    );
    let out = run_with(&files, &format!("{arguments} --json")).out;
    assert_eq!(
        field(&out, "status"),
        json!(["right", "unreadable", "unreadable", "wrong", "wrong"])
    );
    assert_eq!(field(&out, "file")[3], "c.txt");
    assert_eq!(run_with(&files, "check nqueen 4 0 --answer a.txt a.txt").status, 0);
}

#[test]
fn the_verb_and_the_puzzle_may_follow_the_answers() {
    let files = [("a.txt", "2 4 1 3"), ("p.txt", "nqueen 4 0")];
    for arguments in [
        "check --answer a.txt nqueen 4 0",
        "check --answer a.txt a.txt NQUEEN 4 1 1 1",
        "check --answer a.txt #v1.q4.0g.0g",
        "--answer a.txt check nqueen 4 0",
        "--answer a.txt check --file p.txt",
    ] {
        assert_eq!(run_with(&files, arguments).status, 0, "{arguments}");
    }
}

#[test]
fn every_verb_takes_every_board() {
    let all = |verb: &str| pipe(BOARDS, &format!("{verb} --file - --board all"));
    assert_eq!(all("count").out, "Board 1: easy\n2\n\nBoard 2: none\n0\n\nBoard 3: rooks\n6\n");
    assert!(all("solve").out.contains("Board 2: none\nNo solution."));
    assert_eq!([all("count").status, all("solve").status], [0, 1]);
    for verb in ["solve", "count", "list", "explain", "hint"] {
        let out = all(&format!("{verb} --json")).out;
        assert_eq!(
            [field(&out, "board"), field(&out, "name")],
            [json!([1, 2, 3]), json!(["easy", "none", "rooks"])],
            "{verb}"
        );
    }
    assert_eq!(field(&all("list --json").out, "solutions")[0], json!([[2, 4, 1, 3], [3, 1, 4, 2]]));
    let links = all("convert --to link").out;
    assert_eq!(
        field(&pipe(links, "count --file - --board all --json").out, "count"),
        json!(["2", "0", "6"])
    );
}

#[test]
fn a_long_file_is_read_to_its_end_and_a_bad_board_does_not_stop_the_rest() {
    let out = pipe("nrook 2 0\n".repeat(700), "count --file - --board all --json").out;
    assert_eq!(field(&out, "count"), Value::from(vec!["2"; 700]));
    let Run { status, out, err } = pipe(BOARDS, "count --file - --board all --json --polynomial");
    assert_eq!((status, field(&out, "status")), (2, json!(["error", "error", "complete"])));
    assert!(err.starts_with("error: board 1: "), "{err}");
}

#[test]
fn answers_are_paired_with_boards_or_all_marked_against_one() {
    let files = [
        ("p.txt", "nqueen 4 0\nnqueen 4 1 1 2\n"),
        ("a.txt", "2 4 1 3\n\n3 1 4 2\n"),
        ("b.txt", "2 4 1 3\n3 1 4 2\n1 2 3 4\n"),
    ];
    let statuses = |arguments: &str| {
        field(&run_with(&files, &format!("check {arguments} --board all --json")).out, "status")
    };
    assert_eq!(statuses("--file p.txt --answer a.txt"), json!(["right", "right"]));
    assert_eq!(statuses("--file p.txt --answer b.txt"), json!(["error", "error"]));
    assert_eq!(statuses("nqueen 4 0 --answer b.txt"), json!(["right", "right", "wrong"]));
}

#[test]
fn the_distinct_list_has_one_solution_of_each_class() {
    for board in [
        "nqueen 8 0",
        "nqueen 7 1 1 1",
        "nrook 4 0",
        "nking 3x5 0 --pieces max",
        "nstar AAAAA/BBBBB/CCCCC/DDDDD/EEEEE",
    ] {
        let [all, distinct] =
            ["", "--distinct"].map(|flag| run(&format!("list {board} {flag}")).out);
        assert_eq!(
            distinct.lines().count().to_string(),
            run(&format!("count {board} --distinct")).out.trim()
        );
        assert_eq!(distinct.lines().next(), all.lines().next());
    }
}

#[test]
fn any_number_of_pieces_has_a_count() {
    let counts = |board: &str| {
        [0, 1, 4, 5].map(|it| run(&format!("count {board} --pieces {it}")).out).concat()
    };
    assert_eq!(counts("nknight 2 0"), "1\n4\n1\n0\n");
    assert_eq!(counts("nknight 2 0 --pin 1,1 --pin 2,2"), "0\n0\n1\n0\n");
    assert_eq!(
        field(&pipe(BOARDS, "count --file - --board all --json --pieces 10").out, "count"),
        json!(["0", "0", "0"])
    );
    assert_eq!(run("nknight 2 0 --pieces 0").status, 2);
    assert_eq!(run("count nrook 2x3 1 1 1 --inclusion-exclusion").out, "3! − 2! = 4\n");
}

#[test]
fn a_sheet_with_names_gets_its_answer_by_name() {
    let by_name = "Desk: Tue\nPhone: Wed\nDoor: Mon\n";
    for sheet in [
        ",Mon,Tue,Wed\nDesk,x,,x\nPhone,x,,\nDoor,,,\n",
        "Rota\r\n\"Task\",\"Mon\",\"Tue\",\"Wed\"\r\n\"Desk\",x,,x\r\nPhone,x,,\r\nDoor,,,\r\n",
        "\tMon\tTue\tWed\nDesk\tx\t\tx\nPhone\tx\t\t\nDoor\t\t\t\n",
        "| | Mon | Tue | Wed |\n|--|--|--|--|\n| Desk | x | | x |\n| Phone | x | | |\n| Door | | | |\n",
        "Task;Mon;Tue;Wed\nDesk;x;.;x\nPhone;x;.;.\nDoor;.;.;.\n",
        "Mon Tue Wed\nDesk x . x\nPhone x . .\nDoor . . .\n",
    ] {
        let solve = |flags: &str| pipe(sheet, &format!("--file - --piece rook {flags}"));
        assert_eq!(
            [solve("").out, solve("").err, solve("--format names").out],
            ["X R X\nX _ R\nR _ _\n", by_name, by_name]
        );
        assert_eq!(field(&solve("--json").out, "names")[0][2], json!(["Door", "Mon"]));
    }
    assert_eq!(
        pipe(",1,2,3\n1,x,,\n2,,,\n3,,,\n", "--file - --piece rook --format names").status,
        2
    );
}

#[test]
fn answers_that_are_undecided_are_not_wrong() {
    let files = [("a.txt", "No solution"), ("b.txt", "No solution")];
    let arguments = "check nqueen 40 0 --pin 1,1 --pin 2,3 --method backtrack --time-limit 0 --answer a.txt b.txt";
    assert_eq!(run_with(&files, arguments).status, 3);
}
