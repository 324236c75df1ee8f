//! What every search has in common: budgets, portions of work, observers, progress and outcomes.
//!
//! A search holds no clock. It advances by a budget of counted work, in steps that do not depend on the budget,
//! and uses only arithmetic that IEEE 754 defines exactly. So it gives the same answer on every machine.
//!
//! A long search is a numbered series of tasks, of which portion k of K takes every K-th. The answer is that of
//! the earliest task with a solution, and it stands once every portion has passed that task. Portions share
//! nothing but their reports, so the page's workers need no shared memory.

mod chance;
mod inference;
mod observer;
mod order;
mod polynomials;
mod progress;
mod stats;
mod steps;
mod tally;
mod tuning;

pub use chance::pick;
pub use inference::{Inference, Literal, Premise, Variable};
pub use observer::{Event, Observer, Silent};
pub use order::{Order, Stop};
pub use polynomials::Polynomials;
pub use progress::{Algorithm, Progress};
pub use stats::Stats;
pub use steps::{Ending, Portion, Search, Verdict};
pub use tally::Tally;
pub use tuning::{Tuned, Tuning};
