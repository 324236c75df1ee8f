//! Every rule against every feature: it works, or a sentence says why not.

use super::*;
use crate::job::{Ending, Verdict};
use crate::notation;
use crate::state::exchange::export::{ExportFile, Kind};
use crate::state::watch::captions;
use crate::testing::brute_force;

/// The features that a rule goes without, a board with solutions, and one without.
const RULES: [(&str, &str, &str); 7] = [
    ("", "nqueen 6 1 1 1 --pin 1,2", "nqueen 4 2 1 2 1 3"),
    ("", "nrook 4 1 1 1", "nrook 2 2 1 1 2 1"),
    ("Essence", "nqueen 4x6 1 1 1", "nqueen 2x3 2 1 1 1 3"),
    ("Watch, Columns, Essence", "nqueen 5 1 1 1 --pieces 3", "nqueen 3x2 2 1 1 3 1"),
    (
        "Watch, Columns, Essence, DIMACS",
        "nqueen 3 1 1 1 --pieces max",
        "nqueen 3 0 --pieces max --pin 1,1 --pin 2,2",
    ),
    ("Watch, Essence", "nrook 3 1 2 2 --walls", "nqueen 3 1 1 1 --walls --pieces 5"),
    ("", "nstar AABB/AACB/DCCB/DDCC", "nstar AABB/AACB/DCCB/DDCC --per 2"),
];

fn settle(session: &mut Session) {
    let slots = [Slot::Verdict, Slot::Quick, Slot::Long, Slot::Puzzle];
    while let Some(slot) = slots.into_iter().find(|&it| session.wanted_job(it).is_some()) {
        run(session, slot);
    }
}

fn opened(board: &str, mode: Mode) -> Session {
    let mut session = Session::new(&board.replace(' ', "+"));
    assert_eq!(*session.puzzle(), command::parse(board).unwrap());
    session.apply(Action::Switch(mode));
    settle(&mut session);
    session
}

fn solve_and_count(board: &str) -> Result<(), String> {
    let session = opened(board, Mode::Solve);
    let solutions = brute_force(session.puzzle());
    assert!(solutions.contains(session.solve.outcome.solution().unwrap()), "{board}");
    assert_eq!(session.solve.follow_up.count.as_deref(), Some(&solutions.len().into()), "{board}");
    Ok(())
}

fn explain(board: &str) -> Result<(), String> {
    let session = opened(board, Mode::Solve);
    assert!(session.solve.follow_up.explanation.is_some(), "{board}");
    assert!(is_sentence(&session.solve.reason().unwrap().sentence(session.puzzle())), "{board}");
    Ok(())
}

fn watch(board: &str) -> Result<(), String> {
    let mut session = opened(board, Mode::Watch);
    session.apply(Action::Watch(Command::End));
    let lesson =
        session.watch.lesson.take().ok_or_else(|| captions::unsuited(session.puzzle()).unwrap())?;
    assert!(matches!(lesson.step().ending(), Some(Ending::Decided(Verdict::Solved(_)))), "{board}");
    Ok(())
}

fn play_by_hints(board: &str) -> Result<(), String> {
    let mut session = opened(board, Mode::Play);
    for _ in 0..200 {
        session.apply(Action::Play(play::Action::Hint));
        settle(&mut session);
    }
    assert!(session.play.game.is_won(), "{board}");
    Ok(())
}

fn export(board: &str, kind: Kind) -> Result<(), String> {
    let session = opened(board, Mode::Solve);
    let (puzzle, outcome) = (session.puzzle().clone(), session.solve.outcome);
    let answer = outcome.solution().cloned().filter(|_| kind.shows_answer());
    let text = ExportFile { kind, puzzle: puzzle.clone(), answer, is_unproven: false, proof: None }
        .write()?;
    assert!(!text.trim().is_empty());
    if !kind.shows_answer() && kind.name() != "DIMACS" {
        let options = ReadOptions { piece: puzzle.piece(), ..ReadOptions::default() };
        assert_eq!(notation::read(text.as_bytes(), &options).unwrap().puzzle, puzzle, "{kind:?}");
    }
    Ok(())
}

fn is_sentence(text: &str) -> bool {
    text.starts_with(|it: char| !it.is_lowercase()) && text.ends_with('.') && text.contains(' ')
}

#[test]
fn every_feature_works_under_every_rule_or_says_why_not() {
    for (missing, board, impossible) in RULES {
        let mut results = vec![
            ("Solve", solve_and_count(board)),
            ("Explain", explain(impossible)),
            ("Watch", watch(board)),
            ("Play", play_by_hints(board)),
        ];
        let kinds = Kind::offered(&command::parse(board).unwrap(), false);
        results.extend(kinds.into_iter().map(|kind| (kind.name(), export(board, kind))));
        let mut refused = Vec::new();
        for (feature, result) in results {
            if let Err(cause) = result {
                assert!(is_sentence(&cause), "{feature} of {board}: {cause}");
                refused.push(feature);
            }
        }
        assert_eq!(refused.join(", "), missing, "{board}");
    }
}
