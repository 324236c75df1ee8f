//! The follow-up questions, with real jobs in place of the workers.

use super::*;
use crate::job::{Answer, Progress, Question};
use crate::notation::link;
use crate::puzzle::Axis;
use crate::state::board::marks::{Band, Mark, Tone};
use crate::state::board::scene::Cell;
use crate::state::solve::findings;
use crate::state::solve::follow_up::UNASKED_COUNT_WORK;
use crate::testing::{brute_force, general_puzzles, small_puzzles};

/// Applies the actions, and then runs jobs until there are none.
pub(super) fn settle(mut session: Session, actions: impl IntoIterator<Item = Action>) -> Session {
    actions.into_iter().for_each(|action| session.apply(action));
    let slots = [Slot::Verdict, Slot::Quick, Slot::Long];
    while let Some(news) = slots.into_iter().find_map(|slot| answer(&session, slot)) {
        session.apply(news);
    }
    session
}

pub(super) fn settled(fragment: &str) -> Session {
    settle(Session::new(fragment), [])
}

fn marked(session: &Session, mark: Mark) -> Vec<Square> {
    session.scene().marks.squares.iter().filter(|it| it.1 == mark).map(|it| it.0).collect()
}

#[test]
fn counts_steps_maps_and_remedies_agree_with_brute_force() {
    let general = general_puzzles(150, 4).map(|it| Puzzle::clone(&it));
    for puzzle in small_puzzles(150, 6).map(Puzzle::from).chain(general) {
        let all = brute_force(&puzzle);
        let session = settled(&link::write(&puzzle).unwrap());
        let Some(shown) = all.iter().position(|it| Some(it) == session.solve.outcome.solution())
        else {
            let can_open =
                session.solve.follow_up.explanation.as_ref().unwrap().unblock.squares().is_some();
            let opened = settle(session, [solve::Action::Unblock.into()]);
            assert_eq!(opened.solve.outcome.solution().is_some(), can_open);
            assert!(
                opened
                    .solve
                    .outcome
                    .solution()
                    .is_none_or(|it| brute_force(opened.puzzle()).contains(it))
            );
            continue;
        };
        assert_eq!(session.solve.follow_up.count.as_deref(), Some(&all.len().into()));
        assert_eq!(marked(&session, Mark::Ghost).is_empty(), all.len() != 2);

        let orders = [Order::Ascending, Order::Descending, Order::Ascending, Order::Ascending];
        let session = settle(session, orders.map(|it| solve::Action::Step(it).into()));
        assert_eq!(session.solve.outcome.solution(), Some(&all[(shown + 2) % all.len()]));
        let position = findings::position(&session.solve.follow_up, &all[(shown + 2) % all.len()]);
        let expected = format!("{} of {}", (shown + 2) % all.len() + 1, all.len());
        assert_eq!(position.map(|it| it.replace(',', "")), (all.len() > 1).then_some(expected));

        let session = settle(session, [solve::Action::Look(Some(Detail::Heat)).into()]);
        let common = all[0].squares().filter(|&square| all.iter().all(|it| it.contains(square)));
        assert_eq!(marked(&session, Mark::Always), Vec::from_iter(common));
        assert!(
            marked(&session, Mark::Never).iter().all(|&at| all.iter().all(|it| !it.contains(at)))
        );
    }
}

#[test]
fn a_reason_is_painted_and_its_remedy_can_be_undone() {
    let session = settle(
        settled("nrook+3+4+1+2+1+3+2+2+2+3"),
        [solve::Action::Look(Some(Detail::Most)).into()],
    );
    let scene = session.scene();
    let hall_set = |axis, lines, reach| {
        [
            Band { axis: Axis::other(axis), lines: reach, tone: Tone::Notable },
            Band { axis, lines, tone: Tone::Fault },
        ]
    };
    let bands = &scene.marks.bands;
    assert!(
        *bands == hall_set(Axis::Row, 0..2, 0..1) || *bands == hall_set(Axis::Column, 1..3, 2..3)
    );
    assert_eq!(marked(&session, Mark::Opening).len(), 1);
    assert_eq!(Vec::from_iter(scene.pieces.squares().map(|it| scene.cell(it))), [Cell::Piece; 2]);

    let session = settle(session, [solve::Action::Unblock.into()]);
    assert_eq!(session.puzzle().blocked().len(), 3);
    assert_eq!(board(&settle(session, [Action::Undo])), "nrook 3 4 1 2 1 3 2 2 2 3");
}

