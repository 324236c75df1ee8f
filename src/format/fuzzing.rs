//! What must hold for any bytes at all. The targets in tests/fuzz call these, and so do the tests.

use super::{
    Notation, ReadError, ReadOptions, WriteError, command, link, read, read_answer, write,
};
use crate::puzzle::{Piece, Puzzle};

/// Writing larger boards in every notation would only slow the search for faults.
const LARGEST_REWRITTEN: u32 = 16;

/// The bytes give a puzzle that can be written and read back, a message that is safe to print, or
/// a question that every choice brings nearer to an end.
pub fn check_read(bytes: &[u8]) {
    check_with(bytes, &ReadOptions::default());
    check_answer(bytes);
    if let Ok(text) = str::from_utf8(bytes)
        && let Err(error) = command::parse(text)
    {
        assert!(text.is_char_boundary(error.offset));
    }
}

/// Any bytes can be marked as an answer, or are refused.
fn check_answer(bytes: &[u8]) {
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
        Err(ReadError::Fault(fault)) => check_printable(&fault.cause),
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
    for notation in
        [Notation::Command, Notation::Grid, Notation::Link, Notation::Essence, Notation::Json]
    {
        let written = match write(notation, puzzle, None) {
            Err(WriteError::CannotHold { .. }) if !puzzle.is_classic() => continue,
            written => written.expect("the board is small"),
        };
        let is_lossy = notation == Notation::Grid && written.caveat.is_some();
        let piece = if is_lossy { puzzle.piece() } else { Piece::default() };
        let reading =
            read(written.text.as_bytes(), &ReadOptions { piece, ..ReadOptions::default() });
        let found = reading.map(|it| without_idle_walls(it.puzzle));
        assert_eq!(found, Ok(without_idle_walls(puzzle.clone())), "{}", written.text);
    }
}

/// Walls make no difference until a square is blocked, so a notation need not keep them.
fn without_idle_walls(puzzle: Puzzle) -> Puzzle {
    if puzzle.blocked().is_empty() { puzzle.with_walls(false).unwrap_or(puzzle) } else { puzzle }
}
