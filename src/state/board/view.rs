//! How a large board is being looked at: the camera, and the square that the keyboard is on.

use super::camera::{CENTRE, Camera, Place};
use super::scene::Scene;
use crate::puzzle::{Axis, Shape, Square};
use crate::words::{grouped, read_number};

/// How many squares across the view is after going to a square.
const VISITING_SPAN: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub camera: Camera,
    pub cursor: Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// All of a board of this shape.
    Whole(Shape),
    /// Magnifies about a place, and then drags that place to another.
    Pinch { factor: f64, from: Place, to: Place },
    /// Magnifies about the cursor.
    Zoom(f64),
    /// Moves the cursor, and the camera only if it must.
    Step(Square),
    /// Moves the cursor, and looks at it closely.
    Visit(Square),
}

impl View {
    /// Starts in the middle, so that zooming from the keyboard goes straight in.
    pub fn whole(shape: Shape) -> Self {
        Self {
            camera: Camera::whole(shape),
            cursor: Square::new(shape.rows / 2, shape.columns / 2),
        }
    }

    /// The cursor is always in view, so that a key never edits a square that cannot be seen.
    pub fn after(self, look: Look) -> Self {
        let Self { camera, cursor } = self;
        let (camera, cursor) = match look {
            Look::Whole(shape) => return Self::whole(shape),
            Look::Pinch { factor, from, to } => {
                (camera.zoomed(factor, from).dragged(from, to), cursor)
            }
            Look::Zoom(factor) => {
                (camera.zoomed(factor, camera.place_of(cursor)).showing(cursor), cursor)
            }
            Look::Step(square) => (camera.showing(square), square),
            Look::Visit(square) => (camera.visiting(square, VISITING_SPAN), square),
        };
        let is_seen =
            Axis::BOTH.iter().all(|&axis| camera.lines(axis).contains(&cursor.line(axis).index));
        Self {
            camera,
            cursor: if is_seen { cursor } else { camera.square_at(CENTRE).unwrap_or(cursor) },
        }
    }
}

/// Reads `row column`, or a row alone for the square of its piece. In a row that shows none, the
/// cursor keeps its column.
pub fn destination(text: &str, scene: &Scene, cursor: Square) -> Result<Square, String> {
    let Shape { rows, columns } = scene.puzzle.shape();
    let line = |word: &str| read_number(word.trim_matches(',')).filter(|&it| it > 0);
    let mut words = Vec::from_iter(text.split_whitespace());
    // A lone comma parts row from column, unless it groups the digits of a row of this board.
    if let [word] = words[..] {
        let is_grouped = word.split(',').skip(1).all(|group| group.len() == 3);
        if !is_grouped || line(word).is_none_or(|row| row > rows) {
            words = word.split(',').collect();
        }
    }
    match Vec::from_iter(words.into_iter().map(line))[..] {
        [Some(row)] if row <= rows => {
            let piece =
                scene.pieces.in_row(row - 1).next().or(scene.puzzle.pins().in_row(row - 1).next());
            Ok(piece.unwrap_or(Square::new(row - 1, cursor.column)))
        }
        [Some(row), Some(column)] if row <= rows && column <= columns => {
            Ok(Square::new(row - 1, column - 1))
        }
        _ if rows == columns => {
            Err(format!("Type a row, a space and a column, each from 1 to {}.", grouped(rows)))
        }
        _ => Err(format!("Type a row from 1 to {rows}, a space and a column from 1 to {columns}.")),
    }
}

#[test]
fn a_destination_is_a_square_or_a_row() {
    let puzzle = crate::notation::command::parse("nrook 2000 0").unwrap();
    let scene =
        Scene::new(puzzle, crate::puzzle::Placement::one_to_a_row((0..2_000).rev().collect()));
    let read = |text| {
        destination(text, &scene, Square::default())
            .ok()
            .map(|square| (square.row + 1, square.column + 1))
    };
    assert_eq!(["3 5", " 3, 5 ", "3,5"].map(read), [Some((3, 5)); 3]);
    assert_eq!(["1.500", "1,500", "1,500 501"].map(read), [Some((1_500, 501)); 3]);
    assert_eq!(read("250,750"), Some((250, 750)));
    assert_eq!(["", "0 1", "1 2001", "1 2 3", "e4"].map(read), [None; 5]);
}

#[test]
fn with_no_solution_on_show_a_row_leads_to_its_pin_or_straight_up_or_down() {
    let puzzle = crate::notation::command::parse("nqueen 200 0 --pin 7,90").unwrap();
    let go = |text| {
        destination(text, &Scene::new(puzzle.clone(), Default::default()), Square::new(50, 60))
    };
    assert_eq!(["7", "8"].map(go), [Ok(Square::new(6, 89)), Ok(Square::new(7, 60))]);
}

#[test]
fn a_destination_keeps_within_each_side_of_a_rectangle() {
    let puzzle = crate::notation::command::parse("nrook 3x90 0").unwrap();
    let scene = Scene::new(puzzle, Default::default());
    let is_found = |text| destination(text, &scene, Square::default()).is_ok();
    assert_eq!(["3 90", "4 1", "4", "1 91"].map(is_found), [true, false, false, false]);
}

#[test]
fn the_cursor_stays_in_view() {
    let view = View::whole(Shape::square(1_000)).after(Look::Step(Square::new(3, 700)));
    let close = (0..10).fold(view, |view, _| view.after(Look::Zoom(2.0)));
    assert_eq!((close.cursor, close.camera.span()), (view.cursor, 8.0));

    let elsewhere = view.after(Look::Pinch { factor: 100.0, from: [1.0; 2], to: [1.0; 2] });
    assert_eq!(elsewhere.cursor, Square::new(995, 995));
}
