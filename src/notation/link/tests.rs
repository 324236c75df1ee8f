use super::*;
use crate::puzzle::{Classic, Piece, Square};
use crate::testing::{brute_force, general_puzzles, random_puzzle, small_puzzles};

/// Add to these, and never change one.
const ISSUED: [(&str, &str); 10] = [
    ("nqueen+7+2+1+1+7+7", "nqueen 7 2 1 1 7 7"),
    ("nrook+10000000+0", "nrook 10000000 0"),
    ("v1.q8.2gbF.0g", "nqueen 8 0 --pin 4,4 --pin 5,2"),
    ("v1.r3.1gE.4mFF", "nrook 3 4 1 1 1 3 3 1 3 3 --pin 2,2"),
    ("v1.r3.1gE.8oE", "nrook 3 8 1 1 1 2 1 3 2 1 2 3 3 1 3 2 3 3 --pin 2,2"),
    ("v1.q100000.1gA.1g__43gqJ", "nqueen 100000 1 100000 100000 --pin 1,1"),
    ("v2.q6x7.0g.2gAQ", "nqueen 6x7 2 1 1 3 4"),
    ("v2.q8-9-walls.1gA.1gT", "nqueen 8 1 3 4 --pieces 9 --walls --pin 1,1"),
    ("v2.r4x3-max.0g.0g", "nrook 4x3 0 --pieces max"),
    ("v2.q1000-walls.0g.0g", "nqueen 1000 0 --walls"),
];

#[test]
fn links_once_issued_stay_the_same() {
    for (fragment, text) in ISSUED {
        let puzzle = command::parse(text).unwrap();
        assert_eq!(write(&puzzle).as_deref(), Ok(fragment));
        assert_eq!(parse(fragment), Ok(puzzle));
    }
}

/// Add to these too, and never change one.
#[test]
fn links_once_issued_keep_their_solution() {
    for (fragment, columns) in [
        ("v1.q8.0g.0g.solution=8gAMJCLEFK", vec![0, 5, 7, 2, 6, 3, 1, 4]),
        ("v1.r3.0g.1gA.solution=3mUB", vec![2, 1, 0]),
    ] {
        let puzzle = parse(fragment).unwrap();
        let solution = Placement::one_to_a_row(columns);
        assert_eq!(write_solved(&puzzle, &solution).as_deref(), Ok(fragment));
        assert_eq!(parse_solution(fragment, &puzzle), Ok(Some(solution)));
    }
}

/// And to these.
#[test]
fn links_once_issued_keep_their_mode() {
    let watch =
        vec![("mode", "watch".into()), ("search", "backtrack".into()), ("step", "3".into())];
    for (fragment, text, fields) in [
        ("v1.q8.0g.0g.mode=watch.search=backtrack.step=3", "nqueen 8 0", watch),
        ("v1.r3.1gE.1gA.mode=play", "nrook 3 1 1 1 --pin 2,2", vec![("mode", "play".into())]),
    ] {
        let puzzle = command::parse(text).unwrap();
        assert_eq!(write_with(&puzzle, &fields).as_deref(), Ok(fragment));
        assert_eq!(parse(fragment), Ok(puzzle));
        assert!(fields.iter().all(|(name, value)| field(fragment, name) == Some(value)));
    }
}

