//! A small picture of each example board, which opens it.

use yew::prelude::*;

use crate::puzzle::Shape;
use crate::state::Action;
use crate::state::solve::examples::{Example, OF_CHESS, OF_STARS};
use crate::web::Dispatch;
use crate::web::board::regions::colours;
use crate::web::ui::art::{self, UNIT};
use crate::web::ui::browser::show_board;
use crate::words::grouped;

/// A picture shows this many rows and columns at most.
const DRAWN: u32 = 32;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_regions: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn Examples(Props { has_regions, dispatch }: &Props) -> Html {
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
    let examples = if *has_regions { &OF_STARS[..] } else { &OF_CHESS };
    html! {
        <section class="examples">
            <h2 class="caption">{ "Examples" }</h2>
            <ul>{ for examples.iter().map(button) }</ul>
        </section>
    }
}

/// The squares, and a badge with the piece and how many of it are wanted.
fn thumbnail(example: &Example) -> Html {
    let puzzle = example.puzzle();
    let [rows, columns] = [puzzle.shape().rows, puzzle.shape().columns].map(|it| it.min(DRAWN));
    let closed = if puzzle.has_walls() { "thumb-walls" } else { "thumb-blocked" };
    html! {
        <div class="thumbnail" aria-hidden="true">
            <svg viewBox={format!("0 0 {} {}", columns * UNIT, rows * UNIT)}>
                if let Some(regions) = puzzle.regions() {
                    { colours(regions) }
                    <path class="thumb-borders" d={art::region_borders(regions)} />
                } else {
                    <path class="thumb-dark" d={art::chequer(Shape { rows, columns })} />
                }
                <path class={closed} d={art::stamped(art::TILE, puzzle.blocked().iter())} />
                <path class="thumb-pins" d={art::stamped(art::RING, puzzle.pins().iter())} />
            </svg>
            <small>
                { art::piece_icon(puzzle.piece()) }
                { puzzle.piece_count().map_or("most".into(), grouped) }
            </small>
        </div>
    }
}
