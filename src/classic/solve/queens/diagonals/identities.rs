//! Finds every sum that the diagonals of a solution must have.
//!
//! An *identity* gives each line a whole number, so that the four of every open square add up to 0.
//! The queens of a solution then add up to 0 too. They take each row and column once, so the numbers
//! of the diagonals that they take have a sum that is known beforehand. Any board has identities for
//! the count, the sum and the sum of squares of its diagonals, and for their colour. Tiles bring more.
//!
//! A square with three known lines settles its fourth. Where none is left, a line becomes a new
//! unknown. A square whose four lines are known already removes one, by Euclid's algorithm on whole
//! identities. So at every moment they span just what the squares so far allow.

use super::incidence::Incidence;

/// The most identities at any time. With more, the board is too sparse for them to say much.
const MOST: usize = 40;

/// Numbers are given up on past this size, so that no sum of them overflows or is rounded.
const LARGEST: i64 = 1 << 40;

/// For each identity, the number of each line.
#[derive(Clone)]
pub struct Identities(pub Vec<Vec<i64>>);

impl Identities {
    pub fn of(open: &Incidence) -> Option<Self> {
        let mut members = vec![Vec::new(); open.line_count()];
        for (square, lines) in open.squares.iter().enumerate() {
            for &line in lines {
                members[line as usize].push(square as u32);
            }
        }
        let mut identities = Self(Vec::new());
        let mut is_known = vec![false; open.line_count()];
        let mut unknowns = vec![4_u8; open.squares.len()];
        let mut nearly_known = Vec::new();
        loop {
            let next = nearly_known.pop().or_else(|| {
                (0..unknowns.len()).filter(|&it| unknowns[it] > 0).min_by_key(|&it| unknowns[it])
            });
            let Some(square) = next else { return Some(identities) };
            let lines = open.squares[square].map(|line| line as usize);
            let Some(&line) = lines.iter().find(|&&line| !is_known[line]) else { continue };
            if unknowns[square] == 1 {
                identities.settle(line, lines)?;
            } else {
                identities.free(line, open.line_count())?;
            }
            is_known[line] = true;
            for square in members[line].iter().map(|&it| it as usize) {
                unknowns[square] -= 1;
                match unknowns[square] {
                    0 => identities.require_zero(&open.squares[square].map(|it| it as usize))?,
                    1 => nearly_known.push(square),
                    _ => {}
                }
            }
        }
    }

    /// Those that any board has, as far as the diagonals go: two counts, two sums, the squares and
    /// the colour.
    pub fn usual_on_diagonals(open: &Incidence, size: u32) -> Self {
        let of_slopes: [fn(i64, bool) -> i64; 6] = [
            |_, is_rising| i64::from(is_rising),
            |_, is_rising| i64::from(!is_rising),
            |number, is_rising| if is_rising { number } else { 0 },
            |number, is_rising| if is_rising { 0 } else { number },
            |number, _| number * number,
            |number, is_rising| (number & 1) * if is_rising { 1 } else { -1 },
        ];
        let identity = |of_slope: fn(i64, bool) -> i64| {
            let number = |(line, &index): (usize, &u32)| {
                let is_rising = open.family(2).contains(&line);
                let offset = if is_rising { 0 } else { i64::from(size) - 1 };
                of_slope(i64::from(index) - offset, is_rising)
            };
            open.indices.iter().enumerate().map(number).collect()
        };
        Self(of_slopes.map(identity).into())
    }

    /// Those that give some lines 0.
    pub fn without(&self, lines: impl Iterator<Item = usize>) -> Option<Self> {
        let mut identities = self.clone();
        for line in lines {
            identities.require_zero(&[line])?;
        }
        Some(identities)
    }

    /// A random mix of them all, modulo 2⁶⁴: one sum that hardly ever holds unless they all do.
    pub fn mixed(&self, line_count: usize, rng: &mut fastrand::Rng) -> Vec<u64> {
        let mut mixed = vec![0_u64; line_count];
        for identity in &self.0 {
            let factor = rng.u64(..);
            for (sum, &number) in mixed.iter_mut().zip(identity) {
                *sum = sum.wrapping_add(factor.wrapping_mul(number as u64));
            }
        }
        mixed
    }

    fn settle(&mut self, line: usize, lines: [usize; 4]) -> Option<()> {
        for identity in &mut self.0 {
            identity[line] = bounded(-sum(identity, &lines))?;
        }
        Some(())
    }

    fn free(&mut self, line: usize, line_count: usize) -> Option<()> {
        let mut identity = vec![0; line_count];
        identity[line] = 1;
        self.0.push(identity);
        (self.0.len() <= MOST).then_some(())
    }

    fn require_zero(&mut self, lines: &[usize]) -> Option<()> {
        loop {
            let sums = self.0.iter().map(|identity| sum(identity, lines).abs()).enumerate();
            let Some((least, _)) = sums.filter(|it| it.1 != 0).min_by_key(|it| it.1) else {
                return Some(());
            };
            let pivot = self.0.swap_remove(least);
            let mut is_alone = true;
            for identity in &mut self.0 {
                let times = sum(identity, lines) / sum(&pivot, lines);
                if times != 0 {
                    for (number, &step) in identity.iter_mut().zip(&pivot) {
                        *number = bounded(number.checked_sub(step.checked_mul(times)?)?)?;
                    }
                }
                is_alone &= sum(identity, lines) == 0;
            }
            if !is_alone {
                self.0.push(pivot);
            }
        }
    }
}

fn sum(identity: &[i64], lines: &[usize]) -> i64 {
    lines.iter().map(|&line| identity[line]).sum()
}

fn bounded(number: i64) -> Option<i64> {
    (-LARGEST..LARGEST).contains(&number).then_some(number)
}
