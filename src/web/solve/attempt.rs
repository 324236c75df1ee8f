//! A wrong answer that was imported, with each of its faults in words.

use yew::prelude::*;

use crate::puzzle::Piece;
use crate::state::Action;
use crate::state::exchange;
use crate::state::exchange::attempt::Attempt;
use crate::web::Dispatch;
use crate::web::ui::widgets::{button, full_stop, send};
use crate::words::grouped;

/// The board marks the rest.
const MOST_LISTED: usize = 100;

/// In the place of the status and of what follows it.
pub fn attempt(attempt: &Attempt, piece: Piece, dispatch: &Dispatch) -> Html {
    let mistakes = &attempt.marking.mistakes;
    let (verdict, leave) = if attempt.answers_board_on_show {
        ("Not a solution", "Back to the board")
    } else {
        ("No solution", "What would help?")
    };
    html! {
        <section class="status impossible attempt">
            <div role="status">
                <strong>{ verdict }</strong>{ full_stop() }
                <ul tabindex="0" aria-label="Faults">
                    for mistake in mistakes.iter().take(MOST_LISTED) {
                        <li>{ mistake.sentence(piece) }</li>
                    }
                    if mistakes.len() > MOST_LISTED {
                        <li>{ format!("Only the first {} are listed.", grouped(MOST_LISTED)) }</li>
                    }
                </ul>
            </div>
            <div class="buttons">
                { button(leave, send(dispatch, exchange::Action::DropAttempt)) }
                if let Some(board) = &attempt.own_board {
                    { button("Open as a new board", send(dispatch, Action::Load(board.clone(), None))) }
                }
            </div>
        </section>
    }
}
