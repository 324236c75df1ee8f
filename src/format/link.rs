//! The fragment of a link, without its `#`: a command joined by `+`, or the compact `v1.` form.
//! docs/links.md specifies both. Whatever was once written here must be read for ever.

use super::link_squares::{self, Field};
use super::{TextError, command};
use crate::puzzle::limits::{MAX_LISTED, MAX_SIZE, grouped};
use crate::puzzle::{Piece, Placement, Puzzle, PuzzleError, SquareSet};
use crate::verify::check_placement;

/// The longest fragment that is written. Longer ones are read, but address bars cut them short.
pub const MAX_LENGTH: usize = 32_000;

/// Up to this many blocked squares, the command is short enough to be the link.
const MOST_SPELLED_OUT: usize = 12;

const SOLUTION: &str = "solution=";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Command(#[from] TextError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("it was made by a newer version of N-Pieces")]
    Version,
    #[error("its {0} are cut short or damaged")]
    Damaged(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board needs a link of more than {} characters", grouped(MAX_LENGTH))]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solution in its link is cut short or wrong")]
pub struct FalseSolution;

pub fn parse(fragment: &str) -> Result<Puzzle, LinkError> {
    let versioned = fragment.strip_prefix('v').and_then(|rest| rest.split_once('.'));
    match versioned {
        Some(("1", fields)) => parse_v1(fields),
        Some((version, _)) if version.parse::<u32>().is_ok_and(|it| it > 1) => {
            Err(LinkError::Version)
        }
        _ => Ok(command::parse(&fragment.replace('+', " "))?),
    }
}

/// Fields after the third are optional, and are skipped by a release that does not know them.
fn parse_v1(fields: &str) -> Result<Puzzle, LinkError> {
    const PINS: LinkError = LinkError::Damaged("pins");
    const BLOCKED: LinkError = LinkError::Damaged("blocked squares");

    let mut fields = fields.split('.');
    let (piece, size) =
        fields.next().and_then(parse_board).ok_or(LinkError::Damaged("piece and size"))?;
    if !(1..=u64::from(MAX_SIZE)).contains(&size) {
        return Err(PuzzleError::Size.into());
    }
    let pins = fields.next().and_then(Field::split).ok_or(PINS)?;
    let blocked = fields.next().and_then(Field::split).ok_or(BLOCKED)?;
    if pins.count.saturating_add(blocked.count) > MAX_LISTED.into() {
        return Err(PuzzleError::TooManySquares.into());
    }
    let pins = Vec::from_iter(pins.read(size as u32).ok_or(PINS)?.iter());
    Ok(Puzzle::with_blocked(piece, blocked.read(size as u32).ok_or(BLOCKED)?, &pins)?)
}

/// The solution that a link of `puzzle` puts on show, if it has one. It is verified, not trusted.
pub fn parse_solution(fragment: &str, puzzle: &Puzzle) -> Result<Option<Placement>, FalseSolution> {
    let read = |value| {
        let field = Field::split(value).filter(|field| field.count == u64::from(puzzle.size()))?;
        let squares = field.read(puzzle.size())?;
        let solution = Placement::new(squares.iter().map(|square| square.column).collect());
        let is_sound =
            solution.squares().eq(squares.iter()) && check_placement(puzzle, &solution).is_ok();
        is_sound.then_some(solution)
    };
    let value = fragment.split('.').find_map(|field| field.strip_prefix(SOLUTION));
    value.map(|value| read(value).ok_or(FalseSolution)).transpose()
}

fn parse_board(field: &str) -> Option<(Piece, u64)> {
    let (letter, size) = field.split_at_checked(1)?;
    let piece = [Piece::Queen, Piece::Rook].into_iter().find(|&piece| initial(piece) == letter)?;
    Some((piece, size.parse().ok()?))
}

fn initial(piece: Piece) -> &'static str {
    &piece.name()[..1]
}

/// A board that is far too large is refused without a look at its squares.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    if puzzle.pins().is_empty() && puzzle.blocked().len() <= MOST_SPELLED_OUT {
        return Ok(command::write(puzzle).replace(' ', "+"));
    }
    fitting(write_v1(puzzle)?)
}

/// A link that opens with `solution` on show.
pub fn write_solved(puzzle: &Puzzle, solution: &Placement) -> Result<String, TooLong> {
    if puzzle.size() as usize > MAX_LENGTH {
        return Err(TooLong);
    }
    let squares = SquareSet::new(puzzle.size(), &Vec::from_iter(solution.squares()));
    fitting(format!("{}.{SOLUTION}{}", write_v1(puzzle)?, write_set(&squares)?))
}

fn write_v1(puzzle: &Puzzle) -> Result<String, TooLong> {
    let blocked = write_set(puzzle.blocked())?;
    let pins = write_set(&SquareSet::new(puzzle.size(), puzzle.pins()))?;
    Ok(format!("v1.{}{}.{pins}.{blocked}", initial(puzzle.piece()), puzzle.size()))
}

fn write_set(set: &SquareSet) -> Result<String, TooLong> {
    link_squares::write(set, MAX_LENGTH).ok_or(TooLong)
}

