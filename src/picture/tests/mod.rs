//! Reads pictures that are drawn here, from seeds.

mod drawing;

use fastrand::Rng;

use super::{Picture, PictureError, Sighting, read};
use crate::artwork::region_name;
use crate::puzzle::Sign;
use drawing::{
    BLACK, Board, GOLD, Grid, Mark, WHITE, is_text, painted, pastels, phone, photographed,
    renumbered, spoiled,
};

fn grid_of(board: &Sighting) -> Grid {
    renumbered(board.regions.shape().rows as usize, board.regions.squares().iter().map(|it| it.0))
}

/// The one board of a picture, which must leave no doubt.
#[track_caller]
fn find_grid(picture: &Picture) -> Result<Grid, PictureError> {
    let boards = read(picture)?;
    assert_eq!((boards.len(), &boards[0].doubtful[..]), (1, &[][..]));
    Ok(grid_of(&boards[0]))
}

/// Checks that each of some random boards is read from the picture that `draw` makes of it.
#[track_caller]
fn assert_read(boards: u64, draw: impl Fn(&mut Board, &mut Rng) -> Picture) {
    for seed in 0..boards {
        let mut rng = Rng::with_seed(seed);
        let mut board = Board::random(rng.usize(5..=10), &mut rng);
        let picture = draw(&mut board, &mut rng);
        assert_eq!(find_grid(&picture), Ok(board.grid), "seed {seed}");
    }
}

/// Takes the bold borders away, so that only the colours show the regions.
fn with_one_weight(board: &mut Board) {
    board.bold = board.thin;
}

#[test]
fn reads_every_size_at_small_and_uneven_scales() {
    let mut rng = Rng::with_seed(1);
    for size in [4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 25] {
        let board = Board::random(size, &mut rng);
        let thin = Board { thin: 0.04, bold: 0.12, ..board.clone() };
        let pitch = 12.0 + 3.0 * rng.f32();
        assert_eq!(find_grid(&thin.picture(pitch, 0.5)), Ok(board.grid), "size {size}");
    }
}

#[test]
fn reads_large_squares_with_thick_borders() {
    let board = Board::random(4, &mut Rng::with_seed(2));
    assert_eq!(find_grid(&board.picture(130.7, 0.3)), Ok(board.grid));
}

#[test]
fn reads_a_board_whose_frame_is_cropped_away() {
    assert_read(4, |board, _| board.picture(21.4, -0.05));
}

#[test]
fn takes_the_real_board_from_a_phone_screen() {
    assert_read(4, |board, rng| phone(board, 70.6, rng.bool(), rng));
}

#[test]
fn reads_through_blur_and_noise() {
    assert_read(4, |board, rng| {
        if rng.bool() {
            with_one_weight(board);
        }
        spoiled(&board.picture(20.3, 0.6), rng)
    });
}

#[test]
fn what_is_transparent_counts_as_white() {
    assert_read(2, |board, rng| {
        with_one_weight(board);
        board.colours = pastels(50, rng).into_iter().filter(|it| *it != [250; 3]).collect();
        board.colours[0] = WHITE;
        let mut picture = board.picture(20.0, 1.0);
        for pixel in picture.rgba.chunks_mut(4).filter(|it| it[..3] == WHITE) {
            pixel.copy_from_slice(&[rng.u8(..), rng.u8(..), rng.u8(..), 0]);
        }
        picture
    });
}

#[test]
fn sees_past_marks_and_hatching() {
    let marks =
        [Mark::Cross, Mark::Cross, Mark::Dot, Mark::Crown(BLACK), Mark::Crown(GOLD), Mark::Empty];
    assert_read(6, |board, rng| {
        with_one_weight(board);
        board.marks.fill_with(|| marks[rng.usize(..marks.len())]);
        for _ in 0..4 {
            let square = rng.usize(..board.marks.len());
            board.marks[square] = Mark::Hatching;
        }
        board.picture(31.5, 0.3)
    });
}

#[test]
fn tells_close_pastels_apart() {
    assert_read(4, |board, rng| {
        with_one_weight(board);
        board.colours = pastels(9, rng);
        board.picture(19.2, 0.4)
    });
}

#[test]
fn reads_white_lines_with_no_frame() {
    assert_read(3, |board, _| {
        board.thin = 0.08;
        with_one_weight(board);
        board.line_colour = WHITE;
        board.colours.retain(|it| it[1] < 250);
        board.picture(22.6, 1.0)
    });
}

