//! Squares as chess players name them: `d8`, or with the piece `Qd8`. Rank 1 is the bottom row.

use super::board::{Boards, Marks, Meaning, Parsed, ReadOptions};
use super::definition::{Notation, Reader};
use super::numbers;
use super::record::names::Role;
use super::record::{List, Record, squares};
use super::rules::two_pieces;
use super::table::Row;
use super::text::{Quoted, Span, TextError};
use crate::puzzle::{Piece, Shape, Square};

pub static NOTATION: Notation = Notation {
    id: "chess",
    name: "Chess squares",
    reader: Some(Reader::Tables(read)),
    writer: None,
};

const CHESSBOARD: u32 = 8;

pub(super) fn piece_of(letter: char) -> Option<Piece> {
    match letter.to_ascii_uppercase() {
        'Q' | '♕' | '♛' => Some(Piece::Queen),
        'R' | '♖' | '♜' => Some(Piece::Rook),
        'K' | '♔' | '♚' => Some(Piece::King),
        'N' | 'S' | '♘' | '♞' => Some(Piece::Knight),
        'B' | '♗' | '♝' => Some(Piece::Bishop),
        _ => None,
    }
}

/// Files count from 0, and ranks from 1.
#[derive(Clone, Copy)]
struct Named {
    piece: Option<Piece>,
    file: u32,
    rank: u32,
}

fn square(cell: Span) -> Option<Named> {
    let word = cell.text.trim_end_matches('.');
    let (letters, digits) = word.split_at(word.find(|it: char| it.is_ascii_digit())?);
    let mut letters = letters.chars();
    let file = letters.next_back().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
    let piece = match letters.next() {
        Some(letter) => Some(piece_of(letter)?),
        None => None,
    };
    let rank =
        digits.parse().ok().filter(|it| (1..=26).contains(it) && letters.next().is_none())?;
    Some(Named { piece, file: u32::from(file) - u32::from('a'), rank })
}

fn read(record: &mut Record, boards: &mut Boards) -> Result<(), TextError> {
    let is_squares = |list: &List| {
        let cells = || list.table.flattened().filled_cells().take(50);
        let squares = cells().filter_map(square).count();
        squares > 0 && 2 * squares >= cells().count() && !numbers::is_numbers(list)
    };
    let lists = record.take(is_squares);
    match &lists[..] {
        [] => {}
        [list] if list.table.filled_rows().all(|row| whole_size(row).is_some()) => {
            for row in list.table.filled_rows().take(boards.room()) {
                boards.add(read_board(&[(list.role, row)], record, boards.options)?);
            }
        }
        _ => {
            let rows = Vec::from_iter(lists.iter().map(|list| (list.role, list.table.flattened())));
            // Beside a list of queens, one with a name that means nothing may hold anything.
            if let Some(name) =
                lists.iter().find(|it| it.role.is_none() && lists.len() > 1).map(List::place)
            {
                return name.fail(format!(
                    "{} does not say whether its squares are pieces or blocked",
                    Quoted(name.line().text)
                ));
            }
            boards.add(read_board(&rows, record, boards.options)?);
        }
    }
    Ok(())
}

/// N, if the row names N squares that reach the edges of N×N.
fn whole_size(row: Row) -> Option<u32> {
    let reach = row.cells().filter_map(square).map(|it| it.rank.max(it.file + 1));
    let (count, needed) = reach.fold((0, 0), |(count, most), it| (count + 1, it.max(most)));
    (count == needed && count > 3).then_some(count)
}

/// Squares whose list has no name are pins, unless the options say otherwise.
fn read_board(
    lists: &[(Option<Role>, Row)],
    record: &Record,
    options: &ReadOptions,
) -> Result<Parsed, TextError> {
    let spanned = lists.iter().find_map(|&(_, cells)| whole_size(cells));
    let shape =
        record.shape_of_list(options)?.unwrap_or(Shape::square(spanned.unwrap_or(CHESSBOARD)));
    let mut board = Parsed::new("Chess squares", shape, lists[0].1.span().start);
    for &(role, cells) in lists {
        let mut listed = Vec::new();
        for cell in cells.filled_cells().filter(|it| it.text != ".") {
            let Some(Named { piece, file, rank }) = square(cell) else {
                return cell.unexpected("a square such as d8");
            };
            if rank > shape.rows || file >= shape.columns {
                return cell.fail(format!("{} is off the {shape} board", Quoted(cell.text)));
            }
            if let Some(piece) = piece.filter(|&it| *board.piece.get_or_insert(it) != it) {
                return cell.fail(two_pieces("the squares hold", board.piece, piece));
            }
            listed.push(Square::new(shape.rows - rank, file));
        }
        match role.and_then(Role::meaning) {
            None => board.marks = Marks::plain(listed, options.marks.or(Some(Meaning::Pinned))),
            meaning => squares::put(&mut board, meaning, listed, cells.span())?,
        }
    }
    Ok(board)
}
