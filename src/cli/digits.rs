//! Turns many large numbers into decimal digits, against the clock.
//!
//! The polynomials of 5,000 open rooks have tens of millions of digits, which take far longer to
//! work out than the coefficients do.

use num_bigint::BigUint;

/// The digits between two looks at the clock: about a millisecond of work. An answer with fewer is
/// always given, as one that a search finds in its first slice is.
const SLICE: usize = 20_000;

/// Gives nothing once `goes_on` says no.
pub fn digits(numbers: &[BigUint], mut goes_on: impl FnMut() -> bool) -> Option<Vec<String>> {
    let mut texts = Vec::new();
    let mut in_slice = 0;
    for number in numbers {
        if in_slice >= SLICE {
            if !goes_on() {
                return None;
            }
            in_slice = 0;
        }
        let text = number.to_string();
        in_slice += text.len();
        texts.push(text);
    }
    Some(texts)
}

#[test]
fn asks_after_each_slice_and_stops_when_told() {
    let number = BigUint::from(10_u8).pow(SLICE as u32 / 2);
    let numbers = vec![number.clone(); 10];
    let mut asked = 0;
    let texts = digits(&numbers, || {
        asked += 1;
        true
    });
    assert_eq!(texts, Some(vec![number.to_string(); 10]));
    assert_eq!(asked, 4);
    assert_eq!(digits(&numbers, || false), None);
    assert_eq!(digits(&numbers[..2], || false), Some(vec![number.to_string(); 2]));
}
