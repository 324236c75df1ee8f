//! The `count` and `list` verbs.

use serde_json::{Value, json};

use crate::{Run, finish, run, run_json, spawn};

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
fn more_threads_than_cores_are_accepted_and_change_no_shard() {
    let shard = |threads| count(&format!("nqueen 14 0 --shard 2/3 --threads {threads}"));
    assert_eq!(shard(1024), shard(1));
}

#[test]
fn prints_the_rook_polynomials() {
    assert_eq!(count("nrook 3 3 1 1 2 2 3 3 --polynomial"), "open: 1 6 9 2\nblocked: 1 3 3 1");
    let expected =
        json!({"status": "complete", "count": "1", "open": ["1", "3", "1"], "blocked": ["1", "1"]});
    assert_eq!(run_json("count nrook 2 1 1 1 --polynomial"), (0, expected));
    assert_eq!(count("nrook 2 2 1 1 1 2 --polynomial --time-limit 0"), "open: 1 2\nblocked: 1 2");
    assert_eq!(run_json("count nrook 2 2 1 1 1 2 --polynomial").1["count"], "0");
}

#[test]
fn the_time_limit_holds_for_polynomials_with_many_digits() {
    // The search for 400 ends in its first slice, so only the digits are left to be stopped.
    for size in [400, 5_000] {
        let answer = run_json(&format!("count nrook {size} 0 --polynomial --time-limit 0"));
        assert_eq!(answer, (3, json!({"status": "undecided", "count": null})));
    }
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
fn the_other_rules_and_distinct_solutions_are_counted() {
    assert_eq!(count("nqueen 4x6 0"), "46");
    assert_eq!(count("nqueen 8 0 --pieces 5"), "46736");
    assert_eq!(count("nqueen 3 0 --pieces max"), "8");
    assert_eq!(count("nqueen 3 0 --pieces max --distinct"), "1");
    assert_eq!(count("nqueen 8 0 --distinct"), "12");
    assert_eq!(count("nrook 8 0 --distinct"), "5282");
    assert_eq!(run("count nrook 101 0 --distinct").status, 3);
}

#[test]
fn inclusion_and_exclusion_is_written_out_unless_there_are_walls() {
    let line = count("nrook 3 3 1 1 2 2 3 3 --inclusion-exclusion");
    assert_eq!(line, "3! − 3·2! + 3·1! − 0! = 2");
    assert_eq!(count("nrook 1x5 1 1 3 --walls --polynomial"), "open: 1 4 4");
    for (board, cause) in [("nrook 4 1 1 1 --walls", "among walls"), ("nqueen 4 0", "for rooks")] {
        let Run { status, err, .. } = run(&format!("count {board} --inclusion-exclusion"));
        assert!(status == 2 && err.contains(cause), "{err}");
    }
}
