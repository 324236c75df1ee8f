//! Numbers and lists in sentences.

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

/// `rows, columns and regions`, with the given word before the last.
pub fn listed(items: impl IntoIterator<Item: ToString>, word: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|it| it.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {word} {last}", items.join(", ")) }
}

/// With a capital letter, to start a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A whole number, whose digits may be grouped in threes in any country's way.
pub fn read_number(text: &str) -> Option<u32> {
    let is_separator = |it: char| it.is_whitespace() || ",.'’_".contains(it);
    let groups = Vec::from_iter(text.trim().split(is_separator));
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|it| it.len() == 3);
    if groups.len() == 1 || is_grouped { groups.concat().parse().ok() } else { None }
}

#[test]
fn digits_are_grouped_in_threes() {
    let written = [0, 999, 1_000, 123_456, 1_234_567].map(grouped);
    assert_eq!(written, ["0", "999", "1,000", "123,456", "1,234,567"]);
}

#[test]
fn digits_may_be_grouped_but_a_fraction_is_no_whole_number() {
    for text in
        ["1000000", " 1.000.000", "1,000,000", "1 000 000", "1\u{202f}000\u{202f}000", "1'000'000"]
    {
        assert_eq!(read_number(text), Some(1_000_000), "{text}");
    }
    assert_eq!(["", "2.5", "1,00", ".500", "1000.000", "-3", "8 0"].map(read_number), [None; 7]);
}
