//! The `generate` verb.

use serde_json::json;

use crate::{Run, run, run_json};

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
        ("generate nking 8", "is for queens, rooks and stars"),
        ("generate", "only a piece and N"),
        ("generate nqueen 8 1 1 1", "only a piece and N"),
        ("generate nqueen 8 --pin 1,1", "only a piece and N"),
        ("nqueen 8 0 --level easy", "only with the verb generate"),
    ] {
        let Run { status, out, err } = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn a_set_has_different_puzzles_that_read_back_one_by_one() {
    let set = run("generate nstar 9 --per 2 --count 3 --seed 4").out;
    let board =
        |nth| super::pipe(&set, &format!("convert --file - --board {nth} --to command")).out;
    let boards = std::collections::BTreeSet::from_iter((1..=3).map(board));
    let single = run_json("generate nstar 9 --per 2 --seed 5").1;
    assert!(
        boards.len() == 3 && boards.contains(&format!("{}\n", single["command"].as_str().unwrap()))
    );
    assert_eq!(run("generate nqueen 6 --count 4 --json").out.lines().count(), 4);
}

#[test]
fn a_size_or_a_level_that_does_not_suit_is_refused_with_what_does() {
    for (recipe, cause) in [
        ("nstar 8 --per 2", "with 2 stars to a row, N must be from 9 to 12"),
        ("nstar 17 --per 4", "a row of a new puzzle holds from 1 to 3 stars"),
        ("nstar 6 --level expert", "a puzzle of 6×6 can only be easy, medium or hard"),
    ] {
        assert_eq!(
            run(&format!("generate {recipe}")).err,
            format!("error: cannot generate this puzzle: {cause}\n")
        );
    }
}
