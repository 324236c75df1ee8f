//! Sums over all [`Signs`] of the columns: 2ⁿ⁻¹ terms for n columns, whatever the pattern.

use num_bigint::{BigInt, BigUint};

use super::calculation::{Calculation, Polynomial};
use super::pattern::Pattern;
use super::signs::{MOST_LINES, Signs};
use crate::search::Search;

/// The terms of one step.
const STRIDE: u64 = 1024;

/// The number of solutions of a square pattern: the permanent of its matrix.
pub struct Permanent {
    signs: Signs,
    total: BigInt,
    work: u64,
}

/// Ten sums multiply to at most 2⁶⁰, so a term has a word for every ten rows.
const GROUP: usize = 10;
const WORDS: usize = MOST_LINES.div_ceil(GROUP);

impl Permanent {
    pub fn plan(pattern: &Pattern) -> Option<Box<dyn Calculation>> {
        let new = || Self { signs: Signs::new(pattern), total: BigInt::ZERO, work: 0 };
        (pattern.width <= MOST_LINES).then(|| Box::new(new()) as _)
    }

    /// Adds the term in hand to `places`, which count in base 2⁶⁴ and leave their carries for later.
    #[inline]
    fn add_term(&self, places: &mut [i128; WORDS]) {
        let mut sign = self.signs.sign();
        let mut term = [0; WORDS];
        term[0] = 1;
        for (nth, group) in self.signs.sums().chunks(GROUP).enumerate() {
            let factor: i64 = group.iter().map(|&sum| i64::from(sum)).product();
            sign *= factor.signum();
            let mut carry = 0;
            for word in &mut term[..=nth] {
                (*word, carry) = factor.unsigned_abs().carrying_mul(*word, carry);
            }
        }
        for (place, word) in places.iter_mut().zip(term) {
            *place += i128::from(sign) * i128::from(word);
        }
    }
}

impl Search for Permanent {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let mut places = [0; WORDS];
        let is_over = (0..STRIDE).any(|_| {
            self.work += 1;
            if self.signs.zeros() == 0 {
                self.add_term(&mut places);
                self.work += 3;
            }
            self.signs.turn().is_none()
        });
        self.total += places.iter().rev().fold(BigInt::ZERO, |high, &place| (high << 64) + place);
        is_over.then(|| Some(vec![self.total.magnitude() >> self.signs.doublings()]))
    }
}

impl Calculation for Permanent {
    fn cost(&self) -> f64 {
        self.signs.stops()
    }

    fn fraction(&self) -> f64 {
        self.signs.fraction()
    }
}

/// The rook polynomial. Coefficient k is the mean, over all signs, of eₖ(sums) × eₖ(signs), where eₖ
/// adds up the products of every k of its numbers.
pub struct Symmetric {
    signs: Signs,
    /// The sums of each eₖ(sums), by the number of negative columns, which settles eₖ(signs).
    totals: Vec<[i128; 2 * HALF + 1]>,
    work: u64,
}

/// The eₖ of this many sums fit in 64 bits. With twice as many lines, each coefficient times the
/// number of terms fits in 128, so totals may wrap on the way.
const HALF: usize = 13;

/// The work of a term.
const TERM: u64 = 40;

impl Symmetric {
    pub fn plan(pattern: &Pattern) -> Option<Box<dyn Calculation>> {
        let totals = || vec![[0; _]; pattern.width];
        let new = || Self { signs: Signs::new(pattern), totals: totals(), work: 0 };
        (pattern.width.max(pattern.height()) <= 2 * HALF).then(|| Box::new(new()) as _)
    }

    fn polynomial(&self) -> Polynomial {
        let mut scaled = [0_i128; 2 * HALF + 1];
        for (negatives, totals) in self.totals.iter().enumerate() {
            let signs = (0..self.signs.width()).map(|nth| if nth < negatives { -1 } else { 1 });
            let weights: [_; 2 * HALF + 1] = elementary(&Vec::from_iter(signs));
            for ((sum, total), weight) in scaled.iter_mut().zip(totals).zip(weights) {
                *sum = sum.wrapping_add(total.wrapping_mul(weight.into()));
            }
        }
        let coefficients = scaled.iter().take_while(|&&sum| sum != 0);
        coefficients.map(|&sum| BigUint::from(sum as u128 >> self.signs.doublings())).collect()
    }
}

/// e₀, e₁, … of fewer than `LEN` numbers.
#[inline]
fn elementary<const LEN: usize>(numbers: &[i8]) -> [i64; LEN] {
    let mut sums = [0; LEN];
    sums[0] = 1;
    for nth in 0..LEN - 1 {
        let number = numbers.get(nth).map_or(0, |&it| i64::from(it));
        for k in (0..=nth).rev() {
            sums[k + 1] += number * sums[k];
        }
    }
    sums
}

impl Search for Symmetric {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        self.work += TERM;
        let sums = self.signs.sums();
        let (upper, lower) = sums.split_at(sums.len() / 2);
        let [upper, lower] = [upper, lower].map(elementary::<{ HALF + 1 }>);
        let totals = &mut self.totals[self.signs.negatives().count_ones() as usize];
        for (k, &a) in upper.iter().enumerate().filter(|it| *it.1 != 0) {
            for (total, &b) in totals[k..].iter_mut().zip(&lower) {
                *total = total.wrapping_add(i128::from(a) * i128::from(b));
            }
        }
        self.signs.turn().is_none().then(|| Some(self.polynomial()))
    }
}

impl Calculation for Symmetric {
    fn cost(&self) -> f64 {
        TERM as f64 * self.signs.stops()
    }

    fn fraction(&self) -> f64 {
        self.signs.fraction()
    }
}
