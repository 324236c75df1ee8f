use super::*;
use crate::format::command;
use crate::job::{Job, Ledger, Question, Request, Share};
use crate::state::errand::Pace;

pub(super) fn after(fragment: &str, actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::new(fragment);
    actions.into_iter().for_each(|action| session.apply(action));
    session
}

pub(super) fn board(session: &Session) -> String {
    command::write(session.puzzle())
}

pub(super) fn block(row: u32, column: u32) -> Action {
    Action::Press(Tool::Block, Square::new(row, column))
}

/// What a lane's worker would answer.
pub(super) fn answer(session: &Session, lane: Lane) -> Option<Action> {
    let errand = session.errand(lane)?;
    let request = Request::asking(errand.question.clone(), session.puzzle().clone());
    let (mut job, mut ledger) = (Job::new(&request, Share::WHOLE), Ledger::new(1));
    let answer = (0..).find_map(|_| ledger.record(0, job.advance(Job::SLICE)))?;
    Some(Action::Hear(errand, News::Answer(answer)))
}

pub fn run(session: &mut Session, lane: Lane) {
    answer(session, lane).into_iter().for_each(|news| session.apply(news));
}

fn news(revision: u64) -> Action {
    let errand = Errand { lane: Lane::Verdict, revision, question: Question::Solve };
    Action::Hear(errand, News::Progress(Pace::default()))
}

#[test]
fn a_stroke_follows_its_first_square_and_is_one_step() {
    let mut session = after("nrook+4+1+1+3", [block(0, 0), Action::Drag(Square::new(0, 3))]);
    assert_eq!(board(&session), "nrook 4 4 1 1 1 2 1 3 1 4");
    session.apply(Action::Undo);
    session.apply(Action::Drag(Square::new(3, 3)));
    assert_eq!(board(&session), "nrook 4 1 1 3");
    session.apply(Action::Redo);
    assert_eq!(session.puzzle().blocked().len(), 4);
}

#[test]
fn undo_brings_back_what_a_resize_cut_off() {
    let session = after("nqueen+7+1+7+7", [Action::Edit(Edit::Resize(5)), Action::Undo]);
    assert_eq!(board(&session), "nqueen 7 1 7 7");
}

#[test]
fn a_new_edit_ends_redo_and_an_idle_one_is_no_step() {
    assert!(!after("", [block(0, 0), Action::Undo, block(1, 1)]).history.can_redo());
    let idle = after("", [Action::Edit(Edit::Clear), block(8, 8)]);
    assert_eq!((idle.history.can_undo(), idle.revision), (false, 0));
}

#[test]
fn only_news_of_the_running_search_is_heard() {
    assert_ne!(after("", [block(0, 0), news(1)]).outcome, Outcome::Solving(None));
    assert_eq!(after("", [block(0, 0), news(0)]).outcome, Outcome::Solving(None));
    assert_eq!(after("", [Action::Stop(Lane::Verdict), news(0)]).outcome, Outcome::Stopped);
    assert_eq!(
        after("", [Action::Stop(Lane::Verdict), Action::Retry, news(0)]).outcome,
        Outcome::Solving(None)
    );
}

#[test]
fn bad_input_raises_an_alert_and_leaves_the_board() {
    for action in [Action::Open("v1.q8".into()), Action::Edit(Edit::Resize(0))] {
        let mut session = after("nrook+5+0", [action]);
        assert_eq!((board(&session).as_str(), session.alert.is_some()), ("nrook 5 0", true));
        session.apply(block(0, 0));
        assert_eq!(session.alert, None);
    }
    let broken = Session::new("nonsense");
    assert_eq!((board(&broken).as_str(), broken.alert.is_some()), ("nqueen 8 0", true));
}

#[test]
fn a_resize_says_what_fell_off_the_board() {
    let notice = |size| after("nrook+9+2+1+1+9+9", [Action::Edit(Edit::Resize(size))]).notice();
    assert!(notice(8).unwrap().starts_with("1 blocked or pinned square fell off"));
    assert_eq!([notice(0), notice(9), notice(10)], [None, None, None]);
}
