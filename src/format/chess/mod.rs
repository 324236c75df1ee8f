//! Boards as chess players write them: FEN, and squares such as `d8`. Rank 1 is the bottom row.

pub mod fen;
pub mod squares;

use crate::puzzle::Piece;

fn piece_of(letter: char) -> Option<Piece> {
    match letter.to_ascii_uppercase() {
        'Q' | '♕' | '♛' => Some(Piece::Queen),
        'R' | '♖' | '♜' => Some(Piece::Rook),
        _ => None,
    }
}
