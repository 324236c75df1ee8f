//! Boards on their way in and out.

pub mod attempt;
pub mod export;
pub mod import;
