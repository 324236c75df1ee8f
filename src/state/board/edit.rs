//! The ways to make one puzzle from another.

use fastrand::Rng;

use crate::puzzle::limits::{MAX_GENERAL_SIDE, MAX_LISTED, MAX_SIZE, MAX_STARS_SIDE};
use crate::puzzle::{
    Axis, Goal, Piece, Pins, Puzzle, PuzzleError, Region, Regions, Rules, Shape, Square, SquareSet,
};

/// One press of Random draws a sixth of the squares, but no more than is quick to add.
const MOST_SCATTERED: u64 = 50_000;

/// What a click on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Block,
    Pin,
    /// Moves the square to a region.
    Paint(Region),
    /// Puts the piece of the square's row on it, in the start of a local search.
    Move,
}

impl Tool {
    /// What a press on this square sets it to. None for the tool that leaves the board alone.
    pub fn brush(self, puzzle: &Puzzle, square: Square) -> Option<Brush> {
        Some(match self {
            Self::Block if puzzle.blocked().contains(square) => Brush::Unblock,
            Self::Block => Brush::Block,
            Self::Pin if puzzle.is_pinned(square) => Brush::Unpin,
            Self::Pin => Brush::Pin,
            Self::Paint(region) => Brush::Region(region),
            Self::Move => return None,
        })
    }
}

/// What a square is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Block,
    Unblock,
    Pin,
    Unpin,
    Region(Region),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A block replaces a pin, and a pin a block.
    Paint(Brush, Vec<Square>),
    Piece(Piece),
    /// Makes the board N×N, and keeps what still fits.
    Resize(u32),
    Reshape(Shape),
    /// Adds to both sides, as far as the limits allow. Each of several quick presses counts.
    Grow(i32),
    /// Likewise, but to the rows or the columns alone.
    Extend(Axis, i32),
    Goal(Goal),
    Walls(bool),
    /// How many stars each row, column and region holds.
    PerHouse(u32),
    /// Goes back to N queens or rooks on N×N with no walls. N is the longer side, so that no square is lost.
    /// Stars keep their regions, and go back to one in each.
    PlainRules,
    /// Takes away the blocks and pins, or where there are none, the borders of the regions.
    Clear,
    /// Swaps blocked and open squares. Pins stay.
    Invert,
    /// Blocks more squares, sparing the pins.
    Scatter {
        seed: u64,
    },
    Replace(Puzzle),
}

impl Edit {
    pub fn is_resize(&self) -> bool {
        matches!(self, Self::Resize(_) | Self::Reshape(_) | Self::Grow(_) | Self::Extend(..))
    }

    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        let blocked = puzzle.blocked();
        let pins = puzzle.pins();
        let shape = puzzle.shape();
        let reblocked = |blocked| puzzle.with_squares(blocked, pins.clone());
        match self {
            Self::Paint(brush, squares) => paint(puzzle, brush, squares),
            Self::Piece(piece) => puzzle.with_piece(piece),
            Self::Resize(size) => reshape(puzzle, Shape::square(size)),
            Self::Reshape(shape) => reshape(puzzle, shape),
            Self::Grow(by) => {
                let by = by.clamp(1 - shape.shortest() as i32, (MAX_SIZE - shape.longest()) as i32);
                reshape(puzzle, extended(extended(shape, Axis::Row, by), Axis::Column, by))
            }
            Self::Extend(axis, by) => reshape(puzzle, extended(shape, axis, by)),
            Self::Goal(goal) => puzzle.with_goal(goal),
            Self::Walls(true) if shape.longest() > MAX_GENERAL_SIDE => {
                Err(PuzzleError::TooLarge(shape))
            }
            Self::Walls(has_walls) => puzzle.with_walls(has_walls),
            Self::PerHouse(stars) => {
                let regions = puzzle.regions().ok_or(PuzzleError::NoRegions)?;
                puzzle.with_regions(regions.with_per_house(stars)?)
            }
            Self::PlainRules if puzzle.regions().is_some() => Self::PerHouse(1).apply(puzzle),
            Self::PlainRules => {
                let [blocked, pins] = [Vec::from_iter(blocked.iter()), Vec::from_iter(pins.iter())];
                let square = Shape::square(shape.longest());
                let piece = if puzzle.rules().has_one_to_a_line() {
                    puzzle.piece()
                } else {
                    Piece::default()
                };
                Puzzle::new(Rules::plain(piece), square, &blocked, &pins)
            }
            Self::Clear if puzzle.regions().is_some() && puzzle.listed() == 0 => {
                paint(puzzle, Brush::Region(Region::default()), shape.squares().collect())
            }
            Self::Clear => puzzle.with_squares(SquareSet::new(shape, &[]), Pins::default()),
            Self::Invert if shape.area() - blocked.len() as u64 > MAX_LISTED.into() => {
                Err(PuzzleError::TooManySquares)
            }
            Self::Invert => reblocked(blocked.neither(&pins.to_set(shape))),
            Self::Scatter { seed } => reblocked(scatter(puzzle, seed)),
            Self::Replace(puzzle) => Ok(puzzle),
        }
    }
}

