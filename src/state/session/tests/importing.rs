//! Boards and answers that are pasted, dropped or chosen.

use super::*;
use crate::job::Answer;
use crate::notation::Reading;
use crate::picture::Picture;
use crate::puzzle::{Region, Square};
use crate::state::board::marks::Mark;

fn importing(text: &str) -> Session {
    let mut session = Session::new("nrook+3+0");
    session.apply(exchange::Action::Import(Import::new(Some("a.txt"), text.into())));
    session
}

fn imported(text: &str) -> Session {
    let mut session = importing(text);
    run(&mut session, Slot::Import);
    session
}

#[test]
fn a_grid_that_names_no_piece_keeps_the_piece_and_the_rules_on_show() {
    for (text, expected) in [
        (".#.\n...", "nrook 2x3 1 1 2 --pieces max --walls"),
        (".#Q\n...", "nqueen 2x3 1 1 2 --pin 1,3"),
        ("{\"n\": 2, \"blocks\": []}", "nqueen 2 0"),
    ] {
        let mut session = Session::new("v2.r4-max-walls.0g.0g");
        session.apply(exchange::Action::Import(Import::new(None, text.into())));
        run(&mut session, Slot::Import);
        assert_eq!(command::write(session.puzzle()), expected);
    }
}

#[test]
fn a_player_may_change_the_stars_that_were_chosen_and_stays_in_play() {
    let mut session = Session::new("v1.q4.0g.0g.mode=play");
    session.apply(exchange::Action::Import(Import::new(None, "AABB AABB CCDD CCDD".into())));
    run(&mut session, Slot::Import);
    session.apply(exchange::Action::Clarify(
        session.exchange.doubt().unwrap().choices[0].options.clone(),
    ));
    run(&mut session, Slot::Import);
    assert_eq!((session.mode, session.puzzle().per_line()), (Mode::Play, 2));
}

#[test]
fn a_grid_says_what_it_was_and_can_be_undone() {
    let mut session = imported("*.\n..");
    assert_eq!(command::write(session.puzzle()), "nrook 2 1 1 1");
    assert_eq!(session.notice().as_deref(), Some("Opened a.txt: Text grid, 2×2, 1 blocked."));
    session.apply(Action::Undo);
    assert_eq!((command::write(session.puzzle()), session.notice()), ("nrook 3 0".into(), None));
}

#[test]
fn a_link_brings_its_mode_and_leaves_a_way_back() {
    let session = imported("#v1.q4.0g.0g.mode=play");
    assert_eq!((session.mode, session.entries), (Mode::Play, 1));
}

#[test]
fn an_ambiguous_text_waits_for_an_answer() {
    let boards = [0, 1].map(|nth| {
        let mut session = imported("1 0 0\n0 0 0\n0 0 0");
        assert_eq!((session.wanted_job(Slot::Import), board(&session)), (None, "nrook 3 0".into()));
        session.apply(exchange::Action::Clarify(
            session.exchange.ambiguity().unwrap().choices[nth].options.clone(),
        ));
        run(&mut session, Slot::Import);
        session.puzzle().blocked().len()
    });
    assert_eq!([boards[0].min(boards[1]), boards[0].max(boards[1])], [1, 8]);
}

#[test]
fn marks_that_look_like_a_solution_can_be_read_again_as_one() {
    let mut session = imported(".*..\n...*\n*...\n..*.");
    assert_eq!(session.puzzle().blocked().len(), 4);
    session.apply(exchange::Action::Clarify(
        session.exchange.doubt().unwrap().choices[0].options.clone(),
    ));
    run(&mut session, Slot::Import);
    assert_eq!((session.puzzle().pins().len(), session.exchange.doubt()), (4, None));
    assert!(session.notice().unwrap().ends_with("It is right."));
}

#[test]
fn an_answer_is_marked_against_the_board_on_show() {
    let mut session = Session::new("nqueen+4+1+1+2");
    let mut paste = |text: &str| {
        session.apply(exchange::Action::Import(Import::new(None, text.into())));
        run(&mut session, Slot::Import);
        assert_eq!(command::write(session.puzzle()), "nqueen 4 1 1 2");
        let scene = session.scene();
        (Vec::from_iter(scene.pieces.columns()), scene.marks.squares.clone())
    };
    assert_eq!(paste("2 4 1 3"), (vec![1, 3, 0, 2], vec![(Square::new(0, 1), Mark::OnBlocked)]));
    assert_eq!(paste("3 1 4 2"), (vec![2, 0, 3, 1], vec![]));
}

