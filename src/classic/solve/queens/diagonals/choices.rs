//! Finds choices of diagonals that have every sum right, by meeting in the middle twice.
//!
//! Each family of diagonals is cut in two halves, and each half lists ways to depart from its
//! likeliest choice. Two halves join where the sums that concern their family alone are right, and
//! the two families where all the others are. Lists of K entries so try K⁴ choices, for the cost
//! of sorting them.
//!
//! If the lists hold every departure that the slack of some dual weights allows, no choice is missed.
//! Otherwise they are random samples.

use std::cmp::Reverse;

use fastrand::Rng;

use super::duals::DualWeights;
use super::identities::Identities;
use super::incidence::Incidence;
use super::tilt::probability;
use crate::bits::ones;

/// The most diagonals in a family: a half is a word.
const MOST_DIAGONALS: usize = 128;

/// The most choices that are handed out at once.
const MOST_CHOICES: usize = 500;

/// For each line, whether a queen is to stand on it.
pub type Choice = Vec<bool>;

/// [Mixed](Identities::mixed) identities: one for each family alone, and one for both.
pub struct Checksums {
    pub alone: [Vec<u64>; 2],
    pub both: Vec<u64>,
}

impl Checksums {
    /// None if the diagonals are too many to choose among.
    pub fn new(open: &Incidence, identities: &Identities) -> Option<Self> {
        if open.family(2).len().max(open.family(3).len()) > MOST_DIAGONALS {
            return None;
        }
        let mut rng = Rng::with_seed(0);
        let mut mixed = |it: &Identities| it.mixed(open.line_count(), &mut rng);
        let rising = mixed(&identities.without(open.family(3))?);
        let falling = mixed(&identities.without(open.family(2))?);
        Some(Self { alone: [rising, falling], both: mixed(identities) })
    }
}

/// Some diagonals that are toggled, with what that costs and adds to the checksums.
#[derive(Clone, Copy, Default)]
struct Departure {
    /// To the checksum that the next join is on, and to the one after it.
    sums: [u64; 2],
    cost: i64,
    /// A word for each half.
    toggled: [u64; 4],
}

impl Departure {
    fn and(self, other: &Self) -> Self {
        Self {
            sums: [0, 1].map(|at| self.sums[at].wrapping_add(other.sums[at])),
            cost: self.cost + other.cost,
            toggled: [0, 1, 2, 3].map(|at| self.toggled[at] | other.toggled[at]),
        }
    }
}

/// By the next checksum, and then the cheapest first. No two are equal, so the order is the same
/// everywhere.
fn sort(list: &mut [Departure]) {
    list.sort_unstable_by_key(|it| (it.sums[0], it.cost, it.toggled));
}

pub struct Chooser<'a> {
    open: &'a Incidence,
    checksums: &'a Checksums,
    duals: &'a DualWeights,
    /// The diagonals of each half.
    halves: [Vec<usize>; 4],
    /// The most entries in a list.
    room: usize,
    /// Whether a list has run out of room.
    pub is_cut_short: bool,
    pub work: u64,
}

impl<'a> Chooser<'a> {
    /// The likeliest choice takes the diagonals with a positive dual weight.
    pub fn new(
        open: &'a Incidence,
        checksums: &'a Checksums,
        duals: &'a DualWeights,
        room: usize,
    ) -> Self {
        let halves = [0, 1, 2, 3].map(|half| {
            let mut family = Vec::from_iter(open.family(2 + half / 2));
            family.sort_by_key(|&line| Reverse(duals.0[line].abs()));
            family.into_iter().skip(half % 2).step_by(2).collect()
        });
        Self { open, checksums, duals, halves, room, is_cut_short: false, work: 0 }
    }

    /// Every choice that the dual weights allow, unless it is cut short.
    pub fn all(&mut self) -> Vec<Choice> {
        let slack = self.duals.slack(self.open);
        let mut lists = [const { Vec::new() }; 4];
        for (half, list) in lists.iter_mut().enumerate() {
            list.push(Departure::default());
            for toggle in self.toggles(half) {
                let affordable = list.iter().filter(|it| it.cost + toggle.cost <= slack);
                let more = Vec::from_iter(affordable.map(|it| it.and(&toggle)));
                list.extend(more);
                self.work += list.len() as u64 / 2;
                if list.len() > self.room {
                    self.is_cut_short = true;
                    return Vec::new();
                }
            }
        }
        self.join_all(lists, slack)
    }

