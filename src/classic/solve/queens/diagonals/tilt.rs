//! Moves the prices of the lines along the identities, until the diagonals have the right sums on
//! average.
//!
//! A diagonal of price w is taken with probability 1 / (1 + e⁻ʷ). Such a move changes the price of
//! no square, which is why balancing alone is so slow to make it. Newton's method makes it in a
//! few steps, since there are only about ten identities. It lowers the [`potential`].

use super::identities::Identities;
use super::incidence::Incidence;

/// Keeps a step finite where all that an identity concerns is decided already.
const RIDGE: f64 = 1e-9;

/// The longest step in the space of prices, besides the length that they have already.
const LONGEST_STEP: f64 = 30.0;

/// The identities, made orthonormal on the diagonals.
#[derive(Default)]
pub struct Tilt(Vec<Vec<f64>>);

pub fn probability(price: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-price))
}

/// For prices that are an identity: the logarithm of a bound on how many choices of diagonals have
/// its sum.
pub fn potential(open: &Incidence, prices: &[f64]) -> f64 {
    let softened = |&price: &f64| price.max(0.0) + libm::log1p(libm::exp(-price.abs()));
    prices[open.required()].iter().sum::<f64>()
        + prices[open.diagonals()].iter().map(softened).sum::<f64>()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut [f64], times: f64, part: &[f64]) {
    sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += times * part);
}

impl Tilt {
    pub fn new(open: &Incidence, identities: &Identities) -> Self {
        let overlap = |a: &[f64], b: &[f64]| dot(&a[open.diagonals()], &b[open.diagonals()]);
        let mut basis = Vec::<Vec<f64>>::new();
        for identity in &identities.0 {
            let mut vector = Vec::from_iter(identity.iter().map(|&it| it as f64));
            let before = overlap(&vector, &vector).sqrt();
            // The second pass removes what rounding has left of the first.
            for earlier in basis.iter().chain(&basis) {
                let times = -overlap(&vector, earlier);
                add(&mut vector, times, earlier);
            }
            let length = overlap(&vector, &vector).sqrt();
            if length > 1e-10 * before {
                basis.push(vector.iter().map(|it| it / length).collect());
            }
        }
        Self(basis)
    }

    /// How many sums the identities fix.
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// The work of a step.
    pub fn cost(&self, open: &Incidence) -> u64 {
        (open.line_count() * (4 + self.rank().pow(2) / 8)) as u64
    }

    /// Takes one step, and returns by how much it has lowered the potential.
    pub fn step(&self, open: &Incidence, prices: &mut [f64]) -> f64 {
        let mut loads = vec![1.0; prices.len()];
        open.diagonals().for_each(|line| loads[line] = probability(prices[line]));
        let equation = |row: &Vec<f64>| {
            let spread = |line: usize| row[line] * (loads[line] * (1.0 - loads[line]) + RIDGE);
            let weighted = Vec::from_iter(open.diagonals().map(spread));
            let curvatures = self.0.iter().map(|column| dot(&weighted, &column[open.diagonals()]));
            curvatures.chain([-dot(row, &loads)]).collect()
        };
        let step = solve(self.0.iter().map(equation).collect());

        let before = potential(open, prices);
        let longest =
            LONGEST_STEP + dot(&prices[open.diagonals()], &prices[open.diagonals()]).sqrt();
        let mut scale = (longest / dot(&step, &step).sqrt()).min(1.0);
        for _ in 0..10 {
            let mut moved = prices.to_vec();
            self.0.iter().zip(&step).for_each(|(vector, by)| add(&mut moved, scale * by, vector));
            let gain = before - potential(open, &moved);
            if gain >= 0.0 {
                prices.copy_from_slice(&moved);
                return gain;
            }
            scale /= 3.0;
        }
        0.0
    }
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..equations.len() {
        let pivot = Vec::from_iter(equations[at].iter().map(|it| it / equations[at][at]));
        for equation in &mut equations {
            let times = -equation[at];
            add(equation, times, &pivot);
        }
        equations[at] = pivot;
    }
    equations.iter().map(|equation| equation[equations.len()]).collect()
}
