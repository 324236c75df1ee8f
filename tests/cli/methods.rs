//! The textbook's searches, and `--stats`.

use serde_json::json;

use crate::{run, run_json};

#[test]
fn stats_count_what_a_trace_by_hand_would() {
    for (flags, method, placements, backtracks) in [
        ("--method backtrack", "backtrack", 113, 105),
        ("--method forward", "forward", 88, 80),
        ("--method forward --order fewest", "forward", 75, 67),
        ("", "backtrack", 113, 105),
    ] {
        let (status, answer) = run_json(&format!("nqueen 8 0 --stats {flags}"));
        let stats = &answer["stats"];
        assert_eq!((status, &answer["method"]), (0, &json!(method)));
        assert_eq!([&stats["placements"], &stats["backtracks"]], [placements, backtracks]);
        assert!(stats["seconds"].is_f64() && stats["work"].is_u64() == flags.is_empty());
    }
}

#[test]
fn stats_come_with_any_rules_and_any_outcome_and_stay_off_standard_output() {
    for board in
        ["nqueen 3 0", "nrook 500 0", "nqueen 200 1 1 1", "nqueen 5x6 1 2 2 --walls --pieces max"]
    {
        assert!(run_json(&format!("{board} --stats")).1["stats"]["work"].is_u64(), "{board}");
        assert_eq!(run(&format!("{board} --stats")).out, run(board).out);
    }
    assert!(run("nqueen 8 0 --method forward --stats").err.starts_with("Stats: placements 88, "));
    assert!(run_json("nqueen 8 0").1.get("stats").is_none());
}

#[test]
fn a_local_search_that_gives_up_is_undecided() {
    for method in ["hill-climb", "min-conflicts"] {
        let (status, answer) =
            run_json(&format!("nqueen 3 0 --method {method} --restarts 4 --stats"));
        assert_eq!((status, &answer["status"]), (3, &json!("undecided")));
        assert_eq!([&answer["method"], &answer["stats"]["restarts"]], [&json!(method), &json!(4)]);
        assert_eq!(
            run(&format!("nqueen 8 1 1 1 --pin 2,4 --method {method} --restarts 500")).status,
            0
        );
        let endless =
            format!("nqueen 3 0 --method {method} --restarts 4000000000 --time-limit 0.01");
        assert_eq!(run(&endless).status, 3);
    }
}

#[test]
fn a_local_search_starts_where_it_is_told() {
    let (_, answer) = run_json("nqueen 4 0 --method hill-climb --start 2,4,1,1 --stats");
    assert_eq!([&answer["columns"], &answer["stats"]["steps"]], [&json!([2, 4, 1, 3]), &json!(1)]);
}

#[test]
fn a_flag_that_does_not_suit_is_an_error_that_says_so() {
    for (arguments, cause) in [
        ("nqueen 8 0 --order fewest", "--order goes only with --method forward, not auto"),
        ("nqueen 8 0 --method min-conflicts --sideways 1", "only with --method hill-climb"),
        ("nqueen 8 0 --method forward --restarts 1", "hill-climb or min-conflicts"),
        ("count nqueen 8 0 --method forward", "only with the verb solve"),
        ("count nqueen 8 0 --stats", "only with the verb solve"),
        ("nqueen 8 0 --pieces 5 --method forward", "needs one queen to each row"),
        ("nqueen 5000 0 --method hill-climb", "at most 2,000 rows"),
        ("nqueen 4 0 --method hill-climb --start 1,2", "gives 2 columns, but the board has 4 rows"),
        ("nqueen 2 1 1 1 --method hill-climb --start 1,2", "row 1, column 1, which is blocked"),
        ("nqueen 2 0 --method hill-climb --start 1,3", "off the board"),
    ] {
        let refused = run(arguments);
        assert!(refused.status == 2 && refused.err.contains(cause), "{arguments}: {}", refused.err);
    }
}
