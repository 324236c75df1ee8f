//! Rectangles, other numbers of pieces and walls, through the whole session.

use super::follow_up::{settle, settled};
use super::*;
use crate::job::Draft;
use crate::notation::link;
use crate::puzzle::Shape;
use crate::state::board::edit::Brush;
use crate::state::board::scene::Cell;
use crate::testing::{brute_force, general_puzzles};

const MOST: &str = "nqueen+4+0+--pieces+max";

fn placement(squares: &[(u32, u32)]) -> Placement {
    squares.iter().map(|&(row, column)| Square::new(row, column)).collect()
}

fn status(session: &Session) -> String {
    let (verdict, sentence) =
        wording::status(session.puzzle(), &session.solve.outcome, session.solve.why_not());
    format!("{verdict}. {sentence}")
}

fn hear_best(session: &mut Session, squares: &[(u32, u32)]) {
    let draft = Draft::Best { placement: placement(squares), at_most: 4 };
    let wanted_job = session.wanted_job(Slot::Verdict).unwrap();
    session.apply(Action::Hear(wanted_job, JobUpdate::Draft(draft)));
}

fn pasted(mut session: Session, text: &str) -> Session {
    session.apply(exchange::Action::Import(Import::new(None, text.into())));
    run(&mut session, Slot::Import);
    session
}

#[test]
fn a_link_and_undo_bring_back_every_rule() {
    for puzzle in general_puzzles(100, 5) {
        let session = after("", [Action::Load(Puzzle::clone(&puzzle), None)]);
        let fragment = session.link().write().0.unwrap();
        let mut session = after(&fragment, [Action::edit(Edit::PlainRules)]);
        assert!(session.puzzle().is_classic() && session.puzzle().listed() == puzzle.listed());
        session.apply(Action::Undo);
        assert_eq!(*session.puzzle(), *puzzle);
    }
}

#[test]
fn walls_are_kept_before_the_first_is_built() {
    let fragment = after("", [Action::edit(Edit::Walls(true))]).link().write().0.unwrap();
    assert_eq!(after(&fragment, [block(0, 0)]).scene().cell(Square::default()), Cell::Wall);
}

#[test]
fn a_number_of_pieces_outlasts_the_size_at_which_it_is_the_plain_one() {
    let grow = || Action::edit(Edit::Grow(1));
    assert_eq!(board(&after("nrook+4+0+--pieces+5", [grow(), grow()])), "nrook 6 0 --pieces 5");
    assert_eq!(board(&after("nrook+5+0", [grow()])), "nrook 6 0");
    let five = || Action::edit(Edit::Goal(Goal::Exactly(5)));
    assert_eq!(
        board(&after("nrook+5+0", [five(), block(0, 0), grow()])),
        "nrook 6 1 1 1 --pieces 5"
    );
    let full = Action::edit(Edit::Goal(Goal::Full));
    assert_eq!(board(&after("nrook+5+0", [five(), full, grow()])), "nrook 6 0");
}

#[test]
fn the_best_found_improves_stays_when_stopped_and_is_never_called_the_most() {
    let mut session = Session::new(MOST);
    hear_best(&mut session, &[(0, 0)]);
    hear_best(&mut session, &[(0, 0), (1, 2)]);
    assert_eq!(
        status(&session),
        "Solving. The best found is 2 queens. There may be room for up to 4."
    );
    assert_eq!(session.wanted_job(Slot::Quick), None);

    session.apply(Action::Stop(Slot::Verdict));
    assert!(status(&session).starts_with("Stopped. The best found is 2 queens."));
    assert_eq!(session.scene().pieces.len(), 2);
    assert_eq!(Session::new(&session.link().write().0.unwrap()).scene().pieces.len(), 2);

    for detour in [vec![solve::Action::Retry.into()], vec![block(3, 3), Action::Undo]] {
        let mut session = session.clone();
        detour.into_iter().for_each(|action| session.apply(action));
        hear_best(&mut session, &[(0, 0)]);
        assert!(status(&session).starts_with("Solving. The best found is 2 queens."));
        assert!(status(&settle(session, [])).ends_with("That is the most (proven)."));
    }
}

