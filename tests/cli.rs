//! The command line, run as a script would run it.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_npieces"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    finish(child)
}

fn run(arguments: &str) -> Run {
    finish(spawn(arguments))
}

fn run_json(arguments: &str) -> (i32, Value) {
    let Run { status, out, .. } = run(&format!("{arguments} --json"));
    (status, serde_json::from_str(&out).unwrap())
}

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
fn explain_says_why_not_what_to_open_and_what_fits() {
    let Run { status, out, .. } = run("explain nrook 3 4 1 2 1 3 2 2 2 3");
    let sentences = "\
No solution.
The 2 pieces of rows 1 and 2 can only stand in column 1.
Opening 1 square gives a solution (proven fewest): row 2, column 2.
There is room for 2 rooks and no more (proven).
";
    assert_eq!((status, out.as_str()), (1, sentences));

    let (status, answer) = run_json("explain nqueen 4 2 1 2 1 3");
    assert_eq!((status, &answer["status"]), (1, &json!("impossible")));
    assert_eq!(answer["reason"]["kind"], "unservable-lines");
    assert_eq!(answer["unblock"], json!({"squares": [[1, answer["columns"][0]]], "proven": true}));
    assert_eq!(answer["most"]["squares"].as_array().unwrap().len(), 3);

    let (_, answer) = run_json("explain nqueen 5 0 --pin 1,2 --pin 3,4 --time-limit 0");
    let Value::Object(reason) = &answer["reason"] else { panic!("{answer}") };
    assert_eq!((&reason["rows"], &reason["columns"]), (&json!([1, 3]), &json!([2, 4])));
    assert_eq!(answer["unblock"], json!({"squares": null, "proven": true}));

    assert!(run("explain nqueen 3 0").out.contains("No unblocking can help"));
    let (status, answer) = run_json("explain nqueen 4 0");
    assert_eq!((status, &answer["reason"]), (0, &Value::Null));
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
fn reads_commands_and_grids_from_standard_input() {
    assert_eq!(pipe("nrook 2 1\r\n1 1\r\n", "--file -").out, "X R\nR _\n");
    assert_eq!(pipe("X _\n_ _\n", "--file - --piece rook").out, "X R\nR _\n");
    let error = pipe("nqueen 8 2\n1 1\n9 9\n", "--file -").err;
    assert!(error.contains("standard input, line 3: the row of blocked square 2"), "{error}");
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("nqueen 0 0", "N must be a whole number from 1 to 10,000,000"),
        ("nqueen -4 0", "not \"-4\""),
        ("nqueen 8 1 1 99999999999999999999", "the column of blocked square 1"),
        ("nqueen 8 2 1 1", "the row of blocked square 2 of 2 is missing"),
        ("nqueen 8 0 1 1", "the number of blocked squares is 0"),
        ("nqueen 8 1 1 1 --pin 1,1", "--pin: row 1, column 1 is both pinned and blocked"),
        ("nqueen 8 0 --pin -1,2", "--pin needs R,C"),
        ("nqueen 8 0 --threads 0", "--threads"),
        ("nqueen 8 0 --time-limit -1", "--time-limit"),
        ("nqueen 8 0 --time-limit nan", "--time-limit"),
        ("nqueen 8 0 --queen-letter X", "--queen-letter"),
        ("nqueen 5001 0", "limited to N = 5,000; use --format columns"),
        ("nqueen 8 0 --file -", "not both"),
        ("--file no/such/board", "cannot read no/such/board"),
        ("solve", "expected a command"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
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

fn count(arguments: &str) -> String {
    let Run { status, out, err } = run(&format!("count {arguments}"));
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out.trim_end().into()
}

#[test]
fn counts_are_the_published_ones() {
    let boards = [
        ("nqueen 1 0", "1"),
        ("nqueen 1 1 1 1", "0"),
        ("nqueen 2 0", "0"),
        ("nqueen 3 0", "0"),
        ("nrook 2 0", "2"),
        ("nqueen 4 0", "2"),
        ("nqueen 6 0", "4"),
        ("nqueen 8 0", "92"),
        ("nqueen 13 0", "73712"),
        ("nqueen 7 2 1 1 7 7", "32"),
        ("nqueen 8 4 3 3 6 6 6 7 7 4", "65"),
        ("nqueen 8 3 1 4 4 8 6 5", "50"),
        ("nqueen 6 3 1 2 2 6 3 5", "1"),
        ("nqueen 8 0 --pin 1,1", "4"),
        ("nqueen 8 0 --pin 4,4 --pin 5,2", "2"),
        ("nrook 8 8 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8", "14833"),
        ("nrook 8 16 1 1 1 8 2 2 2 7 3 3 3 6 4 4 4 5 5 4 5 5 6 3 6 6 7 2 7 7 8 1 8 8", "4752"),
        ("nrook 21 0", "51090942171709440000"),
        ("nrook 35 0", "10333147966386144929666651337523200000000"),
    ];
    boards.iter().for_each(|(board, expected)| assert_eq!(count(board), *expected, "{board}"));

    let couples = (1..=20).map(|row| format!(" {row} {row} {row} {}", row % 20 + 1));
    assert_eq!(count(&format!("nrook 20 40{}", String::from_iter(couples))), "312400218671253762");
    for (size, expected) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]) {
        assert_eq!(count(&format!("nqueen {size} 0")), expected.to_string());
    }
}

#[test]
fn a_partial_count_is_not_the_count() {
    assert_eq!(run_json("count nqueen 3 0"), (0, json!({"status": "complete", "count": "0"})));
    let Run { status, out, .. } = run("count nqueen 30 0 --time-limit 0");
    assert_eq!((status, out.as_str()), (3, ""));
    let (status, json) = run_json("count nqueen 30 0 --time-limit 0");
    assert_eq!((status, &json["status"], &json["count"]), (3, &json!("undecided"), &Value::Null));
}

#[test]
fn shards_are_even_and_add_up() {
    for (board, whole) in [("nqueen 12 0", 14_200), ("nrook 8 1 1 1", 35_280)] {
        let shard = |nth| count(&format!("{board} --shard {nth}/3")).parse::<u32>().unwrap();
        let parts = [1, 2, 3].map(shard);
        assert_eq!(parts.iter().sum::<u32>(), whole);
        assert!(parts.iter().all(|&part| part > whole / 4), "{parts:?}");
    }
}

#[test]
fn prints_the_rook_polynomials() {
    assert_eq!(count("nrook 3 3 1 1 2 2 3 3 --polynomial"), "open: 1 6 9 2\nblocked: 1 3 3 1");
    let expected =
        json!({"status": "complete", "count": "1", "open": ["1", "3", "1"], "blocked": ["1", "1"]});
    assert_eq!(run_json("count nrook 2 1 1 1 --polynomial"), (0, expected));
}

#[test]
fn lists_in_order_until_a_limit() {
    let list = |arguments: &str| {
        let Run { status, out, .. } = run(&format!("list {arguments}"));
        (status, out)
    };
    assert_eq!(list("nqueen 4 0"), (0, "2 4 1 3\n3 1 4 2\n".into()));
    assert_eq!(list("nrook 4 1 1 1 --limit 2 --json"), (0, "[2,1,3,4]\n[2,1,4,3]\n".into()));
    assert_eq!(list("nqueen 3 0"), (0, String::new()));
    assert_eq!(list("nrook 20 0 --time-limit 0").0, 3);

    let mut endless = spawn("list nrook 30 0");
    drop(endless.stdout.take());
    assert_eq!(finish(endless).status, 0);
}

#[test]
fn misplaced_counting_flags_are_named() {
    for (arguments, cause) in [
        ("nqueen 8 0 --limit 1", "--limit goes only with the verb list"),
        ("list nqueen 8 0 --shard 1/2", "--shard goes only with the verb count"),
        ("count nqueen 8 0 --shard 0/2", "1 ≤ I ≤ K"),
        ("count nqueen 8 0 --shard 3/2", "1 ≤ I ≤ K"),
        ("count nqueen 8 0 --polynomial", "for rooks"),
        ("count nrook 8 0 --polynomial --pin 1,1 --pin 1,2", "peaceful pins"),
    ] {
        let Run { status, err, .. } = run(arguments);
        assert!(status == 2 && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn generates_a_command_with_one_solution_for_each_seed() {
    for kind in ["nqueen 8 --level medium", "nqueen 10 --level hard", "nrook 6", "nqueen 5 0"] {
        let [first, again, other] =
            [1, 1, 2].map(|it| run(&format!("generate {kind} --seed {it}")));
        assert_eq!((first.status, &first.out), (0, &again.out));
        assert_ne!(first.out, other.out);
        assert_eq!(run(&format!("count {}", first.out)).out, "1\n");
    }
    let command = run("generate nqueen 6").out;
    let expected = json!({ "status": "generated", "command": command.trim() });
    assert_eq!(run_json("generate nqueen 6"), (0, expected));
    let undecided = json!({ "status": "undecided", "command": null });
    assert_eq!(run_json("generate nqueen 16 --level hard --time-limit 0"), (3, undecided));
}

#[test]
fn refuses_to_generate_what_cannot_be() {
    for (arguments, cause) in [
        ("generate nqueen 4", "N must be from 5 to 16"),
        ("generate nqueen 17", "N must be from 5 to 16"),
        ("generate nrook 8 --level hard", "rook puzzles are always easy"),
        ("generate nking 8", "expected nqueen or nrook"),
        ("generate", "only a piece and N"),
        ("generate nqueen 8 1 1 1", "only a piece and N"),
        ("generate nqueen 8 --pin 1,1", "only a piece and N"),
        ("nqueen 8 0 --level easy", "only with the verb generate"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}
