//! Request → Report → Answer: the one door that the worker and the command line both use.
//!
//! A front end starts share 0 of a request as a [`Job`], advances it a slice at a time, and hands
//! each [`Report`] to a [`Ledger`]. Once the ledger wants helpers, it starts the other shares too.
//! It does the same whatever the [`Question`] is.

mod explaining;
mod ledger;
mod listing;
mod neighbour;
mod question;
mod report;
#[cfg(test)]
mod tests;
pub mod threads;
mod work;

pub use crate::count::{Order, Part, Stop, Tally};
pub use crate::explain::{Explanation, Most, Unblock, Why};
pub use crate::generate::{Level, Recipe};
pub use crate::solve::{Method, Progress, Share, Technique};
pub use ledger::Ledger;
pub use listing::Listing;
pub use question::{Answer, Question, Request};
pub use report::Report;
pub use work::Job;
