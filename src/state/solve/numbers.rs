//! Counts, polynomials and times, as people write them.

use std::f64::consts::LOG10_2;

use num_bigint::BigUint;

use crate::words::{counted, grouped};

/// Writing more bits than this in decimal would hold up the page.
const MOST_SPELLED_BITS: u64 = 400_000;

/// Whether a number is too long for a line of the panel.
pub fn is_long(number: &BigUint) -> bool {
    *number >= BigUint::from(10_u64.pow(15))
}

/// Every digit, unless there are far too many.
pub fn in_full(number: &BigUint) -> Option<String> {
    (number.bits() <= MOST_SPELLED_BITS).then(|| number.to_string())
}

/// Exact, or three digits and a power of ten if it [`is_long`].
pub fn brief(number: &BigUint) -> String {
    if !is_long(number) {
        return grouped(number);
    }
    let dropped = number.bits().saturating_sub(64);
    let leading = u64::try_from(number >> dropped).expect("64 bits are left");
    let logarithm = (leading as f64).log10() + dropped as f64 * LOG10_2;
    let (digits, power) = match (100.0 * 10_f64.powf(logarithm.fract())).round() as u32 {
        1_000 => (100, logarithm as usize + 1),
        digits => (digits, logarithm as usize),
    };
    format!("{}.{:02} × 10{}", digits / 100, digits % 100, raised(power))
}

/// `1 + 4x + 2x²`. If all the digits are too many, long coefficients are rounded and marked `≈`.
pub fn polynomial(coefficients: &[BigUint]) -> String {
    let is_exact = coefficients.iter().map(BigUint::bits).sum::<u64>() <= MOST_SPELLED_BITS;
    let term = |(power, coefficient): (usize, &BigUint)| {
        let factor = match coefficient {
            _ if power > 0 && coefficient.bits() == 1 => String::new(),
            _ if is_exact || !is_long(coefficient) => coefficient.to_string(),
            _ => format!("(≈{})", brief(coefficient)),
        };
        match power {
            0 => factor,
            1 => format!("{factor}x"),
            _ => format!("{factor}x{}", raised(power)),
        }
    };
    Vec::from_iter(coefficients.iter().enumerate().map(term)).join(" + ")
}

/// No more precise than an estimate deserves.
pub fn duration(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    let about =
        |unit: f64, name| format!("about {}", counted((seconds / unit).ceil() as usize, name));
    match seconds {
        ..5.0 => "a few seconds".into(),
        ..90.0 => format!("about {} seconds", 5 * (seconds / 5.0).round() as u32),
        ..5_400.0 => about(60.0, "minute"),
        _ if seconds < 2.0 * DAY => about(3_600.0, "hour"),
        _ if seconds < 365.0 * DAY => about(DAY, "day"),
        _ => "more than a year".into(),
    }
}

fn raised(power: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    power.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

#[test]
fn long_numbers_are_rounded_to_three_digits() {
    let ten = |power| BigUint::from(10_u8).pow(power);
    assert_eq!(brief(&(ten(15) - 1_u8)), "999,999,999,999,999");
    assert_eq!(brief(&(1..=100_u8).map(BigUint::from).product()), "9.33 × 10¹⁵⁷");
    for number in [ten(40) - 1_u8, ten(40), ten(40) + 1_u8] {
        assert_eq!(brief(&number), "1.00 × 10⁴⁰");
    }
}

#[test]
fn polynomials_and_times_read_naturally() {
    assert_eq!(polynomial(&[1_u8, 6, 9, 1].map(BigUint::from)), "1 + 6x + 9x² + x³");
    assert_eq!(
        [0.2, 33.0, 600.0, 1e30].map(duration),
        ["a few seconds", "about 35 seconds", "about 10 minutes", "more than a year"]
    );
}
