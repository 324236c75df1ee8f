//! Edits, gestures and Undo.

use super::*;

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
    let session = after("nqueen+7+1+7+7", [Action::edit(Edit::Resize(5)), Action::Undo]);
    assert_eq!(board(&session), "nqueen 7 1 7 7");
}

#[test]
fn a_new_edit_ends_redo_and_an_idle_one_is_no_step() {
    assert!(!after("", [block(0, 0), Action::Undo, block(1, 1)]).document.history.can_redo());
    let idle = after("", [Action::edit(Edit::Clear), block(8, 8)]);
    assert!(!idle.document.history.can_undo());
}

#[test]
fn only_news_of_the_running_search_is_heard() {
    let news_of = |fragment| {
        let job = Session::new(fragment).wanted_job(Slot::Verdict).unwrap();
        Action::Hear(job, JobUpdate::Progress(TimedProgress::default()))
    };
    let outcome = |actions: [Action; 2]| after("", actions).solve.outcome;
    assert_ne!(outcome([block(0, 0), news_of("nqueen+8+1+1+1")]), Outcome::Solving(None));
    assert_eq!(outcome([block(0, 0), news_of("")]), Outcome::Solving(None));
    assert_eq!(outcome([Action::Stop(Slot::Verdict), news_of("")]), Outcome::Stopped);
}

