//! What the names of values and lists stand for.

use crate::notation::board::Meaning;
use crate::notation::text::{Span, after};
use crate::puzzle::Piece;

/// What a named number or word says of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    N,
    /// N by another name, which beside `n` may be the size of something else.
    Size,
    Height,
    Width,
    /// The length of a list.
    Count,
    /// How many stars a line holds. Our own `per` also says that a grid is regions, whatever it holds.
    Per,
    Stars,
    Piece,
    Pieces,
    Walls,
    Title,
    /// Half of a square, in a place where no list can take it.
    Coordinate,
}

impl Setting {
    pub fn of(name: Span, value: Span) -> Option<Self> {
        let words = words(name);
        let has = |word: &str| words.iter().any(|it| it == word);
        let is_numeric =
            value.text.trim_start_matches(['-', '+']).starts_with(|it: char| it.is_ascii_digit());
        // Declarations come first, as in `const size`.
        let last = words.last()?.as_str();
        let whole = name
            .text
            .rsplit([' ', '"', '\''])
            .find(|it| !it.is_empty())?
            .replace('_', "")
            .to_lowercase();
        Some(match whole.as_str() {
            "piece" => Self::Piece,
            "pieces" if is_numeric || value.is("max") => Self::Pieces,
            "pieces" if piece_named(value).is_some() => Self::Piece,
            "walls" if value.is_any(&["true", "yes"]) => Self::Walls,
            "name" | "title" | "id" | "date" => Self::Title,
            "n" if value.has_digit() || value.text.len() < 3 => Self::N,
            _ if !is_numeric && spelled_number(value.text).is_none() => return None,
            "per" => Self::Per,
            "size" | "boardsize" | "gridsize" | "dim" | "dimension" => Self::Size,
            "rows" | "height" | "nrows" | "numrows" if words.len() < 3 && !has("per") => {
                Self::Height
            }
            "columns" | "cols" | "width" | "ncols" | "numcols" if !has("per") => Self::Width,
            "m" | "numdiags" | "numblocks" | "nblocks" => Self::Count,
            _ if has("total") || has("difficulty") || has("rating") => return None,
            _ if has("per") || has("stars") || has("nstars") || has("numstars") => Self::Stars,
            _ if has("star") && matches!(last, "star" | "count" | "number" | "num") => Self::Stars,
            "row" | "col" | "column" | "r" | "c" | "x" | "y" if words.len() == 1 => {
                Self::Coordinate
            }
            _ => return None,
        })
    }
}

/// What the name of a list says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Squares(Meaning),
    /// Pieces, which beside regions are the published answer and no part of the puzzle.
    Solution,
    Rows,
    Columns,
    Diagonals,
    Shape,
}

impl Role {
    pub fn of(name: Span) -> Option<Self> {
        let words = words(name);
        let has =
            |stems: &[&str]| words.iter().any(|word| stems.iter().any(|it| word.starts_with(it)));
        Some(match words.last()?.as_str() {
            "row" | "rows" if words.len() == 1 => Self::Rows,
            "col" | "cols" | "column" | "columns" if words.len() == 1 => Self::Columns,
            "diags" => Self::Diagonals,
            "shape" => Self::Shape,
            // "Blocked for queens" is blocked.
            _ if words.iter().any(|it| it == "not") => Self::Squares(Meaning::Blocked),
            _ if has(&["block", "forbid", "hole", "obstacle", "exclu"]) => {
                Self::Squares(Meaning::Blocked)
            }
            _ if has(&["open", "allow", "availab"]) => Self::Squares(Meaning::Open),
            _ if has(&["solution", "answer"]) => Self::Solution,
            "q" | "qs" | "init" | "stars" => Self::Squares(Meaning::Pinned),
            _ if has(&["queen", "rook", "king", "knight", "bishop", "pin"]) => {
                Self::Squares(Meaning::Pinned)
            }
            _ => return None,
        })
    }

    pub fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Squares(meaning) => Some(meaning),
            Self::Solution => Some(Meaning::Pinned),
            _ => None,
        }
    }
}

/// The words of `num_stars` or `starsPerRow`, in lower case.
fn words(name: Span) -> Vec<String> {
    let mut words = Vec::<String>::new();
    let mut previous = ' ';
    for character in name.prefix(200).text.chars() {
        let goes_on =
            previous.is_alphabetic() && !(previous.is_lowercase() && character.is_uppercase());
        match words.last_mut() {
            _ if !character.is_alphabetic() => {}
            Some(word) if goes_on => word.extend(character.to_lowercase()),
            _ => words.push(character.to_lowercase().collect()),
        }
        previous = character;
    }
    words
}

/// The name may be in the plural, or have the `n` of a command.
pub fn piece_named(word: Span) -> Option<Piece> {
    let word = after("n", word.text).unwrap_or(word.text);
    let is_named = |piece: &Piece| matches!(after(piece.name(), word), Some("" | "s" | "S"));
    Piece::ALL.into_iter().find(is_named)
}

/// The piece that the name of a list mentions. A list of stars holds no regions, so they are left out.
pub fn piece_in(name: Span) -> Option<Piece> {
    name.split(|it| !it.is_alphabetic()).filter_map(piece_named).find(|&it| it != Piece::Star)
}

/// Whether the words end in `column, row`, or in `row, column`.
pub fn is_column_first(name: Span) -> Option<bool> {
    match &words(name)[..] {
        [.., first, second] if first.starts_with("col") && second == "row" => Some(true),
        [.., first, second] if first == "row" && second.starts_with("col") => Some(false),
        _ => None,
    }
}

pub fn spelled_number(word: &str) -> Option<u32> {
    let numbers = ["one", "two", "three", "four", "five", "six"];
    (1..).zip(numbers).find(|(_, it)| word.eq_ignore_ascii_case(it)).map(|(number, _)| number)
}

/// The number in a title such as `2 stars`, `two-star`, `2★`, `★2` or `2 per row`.
pub fn stars_in_title(title: Span<'_>) -> Option<Span<'_>> {
    let is_glyph = |it: char| matches!(it, '★' | '☆' | '⭐');
    let is_rating =
        |word: &Span| after("difficult", word.text).is_some() || word.is_any(&["rating", "total"]);
    let words = Vec::from_iter(title.head().split(|it| !it.is_alphanumeric()));
    if words.iter().any(is_rating) {
        return None;
    }
    let is_number = |word: &Span| word.number().or(spelled_number(word.text)).is_some();
    let has_unit = |number: &Span| {
        let rest = title.from(number.end()).skip(|it| matches!(it, ' ' | '-' | '\u{a0}'));
        let unit = rest.before(|it| !it.is_alphabetic());
        // `No. 12 Star Battle` gives none.
        let is_the_game = after("battle", rest.from(unit.end()).text.trim_start()).is_some()
            && unit.is("star")
            && number.text.len() > 1
            && number.has_digit();
        rest.text.starts_with(is_glyph) || unit.is_any(&["star", "stars", "per"]) && !is_the_game
    };
    let follows_glyph = |number: &Span| title.until(number.start).text.ends_with(is_glyph);
    let numbers = || words.iter().copied().filter(is_number);
    numbers().find(has_unit).or_else(|| numbers().find(follows_glyph))
}