#[test]
fn one_colour_is_one_region_though_it_is_in_pieces() {
    assert_read(4, |board, rng| {
        let mut regions = board.grid.regions.clone();
        rng.shuffle(&mut regions);
        board.grid = renumbered(board.grid.size as usize, regions.into_iter());
        board.picture(20.5, 0.4)
    });
}

#[test]
fn bold_borders_are_enough_without_colours() {
    assert_read(4, |board, _| {
        board.colours.fill(WHITE);
        board.picture(24.8, 0.4)
    });
}

#[test]
fn says_how_many_colours_a_board_has_if_they_are_not_its_size() {
    let mut board = Board::random(7, &mut Rng::with_seed(3));
    with_one_weight(&mut board);
    let mut merged = board.clone();
    merged.colours[1] = merged.colours[0];
    let error = find_grid(&merged.picture(20.0, 0.5)).unwrap_err();
    assert_eq!(error.to_string(), "its 7×7 board seems to have 6 colours, and should have 7");

    // A further colour is not explained away, though it is close to another.
    let common = board.grid.regions[24];
    board.colours[7] = board.colours[usize::from(common)].map(|it| it - 8);
    board.grid.regions[24] = 7;
    let error = find_grid(&board.picture(20.0, 0.5));
    assert_eq!(error, Err(PictureError::Colours { size: 7, colours: 8 }));
}

#[test]
fn refuses_a_board_that_is_cut_off() {
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(6..=10);
        let board = Board::random(size, &mut rng);
        // Some cuts follow the lines, and leave a smaller square.
        let (across, down) = match seed % 3 {
            0 => (0.0, 0.5 + 2.0 * rng.f32()),
            1 => (0.5 + rng.f32(), 0.5 + rng.f32()),
            _ => (1.0, 1.0),
        };
        let side = |cut: f32| (8.0 + 18.0 * (size as f32 - cut)) as u32;
        let mut picture = painted(side(across), side(down), |_, _| WHITE);
        board.draw(&mut picture, 8.0, 8.0, 18.0);
        assert!(find_grid(&picture).is_err(), "seed {seed}");
    }
}

#[test]
fn an_example_does_not_stand_in_for_a_board_that_is_cut_off() {
    let mut rng = Rng::with_seed(4);
    let mut picture = painted(250, 300, |_, _| WHITE);
    Board::random(8, &mut rng).draw(&mut picture, 10.0, -70.0, 28.0);
    Board::random(5, &mut rng).draw(&mut picture, 90.0, 200.0, 14.0);
    assert_eq!(find_grid(&picture), Err(PictureError::NoBoard));
}

#[test]
fn equal_boards_are_all_read_across_and_then_down() {
    let mut rng = Rng::with_seed(5);
    let mut picture = painted(300, 290, |_, _| WHITE);
    let grids = [(10.0, 14.0), (170.0, 10.0), (10.0, 160.0)].map(|(left, top)| {
        let board = Board::random(6, &mut rng);
        board.draw(&mut picture, left, top, 20.0);
        board.grid
    });
    assert_eq!(Vec::from_iter(read(&picture).unwrap().iter().map(grid_of)), grids);
}

#[test]
fn reads_a_photograph_of_a_printed_puzzle() {
    assert_read(8, |board, rng| {
        board.colours.fill(WHITE);
        board.thin_colour = Some([170; 3]);
        photographed(&board.picture(42.0, 0.6), rng)
    });
}

#[test]
fn reads_heavy_lines_on_a_small_board_and_faint_ones_with_no_frame() {
    assert_read(3, |board, _| {
        (board.thin, board.bold) = (0.24, 0.24);
        board.picture(24.0, 0.1)
    });
    assert_read(3, |board, _| {
        board.colours = Vec::from_iter((0..10).map(|it| [230 - 10 * it, 180 + 5 * it, 200]));
        (board.line_colour, board.thin, board.bold, board.frame) = ([191; 3], 0.03, 0.03, 0.0);
        board.picture(40.0, 1.0)
    });
}

