//! The `explain` verb.

use serde_json::{Value, json};

use crate::{Run, run, run_json};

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
fn explain_takes_the_other_rules() {
    let sentences = "\
No solution.
The open squares lie on only 8 rows, and 9 queens need 9.
No unblocking can help: the board is too small.
There is room for 8 queens and no more (proven).
";
    assert_eq!(run("explain nqueen 8 0 --pieces 9").out, sentences);

    let (status, answer) = run_json("explain nrook 1x5 1 1 3 --walls --pieces 3");
    assert_eq!((status, &answer["reason"]["kind"]), (1, &json!("few-stretches")));
    assert_eq!(answer["reason"]["stretches"], json!([[[1, 1], [1, 2]], [[1, 4], [1, 5]]]));
    assert_eq!(answer["most"]["squares"].as_array().unwrap().len(), 2);

    let (_, answer) = run_json("explain nrook 2x3 3 1 1 1 2 1 3");
    assert_eq!(answer["unblock"]["squares"][0], answer["squares"][0]);
    assert_eq!((&answer["columns"], &answer["unblock"]["proven"]), (&Value::Null, &json!(true)));
}
