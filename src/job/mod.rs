//! Request → Report → Answer: the one door that the worker, the command line and the library all use.
//!
//! A front end starts portion 0 of a request as a [`Job`], advances it a slice at a time, and hands
//! each [`Report`] to an [`Aggregator`]. Once the aggregator wants helpers, it starts the other portions too.
//! It does the same whatever the [`Request`] is.

mod aggregator;
mod classic;
mod conclusion;
mod distinct;
mod general;
mod generating;
mod level;
mod listing;
mod neighbour;
mod pictures;
mod proving;
mod question;
mod ranking;
mod report;
mod series;
mod slices;
mod stars_per_line;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_rules;
pub mod threads;
mod watched;
mod work;

// All that a front end may know of the searches.
pub use crate::classic::count::Part;
pub use crate::classic::solve::{LOCAL_TURNS, Method};
pub use crate::deduce::{Cause, Hint, LARGEST_PLAYED, Level, Slide, Voice};
pub use crate::generate::Recipe;
pub use crate::search::{
    Algorithm, Ending, Event, Order, Polynomials, Portion, Progress, Stats, Stop, Tally, Verdict,
};
pub use crate::textbook::{Conflicts, MinConflicts, RowOrder, Runs, Settings, lowest};
pub use aggregator::Aggregator;
pub use conclusion::{Conclusion, solve_in_time};
pub use level::level_of;
pub use listing::Listing;
pub use pictures::read_picture;
pub use proving::{LONGEST_WHOLE_PROOF, Proving};
pub use question::{Answer, Input, Question, Request};
pub use report::{Draft, Report};
pub use series::Series;
pub use slices::Job;
pub use stars_per_line::{settle, subject};
pub use watched::{Strategy, Watched};
