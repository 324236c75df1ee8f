//! What each kind of shading means in each search.

use super::drawing::has_numbers;
use crate::job::Strategy;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Notable,
    Fault,
    Shade,
    Dot,
    Number,
    Tally,
    Clash,
}

pub fn of(puzzle: &Puzzle, strategy: Strategy) -> Vec<(Key, String)> {
    use Key::{Clash, Dot, Fault, Notable, Number, Shade, Tally};

    let piece = puzzle.piece().name();
    let striker = format!("The row whose {piece} struck it out");
    let conflicts = format!("Conflicts: {piece}s that attack the square");
    let keys: &[(Key, &str)] = match strategy {
        Strategy::Backtrack => &[(Notable, "Placed"), (Fault, "Refused, taken back or a dead end")],
        Strategy::Forward(_) => &[
            (Notable, "Chosen"),
            (Shade, "Struck out"),
            (Number, &striker),
            (Fault, "Just struck out, or a dead end"),
            (Tally, "Squares left in the row"),
        ],
        Strategy::HillClimb => &[
            (Number, "Attacking pairs after a move there"),
            (Notable, "Best move"),
            (Clash, "Still attacked when it stops"),
        ],
        Strategy::MinConflicts => &[
            (Number, &conflicts),
            (Notable, "Chosen row and its best squares"),
            (Clash, "Attacked"),
        ],
        Strategy::Smart => &[
            (Notable, "Chosen"),
            (Dot, "To try"),
            (Shade, "Attacked"),
            (Fault, "Taken back, or a dead end"),
        ],
        Strategy::Local => {
            &[(Notable, "Chosen"), (Dot, "Not attacked"), (Fault, "Evicted or skipped")]
        }
        Strategy::Chains => &[
            (Notable, "Chosen, or a move to make"),
            (Dot, "Not attacked"),
            (Fault, "Refused, or too few columns"),
        ],
    };
    let drawn = keys.iter().filter(|(key, _)| *key != Number || has_numbers(puzzle));
    drawn.map(|&(key, meaning)| (key, meaning.into())).collect()
}
