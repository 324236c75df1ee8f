//! Counts the solutions, maps where they stand, and walks through them in order.

mod choice;
mod counter;
mod enumeration;
mod queens;
mod rooks;
mod sampler;
mod scheduler;
#[cfg(test)]
mod tests;
mod walk;

pub use counter::{Counter, OutOfReach, Outcome, Part};
pub use queens::of_rectangle;
pub use rooks::RookPolynomials;
pub use scheduler::{CountScheduler, Counted};
pub use walk::Walk;
