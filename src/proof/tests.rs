//! VeriPB itself checks the proofs of seeded boards.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::Once;

use fastrand::Rng;

use super::Prover;
use crate::job::{Answer, Question, threads};
use crate::notation::{Subject, command, opb};
use crate::puzzle::{Piece, Puzzle, Reason};
use crate::search::Search;
use crate::testing::{
    general_puzzles, random_diagonals, random_puzzle, small_puzzles, star_puzzles,
};

fn is_accepted(puzzle: &Puzzle, proof: &str) -> bool {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| assert!(Command::new(".ci/install/veripb").status().unwrap().success()));
    let folder = tempfile::tempdir().unwrap();
    let formula = opb::NOTATION.write(Subject::new(puzzle, None)).unwrap();
    std::fs::write(folder.path().join("formula.opb"), formula).unwrap();
    std::fs::write(folder.path().join("proof.pbp"), proof).unwrap();
    let path = format!("{}/.tools/bin:{}", env!("CARGO_MANIFEST_DIR"), env!("PATH"));
    let mut veripb = Command::new("veripb");
    veripb.env("PATH", path).current_dir(&folder).args(["formula.opb", "proof.pbp"]);
    String::from_utf8(veripb.output().unwrap().stdout).unwrap().contains("s VERIFIED UNSATISFIABLE")
}

fn prove(puzzle: &Puzzle, reason: &Reason) -> String {
    let mut prover = Prover::new(puzzle, reason);
    prover.advance(u64::MAX);
    prover.take_text()
}

/// The puzzle if it is impossible, or else the same with one piece more than the most.
fn impossible(puzzle: &Puzzle) -> Option<(Puzzle, Reason)> {
    match threads::run(&Question::SOLVE.about(puzzle), Some(1), |_| true).ok()? {
        Answer::Impossible { reason, .. } => puzzle.piece_count().map(|_| (puzzle.clone(), reason)),
        Answer::Solved { placement, .. } if puzzle.piece_count().is_none() => {
            impossible(&puzzle.with_one_more_than(placement.len())?)
        }
        _ => None,
    }
}

/// Each is proven from its reason, and again by a search. Gives the kinds of reason, and all the text.
fn check_all(puzzles: impl Iterator<Item = Puzzle>) -> (BTreeSet<String>, String) {
    let (mut kinds, mut text) = (BTreeSet::new(), String::new());
    for (puzzle, reason) in puzzles.filter_map(|it| impossible(&it)) {
        let mut proofs = vec![prove(&puzzle, &reason)];
        if !matches!(reason, Reason::RegionCount(_)) {
            proofs.push(prove(&puzzle, &Reason::Exhausted));
        }
        proofs.dedup();
        for proof in proofs {
            assert!(is_accepted(&puzzle, &proof), "{} for {reason:?}", command::write(&puzzle));
            text += &proof;
        }
        kinds.insert(format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }
    (kinds, text)
}

fn parsed<'a>(commands: &'a [&str]) -> impl Iterator<Item = Puzzle> + 'a {
    commands.iter().map(|it| command::parse(it).unwrap())
}

fn assert_includes(kinds: &BTreeSet<String>, expected: &[&str]) {
    assert!(expected.iter().all(|&it| kinds.contains(it)), "{kinds:?}");
}

#[test]
fn classic_boards_are_proven() {
    let mut rng = Rng::with_seed(0);
    let blocked = Vec::from_iter((0..30).map(|_| random_puzzle(&mut rng, Piece::Queen, 18, 70, 0)));
    let diagonals = Vec::from_iter((0..60).map(|nth| random_diagonals(&mut rng, 13, 11 + nth % 8)));
    let puzzles = small_puzzles(150, 8).chain(blocked).chain(diagonals);
    let (kinds, _) = check_all(puzzles.map(|it| Puzzle::clone(&it)));
    assert_includes(&kinds, &["PinsAttack", "TooSmall", "BlockedLine", "HallSet", "Exhausted"]);
}

#[test]
fn reasons_in_the_diagonals_are_proven() {
    let drawn = |size: u32, is_blocked: fn(u32, u32, u32) -> bool| {
        let blocked =
            crate::testing::all_squares(size).filter(|it| is_blocked(it.row, it.column, size));
        crate::puzzle::Classic::new(Piece::Queen, size, &Vec::from_iter(blocked), &[]).unwrap()
    };
    let puzzles = [
        drawn(14, |row, column, _| (row + column) % 2 == 1),
        drawn(14, |row, column, size| row.max(column) < size / 2),
        drawn(14, |row, column, size| row + column + 2 < size),
        drawn(12, |row, column, _| (row + column) % 3 == 0),
    ];
    let explained = puzzles.iter().filter_map(|it| {
        let question = Question::explain(impossible(it)?.1, 0);
        let Ok(Answer::Explained(explanation)) =
            threads::run(&question.about(it), Some(1), |_| true)
        else {
            panic!()
        };
        Some((it, explanation.why.reason))
    });
    let mut kinds = BTreeSet::new();
    for (puzzle, reason) in explained {
        assert!(is_accepted(puzzle, &prove(puzzle, &reason)), "{reason:?}");
        kinds.insert(format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }
    assert_includes(&kinds, &["Covered", "DualWeights", "Sums"]);
}

#[test]
fn other_rules_are_proven() {
    let mut rng = Rng::with_seed(0);
    let walled = (0..24).map(|nth| {
        let piece = [Piece::Queen, Piece::Queen, Piece::King][nth % 3];
        let board = random_puzzle(&mut rng, Piece::Queen, 11, 20, nth as u32 % 2);
        board
            .with_piece(piece)
            .and_then(|it| it.with_walls(true)?.with_goal(crate::puzzle::Goal::Most))
            .unwrap()
    });
    let (kinds, text) =
        check_all(general_puzzles(300, 6).map(|it| Puzzle::clone(&it)).chain(walled));
    assert_includes(&kinds, &["PinsAttack", "Covered", "Exhausted"]);
    assert!(text.contains(" d;"), "no proof has a clique");
}

#[test]
fn stars_are_proven() {
    let hard = [
        "nstar ABBBBBCCCC/ABBBBBCCCC/AAAABBCCCC/AAAADDDDDE/FFGGDHHHHE/FFFGDHEEEE/FFGGGHHHHE/IFGGHHHHHH/IIGGJJJJJH/IIGGGGGGJH --per 2 --pin 5,4",
        "nstar AAAA/BBBB/CCCC/DDDD --per 2 --pin 1,1 --pin 3,1",
    ];
    let (kinds, text) =
        check_all(star_puzzles(120).map(|it| Puzzle::clone(&it)).chain(parsed(&hard)));
    assert_includes(&kinds, &["RegionCount", "Cramped", "Confined", "Exhausted"]);
    assert!(text.contains("red "), "no proof defines a variable");
}

#[test]
fn a_spoiled_proof_is_rejected_and_so_is_one_of_another_board() {
    let corner = command::parse("nqueen 6 0 --pin 1,1").unwrap();
    let proof = prove(&corner, &Reason::Exhausted);
    assert!(is_accepted(&corner, &proof));
    let without_steps = proof
        .lines()
        .filter(|it| !it.starts_with("pol"))
        .map(|it| if it.starts_with("rup 1 ~") { "rup 1 x1 >= 0;" } else { it });
    assert!(!is_accepted(&corner, &Vec::from_iter(without_steps).join("\n")));
    assert!(!is_accepted(&corner, &proof[..proof.len() / 2]));
    assert!(!is_accepted(&command::parse("nqueen 6 0 --pin 1,2").unwrap(), &proof));
}
