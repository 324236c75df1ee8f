use super::{Action, Advice, Play, saved, wording};
use crate::job::{Level, Recipe};
use crate::notation::command;
use crate::puzzle::{Piece, Sign, Square};
use crate::state::board::edit::Edit;
use crate::state::board::scene::Cell;
use crate::state::document::first_board;
use crate::state::exchange;
use crate::state::jobs::Slot;
use crate::state::session::tests::run;
use crate::state::solve;
use crate::state::solve::Uniqueness;
use crate::state::{self, Mode, Session, Tool};
use crate::testing::{brute_force, general_puzzles};

pub fn play(text: &str) -> Play {
    playing(&command::parse(text).unwrap()).play
}

pub fn press(play: &mut Play, sign: Sign, squares: &[(u32, u32)]) {
    for &(row, column) in squares {
        play.apply(Action::Press(sign, Square::new(row - 1, column - 1)));
    }
}

pub fn written(play: &Play) -> String {
    saved::write_moves(&play.game).unwrap_or_default()
}

pub fn act(session: &mut Session, action: Action) {
    session.apply(state::Action::Play(action));
    run(session, Slot::Puzzle);
    run(session, Slot::Upcoming);
}

#[test]
fn conflicts_show_and_a_peaceful_board_wins() {
    let mut play = play("nqueen 4 1 1 1 --pin 1,2");
    press(&mut play, Sign::Piece, &[(1, 1), (1, 2), (2, 4), (3, 1), (3, 3), (4, 3)]);
    assert_eq!(written(&play), "0 p2,4 p3,1 p3,3");
    assert_eq!((play.game.clashes().len(), play.status(Uniqueness::Unknown).0), (2, "Solving"));
    press(&mut play, Sign::Piece, &[(3, 3), (4, 3)]);
    assert_eq!((play.status(Uniqueness::Unknown).0, play.can_hint()), ("Solved", false));
}

#[test]
fn a_stroke_spares_pieces_and_is_one_step_to_undo() {
    let mut play = play("nrook 5 1 1 2");
    press(&mut play, Sign::Piece, &[(1, 4)]);
    press(&mut play, Sign::Pencil, &[(1, 1)]);
    play.apply(Action::Drag(Square::new(0, 4)));
    for (action, expected) in [
        (Action::Restart, ""),
        (Action::Undo, "0 p1,4 x1,1 x1,3 x1,5"),
        (Action::Undo, "0 p1,4"),
        (Action::Drag(Square::new(4, 4)), "0 p1,4"),
        (Action::Redo, "0 p1,4 x1,1 x1,3 x1,5"),
    ] {
        play.apply(action);
        assert_eq!(written(&play), expected);
    }
}

#[test]
fn a_stroke_may_start_on_a_piece_a_pin_or_a_blocked_square() {
    for row in 1..=3 {
        let mut play = play("nrook 3 1 2 1 --pin 3,1");
        press(&mut play, Sign::Piece, &[(1, 1)]);
        press(&mut play, Sign::Pencil, &[(row, 1)]);
        play.apply(Action::Drag(Square::new(row - 1, 1)));
        play.apply(Action::Drag(Square::new(row - 1, 2)));
        assert_eq!(written(&play), format!("0 p1,1 x{row},2 x{row},3"));
        play.apply(Action::Undo);
        assert_eq!(written(&play), "0 p1,1");
    }
}

#[test]
fn leaving_a_puzzle_asks_first_and_the_praise_remembers() {
    for (mode, praise) in [(Mode::Solve, "the answer."), (Mode::Watch, "the search.")] {
        let mut session = Session::new("v1.q4.0g.0g.mode=play");
        for (reply, reached) in [(false, Mode::Play), (true, mode)] {
            session.apply(state::Action::Switch(mode));
            assert_eq!((session.mode, session.gate.question), (Mode::Play, Some(mode)));
            session.apply(state::Action::Spoil(reply));
            assert_eq!((session.mode, session.gate.question), (reached, None));
        }
        session.apply(state::Action::Switch(Mode::Play));
        press(&mut session.play, Sign::Piece, &[(1, 2), (2, 4), (3, 1), (4, 3)]);
        assert!(session.play.status(Uniqueness::Several).1.ends_with(praise));
    }
}

