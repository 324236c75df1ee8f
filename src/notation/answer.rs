//! Reads somebody's answer to a known puzzle. The puzzle settles what the text leaves open: each likely
//! way to read it is tried, and the one with the fewest faults counts.

use super::board::{Ambiguity, Choice, Form, Found, Meaning, Numbers, Origin, Parsed, ReadOptions};
use super::error::{ReadError, Refusal};
use super::pairs::NO_SQUARES;
use super::read::open_link;
use super::scan::scan;
use super::text::{Span, TextError, Tokens, after, decode, is_space, whole_number};
use super::{grid, link};
use crate::puzzle::{Goal, Piece, Placement, Puzzle, Shape, Square};
use crate::verify::Marking;

/// Each is read on its own, and a longer list is no single answer.
const MOST_BOARDS: usize = 4;

pub struct MarkedAnswer {
    /// How it was read: "Columns, counted from 1".
    pub notation: &'static str,
    pub marking: Marking,
    pub pieces: Placement,
    /// The board that it was given on.
    shape: Shape,
    form: Form,
}

impl MarkedAnswer {
    pub fn new(notation: &'static str, puzzle: &Puzzle, shape: Shape, pieces: Placement) -> Self {
        Self {
            notation,
            marking: Marking::new(puzzle, shape, &pieces),
            pieces,
            shape,
            form: Form::Complete,
        }
    }
}

/// Whether the text says only that the puzzle is impossible, in words or as a program would.
pub fn claims_no_solution(bytes: &[u8], puzzle: &Puzzle) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let text = text.trim_matches(|it| is_space(it) || ".!\"'=".contains(it));
    let openings = [
        "no solution",
        "no-solution",
        "no answer",
        "there is no solution",
        "there are no solutions",
        "solution does not exist",
        "solution doesn't exist",
        "0 solutions",
        "impossible",
        "not possible",
        "unsolvable",
        "infeasible",
        "unsat",
        "s unsatisfiable",
        "{\"status\":\"impossible\"",
        "status\":\"impossible\"",
    ];
    // Where the goal is the most pieces, there may be room for none.
    let is_empty_list = ["none", "[]", "null"].iter().any(|it| text.eq_ignore_ascii_case(it))
        && puzzle.goal() != Goal::Most;
    let is_said = openings.iter().any(|it| after(it, text).is_some())
        && (text.starts_with('{')
            || scan(text, &ReadOptions::default())
                .is_err_and(|it| matches!(it, ReadError::Refused(_))));
    is_said || is_empty_list || ["false", "no", "-1"].iter().any(|it| text.eq_ignore_ascii_case(it))
}

/// A question comes back if the text holds several answers, or pairs that are right only with the column
/// first. Where the goal is the most pieces, any number of them passes.
pub fn read_answer(
    bytes: &[u8],
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<MarkedAnswer, ReadError> {
    let text = decode(bytes).map_err(Refusal::of_whole)?;
    let text = spaced_digits(&text, puzzle).map_or(text, Into::into);
    let options = ReadOptions { marks: Some(Meaning::Pinned), ..options.clone() };
    let reader = AnswerReader { text: &text, puzzle };
    let plain = reader.best(&options);
    if plain.as_ref().is_ok_and(|it| it.marking.is_right()) {
        return plain;
    }
    let is_right = |it: &MarkedAnswer| it.marking.is_right();
    let may_be_pairs = options.is_column_first.is_none()
        && plain.as_ref().map_or(true, |it| it.form == Form::BarePairs);
    let column_first = ReadOptions { is_column_first: Some(true), ..options.clone() };
    if may_be_pairs
        && let Some(answer) =
            reader.best(&column_first).ok().filter(|it| it.form == Form::BarePairs && is_right(it))
    {
        return if is_in_order_by_second(&text) || !plain.is_ok_and(|it| it.shape == puzzle.shape())
        {
            Ok(answer)
        } else {
            Err(ask_order(&options).into())
        };
    }
    // Any symbol may stand for a piece, and among regions it may take the place of a letter.
    let drawn = ReadOptions {
        from: Some(grid::NOTATION.id.into()),
        takes_any_symbol: true,
        ..options.clone()
    };
    let is_drawing = |it: &MarkedAnswer| {
        it.form == Form::Grid
            && (it.shape == puzzle.shape()
                || it.pieces.len() as u32 == it.shape.rows && it.shape.rows == it.shape.columns)
    };
    match (
        plain,
        reader
            .best(&drawn)
            .ok()
            .filter(|it| options.from.is_none() && is_drawing(it) && it.pieces.len() > 0),
    ) {
        (Ok(plain), Some(drawn)) if plain.pieces.len() == 0 && is_right(&drawn) => Ok(drawn),
        (Err(ReadError::Refused(_)), Some(drawn)) => Ok(drawn),
        (plain, _) => plain,
    }
}

/// Textbooks write the columns of a small board as one number, such as `24748552`.
fn spaced_digits(text: &str, puzzle: &Puzzle) -> Option<String> {
    let digits = text.trim_matches(is_space);
    let is_one_for_each_row = puzzle.has_one_to_a_row()
        && (4..=10).contains(&digits.len())
        && digits.len() == puzzle.shape().rows as usize
        && digits.bytes().all(|it| it.is_ascii_digit());
    is_one_for_each_row.then(|| digits.chars().flat_map(|it| [it, ' ']).collect())
}

/// Programs list their pieces row by row, so pairs in order of their second number give the row there.
fn is_in_order_by_second(text: &str) -> bool {
    let numbers = Vec::from_iter(Tokens::new(Span::whole(text)).words().filter_map(Span::number));
    let pairs = numbers.as_rchunks::<2>().1;
    pairs.is_sorted_by_key(|[_, second]| second) && !pairs.is_sorted_by_key(|[first, _]| first)
}

fn ask_order(options: &ReadOptions) -> Ambiguity {
    let choice = |label, flags, is_column_first| {
        Choice::new(
            label,
            flags,
            ReadOptions { is_column_first: Some(is_column_first), ..options.clone() },
        )
    };
    Ambiguity {
        question: "These pairs are a solution only if each gives its column first. Do they?".into(),
        choices: vec![
            choice("Yes, the column is first", "--first column", true),
            choice("No, the row is first", "--first row", false),
        ],
    }
}

#[derive(Clone, Copy)]
struct AnswerReader<'a> {
    text: &'a str,
    puzzle: &'a Puzzle,
}

