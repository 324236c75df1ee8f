//! What is written holds the puzzle.

use super::*;
use crate::artwork::CROSS;
use crate::notation::fuzzing::check_round_trips;
use crate::notation::{NOTATIONS, link};
use crate::puzzle::{Goal, Placement, Puzzle};
use crate::testing::{brute_force, general_puzzles, small_puzzles, star_puzzles};

#[test]
fn what_is_written_reads_back_or_has_a_caveat() {
    small_puzzles(600, 12).for_each(|puzzle| check_round_trips(&puzzle));
    general_puzzles(1_000, 12).for_each(|puzzle| check_round_trips(&puzzle));
}

/// By all the notations for queens and rooks.
fn refusals_of(puzzle: &Puzzle) -> impl Iterator<Item = impl std::fmt::Display> {
    let is_for_boards = |it: &&&crate::notation::Notation| {
        it.writer.is_some() && !["puzzlink", "columns"].contains(&it.id)
    };
    NOTATIONS.iter().filter(is_for_boards).filter_map(|it| write(it.id, puzzle, None).err())
}

#[test]
fn a_notation_refuses_a_rule_that_it_cannot_hold() {
    for (text, refusals) in [
        ("nqueen 4x5 0", &["Essence output cannot hold a rectangle"][..]),
        ("nqueen 4 1 1 1 --walls", &["Grid output cannot hold walls", "Essence"]),
        ("nqueen 4 0 --pieces 2", &["Grid output cannot hold the number of pieces", "Essence"]),
        ("nqueen 4 0 --pieces max", &["Grid", "Essence", "DIMACS output needs a number", "OPB"]),
        ("nqueen 4x4 0 --pieces 4 --walls", &[]),
    ] {
        let puzzle = command::parse(text).unwrap();
        let found = Vec::from_iter(refusals_of(&puzzle));
        assert_eq!(found.len(), refusals.len(), "{text}");
        for (error, start) in found.iter().zip(refusals) {
            let error = error.to_string();
            assert!(error.starts_with(start) && error.contains("a link or JSON can"), "{error}");
        }
    }
}

#[test]
fn a_wall_is_drawn_with_no_cross_on_a_board_of_its_own_shape() {
    let svg = |text| write("svg", &command::parse(text).unwrap(), None).unwrap().text;
    let walled = svg("nrook 2x12 1 1 3 --walls --pieces max");
    assert!(walled.contains("<title>As many rooks as fit on 2×12, 1 wall</title>"));
    assert!(walled.contains("M0 0h1200v200H0z") && walled.contains("M200 0m0 0h100v100"));
    assert_eq!(walled.matches("<text").count(), 2 + 12 + 1);
    assert!(!walled.contains(CROSS) && svg("nrook 2x12 1 1 3").contains(CROSS));
}

#[test]
fn caveats_name_what_is_lost() {
    let caveat = |notation, text, answer: Option<&Placement>| {
        write(notation, &command::parse(text).unwrap(), answer).unwrap().caveat.unwrap_or_default()
    };
    let answer = Placement::one_to_a_row(vec![0, 1]);
    assert!(caveat("grid", "nrook 2 0", None).contains("rook"));
    assert!(caveat("essence", "nrook 2 0", None).contains("rook"));
    assert!(caveat("grid", "nrook 2 0 --pin 1,1", Some(&answer)).contains("pins"));
    assert_eq!(caveat("grid", "nrook 2 0", Some(&answer)), "");
    let long = Placement::one_to_a_row((0..40_000).collect());
    assert!(caveat("link", "nrook 40000 0", Some(&long)).contains("only the board"));
}

#[test]
fn a_file_that_fits_no_published_model_says_so() {
    let caveat = |notation, text| {
        write(notation, &command::parse(text).unwrap(), None).unwrap().caveat.unwrap_or_default()
    };
    for notation in ["essence", "json"] {
        assert!(caveat(notation, "nqueen 4 1 1 1 --pin 1,2").contains("both pins and blocked"));
        assert!(caveat(notation, "nrook 4 1 1 1 --pin 1,2").contains("both pins and blocked"));
        assert_eq!(caveat(notation, "nqueen 4 1 1 1"), "");
        assert_eq!(caveat(notation, "nqueen 4 0"), "");
    }
    assert!(caveat("essence", "nrook 4 1 1 1 --pin 1,2").contains("rook"));
    assert_eq!(caveat("essence", "nqueen 4 0 --pin 1,2"), "");
    assert!(caveat("json", "nqueen 4 0 --pin 1,2").contains("PyCSP3"));
    assert!(caveat("json", "nrook 4 0").contains("PyCSP3"));
}

