//! Jobs off the main thread. Neither end looks inside a request or an answer.

mod handle;
pub mod long_file;
mod pool;
mod protocol;
mod runner;

pub use pool::{Pool, run};
pub use runner::run_worker;
