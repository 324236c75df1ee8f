//! Marks are blocked squares unless told, and a doubt says when they may not be.

use super::*;
use crate::notation::Meaning;

fn meanings(text: &str) -> [String; 3] {
    [Meaning::Blocked, Meaning::Open, Meaning::Pinned]
        .map(|it| outcome_with(text, &ReadOptions { marks: Some(it), ..ReadOptions::default() }))
}

fn offered(text: &str) -> Vec<String> {
    let doubt = read(text.as_bytes(), &ReadOptions::default()).unwrap().doubt;
    doubt.into_iter().flat_map(|it| it.choices).map(|it| it.flags).collect()
}

#[test]
fn marks_stand_for_what_the_options_say() {
    for text in ["x.\n..", "*,\n,", "1 0\n0 0", "2\n0 0", "n = 2; row = [1]; col = [1];"] {
        let expected = ["nqueen 2 1 1 1", "nqueen 2 3 1 2 2 1 2 2", "nqueen 2 0 --pin 1,1"];
        assert_eq!(meanings(text), expected, "{text}");
    }
    assert_eq!(meanings("letting n = 2 letting blocks = [[1, 1]]"), ["nqueen 2 1 1 1"; 3]);
}

#[test]
fn marks_that_look_like_a_solution_or_its_background_raise_a_doubt() {
    assert_eq!(offered(".*.\n*..\n..*"), ["--marks pinned", "--marks open"]);
    assert_eq!(offered("3\n1 2\n2 1\n3 3"), ["--marks pinned", "--marks open"]);
    assert_eq!(offered("*Q*\n***\n***"), ["--marks open"]);
    assert!(offered(".*.\n.*.\n..*").is_empty() && offered("nqueen 3 3 1 2 2 1 3 3").is_empty());
}

#[test]
fn two_kinds_of_mark_are_one_unless_either_may_be_the_pieces() {
    assert_eq!(outcome("x#.\n...\n..*"), "nqueen 3 3 1 1 1 2 3 3");
    let pins = "--pin 1,2 --pin 2,1 --pin 3,3";
    for (text, pinned) in [("#*#\n*##\n##*", "0"), ("#*#\n*#.\n#.*", "4 1 1 1 3 2 2 3 1")] {
        assert_eq!(question(text).choices.len(), 3);
        assert_eq!(meanings(text)[2], format!("nqueen 3 {pinned} {pins}"));
    }
}
