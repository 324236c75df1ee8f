//! A text with two meanings gets a question, and each choice gives the board that it promised.

use super::*;
use crate::notation::Origin;

fn assert_choices(text: &str, expected: &[(&str, &str)]) {
    let choices = question(text).choices;
    let outcomes = Vec::from_iter(choices.iter().map(|it| outcome_with(text, &it.options)));
    let found = choices.iter().zip(&outcomes).map(|(choice, it)| (&*choice.flags, it.as_str()));
    assert_eq!(Vec::from_iter(found), expected, "{text:?}");
}

#[test]
fn a_matrix_does_not_say_what_a_one_marks() {
    for text in [
        "1 1 0\n1 1 1\n1 0 1",
        "3\n110\n111\n101",
        "1,1,\n1,1,1\n1,,1",
        "[[1, 1, 0], [1, 1, 1], [1, 0, 1]]",
        "[[1. 1. 0.]\n [1. 1. 1.]\n [1. 0. 1.]]",
        "np.array([[ True,  True, False],\n [ True,  True,  True],\n [ True, False,  True]], dtype=bool)",
        "1.000e+00 1.000e+00 0.000e+00\n1.000e+00 1.000e+00 1.000e+00\n1.000e+00 0.000e+00 1.000e+00",
        "matrix([[1, 1, 0],\n        [1, 1, 1],\n        [1, 0, 1]])",
        "A = [1, 1, 0; 1, 1, 1; 1, 0, 1];",
        "A =\n\n   1.0000   1.0000        0\n   1.0000   1.0000   1.0000\n   1.0000        0   1.0000",
        "a = [| 1, 1, 0\n | 1, 1, 1\n | 1, 0, 1 |];",
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    1    1    1\n[3,]    1    0    1",
        "   a  b  c\n0  1  1  0\n1  1  1  1\n2  1  0  1",
        "TRUE;TRUE;FALSE\n1.0;1.0;1.0\ntrue;false;true",
    ] {
        let pins = "--pin 1,1 --pin 1,2 --pin 2,1 --pin 2,2 --pin 2,3 --pin 3,1 --pin 3,3";
        assert_choices(
            text,
            &[
                ("--ones blocked", "nqueen 3 7 1 1 1 2 2 1 2 2 2 3 3 1 3 3"),
                ("--ones open", "nqueen 3 2 1 3 3 2"),
                ("--ones pinned", &format!("nqueen 3 0 {pins}")),
            ],
        );
    }
    assert_eq!(question("0 1\n1 0").choices[3].flags, "--origin 0");
}

#[test]
fn bare_pairs_do_not_say_their_origin_or_size() {
    for text in [
        "Board 3\n1 1\n9 2\n3 4",
        "1,1,\n9,2,\n3,4,",
        "[[1, 1], [9, 2], [3, 4]]",
        "holes = (1,1), (9,2), (3,4)",
    ] {
        assert_choices(
            text,
            &[
                ("--origin 1 --size 9", "nqueen 9 3 1 1 3 4 9 2"),
                ("--origin 0 --size 10", "nqueen 10 3 2 2 4 5 10 3"),
            ],
        );
    }
    assert_choices(
        "(0, 2)",
        &[("--origin 0 --size 3", "nqueen 3 1 1 3"), ("--origin 0 --size 8", "nqueen 8 1 1 3")],
    );
    assert_eq!(outcome("100\n0 1\n2 3"), "nqueen 100 2 1 2 3 4");
    assert_choices("5\n2 3", &[("--origin 1", "nqueen 5 1 2 3"), ("--origin 0", "nqueen 5 1 3 4")]);
}

#[test]
fn a_first_pair_may_be_the_size_and_the_count() {
    let text = "9 1\n2 3";
    assert_choices(
        text,
        &[
            ("--origin 1 --header yes", "nqueen 9 1 2 3"),
            ("--origin 0 --header yes", "nqueen 9 1 3 4"),
            ("--origin 1 --size 9 --header no", "nqueen 9 2 2 3 9 1"),
            ("--origin 0 --size 10 --header no", "nqueen 10 2 3 4 10 2"),
        ],
    );
    let options = ReadOptions { origin: Some(Origin::One), ..ReadOptions::default() };
    assert_eq!(outcome_with(text, &options), "nqueen 9 1 2 3");
    assert!(
        outcome_with(text, &ReadOptions { size: Some(Shape::square(9)), ..options })
            .starts_with("These pairs")
    );
}

#[test]
fn a_sheet_may_have_lost_its_empty_rows_or_gained_some() {
    assert_choices(
        "x,,\n,,x",
        &[("--size 3", "nqueen 3 2 1 1 2 3"), ("--size 2x3", "nqueen 2x3 2 1 1 2 3")],
    );
    assert_choices(
        ",,x\n,x,",
        &[
            ("--size 2", "nqueen 2 2 1 2 2 1"),
            ("--size 3", "nqueen 3 2 1 3 2 2"),
            ("--size 2x3", "nqueen 2x3 2 1 3 2 2"),
        ],
    );
}

#[test]
fn several_boards_are_offered_in_order() {
    let boards = [("--board 1", "nqueen 2 1 1 1"), ("--board 2", "nqueen 3 0")];
    for text in [
        "nqueen 2 1 1 1\nnqueen 3 0",
        "#nqueen+2+1+1+1\n#v1.q3.0g.0g",
        "2\n*.\n..\n3\n...\n...\n...\n0",
        "x .\n. .\n\n. . .\n. . .\n. . .",
        "2 1\n0 0\n3 0\n0 0",
        "2 1\n0 0\n0 0\n3 0\n0 0",
        "[[\"x.\", \"..\"], [\"...\", \"...\", \"...\"]]",
        "[{\"n\": 2, \"blocks\": [[0, 0]]}, {\"n\": 3, \"blocks\": []}]",
        "letting n = 2\nletting blocks = [[1, 1]]\nletting n = 3",
        "x,\n,\n\nAnd another\nnum(1..3).",
    ] {
        assert_choices(text, &boards);
    }
    let third = ReadOptions { board: Some(3), ..ReadOptions::default() };
    assert_eq!(
        outcome_with("nrook 1 0\nnrook 2 0", &third),
        "there is no board 3: the last is board 2"
    );
}

#[test]
fn boards_are_labelled_by_name_or_by_number() {
    let text = "tiny\tsat\tnqueen 1 0\n# Corner\u{1b}\nx.\n.Q\nnrook 28 0";
    let labels = Vec::from_iter(question(text).choices.into_iter().map(|it| it.label));
    assert_eq!(
        labels,
        [
            "tiny: 1×1, 0 blocked",
            "Corner\u{fffd}: 2×2, 1 blocked, 1 pinned",
            "Board 3: 28×28, 0 blocked"
        ]
    );
}

#[test]
fn a_long_list_of_huge_boards_is_cut_short_but_any_can_be_read() {
    let text = "nqueen 10000000 0\n#v1.q4472.0g.19998784o\n".repeat(1_000) + "nrook 2 0";
    let ambiguity = question(&text);
    assert_eq!(ambiguity.question, "There are more than 500 boards here. Which one?");
    assert_eq!(ambiguity.choices.len(), 500);
    assert_eq!(
        outcome_with(&text, &ReadOptions { board: Some(2_001), ..ReadOptions::default() }),
        "nrook 2 0"
    );
}