#[test]
fn the_placement_of_a_link_is_the_most_only_once_the_search_agrees() {
    let puzzle = link::parse(MOST).unwrap();
    let [few, most] = [placement(&[(0, 0)]), brute_force(&puzzle).remove(1)];
    for (given, stays) in [(few, false), (most, true)] {
        let fragment = link::write_solved(&puzzle, &given).unwrap();
        let session = Session::new(&fragment);
        assert!(status(&session).starts_with("Solving") && session.scene().pieces == given);
        assert_eq!(session.link().write().0.unwrap(), fragment);

        let session = settle(session, []);
        assert!(status(&session).starts_with("Solved. 4 queens"));
        assert_eq!((session.scene().pieces == given, session.notice().is_none()), (stays, stays));
    }
}

#[test]
fn too_many_pieces_show_how_many_fit_and_one_step_asks_for_that_many() {
    let session = settled("nqueen+3+0+--pieces+4");
    let shown = session.scene().pieces;
    assert!(status(&session).starts_with("No solution") && shown.len() == 2);
    let session = settle(session, [solve::Action::SettleForFewer.into()]);
    assert_eq!(board(&session), "nqueen 3 0 --pieces 2");
    assert_eq!(session.solve.outcome.solution(), Some(&shown));
}

#[test]
fn an_answer_is_marked_under_the_rules_on_show() {
    for (command, text, verdict) in [
        ("nrook 2x3 1 1 2 --pieces 3 --walls", "R*R\n.R.", "It is right."),
        ("nrook 2x3 1 1 2 --pieces 3 --walls", "R.R\n..R", "It has 1 fault."),
        ("nqueen 4 0 --pieces 2", "Q...\n..Q.\n....\n....", "It is right."),
        ("nqueen 4x6 1 4 6", "2 4 1 3", "It is right."),
        ("nqueen 4 0 --pieces max", "2 4 1 3", "It is right: no more fit."),
        (
            "nqueen 4 0 --pieces max",
            "Q...\n..Q.\n....\n.Q..",
            "only 3 queens. More fit, as the board shows.",
        ),
    ] {
        let session = pasted(settled(&command.replace(' ', "+")), text);
        assert_eq!(*session.puzzle(), command::parse(command).unwrap(), "{text}");
        assert!(
            session.notice().is_some_and(|it| it.ends_with(verdict)),
            "{text}: {:?}",
            session.notice()
        );
    }
}

#[test]
fn a_board_with_a_few_pins_or_rules_of_its_own_is_no_answer() {
    for text in ["nqueen 4 0 --pin 1,1", "nqueen 4 0 --pieces 1 --pin 1,1", "nqueen 1 0 --pin 1,1"]
    {
        assert_eq!(*pasted(settled(MOST), text).puzzle(), command::parse(text).unwrap());
    }
}

#[test]
fn any_edit_is_solved_and_can_be_undone_or_else_is_refused_and_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(0);
    for puzzle in general_puzzles(60, 3) {
        let mut session = settle(Session::new(""), [Action::Load(Puzzle::clone(&puzzle), None)]);
        for _ in 0..12 {
            let square = vec![Square::new(rng.u32(..4), rng.u32(..4))];
            let edits = [
                Edit::Paint(Brush::Block, square.clone()),
                Edit::Paint(Brush::Pin, square),
                Edit::Reshape(Shape { rows: rng.u32(..5), columns: rng.u32(1..5) }),
                Edit::Grow(-1),
                Edit::Goal(Goal::Exactly(rng.u32(..7))),
                Edit::Goal(Goal::Most),
                Edit::Walls(rng.bool()),
                Edit::Invert,
                Edit::Scatter { seed: rng.u64(..) },
                Edit::PlainRules,
            ];
            let details = [Detail::Heat, Detail::Distinct, Detail::Polynomials, Detail::Most];
            let before = session.puzzle().clone();
            session.apply(Action::edit(rng.choice(edits).unwrap()));
            if *session.puzzle() != before {
                assert_eq!(session.alert, None);
                assert_eq!(*settle(session.clone(), [Action::Undo]).puzzle(), before);
            }
            session = settle(session, [solve::Action::Look(rng.choice(details)).into()]);
            let all = brute_force(session.puzzle());
            let verdict = if all.is_empty() { "No solution" } else { "Solved" };
            assert!(status(&session).starts_with(verdict), "{}", board(&session));
            assert!(all.is_empty() || all.contains(&session.scene().pieces));
        }
    }
}
