//! The regions of a board of stars as one word of a compact link, in row, then column order.
//!
//! - `A` to `Y`: one square of that region.
//! - `a` to `z`: 1 to 26 squares, each of the region of the square above it.
//! - `0` to `9`: 1 to 10 squares of the region of the square before.

use crate::puzzle::{Region, Regions};

pub fn write(regions: &Regions) -> String {
    let squares = regions.squares();
    let mut word = String::new();
    let mut next = 0;
    while next < squares.len() {
        let copies = |back: usize, most: usize| {
            let is_copy = |&at: &usize| at >= back && squares[at] == squares[at - back];
            (next..squares.len()).take(most).take_while(is_copy).count() as u8
        };
        let (digit, length) = match (copies(regions.shape().columns as usize, 26), copies(1, 10)) {
            (0, 0) => (b'A' + squares[next].0, 1),
            (above, before) if above >= before => (b'a' + above - 1, above),
            (_, before) => (b'0' + before - 1, before),
        };
        word.push(digit.into());
        next += usize::from(length);
    }
    word
}

/// None unless the word has exactly the squares of the board. The caller has checked the size.
pub fn read(word: &str, size: usize) -> Option<Vec<Region>> {
    let mut squares = Vec::new();
    for digit in word.bytes().take(size * size + 1) {
        let (back, length) = match digit {
            b'A'..=b'Y' => {
                squares.push(Region(digit - b'A'));
                continue;
            }
            b'a'..=b'z' => (size, digit - b'a' + 1),
            b'0'..=b'9' => (1, digit - b'0' + 1),
            _ => return None,
        };
        for _ in 0..length {
            squares.push(squares[squares.len().checked_sub(back)?]);
        }
    }
    (squares.len() == size * size).then_some(squares)
}
