//! The parts of the panel that never change: the examples and the help.

use yew::prelude::*;

use crate::state::Action;
use crate::state::edit::Edit;
use crate::state::examples::{EXAMPLES, Example};
use crate::web::Dispatch;
use crate::web::browser::window;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn Examples(Props { dispatch }: &Props) -> Html {
    let button = |example: &'static Example| {
        let dispatch = dispatch.clone();
        let onclick = move |_| {
            dispatch.dispatch(Action::Edit(Edit::Replace(example.puzzle())));
            // On a phone the board is out of sight by now.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        html! {
            <li><button type="button" title={example.about} {onclick}>{ example.name }</button></li>
        }
    };
    html! {
        <section class="examples">
            <h2 class="caption">{ "Examples" }</h2>
            <ul>{ for EXAMPLES.iter().map(button) }</ul>
        </section>
    }
}

pub const BLOCKS: &str = "A blocked square only refuses a piece. Attacks pass through it.";

const RULES: &str = "An N×N board takes N pieces, none attacking another. Rooks attack along rows \
    and columns, and queens along diagonals too. Point at a piece to see what it attacks. A \
    pinned piece stays where you put it.";

const COMMAND: &str = "The command gives the piece, N, the number of blocked squares, then the \
    row and column of each.";

const KEYS: [(&str, &str); 8] = [
    ("Arrows", "Move about the board"),
    ("Home, End", "Go to the ends of the row"),
    ("Space", "Do what a click does"),
    ("X, P", "Block or pin the square"),
    ("Q, R", "Queens or rooks"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("+, −, 0", "Zoom a board larger than 64"),
    ("Shift+drag", "Block many squares on it"),
];

#[component]
pub fn Help() -> Html {
    html! {
        <footer class="help">
            <details>
                <summary>{ "Rules and keys" }</summary>
                <p>{ RULES }{ " " }{ BLOCKS }</p>
                <p>{ COMMAND }</p>
                <dl>
                    for (keys, effect) in KEYS {
                        <div><dt>{ keys }</dt><dd>{ effect }</dd></div>
                    }
                </dl>
            </details>
        </footer>
    }
}
