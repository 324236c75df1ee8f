//! Choosing stars, and painting their regions.

use super::*;
use crate::puzzle::{Piece, Region, Square};
use crate::state::solve::stars::first_puzzle;

fn expect_board(session: &Session, text: &str) {
    assert_eq!(*session.puzzle(), command::parse(text).unwrap());
}

#[test]
fn each_kind_of_piece_finds_its_board_as_it_was_left() {
    let mut session = Session::new("nqueen+5+1+2+2");
    session.apply(Action::edit(Edit::Piece(Piece::Star)));
    assert_eq!(*session.puzzle(), first_puzzle());
    session.apply(Action::Press(Tool::Paint(Region(7)), Square::new(0, 0)));
    let painted = session.puzzle().clone();
    assert_ne!(painted, first_puzzle());

    session.apply(Action::edit(Edit::Piece(Piece::Rook)));
    expect_board(&session, "nrook 5 1 2 2");
    for _ in 0..2 {
        session.apply(Action::edit(Edit::Piece(Piece::Star)));
        assert_eq!(*session.puzzle(), painted);
    }
    session.apply(Action::Undo);
    session.apply(Action::edit(Edit::Piece(Piece::Queen)));
    expect_board(&session, "nqueen 5 1 2 2");
}

#[test]
fn a_stroke_that_starts_in_its_own_colour_is_one_step_to_undo() {
    let start = "nstar AAB/CBB/CCB --pin 1,3";
    let mut session = Session::new("");
    session.apply(Action::Load(command::parse(start).unwrap(), None));
    session.apply(Action::Press(session.tool(), Square::new(0, 0)));
    session.apply(Action::Drag(Square::new(0, 2)));
    session.apply(Action::Drag(Square::new(1, 2)));
    expect_board(&session, "nstar AAA/CBA/CCB --pin 1,3");
    session.apply(Action::Undo);
    expect_board(&session, start);
}

#[test]
fn paint_is_only_in_hand_where_there_are_regions() {
    let mut session = Session::new("");
    session.apply(Action::Choose(Tool::Pin));
    session.apply(Action::edit(Edit::Piece(Piece::Star)));
    session.apply(Action::Choose(Tool::Paint(Region(7))));
    assert_eq!(session.tool(), Tool::Paint(Region(7)));
    session.apply(Action::edit(Edit::Resize(2)));
    assert_eq!(session.tool(), Tool::Paint(Region(0)));
    session.apply(Action::edit(Edit::Piece(Piece::Queen)));
    assert_eq!(session.tool(), Tool::Pin);
}

#[test]
fn a_smaller_board_says_that_it_has_cut_the_regions() {
    let mut session = Session::new("nstar+AAB/CBB/CCB");
    session.apply(Action::edit(Edit::Grow(1)));
    assert_eq!(session.notice(), None);
    session.apply(Action::edit(Edit::Grow(-2)));
    assert!(session.notice().unwrap().starts_with("The regions were cut"));
}

#[test]
fn a_page_that_opened_on_stars_has_the_first_board_for_its_rooks() {
    let mut session = Session::new("nstar+AAB/CBB/CCB+--pin+1,3");
    session.apply(Action::edit(Edit::Piece(Piece::Rook)));
    expect_board(&session, "nrook 8 0");
}
