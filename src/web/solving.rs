//! Keeps the workers at the errands that the state wants done.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Dispatch;
use super::browser::window;
use super::worker::Pool;
use crate::job::Request;
use crate::state::errand::{Lane, is_heavy};
use crate::state::{Action, Session};

#[hook]
pub fn use_solving(session: &Session, dispatch: &Dispatch) {
    let cores = window().navigator().hardware_concurrency() as u32;
    use_lane(Lane::Verdict, cores, session, dispatch);
    use_lane(Lane::Quick, 1, session, dispatch);
    use_lane(Lane::Long, cores, session, dispatch);
    use_lane(Lane::Puzzle, 1, session, dispatch);
    use_lane(Lane::Import, 1, session, dispatch);
}

#[hook]
fn use_lane(lane: Lane, workers: u32, session: &Session, dispatch: &Dispatch) {
    let pool = use_memo((), |()| Pool::new(workers));
    let (puzzle, dispatch) = (session.puzzle().clone(), dispatch.clone());
    use_effect_with(session.errand(lane), move |errand| {
        let mut later = None;
        if let Some(errand) = errand.clone() {
            // Encoding a heavy request is worth a task of its own.
            let is_deferred = is_heavy(&puzzle);
            let request = Request::asking(errand.question.clone(), puzzle);
            let listener = move |news| dispatch.dispatch(Action::Hear(errand.clone(), news));
            let pool = pool.clone();
            let start = move || pool.start(&request, listener.into());
            if is_deferred { later = Some(Timeout::new(0, start)) } else { start() }
        }
        move || {
            drop(later);
            pool.stop();
        }
    });
}
