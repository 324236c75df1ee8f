//! Keeps the workers at the jobs that the state wants done.

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use yew::prelude::*;

use crate::state::jobs::{Slot, is_heavy};
use crate::state::{Action, Session};
use crate::web::Dispatch;
use crate::web::worker::Pool;

#[hook]
pub fn use_jobs(session: &Session, dispatch: &Dispatch) {
    let cores = window().navigator().hardware_concurrency() as u32;
    use_slot(Slot::Verdict, cores, session, dispatch);
    use_slot(Slot::Quick, 1, session, dispatch);
    use_slot(Slot::Long, cores, session, dispatch);
    use_slot(Slot::Puzzle, 1, session, dispatch);
    use_slot(Slot::Upcoming, 1, session, dispatch);
    use_slot(Slot::Import, 1, session, dispatch);
}

#[hook]
fn use_slot(slot: Slot, workers: u32, session: &Session, dispatch: &Dispatch) {
    let pool = use_memo((), |()| Pool::new(workers));
    // Encoding a heavy request is worth a task of its own.
    let is_deferred = is_heavy(session.puzzle());
    let dispatch = dispatch.clone();
    use_effect_with(session.wanted_job(slot), move |wanted_job| {
        let mut later = None;
        if let Some(wanted_job) = wanted_job.clone() {
            let request = wanted_job.request.clone();
            let listener = move |news| dispatch.dispatch(Action::Hear(wanted_job.clone(), news));
            let pool = pool.clone();
            let start = move || pool.start(&request, listener.into());
            if is_deferred { later = Some(Timeout::new(0, start)) } else { start() }
        }
        move || {
            drop(later);
            pool.stop();
            if slot == Slot::Import {
                pool.release();
            }
        }
    });
}
