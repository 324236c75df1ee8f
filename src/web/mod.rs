//! The page: Yew components and hooks, and both ends of the worker.

mod address;
mod app;
mod art;
mod board;
mod browser;
mod dialog;
mod double_click;
mod events;
mod exchange;
mod focus;
mod offline;
mod panel;
mod play;
mod solve_mode;
mod solving;
mod stage;
mod watch;
mod widgets;
mod worker;

/// How components send actions to the one reducer.
type Dispatch = yew::UseReducerDispatcher<crate::state::Session>;

/// Starts the page, or a worker if this thread has no window.
pub fn run() {
    console_error_panic_hook::set_once();
    if web_sys::window().is_some() { app::run_page() } else { worker::run_worker() }
}
