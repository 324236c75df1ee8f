mod editing;
mod features;
mod follow_up;
mod games;
mod importing;
mod rules;
mod stars;

use super::*;
use crate::job::{Aggregator, Job, Order, Portion};
use crate::notation::{ReadOptions, command};
use crate::puzzle::Goal;
use crate::state::Outcome;
use crate::state::exchange::import::Import;
use crate::state::jobs::{JobUpdate, TimedProgress};
use crate::state::play::saved::Memory;
use crate::state::solve::follow_up::{Detail, FollowUp};
use crate::state::solve::{self, wording};

impl Session {
    /// As a link opens it in a browser that has nothing stored.
    pub fn new(fragment: &str) -> Self {
        visit(fragment, &Rc::default())
    }
}

pub fn visit(fragment: &str, storage: &Rc<Memory>) -> Session {
    Session::start(exchange::Action::Open(fragment.into()), None, storage.clone())
}

fn after(fragment: &str, actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::new(fragment);
    actions.into_iter().for_each(|action| session.apply(action));
    session
}

fn board(session: &Session) -> String {
    command::write(session.puzzle())
}

fn block(row: u32, column: u32) -> Action {
    Action::Press(Tool::Block, Square::new(row, column))
}

/// What a slot's worker would answer.
fn answer(session: &Session, slot: Slot) -> Option<Action> {
    let wanted_job = session.wanted_job(slot)?;
    let mut job = Job::new(&wanted_job.request, Portion::WHOLE);
    let mut aggregator = Aggregator::new(1);
    let answer = (0..).find_map(|_| aggregator.record(0, job.advance(Job::SLICE)))?;
    Some(Action::Hear(wanted_job, JobUpdate::Answer(answer)))
}

pub fn run(session: &mut Session, slot: Slot) {
    if let Some(news) = answer(session, slot) {
        session.apply(news);
    }
}