fn extended(shape: Shape, axis: Axis, by: i32) -> Shape {
    shape.with_count(axis, shape.count(axis).saturating_add_signed(by).max(1))
}

/// Walls count even while there are none, or the next click would be refused.
fn reshape(puzzle: &Puzzle, shape: Shape) -> Result<Puzzle, PuzzleError> {
    if let Some(regions) = puzzle.regions() {
        return reshape_stars(puzzle, regions, shape);
    }
    if puzzle.has_walls() && shape.longest() > MAX_GENERAL_SIDE {
        return Err(PuzzleError::TooLarge(shape));
    }
    shape.checked()?;
    puzzle.with_squares(puzzle.blocked().resized(shape), puzzle.pins().resized(shape))
}

/// A new square joins the region of the nearest old one.
fn reshape_stars(puzzle: &Puzzle, regions: &Regions, shape: Shape) -> Result<Puzzle, PuzzleError> {
    if shape.rows != shape.columns || shape.rows > MAX_STARS_SIDE {
        return Err(PuzzleError::StarsSize);
    }
    let last = regions.shape().rows - 1;
    let nearest = |it: Square| regions.at(Square::new(it.row.min(last), it.column.min(last)));
    let regions =
        Regions::new(shape.rows, shape.squares().map(nearest).collect(), regions.per_house())?;
    let blocked = Vec::from_iter(puzzle.blocked().resized(shape).iter());
    let pins = Vec::from_iter(puzzle.pins().resized(shape).iter());
    Puzzle::of_regions(regions, &blocked, &pins)
}

fn paint(puzzle: &Puzzle, brush: Brush, mut squares: Vec<Square>) -> Result<Puzzle, PuzzleError> {
    let shape = puzzle.shape();
    squares.retain(|&square| shape.contains(square));
    let blocked = puzzle.blocked();
    let pins = puzzle.pins();
    let (blocked, pins) = match brush {
        Brush::Block => (blocked.edited(&squares, &[]), pins.edited(shape, &[], &squares)),
        Brush::Unblock => (blocked.edited(&[], &squares), pins.clone()),
        Brush::Pin => (blocked.edited(&[], &squares), pins.edited(shape, &squares, &[])),
        Brush::Unpin => (blocked.clone(), pins.edited(shape, &[], &squares)),
        Brush::Region(region) => {
            let regions = puzzle.regions().ok_or(PuzzleError::NoRegions)?;
            return puzzle.with_regions(regions.painted(&squares, region));
        }
    };
    puzzle.with_squares(blocked, pins)
}

fn scatter(puzzle: &Puzzle, seed: u64) -> SquareSet {
    let mut rng = Rng::with_seed(seed);
    let Shape { rows, columns } = puzzle.shape();
    let draws = puzzle.shape().area().div_ceil(6).min(MOST_SCATTERED);
    let drawn = (0..draws).map(|_| Square::new(rng.u32(..rows), rng.u32(..columns)));
    puzzle.blocked().edited(&Vec::from_iter(drawn.filter(|&square| !puzzle.is_pinned(square))), &[])
}

