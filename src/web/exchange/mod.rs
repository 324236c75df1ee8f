//! Boards on their way in and out: pasted, dropped, shared, saved or printed.

mod copy;
mod export;
pub mod files;
mod import;
mod pictures;
mod print;
mod printed_booklet;
mod qr;
mod share;

use yew::prelude::*;

pub use copy::CopyButton;
pub use export::Purpose;
pub use import::{Importer, importing, notice};
pub use print::printout;
pub use share::Share;

use super::Dispatch;
use super::ui::page::Page;
use super::ui::widgets::send;
use crate::state::solve::wording;
use crate::state::watch::Command;
use crate::state::{Action, Mode, Session};
use export::Export;

const NO_LINK: &str = "This board is too large for a link, so only a file can pass it on.";
const NO_SOLUTION: &str =
    "This solution is too large for a link, so the link holds only the board.";

/// Share, after a `first` button of the mode's own.
pub fn sharing(page: Page, first: Html) -> Html {
    let Page { session, fragment, omits_solution, dispatch, .. } = page;
    // The link of a running lesson would change with every step.
    let onopen = send(dispatch, Action::Watch(Command::Pause));
    let about = match session.mode {
        Mode::Solve => wording::about_link(&session.solve.outcome, omits_solution),
        Mode::Watch => "It opens this lesson, paused at this step.",
        Mode::Play => "It opens this puzzle, without your moves.",
    };
    html! {
        <section class="sharing" aria-label="Sharing">
            <div class="buttons">
                { first }
                if let Some(fragment) = fragment {
                    <Share label="Share" {about} {fragment} {onopen} />
                } else {
                    { export(Purpose::Rescue, session, dispatch) }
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

/// A button for the Export dialog.
pub fn export(purpose: Purpose, session: &Session, dispatch: &Dispatch) -> Html {
    html! {
        <Export
            {purpose}
            puzzle={session.puzzle().clone()}
            answer={session.answer_on_show().cloned()}
            is_unproven={session.solve.outcome.best().is_some()}
            wants_answer={session.exchange.exports_answer}
            is_impossible={session.mode == Mode::Solve && session.solve.outcome.reason().is_some()}
            proof={session.solve.follow_up.proof.clone()}
            dispatch={dispatch.clone()}
        />
    }
}
