//! The root of the page, and what ties the one state to the address, the storage and the workers.

mod address;
mod app;
mod jobs;
mod kept_boards;
mod saved_games;
mod store;

pub use app::run_page;
