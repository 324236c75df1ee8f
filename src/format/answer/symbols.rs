//! Answers that are drawn with symbols which no notation has.

use std::collections::BTreeMap;

use crate::format::grid;

/// Marks to put in their place.
const SPARE_MARKS: [char; 3] = ['■', '#', '*'];

/// The text with marks for its own symbols, such as `O`, `@` or an emoji: pictures, and what
/// stands in no word and comes about as often as the pieces should.
pub fn with_known_symbols(text: &str, pieces: usize) -> Option<String> {
    let is_unknown = |it: char| !grid::is_known(it) && !it.is_numeric() && !"()+=:/─".contains(it);
    let mut counts = BTreeMap::<char, usize>::new();
    for word in text.split(|it: char| it.is_ascii() && !it.is_ascii_graphic()) {
        let mut letters = word.chars().filter(|&it| it.is_alphabetic() && is_unknown(it));
        let first = letters.next();
        if letters.all(|it| Some(it) == first) {
            word.chars()
                .filter(|&it| is_unknown(it))
                .for_each(|it| *counts.entry(it).or_default() += 1);
        }
    }
    let is_symbol = |&(it, count): &(char, usize)| {
        2 * count >= pieces.max(3) || it > '■' && !it.is_alphabetic()
    };
    let symbols = Vec::from_iter(counts.into_iter().filter(is_symbol));
    let spare = Vec::from_iter(SPARE_MARKS.into_iter().filter(|&it| !text.contains(it)));
    let respell =
        |it: char| symbols.iter().position(|symbol| symbol.0 == it).map_or(it, |nth| spare[nth]);
    (1..=spare.len()).contains(&symbols.len()).then(|| text.chars().map(respell).collect())
}
