//! Numbers in sentences.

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
