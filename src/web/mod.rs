//! The page: Yew components and hooks, and both ends of the worker.

mod board;
mod exchange;
mod offline;
mod play;
mod session;
mod solve;
mod ui;
mod watch;
mod worker;

/// How components send actions to the one reducer.
type Dispatch = yew::UseReducerDispatcher<crate::state::Session>;

/// Starts the page, or a worker if this thread has no window.
pub fn run() {
    console_error_panic_hook::set_once();
    if web_sys::window().is_some() { session::run_page() } else { worker::run_worker() }
}
