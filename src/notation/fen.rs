//! Forsyth–Edwards Notation, with any number of ranks: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use super::board::{Found, Parsed, ReadOptions};
use super::chess::piece_of;
use super::definition::{Notation, Reader};
use super::text::{Quoted, Span, TextError, Tokens, whole_number};
use crate::puzzle::{Shape, Square};
use crate::words::counted;

pub static NOTATION: Notation =
    Notation { id: "fen", name: "FEN", reader: Some(Reader::Board(read_line)), writer: None };

/// The position starts its line, or follows the word FEN as in a game's `[FEN "…"]`.
fn read_line(text: &mut Span, options: &ReadOptions) -> Result<Option<Found>, TextError> {
    let line = text.head();
    let mut words = Tokens::new(line).words().peekable();
    let is_named = words.next_if(|word| word.is("fen")).is_some() || options.is_from(NOTATION.id);
    let is_found = |word: &Span| {
        word.text.contains('/')
            && (is_named || line.until(word.start).is_blank() && is_position(*word))
    };
    let Some(position) = words.next().filter(is_found) else { return Ok(None) };
    let position = Tokens::new(text.from(position.start)).next().span;
    *text = text.after_line();
    read(position).map(|board| Some(board.into()))
}

/// Dates and fractions have too few ranks, and paths have vowels.
fn is_position(word: Span) -> bool {
    let ranks = word.text.split('/').count();
    let has_piece = word.text.contains(|it| piece_of(it).is_some());
    let fits = |gap: u32| (1..=ranks).contains(&(gap as usize));
    let is_small = has_piece && word.text.chars().filter_map(|it| it.to_digit(10)).all(fits);
    let is_regions = !has_piece && word.text.split('/').all(|rank| rank.len() == ranks);
    word.has_digit()
        && !is_regions
        && !word.text.contains(['a', 'e', 'i', 'o', 'u'])
        && (ranks > 3 || is_small || is_rectangle(word))
}

/// `Q4/2Q2`, but not `Q1/Q2` or `R5/R5`.
fn is_rectangle(word: Span) -> bool {
    let first = word.text.split('/').next();
    word.text.split('/').any(|rank| Some(rank) != first) && read(word).is_ok()
}

/// Ranks may outnumber the files or fall short of them, but only beside a piece: `10/10/10/10` may
/// be anything.
fn read(position: Span) -> Result<Parsed, TextError> {
    let ranks = position.text.trim_end_matches('.').split('/');
    let mut board = Parsed::new("FEN", Shape::default(), position.start);
    let size = ranks.clone().count() as u32;
    let has_piece = position.text.contains(|it| piece_of(it).is_some());
    let mut widths = Vec::new();
    for (row, rank) in (0..).zip(ranks) {
        let mut column = 0_u32;
        for part in rank.split_inclusive(|it: char| !it.is_ascii_digit()) {
            let gap = part.trim_end_matches(|it: char| !it.is_ascii_digit());
            column = column.saturating_add(whole_number(gap).unwrap_or(0));
            let Some(letter) = part[gap.len()..].chars().next() else { continue };
            if piece_of(letter).is_none_or(|it| *board.piece.get_or_insert(it) != it) {
                let found = Quoted(&part[gap.len()..]);
                return position.fail(format!(
                    "a FEN may hold one kind of piece and no pawns, so not {found}"
                ));
            }
            board.pins.push(Square::new(row, column));
            column = column.saturating_add(1);
        }
        widths.push((rank, column));
    }
    let is_rectangle = has_piece && widths.iter().all(|it| it.1 != size);
    let columns = if is_rectangle { widths[0].1 } else { size };
    if let Some(&(rank, width)) = widths.iter().find(|it| it.1 != columns) {
        let rank = Quoted(rank);
        let others = if is_rectangle {
            format!("the first has {columns}")
        } else {
            format!("there are {size} ranks")
        };
        let squares = counted(width as usize, "square");
        return position.fail(format!("the rank {rank} has {squares}, but {others}"));
    }
    board.shape = Shape { rows: size, columns };
    board.is_shape_unconfirmed = is_rectangle;
    Ok(board)
}
