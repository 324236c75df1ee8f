//! A small picture of each example board, which opens it.

use yew::prelude::*;

use crate::puzzle::Shape;
use crate::state::Action;
use crate::state::solve::examples::{EXAMPLES, Example};
use crate::web::Dispatch;
use crate::web::ui::art::{self, UNIT};
use crate::web::ui::browser::show_board;
use crate::words::grouped;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[component]
pub fn Examples(Props { dispatch }: &Props) -> Html {
    let button = |example: &'static Example| {
        let dispatch = dispatch.clone();
        let onclick = move |_| {
            dispatch.dispatch(Action::Load(example.puzzle(), Some(example.about.into())));
            show_board();
        };
        html! {
            <li>
                <button type="button" title={example.about} {onclick}>
                    { thumbnail(example) }{ example.name }
                </button>
            </li>
        }
    };
    html! {
        <section class="examples">
            <h2 class="caption">{ "Examples" }</h2>
            <ul>{ for EXAMPLES.iter().map(button) }</ul>
        </section>
    }
}

/// The squares, and a badge with the piece and how many of it are wanted.
fn thumbnail(example: &Example) -> Html {
    let shape = example.drawn();
    let Shape { rows, columns } = shape;
    let puzzle = example.on(shape);
    let closed = if puzzle.has_walls() { "thumb-walls" } else { "thumb-blocked" };
    html! {
        <div class="thumbnail" aria-hidden="true">
            <svg viewBox={format!("0 0 {} {}", columns * UNIT, rows * UNIT)}>
                <path class="thumb-dark" d={art::chequer(shape)} />
                <path class={closed} d={art::stamped(art::TILE, puzzle.blocked().iter())} />
                <path class="thumb-pins" d={art::stamped(art::RING, puzzle.pins().iter())} />
            </svg>
            <small>
                { art::piece_icon(puzzle.piece()) }
                { example.piece_count().map_or("most".into(), grouped) }
            </small>
        </div>
    }
}
