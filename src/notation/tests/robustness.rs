//! Input that is damaged, or that is made to be costly.

use super::*;
use crate::notation::fuzzing::{check_answer, check_link, check_read};
use crate::puzzle::limits::MAX_INPUT;

#[test]
fn what_the_fuzzer_found_stays_fixed() {
    // A choice led back to its own question.
    check_read(b",,1\n,,1");
    // A lone number was taken for pairs.
    check_read(b"7\n# note\n#.#\n2\n");
}

#[test]
fn damaged_texts_never_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut texts = Vec::from(NOTATIONS.map(|it| it.0));
    texts.extend([
        "nqueen 3×5 1 1 2 --pieces 2 --walls --pin 2,2\n",
        "#v2.q3x5-max-walls.1gA.1gB.solution=1gA\n",
        "Title\n3 5\n.X...\n..Q..\n....X\n\n2x3\n0 1 0\n1 0 0\n",
        "3x5\n,x,,,\n,,,,x\n",
        "3x5\n(1,2) (3,5)\n",
        "Q4/2Q2/5 w\n",
        "{\"shape\": [3, 5], \"blocks\": [[0, 1]], \"pieces\": 2, \"walls\": true}\n",
    ]);
    for _ in 0..7_500 {
        let [text, other] = [(); 2].map(|()| rng.choice(&texts).unwrap().as_bytes());
        let mut bytes = text.to_vec();
        for _ in 0..rng.u32(1..4) {
            let at = rng.usize(..bytes.len());
            let from = rng.usize(..other.len());
            let patch = [other[from], rng.u8(..)];
            bytes.splice(at..=at, patch.into_iter().take(rng.usize(..3)));
        }
        check_read(&bytes);
        check_answer(&bytes);
        check_link(&bytes[1..]);
    }
}

#[test]
fn no_nesting_overflows_the_stack() {
    let opening = "[".repeat(200_000);
    for start in ["", "{\"n\": 4, \"blocks\": ", "{\"a\": ", "letting blocks = ", "block(1,1"] {
        let text = format!("{start}{opening}");
        assert!(matches!(
            read(text.as_bytes(), &ReadOptions::default()),
            Err(ReadError::Refused(_))
        ));
    }
    let closing = "]".repeat(200_000);
    let nested = format!("{{\"n\": 4, \"blocks\": {opening}0, 1{closing}}}");
    assert_eq!(outcome(nested), "line 1: the lists are nested too deeply");
}

#[test]
fn too_much_input_is_refused() {
    assert_eq!(outcome(vec![0; MAX_INPUT as usize + 1]), "input is limited to 256 MiB");
    assert_eq!(outcome("a\n".repeat(200_000)), "line 100001: 100,000 lines in a row hold no board");
}

#[test]
fn a_small_sheet_cannot_block_too_many_squares() {
    let options = ReadOptions {
        ones: Some(crate::notation::Meaning::Open),
        size: Some(Shape::square(5_000)),
        ..ReadOptions::default()
    };
    assert_eq!(
        outcome_with("1,,\n,,1", &options),
        "line 1: a puzzle may list at most 20,000,000 squares"
    );
}

#[test]
fn a_long_list_takes_the_quick_way_to_the_same_board() {
    let puzzle = command::parse(&format!(
        "nqueen 3000 2000 {}",
        Vec::from_iter((1..=2_000).map(|it| format!("{it} {}", 3_001 - it))).join(" ")
    ))
    .unwrap();
    let pairs = |spell: fn(u32, u32) -> String, between| {
        Vec::from_iter(puzzle.blocked().iter().map(|it| spell(it.row, it.column))).join(between)
    };
    let expected = command::write(&puzzle);
    assert_outcomes(
        [
            format!("3000 2000\n{}\n0 0\n", pairs(|r, c| format!("{r} {c}"), "\n")),
            format!("3000\r\n{}\r\nThanks", pairs(|r, c| format!("{r},{c}"), "\r\n")),
            format!("3000\n{}", pairs(|r, c| format!("{r},{c},"), "\n")),
            format!("{{\"n\": 3000, \"blocks\": [{}]}}", pairs(|r, c| format!("[{r},{c}]"), ",")),
            format!("{{\"n\": 3000, \"blocks\": [{}]}}", pairs(|r, c| format!("[{r}, {c}]"), ", ")),
        ]
        .map(|text| (text, &*expected)),
    );
}

#[test]
fn diagonals_are_counted_before_they_are_expanded() {
    let diagonals = "[9999999, 0], [9999999, 1], [9999998, 1]";
    assert!(
        outcome(format!("n = 10000000\ndiags = [{diagonals}]"))
            .ends_with("at most 20,000,000 squares")
    );
}
