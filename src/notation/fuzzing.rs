//! What must hold for any bytes at all. The targets in tests/fuzz call these, and so do the tests.

use super::answer::read_answer;
use super::board::ReadOptions;
use super::definition::{Subject, WriteError};
use super::error::ReadError;
use super::read::read;
use super::{command, essence, grid, json, link};
use crate::puzzle::{Piece, Puzzle};

/// Writing larger boards in every notation would only slow the search for faults.
const LARGEST_REWRITTEN: u32 = 16;

/// The bytes give a puzzle that can be written and read back, a message that is safe to print, or
/// a question that every choice brings nearer to an end.
pub fn check_read(bytes: &[u8]) {
    check_with(bytes, &ReadOptions::default());
    if let Ok(text) = str::from_utf8(bytes)
        && let Err(error) = command::parse(text)
    {
        assert!(text.is_char_boundary(error.offset));
    }
}

/// Any bytes can be marked as an answer, or are refused.
pub fn check_answer(bytes: &[u8]) {
    for text in
        ["nqueen 4 1 1 2", "nrook 2x5 1 1 2 --walls --pieces 3", "nstar AABB/AACB/DCCB/DDCC"]
    {
        let puzzle = command::parse(text).expect("the command is valid");
        if let Ok(answer) = read_answer(bytes, &puzzle, &ReadOptions::default()) {
            assert_eq!(answer.marking.is_right(), answer.marking.distance() == 0);
        }
    }
}

fn check_with(bytes: &[u8], options: &ReadOptions) {
    let check_printable = |text: &str| assert!(!text.contains(char::is_control), "{text:?}");
    match read(bytes, options) {
        Ok(reading) => check_round_trips(&reading.puzzle),
        Err(ReadError::Refused(fault)) => check_printable(&fault.cause),
        Err(ReadError::Ambiguous(ambiguity)) => {
            assert!(!ambiguity.choices.is_empty());
            for choice in ambiguity.choices.iter().take(4) {
                check_printable(&choice.label);
                assert_ne!(&choice.options, options, "{ambiguity}");
                check_with(bytes, &choice.options);
            }
        }
    }
}

/// A fragment that opens gives a puzzle that can be written and read back.
pub fn check_link(bytes: &[u8]) {
    let fragment = String::from_utf8_lossy(bytes);
    if let Ok(puzzle) = link::parse(&fragment) {
        check_round_trips(&puzzle);
        if let Ok(Some(solution)) = link::parse_solution(&fragment, &puzzle) {
            assert!(crate::verify::check_placement(&puzzle, &solution).is_ok());
        }
    }
}

/// Each notation that can be read gives the same puzzle, or has said what it could not keep, or
/// refuses a rule.
pub(super) fn check_round_trips(puzzle: &Puzzle) {
    if puzzle.shape().longest() > LARGEST_REWRITTEN {
        return;
    }
    let subject = Subject::new(puzzle, None);
    for notation in
        [&command::NOTATION, &grid::NOTATION, &link::NOTATION, &essence::NOTATION, &json::NOTATION]
    {
        let caveat = match notation.check(subject) {
            Err(WriteError::CannotHold(..)) if !puzzle.is_classic() => continue,
            checked => checked.expect("the board is small"),
        };
        let text = notation.write(subject).expect("it has passed the check");
        let is_lossy = *notation == grid::NOTATION && caveat.is_some();
        let piece = if is_lossy { puzzle.piece() } else { Piece::default() };
        for from in [None, Some(notation.id.into())] {
            let reading =
                read(text.as_bytes(), &ReadOptions { piece, from, ..ReadOptions::default() });
            // Walls make no difference until a square is blocked, so a notation with no rules may lose them.
            let holds_rules = *notation != grid::NOTATION && *notation != essence::NOTATION;
            let expected = if holds_rules { Ok(puzzle.clone()) } else { puzzle.with_walls(false) };
            assert_eq!(reading.map(|it| it.puzzle).ok(), expected.ok(), "{text}");
        }
    }
}
