use super::saved::SavedGame;
use super::tests::{act, play, playing, press, written};
use super::{Action, Day, Play, Seen};
use crate::job::{Level, Recipe};
use crate::notation::command;
use crate::puzzle::{Piece, Sign, Square};
use crate::state::document;
use crate::state::jobs::Slot;
use crate::state::session::tests::run;
use crate::state::solve::Uniqueness;
use crate::state::{self, Mode, Session};
use crate::testing::{brute_force, star_puzzles};

const FOUR: &str = "nstar AABB/AACB/DCCB/DDCC";
fn today() -> Day {
    Day::new(2027, 1, 31).unwrap()
}

fn resume(play: &mut Play, moves: &str) {
    let saved = SavedGame { moves: Some(moves.into()), ..SavedGame::default() };
    play.game = saved.game(play.game.puzzle()).unwrap();
}

fn daily(piece: Piece, day: Day) -> Session {
    let mut session = Session::new("");
    session.apply(state::Action::Play(Action::Daily(
        if piece == Piece::Star { super::Daily::OneStar } else { super::Daily::ChessQueens },
        day,
    )));
    assert_eq!(session.mode, Mode::Solve);
    run(&mut session, Slot::Puzzle);
    session
}

#[test]
fn a_tap_goes_from_note_to_star_to_empty() {
    let mut play = play(FOUR);
    for expected in ["0 x2,2", "0 p2,2", ""] {
        press(&mut play, Sign::Piece, &[(2, 2)]);
        play.apply(Action::Drag(Square::new(1, 1)));
        assert_eq!(written(&play), expected);
    }
}

#[test]
fn a_drag_makes_or_rubs_out_notes_and_never_a_star_even_as_the_clock_ticks() {
    for (before, after) in
        [("0 x1,3", "0 x1,3 x1,1 x1,2"), ("0 x1,1 x1,2", ""), ("0 p1,1", "0 p1,1 x1,2")]
    {
        let mut play = play(FOUR);
        resume(&mut play, before);
        press(&mut play, Sign::Piece, &[(1, 1)]);
        play.apply(Action::Tick);
        play.apply(Action::Drag(Square::new(0, 1)));
        assert_eq!(written(&play), after);
        play.apply(Action::Undo);
        assert_eq!(written(&play), before);
    }
}

#[test]
fn with_no_star_left_a_tap_rubs_a_note_out() {
    let mut play = play(FOUR);
    resume(&mut play, "0 p1,1 p1,3 p3,1 p3,3 x4,4");
    press(&mut play, Sign::Piece, &[(4, 4)]);
    assert_eq!(written(&play), "0 p1,1 p1,3 p3,1 p3,3");
}

#[test]
fn a_broken_rule_is_named() {
    let rows =
        Vec::from_iter((b'A'..=b'H').map(|it| char::from(it).to_string().repeat(8))).join("/");
    for (board, moves, said) in [
        (
            FOUR.into(),
            "0 p2,2 p3,3",
            "The star on row 3, column 3 touches the one on row 2, column 2.",
        ),
        (FOUR.into(), "0 p2,3 p4,4", "The star on row 4, column 4 shares a region with the one on"),
        (
            format!("nstar {rows} --per 2"),
            "0 p1,1 p3,1 p5,1",
            "There are too many stars in column 1.",
        ),
    ] {
        let mut play = play(&board);
        resume(&mut play, moves);
        assert!(play.status(Uniqueness::Unknown).1.starts_with(said), "{moves}");
    }
}

#[test]
fn hints_alone_win_any_game_of_stars() {
    for puzzle in star_puzzles(120) {
        let solutions = brute_force(&puzzle);
        let mut session = playing(&puzzle);
        while session.play.can_hint() {
            act(&mut session, Action::Hint);
            assert!(session.play.status(session.solve.uniqueness()).1.ends_with(['.', '?']));
        }
        assert_eq!(session.play.game.is_won(), !solutions.is_empty(), "{puzzle:?}");
    }
}

#[test]
fn a_new_puzzle_of_stars_has_its_level_and_one_solution() {
    for (size, level) in [(9, Level::Easy), (7, Level::Medium), (5, Level::Hard)] {
        let mut session = playing(&command::parse(FOUR).unwrap());
        act(&mut session, Action::Wish(Recipe::new(Piece::Star, size, level)));
        act(&mut session, Action::Generate { seed: 1 });
        assert_eq!((session.puzzle().shape().rows, session.play.level), (size, Some(level)));
        assert_eq!(brute_force(session.puzzle()).len(), 1);
    }
}

#[test]
fn the_puzzle_of_a_day_opens_unseen_and_its_link_keeps_the_day() {
    for piece in [Piece::Star, Piece::Queen] {
        let session = daily(piece, today());
        assert_eq!((session.mode, session.play.seen), (Mode::Play, Seen::Nothing));
        assert_eq!(session.puzzle().piece(), piece);
        assert_ne!(session.puzzle(), daily(piece, Day::new(2027, 1, 30).unwrap()).puzzle());
        let reopened = Session::new(&session.link().write().0.unwrap());
        assert_eq!((reopened.puzzle(), reopened.play.day), (session.puzzle(), Some(today())));
    }
}

#[test]
fn the_board_before_the_first_puzzle_comes_back_in_solve() {
    let mut session = daily(Piece::Star, today());
    assert!(!session.is_untouched());
    session.apply(document::Action::LastBoard);
    assert!(session.is_untouched());
}

#[test]
fn the_result_tells_the_time_and_the_hints() {
    let mut session = daily(Piece::Star, today());
    session.play.seconds = 3_726;
    act(&mut session, Action::Tick);
    act(&mut session, Action::Hint);
    for star in brute_force(session.puzzle())[0].squares() {
        assert!(session.play.is_clock_running(Uniqueness::One));
        (0..2).for_each(|_| act(&mut session, Action::Press(Sign::Piece, star)));
    }
    assert!(!session.play.is_clock_running(Uniqueness::One));
    let result = "N-Pieces one star of 31 January 2027: solved in 1:02:07 with 1 hint.";
    assert_eq!(session.play.result(), result);
}

#[test]
fn the_next_puzzle_is_made_ahead_and_keeps_the_number_of_stars() {
    let mut session = playing(&command::parse(FOUR).unwrap());
    session.apply(crate::state::Action::Play(Action::Wish(Recipe {
        piece: Piece::Star,
        per: 2,
        size: 4,
        level: Level::Easy,
    })));
    for seed in 0..2 {
        let before = session.puzzle().clone();
        assert!(session.play.upcoming.needs_seed());
        act(&mut session, Action::Plan { seed });
        assert_eq!(*session.puzzle(), before);
        // No worker runs between the request and the new board.
        session.apply(crate::state::Action::Play(Action::Generate { seed: 99 }));
        assert_ne!(*session.puzzle(), before);
        assert_eq!((session.puzzle().per_line(), session.puzzle().shape().rows), (2, 9));
    }
}

#[test]
fn a_puzzle_that_is_stopped_is_not_made_until_it_is_asked_for_again() {
    let mut session = playing(&command::parse(FOUR).unwrap());
    session.apply(crate::state::Action::Play(Action::Generate { seed: 1 }));
    assert_eq!(session.play.upcoming.awaited_fraction(), Some(0.0));
    session.apply(crate::state::Action::Stop(Slot::Upcoming));
    assert!(session.wanted_job(Slot::Upcoming).is_none() && !session.play.upcoming.needs_seed());
    act(&mut session, Action::Generate { seed: 1 });
    assert_eq!(session.puzzle().shape().rows, 5);
}
