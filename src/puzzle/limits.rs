//! The sizes past which input is refused.

/// The largest N.
pub const MAX_SIZE: u32 = 10_000_000;

/// The most squares that a puzzle may list, blocked and pinned together.
pub const MAX_LISTED: u32 = 20_000_000;

/// The longest input, in bytes.
pub const MAX_INPUT: u32 = 256 << 20;

/// The most lines of other text before or after a board, so that a wrong file is refused soon.
pub const MAX_OTHER_LINES: u32 = 100_000;

/// The largest N that is written as a text grid.
pub const MAX_GRID_SIZE: u32 = 5_000;

/// The largest N that is drawn as a picture.
pub const MAX_PICTURE_SIZE: u32 = 300;

/// The largest N that is written as a formula, which takes about 16 N² clauses.
pub const MAX_FORMULA_SIZE: u32 = 500;

/// Writes a number as messages do: `10,000,000`.
pub fn grouped(number: impl std::fmt::Display) -> String {
    let mut digits = number.to_string();
    for comma in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(comma, ',');
    }
    digits
}

/// `1 rook`, `2 rooks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[test]
fn digits_are_grouped_in_threes() {
    let written = [0, 999, 1_000, 123_456, 1_234_567].map(grouped);
    assert_eq!(written, ["0", "999", "1,000", "123,456", "1,234,567"]);
}
