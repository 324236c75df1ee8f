//! Rectangles, numbers of pieces and walls, with each verb.

use serde_json::{Value, json};

use crate::{Run, pipe, run, run_json};

/// Five rooks fit among these walls.
const MAP: &str = "4\n.X..\n....\nXX..\n....\n";
const WALLED: &str = "nrook 4 3 1 2 3 1 3 2 --walls";

/// Walls all over a board of 60×60, on which no search proves the most queens at once.
fn large_map() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || String::from_iter((0..60).map(|_| if rng.u8(..5) == 0 { 'X' } else { '.' }));
    Vec::from_iter((0..60).map(|_| row())).join("\n")
}

#[test]
fn the_usual_rules_spelt_out_change_nothing() {
    for verb in ["solve", "solve --json", "list", "convert --to link", "convert --to json"] {
        let plain = run(&format!("{verb} nqueen 6 1 1 2"));
        let spelt = run(&format!("{verb} nqueen 6x6 1 1 2 --pieces 6"));
        assert_eq!((spelt.status, spelt.out, spelt.err), (0, plain.out, plain.err));
    }
}

#[test]
fn json_has_squares_in_the_place_of_columns() {
    let (status, json) = run_json("nqueen 2x3 1 1 1");
    assert_eq!((status, &json["status"]), (0, &json!("solved")));
    assert_eq!(json["squares"], json!([[1, 3], [2, 1]]));
    assert_eq!((json.get("columns"), json.get("proven")), (Some(&Value::Null), None));
    assert_eq!(run_json("nqueen 4 0").1.get("squares"), None);
}

#[test]
fn the_most_pieces_are_counted_and_called_proven() {
    for method in ["auto", "backtrack"] {
        let flags = format!("--file - --piece rook --walls --pieces max --method {method}");
        let Run { status, out, err } = pipe(MAP, &flags);
        assert_eq!((status, out.matches('R').count()), (0, 5));
        assert_eq!(err, "There is room for 5 rooks and no more (proven).\n");
    }
    assert_eq!(run_json(&format!("{WALLED} --pieces max")).1["proven"], true);
}

#[test]
fn a_time_limit_leaves_the_best_found() {
    let flags = "--file - --walls --pieces max --time-limit 0";
    let Run { status, out, err } = pipe(large_map(), flags);
    let said = format!("The best found is {} queens", out.matches('N').count());
    assert!(status == 3 && err.contains(&said), "{err}");

    for method in ["auto", "backtrack"] {
        let Run { status, out, .. } =
            pipe(large_map(), &format!("{flags} --json --method {method}"));
        let json: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(
            (status, &json["status"], &json["proven"]),
            (3, &json!("undecided"), &json!(false))
        );
        assert!(
            json["squares"].as_array().unwrap().len() as u64 <= json["at_most"].as_u64().unwrap()
        );
    }

    let link = pipe(large_map(), &format!("convert {flags} --to link --solved"));
    assert!(link.status == 3 && link.out.contains(".solution="), "{}", link.err);
    let checked = pipe(&link.out, &format!("check {} --answer - --time-limit 0", link.out));
    assert_eq!((checked.status, &*checked.out), (3, ""));
}

#[test]
fn too_many_pieces_are_answered_with_those_that_fit() {
    let Run { status, out, err } = run(&format!("{WALLED} --pieces 6"));
    assert_eq!((status, &*out), (1, ""));
    let (sentences, grid) = err.split_once("room for 5 rooks and no more (proven).\n").unwrap();
    assert!(sentences.starts_with("No solution. ") && grid.matches('R').count() == 5, "{err}");

    let (status, json) = run_json(&format!("{WALLED} --pieces 6"));
    assert_eq!(
        (status, &json["squares"], &json["most"]["proven"]),
        (1, &Value::Null, &json!(true))
    );
    assert_eq!(json["most"]["squares"].as_array().unwrap().len(), 5);
}

