//! Grades a board that is one change away from a board with one solution.

use crate::deduce::{Grade, Level, Notes, Remainder, SMALL};
use crate::puzzle::{Puzzle, Square};
use crate::search::{Search, Verdict};

/// The solver's work on one board. One that takes more would be a chore for a person.
const EFFORT: u64 = 2_000_000;

/// None unless the board has one solution, and a grade within the limit. Any new solution would have a
/// piece on the `changed` square. `puzzle` gives the board, which most gradings do without.
///
/// Long trials are slow to fail. So where hard deductions leave off, the solver says whether a solution
/// has come in, and only if none has do the long trials get their turn.
pub fn grade(
    mut notes: Notes<SMALL>,
    limit: Grade,
    changed: Square,
    puzzle: impl Fn() -> Puzzle,
) -> Option<Grade> {
    let mut grade = Grade::of(&mut notes, limit.min(Grade { level: Level::Hard, steps: u32::MAX }));
    if notes.missing > 0 && limit.level == Level::Expert {
        let puzzle = puzzle();
        let mut completion =
            Remainder::new(&puzzle, puzzle.piece_count()?).after(&[changed], &[]).solve(0);
        let Verdict::Impossible(_) = completion.advance(EFFORT)? else { return None };
        let rest = Grade::of(&mut notes, limit);
        grade = if rest.level == grade.level {
            Grade { steps: grade.steps + rest.steps, ..grade }
        } else {
            grade.max(rest)
        };
    }
    (notes.missing == 0).then_some(grade)
}
