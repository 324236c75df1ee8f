//! The verdict and the alert: the page's two live regions.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::state::jobs::Slot;
use crate::state::solve;
use crate::state::solve::wording;
use crate::state::{Action, Outcome};
use crate::web::Dispatch;
use crate::web::ui::art::icon;
use crate::web::ui::events::use_window_event;
use crate::web::ui::widgets::{button, full_stop, icon_button, send};

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    pub why_not: Option<String>,
    pub is_stepping: bool,
    pub dispatch: Dispatch,
}

/// Progress stays outside the live region, or a screen reader would never stop talking.
#[component]
pub fn Status(
    StatusProps { puzzle, outcome, why_not, is_stepping, dispatch }: &StatusProps,
) -> Html {
    let (verdict, sentence) = wording::status(puzzle, outcome, why_not.clone());
    let (mood, offer) = match outcome {
        Outcome::Solving(_) | Outcome::Improving(_) => {
            ("solving", Some(("Stop", Action::Stop(Slot::Verdict))))
        }
        Outcome::Stopped | Outcome::StoppedAt(_) => {
            ("stopped", Some(("Try again", solve::Action::Retry.into())))
        }
        _ if why_not.is_some() => ("impossible", None),
        _ => ("solved", None),
    };
    html! {
        <section class={classes!("status", mood, is_stepping.then_some("stepping"))}>
            <p role="status">
                <strong>{ verdict }</strong>{ full_stop() }
                <span class="sentence">{ sentence }</span>
            </p>
            if let Some((label, action)) = offer {
                { button(label, send(dispatch, action)) }
            }
            if let Outcome::Solving(Some(progress)) = outcome {
                <div class="progress">
                    { wording::progress(*progress) }
                    <progress
                        aria-label="Share of the search done"
                        value={progress.fraction.to_string()}
                    />
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: Option<Rc<str>>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Alert(AlertProps { message, dispatch }: &AlertProps) -> Html {
    use_window_event("keydown", dispatch, |event, dispatch| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.key() == "Escape") {
            dispatch.dispatch(Action::Dismiss);
        }
    });
    let Some(message) = message else { return Html::default() };
    html! {
        <div class="alert">
            <p role="alert">{ message.clone() }</p>
            { icon_button("Dismiss", icon::BLOCK, Some(send(dispatch, Action::Dismiss))) }
        </div>
    }
}
