//! The page: Yew components and hooks, and both ends of the worker.

mod address;
mod app;
mod art;
mod board;
mod browser;
mod offline;
mod panel;
mod play;
mod solve_mode;
mod solving;
mod stage;
mod watch;
mod worker;

pub use app::run_page;
pub use worker::run_worker;

/// How components send actions to the one reducer.
type Dispatch = yew::UseReducerDispatcher<crate::state::Session>;