impl AnswerReader<'_> {
    fn best(self, options: &ReadOptions) -> Result<MarkedAnswer, ReadError> {
        let Self { text, puzzle } = self;
        let shape = puzzle.shape();
        if [NO_SQUARES, "[]"].contains(&text.trim()) {
            return Ok(MarkedAnswer::new("No pieces", puzzle, shape, Placement::default()));
        }
        let has_header = if puzzle.is_classic() {
            options.has_header
        } else {
            options.has_header.or(Some(false))
        };
        let sized = ReadOptions { size: Some(shape), has_header, ..options.clone() };
        let columns =
            ReadOptions { numbers: options.numbers.or(Some(Numbers::Columns)), ..sized.clone() };
        let mut answers = Vec::new();
        let error = match scan(text, if puzzle.is_classic() { options } else { &sized }) {
            Err(ReadError::Ambiguous(boards)) => {
                return self.only_answer(&boards.choices).ok_or(boards.into());
            }
            Err(refusal) => Some(refusal),
            Ok(Found::Unclear(_)) => None,
            Ok(found) => {
                let answer = self.mark(found).map_err(|it| Refusal::in_text(text, it))?;
                if puzzle.is_classic() && answer.pieces.len() == answer.shape.rows as usize {
                    return Ok(answer);
                }
                answers.push(answer);
                None
            }
        };
        self.gather(&sized, &mut answers);
        if !puzzle.is_classic() {
            answers.extend(self.after_count(&sized));
            answers
                .extend(self.short_columns().filter(|_| options.numbers != Some(Numbers::Pairs)));
            // A matrix this narrow passes for pairs or for columns.
            if shape.columns <= 2 || shape.rows == 1 {
                self.gather(
                    &ReadOptions { ones: options.ones.or(Some(Meaning::Pinned)), ..sized },
                    &mut answers,
                );
            }
        }
        // With fewer pieces, far more lists are solutions by chance, so unlikely readings are a last resort.
        for options in [options, &columns] {
            if answers.is_empty() || puzzle.is_classic() {
                self.gather(options, &mut answers);
            }
        }
        let no_answer = || Refusal::of_whole("this is no answer to the puzzle").into();
        answers
            .into_iter()
            .min_by_key(|it| it.marking.distance())
            .ok_or_else(|| error.unwrap_or_else(no_answer))
    }

    /// People copy the puzzle above their answer, or give that answer in two notations.
    fn only_answer(self, boards: &[Choice]) -> Option<MarkedAnswer> {
        if boards.len() > MOST_BOARDS {
            return None;
        }
        let mut answers: Vec<_> =
            boards.iter().map(|it| self.best(&it.options).ok()).collect::<Option<_>>()?;
        answers.retain(|it| !it.pieces.squares().eq(self.puzzle.pins().iter()));
        answers.dedup_by(|a, b| a.pieces == b.pieces && a.marking == b.marking);
        // One board with a question has more beside it, which may be part of the answer.
        answers.pop().filter(|_| answers.is_empty() && boards.len() > 1)
    }

    /// Follows every choice of every question.
    fn gather(self, options: &ReadOptions, answers: &mut Vec<MarkedAnswer>) {
        match scan(self.text, options) {
            Ok(Found::Unclear(ambiguity)) => {
                for choice in &ambiguity.choices {
                    if choice.options.origin != Some(Origin::Zero)
                        || self.may_count_from_zero(options)
                    {
                        self.gather(&choice.options, answers);
                    }
                }
            }
            Ok(found) => answers.extend(self.mark(found)),
            Err(_) => {}
        }
    }

    /// Off classic boards a wrong answer may be right once it is moved by a square, so a 0 must show.
    fn may_count_from_zero(self, options: &ReadOptions) -> bool {
        self.puzzle.is_classic()
            || options.origin == Some(Origin::Zero)
            || self
                .text
                .split(|it: char| !it.is_ascii_digit() && it != '.')
                .any(|it| whole_number(it) == Some(0))
    }

    /// The readings in which the first line is the number of pieces, and not N.
    fn after_count(self, options: &ReadOptions) -> Vec<MarkedAnswer> {
        let text = Span::whole(self.text).skip(is_space);
        let mut answers = Vec::new();
        if let Some(count) = text.head().trimmed().number() {
            Self { text: text.after_line().text, ..self }.gather(options, &mut answers);
            answers.retain(|it| it.pieces.len() == count as usize);
        }
        answers
    }

    /// The columns of one or two rows, which would pass for a size or a pair.
    fn short_columns(self) -> Option<MarkedAnswer> {
        let words =
            self.text.split(|it| is_space(it) || ",[]".contains(it)).filter(|it| !it.is_empty());
        let columns =
            words.take(3).map(|it| whole_number(it)?.checked_sub(1)).collect::<Option<Vec<_>>>()?;
        let shape = self.puzzle.shape();
        let is_list =
            shape.rows <= 2 && columns.len() == shape.rows as usize && !self.text.contains("[[");
        is_list.then(|| {
            MarkedAnswer::new(
                "Columns, counted from 1",
                self.puzzle,
                shape,
                Placement::one_to_a_row(columns),
            )
        })
    }

    fn mark(self, found: Found) -> Result<MarkedAnswer, TextError> {
        match found {
            Found::Board(board) => {
                let (notation, shape, form) = (board.notation, board.shape, board.form);
                Ok(MarkedAnswer {
                    form,
                    ..MarkedAnswer::new(notation, self.puzzle, shape, self.pieces(*board))
                })
            }
            Found::Link { start, fragment } => {
                let board = open_link(start, &fragment)?;
                let solution = link::parse_solution(&fragment, &board).ok().flatten();
                let pieces = solution.unwrap_or_else(|| board.pins().iter().collect());
                Ok(MarkedAnswer::new("Link", self.puzzle, board.shape(), pieces))
            }
            Found::Unclear(_) => unreachable!("questions are followed first"),
        }
    }

    /// The pieces by their letter, or else the mark of which there are nearest to enough. Marks that only
    /// copy the puzzle's blocked squares or its regions, or fill the board, are none.
    fn pieces(self, board: Parsed) -> Placement {
        let puzzle = self.puzzle;
        let (area, blocked) = (board.shape.area(), puzzle.blocked());
        let is_blocked =
            |&square: &Square| puzzle.shape().contains(square) && blocked.contains(square);
        // Two ones are the square 1,1, and not a full board of two squares.
        let is_lone_pair = area == 2 && board.form == Form::Grid && board.marks.meaning.is_some();
        let may_fill_the_board = matches!(puzzle.piece(), Piece::Knight | Piece::Bishop)
            && puzzle.shape().shortest() <= 2
            && !is_lone_pair;
        let is_scenery = |squares: &Vec<Square>| {
            squares.len() == blocked.len() && squares.iter().all(is_blocked)
                || squares.len() as u64 == area && area > 1 && !may_fill_the_board
        };
        let is_in_one_region = |squares: &Vec<Square>| {
            let region = |&it: &Square| {
                puzzle
                    .regions()
                    .filter(|_| puzzle.shape().contains(it))
                    .map(|regions| regions.at(it))
            };
            region(&squares[0]).is_some()
                && area > 1
                && squares.iter().all(|it| region(it) == region(&squares[0]))
        };
        let may_be_pieces =
            board.pins.is_empty() && board.marks.meaning.is_none_or(|it| it == Meaning::Pinned);
        let expected = if puzzle.is_classic() { None } else { puzzle.piece_count() };
        let expected = expected.unwrap_or(board.shape.shortest() as usize);
        let has_several = board.marks.kinds.len() > 1;
        let mut kinds = Vec::from_iter(board.marks.kinds.into_iter().map(|(_, squares)| squares));
        // After a region's letter, `#` is a blocked square in a puzzle, but may be a star in an answer.
        kinds.extend(Some(board.blocked).filter(|_| board.regions.is_some()));
        kinds.retain(|it| may_be_pieces && !it.is_empty() && !is_scenery(it));
        kinds.retain(|it| !has_several || !is_in_one_region(it));
        let mut squares =
            kinds.into_iter().min_by_key(|it| it.len().abs_diff(expected)).unwrap_or(board.pins);
        squares.sort_unstable();
        squares.dedup();
        squares.into_iter().collect()
    }
}
