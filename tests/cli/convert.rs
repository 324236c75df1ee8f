//! The `convert` verb.

use crate::{Run, pipe, run};

#[test]
fn prints_each_notation_and_reads_it_back() {
    let board = "nrook 2 1 1 1 --pin 1,2";
    let essence = "$ piece: rook\nletting n = 2\n\
                   letting blocks = [[1, 1]]\nletting init = [[0, 1]]\n";
    for (notation, text) in [
        ("command", "nrook 2 1 1 1 --pin 1,2\n"),
        ("grid", "X R\n_ _\n"),
        ("link", "#v1.r2.1gB.1gA\n"),
        ("essence", essence),
        ("json", "{\"n\": 2, \"blocks\": [[0, 0]], \"pins\": [[0, 1]], \"piece\": \"rook\"}\n"),
    ] {
        let Run { status, out, .. } = run(&format!("convert {board} --to {notation}"));
        assert_eq!((status, out.as_str()), (0, text));
        assert_eq!(pipe(text, "convert --file - --to command").out.trim(), board);
    }
    assert!(run(&format!("convert {board} --to dimacs")).out.contains("\np cnf 4 8\n"));
    assert!(run(&format!("convert {board} --to svg")).out.starts_with("<svg "));
}

#[test]
fn a_caveat_goes_to_standard_error() {
    let Run { status, out, err } = run("convert nrook 1 0 --to grid");
    assert_eq!((status, out.as_str()), (0, "_\n"));
    assert!(err.starts_with("note: ") && err.contains("rook"), "{err}");

    for notation in ["essence", "json"] {
        let Run { status, err, .. } =
            run(&format!("convert nqueen 4 1 1 1 --pin 1,2 --to {notation}"));
        assert!(status == 0 && err.starts_with("note: No published model"), "{err}");
    }
}

#[test]
fn a_link_may_have_an_address_and_a_solution() {
    let link = run("convert nrook 2 0 --to link --solved --base /queens/#old").out;
    assert_eq!(link, "/queens/#v1.r2.0g.0g.solution=2mJ\n");
    assert_eq!(run("convert nqueen 1 0 --to grid --solved --queen-letter Q").out, "Q\n");
    let Run { status, out, .. } = run("convert nqueen 3 0 --to svg --solved");
    assert_eq!((status, out.as_str()), (1, ""));
}

#[test]
fn refuses_what_it_cannot_print() {
    for (arguments, cause) in [
        ("convert nqueen 8 0", "convert needs --to"),
        ("nqueen 8 0 --to svg", "--to goes only with the verb convert"),
        ("convert nqueen 8 0 --to svg --base /", "--base goes only with --to link"),
        ("convert nqueen 8 0 --to json --solved", "--solved goes only with"),
        ("convert nqueen 10000000 0 --to dimacs", "limited to N = 500"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}
