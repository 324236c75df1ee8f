//! Under "No solution": the way through the reason, and what would give a solution.

use yew::prelude::*;

use super::controls::toggle;
use crate::puzzle::{Claim, Explanation, Reason, Unblock};
use crate::state::Session;
use crate::state::jobs::Slot;
use crate::state::solve::follow_up::Detail;
use crate::state::solve::walkthrough::Stepping;
use crate::state::solve::{Action, Solve, findings};
use crate::web::Dispatch;
use crate::web::ui::widgets::{button, send};

pub fn remedies(session: &Session, dispatch: &Dispatch) -> Html {
    let solve = &session.solve;
    if let Some(stepping) = solve.stepping() {
        return steps(stepping, dispatch);
    }
    let toggle = |label, detail| toggle(label, detail, session, dispatch);
    let arithmetic = match solve.reason() {
        Some(Reason::Sums(_)) => Some("Show the arithmetic"),
        _ if solve.walkthrough().is_none() => None,
        Some(Reason::DualWeights(_)) => Some("Show the arithmetic"),
        Some(Reason::Unservable(_)) => Some("Show the lines to blame"),
        _ => None,
    };
    html! {
        <>
            if solve.walkthrough().is_some() || arithmetic.is_some() {
                <div class="links">
                    if solve.walkthrough().is_some() {
                        { button("Step through why", send(dispatch, Action::Look(Some(Detail::Walkthrough(1))))) }
                    }
                    { for arithmetic.map(|label| toggle(label, Detail::Arithmetic)) }
                </div>
            }
            if let Some(explanation) = &solve.follow_up.explanation {
                { changes(explanation, session, dispatch) }
                <p class="note">
                    { note(explanation, solve, session.wanted_job(Slot::Quick).is_some()) }
                    { " " }{ toggle("Polynomials", Detail::Polynomials) }
                </p>
            } else if session.wanted_job(Slot::Quick).is_some() {
                <p class="note waiting">{ "Looking for what would help…" }</p>
            }
        </>
    }
}

/// The opening is what the page shows before the first step, so Back from there ends the walkthrough.
fn steps(Stepping { nth, slides, next_square }: Stepping, dispatch: &Dispatch) -> Html {
    let turn_to = |slide: usize| {
        let detail = (1..slides).contains(&slide).then_some(Detail::Walkthrough(slide));
        send(dispatch, Action::Look(detail))
    };
    html! {
        <>
            <div class="trial">
                { button("Back", turn_to(nth - 1)) }
                <span>{ format!("Step {nth} of {}", slides - 1) }</span>
                { button(if nth + 1 < slides { "Next" } else { "Done" }, turn_to(nth + 1)) }
            </div>
            <div class="links apart">
                { button("Close", turn_to(0)) }
                { button("Skip to the next square", next_square.map(turn_to)) }
            </div>
            <p class="note">{ findings::SKETCH_KEY }</p>
        </>
    }
}

/// The squares to open, and the most pieces that fit.
fn changes(
    Explanation { unblock, most, .. }: &Explanation,
    session: &Session,
    dispatch: &Dispatch,
) -> Html {
    let finding = |(text, label): Claim, button: Option<Html>| {
        html! {
            <div class="finding remedy">
                <p>{ text }{ " " }<small>{ label }</small></p>
                { button }
            </div>
        }
    };
    let opener = unblock.squares().map(|_| button("Unblock", send(dispatch, Action::Unblock)));
    let open = (*unblock != Unblock::Walls).then(|| finding(unblock.claim(), opener));
    if session.solve.fewer_pieces().is_some() {
        let label = format!("Place {}", most.pieces.len());
        let settle = button(label, send(dispatch, Action::SettleForFewer));
        html! { <>{ finding(most.claim(), Some(settle)) }{ open }</> }
    } else {
        let show = (most.pieces.len() > 0).then(|| toggle("Show", Detail::Most, session, dispatch));
        html! { <>{ open }{ finding(most.claim(), show) }</> }
    }
}

fn note(explanation: &Explanation, solve: &Solve, is_searching: bool) -> &'static str {
    let Explanation { why, unblock, most } = explanation;
    let are_changes_proven = (unblock.is_proven() || *unblock == Unblock::Walls) && most.is_proven;
    match &why.reason {
        _ if is_searching && !are_changes_proven => "Looking for a better answer…",
        _ if solve.slide().is_some() => "",
        _ if is_searching && !why.is_proven => "Looking for a simpler reason…",
        Reason::DualWeights(_) => findings::DUAL_WEIGHTS_KEY,
        Reason::Covered(units) if why.is_proven && !units.is_empty() => findings::COVER_KEY,
        _ => why.caveat().unwrap_or_default(),
    }
}