/// The squares on the way from one square to another, without the first: a fast drag skips none.
pub fn path(from: Square, to: Square) -> Vec<Square> {
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    let along = |from: u32, to: u32, step: u32| {
        let (from, to) = (f64::from(from), f64::from(to));
        (from + (to - from) * f64::from(step) / f64::from(steps)).round() as u32
    };
    let square =
        |step| Square::new(along(from.row, to.row, step), along(from.column, to.column, step));
    (1..=steps).map(square).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::command;

    fn edited(text: &str, edit: Edit) -> Result<String, PuzzleError> {
        edit.apply(&command::parse(text).unwrap()).map(|puzzle| command::write(&puzzle))
    }

    #[test]
    fn each_edit_keeps_what_it_does_not_concern() {
        let paint = |brush| Edit::Paint(brush, vec![Square::new(0, 0), Square::new(1, 1)]);
        for (edit, expected) in [
            (paint(Brush::Block), "nqueen 2 2 1 1 2 2"),
            (paint(Brush::Unblock), "nqueen 2 0 --pin 2,2"),
            (paint(Brush::Pin), "nqueen 2 0 --pin 1,1 --pin 2,2"),
            (paint(Brush::Unpin), "nqueen 2 1 1 1"),
            (Edit::Piece(Piece::Rook), "nrook 2 1 1 1 --pin 2,2"),
            (Edit::Resize(1), "nqueen 1 1 1 1"),
            (Edit::Resize(70), "nqueen 70 1 1 1 --pin 2,2"),
            (Edit::Grow(-5), "nqueen 1 1 1 1"),
            (Edit::Clear, "nqueen 2 0"),
            (Edit::Invert, "nqueen 2 2 1 2 2 1 --pin 2,2"),
        ] {
            assert_eq!(edited("nqueen 2 1 1 1 --pin 2,2", edit).unwrap(), expected);
        }
    }

    #[test]
    fn each_edit_keeps_the_rules_that_it_does_not_concern() {
        let start = "nrook 2x3 1 1 3 --pieces 4 --walls";
        for (edit, expected) in [
            (Edit::Grow(1), "nrook 3x4 1 1 3 --pieces 4 --walls"),
            (Edit::Extend(Axis::Row, 3), "nrook 5x3 1 1 3 --pieces 4 --walls"),
            (Edit::Resize(5), "nrook 5 1 1 3 --pieces 4 --walls"),
            (Edit::Clear, "nrook 2x3 0 --pieces 4 --walls"),
            (Edit::Invert, "nrook 2x3 5 1 1 1 2 2 1 2 2 2 3 --pieces 4 --walls"),
            (Edit::Goal(Goal::Most), "nrook 2x3 1 1 3 --pieces max --walls"),
            (Edit::Walls(false), "nrook 2x3 1 1 3 --pieces 4"),
            (Edit::PlainRules, "nrook 3 1 1 3"),
        ] {
            assert_eq!(
                edit.apply(&command::parse(start).unwrap()).ok(),
                command::parse(expected).ok()
            );
        }
        assert_eq!(edited("nrook 2x5 0", Edit::Grow(-4)).unwrap(), "nrook 1x4 0");
    }

    #[test]
    fn each_edit_keeps_the_regions_that_it_does_not_concern() {
        let start = "nstar AAB/CAB/CCB 1 1 1 --pin 3,3 --per 2";
        let paint = Edit::Paint(Brush::Region(Region(3)), vec![Square::new(0, 0)]);
        for (start, edit, expected) in [
            (start, paint, "nstar DAB/CAB/CCB 1 1 1 --pin 3,3 --per 2"),
            (start, Edit::Grow(1), "nstar AABB/CABB/CCBB/CCBB 1 1 1 --pin 3,3 --per 2"),
            (start, Edit::Resize(2), "nstar AA/CA 1 1 1 --per 2"),
            (start, Edit::PlainRules, "nstar AAB/CAB/CCB 1 1 1 --pin 3,3"),
            (start, Edit::Clear, "nstar AAB/CAB/CCB --per 2"),
            ("nstar AB/CB --per 2", Edit::Clear, "nstar AA/AA --per 2"),
        ] {
            let edited = edit.apply(&command::parse(start).unwrap()).unwrap();
            assert_eq!(edited, command::parse(expected).unwrap());
        }
    }

    #[test]
    fn edits_that_the_rules_cannot_take_are_refused() {
        let pin = Edit::Paint(Brush::Pin, vec![Square::new(1, 1)]);
        for (start, edit, cause) in [
            ("nrook 101 0", Edit::Walls(true), "limit is 100 rows"),
            ("nrook 100 0 --walls", Edit::Grow(1), "limit is 100 rows"),
            ("nrook 100 0", Edit::Extend(Axis::Column, 1), "limit is 100 rows"),
            ("nrook 8 0 --pieces 5", Edit::Resize(2), "5 pieces are too many"),
            ("nrook 8 0 --pieces 1 --pin 1,1", pin, "2 pins are too many"),
            ("nrook 8 0", Edit::Goal(Goal::Exactly(0)), "1 at least"),
            ("nstar AA/BB", Edit::Resize(26), "to 25×25"),
            ("nstar AA/BB", Edit::Resize(0), "from 1×1"),
            ("nstar AA/BB", Edit::Extend(Axis::Row, 1), "is square"),
        ] {
            assert!(edited(start, edit).unwrap_err().to_string().contains(cause), "{start}");
        }
    }

    #[test]
    fn edits_past_a_limit_are_refused() {
        assert_eq!(edited("nrook 8 0", Edit::Resize(0)), Err(PuzzleError::Size));
        assert_eq!(edited("nrook 8 0", Edit::Resize(u32::MAX)), Err(PuzzleError::Size));
        assert_eq!(edited("nrook 100000 0", Edit::Invert), Err(PuzzleError::TooManySquares));
    }

    #[test]
    fn scattering_again_and_again_blocks_all_but_the_pins() {
        let start = command::parse("nqueen 4 0 --pin 2,3").unwrap();
        let end =
            (0..100).fold(start, |puzzle, seed| Edit::Scatter { seed }.apply(&puzzle).unwrap());
        assert_eq!(end.blocked().len(), 15);
        assert_eq!(Vec::from_iter(end.pins().iter()), [Square::new(1, 2)]);
    }

    #[test]
    fn a_path_has_no_gaps() {
        let expected = [(2, 1), (2, 2), (1, 3)].map(|(row, column)| Square::new(row, column));
        assert_eq!(path(Square::new(3, 0), Square::new(1, 3)), expected);
        assert_eq!(path(expected[0], expected[0]), []);
    }
}
