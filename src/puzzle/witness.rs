//! The numbers behind the reasons that lie in the diagonals.
//!
//! Let s = row + column and d = column − row. A solution has N different s and N different d. It uses each
//! row and each column once, so with R the sum of the rows and C that of the columns,
//!
//! - Σs = R + C and Σd = C − R,
//! - Σs² + Σd² = 2 (Σrow² + Σcolumn²), because s² + d² = 2 (row² + column²),
//! - as many s are odd as d, because a queen's two are both odd or both even.
//!
//! Pinned rows and columns are left out of all three.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::words::{counted, grouped};

/// A number for each line that has an open square, by family and then by index.
pub type LineNumbers<T> = [BTreeMap<u32, T>; 4];

/// The four dual weights of an open square add up to 0 at least, so the queens of a solution do too.
pub type DualWeights = LineNumbers<i64>;

/// No choice of diagonals has the sums that a solution's must have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sums {
    /// Modulo 2⁶⁴, the four numbers of an open square add up to 0. The first checksum is 0 on falling
    /// diagonals, and the second on rising ones.
    pub checksums: [LineNumbers<u64>; 3],
    /// They leave few enough choices to try.
    pub duals: DualWeights,
    /// How many sums the pattern of open squares fixes, besides those that hold on any board.
    pub further: usize,
}

impl Sums {
    /// The argument in figures, a sentence at a time.
    pub fn arithmetic(&self, shape: Shape) -> Vec<String> {
        let numbers = |family: usize, offset: i64| {
            Vec::from_iter(self.duals[family].keys().map(|&index| i64::from(index) + offset))
        };
        let [rows, columns] = [0, 1].map(|family| numbers(family, 1));
        let [row_sum, column_sum] = [&rows, &columns].map(|it| it.iter().sum::<i64>());
        let squares = 2 * rows.iter().chain(&columns).map(|it| it * it).sum::<i64>();
        let queens = rows.len();
        let mut sentences = vec![
            "Number a rising diagonal by row + column, and a falling one by column − row."
                .to_owned(),
            format!(
                "The rising diagonals with an open square are {}. The queens need {queens} of them, \
                 which add up to {}.",
                listed(&numbers(2, 2)),
                signed(row_sum + column_sum),
            ),
            format!(
                "The falling ones are {}. The queens need {queens} of those too, which add up to {}.",
                listed(&numbers(3, 1 - i64::from(shape.rows))),
                signed(column_sum - row_sum),
            ),
            format!(
                "The squares of all {} numbers add up to {}, and the two lists have equally many odd ones.",
                2 * queens,
                grouped(squares),
            ),
        ];
        if self.further > 0 {
            sentences.push(format!(
                "The pattern of the open squares also fixes {}.",
                counted(self.further, "such sum")
            ));
        }
        sentences.push("No choice of diagonals has all these sums.".to_owned());
        sentences
    }
}

fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.abs()))
}

fn listed(sorted: &[i64]) -> String {
    let run = |run: &[i64]| match *run {
        [first, _, .., last] => format!("{} to {}", signed(first), signed(last)),
        _ => Vec::from_iter(run.iter().map(|&it| signed(it))).join(", "),
    };
    Vec::from_iter(sorted.chunk_by(|a, b| a + 1 == *b).map(run)).join(", ")
}
