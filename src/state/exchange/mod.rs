//! Boards on their way in and out.

pub mod export;
pub mod import;
