//! Pictures as puzzles, as positions and as answers.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

use super::{pipe, run};

/// Its one solution is 2 4 1 3.
const ROWS: &str = "AABB/AACB/DCCB/DDCC";
const COLOURS: [[u8; 3]; 4] = [[187, 163, 226], [255, 201, 146], [150, 190, 255], [179, 223, 160]];
const SIDE: u32 = 60;

/// So many copies of the board, side by side, with a dark disc for each star.
fn drawn(copies: u32, stars: &[(u32, u32)], format: ImageFormat) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let (x, y) = ((x % (6 * SIDE)).checked_sub(SIDE)?, y.checked_sub(SIDE)?);
        if x.max(y) > 4 * SIDE + 1 {
            return None;
        }
        let (row, column) = (y / SIDE, x / SIDE);
        let from_middle = [x, y].map(|it| (it % SIDE).abs_diff(SIDE / 2).pow(2));
        let is_star =
            stars.contains(&(row + 1, column + 1)) && from_middle[0] + from_middle[1] < 256;
        if is_star || x % SIDE < 2 || y % SIDE < 2 {
            return Some([0; 3]);
        }
        Some(COLOURS[usize::from(ROWS.as_bytes()[(5 * row + column) as usize] - b'A')])
    };
    let image =
        RgbImage::from_fn(copies * 6 * SIDE, 6 * SIDE, |x, y| Rgb(pixel(x, y).unwrap_or([255; 3])));
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn the_stars_in_a_picture_are_no_part_of_its_puzzle() {
    let expected = run(&format!("nstar {ROWS}"));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let solved = pipe(drawn(1, &[(1, 1)], format), "--file -");
        assert_eq!((solved.status, &solved.out), (0, &expected.out), "{format:?}: {}", solved.err);
    }
}

#[test]
fn the_stars_in_a_picture_are_an_answer_to_check() {
    let right = [(1, 2), (2, 4), (3, 1), (4, 3)];
    let check = |stars, rows| {
        pipe(drawn(1, stars, ImageFormat::Png), &format!("check nstar {rows} --answer -"))
    };
    assert_eq!(check(&right, ROWS).status, 0);
    assert_eq!(check(&right[1..], ROWS).status, 1);
    assert!(check(&right, "AAAA/BBBB/CCCC/DDDD").err.contains("shows other regions"));
}

#[test]
fn the_stars_in_a_picture_are_a_position_for_a_hint() {
    let picture = drawn(1, &[(1, 2), (2, 4), (3, 1)], ImageFormat::Png);
    let hint: serde_json::Value =
        serde_json::from_str(&pipe(picture, "hint --file - --json").out).unwrap();
    assert_eq!(hint["steps"][0]["place"], serde_json::json!([[4, 3]]));
}

#[test]
fn a_picture_of_two_boards_asks_which() {
    let picture = drawn(2, &[], ImageFormat::Png);
    let asked = pipe(&picture, "--file -");
    assert!(asked.out.is_empty() && asked.err.contains("--board 2"), "{}", asked.err);
    assert_eq!(pipe(&picture, "--file - --board 2").status, 0);
}

#[test]
fn a_picture_past_the_limit_or_cut_short_is_refused() {
    let mut huge = drawn(1, &[], ImageFormat::Jpeg);
    // The height and the width follow the marker of the frame. There are no pixels for them.
    let frame = huge.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[8000u16.to_be_bytes(); 2].concat());
    assert!(pipe(huge, "--file -").err.contains("50 megapixels"));
    assert!(pipe(&drawn(1, &[], ImageFormat::Png)[..300], "--file -").err.contains("damaged"));
}
