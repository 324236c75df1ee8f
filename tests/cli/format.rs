//! Every verb with every `--format`.

use crate::{Run, pipe, run};

/// What a run prints that answers and has nothing to note.
fn quietly(arguments: &str) -> String {
    let Run { status, out, err } = run(arguments);
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out
}

#[test]
fn solve_defaults_to_a_grid_and_list_to_columns() {
    assert_eq!(quietly("nrook 2 0"), "R _\n_ R\n");
    assert_eq!(quietly("nrook 2 0 --format grid"), "R _\n_ R\n");
    assert_eq!(quietly("nrook 2 0 --format columns"), "1 2\n");
    assert_eq!(quietly("list nrook 2 0"), "1 2\n2 1\n");
    assert_eq!(quietly("list nrook 2 0 --format columns"), "1 2\n2 1\n");
}

#[test]
fn list_prints_grids_that_read_back_one_by_one() {
    let grids = quietly("list nrook 2 0 --format grid");
    assert_eq!(grids, "R _\n_ R\n\n_ R\nR _\n");
    assert_eq!(pipe(grids, "--file - --board 2 --format columns").out, "2 1\n");
    assert_eq!(
        quietly("list nqueen 4 1 1 1 --format grid --queen-letter Q --limit 1"),
        "X Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _\n"
    );
    let Run { status, err, .. } = run("list nrook 5001 0 --format grid");
    assert!(status == 2 && err.contains("use --format columns"), "{err}");
}

#[test]
fn list_looks_at_the_clock_after_each_large_grid() {
    let Run { status, out, .. } = run("list nrook 400 0 --format grid --time-limit 0");
    assert_eq!((status, out.lines().count()), (3, 400));
}

#[test]
fn generate_prints_the_same_puzzle_as_a_grid() {
    let command = quietly("generate nqueen 6");
    let grid = quietly("generate nqueen 6 --format grid");
    assert_eq!(grid, quietly(&format!("convert {command} --to grid")));
    assert!(run("generate nrook 6 --format grid").err.contains("rook"));
}

#[test]
fn json_is_the_same_in_any_format() {
    for arguments in ["nrook 5001 0", "list nrook 5001 0 --limit 2", "generate nqueen 6"] {
        let plain = quietly(&format!("{arguments} --json"));
        for format in ["grid", "columns"] {
            assert_eq!(run(&format!("{arguments} --json --format {format}")).out, plain);
        }
    }
}

#[test]
fn a_format_with_no_effect_gets_a_note_and_changes_nothing() {
    let both = ["grid", "columns"].as_slice();
    for (arguments, formats) in [
        ("count nqueen 4 0", both),
        ("explain nqueen 3 0", both),
        ("convert nqueen 4 0 --to json", both),
        ("generate nqueen 6", &["columns"]),
    ] {
        let plain = run(arguments);
        assert_eq!(plain.err, "");
        for format in formats {
            let Run { status, out, err } = run(&format!("{arguments} --format {format}"));
            assert_eq!((status, &out), (plain.status, &plain.out));
            assert!(err.starts_with("note: --format") && err.contains("no effect"), "{err}");
        }
    }
}
