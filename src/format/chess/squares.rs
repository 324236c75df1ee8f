//! Squares by their names: `d8`, or with the piece `Qd8`.

use super::piece_of;
use crate::format::draft::{Draft, read_size};
use crate::format::found::Found;
use crate::format::heading::{Heading, is_prose};
use crate::format::marks::{Marks, is_one_to_a_line};
use crate::format::naming::{self, meaning_of};
use crate::format::text::{Quoted, Span, TextError, is_space, whole_number};
use crate::format::{Ambiguity, Choice, Meaning, ReadOptions};
use crate::puzzle::Shape;
use crate::puzzle::{Piece, Square};

const CHESSBOARD: u32 = 8;

/// Files count from 0, and ranks from 1.
#[derive(Clone, Copy)]
struct Named {
    piece: Option<Piece>,
    file: u32,
    rank: u32,
}

fn square(word: &str) -> Option<Named> {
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

fn words(text: Span) -> impl Iterator<Item = Span> {
    text.split(|it| is_space(it) || ",;:=.!()[]{}\"'`".contains(it))
}

pub fn is_square(word: Span) -> bool {
    square(word.text).is_some()
}

pub fn has_square(text: Span) -> bool {
    words(text).any(is_square)
}

/// Whether the line is such as `Queens: a1 b5`, or `a1 b5 c8`. `a1 b1 c1` may name columns.
pub fn is_list(line: Span) -> bool {
    let (name, list) = line.text.split_once([':', '=']).unwrap_or(("", line.text));
    let named = Option::<Vec<Named>>::from_iter(words(Span::whole(list)).map(|it| square(it.text)));
    match named.as_deref() {
        Some([_, ..]) if !name.is_empty() => meaning_of(Span::whole(name)).is_some(),
        Some([first, second, _, ..]) => first.file != second.file && first.rank != second.rank,
        _ => false,
    }
}

/// N, if the text names N squares that reach the edges of N×N.
pub fn whole_size(text: Span) -> Option<u32> {
    let reach = words(text).filter_map(|word| square(word.text)).map(|it| it.rank.max(it.file + 1));
    let (count, needed) = reach.fold((0, 0), |(count, most), it| (count + 1, it.max(most)));
    (count == needed && count > 3).then_some(count)
}

/// The N of `6x6` or `size 6`.
fn mentioned_size(text: Span) -> Option<u32> {
    let mut previous = "";
    words(text).find_map(|word| {
        let follows_size = std::mem::replace(&mut previous, word.text).eq_ignore_ascii_case("size");
        let sides = word.text.split_once(['x', '×']).filter(|(rows, columns)| rows == columns);
        whole_number(sides.map_or(if follows_size { word.text } else { "" }, |it| it.0))
    })
}

/// All the squares that the text names, as one board. One alone among other words is no board.
pub fn read(
    text: Span,
    heading: &Heading,
    options: &ReadOptions,
) -> Result<Option<Found>, TextError> {
    let named = Vec::from_iter(words(text).filter_map(|word| Some((word, square(word.text)?))));
    let is_bare = named.len() == words(text).count();
    if named.is_empty() || named.len() == 1 && !is_bare && named[0].1.piece.is_none() {
        return Ok(None);
    }
    let lines = || text.lines().filter(|&line| has_square(line));
    lines().try_for_each(check_words)?;
    let stated = heading
        .size
        .map(read_size)
        .transpose()?
        .or(mentioned_size(text).filter(|&it| it <= 26))
        .map(Shape::square)
        .or(options.size);
    let shape = stated.unwrap_or_else(|| Shape::square(whole_size(text).unwrap_or(CHESSBOARD)));
    let mut draft = Draft::new("Chess squares");
    draft.shape = shape;
    let mut squares = Vec::new();
    for &(word, Named { piece, file, rank }) in &named {
        if rank > shape.rows || file >= shape.columns {
            return word.fail(format!("{} is off the {shape} board", Quoted(word.text)));
        }
        if piece.is_some_and(|it| *draft.piece.get_or_insert(it) != it) {
            return word.fail("the squares hold both queens and rooks");
        }
        squares.push(Square::new(shape.rows - rank, file));
    }
    let said = meaning_of(text);
    let is_whole =
        is_one_to_a_line(&squares, shape.longest()) && said.is_none_or(|it| it == Meaning::Pinned);
    let meaning =
        if let Some(list) = lines().find(|&line| is_list(line) && meaning_of(line).is_some()) {
            meaning_of(list)
        } else {
            (is_bare || draft.piece.is_some() || is_whole).then_some(Meaning::Pinned)
        };
    let Some(meaning) = options.marks.or(meaning) else {
        return Ok(Some(Found::Unclear(ask(options))));
    };
    draft.piece = draft.piece.or(naming::piece_of(text));
    draft.marks = Marks::plain(squares, Some(meaning));
    Ok(Some(Found::Draft(draft)))
}

/// A list of squares holds nothing else, and a sentence nothing that is nearly a square.
fn check_words(line: Span) -> Result<(), TextError> {
    let is_sentence = is_prose(line);
    let is_spoilt =
        |word: &Span| !is_square(*word) && (!is_sentence || is_like_a_square(word.text));
    match words(line).find(is_spoilt) {
        Some(word) => word.fail(format!("expected a square such as d8, not {}", Quoted(word.text))),
        None => Ok(()),
    }
}

/// `d?` or `d0`, but not `on`, `8` or `8x8`.
fn is_like_a_square(word: &str) -> bool {
    word.len() <= 3
        && word.starts_with(char::is_alphabetic)
        && !word.chars().all(char::is_alphabetic)
        || word == "?"
}

fn ask(options: &ReadOptions) -> Ambiguity {
    let meaning = |it| ReadOptions { marks: Some(it), ..options.clone() };
    Ambiguity {
        question: "This text names some chess squares. What are they?".into(),
        choices: vec![
            Choice::new("Pinned pieces", "--marks pinned", meaning(Meaning::Pinned)),
            Choice::new("Blocked squares", "--marks blocked", meaning(Meaning::Blocked)),
        ],
    }
}