#[test]
fn an_answer_counts_as_seen_whichever_way_leads_to_play() {
    let mut session = Session::new("nqueen+5+0");
    run(&mut session, Slot::Verdict);
    for mode in [Mode::Watch, Mode::Play, Mode::Solve] {
        session.apply(state::Action::Switch(mode));
        assert_eq!(session.mode, mode);
    }
}

#[test]
fn a_stray_tap_after_the_finish_leaves_the_clock_stopped() {
    let mut play = play("nrook 2 0");
    assert!(play.is_clock_running(Uniqueness::Several));
    press(&mut play, Sign::Piece, &[(1, 1), (2, 2), (2, 2)]);
    assert!(!play.game.is_won() && !play.is_clock_running(Uniqueness::Several));
}

#[test]
fn an_edit_to_a_played_puzzle_says_how_to_get_it_back() {
    let mut session = Session::new("v1.q4.0g.0g.mode=play");
    act(&mut session, Action::Tick);
    session.apply(state::Action::Switch(Mode::Solve));
    session.apply(state::Action::Spoil(true));
    session.apply(state::Action::Press(Tool::Block, Square::new(0, 0)));
    session.apply(state::Action::Drag(Square::new(0, 2)));
    assert_eq!(session.notice().as_deref(), Some(wording::LEFT_GAME));
    session.apply(state::Action::Undo);
    assert_eq!((session.puzzle(), session.notice()), (session.play.game.puzzle(), None));
}

#[test]
fn undo_does_not_bring_an_unspoilt_puzzle_back_in_solve() {
    let mut session = Session::new("v1.q4.0g.0g.mode=play");
    session.apply(exchange::Action::Open("nrook+5+0".into()));
    session.apply(state::Action::Undo);
    assert_eq!((session.puzzle().shape().rows, session.mode), (4, Mode::Play));
}

#[test]
fn damaged_games_are_refused() {
    let puzzle = command::parse("nrook 2 1 1 1").unwrap();
    let crowded = "0 p1,2 p2,1 p2,2";
    for text in ["", "{}", "-1", "0 ", "0 é", "0 p1,1", "0 p3,1", "0 z1,2", "0 p1,2 x1,2", crowded]
    {
        let saved = saved::SavedGame { moves: Some(text.into()), ..Default::default() };
        assert_eq!(saved.game(&puzzle), None, "{text}");
    }
}

#[test]
fn hints_explain_before_they_tell_and_finish_a_new_puzzle() {
    for level in Level::ALL {
        let mut session = Session::new("v1.q8.0g.0g.mode=play");
        act(&mut session, Action::Wish(Recipe::new(Piece::Queen, 9, level)));
        act(&mut session, Action::Generate { seed: 3 });
        assert_eq!((session.puzzle().shape().rows, session.play.level), (9, Some(level)));
        while session.play.can_hint() {
            let before = session.play.game.moves().clone();
            act(&mut session, Action::Hint);
            assert!(matches!(session.play.advice, Some(Advice::Nudged(_))));
            assert_eq!(session.play.scene().marks.squares, []);
            act(&mut session, Action::Hint);
            assert_ne!(session.play.scene().marks.squares, []);
            act(&mut session, Action::TurnTo(usize::MAX));
            assert_eq!(*session.play.game.moves(), before);
            act(&mut session, Action::Hint);
        }
        assert!(session.play.game.is_won());
    }
}

#[test]
fn a_hint_finds_a_mistake_and_takes_it_back() {
    let mut session = Session::new("v1.q4.0g.0g.mode=play");
    press(&mut session.play, Sign::Piece, &[(1, 2), (3, 3)]);
    let said = [(); 2].map(|()| {
        act(&mut session, Action::Hint);
        session.play.status(Uniqueness::Unknown).1
    });
    assert_eq!(said[0], "One of your queens leaves no way to finish.");
    assert_eq!(
        said[1],
        "The queen on row 3, column 3 is wrong. With it, no square is left in row 2."
    );
    act(&mut session, Action::Hint);
    assert_eq!(written(&session.play), "1 p1,2");
}

