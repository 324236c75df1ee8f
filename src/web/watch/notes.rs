//! The words of a lesson: the narration, the legend, the pseudocode and the keys.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::state::solve::wording::blocks;
use crate::state::watch::legend::{self, Key};
use crate::state::watch::narration::{narrate, seeking};
use crate::state::watch::{Lesson, script};
use crate::web::ui::widgets::{self, full_stop};

const SEARCHES: &str = "The table counts what each search does on this board. Our own searches are \
    the ones that Solve uses. Sideways limits how many moves in a row may gain nothing. Choose a node \
    of the tree to go to its step. A link opens this lesson, paused at this step.";

const KEYS: [(&str, &str); 5] = [
    ("Space, K", "Run or pause"),
    ("←, →, J, L", "Step back or forward"),
    ("Page Up, Down", "The same, for a presenter’s remote"),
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

pub fn legend(puzzle: &Puzzle, lesson: &Lesson) -> Html {
    let entry = |(key, meaning): (Key, String)| {
        let (class, sample) = match key {
            Key::Notable => ("notable", ""),
            Key::Fault => ("fault", ""),
            Key::Shade => ("shade", ""),
            Key::Dot => ("dot", "•"),
            Key::Number => ("number", "2"),
            Key::Tally => ("left", "3"),
            Key::Clash => ("clash", ""),
        };
        html! { <li><i {class} aria-hidden="true">{ sample }</i>{ meaning }</li> }
    };
    html! {
        <ul class="legend" aria-label="Legend">
            { for legend::of(puzzle, lesson.step().strategy).into_iter().map(entry) }
        </ul>
    }
}

pub fn pseudocode(puzzle: &Puzzle, lesson: &Lesson) -> Html {
    let step = lesson.step();
    let code = script::code(step.strategy, puzzle.piece(), lesson.settings().finds_all);
    let current = script::current_line(step);
    html! {
        <ol class="pseudocode" aria-label="Pseudocode">
            for (at, line) in code.into_iter().enumerate() {
                <li aria-current={(Some(at) == current).then_some("step")}>{ line }</li>
            }
        </ol>
    }
}

pub fn help(puzzle: &Puzzle) -> Html {
    widgets::help(&[SEARCHES, blocks(puzzle)], &KEYS)
}