#[test]
fn whatever_is_printed_is_right() {
    let most = format!("{WALLED} --pieces max");
    for puzzle in [
        "nqueen 3x6 1 1 1",
        "nqueen 5x2 0",
        "nrook 1x3 0",
        "nqueen 5 0 --pieces 1",
        &most,
        "nrook 1 1 1 1 --pieces max",
    ] {
        for verb in [
            "solve",
            "solve --json",
            "solve --format squares",
            "list --limit 1",
            "list --limit 1 --json",
            "list --limit 1 --format grid",
            "convert --to grid --solved",
            "convert --to link --solved",
        ] {
            let answer = run(&format!("{verb} {puzzle}")).out;
            let Run { status, out, err } = pipe(&answer, &format!("check {puzzle} --answer -"));
            assert_eq!(status, 0, "{verb} {puzzle}: {answer}{out}{err}");
        }
    }
}

#[test]
fn a_list_has_a_line_for_each_solution_and_its_grids_stay_apart() {
    assert_eq!(run("list nqueen 2x3 0").out, "(1,1) (2,3)\n(1,3) (2,1)\n");
    assert_eq!(run("list nqueen 2x3 0 --format columns").out, "1 3\n3 1\n");
    assert_eq!(run("list nqueen 2x3 0 --json").out, "[[1,1],[2,3]]\n[[1,3],[2,1]]\n");
    let grids = run("list nqueen 2x4 0 --format grid --limit 2").out;
    let second = pipe(grids, "convert --file - --board 2 --to command");
    assert_eq!(second.out, "nqueen 2x4 0 --pin 1,1 --pin 2,4\n");
}

#[test]
fn a_peaceful_answer_is_wrong_if_more_pieces_fit() {
    let check = |answer| pipe(answer, &format!("check {WALLED} --pieces max --answer -"));
    let Run { status, out, .. } = check("(1,1) (1,3) (2,2) (3,4)");
    assert_eq!((status, out.lines().last()), (1, Some("1 of 5 rooks is missing.")));
    assert_eq!(
        check("(1,1) (1,3) (2,2) (3,4) (4,1)").out,
        "Right: a solution with 5 rooks, and no more fit.\n"
    );
}

#[test]
fn a_grid_of_another_shape_is_a_wrong_answer() {
    let Run { status, out, .. } = pipe(".Q..\n...Q\nQ...", "check nqueen 4 0 --answer -");
    assert!(status == 1 && out.contains("The answer's board is 3×4, not 4×4."), "{out}");
}

#[test]
fn flags_overrule_a_link_and_a_shape_gets_a_note() {
    let command =
        run("convert #v2.q6x7-1.0g.1gA --pin 2,1 --pin 3,3 --pieces max --walls --to command");
    assert_eq!(command.out, "nqueen 6x7 1 1 1 --pieces max --walls --pin 2,1 --pin 3,3\n");
    let Run { status, err, .. } = pipe("X...\n....\n....", "--file -");
    assert_eq!((status, &*err), (0, "note: The board is 3×4: it has 3 rows of 4 squares.\n"));
    assert!(run("nqueen 4 0 --size 4x5").err.starts_with("note: --size has no effect"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("nqueen 8 0 --pieces 0", "must be 1 at least"),
        ("nqueen 8 0 --pieces -1", "1 at least, or max"),
        ("nqueen 8 0 --pieces 65", "65 pieces are too many"),
        ("nqueen 8 0 --pieces 1 --pin 1,1 --pin 2,3", "--pin: 2 pins are too many"),
        ("nqueen 100x101 0", "100 rows and 100 columns"),
        ("nqueen 101 1 1 1 --walls", "100 rows and 100 columns"),
        ("nqueen 7x6 0 --format columns", "use --format squares"),
        ("list nqueen 8 0 --pieces 2 --format columns", "use --format squares"),
        ("convert nqueen 8 0 --pieces max --to dimacs", "use --pieces K"),
        ("convert nqueen 8 1 1 1 --walls --to grid", "cannot hold walls"),
        ("generate nqueen 6x7", "generate makes only"),
        ("generate nqueen 6 --walls", "generate makes only"),
        ("generate nqueen 6 --pieces 5", "generate makes only"),
        ("nqueen 8 0 --distinct", "--distinct goes only with the verbs count and list"),
        ("count nqueen 8 0 --distinct --shard 1/2", "cannot be used with"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}