    /// Choices that take each diagonal about as often as its price says.
    pub fn sample(&mut self, prices: &[f64], rng: &mut Rng) -> Vec<Choice> {
        let lists = [0, 1, 2, 3].map(|half| {
            let toggles = self.toggles(half);
            let chance = |&line: &usize| {
                probability(if self.is_likely(line) { -prices[line] } else { prices[line] })
            };
            let chances = Vec::from_iter(self.halves[half].iter().map(chance));
            let mut draw = || {
                let drawn = (0..).zip(&chances).map(|(at, &it)| u64::from(rng.f64() < it) << at);
                drawn.sum::<u64>()
            };
            let mut words = Vec::from_iter((0..self.room).map(|_| draw()));
            words.sort_unstable();
            words.dedup();
            self.work += (self.room * chances.len()) as u64;
            let add = |sum: Departure, at| sum.and(&toggles[at as usize]);
            words.into_iter().map(|word| ones(word).fold(Departure::default(), add)).collect()
        });
        self.join_all(lists, i64::MAX)
    }

    fn is_likely(&self, line: usize) -> bool {
        self.open.required().contains(&line) || self.duals.0[line] > 0
    }

    /// The departures of one diagonal each.
    fn toggles(&self, half: usize) -> Vec<Departure> {
        let toggle = |(at, &line): (usize, &usize)| {
            let sums = [self.checksums.alone[half / 2][line], self.checksums.both[line]];
            let mut toggled = [0; 4];
            toggled[half] = 1 << at;
            let sums = if self.is_likely(line) { sums.map(u64::wrapping_neg) } else { sums };
            Departure { sums, cost: self.duals.0[line].abs(), toggled }
        };
        self.halves[half].iter().enumerate().map(toggle).collect()
    }

    fn join_all(&mut self, [a, b, c, d]: [Vec<Departure>; 4], slack: i64) -> Vec<Choice> {
        let Checksums { alone, both } = self.checksums;
        let rising = self.join(a, b, &alone[0], slack);
        let falling = self.join(c, d, &alone[1], slack);
        let mut whole = self.join(rising, falling, both, slack);
        sort(&mut whole);
        self.is_cut_short |= whole.len() > MOST_CHOICES;
        whole.iter().take(MOST_CHOICES).map(|it| self.choice(it)).collect()
    }

    /// The pairs that bring a checksum to 0. Each comes out with its next checksum in front.
    fn join(
        &mut self,
        mut left: Vec<Departure>,
        mut right: Vec<Departure>,
        checksum: &[u64],
        slack: i64,
    ) -> Vec<Departure> {
        let likely = (0..checksum.len()).filter(|&line| self.is_likely(line));
        let wanted = likely.fold(0_u64, |sum, line| sum.wrapping_sub(checksum[line]));
        for departure in &mut left {
            departure.sums[0] = wanted.wrapping_sub(departure.sums[0]);
        }
        sort(&mut left);
        sort(&mut right);
        self.work += 8 * (left.len() + right.len()) as u64;

        let mut joined = Vec::new();
        let mut right = &right[..];
        for first in &left {
            right = &right[right.iter().take_while(|it| it.sums[0] < first.sums[0]).count()..];
            let fits =
                |it: &&Departure| it.sums[0] == first.sums[0] && first.cost + it.cost <= slack;
            for second in right.iter().take_while(fits) {
                let both = first.and(second);
                joined.push(Departure { sums: [both.sums[1], 0], ..both });
            }
            if joined.len() > self.room {
                self.is_cut_short = true;
                break;
            }
        }
        joined
    }

    fn choice(&self, departure: &Departure) -> Choice {
        let mut choice = Vec::from_iter((0..self.open.line_count()).map(|it| self.is_likely(it)));
        for (half, word) in self.halves.iter().zip(departure.toggled) {
            ones(word).for_each(|at| choice[half[at as usize]] ^= true);
        }
        choice
    }
}
