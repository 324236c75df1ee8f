//! Keeps the lines of progress below whatever else is written to a terminal.

use std::sync::LazyLock;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// It shows only on a terminal, and until it is dropped.
pub fn progress_line(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    LINES.add(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}

/// `write` must not call this again, nor move a line of progress.
pub fn above_progress<T>(write: impl FnOnce() -> T) -> T {
    LINES.suspend(write)
}