#[test]
fn essence_starts_with_the_size_and_is_still_read_with_a_language_line() {
    let queens = command::parse("nqueen 4 1 1 2").unwrap();
    let text = write("essence", &queens, None).unwrap().text;
    assert_eq!(text, "letting n = 4\nletting blocks = [[1, 2]]\n");

    for puzzle in [queens, command::parse("nrook 4 1 1 2 --pin 2,2").unwrap()] {
        let text = write("essence", &puzzle, None).unwrap().text;
        let text = format!("language ESSENCE' 1.0\n{text}");
        assert_eq!(read(text.as_bytes(), &ReadOptions::default()).unwrap().puzzle, puzzle);
    }
}

#[test]
fn a_link_carries_its_answer() {
    let puzzle = command::parse("nqueen 4 1 4 4").unwrap();
    let answer = brute_force(&puzzle).remove(0);
    let text = write("link", &puzzle, Some(&answer)).unwrap().text;
    let fragment = read(text.as_bytes(), &ReadOptions::default()).unwrap().link.unwrap();
    assert_eq!(link::parse_solution(&fragment, &puzzle), Ok(Some(answer)));
}

#[test]
fn notations_that_grow_with_the_area_have_a_limit() {
    let puzzle = command::parse("nqueen 5001 0").unwrap();
    let refusals = refusals_of(&puzzle);
    assert_eq!(
        Vec::from_iter(refusals.map(|it| it.to_string())),
        [
            "SVG output is limited to N = 300",
            "Grid output is limited to N = 5,000",
            "DIMACS output is limited to N = 500",
            "OPB output is limited to N = 500",
        ]
    );
}

#[test]
fn the_picture_shows_each_piece_once_and_needs_nothing_else() {
    let puzzle = command::parse("nrook 2 1 1 1 --pin 2,1").unwrap();
    let svg = write("svg", &puzzle, Some(&Placement::one_to_a_row(vec![1, 0]))).unwrap().text;
    assert_eq!(
        Vec::from_iter(svg.lines().filter(|line| line.starts_with("<use"))),
        [
            "<use href=\"#npieces-piece\" x=\"100\" y=\"0\"/>",
            "<use href=\"#npieces-pin\" x=\"0\" y=\"100\"/>",
        ]
    );
    assert!(svg.contains("<title>2 rooks, 1 blocked, 1 pinned</title>"));
    assert!(["style", "script", "class=", "url("].iter().all(|it| !svg.contains(it)));
}

#[test]
fn the_models_of_the_formula_are_the_solutions() {
    // Only lines of eight open squares or more take the counter.
    let open = ["nqueen 8 0", "nqueen 9 1 1 1 --pin 5,5"].map(crate::testing::classic);
    let long = ["nqueen 2x9 1 1 1", "nrook 3x10 1 2 9 --walls --pieces 4"]
        .map(|it| command::parse(it).unwrap());
    let general =
        general_puzzles(300, 5).map(|it| Puzzle::clone(&it)).filter(|it| it.goal() != Goal::Most);
    let stars = star_puzzles(80).map(|it| Puzzle::clone(&it)).filter(|it| it.shape().rows <= 7);
    let classic = small_puzzles(60, 5).chain(open).map(Puzzle::from);
    for puzzle in classic.chain(general).chain(long).chain(stars) {
        let text = write("dimacs", &puzzle, None).unwrap().text;
        let numbers = |line: &str| Vec::from_iter(line.split(' ').filter_map(|it| it.parse().ok()));
        let mut lines = text.lines().filter(|line| !line.starts_with('c')).map(numbers);
        let header: Vec<i32> = lines.next().unwrap();
        let clauses = Vec::from_iter(lines.map(|line| line.strip_suffix(&[0]).unwrap().to_vec()));
        assert_eq!(clauses.len(), header[1] as usize);

        let shape = puzzle.shape();
        let pieces = |model: &Vec<i32>| {
            Vec::from_iter(shape.squares().filter(|&it| model[shape.index(it)] > 0))
        };
        let mut found =
            Vec::from_iter(models(&clauses, vec![0; header[0] as usize]).iter().map(pieces));
        found.sort();
        let found = Vec::from_iter(found.into_iter().map(Placement::from_iter));
        assert_eq!(found, brute_force(&puzzle), "{}", command::write(&puzzle));
    }
}

/// Every way to complete `values`, in which 1 is true, -1 is false and 0 is unset.
fn models(clauses: &[Vec<i32>], mut values: Vec<i32>) -> Vec<Vec<i32>> {
    let mut is_changed = true;
    while std::mem::take(&mut is_changed) {
        for clause in clauses {
            let value =
                |literal: i32| values[literal.unsigned_abs() as usize - 1] * literal.signum();
            let mut possible = clause.iter().filter(|&&literal| value(literal) >= 0);
            match (possible.next(), possible.next()) {
                (None, _) => return Vec::new(),
                (Some(&only), None) if value(only) == 0 => {
                    values[only.unsigned_abs() as usize - 1] = only.signum();
                    is_changed = true;
                }
                _ => {}
            }
        }
    }
    let Some(unset) = values.iter().position(|&value| value == 0) else { return vec![values] };
    let with = |value| {
        values[unset] = value;
        models(clauses, values.clone())
    };
    [1, -1].map(with).concat()
}
