//! A program written against the released library. Add to it, and never change it: whatever stops
//! it from compiling, such as a new variant of an enum, would break other people's programs too.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use npieces::{Count, Error, Piece, Puzzle, Solver, Verdict};

fn letter(piece: Piece) -> char {
    match piece {
        Piece::Queen => 'Q',
        Piece::Rook => 'R',
    }
}

fn describe(verdict: Verdict) -> String {
    match verdict {
        Verdict::Solved(columns) => format!("{columns:?}"),
        Verdict::Impossible(sentence) => sentence,
        Verdict::Undecided => "undecided".to_owned(),
    }
}

fn is_plain_data<T: Clone + std::fmt::Debug + Eq + Send + Sync + 'static>(_: &T) {}

#[test]
fn a_program_against_the_released_library_still_works() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = Puzzle::new(Piece::default(), 7_u32, &[(7, 7), (1, 1)], &[(1, 2)])?;
    assert_eq!((letter(puzzle.piece()), puzzle.size()), ('Q', 7_u32));
    assert_eq!(puzzle.blocked().collect::<Vec<(u32, u32)>>(), [(1, 1), (7, 7)]);
    assert_eq!(puzzle.pins().collect::<Vec<(u32, u32)>>(), [(1, 2)]);
    assert_eq!(puzzle.to_string().parse::<Puzzle>()?, puzzle);

    let solver: Solver =
        Solver::new().seed(3_u64).threads(2_u32).time_limit(Duration::from_secs(600));
    let verdict = solver.clone().solve(&puzzle);
    is_plain_data(&verdict);
    assert_eq!(describe(verdict), "[2, 4, 1, 7, 5, 3, 6]");
    assert!(describe(Solver::default().solve(&"nqueen 3 0".parse()?)).ends_with('.'));

    let count: Count = solver.count(&puzzle).ok_or("the time limit came first")?;
    let solutions: BTreeSet<Vec<u32>> = puzzle.solutions().collect();
    assert_eq!(count.to_u128(), Some(solutions.len() as u128));
    assert_eq!(count.to_string(), solutions.len().to_string());
    assert_eq!(count.clone().max(count.clone()), count);
    assert_eq!(HashSet::from([(count.clone(), Piece::Rook), (count, Piece::Rook)]).len(), 1);

    let error: Error = Puzzle::new(Piece::Rook, 0, &[], &[]).unwrap_err();
    is_plain_data(&error);
    is_plain_data(&puzzle);
    Ok(())
}
