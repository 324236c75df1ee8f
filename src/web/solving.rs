//! Keeps the pool at work on the board that is on screen.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Dispatch;
use super::browser::window;
use super::worker::{News, Pool};
use crate::job::Request;
use crate::state::{Action, Outcome, Session};

/// Past this many rows and squares, encoding the request is worth a task of its own.
const HEAVY: usize = 20_000;

#[hook]
pub fn use_solving(session: &Session, dispatch: &Dispatch) {
    let pool = use_memo((), |()| Pool::new(window().navigator().hardware_concurrency() as u32));
    let (puzzle, dispatch) = (session.puzzle().clone(), dispatch.clone());
    use_effect_with((session.revision, session.is_solving()), move |&(revision, is_solving)| {
        let is_heavy = puzzle.size() as usize + puzzle.blocked().len() > HEAVY;
        let start = {
            let pool = pool.clone();
            move || pool.start(&Request::new(puzzle), listener(revision, dispatch))
        };
        let mut later = None;
        match (is_solving, is_heavy) {
            (true, true) => later = Some(Timeout::new(0, start)),
            (true, false) => start(),
            (false, _) => {}
        }
        move || {
            drop(later);
            pool.stop();
        }
    });
}

fn listener(revision: u64, dispatch: Dispatch) -> Callback<News> {
    Callback::from(move |news| {
        let outcome = match news {
            News::Progress(progress) => Outcome::Solving(Some(progress)),
            News::Answer(answer) => Outcome::Answered(answer),
            News::Failed(message) => {
                dispatch.dispatch(Action::Alert(message.into()));
                Outcome::Stopped
            }
        };
        dispatch.dispatch(Action::Hear { revision, outcome });
    })
}
