//! Boards on their way in and out: pasted, dropped, shared, saved or printed.

mod arrivals;
mod copy;
mod export;
mod files;
mod qr;
mod share;

use yew::prelude::*;

pub use arrivals::{Arrivals, ChooseFile};
pub use export::Purpose;
pub use share::Share;

use super::address;
use super::stage::Page;
use crate::format::link::Mode;
use crate::state::{Action, Session};
use copy::CopyButton;
use export::Export;

const NO_LINK: &str = "This board is too large for a link, so a reload would lose it.";
const NO_SOLUTION: &str =
    "This solution is too large for a link, so the link holds only the board.";

/// Copy link and Share, after a `first` button of the mode's own.
pub fn sharing(page: Page, first: Html) -> Html {
    let Page { session, fragment, omits_solution, dispatch } = page;
    let link = Callback::from({
        let fragment = fragment.cloned();
        move |()| Ok(address::with_fragment(fragment.as_deref()))
    });
    let onerror = Callback::from({
        let dispatch = dispatch.clone();
        move |message| dispatch.dispatch(Action::Alert(message))
    });
    let about = match session.mode {
        Mode::Solve => "It opens this board and its answer.",
        Mode::Watch => "It opens this lesson, paused at this step.",
        Mode::Play => "It opens this puzzle, without your moves.",
    };
    html! {
        <section class="sharing" aria-label="Sharing">
            <div class="buttons">
                { first }
                if let Some(fragment) = fragment {
                    <CopyButton label="Copy link" text={link} {onerror} />
                    <Share label="Share" {about} {fragment} />
                } else {
                    { export(Purpose::Rescue, session) }
                }
            </div>
            if fragment.is_none() {
                <p class="note">{ NO_LINK }</p>
            } else if omits_solution {
                <p class="note">{ NO_SOLUTION }</p>
            }
        </section>
    }
}

/// A button for the Export dialog. Only Solve has an answer to give away.
pub fn export(purpose: Purpose, session: &Session) -> Html {
    let answer = session.outcome.solution().filter(|_| session.mode == Mode::Solve).cloned();
    html! { <Export {purpose} puzzle={session.puzzle().clone()} {answer} /> }
}