#[test]
fn playing_never_edits_the_board_and_survives_a_look_at_solve() {
    let mut session = Session::new("v1.q8.0g.0g.mode=play");
    let square = Square::new(2, 2);
    session.apply(state::Action::Press(Tool::Block, square));
    session.apply(state::Action::edit(Edit::Piece(Piece::Rook)));
    session.apply(state::Action::Switch(Mode::Solve));
    session.apply(state::Action::Spoil(true));
    session.apply(state::Action::Switch(Mode::Play));
    assert_eq!(*session.puzzle(), first_board());
    assert_eq!(session.play.scene().cell(square), Cell::Pencilled);
}

#[test]
fn make_unique_keeps_the_solution_on_show_and_play_does_not_link_to_it() {
    let mut session = Session::new("nqueen+8+0");
    run(&mut session, Slot::Verdict);
    let shown = session.solve.outcome.solution().unwrap().clone();
    session.apply(solve::Action::MakeUnique);
    run(&mut session, Slot::Puzzle);
    assert_eq!(session.solve.outcome.solution(), Some(&shown));
    assert_eq!(brute_force(session.puzzle()), [shown]);

    session.apply(state::Action::Switch(Mode::Play));
    assert!(!session.link().write().0.unwrap().contains("solution"));
    session.apply(state::Action::Switch(Mode::Solve));
    session.apply(state::Action::Undo);
    assert_eq!(*session.puzzle(), first_board());
}

#[test]
fn play_learns_how_many_solutions_there_are_but_shows_none() {
    for (board, said) in [
        ("q3.0g.0g", "This board cannot be finished"),
        ("q8.2gAI.0g", "This board cannot be finished"),
        ("q9.0g.19mR4WAhARIABIA1A", "This puzzle has exactly one solution. It is expert"),
        ("q8.0g.0g", "It has several solutions"),
    ] {
        let mut session = Session::new(&format!("v1.{board}.mode=play"));
        [Slot::Verdict, Slot::Quick].into_iter().for_each(|slot| run(&mut session, slot));
        assert!(session.play.status(session.solve.uniqueness()).1.starts_with(said), "{board}");
        assert_eq!(session.play.scene().pieces.len(), 0);
    }
}

pub fn playing(puzzle: &crate::puzzle::Puzzle) -> Session {
    let mut session = Session::new("");
    session.apply(state::Action::Load(puzzle.clone(), None));
    session.apply(state::Action::Switch(Mode::Play));
    session
}

#[test]
fn hints_alone_win_any_game_under_any_rules() {
    for puzzle in general_puzzles(300, 5) {
        let solutions = brute_force(&puzzle);
        let mut session = playing(&puzzle);
        run(&mut session, Slot::Verdict);
        for _ in 0..3 * puzzle.shape().area() {
            act(&mut session, Action::Hint);
            assert!(session.play.status(session.solve.uniqueness()).1.ends_with(['.', '?']));
        }
        assert_eq!(session.play.game.is_won(), !solutions.is_empty(), "{puzzle:?}");
        assert!(solutions.is_empty() || solutions.contains(&session.play.game.pieces().collect()));
    }
}

#[test]
fn a_game_for_the_most_is_won_only_with_the_proven_most() {
    let mut session = playing(&command::parse("nrook 1x5 1 1 3 --walls --pieces max").unwrap());
    for column in [0, 4] {
        assert!(!session.play.game.is_won());
        act(&mut session, Action::Press(Sign::Piece, Square::new(0, column)));
    }
    assert_eq!((session.play.game.is_won(), session.play.tally().as_str()), (false, "2 rooks"));
    run(&mut session, Slot::Verdict);
    assert_eq!((session.play.game.is_won(), session.play.tally().as_str()), (true, "2 of 2 rooks"));
}
