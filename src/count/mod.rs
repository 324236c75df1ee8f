//! Counts the solutions, maps where they stand, and walks through them in order.

mod another;
mod census;
mod choice;
mod counter;
mod queens;
mod rooks;
mod scout;
mod tally;
#[cfg(test)]
mod tests;
mod tour;
mod walk;

pub use another::Another;
pub use census::{Census, Counted};
pub use counter::Part;
pub use rooks::{Polynomials, RookPolynomials};
pub use tally::Tally;
pub use walk::{Order, Stop, Walk};

use counter::{Counter, Outcome};