#[test]
fn pieces_and_crosses_are_told_apart() {
    let marks = [
        Mark::Cross,
        Mark::Dot,
        Mark::Crown(BLACK),
        Mark::Crown(GOLD),
        Mark::Hatching,
        Mark::Empty,
    ];
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let mut board = Board::random(8, &mut rng);
        board.marks.fill_with(|| marks[rng.usize(..marks.len())]);
        board
            .marks
            .iter_mut()
            .skip(20)
            .filter(|it| **it == Mark::Hatching)
            .for_each(|it| *it = Mark::Empty);
        let moves = read(&board.picture(33.0, 0.4)).unwrap().remove(0).moves;
        for (square, mark) in crate::puzzle::Shape::square(8).squares().zip(&board.marks) {
            let expected = match mark {
                Mark::Crown(_) => Some(Sign::Piece),
                Mark::Cross | Mark::Dot => Some(Sign::Pencil),
                Mark::Hatching | Mark::Empty => None,
            };
            assert_eq!(
                crate::puzzle::Move::sign_on(&moves, square),
                expected,
                "seed {seed}, {square}"
            );
        }
    }
}

#[test]
fn regions_keep_the_names_of_their_colours() {
    let mut board = Board::random(5, &mut Rng::with_seed(0));
    board.colours =
        vec![[60, 200, 90], [250, 230, 60], [20, 130, 250], [250, 70, 60], [180, 150, 225]];
    let regions = read(&board.picture(25.0, 0.4)).unwrap().remove(0).regions;
    for (&own, &read) in board.grid.regions.iter().zip(regions.squares()) {
        assert_eq!(
            region_name(read),
            ["green", "yellow", "blue", "red", "purple"][usize::from(own)]
        );
    }
}

#[test]
fn a_border_with_a_gap_is_in_doubt_and_never_read_as_clear() {
    for seed in 0..6 {
        let mut board = Board::random(7, &mut Rng::with_seed(seed));
        board.colours.fill(WHITE);
        let mut picture = board.picture(30.0, 0.5);
        // One side of the middle row is drawn thin.
        let is_border = |&it: &usize| board.grid.regions[21 + it] != board.grid.regions[20 + it];
        let Some(column) = (1..7).find(is_border) else { continue };
        for (x, y) in (107..133).flat_map(|y| [13, 14, 16].map(|x| (x + 30 * column, y))) {
            picture.rgba[4 * (y * picture.width as usize + x)..][..3].fill(255);
        }
        if let Ok(boards) = read(&picture) {
            assert!(!boards[0].doubtful.is_empty(), "seed {seed}");
        }
    }
}

#[test]
fn refuses_other_grids() {
    let mut rng = Rng::with_seed(6);
    let mut board = Board::random(8, &mut rng);
    board.grid.regions = (0..64).map(|square| (square + square / 8) % 2).collect();
    assert_eq!(
        find_grid(&board.picture(20.0, 0.5)),
        Err(PictureError::Colours { size: 8, colours: 2 })
    );

    let boxes = (0..81).map(|square| square / 27 * 3 + square % 9 / 3).collect();
    let mut sudoku = Board::random(9, &mut rng);
    sudoku.grid = Grid { size: 9, regions: boxes };
    sudoku.colours.fill(WHITE);
    assert_eq!(find_grid(&sudoku.picture(20.0, 0.5)), Err(PictureError::NoBoard));
}

#[test]
fn finds_no_board_in_other_pictures() {
    let mut rng = Rng::with_seed(7);
    let ink = |is_inked| if is_inked { BLACK } else { WHITE };
    let pictures = [
        ("blank", painted(200, 200, |_, _| WHITE)),
        ("gradient", painted(200, 200, |x, y| [x as u8, y as u8, (x * y / 160) as u8])),
        ("noise", painted(200, 200, |_, _| [rng.u8(..), rng.u8(..), rng.u8(..)])),
        ("text", painted(200, 200, |x, y| ink(is_text(x, y, &mut rng)))),
        ("spreadsheet", painted(301, 201, |x, y| ink(x % 50 == 0 || y % 20 == 0))),
        ("squared paper", painted(201, 201, |x, y| ink(x % 20 == 0 || y % 20 == 0))),
        ("one row", painted(500, 1, |x, _| ink(x % 20 == 0))),
        ("one column", painted(1, 500, |_, y| ink(y % 20 == 0))),
        ("one pixel", painted(1, 1, |_, _| BLACK)),
        ("no width", painted(0, 9, |_, _| BLACK)),
        ("too few bytes", Picture { width: 90, height: 90, rgba: vec![0; 99] }),
    ];
    for (name, picture) in pictures {
        assert_eq!(find_grid(&picture), Err(PictureError::NoBoard), "{name}");
    }
    let chessboard = painted(200, 200, |x, y| ink((x / 25 + y / 25) % 2 == 0));
    assert!(find_grid(&chessboard).is_err());
}