#[test]
fn an_edit_drops_all_that_was_known_and_all_that_is_on_its_way() {
    let mut session = settled("nqueen+4+0");
    session.apply(solve::Action::Step(Order::Ascending));
    session.apply(solve::Action::Look(Some(Detail::Heat)));
    let late = [Slot::Quick, Slot::Long].map(|slot| answer(&session, slot).unwrap());
    session.apply(block(0, 1));
    assert_eq!([Slot::Quick, Slot::Long].map(|slot| session.wanted_job(slot)), [None, None]);
    session.apply(answer(&session, Slot::Verdict).unwrap());
    late.into_iter().for_each(|news| session.apply(news));
    assert_eq!(session.solve.follow_up, FollowUp::new(session.puzzle()));
    assert_eq!(findings::count(&settle(session, []).solve.follow_up), "Exactly one solution");
}

#[test]
fn a_long_count_waits_to_be_asked_and_can_be_stopped() {
    let mut session = Session::new("nqueen+20+0");
    session.apply(answer(&session, Slot::Verdict).unwrap());
    let pace = TimedProgress {
        progress: Progress {
            work: UNASKED_COUNT_WORK,
            fraction: 0.25,
            found: 1_234,
            ..Progress::default()
        },
        seconds: 200.0,
    };
    session
        .apply(Action::Hear(session.wanted_job(Slot::Quick).unwrap(), JobUpdate::Progress(pace)));
    assert_eq!([Slot::Quick, Slot::Long].map(|slot| session.wanted_job(slot)), [None, None]);

    session.apply(solve::Action::Count);
    let wanted_job = session.wanted_job(Slot::Long).unwrap();
    assert_eq!(wanted_job.request, Question::COUNT.about(session.puzzle()));
    session.apply(Action::Hear(wanted_job, JobUpdate::Progress(pace)));
    assert!(
        findings::estimate(session.solve.follow_up.pace)
            .contains("25% done, about 10 minutes left")
    );
    session.apply(Action::Stop(Slot::Long));
    assert_eq!((session.wanted_job(Slot::Long), session.solve.follow_up.pace), (None, None));
    assert_eq!(findings::count(&session.solve.follow_up), "At least 1,234 so far");
}

#[test]
fn a_link_shows_its_solution_only_if_it_is_one() {
    let columns =
        |session: &Session| Vec::from_iter(session.solve.outcome.solution().unwrap().columns());
    let linked = settled("v1.r3.0g.0g.solution=3mUB");
    assert_eq!(columns(&linked), [2, 1, 0]);
    assert_eq!(
        columns(&settle(linked, [exchange::Action::Open("nrook+3+0".into()).into()])),
        [0, 1, 2]
    );

    let false_link =
        after("", [exchange::Action::Open("v1.r3.0g.1gE.solution=3mUB".into()).into()]);
    assert_eq!(board(&false_link), "nrook 3 1 2 2");
    assert!(false_link.solve.is_solving() && false_link.alert.is_some());
}

#[test]
fn the_most_pieces_of_one_board_never_stand_on_a_later_one() {
    let pin = |line| Action::Press(Tool::Pin, Square::new(line, line));
    let shown =
        settle(settled("nqueen+4+2+1+2+1+3"), [solve::Action::Look(Some(Detail::Most)).into()]);
    let session =
        settle(shown, [solve::Action::Unblock.into(), Action::edit(Edit::Clear), pin(0), pin(2)]);
    assert_eq!((session.scene().puzzle.pins().len(), session.scene().pieces.len()), (2, 0));
    let most = &session.solve.follow_up.explanation.as_ref().unwrap().most;
    assert_eq!(most.claim().0, "Room for 4 queens without the pins");
}

