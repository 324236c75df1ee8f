//! A game is neither spoilt nor lost, whichever way the player leaves it and comes back.

use super::*;
use crate::puzzle::Piece;
use crate::state::play::saved::Storage;
use crate::state::solve::Uniqueness;

const GAME: &str = "v1.q4.0g.0g.mode=play";
const SOLUTION: [(u32, u32); 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];
fn today() -> Day {
    Day::new(2027, 1, 31).unwrap()
}

fn open(fragment: &str) -> Action {
    exchange::Action::Open(fragment.into()).into()
}

fn place(session: &mut Session, squares: &[(u32, u32)]) {
    for &(row, column) in squares {
        session.apply(Action::Press(Tool::Pin, Square::new(row, column)));
    }
}

fn act(session: &mut Session, action: play::Action) {
    session.apply(Action::Play(action));
    run(session, Slot::Puzzle);
}

fn is_asking(session: &Session) -> bool {
    session.mode == Mode::Play && session.gate.question.is_some()
}

#[test]
fn every_way_from_a_game_to_its_answer_asks_first_and_is_recorded() {
    let piece = |piece| Action::edit(Edit::Piece(piece));
    let pasted = exchange::Action::Import(Import::new(None, "nqueen 4 0".into())).into();
    let ways: [Vec<Action>; 9] = [
        vec![Action::Switch(Mode::Solve)],
        vec![Action::Switch(Mode::Watch)],
        vec![open("nqueen+4+0")],
        vec![open("v1.q4.0g.0g.mode=watch.step=999")],
        vec![open("nrook+5+0"), Action::Undo],
        vec![open("nrook+4+0"), piece(Piece::Queen)],
        vec![open("nqueen+5+0"), Action::edit(Edit::Grow(-1))],
        vec![open("nrook+5+0"), pasted],
        vec![open("v1.r5.0g.0g.mode=play"), open("nstar+AB/AB"), open("nqueen+4+0")],
    ];
    for way in ways {
        let storage = Rc::default();
        let mut session = visit(GAME, &storage);
        way.iter().for_each(|action| session.apply(action.clone()));
        run(&mut session, Slot::Import);
        assert!(is_asking(&session) && board(&session) == "nqueen 4 0", "{way:?}");
        assert!(visit(GAME, &storage).play.is_unspoilt(), "{way:?}");
        session.apply(Action::Spoil(true));
        assert_ne!(session.mode, Mode::Play);
        assert!(!visit(GAME, &storage).play.is_unspoilt(), "{way:?}");
    }
}

#[test]
fn the_daily_is_guarded_behind_back_and_stars_and_keeps_its_date() {
    let mut session = after("", [Action::StartPlaying(today())]);
    run(&mut session, Slot::Puzzle);
    act(&mut session, play::Action::Generate { seed: 1 });
    session.apply(document::Action::LastBoard);
    assert_eq!(session.play.day, Some(today()));

    session.apply(open(""));
    session.apply(Action::edit(Edit::Piece(Piece::Star)));
    assert!(is_asking(&session));
}

#[test]
fn a_game_of_an_earlier_visit_is_guarded_until_it_is_won() {
    let storage = Rc::default();
    let mut session = visit(GAME, &storage);
    assert!(is_asking(&visit("nqueen+4+0", &storage)));
    place(&mut session, &SOLUTION);
    assert_eq!(visit("nqueen+4+0", &storage).mode, Mode::Solve);
}

#[test]
fn an_edit_of_a_game_is_a_new_entry_and_the_next_edit_is_not() {
    let mut session = after(GAME, [Action::Switch(Mode::Solve), Action::Spoil(true), block(0, 0)]);
    assert_eq!(session.entries, 1);
    session.apply(block(1, 1));
    assert_eq!(session.entries, 1);
}

#[test]
fn a_result_stands_through_a_stray_tap_a_reload_and_a_replay() {
    let storage = Rc::default();
    let mut session = visit(GAME, &storage);
    (0..5).for_each(|_| act(&mut session, play::Action::Tick));
    place(&mut session, &SOLUTION);
    let result = session.play.result();
    assert!(result.ends_with("solved in 0:05 without a single hint."));
    place(&mut session, &SOLUTION[..1]);

    let mut session = visit(GAME, &storage);
    assert!(!session.play.is_clock_running(Uniqueness::Several));
    for action in [play::Action::Restart, play::Action::Tick, play::Action::Hint] {
        act(&mut session, action);
    }
    place(&mut session, &SOLUTION);
    assert!(session.play.game.is_won());
    assert_eq!(session.play.result(), result);
}

#[test]
fn a_reload_keeps_the_time_the_hint_and_the_way_back_from_start_over() {
    let storage = Rc::default();
    act(&mut visit(GAME, &storage), play::Action::Tick);
    assert_eq!(visit(GAME, &storage).play.time(), "0:01");

    for _ in 0..2 {
        act(&mut visit(GAME, &storage), play::Action::Hint);
    }
    let mut session = visit(GAME, &storage);
    assert_eq!(session.play.game.hints, 1);

    place(&mut session, &SOLUTION[..2]);
    act(&mut session, play::Action::Restart);
    let mut session = visit(GAME, &storage);
    assert!(session.play.game.moves().is_empty());
    session.apply(Action::Undo);
    assert_eq!(session.play.game.moves().len(), 2);
}

#[test]
fn the_moves_of_another_tab_are_one_step_to_undo_and_a_tick_does_not_write_over_them() {
    let storage = Rc::default();
    let [mut first, mut second] = [(); 2].map(|()| visit(GAME, &storage));
    place(&mut second, &SOLUTION[..3]);
    act(&mut first, play::Action::Tick);
    act(&mut first, play::Action::CatchUp);
    assert_eq!(first.play.game.moves(), second.play.game.moves());
    first.apply(Action::Undo);
    assert!(first.play.game.moves().is_empty());
}

/// Add to these, and never change one.
#[test]
fn games_that_earlier_releases_saved_are_resumed() {
    let storage = Rc::<Memory>::default();
    for (key, text) in [
        ("npieces.play.v1#nqueen+5+1+1+1", "2 p1,2 x3,3"),
        ("npieces.play.v1.unfinished", "v1.q5.0g.1gA.mode=play.day=20270131"),
        ("npieces.play.v1#nrook+2+0", "1 p1,1 p2,2"),
        ("npieces.play.v1.clock#nrook+2+0", "65"),
        ("npieces.play.v1.seen#nrook+2+0", "search"),
        ("npieces.play.v1.shading", "on"),
        ("npieces.play.v1.hidden-clock", "on"),
    ] {
        storage.set(key, Some(text)).unwrap();
    }
    let mut session = visit("", &storage);
    session.apply(Action::StartPlaying(today()));
    let play = &session.play;
    assert_eq!((play.game.hints, play.game.moves().len(), play.day), (2, 2, Some(today())));
    assert!(play.is_shaded && play.is_clock_hidden);
    session.apply(Action::Undo);
    assert_eq!(storage.get("npieces.play.v1#nqueen+5+1+1+1").unwrap(), "2 p1,2");

    let won = visit("v1.r2.0g.0g.mode=play", &storage).play;
    assert!(won.result().ends_with("in 1:05 with 1 hint and a look at the search."));
    assert_eq!(storage.get("npieces.play.v1.result#nrook+2+0").unwrap(), "65 1 search");
}
