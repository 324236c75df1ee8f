//! Shares the work among the three methods that may go on for ever. The one that has done least goes next.

use super::balance::Balance;
use super::incidence::Incidence;
use super::penalties::Penalties;
use super::placing::Placing;
use super::tilt::Tilt;
use crate::classic::solve::Board;
use crate::search::{Algorithm, Verdict};

/// The others wait for this many rounds of balancing, since samples follow its prices.
const FIRST_ROUNDS: u64 = 8;

/// Balancing ends once less of a queen than this is misplaced.
const TOLERANCE: f64 = 1e-3;

pub struct Turns {
    open: Incidence,
    tilt: Tilt,
    balance: Balance,
    placing: Option<Placing>,
    penalties: Option<Penalties>,
    /// By [`Method`].
    spent: [u64; 3],
}

#[derive(Clone, Copy)]
enum Method {
    Balance,
    Placing,
    Penalties,
}

pub struct Turn {
    pub work: u64,
    pub algorithm: Algorithm,
    pub verdict: Option<Verdict>,
}

impl Turns {
    pub fn new(
        open: Incidence,
        tilt: Tilt,
        placing: Option<Placing>,
        penalties: Option<Penalties>,
    ) -> Self {
        Self { balance: Balance::new(&open), open, tilt, placing, penalties, spent: [0; 3] }
    }

    /// None if no method is left.
    pub fn take(&mut self, board: &Board) -> Option<Turn> {
        let is_due = |method: &Method| match method {
            Method::Balance => self.balance.misplaced > TOLERANCE,
            Method::Placing => self.placing.is_some(),
            Method::Penalties => self.penalties.is_some(),
        };
        let due = [Method::Balance, Method::Placing, Method::Penalties].into_iter().filter(is_due);
        let is_early = self.balance.rounds < FIRST_ROUNDS;
        let method = due.min_by_key(|&it| if is_early { 0 } else { self.spent[it as usize] })?;
        let Self { open, tilt, balance, .. } = self;
        let turn = match method {
            Method::Balance => Turn {
                work: (open.squares.len() + 6 * open.line_count()) as u64 + tilt.cost(open),
                algorithm: Algorithm::Exact,
                verdict: balance.round(open, tilt).map(Verdict::Impossible),
            },
            Method::Placing => {
                let placing = self.placing.as_mut()?;
                let verdict = placing.step(board, open, &balance.prices);
                let work = placing.work - self.spent[method as usize];
                Turn { work, algorithm: Algorithm::Exact, verdict }
            }
            Method::Penalties => Turn {
                work: open.queens() as u64,
                algorithm: Algorithm::Local,
                verdict: self.penalties.as_mut()?.step(board).map(Verdict::Solved),
            },
        };
        self.spent[method as usize] += turn.work;
        Some(turn)
    }
}
