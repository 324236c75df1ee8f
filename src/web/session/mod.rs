//! The root of the page, and what ties the one state to the address and the workers.

pub mod address;
mod app;
mod jobs;
pub mod layout;
mod other_board;

pub use app::run_page;
