//! A booklet on paper: pages of puzzles, and then of answers, in black and white.

use yew::prelude::*;

use crate::puzzle::{Placement, Puzzle};
use crate::state::play::Booklet;
use crate::state::solve::rules::printed_task;
use crate::web::board::regions::letters;
use crate::web::ui::art::{self, UNIT, stamped, translation};

const ANSWERS_TO_A_PAGE: usize = 12;

pub fn pages(booklet: &Booklet) -> Html {
    let entries = Vec::from_iter((1..).zip(booklet.entries()));
    let level = booklet.series.recipe.level.name();
    let puzzles = |page: &[(u32, (&Puzzle, &Placement))]| {
        html! {
            <section class={classes!("booklet-page", (booklet.to_a_page() == 4).then_some("large"))}>
                <h1>{ "N-Pieces" }</h1>
                <p>{ printed_task(page[0].1.0) }</p>
                <div>{ for page.iter().map(|&(number, (it, _))| figure(format!("{number} · {level}"), it, None)) }</div>
            </section>
        }
    };
    let answers = |page: &[(u32, (&Puzzle, &Placement))]| {
        html! {
            <section class="booklet-page answers">
                <h1>{ "Answers" }</h1>
                <div>{ for page.iter().map(|&(number, (it, answer))| figure(number.to_string(), it, Some(answer))) }</div>
                <small>{ booklet.command() }</small>
            </section>
        }
    };
    html! {
        <div class="printout booklet">
            { for entries.chunks(booklet.to_a_page()).map(puzzles) }
            { for entries.chunks(ANSWERS_TO_A_PAGE).map(answers) }
        </div>
    }
}

fn figure(caption: String, puzzle: &Puzzle, answer: Option<&Placement>) -> Html {
    let side = puzzle.shape().rows * UNIT;
    let lines = art::grid_lines(puzzle.shape().rows);
    let borders = puzzle.regions().map(art::region_borders).unwrap_or_default();
    html! {
        <figure>
            <figcaption>{ caption }</figcaption>
            <svg viewBox={format!("-6 -6 {0} {0}", side + 12)}>
                <path class="closed" d={stamped(art::TILE, puzzle.blocked().iter())} />
                <path class="thin" d={lines + &stamped(art::CROSS, puzzle.blocked().iter())} />
                <path class="bold" d={format!("M0 0h{side}v{side}H0z{borders}")} />
                { for puzzle.regions().map(letters) }
                for square in answer.into_iter().flat_map(Placement::squares) {
                    <path d={art::figure(puzzle.piece()).body} transform={translation(square)} />
                }
            </svg>
        </figure>
    }
}
