//! The shape that all ways of counting rooks share, and two ways to combine them.

use num_bigint::BigUint;

use crate::search::Search;

/// Coefficient `k` counts the ways to place `k` rooks. A plain count is a lone coefficient.
pub type Polynomial = Vec<BigUint>;

/// A calculation that can tell its cost beforehand. It gives `None` if it is out of reach.
pub trait Calculation: Search<Outcome = Option<Polynomial>> + Send {
    /// An estimate of all its work. Infinite if it is sure to give up.
    fn cost(&self) -> f64;

    fn fraction(&self) -> f64;
}

/// The machine words of a number, which is about what adding it costs in nanoseconds.
pub fn words(number: &BigUint) -> u64 {
    1 + number.bits() / 64
}

/// Runs the cheapest of several ways to one result, and the next if that gives up.
pub struct Cheapest {
    /// The dearest first.
    ways: Vec<Box<dyn Calculation>>,
    work: u64,
}

impl Cheapest {
    pub fn of(ways: impl IntoIterator<Item = Option<Box<dyn Calculation>>>) -> Self {
        let mut ways = Vec::from_iter(ways.into_iter().flatten());
        ways.retain(|way| way.cost().is_finite());
        ways.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        Self { ways, work: 0 }
    }
}

impl Search for Cheapest {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        let Some(way) = self.ways.last_mut() else { return Some(None) };
        let result = way.step_within(&mut self.work)?;
        self.ways.pop();
        result.map(Some)
    }
}

impl Calculation for Cheapest {
    fn cost(&self) -> f64 {
        self.ways.last().map_or(f64::INFINITY, |way| way.cost())
    }

    fn fraction(&self) -> f64 {
        self.ways.last().map_or(0.0, |way| way.fraction())
    }
}

/// Multiplies the results for groups of squares that share no line.
pub struct Product {
    /// The dearest last, so that a hopeless product gives up soon.
    factors: Vec<Cheapest>,
    product: Polynomial,
    /// The coefficients of the latest factor that are still to be multiplied in, and the sum so far.
    pending: Polynomial,
    sum: Polynomial,
    cost: f64,
    cost_behind: f64,
    work: u64,
}

impl Product {
    pub fn of(factors: impl Iterator<Item = Cheapest>) -> Self {
        let mut factors = Vec::from_iter(factors);
        factors.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        let cost = 1.0 + factors.iter().map(Calculation::cost).sum::<f64>();
        let product = vec![BigUint::from(1_u8)];
        let pending = Vec::new();
        let sum = Vec::new();
        Self { factors, product, pending, sum, cost, cost_behind: 0.0, work: 0 }
    }
}

impl Search for Product {
    type Outcome = Option<Polynomial>;

    fn work(&self) -> u64 {
        self.work
    }

    fn step(&mut self) -> Option<Self::Outcome> {
        if let Some(coefficient) = self.pending.pop() {
            for (sum, term) in self.sum[self.pending.len()..].iter_mut().zip(&self.product) {
                *sum += term * &coefficient;
                self.work += 5 + words(term) * words(&coefficient) / 8;
            }
            if self.pending.is_empty() {
                self.product = std::mem::take(&mut self.sum);
            }
            return None;
        }
        let Some(factor) = self.factors.last_mut() else {
            return Some(Some(std::mem::take(&mut self.product)));
        };
        let cost = factor.cost();
        let Some(result) = factor.step_within(&mut self.work)? else { return Some(None) };
        self.factors.pop();
        self.cost_behind += cost;
        self.sum = vec![BigUint::ZERO; self.product.len() + result.len() - 1];
        self.pending = result;
        None
    }
}

impl Calculation for Product {
    fn cost(&self) -> f64 {
        self.cost
    }

    fn fraction(&self) -> f64 {
        let in_hand = self.factors.last().map_or(0.0, |it| it.fraction() * it.cost());
        // `min` also turns the NaN of a hopeless product into a number.
        ((self.cost_behind + in_hand) / self.cost).min(1.0)
    }
}
