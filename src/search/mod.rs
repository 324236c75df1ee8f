//! What every search has in common: budgets, portions of work, observers, progress and outcomes.

mod inference;
mod observer;
mod order;
mod polynomials;
mod progress;
mod stats;
mod steps;
mod tally;
mod tuning;

pub use inference::{Inference, Literal, Premise, Variable};
pub use observer::{Event, Observer, Silent};
pub use order::{Order, Stop};
pub use polynomials::Polynomials;
pub use progress::{Algorithm, Progress};
pub use stats::Stats;
pub use steps::{Ending, Portion, Search, Verdict};
pub use tally::Tally;
pub use tuning::{Tuned, Tuning};