#[test]
fn a_solution_in_a_link_is_not_trusted() {
    // Cut short; on a blocked square; two in a row; queens that attack; too many.
    for fragment in [
        "v1.r3.0g.0g.solution=3mU",
        "v1.r3.0g.1gE.solution=3mUB",
        "v1.r3.0g.0g.solution=3gAAA",
        "v1.q3.0g.0g.solution=3mUB",
        "v1.r3.0g.0g.solution=9o",
    ] {
        assert_eq!(parse_solution(fragment, &parse(fragment).unwrap()), Err(FalseSolution));
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    let larger =
        (0..=100).map(|percent| random_puzzle(&mut rng, Piece::Rook, 20 + percent, percent, 2));
    for puzzle in small_puzzles(500, 12).chain(larger) {
        assert_eq!(parse(&write(&puzzle).unwrap()), Ok(puzzle.into()));
    }
}

#[test]
fn fields_of_later_releases_are_skipped() {
    assert_eq!(parse("v1.q8.2gbF.0g.mode=watch.step=12").unwrap(), parse("v1.q8.2gbF.0g").unwrap());
}

#[test]
fn a_link_cut_short_never_opens_as_another_board() {
    for puzzle in small_puzzles(200, 12) {
        let fragment = write(&puzzle).unwrap();
        if fragment.starts_with("v1.") {
            assert!((0..fragment.len()).all(|end| parse(&fragment[..end]).is_err()), "{fragment}");
        }
    }
}

#[test]
fn broken_links_are_refused_with_their_cause() {
    for (fragment, cause) in [
        ("nqueen+8+1+9+9", "the row of blocked square 1"),
        ("v3.anything", "newer version"),
        ("v2.p8.0g.0g", "newer version"),
        ("v2.q8-max-regions.0g.0g.5gAAAAA", "newer version"),
        ("v2.q8-3-4.0g.0g", "newer version"),
        ("v2.q8-wal", "its rules are cut short"),
        ("v2.q8-0.0g.0g", "1 at least"),
        ("v2.q8-65.0g.0g", "65 pieces are too many"),
        ("v2.q8x101.0g.0g", "100 rows and 100 columns"),
        ("v2.q4472-walls.0g.19998784o", "100 rows and 100 columns"),
        ("v2.q8-1.2gAA.0g", "2 pins are too many"),
        ("v1.p8.0g.0g", "piece and size"),
        ("v1.é8.0g.0g", "piece and size"),
        ("v1.q0.0g.0g", "N must be from 1"),
        ("v1.q4294967304.0g.0g", "N must be from 1"),
        ("v1.q8.1g!.0g", "its pins"),
        ("v1.q2.0g.1gE", "its blocked squares"),
        ("v1.q2.0g.1mQ", "its blocked squares"),
        ("v1.q8.0g.1g________________A", "its blocked squares"),
        ("v1.q10000000.0g.100000000000000o", "at most 20,000,000"),
        ("v1.q10000000.0g.5o", "its blocked squares"),
        ("v1.q10000000.0g.5mA", "its blocked squares"),
        ("v1.q8.1gA.1gA", "both pinned and blocked"),
    ] {
        let error = parse(fragment).unwrap_err().to_string();
        assert!(error.contains(cause), "{fragment} gave: {error}");
    }
}

#[test]
fn a_board_too_large_for_a_link_gets_none() {
    let diagonal = Vec::from_iter((0..20_000).map(|index| Square::new(index, index)));
    assert_eq!(write(&Classic::new(Piece::Rook, 20_000, &diagonal, &[]).unwrap()), Err(TooLong));
}

#[test]
fn what_a_sentence_glues_to_a_link_is_passed_over() {
    for (fragment, text) in ISSUED.into_iter().filter(|it| weight(it.0) < 1000) {
        for end in [")", ",", "%20", ").", "%29", "”", "]", "*"] {
            assert_eq!(
                parse(&tidied(&format!("{fragment}{end}"))),
                Ok(command::parse(text).unwrap())
            );
        }
    }
}

#[test]
fn a_link_with_no_limit_holds_any_board() {
    let mut rng = fastrand::Rng::with_seed(2);
    for percent in [0, 1, 50, 99, 100] {
        let puzzle = random_puzzle(&mut rng, Piece::Queen, 500, percent, 3);
        let fragment = append(write_unlimited(&puzzle), &vec![("mode", "play".into())]);
        assert!(weight(&fragment) > puzzle.listed() as u64);
        assert_eq!((parse(&fragment), field(&fragment, "mode")), (Ok(puzzle.into()), Some("play")));
    }
}

#[test]
fn other_rules_get_version_2_which_keeps_all_and_opens_only_whole() {
    for puzzle in general_puzzles(400, 5) {
        let fragment = write(&puzzle).unwrap();
        assert!(fragment.starts_with("v2."), "{fragment}");
        assert_eq!(parse(&fragment).as_ref(), Ok(&*puzzle));
        assert!((0..fragment.len()).all(|end| parse(&fragment[..end]).is_err()), "{fragment}");

        let playing = write_with(&puzzle, &vec![("mode", "play".into())]).unwrap();
        assert_eq!(
            (parse(&playing).as_ref(), field(&playing, "mode")),
            (Ok(&*puzzle), Some("play"))
        );
        if let Some(solution) = brute_force(&puzzle).pop() {
            let solved = write_solved(&puzzle, &solution).unwrap();
            assert_eq!(parse_solution(&solved, &puzzle), Ok(Some(solution)));
        }
    }
}