fn fitting(fragment: String) -> Result<String, TooLong> {
    if fragment.len() <= MAX_LENGTH { Ok(fragment) } else { Err(TooLong) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Square;
    use crate::testing::{random_puzzle, small_puzzles};

    /// Add to these, and never change one.
    const ISSUED: [(&str, &str); 6] = [
        ("nqueen+7+2+1+1+7+7", "nqueen 7 2 1 1 7 7"),
        ("nrook+10000000+0", "nrook 10000000 0"),
        ("v1.q8.2gbF.0g", "nqueen 8 0 --pin 4,4 --pin 5,2"),
        ("v1.r3.1gE.4mFF", "nrook 3 4 1 1 1 3 3 1 3 3 --pin 2,2"),
        ("v1.r3.1gE.8oE", "nrook 3 8 1 1 1 2 1 3 2 1 2 3 3 1 3 2 3 3 --pin 2,2"),
        ("v1.q100000.1gA.1g__43gqJ", "nqueen 100000 1 100000 100000 --pin 1,1"),
    ];

    #[test]
    fn links_once_issued_stay_the_same() {
        for (fragment, text) in ISSUED {
            let puzzle = command::parse(text).unwrap();
            assert_eq!(write(&puzzle).as_deref(), Ok(fragment));
            assert_eq!(parse(fragment), Ok(puzzle));
        }
    }

    /// Add to these too, and never change one.
    #[test]
    fn links_once_issued_keep_their_solution() {
        for (fragment, columns) in [
            ("v1.q8.0g.0g.solution=8gAMJCLEFK", vec![0, 5, 7, 2, 6, 3, 1, 4]),
            ("v1.r3.0g.1gA.solution=3mUB", vec![2, 1, 0]),
        ] {
            let (puzzle, solution) = (parse(fragment).unwrap(), Placement::new(columns));
            assert_eq!(write_solved(&puzzle, &solution).as_deref(), Ok(fragment));
            assert_eq!(parse_solution(fragment, &puzzle), Ok(Some(solution)));
        }
    }

    #[test]
    fn a_solution_in_a_link_is_not_trusted() {
        // Cut short; on a blocked square; two in a row; queens that attack; too many.
        for fragment in [
            "v1.r3.0g.0g.solution=3mU",
            "v1.r3.0g.1gE.solution=3mUB",
            "v1.r3.0g.0g.solution=3gAAA",
            "v1.q3.0g.0g.solution=3mUB",
            "v1.r3.0g.0g.solution=9o",
        ] {
            assert_eq!(parse_solution(fragment, &parse(fragment).unwrap()), Err(FalseSolution));
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        let mut rng = fastrand::Rng::with_seed(1);
        let larger =
            (0..=100).map(|percent| random_puzzle(&mut rng, Piece::Rook, 20 + percent, percent, 2));
        for puzzle in small_puzzles(500, 12).chain(larger) {
            assert_eq!(parse(&write(&puzzle).unwrap()), Ok(puzzle));
        }
    }

    #[test]
    fn fields_of_later_releases_are_skipped() {
        assert_eq!(
            parse("v1.q8.2gbF.0g.mode=watch.step=12").unwrap(),
            parse("v1.q8.2gbF.0g").unwrap()
        );
    }

    #[test]
    fn a_link_cut_short_never_opens_as_another_board() {
        for puzzle in small_puzzles(200, 12) {
            let fragment = write(&puzzle).unwrap();
            if fragment.starts_with("v1.") {
                assert!(
                    (0..fragment.len()).all(|end| parse(&fragment[..end]).is_err()),
                    "{fragment}"
                );
            }
        }
    }

    #[test]
    fn broken_links_are_refused_with_their_cause() {
        for (fragment, cause) in [
            ("nqueen+8+1+9+9", "the row of blocked square 1"),
            ("v2.anything", "newer version"),
            ("v1.k8.0g.0g", "piece and size"),
            ("v1.é8.0g.0g", "piece and size"),
            ("v1.q0.0g.0g", "N must be from 1"),
            ("v1.q4294967304.0g.0g", "N must be from 1"),
            ("v1.q8.1g!.0g", "its pins"),
            ("v1.q2.0g.1gE", "its blocked squares"),
            ("v1.q2.0g.1mQ", "its blocked squares"),
            ("v1.q8.0g.1g________________A", "its blocked squares"),
            ("v1.q10000000.0g.100000000000000o", "at most 20,000,000"),
            ("v1.q10000000.0g.5o", "its blocked squares"),
            ("v1.q10000000.0g.5mA", "its blocked squares"),
            ("v1.q8.1gA.1gA", "both pinned and blocked"),
        ] {
            let error = parse(fragment).unwrap_err().to_string();
            assert!(error.contains(cause), "{fragment} gave: {error}");
        }
    }

    #[test]
    fn a_board_too_large_for_a_link_gets_none() {
        let diagonal = Vec::from_iter((0..20_000).map(|index| Square::new(index, index)));
        assert_eq!(write(&Puzzle::new(Piece::Rook, 20_000, &diagonal, &[]).unwrap()), Err(TooLong));
    }
}
