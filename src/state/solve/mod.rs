//! Solve: the verdict, the questions that follow it, and the words for both.

pub mod examples;
pub mod findings;
pub mod follow_up;
pub mod numbers;
pub mod outcome;
pub mod rules;
pub mod stars;
pub mod wording;