#[test]
fn a_step_out_of_order_says_so_and_can_be_retraced() {
    let mut session = settled("nqueen+8+0");
    let first = session.solve.outcome.solution().unwrap().clone();
    let other = brute_force(session.puzzle()).remove(50);
    session.apply(solve::Action::Step(Order::Ascending));
    let news = JobUpdate::Answer(Answer::Another(other.clone()));
    session.apply(Action::Hear(session.wanted_job(Slot::Quick).unwrap(), news));
    assert_eq!(session.solve.outcome.solution(), Some(&other));
    assert!(
        findings::jump(session.solve.follow_up.jump_to(&other).unwrap())
            .contains("here is another")
    );
    session.apply(solve::Action::Step(Order::Descending));
    assert_eq!(
        (session.solve.outcome.solution(), session.wanted_job(Slot::Quick)),
        (Some(&first), None)
    );
}

#[test]
fn the_position_follows_steps_round_the_ends_without_being_asked_again() {
    let mut session = settled("nqueen+8+0");
    for (order, expected) in [
        (Order::Descending, "92 of 92"),
        (Order::Descending, "91 of 92"),
        (Order::Ascending, "92 of 92"),
        (Order::Ascending, "1 of 92"),
    ] {
        session.apply(solve::Action::Step(order));
        session.apply(answer(&session, Slot::Quick).unwrap());
        let position =
            findings::position(&session.solve.follow_up, session.solve.outcome.solution().unwrap());
        assert_eq!((position.unwrap().as_str(), session.wanted_job(Slot::Quick)), (expected, None));
    }
}

#[test]
fn the_distinct_count_follows_edits() {
    let said =
        |session: &Session| findings::distinct(session.solve.follow_up.distinct.as_ref().unwrap());
    let session =
        settle(settled("nqueen+8+0"), [solve::Action::Look(Some(Detail::Distinct)).into()]);
    assert!(said(&session).starts_with("12 distinct"));
    assert!(said(&settle(session, [Action::edit(Edit::Grow(-1))])).starts_with("6 distinct"));
}

#[test]
fn the_pieces_fade_only_once_the_heat_map_is_there() {
    let mut session = settled("nqueen+6+0");
    session.apply(solve::Action::Look(Some(Detail::Heat)));
    assert!(!session.scene().marks.is_map);
    assert!(settle(session, []).scene().marks.is_map);
}

#[test]
fn the_arrows_step_through_the_distinct_solutions_and_come_round() {
    for (board, distinct) in [("nqueen+8+0", 12), ("nqueen+6+0", 1)] {
        let mut session = Session::new(board);
        run(&mut session, Slot::Verdict);
        session.apply(solve::Action::Look(Some(Detail::Distinct)));
        let shown = std::collections::BTreeSet::from_iter((0..30).map(|_| {
            session.apply(solve::Action::Step(Order::Ascending));
            run(&mut session, Slot::Quick);
            session.answer_on_show().cloned()
        }));
        assert_eq!(shown.len(), distinct);
        assert!(!session.solve.follow_up.has_exactly(1));
    }
}

#[test]
fn a_reason_that_is_hard_to_see_gives_way_to_a_walkthrough() {
    let mut session = Session::new("nqueen+6+0+--pin+1,1");
    for slot in [Slot::Verdict, Slot::Quick, Slot::Quick] {
        run(&mut session, slot);
    }
    let said = |session: &Session| session.solve.why_not().unwrap();
    let opening = said(&session);
    assert!(opening.ends_with("free squares lead to a dead end."), "{opening}");
    assert_eq!(session.scene().marks.bands.len(), 1);

    let turn_to = |nth| solve::Action::Look(Some(Detail::Walkthrough(nth)));
    session.apply(turn_to(1));
    assert_eq!(session.solve.sketch().imagined.len(), 1);
    let stepping = session.solve.stepping().unwrap();
    session.apply(turn_to(stepping.next_square.unwrap() - 1));
    assert!(said(&session).contains("can stand"), "{}", said(&session));
    session.apply(turn_to(stepping.slides - 1));
    assert!(said(&session).ends_with("the board has no solution."));

    session.apply(solve::Action::Look(Some(Detail::Arithmetic)));
    assert_eq!(said(&session), session.solve.reason().unwrap().sentence(session.puzzle()));
    session.apply(turn_to(1));
    session.apply(block(5, 1));
    assert!(!session.solve.is_stepping() && session.solve.walkthrough().is_none());
}
