//! The words of a lesson: the narration, the pseudocode and the keys.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::state::solve::wording::blocks;
use crate::state::watch::narration::{narrate, seeking};
use crate::state::watch::{Lesson, Step, script};
use crate::web::ui::widgets::{self, full_stop};

const LINKS: &str = "A link opens this lesson, paused at this step.";

const KEYS: [(&str, &str); 5] = [
    ("Space, K", "Run or pause"),
    ("←, →, J, L", "Step back or forward"),
    ("Page Up, Down", "The same, as a remote sends it"),
    ("Home, End", "First or last step"),
    ("+, −", "Faster or slower"),
];

/// A screen reader hears a step only when the lesson rests on it.
pub fn narration(puzzle: &Puzzle, lesson: &Lesson) -> Html {
    let (headline, sentence) =
        if lesson.is_seeking() { seeking(lesson.goal()) } else { narrate(puzzle, lesson.step()) };
    html! {
        <section class="narration">
            <p role="status" aria-live={if lesson.is_playing() { "off" } else { "polite" }}>
                if !lesson.step().is_last() {
                    <span class="unseen">{ "Solving. " }</span>
                }
                <strong>{ headline }</strong>{ full_stop() }
                { sentence }
            </p>
        </section>
    }
}

pub fn pseudocode(puzzle: &Puzzle, step: &Step) -> Html {
    let current = script::current_line(step);
    html! {
        <ol class="pseudocode" aria-label="Pseudocode">
            for (at, line) in script::code(step.strategy, puzzle.piece()).enumerate() {
                <li aria-current={(Some(at) == current).then_some("step")}>{ line }</li>
            }
        </ol>
    }
}

pub fn help(puzzle: &Puzzle) -> Html {
    widgets::help(&[blocks(puzzle), LINKS], &KEYS)
}
