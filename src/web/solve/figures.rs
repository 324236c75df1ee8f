//! Figures too long for a line: every digit of a count, the rook polynomials, or a reason's sums.

use std::rc::Rc;

use num_bigint::BigUint;
use yew::prelude::*;

use crate::job::Answer;
use crate::puzzle::Puzzle;
use crate::state::solve;
use crate::state::solve::follow_up::Detail;
use crate::state::solve::{findings, numbers};
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::browser::reveal;
use crate::web::ui::widgets::{button, icon_button, send};

const TOO_LONG: &str = "There are too many digits to show. The command line prints them all.";

const MEANING: &str = "The coefficient of xᵏ counts the ways to put k rooks on those squares \
    so that none attacks another. Squares that a pin takes or attacks are left out.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub detail: Detail,
    pub puzzle: Puzzle,
    pub count: Option<Rc<BigUint>>,
    pub polynomials: Option<Rc<Answer>>,
    pub arithmetic: Vec<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Figures(Props { detail, puzzle, count, polynomials, arithmetic, dispatch }: &Props) -> Html {
    // On a phone it opens below the screen.
    let sheet = use_node_ref();
    use_effect_with(sheet.clone(), |sheet| {
        if let Some(sheet) = sheet.cast() {
            reveal(&sheet);
        }
    });
    let figure = |(heading, text): (&'static str, String)| {
        html! { <><h2 class="caption">{ heading }</h2><p class="digits">{ text }</p></> }
    };
    let note = |text: &'static str| html! { <p class="note">{ text }</p> };
    let content = if *detail == Detail::Digits {
        let digits = count.as_deref().map(numbers::in_full);
        let digits = digits
            .map(|it| it.map_or_else(|| note(TOO_LONG), |digits| figure(("Solutions", digits))));
        // Beside so long a count, the panel has no room for this.
        let distinct =
            button("Distinct", send(dispatch, solve::Action::Look(Some(Detail::Distinct))));
        digits.map(|digits| html! { <>{ digits }<div class="links">{ distinct }</div></> })
    } else if *detail == Detail::Arithmetic {
        Some(arithmetic.iter().map(|it| html! { <p class="argument">{ it.clone() }</p> }).collect())
    } else {
        let all = |all: Vec<_>| html! { <>{ for all.into_iter().map(figure) }{ note(MEANING) }</> };
        polynomials
            .as_deref()
            .map(|answer| findings::polynomials(puzzle, answer).map_or_else(note, all))
    };
    html! {
        <section ref={sheet} class="sheet" aria-label="Exact figures" tabindex="0">
            { icon_button("Close", icon::BLOCK, Some(send(dispatch, solve::Action::Look(None)))) }
            { content.unwrap_or_else(|| note("Nothing to show yet.")) }
        </section>
    }
}
