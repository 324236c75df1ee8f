//! `--proof`. The library's own tests have VeriPB check the proofs.

use std::fs;

use crate::{pipe, run, run_json};

#[test]
fn a_proof_is_written_for_an_impossible_board_and_for_one_more_than_the_most() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof.pbp");
    for (board, status, formula) in [
        ("nqueen 6 0 --pin 1,1", 1, "nqueen 6 0 --pin 1,1"),
        ("nqueen 2 0 --pieces max --pin 1,1 --pin 2,2", 1, "nqueen 2 0 --pin 1,1 --pin 2,2"),
        ("nknight 4 0 --pieces max", 0, "nknight 4 0 --pieces 9"),
    ] {
        let (found, json) = run_json(&format!("{board} --proof {}", path.display()));
        assert_eq!((found, &json["proof"]), (status, &true.into()));
        let constraints = run(&format!("convert {formula} --to opb")).out.matches(';').count();
        let proof = fs::read_to_string(&path).unwrap();
        assert!(proof.starts_with(&format!("pseudo-Boolean proof version 3.0\nf {constraints};")));
        assert!(proof.ends_with("end pseudo-Boolean proof;\n"));
    }
}

#[test]
fn with_no_proof_there_is_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let flag = format!("--proof {}", folder.path().join("proof.pbp").display());
    // The sums of its diagonals refute this one at once, but a search takes far longer than the limit.
    let diagonals = "n = 36; diags = [[0,0],[0,1],[3,1],[4,1],[6,1],[8,0],[8,1],[10,0],[10,1],[11,1],[12,1],[13,0],[13,1],[14,0],[17,1],[18,1],[20,0],[24,1],[26,0],[28,0],[31,1],[32,1],[34,1],[39,1],[45,1],[46,1],[47,1],[48,1],[49,0],[49,1],[50,1],[51,0],[53,0],[54,0],[55,1],[58,1],[59,1],[60,0],[62,0],[64,0],[64,1],[65,0],[67,0],[67,1],[68,0],[68,1]];";
    for (board, cause) in [
        ("nqueen 8 0", "has a solution"),
        (diagonals, "There is no proof"),
        ("nqueen 501 0", "N = 500"),
    ] {
        let err = pipe(board, &format!("--file - --time-limit 1 {flag}")).err;
        assert!(err.contains(cause), "{err}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn a_proof_never_replaces_its_board() {
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, "nqueen 3 0").unwrap();
    assert_eq!(run(&format!("--file {0} --proof {0}", board.path().display())).status, 2);
    assert_eq!(fs::read_to_string(&board).unwrap(), "nqueen 3 0");
}