#[test]
fn bad_input_raises_an_alert_and_leaves_the_board() {
    for action in [exchange::Action::Open("v1.q8".into()).into(), Action::edit(Edit::Resize(0))] {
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
    let notice = |size| after("nrook+9+2+1+1+9+9", [Action::edit(Edit::Resize(size))]).notice();
    assert!(notice(8).unwrap().starts_with("1 blocked or pinned square fell off"));
    assert_eq!([notice(0), notice(9), notice(10)], [None, None, None]);
}

fn typed(command: &str) -> Action {
    document::Action::Type(command::parse(command).unwrap()).into()
}

#[test]
fn a_cancelled_stroke_leaves_nothing_behind() {
    let mut session = after("nrook+4+0", [block(3, 3), Action::Undo]);
    run(&mut session, Slot::Verdict);
    let solved = session.solve.outcome.clone();
    for action in [block(0, 0), Action::Drag(Square::new(0, 3)), Action::CancelStroke] {
        session.apply(action);
    }
    assert_eq!((board(&session).as_str(), &session.solve.outcome), ("nrook 4 0", &solved));
    assert!(!session.document.history.can_undo() && session.document.history.can_redo());

    let game = after("v1.q4.0g.0g.mode=play", [block(0, 0), Action::CancelStroke]).play.game;
    assert!(game.moves().is_empty() && !game.history.can_undo());
}

#[test]
fn a_stroke_passes_over_pins() {
    let session = after("v1.r3.1gB.0g", [block(0, 0), Action::Drag(Square::new(0, 2))]);
    assert_eq!(board(&session), "nrook 3 2 1 1 1 3 --pin 1,2");
}

#[test]
fn typing_is_one_step_and_can_be_cancelled_until_it_is_finished() {
    let typing = || [block(0, 0), typed("nqueen 10 1 3 1"), typed("nqueen 10 1 3 10")].into_iter();
    for (end, expected) in [
        (
            vec![document::Action::CancelTyping.into(), document::Action::CancelTyping.into()],
            "nqueen 8 1 1 1",
        ),
        (vec![document::Action::FinishTyping.into(), Action::Undo], "nqueen 8 1 1 1"),
        (
            vec![document::Action::FinishTyping.into(), document::Action::CancelTyping.into()],
            "nqueen 10 1 3 10",
        ),
        (vec![Action::CancelStroke], "nqueen 10 1 3 10"),
    ] {
        assert_eq!(board(&after("", typing().chain(end))), expected);
    }
}

#[test]
fn undo_brings_back_the_solution_that_was_on_show() {
    let link = "v1.q8.0g.0g.solution=8gAMJCLEFK";
    assert_eq!(after(link, [block(0, 0), Action::Undo]).link().write().0.unwrap(), link);
}

#[test]
fn a_lesson_keeps_its_step_through_undo_and_a_look_at_solve() {
    let link = "v1.q8.0g.0g.mode=watch.search=smart.step=7";
    let solve = Action::Switch(Mode::Solve);
    let watch = Action::Switch(Mode::Watch);
    for detour in [
        vec![block(0, 0), Action::Undo],
        vec![solve.clone(), watch.clone()],
        vec![solve, block(0, 0), Action::Undo, watch],
    ] {
        assert_eq!(after(link, detour).link().write().0.unwrap(), link);
    }
}

#[test]
fn last_board_and_next_board_pass_over_edits_and_each_leaves_a_way_back() {
    let load = |text| Action::Load(command::parse(text).unwrap(), None);
    let mut session = after("", [block(0, 0), load("nrook 5 0"), block(1, 1), load("nrook 6 0")]);
    for (action, expected, entries) in [
        (document::Action::LastBoard, "nrook 5 1 2 2", 3),
        (document::Action::LastBoard, "nqueen 8 1 1 1", 4),
        (document::Action::LastBoard, "nqueen 8 1 1 1", 4),
        (document::Action::NextBoard, "nrook 5 1 2 2", 5),
        (document::Action::NextBoard, "nrook 6 0", 6),
    ] {
        session.apply(action);
        assert_eq!((board(&session).as_str(), session.entries), (expected, entries));
    }
}

#[test]
fn a_heavy_link_is_read_by_a_worker() {
    let mut session = Session::new("v1.q4472.19998784o.0g.mode=play");
    assert!(session.exchange.is_opening() && session.wanted_job(Slot::Verdict).is_none());
    run(&mut session, Slot::Import);
    assert_eq!((session.puzzle().pins().len(), session.mode), (19_998_784, Mode::Play));

    let mut broken = Session::new("v1.q4472.19998784oA.0g");
    run(&mut broken, Slot::Import);
    assert!(!broken.exchange.is_opening() && broken.alert.unwrap().contains("pins are cut short"));
}

#[test]
fn a_dragged_pin_moves_with_either_tool_and_passes_over_what_is_there() {
    for tool in [Tool::Block, Tool::Pin] {
        let mut session = after("nrook+4+1+1+2+--pin+1,1+--pin+4,4", []);
        session.apply(Action::Press(tool, Square::new(0, 0)));
        for (row, column) in [(0, 1), (3, 3), (2, 1)] {
            session.apply(Action::Drag(Square::new(row, column)));
        }
        assert_eq!(board(&session), "nrook 4 1 1 2 --pin 3,2 --pin 4,4");
        session.apply(Action::Undo);
        assert_eq!(board(&session), "nrook 4 1 1 2 --pin 1,1 --pin 4,4");
    }
}

#[test]
fn a_displaced_piece_is_followed_until_the_next_edit() {
    let mut session = after("nrook+100+0", []);
    for (press, row) in [
        (block(4, 4), Some(4)),
        (block(50, 70), None),
        (Action::Press(Tool::Pin, Square::new(20, 30)), Some(30)),
    ] {
        run(&mut session, Slot::Verdict);
        session.apply(press);
        assert_eq!(session.solve.whereabouts(), None);
        run(&mut session, Slot::Verdict);
        let shown = row.and_then(|row| session.solve.outcome.solution()?.in_row(row).next());
        assert_eq!(session.solve.whereabouts(), shown);
    }
}

#[test]
fn a_pin_that_is_dragged_away_and_back_leaves_no_step() {
    let mut session = after("nrook+4+0+--pin+1,1", [block(3, 3), Action::Undo]);
    session.apply(Action::Press(Tool::Pin, Square::new(0, 0)));
    for column in [2, 0] {
        session.apply(Action::Drag(Square::new(0, column)));
    }
    assert_eq!(board(&session), "nrook 4 0 --pin 1,1");
    assert!(!session.document.history.can_undo() && session.document.history.can_redo());
}

#[test]
fn undo_takes_back_a_start_but_not_a_later_setting() {
    let commands = [Command::NewStart, Command::Sideways(100)].map(Action::Watch);
    let mut session = after("v1.q8.0g.0g.mode=watch.search=hill-climb", commands);
    session.apply(Action::Undo);
    let settings = session.watch.bookmark().settings;
    assert_eq!((settings.seed, settings.sideways), (0, 100));
}

#[test]
fn last_board_goes_on_to_a_board_from_before_the_page_was_loaded() {
    let earlier = document::Action::RecallEarlier(command::parse("nrook 5 0").unwrap());
    let mut session = Session::new("nqueen+6+0");
    assert!(!session.document.has_last_board());
    session.apply(earlier);
    session.apply(block(0, 0));
    session.apply(document::Action::LastBoard);
    assert_eq!((board(&session).as_str(), session.document.has_last_board()), ("nrook 5 0", false));
    session.apply(document::Action::NextBoard);
    assert_eq!(board(&session), "nqueen 6 1 1 1");
}
