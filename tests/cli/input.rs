//! Boards from arguments and from files.

use crate::{Run, pipe, run};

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
fn arguments_may_be_a_link_or_a_loosely_typed_command() {
    for arguments in ["NRook 2, 1: (1,1)", "#nrook+2+1+1+1", "file:///index.html#v1.r2.0g.1gA"] {
        assert_eq!(run(arguments).out, "X R\nR _\n", "{arguments}");
    }
    assert_eq!(run("count #v1.q8.0g.0g --pin (1;1)").out, "4\n");
    assert!(run("#v1.q8.0g").err.contains("error: this link cannot be opened"));
    assert!(run("cuont nqueen 8 0").err.contains("not \"cuont\""));
}

#[test]
fn a_question_names_the_flags_that_answer_it() {
    for (text, flags, board) in [
        ("100\n000\n000", "--ones blocked", "nqueen 3 1 1 1"),
        ("1 2\n3 4", "--origin 0 --size 5", "nqueen 5 2 2 3 4 5"),
        ("5 1\n3 4", "--origin 1 --size 5 --header no", "nqueen 5 2 3 4 5 1"),
        ("nqueen 4 0\nnrook 5 0", "--board 2", "nrook 5 0"),
    ] {
        let Run { status, out, err } = pipe(text, "--file -");
        assert!(status == 2 && out.is_empty() && err.contains(flags), "{text:?}: {err}");
        assert_eq!(pipe(text, &format!("convert --to command --file - {flags}")).out.trim(), board);
    }
}

#[test]
fn the_name_of_a_file_cannot_steer_the_terminal() {
    assert!(run("--file \u{1b}[2J").err.contains("cannot read \u{fffd}[2J"));
}
