//! What every search has in common: budgets, portions of work, observers, progress and outcomes.

mod observer;
mod progress;
mod steps;
mod tally;

pub use observer::{Event, Observer, Silent};
pub use progress::{Progress, Technique};
pub use steps::{Portion, Search, Verdict};
pub use tally::Tally;
