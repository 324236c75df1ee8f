//! What a picture says, as a reading like that of a text.

use crate::notation::{Ambiguity, Choice, ReadError, ReadOptions, Reading, Refusal};
use crate::picture::{self, Picture};
use crate::puzzle::{Puzzle, PuzzleError, Sign};
use crate::words::counted;

/// Where there are several boards and the options name none, it asks which.
pub fn read_picture(picture: &Picture, options: &ReadOptions) -> Result<Reading, ReadError> {
    let refusal = |cause: String| ReadError::from(Refusal { line: None, cause });
    let boards = picture::read(picture).map_err(|error| refusal(error.to_string()))?;
    let board = match (options.board, &boards[..]) {
        (None, [only]) => only,
        (Some(number), _) => (number.checked_sub(1).and_then(|nth| boards.get(nth as usize)))
            .ok_or_else(|| {
                refusal(format!(
                    "it has {}, so there is no board {number}",
                    counted(boards.len(), "board")
                ))
            })?,
        (None, _) => {
            let choice = |(number, board): (u32, &picture::Sighting)| Choice {
                label: format!("Board {number}: {}", board.regions.shape()),
                options: ReadOptions { board: Some(number), ..options.clone() },
                flags: format!("--board {number}"),
            };
            let question = format!(
                "The picture has {} boards, counted across and then down. Which one?",
                boards.len()
            );
            return Err(ReadError::Ambiguous(Ambiguity {
                question,
                choices: (1..).zip(&boards).map(choice).collect(),
            }));
        }
    };
    let puzzle = || -> Result<Puzzle, PuzzleError> {
        let puzzle =
            Puzzle::of_regions(board.regions.with_per_house(options.per.unwrap_or(1))?, &[], &[])?;
        puzzle.with_goal(options.goal.unwrap_or_default())?.with_walls(options.has_walls)
    };
    let pieces = Sign::Piece.squares_among(&board.moves).len();
    let notation = match (pieces, board.moves.len() - pieces) {
        (0, 0) => "Picture".into(),
        (pieces, 1) => format!("Picture with {} and 1 cross", counted(pieces, "star")),
        (pieces, crosses) => {
            format!("Picture with {} and {crosses} crosses", counted(pieces, "star"))
        }
    };
    Ok(Reading {
        is_per_unstated: options.per.is_none(),
        moves: board.moves.clone(),
        doubtful: board.doubtful.clone(),
        ..Reading::new(&notation, puzzle().map_err(|error| refusal(error.to_string()))?)
    })
}