#[test]
fn a_wrong_answer_on_its_own_board_has_every_clash_marked_until_an_edit() {
    let mut session = imported("2 1 4 3");
    assert_eq!((session.puzzle().pins().len(), session.scene().marks.squares.len()), (4, 4));
    session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
    assert!(session.exchange.attempt().is_none());
}

#[test]
fn a_fault_leaves_the_board_alone() {
    let session = imported("..\n.?");
    assert!(session.alert.as_ref().unwrap().starts_with("Cannot read a.txt: line 2"));
    assert_eq!((board(&session).as_str(), session.notice()), ("nrook 3 0", None));
}

#[test]
fn a_picture_with_no_board_leaves_the_board_alone() {
    let mut session = Session::new("nrook+3+0");
    let blank = Picture { width: 50, height: 50, rgba: vec![255; 10_000] };
    session.apply(exchange::Action::Import(Import::of(
        Some("a.png"),
        crate::job::Input::Picture(blank.into()),
    )));
    assert_eq!(session.notice().as_deref(), Some("Reading a.png…"));
    run(&mut session, Slot::Import);
    assert!(session.alert.as_ref().unwrap().starts_with("Cannot read a.png: no whole board"));
    assert_eq!((board(&session).as_str(), session.notice()), ("nrook 3 0", None));
}

#[test]
fn a_doubtful_picture_opens_in_paint_with_its_squares_ringed() {
    let mut session = Session::new("v1.q4.0g.0g.mode=play");
    session.apply(exchange::Action::Import(Import::new(Some("a.png"), "".into())));
    let square = Square::new(2, 1);
    let puzzle = command::parse_with("nstar AABB/AACB/DCCB/DDCC", &ReadOptions::default()).unwrap();
    let reading = Reading { doubtful: vec![square], ..Reading::new("Picture", puzzle) };
    let job = session.wanted_job(Slot::Import).unwrap();
    session.apply(Action::Hear(job, JobUpdate::Answer(Answer::Read(Ok(reading).into()))));
    assert_eq!((session.mode, session.tool()), (Mode::Solve, Tool::Paint(Region(2))));
    assert_eq!(session.solve.ringed, [(square, Mark::Doubtful)]);
    assert!(session.notice().unwrap().contains("ringed squares"));
    assert_eq!(session.wanted_job(Slot::Verdict), None, "a player is shown no answer unasked");
}

#[test]
fn a_doubtful_picture_of_the_game_in_play_brings_its_moves() {
    let mut session = Session::new("nstar+AABB/AACB/DCCB/DDCC");
    session.apply(Action::Switch(Mode::Play));
    session.apply(exchange::Action::Import(Import::new(Some("a.png"), "".into())));
    let star = crate::puzzle::Move { square: Square::new(0, 1), sign: Sign::Piece };
    let reading = Reading {
        doubtful: vec![Square::new(2, 1)],
        moves: vec![star],
        ..Reading::new("Picture", session.puzzle().clone())
    };
    let job = session.wanted_job(Slot::Import).unwrap();
    session.apply(Action::Hear(job, JobUpdate::Answer(Answer::Read(Ok(reading).into()))));
    assert_eq!((session.mode, &session.play.game.moves()[..]), (Mode::Play, &[star][..]));
    assert!(!session.notice().unwrap().contains("ringed"));
}

#[test]
fn an_edit_overtakes_a_slow_import() {
    let mut session = importing("nqueen 9 0");
    let wanted_job = session.wanted_job(Slot::Import).unwrap();
    session.apply(Action::Press(Tool::Block, Square::new(0, 0)));
    session.apply(Action::Hear(wanted_job, JobUpdate::Failed("late")));
    assert_eq!((session.wanted_job(Slot::Import), session.alert), (None, None));
}

#[test]
fn the_names_of_a_sheet_outlast_an_edit_and_stay_with_their_board() {
    let mut session = imported(",Mon,Tue\nDesk,x,\nDoor,,\n");
    let mut names_after = |action: Action| {
        session.apply(action);
        run(&mut session, Slot::Verdict);
        session.answer_by_name().map(|it| it.concat().join(" "))
    };
    assert_eq!(names_after(block(0, 0)).unwrap(), "Desk Mon Door Tue");
    let other = command::parse("nrook 2 1 2 2").unwrap();
    assert_eq!(names_after(Action::Document(document::Action::PutUp(other))), None);
    assert_eq!(names_after(Action::Undo).unwrap(), "Desk Mon Door Tue");
}
