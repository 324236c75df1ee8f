//! Boards on their way in and out: pasted, dropped, shared, saved or printed.

mod arrivals;
mod copy;
mod export;
mod files;
mod qr;
mod share;

use yew::prelude::*;

pub use arrivals::Arrivals;
pub use share::Share;

use super::address;
use super::stage::Page;
use crate::format::link::Mode;
use crate::state::Action;
use arrivals::ChooseFile;
use copy::CopyButton;
use export::Export;

const NO_LINK: &str = "This board is too large for a link. Export it as a file to keep it.";
const NO_SOLUTION: &str =
    "This solution is too large for a link, so the link holds only the board.";

/// The row of buttons that every mode has.
pub fn buttons(Page { session, fragment, omits_solution, dispatch }: Page) -> Html {
    let (fragment, dispatch) = (fragment.cloned(), dispatch.clone());
    let link = Callback::from({
        let fragment = fragment.clone();
        move |()| Ok(address::with_fragment(Some(fragment.as_ref().ok_or(NO_LINK)?)))
    });
    let onerror = Callback::from({
        let dispatch = dispatch.clone();
        move |message| dispatch.dispatch(Action::Alert(message))
    });
    let (about, answer) = match session.mode {
        Mode::Solve => ("It opens this board, as you see it.", session.outcome.solution()),
        Mode::Watch => ("It opens this lesson, paused at this step.", None),
        Mode::Play => ("It opens this puzzle, without your moves.", None),
    };
    html! {
        <>
            <div class="buttons exchange">
                <CopyButton label="Copy link" text={link} {onerror} />
                <Share label="Share" {about} fragment={fragment.clone()} />
                <Export puzzle={session.puzzle().clone()} answer={answer.cloned()} />
                <ChooseFile {dispatch} />
            </div>
            if fragment.is_none() {
                <p class="note">{ NO_LINK }</p>
            } else if omits_solution {
                <p class="note">{ NO_SOLUTION }</p>
            }
        </>
    }
}

/// What went wrong in a dialog, which would cover the page's own alert.
fn trouble(message: Option<&String>) -> Html {
    html! {
        if let Some(message) = message {
            <p class="trouble" role="alert">{ message.clone() }</p>
        }
    }
}
